import gzip
import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from support import LANGUAGES, PAGES, ROOT, skip_outside_ci, wait_until_quiet

AXE = ROOT / "node_modules/axe-core/axe.min.js"
OPEN_ALL = "document.querySelectorAll('details').forEach((details) => { details.open = true; })"
TOO_WIDE = """[...document.querySelectorAll("html, .formula, .highlight pre")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)"""
# Most of axe's time would go on the insides of figures and formulas, which no rule concerns, and on
# thousands of tokens of code, of which one in each colour on each background says as much.
AUDIT = """async (rules) => {
  document.querySelectorAll(".plots svg, math").forEach((drawing) => drawing.replaceChildren());
  const seen = new Set();
  for (const token of document.querySelectorAll("pre code span")) {
    const look = token.className + token.parentNode.nodeName;
    if (seen.has(look)) token.replaceWith(token.textContent);
    seen.add(look);
  }
  document.querySelectorAll("pre").forEach((pre) => pre.normalize());
  const found = await axe.run({ resultTypes: ["violations"], ...rules });
  return found.violations.filter((v) => ["serious", "critical"].includes(v.impact))
    .map((v) => `${v.id}: ${v.nodes[0].target} ${v.nodes[0].failureSummary}`);
}"""
NEARBY_EXPLORERS_HAVE_STARTED = """[...document.querySelectorAll(".explorer")]
  .every((one) => one.querySelector("input") || one.getBoundingClientRect().top > innerHeight + 500)"""
BUDGET = 175_000
LONGEST_WHOLE_LINE = 56
KOREAN_PAGES = [a for a in PAGES if a.startswith("ko/") and not a.endswith("notebook/")]  # the heavier of each pair
AUDITED = ["ko/", "setup/", "ko/lessons/descent/", "lessons/descent/notebook/"]  # between them, most kinds of markup


def usual_and_slow(usual, every):
    return [*usual, *(pytest.param(address, marks=pytest.mark.slow) for address in every if address not in usual)]


def audit(page):
    """In the light scheme, and then, as only colours differ, for contrast in the dark."""
    if not AXE.exists():
        skip_outside_ci("axe-core is not installed. Run: npm install")
    page.add_style_tag(content="* { transition: none !important; }")
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate(AUDIT, {})
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(24, 27, 32)")
    return found + page.evaluate(AUDIT, {"runOnly": ["color-contrast", "link-in-text-block"]})


@pytest.mark.parametrize("address", usual_and_slow(KOREAN_PAGES, PAGES))
def test_a_page_fits_a_phone(visit, address):
    page = visit(address)
    page.evaluate(OPEN_ALL)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(f"{TOO_WIDE}.map((e) => e.textContent.slice(0, 60))") == []


@pytest.mark.parametrize("address", usual_and_slow(KOREAN_PAGES, PAGES))
def test_a_page_is_light_with_all_that_a_desktop_window_fetches_unasked(visit, site, base, assets, address):
    page = visit(address, width=1280)
    page.wait_for_function(NEARBY_EXPLORERS_HAVE_STARTED)
    wait_until_quiet(page)
    loaded = {site / url.removeprefix(base).partition("?")[0] for url in page.requested}
    loaded.add(site / assets / "fonts/maths.woff2")
    assert not any(re.match(r"search[._]|sitemap", file.name) for file in loaded)
    files = [file / "index.html" if file.is_dir() else file for file in loaded]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) <= BUDGET


@pytest.mark.parametrize("address", usual_and_slow(AUDITED, (a for a in PAGES if not a.endswith("notebook/"))))
def test_a_page_is_accessible(visit, address):
    page = visit(address)
    page.evaluate(OPEN_ALL)
    for explorer in page.locator(".explorer").all():
        explorer.scroll_into_view_if_needed()
        explorer.locator("input").first.wait_for()
    assert page.evaluate(f"{TOO_WIDE}.map((e) => e.textContent.slice(0, 60))") == []
    assert audit(page) == []


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
def test_the_desktop_frame_and_the_search_dialog_are_accessible(visit, prefix):
    assert audit(visit(f"{prefix}lessons/cost-tensorflow/", width=1280)) == []
    page = visit(prefix, width=1280)
    page.keyboard.press("/")
    page.keyboard.type("adam")
    page.locator(".search mark").first.wait_for()
    assert audit(page) == []


def test_the_menu_and_the_404_page_are_accessible(visit):
    page = visit("lessons/cost/")
    page.get_by_role("button", name="Menu").click()
    page.evaluate("document.querySelector('article').replaceChildren()")
    assert audit(page) == []
    assert audit(visit("ko/nowhere/", expect_errors=True)) == []


