"""A value at each place of a grid: contours and images."""

from base64 import b64encode
from itertools import cycle, pairwise
from typing import Any

import numpy as np

from .arguments import Json, as_array, numbers, one_of, read_options
from .colours import STYLE, Shading, as_bytes, css, each
from .looks import area_look, image_look, line_look, text_look
from .panels import Panel
from .refusals import refuse
from .series import NO_LEGEND, Group, Series
from .ticks import labelled, round_values

_SHADING_OPTIONS = "cmap vmin vmax"
_MOST_PIXELS = 600  # along a side, which is about what a screen shows of it
_OPAQUE = 0.5  # under this alpha, the page's paper shows through


class Contours(Group):
    levels: Any


class Image(Series):
    def __init__(self, values: Any, x: Any, y: Any, options: Json, is_flipped: bool) -> None:
        """`x` and `y` are the places of its first and last column and row."""
        shading = Shading(numbers(values), options)
        self._rows = slice(None, None, -1 if is_flipped else 1)
        pixels = _pixels(as_array(values)[self._rows], shading)
        super().__init__(x, y, image_look, options | {"pixels": pixels, "label": NO_LEGEND})
        self.shading = shading

    def set_data(self, *data: Any) -> None:
        assert self.shading
        self.restyle({"pixels": _pixels(as_array(data[0])[self._rows], self.shading)})


