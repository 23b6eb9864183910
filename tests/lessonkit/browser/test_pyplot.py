"""The page's pyplot is held against real Matplotlib: each call goes to both."""

import builtins
import json
import warnings
from contextlib import chdir, redirect_stdout
from io import StringIO
from types import SimpleNamespace

import matplotlib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import pyplot as real
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.colors import to_hex
from matplotlib.contour import ContourSet
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.text import Annotation
from support import ROOT

from lessonkit.browser import pyplot as subset
from lessonkit.browser.needs import page_cells
from lessonkit.program.cells import split_cells
from lessonkit.program.find import FOLDER, find_programs

PROGRAMS = {name: program for name, program in find_programs(ROOT)[0].items() if "plt." in program.source}
EXERCISES = [path for path in sorted((ROOT / FOLDER).glob("exercises/*.py")) if "plt." in path.read_text("utf-8")]
GAP = [[np.nan, np.nan]]


class Both:
    def __init__(self, *targets):
        self.targets = targets

    def __getattr__(self, name):
        if self.targets[0] is real and name == "show":  # the real figures stay open, to be compared
            return lambda: (real.figure(), subset.show())

        def call(*arguments, **options):
            results = [getattr(target, name)(*arguments, **options) for target in self.targets]
            return Both(*results) if name == "gca" else results[1]

        return call


@pytest.fixture
def run(monkeypatch):
    """Runs a cell, compares its figures, and returns the page's."""
    plt = Both(real, subset)
    monkeypatch.syspath_prepend(ROOT / FOLDER)  # for a program's helpers

    def import_module(name, *arguments):
        return SimpleNamespace(pyplot=plt) if name.startswith("matplotlib") else __import__(name, *arguments)

    names = {"__builtins__": vars(builtins) | {"__import__": import_module}, "__name__": "__main__"}

    def run_cell(code):
        exec(code, names)
        drawn = [figure.axes[0] for figure in map(real.figure, real.get_fignums()) if figure.axes]
        recorded = json.loads(json.dumps(subset.take_figures(), allow_nan=False))
        for axes, figure in zip(drawn, recorded, strict=True):
            assert_same(axes, figure)
        real.close("all")
        return recorded

    style = ROOT / "src/lessonkit/figures/figure.mplstyle"
    real.switch_backend("Agg")
    quiet = warnings.catch_warnings(action="ignore")
    with matplotlib.rc_context({"figure.hooks": []}, style), chdir(ROOT / FOLDER), redirect_stdout(StringIO()), quiet:
        yield run_cell
    real.close("all")
    subset.take_figures()


def assert_same(axes, figure):
    assert (figure["title"], figure["axes"]) == (axes.get_title(), axes.axison)
    assert bool(figure["shape"]) == (axes.get_aspect() != "auto")
    for recorded, axis in ((figure["x"], axes.xaxis), (figure["y"], axes.yaxis)):
        assert (recorded["label"], recorded["log"]) == (axis.get_label_text(), axis.get_scale() == "log")
        if axes.get_adjustable() == "box":  # otherwise they depend on the fonts
            assert recorded["limits"] == pytest.approx(list(axis.get_view_interval()), rel=1e-9, abs=0)
    legend = [text.get_text() for text in axes.get_legend().get_texts()] if axes.get_legend() else []
    assert [text for _, text in (figure["legend"] or {"entries": []})["entries"]] == legend

    artists = {*axes.lines, *axes.collections, *axes.patches, *axes.texts}
    expected = [one for artist in axes.get_children() if artist in artists for one in series_of(artist)]
    for series, (points, look) in zip(figure["series"], expected, strict=True):
        points = np.ma.filled(np.ma.masked_invalid(np.ma.asarray(points, float)), np.nan).reshape(-1, 2)
        recorded = np.array([series["x"], series["y"]], float).T
        np.testing.assert_array_equal(whole(recorded), whole(points))
        assert {key: plain(key, series) for key in look} == look


def whole(points):
    """A point that lacks either coordinate is a gap."""
    return np.where(np.isnan(points).any(axis=1, keepdims=True), np.nan, points)


def plain(key, series):
    if key in ("colour", "face", "edge"):
        return np.unique([hex_of(colour) for colour in np.ravel(series[key]).tolist()]).tolist()
    if key == "dashes":
        return "None" if series[key] is None else {0: "-", 3.7: "--", 6.4: "-.", 1: ":"}[[*series[key], 0][0]]
    return series[key]