def test_everything_reads_without_scripts(visit):
    page = visit("lessons/descent/", java_script_enabled=False)
    for part in ("math", "samp", ".explorer [data-mark=path]"):
        expect(page.locator(part).first).to_be_visible()
    expect(page.locator("article button:visible")).to_have_count(0)
    output = page.locator(".cell-output:has(.all-rows)").first
    assert "1.032047" not in output.inner_text()
    output.locator("summary").click()
    assert "1.032047" in output.inner_text()


def test_figures_follow_the_colour_scheme(visit):
    def ink(scheme):
        label = visit("lessons/cost/", color_scheme=scheme).locator(".plots text").first
        return label.evaluate("(text) => [getComputedStyle(text).fill, getComputedStyle(document.body).color]")

    light, dark = ink("light"), ink("dark")
    assert light != dark
    assert light[0] == light[1]
    assert dark[0] == dark[1]


def test_print_has_every_row_and_no_controls(visit):
    page = visit("lessons/descent/", color_scheme="dark")
    page.locator(".explorer").scroll_into_view_if_needed()
    page.locator(".explorer input").first.wait_for()
    page.emulate_media(media="print")
    assert "1.032047" in page.locator("article").inner_text()
    expect(page.locator(":is(button, input:not([type=radio]), .live, .md-nav a, .md-footer a):visible")).to_have_count(
        0
    )
    expect(page.locator(".still[data-mark=path]")).to_be_visible()
    expect(page.locator("h1")).to_have_css("color", "rgb(35, 39, 46)")


def print_out(page):
    """As a browser does it. Material opens every fold at the event."""
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_notes_print_and_answers_and_the_code_of_figures_only_when_open(visit, has_scripts):
    page = visit("lessons/descent/", java_script_enabled=has_scripts)
    kinds = "[data-kind=hint]", "[data-kind=answer]", "[lang] > .cell:has(.plots) > .cell-code:has(details)"
    for kind in kinds:
        page.locator(kind).first.locator("summary").first.click()
    print_out(page)
    for kind in kinds:
        expect(page.locator(kind).first.locator("p, pre").first).to_be_visible()
        expect(page.locator(kind).nth(1)).to_be_hidden()
    note = page.locator("details.note").first
    assert len(note.inner_text()) > len(note.locator("summary").first.inner_text()) + 20


def test_each_printed_tab_follows_its_label(visit):
    page = visit("setup/")
    print_out(page)
    tabs = page.locator(".tabbed-set").first
    pairs = zip(tabs.locator("label").all(), tabs.locator(".tabbed-block").all(), strict=True)
    tops = [part.bounding_box()["y"] for pair in pairs for part in pair]
    assert len(tops) == 6
    assert tops == sorted(set(tops))


def test_the_columns_of_a_table_stand_apart_on_a_phone(visit):
    gaps = (
        visit("tf1-to-tf2/")
        .locator("td + td")
        .evaluate_all(
            """(cells) => cells.map((cell) =>
          parseFloat(getComputedStyle(cell).paddingLeft)
          + parseFloat(getComputedStyle(cell.previousElementSibling).paddingRight))"""
        )
    )
    assert min(gaps) >= 16


@pytest.mark.parametrize("selector", [".cell-output pre", ".formula", ".md-typeset__scrollwrap"])
def test_a_box_is_shaded_at_each_side_where_it_can_scroll(visit, selector):
    box = visit("lessons/descent/" if "wrap" not in selector else "tf1-to-tf2/").locator(selector).first

    def shaded_sides(width, scrolled):
        box.evaluate(
            """(box, [width, scrolled]) => {
              box.innerHTML = `<samp style="display: block; width: ${width}px; height: 40px"></samp>`;
              box.scrollLeft = scrolled;
            }""",
            [width, scrolled],
        )
        shot = Image.open(io.BytesIO(box.screenshot()))
        left, middle, right = (shot.getpixel((x, 20)) for x in (2, 100, shot.width - 3))
        return left != middle, right != middle

    assert shaded_sides(50, 0) == (False, False)
    assert shaded_sides(900, 0) == (False, True)
    assert shaded_sides(900, 900) == (True, False)


def test_a_line_of_code_fits_a_phone_or_goes_on_under_its_own_indent(visit):
    rows = visit("lessons/bias/").evaluate(
        """(longest) => {
          const line = document.querySelector("[lang] > .cell > .cell-code > pre .line[style='--indent:4']");
          return [longest, 70].map((length) => {
            line.textContent = `    ${"word ".repeat(20)}`.slice(0, length - 1) + "x";
            const range = new Range();
            range.selectNodeContents(line);
            const boxes = [...range.getClientRects()];
            return [...new Set(boxes.map((box) => box.top))].map((top) => boxes.find((box) => box.top === top).left);
          });
        }""",
        LONGEST_WHOLE_LINE,
    )
    whole, (start, continuation) = rows
    assert len(whole) == 1
    assert continuation - start > 5 * 6.6  # five columns
