"""The Matplotlib backend of a run: show() keeps each open figure for the page, and closes it."""

import os

import matplotlib.figure
from matplotlib import pyplot
from matplotlib.backend_bases import FigureCanvasBase, FigureManagerBase

from lessonkit.faults import FaultError
from lessonkit.figures.drawn import Figure
from lessonkit.figures.renderer import Canvas
from lessonkit.figures.summary import summarise
from lessonkit.figures.svg import draw
from lessonkit.run.job import FIGURE_LIMIT, Ending

# Matplotlib finds a backend by its module, so the state of the process's one run has to live here.
_opened: set[matplotlib.figure.Figure] = set()
_kept: dict[matplotlib.figure.Figure, Figure] = {}
_untaken: list[matplotlib.figure.Figure] = []


def count_figure(figure: matplotlib.figure.Figure) -> None:
    """Also a hook in the style, for a program that chooses another backend."""
    _opened.add(figure)
    if len(_opened) > FIGURE_LIMIT:
        os._exit(Ending.TOO_MANY_FIGURES)


def _keep(figure: matplotlib.figure.Figure) -> None:
    if figure not in _kept and (figure.axes or figure.texts or figure.images):
        _kept[figure] = _capture(figure)
        _untaken.append(figure)


def _capture(figure: matplotlib.figure.Figure) -> Figure:
    captured = Figure(draw(figure), tuple(summarise(figure)))
    figure.stale = False
    return captured


class FigureManager(FigureManagerBase):
    _is_shown = False

    def __init__(self, canvas: FigureCanvasBase, num: int | str) -> None:
        count_figure(canvas.figure)
        super().__init__(canvas, num)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        if block is False:  # as from `pause`, so the page gets an animation's last frame
            for figure in _opened:
                if manager := figure.canvas.manager:
                    manager.show()
            return
        for figure in map(pyplot.figure, pyplot.get_fignums()):
            _keep(figure)
            pyplot.close(figure)

    def show(self) -> None:
        """`figure.show()` leaves the figure open to changes, so it is kept when it closes."""
        self._is_shown = True

    def destroy(self) -> None:
        figure = self.canvas.figure
        if self._is_shown:
            _keep(figure)
        was_stale = figure.stale
        super().destroy()
        figure.stale = was_stale  # closing is no change


class FigureCanvas(Canvas):
    manager_class = FigureManager

    def draw_idle(self) -> None:
        """There is no window to keep up to date."""

    def start_event_loop(self, timeout: float = 0) -> None:
        """Nobody watches a build, so `pause` does not wait."""


def take_figures() -> list[tuple[matplotlib.figure.Figure, Figure]]:
    """Those shown since the last call, and those still open."""
    FigureManager.pyplot_show()
    for figure, kept in _kept.items():
        is_touched = figure.stale and any(axes.has_data() for axes in figure.axes)  # clearing loses nothing
        if is_touched and _capture(figure).summary != kept.summary:
            raise FaultError(
                "This cell changes a figure that was already shown, by plt.show() or by the end of its cell. "
                "Draw each figure within one cell."
            )
    taken = [(figure, _kept[figure]) for figure in _untaken]
    _untaken.clear()
    return taken
