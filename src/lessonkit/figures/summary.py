"""Summarises a figure's labels and plotted data as lines of text that the drift rule can compare.

Accepted outputs hold these lines, so a change in their wording or order is a change of the file format.
"""

import json
from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import Collection, PathCollection, QuadMesh
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure, FigureBase
from matplotlib.image import AxesImage
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.quiver import Quiver
from matplotlib.table import Table
from matplotlib.text import Annotation, Text
from matplotlib.ticker import FixedLocator, LogFormatter, ScalarFormatter
from matplotlib.transforms import Transform

LISTED_POINTS = 4
POINTS_PER_SUM = 32
SUMS_PER_LINE = 12
_GOLDEN = (5**0.5 - 1) / 2
_WEIGHTS = 1 + (np.arange(POINTS_PER_SUM) * _GOLDEN) % 1  # all different, between 1 and 2
_LOWEST, _HIGHEST, _MISSING = -2, 3, -3  # shares of the frame: all that is far out of view counts alike


def number(value: float) -> str:
    """Six digits, and never in the form of an integer, which would have to match exactly."""
    return repr(float(f"{value:.6g}") + 0.0)


def trace(shares: Any) -> Iterator[str]:
    """Weighted sums of positions, given as shares of the frame.

    Measuring by the frame makes the tolerance a fraction of a pixel, at any scale or offset and on log axes.
    Short runs keep one point's move from drowning, and uneven weights make the order count.
    """
    clipped = np.clip(np.ma.filled(shares, np.nan), _LOWEST, _HIGHEST)
    positions = np.nan_to_num(clipped, nan=_MISSING)
    sums = []
    for start in range(0, len(positions), POINTS_PER_SUM):
        run = positions[start : start + POINTS_PER_SUM]
        sums += [f"{total:z.3f}" for total in _WEIGHTS[: len(run)] @ run]
    for start in range(0, len(sums), SUMS_PER_LINE):
        yield "  trace " + " ".join(sums[start : start + SUMS_PER_LINE])


def in_frame(axes: Axes, points: Any, transform: Transform) -> Any:
    """Points as shares of the frame: (0, 0) is its lower left corner, and (1, 1) its upper right."""
    return axes.transAxes.inverted().transform(transform.transform(points))


def summarise(figure: Figure) -> list[str]:
    parts: list[FigureBase] = [*figure.subfigs, figure]
    lines = [f"text {_quoted(text)}" for part in parts for text in part.texts]
    lines += map(_legend, figure.legends)
    with np.errstate(all="ignore"):
        for axes in figure.findobj(Axes):
            lines += _panel(axes)
    return lines


def _panel(axes: Axes) -> Iterator[str]:
    titles = [axes.get_title("left"), axes.get_title("center"), axes.get_title("right")]
    if any(titles):
        yield "title " + _quoted(" ".join(filter(None, titles)))
    for name in "xyz":
        if axis := getattr(axes, f"{name}axis", None):
            yield _axis(name, axis)
    for artist in (*axes.lines, *axes.collections, *axes.patches, *axes.images, *axes.texts, *axes.tables):
        if artist.get_visible():
            yield from _artist(artist, axes)
            yield from _mapped_colours(artist)
    for box in axes.artists:
        if not isinstance(box, Legend):
            yield from (f"text {_quoted(text)}" for text in box.findobj(Text))
    yield from (_legend(child) for child in axes.get_children() if isinstance(child, Legend))


def _axis(name: str, axis: Axis) -> str:
    low, high = map(number, axis.get_view_interval())
    line = f"{name} axis {_quoted(axis.get_label_text())} {axis.get_scale()} from {low} to {high}"
    shows_numbers = isinstance(axis.get_major_formatter(), ScalarFormatter | LogFormatter)
    has_chosen_ticks = isinstance(axis.get_major_locator(), FixedLocator)
    if shows_numbers and not has_chosen_ticks:  # the limits say it all
        return line
    return " ".join([line, *map(_quoted, axis.get_ticklabels())])


def _legend(legend: Legend) -> str:
    labels = [text.get_text() for text in (legend.get_title(), *legend.get_texts())]
    # A handle keeps its line's own label, which says which line a label given by hand belongs to.
    owners = [handle.get_label() for handle in legend.legend_handles if handle]
    labels += [str(owner) for owner in owners if owner not in labels]
    return "legend " + " ".join(_quoted(label) for label in labels if label)


