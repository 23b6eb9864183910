"""The course's own cells, run in the page."""

import re

import pytest
from selenium.webdriver import Keys
from support import PROGRAM_PAGES, ROOT, soup

from lessonkit.drift.accepted import parse_accepted

RUN_EVERY_CELL = """async () => {
  const results = [];
  for (const cell of document.querySelectorAll(".cell:not(.write):has(.run-bar)")) {
    cell.querySelector("[name=run]").click();
    const result = cell.querySelector(".run-result");
    while (result.ariaBusy === "true") await new Promise((done) => setTimeout(done, 10));
    results.push({
      ...cell.dataset,
      printed: result.querySelector(".run-text")?.textContent ?? "",
      figures: result.querySelector(".plots")?.childElementCount ?? 0,
      trouble: [...result.querySelectorAll(".run-error, .run-warnings")].map((box) => box.textContent),
    });
  }
  return results;
}"""


def accepted(program, cell):
    path = ROOT / "src/programs" / program.replace(".py", ".output.txt")
    section = parse_accepted(path.read_text("utf-8"), path.name).sections[cell]
    figures = [line for line in section if re.fullmatch(r"figure \d+", line)]
    return [line[2:] for line in section if line.startswith("|")], len(figures)


def shown(result):
    return [line.rstrip() for line in result["printed"].splitlines()], result["figures"]


def pages_of(site):
    addresses = [*PROGRAM_PAGES, "tf1-to-tf2/", "formulas/", ""]
    return {address: soup((site / address / "index.html").read_text("utf-8")) for address in addresses}


def test_every_cell_either_runs_or_says_why_not(site):
    cells = [
        cell
        for page in pages_of(site).values()
        for cell in page.select(".cell:not(:has(.explorer)) > .cell-code[data-program]")
    ]
    assert sum(bool(cell.select(".run-bar")) for cell in cells) > 80
    for cell in cells:
        assert len(cell.select(".run-bar, .run-elsewhere")) == 1, cell.attrs
        if cell.select(".run-bar"):
            assert not any(name in cell.code.text for name in ("tf.", "keras.")), cell.attrs
        else:
            assert "needs TensorFlow" in cell.select_one(".run-elsewhere").text, cell.attrs


@pytest.mark.parametrize(
    "address", [PROGRAM_PAGES[0], *(pytest.param(a, marks=pytest.mark.slow) for a in PROGRAM_PAGES[1:])]
)
def test_every_cell_gives_its_accepted_output(visit, address):
    page = visit(address)
    results = page.evaluate(RUN_EVERY_CELL)
    assert len(results) == page.locator(".cell:not(.write) .run-bar").count()
    for result in results:
        assert result["trouble"] == [], result
        assert shown(result) == accepted(result["program"], result["cell"]), result["cell"]


def test_an_error_links_to_the_errors_page_of_the_readers_language(visit, base, assets):
    find = f"async (error) => (await import('{base}{assets}code/errors.js')).findEntry(error)"
    error = {"type": "NameError", "message": "name 'cost' is not defined"}
    assert visit("ko/lessons/cost/").evaluate(find, error).startswith(f"{base}ko/errors/#")


@pytest.mark.slow
def test_a_run_works_in_the_other_engines(visit_elsewhere):
    page = visit_elsewhere(PROGRAM_PAGES[0])
    results = page.execute_script(f"return ({RUN_EVERY_CELL})()")
    assert any(result["figures"] for result in results)
    for result in results:
        assert shown(result) == accepted(result["program"], result["cell"]), result
    page.execute_script("document.querySelector('.run-bar [name=edit]').click()")
    editor = page.wait_for(lambda: page.find_elements("css selector", ".cell [role=textbox]"))[0]
    editor.send_keys("print(6 * 7)", Keys.ENTER, Keys.SHIFT, Keys.ENTER)
    shows_42 = "return document.querySelector('.cell:has(.editor) .run-result').innerText.includes(42)"
    page.wait_for(lambda: page.execute_script(shows_42))


@pytest.mark.slow
@pytest.mark.parametrize(("lesson", "fit"), [("real-data", "W = 3, b = 5"), ("many-features", "키: 3\nbias: 5")])
def test_a_reader_fits_a_file_of_their_own(visit, lesson, fit):
    page = visit(f"ko/lessons/{lesson}/")
    cell = page.locator(".cell:has([name=pick])")
    table = "키,몸무게\n" + "".join(f"{x},{3 * x + 5}\n" for x in (1, 2, 4, 7, 8, 9))
    cell.locator("[type=file]").set_input_files({"name": "표.csv", "mimeType": "text/csv", "buffer": table.encode()})
    editor = cell.get_by_role("textbox")
    editor.wait_for()
    code = "\n".join(editor.locator(".cm-line").all_text_contents())
    editor.fill(re.sub(r"columns = \[.*\]", 'columns = ["키", "몸무게"]', code))
    editor.press("Shift+Enter")
    assert fit in cell.locator(".run-result[aria-busy=false]").inner_text(timeout=120_000)
