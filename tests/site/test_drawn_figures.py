"""plot/draw.js draws what the page's pyplot recorded, and no figure's label is cut off."""

import json
import re
from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect
from plotting import START, TUTORIALS, recorded
from support import skip_outside_ci

DRAW = """async (address, figures) => {
  const { drawFigure } = await import(`${address}plot/draw.js`);
  const box = Object.assign(document.createElement("div"), { id: "drawn", className: "plots" });
  box.append(...JSON.parse(figures).map(drawFigure));
  document.querySelector("article").replaceChildren(box);
}"""
RUN = """async (address, code) => {
  // Firefox's driver imports a module anew for each script, and every copy would start its own Python.
  window.python ??= await import(`${address}python/python.js`);
  return JSON.stringify(await window.python.runPython({ cells: [{ name: "main", code }], files: {} }, () => {}));
}"""
CUT_OFF = """[...document.querySelectorAll(".plots text")].filter((text) => {
  const [own, whole] = [text, text.ownerSVGElement].map((one) => one.getBoundingClientRect());
  return Math.max(whole.left - own.left, whole.top - own.top, own.right - whole.right, own.bottom - whole.bottom) > 1;
}).map((text) => text.textContent)"""
BLUE, ORANGE = "#2f80d9", "#d9730d"


@pytest.fixture
def draw(visit, base, assets):
    def draw_figures(code, prefix="", **options):
        page = visit(f"{prefix}lessons/cost/", **options)
        page.evaluate(f"(given) => ({DRAW})(...given)", [base + assets, json.dumps(recorded(code))])
        return page.locator("#drawn")

    return draw_figures


def corners(path):
    return np.array(re.findall(r"[ML]([^,]+),([^MLZ]+)", path.get_attribute("d")), float)


def shares_of(drawn, points):
    (left, top), _, (right, bottom) = corners(drawn.locator(".frame"))
    return (np.array(points) - [left, bottom]) / [right - left, top - bottom]


def vertices(drawn, selector):
    return shares_of(drawn, corners(drawn.locator(f"[clip-path] > path{selector}")))


def test_a_line_and_its_ticks_lie_at_their_values_on_a_log_axis_and_a_gap_breaks_it(draw):
    drawn = draw("plt.semilogy([0, 1, 2, 3, 4], [1, 10, np.nan, 1000, 100], 'C1--'); plt.axis((0, 4, 1, 1e4))")
    line = f'[stroke="{ORANGE}"][stroke-dasharray]'
    assert vertices(drawn, line) == pytest.approx(np.array([[0, 0], [0.25, 0.25], [0.75, 0.75], [1, 0.5]]), abs=1e-3)
    assert drawn.locator(line).get_attribute("d").count("M") == 2
    for label, axis, share in [("10³", 1, 0.75), ("1.0", 0, 0.25)]:
        place = re.findall(r"[\d.]+", drawn.locator("text", has_text=label).get_attribute("transform"))[:2]
        assert shares_of(drawn, np.array(place, float))[axis] == pytest.approx(share, abs=1e-3)


def test_an_equal_aspect_shapes_the_frame(draw):
    (left, top), _, (right, bottom) = corners(draw("plt.plot([0, 1], [0, 2]); plt.axis('scaled')").locator(".frame"))
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=1e-3)


def test_a_diverging_run_crosses_the_frame_where_it_should(draw):
    drawn = draw("plt.plot([0, 1, 2, 3, 4], [0, 1e308, -1e308, np.inf, 0], '--'); plt.axis((0, 4, -1, 1))")
    shares = vertices(drawn, f'[stroke="{BLUE}"]')
    assert shares[:, 0] == pytest.approx([0, 0, 0.375, 0.375], abs=1e-3)
    assert shares[:, 1] == pytest.approx([0.5, 1.1, 1.1, -0.1], abs=0.02)


def test_a_bar_stands_at_its_place_however_far_it_reaches(draw):
    shares = vertices(draw("plt.bar(1, 1e300, width=1); plt.axis((0, 4, -1, 1))"), f'[fill="{BLUE}"]')
    assert [*shares.min(axis=0), *shares.max(axis=0)] == pytest.approx([0.125, 0.5, 0.375, 1.1], abs=0.01)


