"""Bars, histograms and shaded bands."""

from itertools import cycle
from typing import Any

import numpy as np

from .arguments import Json, number, numbers, one_of, read_options
from .colours import each
from .looks import area_look, line_look
from .panels import Panel
from .series import NO_LEGEND, Group, Series


class Rectangle(Series):
    def __init__(self, x: tuple[float, float], y: tuple[float, float], options: Json, spans: str = "") -> None:
        super().__init__([*x, *x[::-1]], np.repeat(y, 2), area_look, options, spans)

    def get_x(self) -> float:
        return float(self.x[0])

    def get_y(self) -> float:
        return float(self.y[0])

    def get_width(self) -> float:
        return float(self.x[2] - self.x[0])

    def get_height(self) -> float:
        return float(self.y[2] - self.y[0])

    def set_height(self, height: Any) -> None:
        self.set_ydata(np.repeat([self.y[0], self.y[0] + number(height)], 2))


class Areas(Panel):
    def bar(self, x: Any, height: Any, width: Any = 0.8, bottom: Any = None, **options: Any) -> Group:
        return self._bars("bar", x, height, width, bottom, options)

    def barh(self, y: Any, width: Any, height: Any = 0.8, left: Any = None, **options: Any) -> Group:
        return self._bars("barh", y, width, height, left, options)

    def _bars(self, function: str, places: Any, lengths: Any, widths: Any, feet: Any, options: Json) -> Group:
        given = read_options(function, options, "label align tick_label")
        order = 1 if function == "bar" else -1
        across, along = (self.x, self.y)[::order]
        arrays = across.places(places), numbers(lengths), numbers(widths), numbers(0 if feet is None else feet)
        places, lengths, widths, feet = np.broadcast_arrays(*map(np.atleast_1d, arrays))
        starts = places - widths / 2 * (one_of("align", given.get("align", "center"), ["center", "edge"]) == "center")
        colour = given.get("facecolor", given.get("color"))
        faces = cycle(each(next(self.area_colours) if colour is None else colour))
        edges = cycle(each(given.get("edgecolor", "none")))
        label: Any = given.get("label", "")
        labels = iter(label if np.ndim(label) else [label])
        bars = Group()
        for start, length, width, foot in zip(starts, lengths, widths, feet, strict=True):
            look = {"facecolor": None, "color": next(faces), "edgecolor": next(edges), "label": next(labels, NO_LEGEND)}
            x, y = ((start, start + width), (foot, foot + length))[::order]
            bars.append(self.add(Rectangle(x, y, read_options(function, given | look, "label align tick_label"))))
        along.edges.update(feet.tolist())
        if "tick_label" in given:
            across.set_ticks(places, given["tick_label"])
        return bars

    def hist(self, x: Any, bins: Any = 10, range: Any = None, density: Any = False, **options: Any) -> Any:
        given = read_options("hist", options, "label cumulative histtype rwidth log")
        kind = one_of("histtype", given.pop("histtype", "bar"), ["bar", "step", "stepfilled"])
        samples = _samples(x)
        edges = np.histogram_bin_edges(np.concatenate(samples), bins, range)
        counts: Any = np.array([np.histogram(sample, edges, density=density)[0] for sample in samples], float)
        if cumulative := given.pop("cumulative", False):
            order = -1 if cumulative < 0 else 1
            counts = (counts * (np.diff(edges) if density else 1))[:, ::order].cumsum(axis=1)[:, ::order]
        if given.pop("log", False):
            self.y.set_kind("log")
        sharing = len(samples) if kind == "bar" else 1  # how many bars stand side by side in a bin
        widths = np.diff(edges) * given.pop("rwidth", 1 if sharing == 1 else 0.8) / sharing
        colours = each(given["color"]) if "color" in given else [next(self.line_colours) for _ in samples]
        labels = [*np.atleast_1d(given.get("label", [])).tolist(), *[""] * len(samples)]
        drawn = []
        for index, (heights, colour) in enumerate(zip(counts, colours, strict=True)):
            look = given | {"color": colour, "label": labels[index]}
            if kind == "step":
                outline = Series(np.repeat(edges, 2), [0, *np.repeat(heights, 2), 0], line_look, look)
                drawn.append(Group([self.add(outline)]))
                self.y.edges.add(0)
            else:
                middles = (edges[:-1] + edges[1:]) / 2 + (index % sharing - (sharing - 1) / 2) * widths
                drawn.append(self.bar(middles, heights, widths, **look))
        return (counts[0], edges, drawn[0]) if len(samples) == 1 else (counts, edges, drawn)

    def fill_between(self, x: Any, y1: Any, y2: Any = 0, where: Any = True, **options: Any) -> Series:
        given = read_options("fill_between", options, "label interpolate")
        x, first, second, where = np.broadcast_arrays(self.x.places(x), numbers(y1), numbers(y2), where)
        if x.ndim > 1:
            raise ValueError("'x', 'y1' and 'y2' must be 1-dimensional")
        is_filled = np.isfinite([x, first, second]).all(axis=0) & where.astype(bool)
        rings = [np.empty((2, 0))]
        for start, end in np.flatnonzero(np.diff(is_filled, prepend=False, append=False)).reshape(-1, 2):
            before, after = (
                _crossing(x, first, second, index) if given.get("interpolate") else np.empty((2, 0))
                for index in (start, end)
            )
            there, back = [x[start:end], first[start:end]], [x[start:end][::-1], second[start:end][::-1]]
            rings.append(np.hstack([before, there, after, back, [[np.nan], [np.nan]]]))
        if not given.keys() & {"color", "facecolor"}:
            given["facecolor"] = next(self.area_colours)
        across, up = np.hstack(rings)
        return self.add(Series(across, up, area_look, given))

    def axhspan(self, ymin: Any, ymax: Any, xmin: Any = 0, xmax: Any = 1, **options: Any) -> Series:
        return self.add(Rectangle((xmin, xmax), (ymin, ymax), read_options("axhspan", options, "label"), spans="x"))

    def axvspan(self, xmin: Any, xmax: Any, ymin: Any = 0, ymax: Any = 1, **options: Any) -> Series:
        return self.add(Rectangle((xmin, xmax), (ymin, ymax), read_options("axvspan", options, "label"), spans="y"))


def _samples(x: Any) -> list[Any]:
    """One, or the columns of an array, or the items of a list of lists."""
    if isinstance(x, list | tuple) and len(x) and np.ndim(x[0]):
        samples = [numbers(sample).ravel() for sample in x]
    else:
        samples = list(np.atleast_2d(numbers(x).T))
    return [sample[~np.isnan(sample)] for sample in samples]


def _crossing(x: Any, first: Any, second: Any, index: int) -> Any:
    """Where the two curves meet just before that index, as a column, if they do."""
    pair = slice(max(index - 1, 0), index + 1)
    gaps = first[pair] - second[pair]
    if len(gaps) < 2 or not gaps[0] * gaps[1] <= 0 or gaps[0] == gaps[1]:
        return np.empty((2, 0))
    share = gaps[0] / (gaps[0] - gaps[1])
    return [[np.interp(share, [0, 1], values[pair])] for values in (x, first)]
