"""The page's stand-in for matplotlib.pyplot. It records figures, and plot/draw.js draws them.

Each function is a method of the state, the current figure or the current Axes. What changes only the look may be
passed over, and anything else is refused by name. A session imports this package afresh as `matplotlib.pyplot`, so
its files import each other by relative names, and none may be named like a function of pyplot.
"""

from collections.abc import Callable
from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

from lessonkit.figures.catalogue import catalogue

from .colours import STYLE, ColourMaps
from .colours import get_cmap as get_cmap
from .figures import Axes as Axes
from .figures import Figure as Figure
from .refusals import pass_over, refuse
from .state import State

_OF_THE_STATE = "figure subplots gcf sca get_fignums close ion ioff show pause"
_OF_THE_FIGURE = "gca clf suptitle colorbar tight_layout subplots_adjust savefig"
_OF_THE_AXES = """plot semilogx semilogy loglog scatter axhline axvline hlines vlines bar barh hist fill_between axhspan
    axvspan contour contourf clabel imshow text annotate arrow legend grid axis margins autoscale cla tick_params
    ticklabel_format minorticks_on minorticks_off"""
_SET_ON_THE_AXES = "title xlabel ylabel xlim ylim xscale yscale xticks yticks"

_state = State()
take_figures = _state.take_figures


def _method_of(owner: Callable[[], object], name: str) -> Callable[..., Any]:
    return lambda *arguments, **options: getattr(owner(), name)(*arguments, **options)


def _axes() -> Axes:
    return _state.gcf().gca()


globals().update({name: getattr(_state, name) for name in _OF_THE_STATE.split()})
globals().update({name: _method_of(_state.gcf, name) for name in _OF_THE_FIGURE.split()})
globals().update({name: _method_of(_axes, name) for name in _OF_THE_AXES.split()})
globals().update({name: _method_of(_axes, f"set_{name}") for name in _SET_ON_THE_AXES.split()})
subplot = _method_of(_state.gcf, "add_subplot")
cm = colormaps = ColourMaps()

# The page has one style, so these are taken and passed over.
draw = rc = rcdefaults = setp = box = use = pass_over
style = SimpleNamespace(use=pass_over, context=lambda *_: nullcontext(), available=[])
rcParams = STYLE | {"axes.prop_cycle": SimpleNamespace(by_key=lambda: {"color": [*STYLE["cycle"]]})}


def axes(arg: Any = None, **settings: Any) -> Axes:
    return _state.gcf().add_subplot(**settings) if arg is None else refuse("plt.axes([…])")


def __getattr__(name: str) -> Any:
    """A session also looks here for what is asked of `matplotlib` itself, such as `use`."""
    for owner in ("plt", "matplotlib"):
        if name in catalogue()["names"][owner]:
            refuse(f"{owner}.{name}")
    raise AttributeError(f"module 'matplotlib.pyplot' has no attribute '{name}'")