def hex_of(colour):
    if isinstance(colour, float):
        return to_hex(matplotlib.colormaps["cividis"](colour))
    return to_hex({"currentColor": "k", "var(--paper)": "w"}.get(colour, colour) if isinstance(colour, str) else colour)


def colours(*values):
    return np.unique([to_hex(value) for value in values or ["none"]]).tolist()


def series_of(artist):
    """The points and the look of each series that the page should record."""
    if isinstance(artist, Line2D):
        look = {"colour": colours(artist.get_color()), "dashes": artist.get_linestyle()}
        look |= {"width": artist.get_linewidth(), "alpha": artist.get_alpha() or 1, "z": artist.get_zorder()}
        look |= {"marker": artist.get_marker() if len(artist.get_marker()) == 1 else None}
        look |= {"size": artist.get_markersize(), "face": colours(artist.get_markerfacecolor())}
        yield artist.get_xydata(), look | {"edge": colours(artist.get_markeredgecolor())}
    elif isinstance(artist, ContourSet):
        artist.update_scalarmappable()
        edges = artist.get_edgecolor()
        for index, path in enumerate(artist.get_paths()):
            pieces = np.split(path.vertices, np.flatnonzero(path.codes == 1)[1:]) if len(path) else []
            points = [point for piece in pieces for point in (*piece, *GAP)]
            yield points, {"colour": colours(edges[index % len(edges)]), "width": artist.get_linewidth()[0]}
    elif isinstance(artist, LineCollection):
        points = [point for segment in artist.get_segments() for point in (*segment, *GAP)]
        yield points, {"colour": colours(*artist.get_color()), "width": artist.get_linewidth()[0]}
    elif isinstance(artist, PathCollection):
        artist.update_scalarmappable()
        sizes = np.sqrt(artist.get_sizes()).squeeze().tolist()
        yield artist.get_offsets(), {"face": colours(*artist.get_facecolor()), "size": pytest.approx(sizes)}
    elif isinstance(artist, Rectangle):
        points = [[0, artist.get_y()], [1, artist.get_y() + artist.get_height()]]
        yield points, {"colour": colours(artist.get_facecolor()), "alpha": artist.get_alpha() or 1}
    else:
        points = [artist.get_position()]
        if isinstance(artist, Annotation):
            points = [artist.xyann if artist.anncoords == "data" else artist.xy, artist.xy]
        look = {"text": artist.get_text(), "colour": colours(artist.get_color())}
        yield points, look | {"ha": artist.get_horizontalalignment(), "va": artist.get_verticalalignment()}


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_course_draws_in_the_page_what_it_draws_at_the_build(run, name):
    cells = page_cells(PROGRAMS[name]).values()
    figures = [figure for cell in cells for figure in run(cell.code)]
    assert len(figures) >= sum("plt.show()" in cell.code for cell in cells)


@pytest.mark.parametrize("path", EXERCISES, ids=lambda path: path.name)
def test_so_do_the_checks_of_its_exercises(run, path):
    cells = {cell.name: cell.code for cell in split_cells(path.read_text("utf-8"), path.name)}
    assert run(f"{cells['solution']}\n{cells['check']}\ncheck()")


