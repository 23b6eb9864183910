import re

import pytest
from playwright.sync_api import expect
from support import LANGUAGES, PROGRAM_PAGES, ROOT, run_as_reader, texts_match

from lessonkit.drift.compare import Tolerance

# A real click and the real clipboard are tried once, below. For every cell, that would take minutes.
COPY_ALL = """async () => {
  const press = (code, kind) => new Promise((copied) => {
    navigator.clipboard.write = async ([item]) => copied((await item.getType("text/plain")).text());
    code.querySelector(`[data-copy=${kind}]`).click();
  });
  const cells = [];
  for (const code of document.querySelectorAll(".cell-code[data-program]")) cells.push({
    ...code.dataset, alone: await press(code, "cell"), runnable: await press(code, "runnable"),
    output: code.parentNode.querySelector(".cell-output samp")?.textContent,
  });
  return cells;
}"""


def up_to(program, cell):
    """The program before this cell's code, and that code."""
    source = (ROOT / "src/programs" / program).read_text("utf-8")
    above, code = re.match(rf"(?s)(.*?# %% {cell}\n)(.*?)\s*(?:\n# %% |\Z)", source).groups()
    return above, code + "\n"


USUAL = ["lessons/cost/", "lessons/real-data/", "tf1-to-tf2/"]  # plain, with files, and with two programs
OTHERS = [pytest.param(address, marks=pytest.mark.slow) for address in PROGRAM_PAGES if address not in USUAL]


@pytest.mark.parametrize("address", [*USUAL, *OTHERS])
def test_every_cell_copies_exactly_and_one_copy_runs_in_an_empty_folder(visit, address, tmp_path):
    for prefix in LANGUAGES.values():
        page = visit(prefix + address)
        cells = page.evaluate(COPY_ALL)
        assert cells
        for cell in cells:
            above, code = up_to(cell["program"], cell["cell"])
            assert cell["alone"] == code.lstrip("\n")
            assert cell["runnable"].endswith(above + code)
            assert (cell["runnable"] == above + code) == ("\n# files = " not in above)

    if address.startswith("lessons/"):
        printing = [cell for cell in cells if cell["output"]]
        chosen = printing[len(printing) // 2]
        (tmp_path / "pasted.py").write_text(chosen["runnable"], "utf-8")
        ending = run_as_reader(tmp_path, "pasted.py").rstrip().split("\n")[-len(chosen["output"].split("\n")) :]
        assert texts_match("\n".join(ending), chosen["output"], Tolerance())


def test_the_button_fills_the_clipboard_and_says_so(visit):
    page = visit("ko/lessons/cost/")
    code = page.locator(".cell-code").nth(2)
    code.get_by_role("button", name="여기까지 복사").click()
    code.get_by_role("button", name="복사됨").wait_for()
    assert page.evaluate("navigator.clipboard.readText()") == "".join(up_to("cost.py", code.get_attribute("data-cell")))


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
def test_a_double_click_copies_the_same_twice(visit, prefix):
    page = visit(f"{prefix}lessons/cost/")
    code = page.locator(".cell-code").nth(2)
    button = code.locator("[data-copy=runnable]")
    button.scroll_into_view_if_needed()
    label, box = button.text_content(), button.bounding_box()
    left_edge = box["x"] + 3, box["y"] + box["height"] / 2
    page.mouse.click(*left_edge)
    expect(button).not_to_have_text(label)
    page.mouse.click(*left_edge)
    assert page.evaluate("navigator.clipboard.readText()") == "".join(up_to("cost.py", code.get_attribute("data-cell")))


@pytest.mark.slow
def test_other_browsers_allow_a_copy_that_must_first_fetch_its_files(visit_elsewhere):
    page = visit_elsewhere("lessons/real-data/#cell-your-file")
    button = page.find_element("css selector", "#cell-your-file [data-copy=runnable]")
    watch = """const [button] = arguments;
    new MutationObserver(() => { window.said ??= button.textContent }).observe(button, { childList: true });"""
    page.execute_script(watch, button)
    button.click()
    assert page.wait_for(lambda: page.execute_script("return window.said")) == "Copied"


def test_a_plain_block_of_code_copies_too(visit):
    page = visit("setup/")
    block = page.locator(".highlight:has(.md-code__button)").first
    block.locator("[data-md-type=copy]").click()
    assert page.evaluate("navigator.clipboard.readText()") == block.locator("code").text_content().rstrip()


def test_a_copy_has_the_readers_edits(visit):
    page = visit("lessons/cost/")
    first, second = page.locator(".cell-code:has(.run-bar)").all()[:2]
    first.get_by_role("button", name="Edit").click()
    first.get_by_role("textbox").fill("edited = 1")
    copied = {cell["cell"]: cell for cell in page.evaluate(COPY_ALL)}
    assert copied[first.get_attribute("data-cell")]["alone"] == "edited = 1\n"
    assert "\nedited = 1\n" in copied[second.get_attribute("data-cell")]["runnable"]
