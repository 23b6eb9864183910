"""Lines and points."""

from typing import Any

import numpy as np

from .arguments import Json, as_array, number, numbers, read_options
from .colours import Shading, each
from .looks import LINE_OPTIONS, line_look, read_format, scatter_look
from .panels import Panel
from .refusals import refuse
from .series import Series


class Lines(Panel):
    def plot(self, *arguments: Any, **options: Any) -> list[Series]:
        options = read_options("plot", options, LINE_OPTIONS)
        rest, lines = list(arguments), []
        while rest:
            arrays = [rest.pop(0)]
            if rest and not isinstance(rest[0], str):
                arrays.append(rest.pop(0))
            style = (read_format(rest.pop(0)) if rest and isinstance(rest[0], str) else {}) | options
            columns = self._columns(arrays)
            label: Any = style.get("label", "")
            labels = label if np.ndim(label) and len(columns) > 1 else [label] * len(columns)
            for (x, y), label in zip(columns, labels, strict=True):
                colour = style["color"] if "color" in style else next(self.line_colours)
                lines.append(self.add(Series(x, y, line_look, style | {"color": colour, "label": label})))
        return lines

    def _columns(self, arrays: list[Any]) -> list[tuple[Any, Any]]:
        """The x and y of each line that `plot(y)` or `plot(x, y)` draws."""
        y = np.atleast_1d(self.y.places(arrays[-1]))
        x = np.atleast_1d(self.x.places(arrays[0])) if len(arrays) == 2 else np.arange(len(y))
        if len(x) != len(y):
            raise ValueError(f"x and y must have same first dimension, but have shapes {x.shape} and {y.shape}")
        if x.ndim > 2 or y.ndim > 2:
            raise ValueError(f"x and y can be no greater than 2D, but have shapes {x.shape} and {y.shape}")
        return list(zip(*np.broadcast_arrays(np.atleast_2d(x.T), np.atleast_2d(y.T)), strict=True))

    def semilogx(self, *arguments: Any, **options: Any) -> list[Series]:
        self.x.set_kind("log")
        return self.plot(*arguments, **options)

    def semilogy(self, *arguments: Any, **options: Any) -> list[Series]:
        self.y.set_kind("log")
        return self.plot(*arguments, **options)

    def loglog(self, *arguments: Any, **options: Any) -> list[Series]:
        self.x.set_kind("log")
        return self.semilogy(*arguments, **options)

    def scatter(self, x: Any, y: Any, s: Any = None, c: Any = None, marker: Any = None, **options: Any) -> Series:
        given = read_options("scatter", options | {"sizes": s, "marker": marker}, "label sizes marker cmap vmin vmax")
        x, y = self.x.places(x).ravel(), self.y.places(y).ravel()
        if len(x) != len(y):
            raise ValueError("x and y must be the same size")
        if s is not None and np.size(s) not in (1, len(x)):
            raise ValueError("s must be a scalar, or float array-like with the same size as x and y")
        shading = None
        if c is not None and as_array(c).dtype.kind in "biuf" and np.size(c) == len(x):
            self.shading = shading = Shading(numbers(c), given)
            given["facecolor"] = shading.codes(np.ravel(c))
        elif c is not None:
            if (count := len(each(c))) not in (1, len(x)):
                raise ValueError(
                    f"'c' argument has {count} elements, which is inconsistent with 'x' and 'y' with size {len(x)}."
                )
            given["facecolor"] = c
        elif not given.keys() & {"color", "facecolor"}:
            given["color"] = next(self.area_colours)
        points = self.add(Series(x, y, scatter_look, given))
        points.shading = shading
        return points

    def axhline(self, y: Any = 0, xmin: Any = 0, xmax: Any = 1, **options: Any) -> Series:
        given = read_options("axhline", options, LINE_OPTIONS)
        return self._rule(Series([xmin, xmax], [number(y)] * 2, line_look, given, spans="x"))

    def axvline(self, x: Any = 0, ymin: Any = 0, ymax: Any = 1, **options: Any) -> Series:
        given = read_options("axvline", options, LINE_OPTIONS)
        return self._rule(Series([number(x)] * 2, [ymin, ymax], line_look, given, spans="y"))

    def _rule(self, rule: Series) -> Series:
        """One that is in view leaves the limits alone."""
        scale, value = (self.y, rule.y[0]) if rule.spans == "x" else (self.x, rule.x[0])
        is_in_view = len(scale.extremes) and min(scale.limits()) <= value <= max(scale.limits())
        return self.add(rule, rescale=not is_in_view)

    def vlines(self, x: Any, ymin: Any, ymax: Any, colors: Any = None, linestyles: Any = None, **more: Any) -> Series:
        x = self.x.places(x)
        return self._segments("vlines", (x, x), (ymin, ymax), {"colors": colors, "linestyles": linestyles} | more)

    def hlines(self, y: Any, xmin: Any, xmax: Any, colors: Any = None, linestyles: Any = None, **more: Any) -> Series:
        y = self.y.places(y)
        return self._segments("hlines", (xmin, xmax), (y, y), {"colors": colors, "linestyles": linestyles} | more)

    def _segments(self, function: str, x: tuple[Any, Any], y: tuple[Any, Any], options: Json) -> Series:
        """One line, with a gap after each segment."""
        given = read_options(function, options, "label")
        if len(colours := each(given.get("color", "C0"))) > 1:
            refuse(f"{function}(colors=[…])")
        ends = np.column_stack(np.broadcast_arrays(*(numbers(end).ravel() for end in (*x, np.nan, *y, np.nan))))
        return self.add(Series(ends[:, :3], ends[:, 3:], line_look, given | {"color": colours[0]}))