@pytest.mark.parametrize(("origin", "top_left"), [("upper", [255, 0, 0]), ("lower", [0, 0, 255])])
def test_an_image_is_the_right_way_up(draw, origin, top_left):
    drawn = draw(f"plt.imshow([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [0, 0, 0]]], origin='{origin}')")
    picture = imread(BytesIO(drawn.locator("image").screenshot()))
    assert (picture[30, 30, :3] * 255).tolist() == top_left


def test_labels_stay_text(draw):
    drawn = draw("plt.plot(x, label='<img src=x>'); plt.legend(); plt.suptitle('<b>one</b>')", "ko/")
    assert all(text in drawn.text_content() for text in ("<img src=x>", "<b>one</b>", "Matplotlib의 일부"))
    assert drawn.locator("img, b").count() == 0


def test_a_crowd_is_thinned_but_keeps_its_outlier(draw):
    markers = draw("x, y = rng.normal(size=(2, 100_000)); plt.plot([30, *x], [0, *y], '.')").locator(f'[fill="{BLUE}"]')
    assert 500 < markers.count() < 5_000
    assert markers.first.bounding_box()["x"] > 330


@pytest.mark.parametrize(("width", "rows"), [(390, 2), (1280, 1)])
def test_panels_stand_side_by_side_where_there_is_room(draw, width, rows):
    drawn = draw(TUTORIALS["two_side_by_side"], width=width)
    expect(drawn.locator(".drawn-panels")).to_have_css("display", "grid")
    assert len({panel.bounding_box()["y"] for panel in drawn.locator("svg").all()}) == rows


def test_an_animation_plays_once_and_can_be_replayed_or_searched(draw):
    drawn = draw(TUTORIALS["animated_by_clearing_the_figure"])
    button = drawn.get_by_role("button")
    expect(button).to_have_text("Replay")
    assert "step 3" in drawn.text_content()
    assert "step 0" in drawn.evaluate("(drawn) => (drawn.querySelector('button').click(), drawn.textContent)")
    drawn.get_by_role("slider").fill("2")
    assert ("step 2" in drawn.text_content(), button.text_content()) == (True, "Play")


def test_with_reduced_motion_an_animation_shows_its_end_and_steps(draw):
    drawn = draw(TUTORIALS["animated_by_clearing_the_figure"], reduced_motion="reduce")
    assert "step 3" in drawn.text_content()
    drawn.get_by_role("button", name="Next").click()
    drawn.page.wait_for_timeout(400)
    assert "step 0" in drawn.text_content()


@pytest.mark.slow
def test_no_label_of_any_page_is_cut_off_in_any_language(visit, site):
    pages = [path for path in sorted(site.rglob("index.html")) if 'class="plots"' in path.read_text("utf-8")]
    assert len(pages) > 20
    cut_off = {}
    for address in (f"./{path.parent.relative_to(site).as_posix()}/" for path in pages):
        page = visit(address)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
        cut_off[address] = page.evaluate(CUT_OFF)
        page.close()
    assert {address: labels for address, labels in cut_off.items() if labels} == {}


def numbers_in(value):
    return [float(number) for number in re.findall(r"(?<=[ [])-?\d[\d.e+-]*", json.dumps(value))]


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["chromium", "webkit", "firefox"])
def test_every_tutorial_runs_in_the_page_as_it_does_here_and_no_label_is_cut_off(engine, request, site, base, assets):
    if not (site / "runtime").exists():
        skip_outside_ci("The site has no runtime.")
    if engine == "chromium":
        page = request.getfixturevalue("visit")("lessons/cost/")

        def call(function, *arguments):
            return page.evaluate(f"(given) => ({function})(...given)", arguments)
    else:
        driver = request.getfixturevalue("visit_in")(engine, "lessons/cost/")

        def call(function, *arguments):
            return driver.execute_script(f"return ({function})(...arguments)", *arguments)

    for name, code in TUTORIALS.items():
        result = json.loads(call(RUN, base + assets, START + code))
        assert (result.get("ending"), result.get("error")) == ("done", None), name
        assert numbers_in(result["figures"]) == pytest.approx(numbers_in(recorded(code)), abs=1e-9), name
        call(DRAW, base + assets, json.dumps(result["figures"]))
        assert call(f"() => {CUT_OFF}") == [], name
        assert not re.search("NaN|undefined", call("() => document.getElementById('drawn').innerHTML")), name
