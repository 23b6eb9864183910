"""The page's pyplot is held against real Matplotlib."""

import json
from contextlib import chdir, redirect_stdout
from io import StringIO

import matplotlib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib import pyplot as real
from matplotlib.colors import get_named_colors_mapping, to_hex
from plotting import START, TUTORIALS, assert_same, in_the_page, real_matplotlib, recorded
from support import ROOT

from lessonkit.browser import pyplot as subset
from lessonkit.browser.needs import page_cells
from lessonkit.browser.pyplot.colours import hex_code
from lessonkit.browser.pyplot.labels import words
from lessonkit.figures.catalogue import catalogue
from lessonkit.program.find import FOLDER, find_programs
from lessonkit.strings import STRINGS

PROGRAMS = {name: program for name, program in find_programs(ROOT)[0].items() if "plt." in program.source}


def on_matplotlib(*cells):
    names = {"__name__": "__main__"}
    with real_matplotlib() as shown, redirect_stdout(StringIO()):
        for code in cells:
            exec(code, names)
            real.show()
    return shown


def panel_of(code, **request):
    (figure,) = recorded(code, **request)
    return figure["frames"][-1]["panels"][0]


@pytest.mark.parametrize("name", TUTORIALS)
def test_a_tutorials_plot_is_the_one_that_matplotlib_draws(name, tmp_path):
    figures = recorded(TUTORIALS[name])
    assert figures
    with chdir(tmp_path):
        assert_same(on_matplotlib(START + TUTORIALS[name]), figures)
    assert all((len(figure["frames"]) > 1) == name.startswith("animated") for figure in figures)


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_the_course_draws_in_the_page_what_it_draws_at_the_build(name, monkeypatch):
    cells = [cell.code for cell in page_cells(PROGRAMS[name]).values()]
    result = in_the_page(*cells, files=PROGRAMS[name].files)
    assert "error" not in result
    monkeypatch.syspath_prepend(ROOT / FOLDER)  # for a program's helpers
    with chdir(ROOT / FOLDER):
        assert_same(on_matplotlib(*cells), result["figures"])


def test_every_named_colour_and_the_usual_maps_are_matplotlibs():
    assert all(hex_code(name) == to_hex(name) for name in get_named_colors_mapping())
    assert {"viridis", "cividis", "gray", "jet", "coolwarm", "Set1", "hot", "rainbow"} <= catalogue()["maps"].keys()
    shares = np.linspace(0, 1, 97)
    for name in catalogue()["maps"]:
        assert subset.get_cmap(name)(shares) == pytest.approx(matplotlib.colormaps[name](shares), abs=0.06), name


def test_ten_lines_have_ten_colours():
    legend = panel_of("for n in range(10): plt.plot(x, label=n)\nplt.legend()")["legend"]
    assert len({entry["key"]["colour"] for entry in legend["entries"]}) == 10


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("plt.ylim(0, 10)", "0 2 4 6 8 10"),
        ("plt.ylim(-0.03, 0.05)", "−0.03 −0.02 −0.01 0.00 0.01 0.02 0.03 0.04 0.05"),
        ("plt.ylim(0, 4e7)", "0 5.0e6 1.0e7 1.5e7 2.0e7 2.5e7 3.0e7 3.5e7 4.0e7"),
        ("plt.yscale('log'); plt.ylim(0.005, 2000)", "10⁻² 10⁻¹ 10⁰ 10¹ 10² 10³"),
        ("plt.yscale('log'); plt.ylim(2, 8)", "2 4 6 8"),
    ],
)
def test_ticks_are_round(code, labels):
    assert [tick["text"] for tick in panel_of(f"plt.plot(x); {code}")["y"]["ticks"]] == labels.split()


def test_a_contour_is_labelled_with_its_level():
    (figure,) = recorded("plt.clabel(plt.contour(W, B, B, [-1, 2.5]), fmt='%.1f')")
    labels = [(series["text"], *series["y"]) for series in figure["series"] if series["kind"] == "text"]
    assert labels == [("-1.0", pytest.approx(-1)), ("2.5", pytest.approx(2.5))]


def test_clearing_a_panel_keeps_in_view_what_shares_its_axis():
    panel = panel_of("_, (a, b) = plt.subplots(2, sharex=True); a.plot([0, 20], [0, 1]); b.cla(); b.plot([1, 2])")
    assert panel["x"]["limits"] == [-1, 21]


def test_a_colour_bar_spans_the_values_or_names_the_levels():
    bar = panel_of("plt.imshow([[2, 7]], cmap='gray'); plt.colorbar(label='cost')")["bar"]
    assert (bar["text"], bar["limits"], bar["bands"][0], bar["bands"][-1]) == ("cost", [2, 7], "#000000ff", "#ffffffff")
    bar = panel_of("plt.contourf(bowl, [1, 2, 10], colors=['r', 'b']); plt.colorbar()")["bar"]
    assert [(tick["at"], tick["text"]) for tick in bar["ticks"]] == [(0, "1"), (1, "2"), (2, "10")]
    assert (bar["limits"], bar["bands"]) == ([0, 2], ["#ff0000", "#0000ff"])


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        (r"$J(\theta_0, \theta_1)$ by $\alpha$", "J(θ₀, θ₁) by α"),
        (r"$\hat{y} = w^T x + 10^{-3}$", "y\u0302 = wᵀ x + 10⁻³"),
        (r"$\frac{1}{1 + e^{-z}}$", "1/(1 + e^(-z))"),
        (r"$\sqrt{\mathrm{MSE}}$ in \$", "√MSE in $"),
        ("price in $", "price in $"),
    ],
)
def test_a_simple_formula_becomes_text(label, shown):
    assert words(label) == shown