def _pixels(values: Any, shading: Shading) -> Json:
    values = values[:: -(-len(values) // _MOST_PIXELS), :: -(-values.shape[1] // _MOST_PIXELS)]
    if values.ndim == 2:
        channels = shading.channels(values)
    else:
        channels = np.nan_to_num(numbers(values)) / (255 if values.dtype.kind in "iu" else 1)
        channels = np.dstack([channels, np.ones(values.shape[:2])])[..., :4]
    return {"width": values.shape[1], "bytes": b64encode(as_bytes(channels).tobytes()).decode()}


class Fields(Panel):
    def imshow(self, X: Any, cmap: Any = None, **options: Any) -> Series:
        given = read_options("imshow", options | {"cmap": cmap}, f"{_SHADING_OPTIONS} aspect origin extent")
        values = as_array(X)
        values = values[..., 0] if values.shape[2:] == (1,) else values
        if values.ndim < 2 or values.shape[2:] not in ((), (3,), (4,)) or not values.size:
            raise TypeError(f"Invalid shape {values.shape} for image data")
        is_upright = one_of("origin", given.get("origin", "upper"), ["upper", "lower"]) == "upper"
        rows, columns = (-0.5, len(values) - 0.5), (-0.5, values.shape[1] - 0.5)
        left, right, bottom, top = numbers(given.get("extent", (*columns, *rows[:: -1 if is_upright else 1]))).tolist()
        image = self.add(Image(values, (left, right), (top, bottom), given, is_flipped=not is_upright))
        for scale, ends in ((self.x, (left, right)), (self.y, (bottom, top))):
            scale.edges.update(ends)
            if scale.is_automatic:
                scale.set_limits(ends)
                scale.is_automatic = True
        self.set_aspect(given.get("aspect", "equal"))
        self.shading, self.has_ground = image.shading, image.look["alpha"] > _OPAQUE
        return image

    def contour(self, *arguments: Any, **options: Any) -> Contours:
        given, tracer, contours = self._begin_contours("contour", arguments, options)
        colours = self._shade(contours, contours.levels, given)
        for level, colour in zip(contours.levels, colours, strict=False):
            is_dashed = level < 0 and len(each(given.get("color", []))) == 1
            look = {"linewidth": STYLE["contour.linewidth"], "linestyle": "--" if is_dashed else "-"} | given
            x, y = _joined(tracer.lines(level)[0])
            contours.append(self.add(Series(x, y, line_look, look | {"color": colour})))
        return contours

    def contourf(self, *arguments: Any, **options: Any) -> Contours:
        given, tracer, contours = self._begin_contours("contourf", arguments, options)
        levels = contours.levels
        if len(levels) < 2:
            raise ValueError("Filled contours require at least 2 levels.")
        colours = self._shade(contours, (levels[:-1] + levels[1:]) / 2, given)
        floor = np.nextafter(levels[0], -np.inf)  # a band holds its upper level, and the first its lower one too
        for (low, high), colour in zip(pairwise([floor, *levels[1:]]), colours, strict=True):
            outlines = zip(*tracer.filled(low, high), strict=True)
            x, y = _joined([ring for points, codes in outlines for ring in np.split(points, *np.nonzero(codes == 1))])
            contours.append(self.add(Series(x, y, area_look, given | {"color": colour})))
        assert contours.shading
        contours.shading.levels, contours.shading.bands = levels, [css(colour) for colour in colours]
        self.has_ground = contours[0].look["alpha"] > _OPAQUE
        return contours

    def _begin_contours(self, function: str, arguments: tuple[Any, ...], options: Json) -> tuple[Json, Any, Contours]:
        from contourpy import contour_generator  # which Matplotlib uses too

        given = read_options(function, options, f"{_SHADING_OPTIONS} levels") | {"label": NO_LEGEND}
        if len(arguments) in (2, 4):
            arguments, given["levels"] = arguments[:-1], arguments[-1]
        if as_array(arguments[-1]).dtype == bool:
            given.setdefault("levels", [0.5] if function == "contour" else [0, 0.5, 1])
        *grid, z = map(numbers, arguments)
        x, y = grid or (np.arange(z.shape[-1]), np.arange(len(z)))
        z = np.ma.masked_invalid(z)
        tracer = contour_generator(x, y, z, name="mpl2014", corner_mask=True)
        for scale, values in ((self.x, x), (self.y, y)):
            scale.include(values)
            scale.edges.update(map(float, (values.min(), values.max())))
        contours = Contours()
        contours.levels = _levels(z, given.get("levels", 7))
        return given, tracer, contours

    def _shade(self, contours: Contours, values: Any, given: Json) -> list[Any]:
        """A colour for each of the values."""
        self.shading = contours.shading = Shading(contours.levels, given)
        if "color" not in given:
            return contours.shading.codes(values)
        return [colour for colour, _ in zip(cycle(each(given["color"])), values)]

    def clabel(self, CS: Contours, levels: Any = None, *, fmt: Any = None, **options: Any) -> list[Series]:
        given = read_options("clabel", options, "inline inline_spacing")
        if CS and CS[0].look["kind"] == "area":
            refuse("clabel(contourf(…))")
        labels = []
        for line, (level, text) in zip(CS, labelled(CS.levels.tolist()), strict=True):
            points = np.flatnonzero(np.isfinite(line.x))
            if len(points) and (levels is None or level in levels):
                said = text if fmt is None else fmt(level) if callable(fmt) else fmt % level
                look = {"color": line.get_color(), "fontsize": "small"} | given
                look |= {"text": said, "ha": "center", "va": "center", "label": NO_LEGEND}
                at = points[len(points) // 3]
                labels.append(self.add(Series(line.x[at], line.y[at], text_look, look)))
        return labels


def _levels(z: Any, levels: Any) -> Any:
    if isinstance(levels, int | np.integer):  # about so many round ones
        low, high = (z.min(), z.max()) if z.count() else (0, 0)
        room = 0 if low < high else max(abs(low) * 1e-13, 1e-14)  # a level field is one band
        return np.array(round_values(low - room, high + room, int(levels) + 1, [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10]))
    if np.any(np.diff(numbers(levels)) <= 0):
        raise ValueError("Contour levels must be increasing")
    return numbers(levels)


def _joined(pieces: list[Any]) -> Any:
    """The x and y of all, with a gap after each."""
    return np.vstack([np.empty((0, 2)), *(np.vstack([piece, [np.nan, np.nan]]) for piece in pieces if len(piece))]).T
