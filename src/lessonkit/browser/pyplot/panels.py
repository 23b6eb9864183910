"""One plot of a figure: its axes, labels, legend and colour bar. Its subclasses add what can be drawn in it."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any

import numpy as np

from .arguments import Json, one_of, read_options, size
from .colour_bars import ColourBar
from .colours import STYLE, Shading
from .labels import Label, words
from .refusals import Handle, PassedOver, pass_over, refuse, refuse_more
from .scales import Scale
from .series import NO_LEGEND, Group, Series

if TYPE_CHECKING:
    from .figures import Figure

POINT_LIMIT, SERIES_LIMIT = 500_000, 2_000
_FRAME = np.multiply(STYLE["figure.figsize"], 72 * 0.84)  # about, and only to choose how many ticks fit
_PLACES = ["best", "upper right", "upper left", "lower left", "lower right", "right"]
_PLACES += ["center left", "center right", "lower center", "upper center", "center"]
_LEGEND_LOOK = """bbox_to_anchor borderaxespad borderpad columnspacing fancybox framealpha frameon handlelength
    handletextpad labelcolor labelspacing markerscale ncol ncols numpoints prop scatterpoints shadow title_fontsize"""


def _method_of(part: str, method: str) -> Any:
    return property(lambda panel: getattr(getattr(panel, part), method))


class Panel(Handle):
    transData, transAxes = "", "xy"  # as what a series spans
    spines = PassedOver()
    tick_params = ticklabel_format = minorticks_on = minorticks_off = label_outer = staticmethod(pass_over)
    set_facecolor = set_axisbelow = set_frame_on = staticmethod(pass_over)

    set_xlim, set_ylim = _method_of("x", "set_limits"), _method_of("y", "set_limits")
    get_xlim, get_ylim = _method_of("x", "limits"), _method_of("y", "limits")
    set_xscale, set_yscale = _method_of("x", "set_kind"), _method_of("y", "set_kind")
    set_xticks, set_yticks = _method_of("x", "set_ticks"), _method_of("y", "set_ticks")
    set_xticklabels, set_yticklabels = _method_of("x", "set_tick_labels"), _method_of("y", "set_tick_labels")
    invert_xaxis, invert_yaxis = _method_of("x", "invert"), _method_of("y", "invert")
    set_xlabel, set_ylabel = _method_of("_x_label", "set_text"), _method_of("_y_label", "set_text")
    set_title = _method_of("title", "set_text")

    def __init__(self, figure: Figure, place: tuple[float, float, float]) -> None:
        """`place` is its top, left and width, as shares of the figure."""
        self.figure, self.place = figure, place
        self.x, self.y = Scale(), Scale()
        self.colour_bar: ColourBar | None = None  # which outlasts `clear`, as in Matplotlib
        self.clear()

    def clear(self) -> None:
        shared = [scale for panel in self.figure.axes if panel is not self for scale in (panel.x, panel.y)]
        for scale in (self.x, self.y):
            if scale not in shared:
                scale.clear()
        self.title, self._x_label, self._y_label = Label(), Label(), Label()
        self.series: list[Series] = []
        self.shading: Shading | None = None  # the latest
        self.line_colours, self.area_colours = (f"C{n}" for n in count()), (f"C{n}" for n in count())
        self.has_ground = False  # whether colours that stand for values fill the frame
        self._aspect: float | None = None
        self._fills_frame = False  # whether the limits give way to the aspect, or the frame does
        self._has_axes, self._grid = True, "xy" if STYLE["axes.grid"] else ""
        self._legend: Json | None = None
        self.points = 0

    cla = clear

    def add(self, series: Series, rescale: bool = True) -> Series:
        points = series.points + sum(panel.points for panel in self.figure.axes)
        if points > POINT_LIMIT or len(self.series) >= SERIES_LIMIT:
            refuse_more("too_much_drawn", points=POINT_LIMIT, series=SERIES_LIMIT)
        self.points += series.points
        series.axes = self
        self.series.append(series)
        self._include(series, rescale)
        return series

    def discard(self, series: Series) -> None:
        if series in self.series:
            self.series.remove(series)
            self.points -= series.points

    def _include(self, series: Series, rescale: bool) -> None:
        is_drawn = np.isfinite(series.x) & np.isfinite(series.y)
        for name, scale, values in (("x", self.x, series.x), ("y", self.y, series.y)):
            if name not in series.spans and series.look["kind"] != "text":
                scale.include(values[is_drawn], rescale)

    def relim(self) -> None:
        self.x.extremes = self.y.extremes = np.empty(0)
        for series in self.series:
            self._include(series, rescale=False)

    def autoscale_view(self, tight: Any = None, scalex: bool = True, scaley: bool = True) -> None:
        for scale in self._scales("x" * scalex + "y" * scaley):
            scale.rescale()

    def autoscale(self, enable: bool = True, axis: str = "both", tight: Any = None) -> None:
        for scale in self._scales(axis):
            scale.limits()
            scale.is_automatic, scale.margin = enable, 0 if tight else scale.margin
            scale.rescale()

    def margins(self, *both: float, x: float | None = None, y: float | None = None) -> None:
        for scale, margin in zip((self.x, self.y), (both * 2)[:2] or (x, y), strict=True):
            scale.margin = scale.margin if margin is None else size(margin)
            scale.rescale()

    def _scales(self, axis: str) -> list[Scale]:
        return [scale for name, scale in (("x", self.x), ("y", self.y)) if name in axis or axis == "both"]

    def set(self, **settings: Any) -> None:
        for name, value in settings.items():
            getattr(self, f"set_{name}")(value)

    def set_aspect(self, aspect: Any, adjustable: str = "box") -> None:
        self._aspect = {"equal": 1.0, "auto": None}[aspect] if aspect in ("equal", "auto") else size(aspect)
        self._fills_frame = adjustable == "datalim"

    def set_axis_off(self) -> None:
        self._has_axes = False

    def axis(self, setting: Any = None, /, **limits: Any) -> tuple[float, ...]:
        if isinstance(setting, bool):
            self._has_axes = setting
        elif isinstance(setting, str):
            self._set_axis(setting)
        elif setting is not None:
            limits = dict(zip(("xmin", "xmax", "ymin", "ymax"), setting, strict=True))
        given = read_options("axis", limits, "xmin xmax ymin ymax")
        x, y = (getattr(self, name).set_limits(given.get(f"{name}min"), given.get(f"{name}max")) for name in "xy")
        return (*x, *y)

    def _set_axis(self, setting: str) -> None:
        one_of("axis", setting, ["on", "off", "equal", "scaled", "auto", "tight"])
        if setting in ("on", "off"):
            self._has_axes = setting == "on"
        else:
            self.set_aspect("equal" if setting in ("equal", "scaled") else "auto")
            self._fills_frame = setting == "equal"
            self.autoscale()

    def grid(self, visible: Any = None, which: str = "major", axis: str = "both", **options: Any) -> None:
        """The style has a grid already. A bare `grid()` means to have one, so here it does not toggle."""
        read_options("grid", options)
        names = set("xy" if axis == "both" else axis)
        if which != "minor":
            is_on = visible is None or visible or options
            self._grid = "".join(sorted({*self._grid} | names if is_on else {*self._grid} - names))

    def get_legend_handles_labels(self) -> tuple[list[Series], list[str]]:
        handles = [series for series in self.series if series.get_label()[:1] not in ("", "_")]
        return handles, [series.get_label() for series in handles]

    def legend(self, *given: Any, handles: Any = None, labels: Any = None, loc: Any = "best", **options: Any) -> Any:
        title = words(read_options("legend", options, f"title {_LEGEND_LOOK}").get("title"))
        handles, labels = given if len(given) == 2 else (handles, given[0] if given else labels)
        if handles is None and labels is None:
            handles, labels = self.get_legend_handles_labels()
        elif handles is None:
            handles = [series for series in self.series if series.get_label() != NO_LEGEND]
        keys = [handle[0] if isinstance(handle, Group) else handle for handle in handles]
        if not all(isinstance(key, Series) for key in keys):
            refuse("legend(handles=…)")
        pairs = zip(keys, [key.get_label() for key in keys] if labels is None else labels, strict=False)
        entries = [{"key": series.key(), "text": words(label)} for series, label in pairs]
        if "bbox_to_anchor" in options or isinstance(loc, tuple | list):  # the page keeps a legend in its frame
            loc = "best"
        place = _PLACES[loc] if isinstance(loc, int) else one_of("loc", loc, _PLACES)
        self._legend = {"place": place, "text": title, "entries": entries} if entries else None
        return PassedOver()

    def is_blank(self) -> bool:
        return not (self.series or self.title.text or self._x_label.text or self._y_label.text)

    def record(self, index_of: Callable[[Series], int]) -> Json:
        x, y, (width, height) = self.x, self.y, _FRAME.tolist()
        shape = self._aspect and float(np.clip(self._aspect * y.span() / x.span(), 1e-3, 1e3))
        if shape and self._fills_frame:
            x, y = x.stretched(max(1, shape * width / height)), y.stretched(max(1, height / width / shape))
            shape = height / width
        elif shape:
            width, height = min(width, height / shape), min(height, width * shape)
        tick_size = STYLE["xtick.labelsize"]
        return {
            "text": self.title.text,
            "x": x.record(self._x_label.text, width / (3 * tick_size)),
            "y": y.record(self._y_label.text, height / (2 * tick_size)),
            "shape": shape,  # the frame's height over its width
            "axes": self._has_axes,
            "grid": self._grid,
            "ground": self.has_ground,
            "legend": self._legend,
            "bar": self.colour_bar and self.colour_bar.record(),
            "series": [index_of(series) for series in self.series],
        }