def test_whole_words_are_translated():
    code = "plt.bar(['best', 'bests'], 1, label='best step'); plt.title('step_size (step)'); plt.legend()"
    panel = panel_of(code, words={"step": "스텝", "best": "최적", "best step": "<최적 스텝>"})
    assert [tick["text"] for tick in panel["x"]["ticks"]] == ["최적", "bests"]
    assert (panel["text"], panel["legend"]["entries"][0]["text"]) == ("step_size (스텝)", "<최적 스텝>")


def test_frames_keep_their_times_and_share_what_stands_still():
    (figure,) = recorded(TUTORIALS["animated_by_clearing_the_figure"].replace("plt.show()", "plt.pause(2); plt.clf()"))
    assert [frame["seconds"] for frame in figure["frames"]] == [0.1, 0.1, 0.1, 2.1]
    assert len(figure["series"]) == 1 + 4


def test_a_figure_that_is_closed_is_kept_only_if_it_was_shown():
    assert not recorded("plt.plot(x); plt.figure(); plt.plot(y); plt.close('all'); assert not plt.get_fignums()")
    assert len(recorded("plt.plot(x); plt.pause(1); plt.close(); plt.plot(y); plt.show(); plt.close()")) == 2


def refusal(code):
    result = in_the_page(START + code)
    error = result["error"]
    assert all(words[error["key"]].format(**error["blanks"]) for words in STRINGS.values())
    return error, result["figures"]


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("plt.pie(x)", "plt.pie"),
        ("from matplotlib import animation", "matplotlib.animation"),
        ("plt.gca().twinx()", ".twinx"),
        ("plt.figure().add_subplot(projection='3d')", "projection='3d'"),
        ("plt.plot(x)[0].set_drawstyle('steps')", "set(drawstyle=…)"),
        ("plt.bar(x, y, yerr=y)", "bar(yerr=…)"),
        ("plt.imshow(bowl, norm='log')", "imshow(norm=…)"),
        ("plt.imshow(bowl, cmap='flag')", "cmap='flag'"),
        ("plt.yscale('symlog')", "scale='symlog'"),
        ("plt.plot(x * 1j)", "dtype=complex128"),
        (r"plt.xlabel(r'$\binom{n}{k}$')", r"$\binom{n}{k}$"),
        ("plt.annotate('', (0, 0), xycoords='figure pixels')", "xycoords='figure pixels'"),
    ],
)
def test_anything_else_is_refused_by_name(code, named):
    error, _ = refusal(code)
    assert (error["key"], error["blanks"]) == ("not_drawn_here", {"what": named})


@pytest.mark.parametrize(
    "code",
    [
        "plt.plot([1, 2, 3], [1, 2])",
        "plt.scatter([1, 2, 3], [1, 2])",
        "plt.scatter(x, y, c=[1, 2])",
        "plt.plot(x, color='url(a)')",
        "plt.subplot(1, 2, 3)",
        "plt.imshow(x)",
        "plt.xlable('a')",
        "plt.gca().xlabel('a')",
    ],
)
def test_a_slip_gets_the_error_that_matplotlib_gives(code):
    with pytest.raises((ValueError, TypeError, AttributeError)) as wanted:
        on_matplotlib(START + code)
    error = in_the_page(START + code)["error"]
    assert (error["type"], error["message"][:36]) == (wanted.typename, str(wanted.value)[:36])


@pytest.mark.parametrize(
    ("step", "key"),
    [
        ("plt.plot(1, 1)", "too_much_drawn"),
        ("plt.plot(np.arange(500_001))", "too_much_drawn"),
        pytest.param("plt.cla(); plt.plot(rng.random(99_999)); plt.pause(1)", "too_much_drawn", marks=pytest.mark.slow),
        ("plt.plot(1, 1); plt.show()", "too_many_plots"),
    ],
)
def test_endless_drawing_is_refused(step, key):
    assert refusal(f"while True: {step}")[0]["key"] == key


def test_an_endless_animation_ends_with_its_frames_so_far():
    error, (figure,) = refusal("while True: plt.title(rng.random()); plt.pause(0)")
    assert (error["key"], error["blanks"], len(figure["frames"])) == ("too_many_pauses", {"pauses": "500"}, 500 + 1)


def test_a_figure_that_cannot_be_recorded_is_told_and_the_others_are_kept(capsys):
    subset.plot([1, 2, 3])[0].set_ydata([1, 2])
    subset.figure().gca().plot([1, 2])
    assert len(subset.take_figures()) == 1
    assert "ValueError: shape mismatch" in capsys.readouterr().err


FINITE = st.floats(allow_nan=False, allow_infinity=False)
SETTINGS = st.sampled_from(["on", "equal"]) | st.tuples(FINITE, FINITE, FINITE, FINITE)


def value_of(label):
    if label.startswith("10") and not label.isascii():
        label = "1e" + label[2:].translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
    return float(label.replace("−", "-"))


@given(st.lists(st.floats()), st.sampled_from(["plot", "semilogy"]), SETTINGS)
def test_any_numbers_give_a_frame_with_true_ticks_and_strict_json(values, function, setting):
    getattr(subset, function)(values)
    subset.axis(setting)
    (figure,) = json.loads(json.dumps(subset.take_figures(), allow_nan=False))
    axis = figure["frames"][0]["panels"][0]["y"]
    low, high = sorted(axis["limits"])
    assert low < high
    assert low > 0 or function == "plot"
    assert len(axis["ticks"]) <= 11
    for tick in axis["ticks"]:
        assert value_of(tick["text"]) == pytest.approx(
            tick["at"], rel=1e-3, abs=0 if axis["log"] else high / 1e3 - low / 1e3
        )
