"""Which figures are open, and which have been shown: the part of pyplot that is not a method of an Axes."""

import json
import sys
from functools import partial
from typing import Any

from lessonkit.figures.words import translator

from .arguments import Json, read_options, size
from .colours import STYLE
from .figures import FIGURE_LOOK, PLOT_LIMIT, Axes, Figure
from .panels import POINT_LIMIT, SERIES_LIMIT
from .refusals import refuse_more

PAUSE_LIMIT = 500


class State:
    def __init__(self) -> None:
        self._figures: list[Figure] = []  # that are open or were shown, since they were last taken
        self._open: list[Figure] = []  # the current one last
        self._is_interactive = False
        self._pauses = 0

    def figure(self, num: Any = None, figsize: Any = None, *, clear: bool = False, **options: Any) -> Figure:
        read_options("figure", options, FIGURE_LOOK)
        if not (figure := self._find(num)):
            if sum(len(other.axes) or 1 for other in self._figures) >= PLOT_LIMIT:
                refuse_more("too_many_plots", plots=PLOT_LIMIT)
            figure = Figure(num if isinstance(num, int) else max(self.get_fignums(), default=0) + 1, num)
            self._figures.append(figure)
        self._open = [*(other for other in self._open if other is not figure), figure]
        if clear:
            figure.clear()
        return figure

    def _find(self, num: Any) -> Figure | None:
        return next((one for one in self._open if num is not None and num in (one, one.number, one.name)), None)

    def get_fignums(self) -> list[int]:
        return sorted(figure.number for figure in self._open)

    def gcf(self) -> Figure:
        return self._open[-1] if self._open else self.figure()

    def sca(self, ax: Axes) -> None:
        self.figure(ax.figure).current = ax

    def subplots(self, nrows: int = 1, ncols: int = 1, *, num: Any = None, **options: Any) -> tuple[Figure, Any]:
        figure = self.figure(num, clear=True)
        own = {name: value for name, value in options.items() if name not in FIGURE_LOOK.split()}
        return figure, figure.subplots(nrows, ncols, **own)

    def close(self, fig: Any = None) -> None:
        """One that was never shown is lost."""
        closing = self._open if fig == "all" else self._open[-1:] if fig is None else [self._find(fig)]
        self._figures = [figure for figure in self._figures if figure.is_shown or figure not in closing]
        self._open = [figure for figure in self._open if figure not in closing]

    def ion(self) -> None:
        self._is_interactive = True

    def ioff(self) -> None:
        self._is_interactive = False

    def show(self, block: bool | None = None) -> None:
        """A window that does not block stays open."""
        for figure in self._open:
            figure.show()
        if block or (block is None and not self._is_interactive):
            for figure in self._open:
                figure.add_frame(0)
            self._open = []

    def pause(self, interval: float) -> None:
        """Takes no time now: the page plays the frames afterwards."""
        self._pauses += 1
        if self._pauses > PAUSE_LIMIT:
            refuse_more("too_many_pauses", pauses=PAUSE_LIMIT)
        for figure in self._open:
            figure.show()
            figure.add_frame(size(interval))
            if figure.points_in_frames > POINT_LIMIT:
                refuse_more("too_much_drawn", points=POINT_LIMIT, series=SERIES_LIMIT)

    def take_figures(self, words: dict[str, str] | None = None) -> list[Json]:
        """Those drawn since the last call, as plain data in the page's words. A cell's end closes its figures."""
        say = translator(words or {})
        read = partial(
            json.loads, object_hook=lambda part: part | {"text": say(part["text"])} if "text" in part else part
        )
        figures, self._figures, self._open, self._pauses = self._figures, [], [], 0
        for figure in figures:
            try:
                figure.add_frame(0)
            except ValueError as error:  # no line of the cell is running, so it is told as Jupyter tells it
                print(f"ValueError: {error}", file=sys.stderr)
        return [recorded | {"style": STYLE} for figure in figures if (recorded := figure.record(read))]
