"""Turns a crowd of marks into an image, since each mark of an SVG costs the page a hundred bytes."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.collections import Collection, QuadMesh
from matplotlib.colors import same_color
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from lessonkit.faults import FaultError

CROWD = 3_000  # marks in one figure
POINT_LIMIT = 250_000
_BOTH_SCHEMES = (0.5, 0.5, 0.5)  # an image cannot take the page's ink


def rasterise_crowds(figure: Figure) -> None:
    artists = [artist for axes in figure.axes for artist in (*axes.lines, *axes.collections)]
    if (points := sum(map(_points, artists))) > POINT_LIMIT:
        raise FaultError(f"This figure has {points:,} points, past the limit of {POINT_LIMIT:,}. Draw a sample.")
    marks = sum(map(_marks, artists))
    for artist in sorted(artists, key=_marks, reverse=True):
        if marks > CROWD and not artist.get_gid():  # an explorer moves a line that has a gid
            marks -= _marks(artist)
            artist.set_rasterized(True)
            _replace_ink(artist)


def _points(artist: Artist) -> int:
    if isinstance(artist, Line2D):
        return len(np.asarray(artist.get_xydata()))
    if isinstance(artist, QuadMesh):
        rows, columns, _ = np.shape(artist.get_coordinates())
        return int((rows - 1) * (columns - 1))
    assert isinstance(artist, Collection)
    return max(len(np.asarray(artist.get_offsets())), len(artist.get_paths()))


def _marks(artist: Artist) -> int:
    is_bare_line = isinstance(artist, Line2D) and artist.get_marker() in ("None", "none", "", " ")
    return 0 if is_bare_line else _points(artist)


def _replace_ink(artist: Artist) -> None:
    if isinstance(artist, Line2D) and same_color(artist.get_color(), "black"):
        artist.set_color(_BOTH_SCHEMES)
    elif isinstance(artist, Collection) and artist.get_array() is None:
        faces, edges = np.array(artist.get_facecolor()), np.array(artist.get_edgecolor())
        for colours in (faces, edges):
            colours[~colours[:, :3].any(axis=1), :3] = _BOTH_SCHEMES
        artist.set(facecolor=faces, edgecolor=edges)
