"""Finds what must keep its black and white in the dark scheme, because the colours under it do not change."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import Collection, QuadMesh
from matplotlib.contour import ContourSet
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.patches import Patch
from matplotlib.text import Annotation, Text
from matplotlib.transforms import Bbox

from lessonkit.figures.renderer import render

OPAQUE = 0.5  # under this alpha, the page's paper shows through


def with_fixed_colours(figure: Figure) -> Iterator[Artist]:
    grounds = {axes: [child for child in _contents(axes) if _is_ground(child)] for axes in figure.axes}
    if any(grounds.values()):
        render(figure)  # puts everything in its place
    for axes in figure.axes:
        for artist in _contents(axes):
            has_own_ground = isinstance(artist, Text) and _is_ground(artist.get_bbox_patch())
            is_on_ground = any(_lies_on(artist, ground) for ground in grounds[axes])
            if is_on_ground or has_own_ground or _shows_values(artist):
                yield artist
            if is_on_ground and isinstance(artist, Annotation) and artist.arrow_patch:
                yield artist.arrow_patch


def _contents(axes: Axes) -> list[Any]:
    return [*axes.images, *axes.collections, *axes.patches, *axes.lines, *axes.texts]


def _shows_values(artist: Artist) -> bool:
    """Black and white from a colour map stand for numbers. Contours map their levels even to one plain colour."""
    return isinstance(artist, Collection) and not isinstance(artist, ContourSet) and artist.get_array() is not None


def _is_ground(artist: Artist | None) -> bool:
    if isinstance(artist, Patch):
        *colour, alpha = np.asarray(artist.get_facecolor())
        follows_the_scheme = set(colour) in ({0}, {1})
        return bool(alpha > OPAQUE) and not follows_the_scheme
    if isinstance(artist, AxesImage | QuadMesh) or (isinstance(artist, ContourSet) and artist.filled):
        alpha = artist.get_alpha()
        return alpha is None or bool(np.mean(alpha) > OPAQUE)
    return False


def _lies_on(artist: Any, ground: Any) -> bool:
    if isinstance(ground, Patch) and not isinstance(artist, Text):  # a line or a bar beside a bar is on the paper
        return False
    box, area = _box(artist), _box(ground)
    if box is None or area is None:
        return False
    if isinstance(ground, Patch):
        return all(ground.contains_points(box.corners()))
    return bool(area.padded(artist.axes.bbox.width / 50).count_contains(box.corners()) == 4)


def _box(artist: Any) -> Bbox | None:
    """The part that is inside the frame."""
    axes = artist.axes
    if isinstance(artist, Collection):
        extent = artist.get_datalim(axes.transData).transformed(axes.transData)
    else:
        extent = artist.get_window_extent()
    return Bbox.intersection(extent, axes.bbox)
