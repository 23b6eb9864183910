"""A figure: a grid of plots, and the frames that `pause` has recorded of it."""

import json
from typing import Any

import numpy as np

from .areas import Areas
from .arguments import Json, one_of, read_options
from .colour_bars import ColourBar
from .fields import Fields
from .labels import Label
from .lines import Lines
from .notes import Notes
from .refusals import Handle, PassedOver, pass_over, refuse, refuse_more
from .series import Series

PLOT_LIMIT = 100
FIGURE_LOOK = "figsize dpi layout tight_layout constrained_layout frameon"
_BAR_LOOK = "shrink aspect fraction orientation location format ticks extend"


class Axes(Lines, Areas, Fields, Notes):
    pass


class Figure(Handle):
    canvas = patch = PassedOver()
    tight_layout = subplots_adjust = autofmt_xdate = align_labels = savefig = staticmethod(pass_over)
    set_size_inches = set_figwidth = set_figheight = set_dpi = set_facecolor = staticmethod(pass_over)

    def __init__(self, number: int, name: Any) -> None:
        self.number, self.name = number, name
        self.is_shown = False
        self._frames: list[str] = []  # as JSON, like the series
        self._seconds: list[float] = []
        self._series: dict[str, int] = {}  # the index of each, which all frames share
        self.points_in_frames = 0
        self.clear()

    def clear(self) -> None:
        self.axes: list[Axes] = []
        self.current: Axes | None = None
        self._title = Label()
        self.suptitle = self._title.set_text

    clf = clear

    def show(self) -> None:
        self.is_shown = True

    def gca(self) -> Axes:
        return self.current or self.add_subplot()

    def delaxes(self, ax: Axes) -> None:
        self.axes.remove(ax)
        self.current = self.axes[-1] if self.axes else None

    def add_subplot(self, *position: Any, sharex: Any = None, sharey: Any = None, **settings: Any) -> Axes:
        """Where a plot stands already, this gives that one."""
        rows, columns, index = map(int, str(position[0])) if len(position) == 1 else position or (1, 1, 1)
        first, last = index if isinstance(index, tuple) else (index, index)
        if not 1 <= first <= last <= rows * columns:
            raise ValueError(f"num must be an integer with 1 <= num <= {rows * columns}, not {index!r}")
        if rows * columns > PLOT_LIMIT:
            refuse_more("too_many_plots", plots=PLOT_LIMIT)
        one_of("projection", settings.pop("projection", None) or "rectilinear", ["rectilinear"])
        row, column = divmod(first - 1, columns)
        place = (row / rows, column / columns, (abs((last - 1) % columns - column) + 1) / columns)
        self.current = next((axes for axes in self.axes if axes.place == place), None) or Axes(self, place)
        if self.current not in self.axes:
            self.axes.append(self.current)
        self.current.x = sharex.x if sharex else self.current.x
        self.current.y = sharey.y if sharey else self.current.y
        self.current.set(**read_options("subplot", settings, "title xlabel ylabel xlim ylim xticks yticks aspect"))
        return self.current

    def subplots(self, nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **options: Any) -> Any:
        given = read_options("subplots", options, "sharex sharey subplot_kw gridspec_kw width_ratios height_ratios")
        grid = np.full((nrows, ncols), None)
        for index, (row, column) in enumerate(np.ndindex(nrows, ncols)):
            leaders = {True: grid[0, 0], "all": grid[0, 0], "row": grid[row, 0], "col": grid[0, column]}
            shared = {name: leaders.get(given.get(name, False)) for name in ("sharex", "sharey")}
            grid[row, column] = self.add_subplot(nrows, ncols, index + 1, **shared, **given.get("subplot_kw", {}))
        return grid.squeeze()[()] if squeeze else grid

    def colorbar(self, mappable: Any = None, ax: Any = None, *, label: Any = "", **options: Any) -> ColourBar:
        read_options("colorbar", options, _BAR_LOOK)
        source: Any = self.gca() if mappable is None else mappable
        if not getattr(source, "shading", None):
            refuse("colorbar(…)")
        owner = source if mappable is None else (source[0] if isinstance(source, list) else source).axes
        bar = (owner if ax is None else np.ravel(ax)[-1]).colour_bar = ColourBar(source.shading)
        bar.set_label(label)
        return bar

    def add_frame(self, seconds: float) -> None:
        """A figure that is blank, or is as it was, only makes the last frame longer."""
        if any(not axes.is_blank() for axes in self.axes) and (frame := self._frame()) not in self._frames[-1:]:
            self._frames.append(frame)
            self._seconds.append(0)
        if self._frames:
            self._seconds[-1] += seconds

    def _frame(self) -> str:
        plots = sorted(self.axes, key=lambda axes: axes.place)
        columns = round(1 / min(axes.place[2] for axes in plots))
        panels = [axes.record(self._index_of) for axes in plots]
        return json.dumps({"text": self._title.text, "columns": columns, "panels": panels})

    def _index_of(self, series: Series) -> int:
        self.points_in_frames += 0 if series.record() in self._series else series.points
        return self._series.setdefault(series.record(), len(self._series))

    def record(self, read: Any) -> Json | None:
        """`read` turns JSON into data. A frame names its series by their indices."""
        frames = [
            read(frame) | {"seconds": seconds} for frame, seconds in zip(self._frames, self._seconds, strict=True)
        ]
        return {"frames": frames, "series": [read(series) for series in self._series]} if frames else None
