"""Times what a reader waits for, once Python is in the page: a Check, a fit of their own file, and a search."""

import json
import random
import re
import statistics

import numpy as np
from benchmark.browser import RUN_OURS, SETTLE_MS, chromium
from hosting import assets_of, hosted, release_of
from support import LANGUAGES, LESSONS

ROWS = 100_000
QUERIES = 300
PRESS_CHECK = """(box) => new Promise((done) => {
  const start = performance.now(), output = box.querySelector("output");
  delete output.dataset.verdict;
  const finish = () => output.dataset.verdict && done([(performance.now() - start) / 1000, output.dataset.verdict]);
  new MutationObserver(finish).observe(output, { attributeFilter: ["data-verdict"] });
  box.querySelector("[name=check]").click();
})"""
SEARCH_ALL = """async ([assets, address, queries]) => {
  const { searcher } = await import(`${assets}search/results.js`);
  const index = await (await fetch(address)).json();
  const timed = (action) => { const start = performance.now(); action(); return performance.now() - start; };
  let search;
  return [timed(() => { search = searcher(index); }), ...queries.map((query) => timed(() => search(query)))];
}"""


def checks(page, server):
    """Each exercise's solution, checked after its starter, which starts Python."""
    seconds = {}
    for lesson in LESSONS:
        page.goto(f"{server.url}lessons/{lesson}/")
        page.evaluate("document.querySelectorAll('details').forEach((fold) => { fold.open = true; })")
        for number, box in enumerate(page.locator(".write").all()):
            box.evaluate(PRESS_CHECK)
            if box.locator("[name=edit]").is_visible():
                box.locator("[name=edit]").click()
            box.get_by_role("textbox").press("ControlOrMeta+a")
            page.keyboard.insert_text(page.locator(".solution code").nth(number).text_content())
            name = json.loads(box.get_attribute("data-about"))["name"]
            seconds[name], verdict = box.evaluate(PRESS_CHECK)
            assert verdict == "right", name
    return seconds


def own_file(page, server, lesson, features):
    """Correlated features on unlike scales."""
    draw = np.random.default_rng(features)
    x = (draw.normal(size=(ROWS, features)) + draw.normal(size=(ROWS, 1))) * 10.0 ** np.arange(features)
    table = np.column_stack([x, x @ 10.0 ** -np.arange(features) + draw.normal(size=ROWS)])
    text = "\n".join(",".join(f"{value:.4f}" for value in row) for row in table)
    page.goto(f"{server.url}lessons/{lesson}/")
    cell = page.locator(".cell:has([name=pick])")
    cell.evaluate(RUN_OURS)
    cell.locator("[type=file]").set_input_files({"name": "own.csv", "mimeType": "text/csv", "buffer": text.encode()})
    editor = cell.get_by_role("textbox")
    editor.wait_for()
    code = "\n".join(editor.locator(".cm-line").all_text_contents())
    editor.fill(re.sub(r"columns = \[.*\]", f"columns = {list(range(features + 1))}", code))
    page.wait_for_timeout(SETTLE_MS)
    seconds, printed = cell.evaluate(RUN_OURS)
    assert f"kept {ROWS} of" in printed, printed
    assert "Error" not in printed, printed
    return seconds


def searches(page, server, site, prefix):
    """Random pieces of the pages' own text, from one letter to a paste of 600."""
    address = release_of(site, prefix)["search"]
    index = json.loads((site / address).read_text("utf-8"))
    text = " ".join(part for sections in index["pages"].values() for section in sections for part in section[1:])
    draw = random.Random(0)
    queries = [text[draw.randrange(len(text)) :][: round(600 ** draw.random())] for _ in range(QUERIES)]
    page.goto(server.url)
    return page.evaluate(SEARCH_ALL, [server.url + assets_of(site), server.url + address, queries])


def report(site):
    with hosted(site) as server, chromium() as browser:
        page = browser.new_page()
        seconds = checks(page, server)
        slowest = max(seconds, key=seconds.get)
        print("\n| In the page | Takes |\n|---|---|")
        print(f"| A Check, median of {len(seconds)} | {statistics.median(seconds.values()) * 1000:.0f} ms |")
        print(f"| The slowest Check, `{slowest}` | {seconds[slowest] * 1000:.0f} ms |")
        for lesson, features in (("real-data", 1), ("many-features", 4)):
            taken = own_file(page, server, lesson, features)
            print(f"| A file of {ROWS:,} rows and {features + 1} columns, in {lesson} | {taken:.1f} s |")
        for language, prefix in LANGUAGES.items():
            opening, *times = searches(page, server, site, prefix)
            figures = f"{opening:.0f}, {statistics.median(times):.0f} and {max(times):.0f} ms"
            print(f"| Search in {language}: to read the index, a median query, and the slowest | {figures} |")
