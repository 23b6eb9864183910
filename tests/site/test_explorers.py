"""Every explorer of the built site is driven. The first ones are also held against values computed here."""

import gzip
import json
import re
from itertools import product

import numpy as np
import pytest
from playwright.sync_api import expect
from support import LANGUAGES, soup

X = np.column_stack([np.arange(1.0, 6), np.ones(5)])


def parabola(W):
    return 14 / 3 * (W - 1) ** 2


def cost(W):
    return [3 * (W - 1), parabola(W)]


def descent(start, step):
    before, after = (1 + (start - 1) * (1 - 0.14 / 3) ** n for n in (step, step + 1))
    return [parabola(before), after]


def learning_rate(rate, step):
    factor = 1 - round(rate * 140) / 15  # the slider shows n/140, rounded
    W = 1 + 4 * factor**step
    return [factor, W, parabola(W)]


def bias(rate, step):
    y = np.array([3.0, 5, 4, 6, 7])
    best = np.linalg.lstsq(X, y)[0]
    W = best - np.linalg.matrix_power(np.eye(2) - rate * 0.4 * X.T @ X, int(step)) @ best
    return [*W, np.mean((X @ W - y) ** 2)]


def momentum_adam(rate, beta, _step):
    curvature, gap, identity = 0.4 * X.T @ X, np.array([0.0, 3]), np.eye(2)

    def heavy_ball(beta):
        step = np.block([[(1 + beta) * identity - rate * curvature, -beta * identity], [identity, 0 * identity]])
        return (np.linalg.matrix_power(step, 60) @ np.r_[gap, gap])[:2]

    adam, gradients = gap, []
    for t in range(1, 61):
        gradients.insert(0, curvature @ adam)
        mean = np.average(gradients, axis=0, weights=0.9 ** np.arange(t))
        square = np.average(np.square(gradients), axis=0, weights=0.999 ** np.arange(t))
        adam = adam - rate * mean / (np.sqrt(square) + 1e-7)
    costs = [np.mean((X @ end) ** 2) for end in (heavy_ball(0), heavy_ball(beta), adam)]
    return [*costs, 2 * (1 + beta) / np.linalg.eigvalsh(curvature)[1]]


ORACLES = {f"{f.__name__}/explore": f for f in (cost, descent, learning_rate, bias, momentum_adam)}
MOVE = """(figure, position) => {
  const inputs = [...figure.querySelectorAll("input")];
  inputs.forEach((input, i) => {
    input.value = position[i];
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  const readout = [...figure.querySelectorAll("dd")].map((dd) => dd.textContent);
  const drawing = [...figure.querySelectorAll(".live")].map((mark) => mark.innerHTML).join();
  return [inputs.map((input) => input.ariaValueText), readout, drawing];
}"""
CLICK = "(button) => (button.click(), button.closest('.explorer').querySelector('[name=step]').valueAsNumber)"


@pytest.fixture(scope="module")
def published(site):
    """The data of each explorer, by its program and cell, on each page that has any."""
    pages = {}
    for path in sorted(set(site.rglob("index.html")) - set(site.glob("ko/**/index.html"))):
        if "data-controls" in (html := path.read_text("utf-8")):
            sources = [figure["data-source"] for figure in soup(html).select(".explorer")]
            pages[f"{path.parent.relative_to(site).as_posix()}/"] = {
                re.sub(r"^explorers/|v-\w+/|\.json$", "", source): json.loads((site / source).read_bytes())
                for source in sources
            }
    assert set(ORACLES) <= {name for explorers in pages.values() for name in explorers}
    return pages


def start(figure):
    figure.scroll_into_view_if_needed()
    figure.locator("input").first.wait_for()
    return figure


def open_explorer(visit, address, **options):
    page = visit(address, **options)
    assert not any("explorers/" in url for url in page.requested)
    return start(page.locator(".explorer").first)


def by_source(name):
    program, cell = name.rsplit("/", 1)
    return f'.explorer[data-source^="explorers/{program}/v-"][data-source$="/{cell}.json"]'


def each_explorer(visit, published, prefix=""):
    for address, explorers in published.items():
        page = visit(prefix + address, reduced_motion="reduce")  # so that none plays by itself
        for name, data in explorers.items():
            yield name, data, start(page.locator(by_source(name)))
        page.close()


def agrees(shown, value):
    """To the digits shown, or float32's."""
    mantissa, _, exponent = shown.partition("e")
    last_place = 10.0 ** (int(exponent or 0) - len(mantissa.partition(".")[2]))
    return abs(float(shown) - value) <= 0.51 * last_place + 2e-5 * abs(value) + 1e-20


