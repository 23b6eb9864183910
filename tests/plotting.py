"""Runs plotting code on the page's stand-in and on real Matplotlib, and holds what they drew against each other."""

import json
import re
import warnings
from base64 import b64decode
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import matplotlib
import numpy as np
import pytest
from matplotlib import pyplot as real
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.contour import ContourSet
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrow, Polygon, Rectangle
from matplotlib.text import Annotation

from lessonkit.browser.execute import Session
from lessonkit.figures import STYLE_FILE

_, _, START, *_rest = re.split(r"(?m)^# %% (\w+)\n", Path(__file__).with_name("tutorial_plots.py").read_text("utf-8"))
TUTORIALS = dict(zip(_rest[::2], _rest[1::2], strict=True))
GAP = [[np.nan, np.nan]]
DASHES = {0: "-", 3.7: "--", 6.4: "-.", 1: ":"}


def in_the_page(*cells, files=(), **request):
    """The result of running the cells as the page does."""
    session = Session()
    try:
        for name, content in dict(files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        request["cells"] = [{"name": f"cell{n}", "code": code} for n, code in enumerate(cells)]
        return json.loads(session.run(json.dumps(request), lambda *_: None))
    finally:
        session.close()


def recorded(code, **request):
    result = in_the_page(START + code, **request)
    assert "error" not in result, result["error"]
    return result["figures"]


@contextmanager
def real_matplotlib():
    """Yields a list that gains, for each figure that is shown, the description of each of its frames."""
    shown, frames = [], {}

    def pause(_=0):
        for figure in (manager.canvas.figure for manager in matplotlib._pylab_helpers.Gcf.get_all_fig_managers()):
            panels = [describe(axes) for axes in figure.axes if axes.get_label() != "<colorbar>"]
            if panels and repr(panels) != repr(frames.setdefault(figure, [None])[-1]):
                frames[figure].append(panels)

    def show():
        pause()
        shown.extend(frames[figure][1:] for figure in sorted(frames, key=lambda figure: figure.number))
        frames.clear()
        real.close("all")

    real.switch_backend("Agg")
    real.close("all")
    style = matplotlib.rc_context({"figure.hooks": []}, STYLE_FILE)
    with style, warnings.catch_warnings(action="ignore"), patch.multiple(real, show=show, pause=pause):
        yield shown


def describe(axes):
    artists = {*axes.lines, *axes.collections, *axes.patches, *axes.texts, *axes.images}
    contour_labels = {text for one in artists if isinstance(one, ContourSet) for text in one.labelTexts}
    legend = axes.get_legend()
    keys = zip(legend.get_texts(), legend.legend_handles, strict=True) if legend else ()
    return {
        "title": axes.get_title() or axes.get_title("left"),
        "axes": axes.axison,
        "has_shape": axes.get_aspect() != "auto",
        "has_bar": any(getattr(artist, "colorbar", None) for artist in artists),
        "grid": "".join(axis.axis_name for axis in (axes.xaxis, axes.yaxis) if axis.get_tick_params()["gridOn"]),
        "x": describe_axis(axes.xaxis, axes.get_xlim()),
        "y": describe_axis(axes.yaxis, axes.get_ylim()),
        "legend": [(text.get_text(), key_colour(key)) for text, key in keys],
        "is_cut": bool(contour_labels),  # Matplotlib cuts a gap into a contour for its label
        "series": [
            one for artist in axes.get_children() if artist in artists - contour_labels for one in series_of(artist)
        ],
    }


def describe_axis(axis, limits):
    is_chosen = "Auto" not in (kind := type(axis.get_major_locator()).__name__) and "Log" not in kind
    places = list(axis.get_majorticklocs())
    return {
        "text": axis.get_label_text(),
        "log": axis.get_scale() == "log",
        "limits": list(limits) if axis.axes.get_adjustable() == "box" else None,  # otherwise they depend on the fonts
        "ticks": list(zip(places, axis.get_major_formatter().format_ticks(places), strict=True)) if is_chosen else None,
    }


def rgb(*colours):
    """A row for each, with zeros for a clear one."""
    plain = [
        {"currentColor": "k", "var(--paper)": "w"}.get(one, one) if isinstance(one, str) else one for one in colours
    ]
    rgba = np.array([to_rgba(colour) for colour in plain or ["none"]])
    return rgba[:, :3] * (rgba[:, 3:] > 0)


def key_colour(key):
    if isinstance(key, Line2D):
        return rgb(key.get_color())
    return rgb(np.reshape(key.get_facecolor() if key.get_fill() else key.get_edgecolor(), (-1, 4))[0])


def series_of(artist):
    """The points, or for an area its rings, and the look of each series that the page should record."""
    alpha = {"alpha": artist.get_alpha() or 1}
    if isinstance(artist, Line2D):
        look = {"colour": rgb(artist.get_color()), "dashes": artist.get_linestyle(), "z": artist.get_zorder()}
        look |= {"width": artist.get_linewidth(), "marker": len(artist.get_marker()) == 1}
        look |= {"size": artist.get_markersize(), "face": rgb(artist.get_markerfacecolor())}
        yield artist.get_xydata(), look | alpha | {"edge": rgb(artist.get_markeredgecolor())}
    elif isinstance(artist, ContourSet):
        artist.update_scalarmappable()
        colours = artist.get_facecolor() if artist.filled else artist.get_edgecolor()
        for index, path in enumerate(artist.get_paths()):
            pieces = np.split(path.vertices, np.flatnonzero(path.codes == 1)[1:]) if len(path) else []
            look = {"face" if artist.filled else "colour": rgb(colours[index % len(colours)])}
            yield joined(pieces), look | alpha | ({} if artist.filled else {"width": artist.get_linewidth()[0]})
    elif isinstance(artist, LineCollection):
        yield joined(artist.get_segments()), {"colour": rgb(*artist.get_color()), "width": artist.get_linewidth()[0]}
    elif isinstance(artist, PathCollection):
        artist.update_scalarmappable()
        look = {"face": rgb(*artist.get_facecolor()), "edge": rgb(*artist.get_edgecolor())}
        yield np.array(artist.get_offsets()), look | alpha | {"size": np.sqrt(artist.get_sizes())}
    elif isinstance(artist, PolyCollection):
        yield joined(path.vertices for path in artist.get_paths()), alpha | {"face": rgb(*artist.get_facecolor())}
    elif isinstance(artist, Rectangle):
        yield artist.get_corners(), alpha | {"face": rgb(artist.get_facecolor())}
    elif isinstance(artist, FancyArrow):
        yield None, {"text": ""}
    elif isinstance(artist, Polygon):
        yield artist.get_xy(), {"colour": rgb(artist.get_edgecolor())}
    elif isinstance(artist, AxesImage):
        left, right, bottom, top = artist.get_extent()
        pixels = artist.to_rgba(artist.get_array())[:: 1 if artist.origin == "upper" else -1]
        yield [[left, top], [right, bottom]], {"pixels": pixels}
    else:
        points = [artist.get_position()]
        if isinstance(artist, Annotation):
            points = [artist.xyann if artist.anncoords == "data" else artist.xy, artist.xy]
        look = {"text": artist.get_text(), "colour": rgb(artist.get_color()), "size": artist.get_fontsize()}
        yield points, look | {"ha": artist.get_horizontalalignment(), "va": artist.get_verticalalignment()}


def joined(pieces):
    return [point for piece in pieces for point in (*piece, *GAP)]


def assert_same(shown, figures):
    for frames, figure in zip(shown, figures, strict=True):
        for panels, frame in zip(frames, figure["frames"], strict=True):
            for wanted, panel in zip(panels, frame["panels"], strict=True):
                assert_same_panel(wanted, panel, [figure["series"][index] for index in panel["series"]])


def same_text(text, wanted):
    return text == wanted or ("$" in wanted and "$" not in text)  # test_pyplot.py has the formulas


def assert_same_panel(wanted, panel, all_series):
    assert same_text(panel["text"], wanted["title"])
    settings = (panel["axes"], panel["grid"], bool(panel["shape"]), bool(panel["bar"]))
    assert settings == (wanted["axes"], wanted["grid"], wanted["has_shape"], wanted["has_bar"])
    for axis, right in ((panel[name], wanted[name]) for name in "xy"):
        assert same_text(axis["text"], right["text"])
        assert axis["log"] == right["log"]
        assert not right["limits"] or axis["limits"] == pytest.approx(right["limits"], rel=1e-9, abs=1e-14)
        assert right["ticks"] in (None, [(tick["at"], tick["text"]) for tick in axis["ticks"]])
    for entry, (text, colour) in zip((panel["legend"] or {}).get("entries", []), wanted["legend"], strict=True):
        assert same_text(entry["text"], text)
        assert_same_look("colour", entry["key"].get("colour", entry["key"]["face"]), colour)
    all_series = [series for series in all_series if not (wanted["is_cut"] and series["kind"] == "text")]
    for series, (points, look) in zip(all_series, wanted["series"], strict=True):
        if points is not None and not wanted["is_cut"]:
            assert_same_points(series, points)
        for key, value in look.items():
            assert_same_look(key, series[key], value)


def assert_same_points(series, points):
    def whole(points):
        """A point that lacks either coordinate is a gap."""
        return np.where(np.isfinite(points).all(axis=1, keepdims=True), points, np.nan)

    got = whole(np.array([series["x"], series["y"]], float).T)
    wanted = whole(np.ma.filled(np.ma.asarray(points, float), np.nan).reshape(-1, 2))
    if series["kind"] == "area":  # whose rings may start anywhere
        got, wanted = measured(got), measured(wanted)
    np.testing.assert_allclose(got, wanted, rtol=1e-9, atol=1e-12)


def measured(points):
    """The bounds and the area of each ring."""
    rings = [ring[~np.isnan(ring[:, 0])] for ring in np.split(points, np.flatnonzero(np.isnan(points[:, 0])))]
    return [
        [*ring.min(axis=0), *ring.max(axis=0), abs(ring[:, 0] @ (np.roll(ring[:, 1], 1) - np.roll(ring[:, 1], -1)))]
        for ring in rings
        if len(ring)
    ]


def assert_same_look(key, value, wanted):
    if key in ("colour", "face", "edge"):
        got, wanted = np.broadcast_arrays(rgb(*np.ravel(value).tolist()), wanted)
        np.testing.assert_allclose(got, wanted, atol=0.03, err_msg=key)
    elif key == "pixels":
        pixels = np.frombuffer(b64decode(value["bytes"]), np.uint8).reshape(-1, value["width"], 4)
        np.testing.assert_allclose(pixels / 255, wanted, atol=0.03)
    elif key == "dashes":
        assert ("None" if value is None else DASHES[[*value, 0][0]]) == wanted
    elif key == "text":
        assert same_text(value, wanted)
    else:
        assert (bool(value) if key == "marker" else value) == pytest.approx(wanted), key
