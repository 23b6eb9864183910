"""A figure's summary and SVG change with what can be seen, and its SVG suits the page."""

import re
import shutil
from xml.etree import ElementTree

import matplotlib
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.offsetbox import AnchoredText
from support import texts_match

from lessonkit.drift.compare import Tolerance
from lessonkit.faults import FaultError
from lessonkit.figures import STYLE_FILE, svg
from lessonkit.figures.drawn import Figure as Drawn
from lessonkit.figures.inline import inline_svg, standalone_svg
from lessonkit.figures.labels import view_box
from lessonkit.figures.renderer import Canvas
from lessonkit.figures.summary import summarise

X = np.linspace(0, 1, 2000)
Y = 0.1 + 0.8 * np.random.default_rng(0).random(2000)
DRAWINGS = {
    "line": lambda axes, y: axes.plot(X, y),
    "offset line": lambda axes, y: axes.plot(X, y + 1e5),
    "tiny line": lambda axes, y: axes.plot(X, y * 1e-9),
    "log line": lambda axes, y: axes.semilogy(X, 10 ** (-12 * y)),
    "scatter": lambda axes, y: axes.scatter(X, y),
    "colours": lambda axes, y: axes.scatter(X, X, c=y),
    "bars": lambda axes, y: axes.bar(range(40), y[980:1020]),
    "segments": lambda axes, y: axes.vlines(X, 0, y),
    "area": lambda axes, y: axes.fill_between(X, y),
    "image": lambda axes, y: axes.imshow(y.reshape(40, 50)),
    "mesh": lambda axes, y: axes.pcolormesh(y.reshape(40, 50)),
    "arrows": lambda axes, y: axes.quiver(X, X, y, y),
    "contour": lambda axes, y: axes.contour(np.hypot(*np.ogrid[-1:1:30j, -1:1:30j]) + y[1000], [1.3]),
    "hexagons": lambda axes, y: axes.hexbin([0.5], [y[1000]], extent=(0, 1, 0, 1), gridsize=400, mincnt=1),
    "colour scale": lambda axes, y: axes.imshow([[0, 1]], vmax=y[1000]),
    "ticks": lambda axes, y: axes.set_xticks([0, round(y[1000], 2), 1]),
    "text": lambda axes, y: axes.text(0.5, y[1000], "here"),
    "note": lambda axes, y: axes.annotate("here", (0.5, y[1000])),
    "note's tail": lambda axes, y: axes.annotate("", (0.5, 0.5), (0.2, y[1000]), arrowprops={}),
}


def summary(draw, y):
    figure = Figure()
    draw(figure.subplots(), y)
    figure.draw_without_rendering()
    return "\n".join(summarise(figure))


def same(draw, y):
    return texts_match(summary(draw, Y), summary(draw, y), Tolerance())


@pytest.mark.parametrize("kind", DRAWINGS)
def test_one_moved_point_shows_and_noise_does_not(kind):
    moved = Y.copy()
    moved[1000] += 0.01
    assert not same(DRAWINGS[kind], moved)
    assert same(DRAWINGS[kind], Y * (1 + 1e-7 * np.random.default_rng(1).standard_normal(2000)))


def test_the_order_of_points_counts():
    order = np.arange(2000)
    order[[500, 501]] = 501, 500
    swapped = summary(lambda axes, y: axes.plot(X[order], y[order]), Y)
    assert not texts_match(summary(DRAWINGS["line"], Y), swapped, Tolerance())


@pytest.mark.parametrize(
    "label",
    [
        lambda axes, text: axes.set_title(text),
        lambda axes, text: axes.set_xlabel(text),
        lambda axes, text: axes.figure.suptitle(text),
        lambda axes, text: axes.legend(axes.plot([1]), [text]),
        lambda axes, text: axes.bar([text], [1]),
        lambda axes, text: axes.add_artist(AnchoredText(text, "center")),
        lambda axes, text: axes.legend(axes.plot([[1, 2]])[:: 1 if text == "cost" else -1], ["a", "b"]),
    ],
)
def test_labels_count(label):
    assert summary(label, "cost") != summary(label, "loss")


def drawn(draw, panels=1, **options):
    with matplotlib.rc_context({"figure.hooks": []}, fname=STYLE_FILE):
        figure = Canvas(Figure(**options)).figure
        draw(figure.subplots(1, panels))
        return svg.draw(figure)


def words(text):
    return ["".join(label.itertext()) for label in ElementTree.fromstring(text).iter("text")]