def test_each_explorer_follows_its_sliders(visit, published):
    for name, data, figure in each_explorer(visit, published):
        check_that_each_line_starts_where_matplotlib_drew_it(name, figure)
        check_the_readout(name, data, figure)
        check_that_each_slider_moves_a_line(name, data, figure)


def check_that_each_line_starts_where_matplotlib_drew_it(name, figure):
    boxes = """(figure) => [...figure.querySelectorAll(".still")].map((still) => {
      still.style.display = "inline";
      const boxes = [still, still.nextSibling].map((mark) => mark.getBBox());
      const { width, height } = still.ownerSVGElement.viewBox.baseVal;
      const sides = boxes.map((b) => [b.x, b.y, b.x + b.width, b.y + b.height]);
      return [...sides, sides[1].every((side, i) => side >= 0 && side <= (i % 2 ? height : width))];
    })"""
    pairs = figure.evaluate(boxes)
    assert pairs, name
    for still, live, is_in_figure in pairs:
        if is_in_figure:
            assert live == pytest.approx(still, abs=0.5), name
        else:  # Matplotlib cuts it off at the figure's edge
            assert max(*np.subtract(live, still)[:2], *np.subtract(still, live)[2:]) < 0.5, name


def check_the_readout(name, data, figure):
    grid = [len(slider["texts"]) for slider in data["sliders"]]
    tables = [np.broadcast_to(np.reshape(table["data"], table["shape"]), grid) for table in data["readout"]]
    words = json.loads(figure.get_attribute("data-controls"))["words"]
    for position in product(*([0, length // 3, length - 1] for length in grid)):
        settings, readout, drawing = figure.evaluate(MOVE, position)
        assert readout == [words.get(table[position], table[position]) for table in tables], name
        assert not re.search("NaN|null|undefined|Infinity", drawing), name
        if name in ORACLES:
            numbers = [text for text in readout if re.match(r"-?\d", text)]
            expected = ORACLES[name](*map(float, settings))
            assert all(agrees(*pair) for pair in zip(numbers, expected, strict=True)), (name, settings, expected)


def check_that_each_slider_moves_a_line(name, data, figure):
    for slider in figure.get_by_role("slider").all():
        *_, before = figure.evaluate(MOVE, [len(other["texts"]) // 2 for other in data["sliders"]])
        slider.press("Home")
        assert figure.locator(".live").evaluate_all("(marks) => marks.map((m) => m.innerHTML).join()") != before, name


SCREENS = [(360, 640), (480, 700), (500, 700), (640, 700), (680, 700), (667, 331), (844, 340)]


@pytest.mark.slow
def test_in_korean_the_plots_and_the_controls_share_any_screen(visit, published):
    measure = """async (figure) => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const box = (selector, root = figure) => root.querySelector(selector).getBoundingClientRect();
      const plot = figure.querySelector(".plots svg");
      const needed = box("header", document).height + box(".explorer-panel").bottom - box(".plots").top;
      return [needed, plot.getScreenCTM().a, figure.scrollWidth - figure.clientWidth];
    }"""
    for name, _, figure in each_explorer(visit, published, LANGUAGES["ko"]):
        assert re.search("[가-힣]", figure.locator(".explorer-panel").text_content()), name
        for width, height in SCREENS:
            figure.page.set_viewport_size({"width": width, "height": height})
            needed, scale, overflow = figure.evaluate(measure)
            assert needed <= height, (name, width, height)
            assert scale > (0.85 if width >= 480 and height > 480 else 0.65), (name, width, height)
            assert overflow == 0, (name, width, height)


@pytest.mark.parametrize(
    ("prefix", "words"),
    [("", ["crawl", "exact", "oscillat", "bounce", "diverg"]), ("ko/", [".", "단번", "진동", ".", "발산"])],
    ids=LANGUAGES,
)
def test_each_behaviour_is_named(visit, prefix, words):
    figure = open_explorer(visit, f"{prefix}lessons/learning-rate/")
    names = []
    for rate, word in zip([1 / 140, 3 / 28, 0.2, 3 / 14, 0.25], words, strict=True):
        figure.locator("[name=rate]").fill(str(round(rate * 140) - 1))
        names.append(figure.locator("dd").first.text_content())
        assert re.search(word, names[-1])
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(("prefix", "play", "pause"), [("", "Play", "Pause"), ("ko/", "재생", "멈춤")], ids=LANGUAGES)
def test_play_goes_on_from_where_the_reader_put_it_and_can_be_paused(visit, prefix, play, pause):
    figure = open_explorer(visit, f"{prefix}lessons/learning-rate/")
    step, button = figure.locator("[name=step]"), figure.locator(".explorer-panel button")
    end = int(step.get_attribute("max"))
    step.fill(str(end - 3))
    assert button.evaluate(CLICK) == end - 2
    expect(step).to_have_value(str(end))
    expect(button).to_have_text(play)
    assert button.evaluate(CLICK) == 0
    expect(button).to_have_text(pause)
    button.click()
    expect(button).to_have_text(play)


@pytest.mark.parametrize(("first", "shown"), [(0, 1), (10, 0)])
def test_a_first_play_shows_the_first_step_wherever_the_slider_starts(visit, published, first, shown):
    data = published["lessons/descent/"]["descent/explore"]
    sliders = [slider | {"start": first} if slider["name"] == "step" else slider for slider in data["sliders"]]
    page = visit("lessons/descent/")
    page.route("**/explorers/**", lambda route: route.fulfill(json=data | {"sliders": sliders}))
    figure = start(page.locator(".explorer").first)
    expect(figure.locator("[name=step]")).to_have_value(str(first))
    assert figure.locator(".explorer-panel button").evaluate(CLICK) == shown


def test_a_tap_or_a_drag_moves_a_slider_and_a_vertical_swipe_only_scrolls(visit):
    figure = open_explorer(visit, "lessons/descent/", has_touch=True, is_mobile=True)
    page, step = figure.page, figure.locator("[name=step]")
    session = page.context.new_cdp_session(page)

    def touch(share, across, down):
        """Starts at that share of the slider's length, and returns the slider's share and how far the page moved."""
        step.evaluate("(input) => input.scrollIntoView({block: 'center', behavior: 'instant'})")
        box = step.bounding_box()
        x, y = box["x"] + share * box["width"], box["y"] + box["height"] / 2
        for part in np.linspace(0, 1, 9):
            finger = {"x": x + part * across * box["width"], "y": y + part * down}
            kind = "touchMove" if part else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        assert step.get_attribute("aria-valuetext") == step.input_value()
        return int(step.input_value()) / int(step.get_attribute("max")), step.bounding_box()["y"] - box["y"]

    tapped, _ = touch(0.5, 0, 0)
    assert tapped == pytest.approx(0.5, abs=0.05)
    dragged, _ = touch(0.5, -0.3, 5)
    assert dragged == pytest.approx(0.2, abs=0.07)
    swiped, scrolled = touch(0.9, 0.03, -150)
    assert swiped == dragged
    assert scrolled < -50


def test_reduced_motion_steps_instead_of_playing(visit):
    figure = open_explorer(visit, "lessons/descent/", reduced_motion="reduce")
    figure.locator("[name=step]").fill("5")
    figure.get_by_role("button", name="Next").click()
    figure.page.wait_for_timeout(400)
    assert figure.locator("[name=step]").input_value() == "6"


@pytest.mark.parametrize("way", ["button", "network"])
def test_an_explorer_that_failed_to_load_recovers(visit, way):
    page = visit("lessons/descent/", expect_errors=True)
    page.route("**/explorers/**", lambda route: route.abort(), times=2)
    figure = page.locator(".explorer").first
    figure.scroll_into_view_if_needed()
    for _ in range(2):
        expect(figure.locator("button:enabled")).to_have_text("Try again")
        if way == "button":
            figure.locator("button:enabled").click()
        else:
            page.evaluate("dispatchEvent(new Event('online'))")
    expect(figure.locator(".explorer-panel button")).to_have_text("Play")
    expect(figure.locator(".explorer-panel")).to_have_count(1)
    expect(figure).not_to_contain_text("could not be loaded")


def test_the_data_is_small(site, published):
    sizes = [len(gzip.compress(path.read_bytes(), 6)) for path in site.glob("explorers/**/*.json")]
    assert len(sizes) == len({name for explorers in published.values() for name in explorers})
    assert max(sizes) <= 60_000


def test_a_diverging_trail_does_not_go_on_crossing_the_frame(visit):
    figure = start(visit("lessons/momentum-adam/?rate=0.09&step=60#cell-explore").locator("#cell-explore .explorer"))
    plain, adam = (figure.locator(f'.live[data-mark="{name}"] path').get_attribute("d") for name in ("plain", "adam"))
    assert 3 < plain.count("L") < 15
    assert adam.count("L") == 60


def settings(figure):
    return {
        input.get_attribute("name"): input.get_attribute("aria-valuetext") for input in figure.locator("input").all()
    }


def test_the_address_holds_the_sliders(visit):
    figure = open_explorer(visit, "lessons/learning-rate/")
    figure.locator("[name=rate]").fill("27")
    figure.locator("[name=step]").fill("3")
    moved, readout = settings(figure), figure.locator("dl").text_content()
    expect(figure.page).to_have_url(re.compile(r"/\?rate=0\.20*&step=3#cell-explore$"))
    figure.get_by_role("button", name="Copy link").click()
    expect(figure).to_contain_text("Copied")
    assert figure.page.evaluate("navigator.clipboard.readText()") == figure.page.url
    linked = start(visit(figure.page.url).locator("#cell-explore .explorer"))
    assert (settings(linked), linked.locator("dl").text_content()) == (moved, readout)


def test_an_address_takes_the_nearest_value_and_passes_over_the_rest(visit):
    def opened(address):
        return settings(start(visit(f"lessons/learning-rate/{address}").locator("#cell-explore .explorer")))

    usual = opened("")
    assert opened("?rate=<b>&step=2.2&other=1#cell-explore") == usual | {"step": "2"} != usual
    assert opened("?step=2#cell-other") == usual


@pytest.mark.parametrize("has_full_screen", [True, False], ids=["projector", "iPhone"])
def test_an_explorer_fills_the_screen_and_comes_back(visit, has_full_screen):
    figure = open_explorer(visit, "lessons/learning-rate/", width=1280 if has_full_screen else 390)
    page, button = figure.page, figure.get_by_role("button", name="full screen")
    if not has_full_screen:
        page.evaluate("Object.defineProperty(document, 'fullscreenEnabled', { value: false })")
    button.scroll_into_view_if_needed()
    before = figure.bounding_box()
    button.click()
    page.wait_for_function("(wanted) => Boolean(document.fullscreenElement) === wanted", arg=has_full_screen)
    assert figure.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    expect(figure.locator("[name=step]")).to_be_in_viewport(ratio=1)
    if has_full_screen:
        button.click()
    else:
        page.keyboard.press("Escape")
    expect(button).to_have_text("Full screen")
    expect(button).to_be_focused()
    page.wait_for_function("() => !document.fullscreenElement")
    assert figure.bounding_box() == pytest.approx(before, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("width", [390, 1280])
def test_elsewhere_too_the_plots_of_a_full_screen_are_large_and_clear_of_the_controls(visit_elsewhere, width):
    page = visit_elsewhere("lessons/momentum-adam/#cell-explore", width)
    *_, button = page.wait_for(lambda: page.find_elements("css selector", "#cell-explore .explorer-tools button"))
    page.execute_script("Object.defineProperty(document, 'fullscreenEnabled', {}); arguments[0].click()", button)
    room, *plots = page.execute_script(
        "return [...document.querySelectorAll('dialog[open] :is(.plots, svg)')]"
        ".map((part) => part.getBoundingClientRect())"
    )
    assert all(0 <= plot["top"] < plot["bottom"] - 220 and plot["bottom"] <= room["bottom"] for plot in plots), plots
    assert len(plots) == 2


def autoplaying(visit, address="lessons/descent/", **options):
    page = visit(address, **options)
    page.clock.install()
    figure = page.locator(".explorer").first
    figure.evaluate("(figure) => figure.dataset.controls = figure.dataset.controls.replace(/false/, 'true')")
    return start(figure), figure.locator("[name=step]"), figure.locator(".explorer-panel button")


def test_autoplay_plays_in_view_again_and_again_until_it_is_paused(visit):
    figure, step, button = autoplaying(visit)
    page, address = figure.page, figure.page.url
    expect(button).to_have_text("Pause")
    page.clock.run_for(60_000)
    expect(button).to_have_text("Pause")
    assert page.url == address
    page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
    expect(button).to_have_text("Play")
    figure.scroll_into_view_if_needed()
    expect(button).to_have_text("Pause")
    button.click()
    paused = step.input_value()
    page.clock.run_for(60_000)
    assert (step.input_value(), button.text_content()) == (paused, "Play")


def test_autoplay_gives_way_to_reduced_motion(visit):
    figure, step, button = autoplaying(visit, reduced_motion="reduce")
    first = step.input_value()
    figure.page.clock.run_for(2_000)
    assert (step.input_value(), button.text_content()) == (first, "Next")