def _artist(artist: Any, axes: Axes) -> Iterator[str]:
    """A class comes before the one that it is derived from."""
    match artist:
        case Line2D():
            kind = "line" if artist.get_drawstyle() == "default" else artist.get_drawstyle()
            yield from _series(kind, axes, artist.get_xydata(), artist.get_transform())
        case ContourSet():
            yield from _contours(artist, axes)
        case PathCollection() | Quiver():
            yield from _series("points", axes, artist.get_offsets(), artist.get_offset_transform())
            if isinstance(artist, Quiver):
                yield from _amounts("arrows", [artist.U, artist.V])
            elif len(artist.get_sizes()) > 1:
                yield from _amounts("sizes", artist.get_sizes())
        case QuadMesh():
            yield from _series("mesh", axes, artist.get_coordinates(), artist.get_transform())
        case Collection():
            outlines = [np.asarray(path.vertices) for path in artist.get_paths()]
            yield from _series("shapes", axes, np.vstack([np.empty((0, 2)), *outlines]), artist.get_transform())
            if np.any(artist.get_offsets()):
                yield from _series("placed at", axes, artist.get_offsets(), artist.get_offset_transform())
        case FancyArrowPatch():  # no point is listed, since its outline depends on the size of its head
            yield "arrow"
            yield from trace(in_frame(axes, np.asarray(artist.get_path().vertices), artist.get_transform()))
        case Patch():
            corners = artist.get_patch_transform().transform(artist.get_path().vertices)
            yield from _series("patch", axes, corners, artist.get_data_transform())
        case AxesImage():
            yield "image: extent " + " ".join(map(number, artist.get_extent()))
        case Annotation():
            units: Any = axes  # whose converters have no annotations
            ends = [_point(units.convert_xunits(x), units.convert_yunits(y)) for x, y in (artist.xy, artist.xyann)]
            yield f"note {_quoted(artist)}: " + " from ".join(ends)
        case Text() if not any(isinstance(one, ContourSet) and artist in one.labelTexts for one in axes.collections):
            # Not a contour's label, since Matplotlib chooses where those stand.
            yield from _series(f"text {_quoted(artist)}", axes, artist.get_unitless_position(), artist.get_transform())
        case Table():
            yield "table " + " ".join(_quoted(cell.get_text()) for cell in artist.get_celld().values())


def _contours(contours: ContourSet, axes: Axes) -> Iterator[str]:
    """By length and box, since where a loop starts, and how it is cut up, is Matplotlib's choice."""
    for level, path in zip(contours.levels, contours.get_paths(), strict=False):
        pieces = [in_frame(axes, piece, contours.get_transform()) for piece in path.to_polygons(closed_only=False)]
        length = sum(np.hypot(*np.diff(piece, axis=0).T).sum() for piece in pieces)
        box = [*np.vstack(pieces).min(axis=0), *np.vstack(pieces).max(axis=0)] if pieces else []
        yield f"contour {number(level)}: length and box " + " ".join(f"{value:z.3f}" for value in (length, *box))


def _mapped_colours(artist: Artist) -> Iterator[str]:
    can_be_mapped = isinstance(artist, Collection | AxesImage) and not isinstance(artist, ContourSet)
    mappable: Any = artist
    if can_be_mapped and mappable.get_array() is not None:
        yield from _amounts("colours", mappable.get_array())
        yield "  colour scale " + " to ".join(number(end or 0) for end in mappable.get_clim())


def _series(kind: str, axes: Axes, points: Any, transform: Transform) -> Iterator[str]:
    points = np.ma.filled(np.ma.asarray(points, dtype=float), np.nan).reshape(-1, 2)
    if len(points) <= LISTED_POINTS:
        yield f"{kind}: " + " ".join(_point(x, y) for x, y in points)
    else:
        yield f"{kind}: {len(points)} points, {_point(*points[0])} to {_point(*points[-1])}"
    yield from trace(in_frame(axes, points, transform))


def _amounts(kind: str, values: Any) -> Iterator[str]:
    """Values that are drawn as something other than a position."""
    flat: Any = np.ma.masked_invalid(np.ma.asarray(values, dtype=float)).reshape(-1, 1)
    if flat.count():
        low, high = flat.min(), flat.max()
        yield f"  {kind} from {number(low)} to {number(high)}"
        yield from trace((flat - low) / (high - low or 1))


def _point(x: float, y: float) -> str:
    return f"({number(x)}, {number(y)})"


def _quoted(text: Text | str) -> str:
    return json.dumps(text.get_text() if isinstance(text, Text) else str(text), ensure_ascii=False)
