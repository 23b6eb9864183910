"""Turns a cell's `explorer` dictionary into tables of screen positions and text, for a script to look up."""

import gzip
import json
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from lessonkit.digests import short_digest
from lessonkit.faults import FaultError, suggest
from lessonkit.figures.drawn import Explorer
from lessonkit.figures.summary import in_frame, number, trace
from lessonkit.figures.svg import moving_lines

SIZE_LIMIT = 60_000  # bytes, gzipped
ENTRY_LIMIT = 2_000_000  # in one table, refused before any work is spent on it
UNITS_PER_POINT = 4
FAR = 300  # frames away. Further points are dropped: pulling them in would draw lines that are not there
_json = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)
_KEYS = ("sliders", "start", "shapes", "trails", "readout")


def export(source: Any, figures: list[Figure]) -> Explorer:
    for key, entries in source.items():
        if key not in _KEYS:
            raise FaultError(f"`explorer` has an unknown key '{key}'. {suggest(str(key), _KEYS)}")
        if not isinstance(entries, dict):
            raise FaultError(f"explorer['{key}'] must be a dictionary.")
    sliders = {name: (np.ravel(values), spec) for name, (values, spec) in _pairs(source, "sliders")}
    grid = tuple(len(values) for values, _ in sliders.values())
    if not grid or 0 in grid or any(values.dtype.kind not in "iuf" for values, _ in sliders.values()):
        raise FaultError("`explorer` needs at least one slider, and each slider needs numbers as its values.")
    for name in source.get("start", {}).keys() - sliders.keys():
        raise FaultError(f"explorer['start'] names no slider '{name}'. {suggest(name, sliders)}")

    data: dict[str, Any] = {"unit": 1 / UNITS_PER_POINT, "sliders": [], "marks": [], "readout": []}
    summary = []
    for name, (values, spec) in sliders.items():
        start = int(np.abs(values - source.get("start", {}).get(name, values[0])).argmin())
        data["sliders"].append({"name": name, "start": start, "texts": _texts(name, values, spec)})
        summary.append(f"slider {name}, from position {start}, as {spec}: {' '.join(map(number, values))}")

    lines = {gid: line for figure in figures for gid, line in moving_lines(figure).items()}
    for kind in ("shapes", "trails"):
        for gid, (x, y) in _pairs(source, kind):
            if gid not in lines:
                raise FaultError(f"No line of this cell's figures has gid='{gid}'. {suggest(gid, lines)}")
            shares = _shares(lines[gid], *_fit(gid, grid, x, y, points=kind == "shapes"))
            across, down = _on_page(lines[gid], shares)
            mark = {"id": gid, "trail": kind == "trails", "x": _positions(across), "y": _positions(down)}
            data["marks"].append(mark)
            summary += [f"{kind} {gid}: {shares.shape[:-1]}", *trace(shares.reshape(-1, 2))]

    words: set[str] = set()
    for name, (values, spec) in _pairs(source, "readout"):
        (table,) = _fit(name, grid, values, points=False)
        words.update(map(str, table.flat) if table.dtype.kind == "U" else ())
        data["readout"].append({"name": name, "shape": table.shape, "data": _texts(name, table, spec)})
        summary += [f"readout {name}, as {spec}: {table.shape}", *_rows(table)]

    text = _json(data)
    if (size := len(gzip.compress(text.encode(), 6))) > SIZE_LIMIT:
        raise FaultError(f"The explorer takes {size:,} bytes gzipped, past {SIZE_LIMIT:,}. Use a coarser grid.")
    for mark in data["marks"]:
        for positions in (mark["x"], mark["y"]):
            positions["data"] = _as_moves(positions["data"], stride=1 if mark["trail"] else positions["shape"][-1])
    names = tuple(sliders), tuple(source.get("readout", ())), tuple(sorted(words))
    return Explorer(*names, _json(data), tuple(summary), short_digest(text))