U, V = np.meshgrid(np.linspace(-2, 2, 21), np.linspace(-2, 2, 21))
PAIRS = {
    "tilt": lambda axes, other: axes.contour(U, V, U**2 + V**2 + (1.6 if other else -1.6) * U * V, [1, 2]),
    "handles": lambda axes, other: axes.legend(axes.plot([[1, 2], [2, 1]])[:: -1 if other else 1], ["a", "b"]),
    "classes": lambda axes, other: axes.scatter([1, 2], [1, 2], c=["C1", "C0"] if other else ["C0", "C1"]),
    "origin": lambda axes, other: axes.imshow([[0, 1], [2, 3]], origin=["upper", "lower"][other], extent=(0, 1, 0, 1)),
    "dashes": lambda axes, other: axes.plot([1, 2], "--" if other else "-"),
    "marker": lambda axes, other: axes.plot([1, 2], "s" if other else "o"),
    "hatch": lambda axes, other: axes.bar([1], [1], hatch="/" if other else "x"),
    "formula": lambda axes, other: axes.set_title("$x^2$" if other else "$x_2$"),
    "one of a crowd": lambda axes, other: axes.plot([*X, *X, 0.5], [*Y, *Y, 0.95 if other else 0.05], "."),
    "arrow": lambda axes, other: axes.annotate("", (0.5, 1), (0, 0), axes.text(0.5, other / 2, "box"), arrowprops={}),
}


@pytest.mark.parametrize("kind", PAIRS)
def test_different_pictures_differ_in_their_svg_and_equal_ones_do_not(kind):
    first, other, again = (drawn(lambda axes, i=i: PAIRS[kind](axes, i)) for i in (0, 1, 0))
    assert first != other
    assert first == again


@pytest.mark.parametrize("layout", [None, "tight", "constrained"])
@pytest.mark.parametrize(("panels", "size"), [(1, (12, 3)), (2, (10, 4)), (5, (10, 2))])
def test_a_wide_figure_is_legible_on_a_phone(panels, size, layout):
    text = drawn(lambda axes: [panel.plot([1, 2]) for panel in np.ravel(axes)], panels, figsize=size, layout=layout)
    root = ElementTree.fromstring(text)
    pixels_per_point = 358 / float(root.get("viewBox").split()[2])
    assert min(map(float, re.findall(r"font-size: ([\d.]+)px", text))) * pixels_per_point > 10
    frames = [float(rect.get("width")) * pixels_per_point for rect in root.iter("rect")]
    assert len(frames) == panels
    assert min(frames) > (280 if panels < 3 else 120)


def test_maths_needs_no_font_and_the_words_beside_it_stay_text():
    text = drawn(lambda axes: axes.set(title=r"비용 $\mathcal{L} = \sum_i \sqrt{x}$ in \$", xticks=[], yticks=[]))
    assert [word.split() for word in words(text)] == [["비용"], ["in", "$"]]
    root = ElementTree.fromstring(text)
    outlines = {f"#{path.get('id')}" for path in root.iter("path") if path.get("d")}
    glyphs = [use.get("href") for use in root.iter("use")]
    assert len(glyphs) >= 6
    assert set(glyphs) <= outlines


def test_the_ticks_of_a_log_axis_stay_text_and_minor_ones_stay_where_they_have_labels():
    assert "10−2" in words(drawn(lambda axes: axes.semilogy([1e-3, 1])))
    assert "3×100" in words(drawn(lambda axes: axes.semilogy([2, 5])))


def test_hangul_inside_a_formula_is_a_fault():
    with pytest.raises(FaultError, match="outside the dollar signs"):
        drawn(lambda axes: axes.set_title(r"$\text{비용}$"))


def test_a_page_and_a_notebook_translate_whole_words_and_keep_them_text():
    figure = Drawn(drawn(lambda axes: axes.set(title="a < b: best, bests", xticks=[], yticks=[])), ())
    said = {"best": "<최적>", "a < b": "작음", "lt": "no"}
    assert words(inline_svg(figure, "p", said)) == ["작음: <최적>, bests"]
    assert list(ElementTree.fromstring(standalone_svg(figure, said)).itertext()) == ["작음: <최적>, bests"]


@pytest.mark.parametrize(
    ("label", "grown"),
    [
        (lambda axes: axes.legend(axes.plot([1]), ["best"], loc="right"), [False, False, True, False]),
        (lambda axes: axes.set_title("best"), [True, False, True, False]),
        (lambda axes: axes.set_title("best $x$"), [True, False, True, False]),
        (lambda axes: axes.set_ylabel("best"), [False, True, False, True]),
        (lambda axes: axes.set_title("another"), [False] * 4),
    ],
)
def test_a_figure_grows_to_hold_a_longer_translation(label, grown):
    figure = Drawn(drawn(label), ())
    before, after = view_box(figure.svg), view_box(inline_svg(figure, "p", {"best": "긴" * 40}))
    assert np.not_equal(before, after).tolist() == grown
    assert max(after[2:]) >= 40 * 9.5 * any(grown)