CALLS = [
    "plt.plot(x, y, x, -y, 'r--', y, 'C7s:'); plt.plot(y); plt.legend(['a', 'b'])",
    "plt.plot(x, np.c_[x, y], label=['a', 'b']); plt.plot(1, 2, 'ko', label='_no'); plt.legend()",
    "plt.plot(x, y, 'gray', ls='dashed', lw=3, marker='^', mfc='none', mec='C1', alpha=0.5)",
    "plt.plot(x, y); y *= 2; plt.plot(x, y); plt.figure(); plt.plot(y); plt.show(); plt.plot(x)",
    "plt.plot([1, 2, 3, 9], [1, np.inf, 3, np.nan]); plt.plot(np.ma.masked_less(y, 3))",
    "plt.plot(2, 0, 'o')",
    "plt.semilogy(x, y - 4); plt.ylim(top=1000)",
    "plt.loglog(100, 30, 'o'); plt.show(); plt.semilogx(y, x)",
    "plt.plot(x, y); plt.xlim(5, -1); plt.ylim(bottom=0); plt.plot(2 * x, 2 * y)",
    "plt.plot(x, y); plt.xticks([-3, 1], ['a', 'b']); plt.title(3); plt.yscale('log')",
    "plt.scatter(x, y); plt.plot(y); plt.scatter(y, x, s=9); plt.scatter(x, x, y, color='k', marker='x')",
    "plt.scatter(x, y, c=x > 1); plt.scatter(y, x, c=['C1', 'r', 'k', 'C1']); plt.scatter(x, x, facecolors='none')",
    "plt.contour(x, y, np.outer(y, x)); plt.contour(np.outer(x, x) - 3, 4, colors='k')",
    "plt.contour(*np.meshgrid(x, x), np.outer(y, x), levels=[1, 5, 1e9]); plt.plot(9, 1, 'o')",
    "plt.plot(x, y); plt.axhline(0.8); plt.axvline(7, c='k'); plt.show(); plt.plot(x); plt.axhspan(-2, 1)",
    "plt.vlines(x, 0, y, 'C1', 'dashed'); plt.hlines(y, x, 5, color='k'); plt.gca().set_aspect('equal')",
    "plt.plot(x); plt.text(9, 9, 1.5, ha='right'); plt.annotate('a', (1, 1), (4, 2), textcoords='offset points')",
    "plt.plot(x); plt.axis('off'); plt.axis((0, 1, 2, 3)); plt.show(); plt.plot(x); plt.axis('equal')",
]
START = "import matplotlib.pyplot as plt, numpy as np; x = np.arange(4.0); y = x**2 + 1\n"


@pytest.mark.parametrize("code", CALLS)
def test_the_rest_of_the_subset_agrees_too(run, code):
    assert run(START + code)


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("plt.subplots()", "plt.subplots"),
        ("plt.gca().set_xlabel('a')", "set_xlabel"),
        ("plt.plot(x)[0].set_color('r')", "set_color"),
        ("plt.plot(x, drawstyle='steps')", "drawstyle= in plot"),
        ("plt.plot(x, 'H')", "'H'"),
        ("plt.plot(['1', '2'], [1, 2])", "words"),
        ("plt.plot(x, color='url(a)')", "url"),
        ("plt.scatter(x, y, c=x, cmap='jet')", "cmap="),
        ("plt.yscale('symlog')", "symlog"),
        ("plt.xlabel('$x^2$')", "formulas"),
        ("plt.annotate('', (0, 0), xycoords='axes fraction')", "xycoords="),
        ("plt.annotate('', (0, 0), (1, 1), arrowprops={'arrowstyle': 'fancy'})", "fancy"),
    ],
)
def test_anything_else_says_that_this_is_a_subset(code, named):
    with pytest.raises(NotImplementedError, match=f"subset of Matplotlib, without .*{named}"):
        exec(code, {"plt": subset, "x": [1, 2], "y": [3, 4]})
    subset.take_figures()


def test_a_wrong_shape_gets_the_message_that_matplotlib_gives(run):
    messages = []
    for plt in (real, subset):
        with pytest.raises(ValueError) as error:
            plt.plot([1, 2, 3], [1, 2])
        messages.append(str(error.value))
    assert messages[0] == messages[1]


@pytest.mark.parametrize("step", ["plt.plot(1, 1)", "plt.plot(range(9999))", "plt.plot(1, 1); plt.show()"])
def test_endless_drawing_is_refused(step):
    with pytest.raises(ValueError, match="at most"):
        exec(f"while True: {step}", {"plt": subset})
    subset.take_figures()


FINITE = st.floats(allow_nan=False, allow_infinity=False)
SETTINGS = st.sampled_from(["on", "equal"]) | st.tuples(FINITE, FINITE, FINITE, FINITE)


@given(st.lists(st.floats()), st.sampled_from(["plot", "semilogy"]), SETTINGS)
def test_any_numbers_give_a_frame_and_strict_json(values, function, setting):
    getattr(subset, function)(values)
    subset.axis(setting)
    (figure,) = json.loads(json.dumps(subset.take_figures(), allow_nan=False))
    low, high = sorted(figure["y"]["limits"])
    assert low < high
    assert low > 0 or function == "plot"
    assert len(figure["y"]["ticks"]) <= 11
