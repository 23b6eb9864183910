"""plot.js draws what the page's pyplot recorded."""

import json
import re

import numpy as np
import pytest
from support import skip_outside_ci

from lessonkit.browser import pyplot as plt

DRAW = """async ([address, figure, words]) => {
  document.getElementById("figure-words")?.remove();
  const script = Object.assign(document.createElement("script"), { type: "application/json", id: "figure-words" });
  script.textContent = words;
  const box = Object.assign(document.createElement("div"), { id: "drawn", className: "plots" });
  document.querySelector("article").replaceChildren(script, box);
  const { drawFigure } = await import(address);
  box.append(await drawFigure(JSON.parse(figure)));
}"""


@pytest.fixture
def draw(visit, site, base):
    if not (site / "runtime").exists():
        skip_outside_ci("The site has no runtime.")

    def draw_figure(prefix="", **words):
        page = visit(f"{prefix}lessons/cost/")
        (figure,) = plt.take_figures()
        page.evaluate(DRAW, [f"{base}assets/lessonkit/plot/draw.js", json.dumps(figure), json.dumps(words)])
        return page.locator("#drawn")

    return draw_figure


def vertices(drawn, colour):
    """Those of the line in that colour, as shares of the frame."""
    frame, line = (
        np.array(re.findall(r"[ML]([^,]+),([^ML]+)", path.get_attribute("d")), float)
        for path in (drawn.locator(f'[stroke="{stroke}"] path').last for stroke in ("#808080", colour))
    )
    (left, top), _, (right, bottom) = frame
    return (line - [left, bottom]) / [right - left, top - bottom], (bottom - top) / (right - left)


def test_a_line_lies_at_its_values_on_a_log_axis_and_breaks_at_a_gap(draw):
    plt.semilogy([0, 1, 2, 3, 4], [1, 10, np.nan, 1000, 100], "C1--")
    plt.axis((0, 4, 1, 1e4))
    drawn = draw()
    shares, _ = vertices(drawn, "#d9730d")
    assert shares == pytest.approx(np.array([[0, 0], [0.25, 0.25], [0.75, 0.75], [1, 0.5]]), abs=1e-3)
    assert drawn.locator('[stroke="#d9730d"][stroke-dasharray] path').get_attribute("d").count("M") == 2


def test_an_equal_aspect_shapes_the_frame(draw):
    plt.plot([0, 1], [0, 2])
    plt.gca().set_aspect("equal")
    assert vertices(draw(), "#2f80d9")[1] == pytest.approx(2, abs=1e-3)


def test_a_diverging_run_crosses_the_frame_where_it_should(draw):
    plt.plot([0, 1, 2, 3, 4], [0, 1e308, -1e308, np.inf, 0], "--")
    plt.axis((0, 4, -1, 1))
    shares, _ = vertices(draw(), "#2f80d9")
    assert shares[:, 0] == pytest.approx([0, 0, 0.375, 0.375], abs=1e-3)
    assert shares[:, 1] == pytest.approx([0.5, 1.1, 1.1, -0.1], abs=0.02)


def test_labels_stay_text_and_whole_words_are_translated(draw):
    plt.plot([1, 2], label="<img src=x> step 3")
    plt.xlabel("steps, step_size")
    plt.ylabel("best (step)")
    plt.text(0, 1, "constructor")
    plt.legend()
    drawn = draw("ko/", step="스텝", best="<b>최적</b>")
    labels = {"<img src=x> 스텝 3", "steps, step_size", "<b>최적</b> (스텝)", "constructor"}
    assert labels <= set(drawn.locator("text").all_text_contents())
    assert drawn.locator("img, b").count() == 0
    assert "Matplotlib의 일부" in drawn.inner_text()


def test_a_crowd_is_thinned_but_keeps_its_outlier(draw):
    x, y = np.random.default_rng(0).normal(size=(2, 100_000))
    plt.plot([30, *x], [0, *y], ".")
    markers = draw().locator('[fill="#2f80d9"] path')
    assert 500 < markers.count() < 5_000
    assert markers.first.bounding_box()["x"] > 330


RUN = """async (address, code) => {
  const { runPython } = await import(`${address}python/python.js`);
  const { drawFigure } = await import(`${address}plot/draw.js`);
  const { figures, error } = await runPython({ cells: [{ name: "main", code }], files: {} }, () => {});
  const box = Object.assign(document.createElement("div"), { id: "drawn", className: "plots" });
  box.append(...(await Promise.all(figures.map(drawFigure))));
  document.querySelector("article").replaceChildren(box);
  return [JSON.stringify(figures), error?.message ?? ""];
}"""
CONTOURS = """
x = np.linspace(-2, 2, 9)
plt.contour(x, x, x**2 + 3 * x[:, None] ** 2, [1.5, 3.5], colors="gray")
plt.plot([-2, 1, 0], [2, -1, 0], "C1o--", label="path")
plt.legend()
"""


@pytest.mark.slow
def test_other_browsers_trace_and_draw_the_same_contours(visit_elsewhere, draw, base):
    exec(CONTOURS)
    (expected,) = plt.take_figures()
    page = visit_elsewhere("lessons/cost/")
    code = f"import matplotlib.pyplot as plt, numpy as np{CONTOURS}"
    recorded, error = page.execute_script(f"return ({RUN})(...arguments)", f"{base}assets/lessonkit/", code)
    assert not error
    (figure,) = json.loads(recorded)
    for series, native in zip(figure["series"], expected["series"], strict=True):
        assert series["x"] + series["y"] == pytest.approx(native["x"] + native["y"])
    widths = page.execute_script(
        "return [...document.querySelectorAll('#drawn [stroke=gray] path')].map((path) => path.getBBox().width)"
    )
    assert len(widths) == 2
    assert 100 < widths[0] < widths[1]