def test_like_markers_share_their_style_and_others_keep_theirs():
    figure = Drawn(drawn(lambda axes: axes.plot(X[:3], "ro", X[3:6], "bo", X[6], "ro")), ())

    def styles(svg):
        groups = ElementTree.fromstring(svg).iter("g")
        return sorted(
            (int(float(use.get("x"))), use.get("style") or g.get("style")) for g in groups for use in g.findall("use")
        )

    assert styles(inline_svg(figure, "p", {})) == styles(figure.svg) != []
    assert inline_svg(figure, "p", {}).count("fill: #ff0000") == 2 < figure.svg.count("fill: #ff0000")


def test_of_an_animation_the_build_keeps_the_last_frame_and_does_not_wait(course):
    code = "import matplotlib.pyplot as plt\nfor n in range(3):\n    plt.cla(); plt.title(f'step {n}'); plt.pause(1e6)"
    course.program("p", f"# %% main\n{code}\nplt.close()")
    course.lesson("p", "/// cell | main\nCaption.\n///\n")
    course.accept()
    course.build()
    assert re.findall(r"step \d", "".join(plot.text for plot in course.page("p").select(".plots"))) == ["step 2"]


GROUNDS = {
    "image": (lambda axes: axes.imshow([[0, 1]], extent=(0, 1, 0, 1)), True),
    "mesh": (lambda axes: axes.pcolormesh([[1]]), True),
    "filled contours": (lambda axes: axes.contourf(U, V, U), True),
    "bar": (lambda axes: axes.bar([0.5], [1], color="yellow"), True),
    "box": (lambda axes: axes.texts[0].set_bbox({"facecolor": "wheat"}), True),
    "white box": (lambda axes: axes.texts[0].set_bbox({"facecolor": "white"}), False),
    "faint fill": (lambda axes: axes.contourf(U, V, U, alpha=0.2), False),
    "contour lines": (lambda axes: axes.contour(U, V, U, colors="k"), False),
    "bar elsewhere": (lambda axes: axes.bar([0, 3], [0.1, 1]), False),
}


@pytest.mark.parametrize("ground", GROUNDS)
def test_text_stays_black_where_the_dark_scheme_leaves_its_ground_light(ground):
    draw, is_fixed = GROUNDS[ground]
    root = ElementTree.fromstring(drawn(lambda axes: (axes.text(0.5, 0.5, "here"), draw(axes))))
    fixed = [group for group in root.iter("g") if "color: #000" in group.get("style", "")]
    assert any("here" in group.itertext() for group in fixed) == bool(fixed) == is_fixed


@pytest.mark.parametrize(
    "draw",
    [
        lambda axes, points: axes.scatter(*points, c="k"),
        lambda axes, points: axes.plot(*points, "."),
        lambda axes, points: [axes.plot(*part, ".") for part in np.split(points, 50, axis=1)],
    ],
    ids=["scatter", "plot", "many plots"],
)
def test_a_crowd_of_points_is_cheap_and_a_larger_one_is_refused(draw):
    points = np.random.default_rng(0).normal(size=(2, 300_000))
    assert len(drawn(lambda axes: draw(axes, points[:, :100_000]))) < 500_000
    with pytest.raises(FaultError, match="300,000 points, past the limit of 250,000"):
        drawn(lambda axes: draw(axes, points))


@pytest.mark.slow
def test_two_builds_give_the_same_bytes_and_hangul_prints_no_warning(course):
    course.simple(
        "p",
        r"""
        import matplotlib.pyplot as plt, numpy as np
        plt.rcParams["font.family"] = "No Such Gothic"
        plt.imshow([[0, 1]])
        plt.bar([0], [0.3], hatch="/", label=r"학습률 $\alpha$")
        plt.plot([0, 1], "o-", gid="path")
        plt.xlabel("걸음")
        plt.legend()
        plt.tight_layout()
        plt.show()
        explorer = {"sliders": {"step": ([0, 1], "d")}, "trails": {"path": ([0, 1], [0, 1])}}
        """,
    )
    course.lesson("p", "/// explorer | main\n    labels: {step: Step}\nCaption.\n///\n")
    log = course.accept()
    builds = []
    for _ in range(2):
        shutil.rmtree(course.root / ".cache", ignore_errors=True)
        log += course.build()
        builds.append((str(course.page("p").select(".plots")), course.files("site/explorers")))
    assert all(builds[0]) and "걸음" in builds[0][0]
    assert builds[0] == builds[1]
    assert not re.search("(?i)glyph|findfont", log)