def _as_moves(positions: list[int | None], stride: int) -> list[int | None]:
    """From where each point stood at the last slider's step before. That takes about half the bytes, gzipped."""
    pairs = zip(positions, [None] * stride + positions, strict=False)
    return [None if now is None else now - (before or 0) for now, before in pairs]


def _pairs(source: Any, key: str) -> Iterator[tuple[str, tuple[Any, Any]]]:
    for name, pair in source.get(key, {}).items():
        if not isinstance(pair, tuple) or len(pair) != 2:
            expected = "(x, y)" if key in ("shapes", "trails") else "(values, format)"
            raise FaultError(f"explorer['{key}']['{name}'] must be a pair {expected}.")
        yield name, pair


def _fit(name: str, grid: tuple[int, ...], *arrays: Any, points: bool) -> list[Any]:
    """The arrays in one shape, with an axis for each slider (of length 1 where it plays no part)."""
    try:
        shapes = [np.shape(array) for array in arrays]
    except ValueError:
        raise FaultError(f"'{name}' of the explorer has rows of different lengths. Pad them with nan.") from None
    try:
        shape = np.broadcast_shapes(*shapes, (1,) * (len(grid) + points))
        fits = np.broadcast_shapes(shape[: len(shape) - points], grid) == grid
    except ValueError:
        fits = False
    if not fits:
        wanted = f"{grid} and one more axis for its points" if points else str(grid)
        raise FaultError(f"'{name}' of the explorer has shape {' and '.join(map(str, shapes))}, but needs {wanted}.")
    if np.prod(shape) > ENTRY_LIMIT:
        raise FaultError(f"'{name}' of the explorer has over {ENTRY_LIMIT:,} entries. Use a coarser grid.")
    return [np.broadcast_to(array, shape) for array in arrays]


def _shares(line: Any, x: Any, y: Any) -> Any:
    """Where the points fall, as shares of the line's frame. Unlike places on the page, these owe nothing to fonts."""
    points = np.stack([x, y], axis=-1).astype(float).clip(-1e150, 1e150)  # an inf would spoil both coordinates
    with np.errstate(all="ignore"):
        shares = in_frame(line.axes, points.reshape(-1, 2), line.get_transform())
    return shares.reshape(points.shape)


def _on_page(line: Any, shares: Any) -> tuple[Any, Any]:
    """Distances from the left and the top of the figure's SVG."""
    frame, figure = line.axes.bbox, line.get_figure(root=True)
    pixels = frame.p0 + np.where(np.abs(shares) < FAR, shares, np.nan) * frame.size
    units = UNITS_PER_POINT * 72 / figure.dpi
    return _compact(pixels[..., 0] * units), _compact((figure.bbox.height - pixels[..., 1]) * units)


def _compact(positions: Any) -> Any:
    """Whole units, with every axis along which nothing changes cut to length 1."""
    table = positions.round()
    for axis in range(table.ndim):
        first = table.take([0], axis)
        if np.array_equal(table, np.broadcast_to(first, table.shape), equal_nan=True):
            table = first
    return table


def _positions(table: Any) -> dict[str, Any]:
    return {"shape": table.shape, "data": [None if value != value else int(value) for value in table.flat]}


def _texts(name: str, values: Any, spec: str) -> list[str]:
    """Huge numbers get an exponent, so that a diverging run does not widen the read-out."""
    try:
        return [
            format(value, ".2e" if isinstance(value, float) and abs(value) >= 1e6 else spec)
            for value in values.ravel().tolist()
        ]
    except (TypeError, ValueError) as error:
        raise FaultError(f"'{name}' of the explorer cannot be formatted with {spec!r}: {error}") from None


def _rows(table: Any) -> Iterator[str]:
    for row in table.squeeze().reshape(-1, (table.squeeze().shape or (1,))[-1]):
        yield "  " + " ".join(map(number if table.dtype.kind == "f" else str, row))
