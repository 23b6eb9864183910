"""Times Run in the page beside Pyodide and the NumPy wheel as shipped, over a real link and with none."""

import shutil
import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmark.link import BITS_PER_SECOND, ROUND_TRIP_SECONDS, over_a_link
from hosting import hosted
from playwright.sync_api import sync_playwright
from support import BROWSERS, LANGUAGES, LESSONS, wait_until_quiet

from lessonkit.browser import runtime

CELL = ".cell[data-position]:has(.run-bar)"
ROUNDS = 5
EDIT_SECONDS = 3
SETTLE_MS = 1000  # so that neither is timed while the page opens and the other one's closes
# The code times itself, so that the rest is what Run adds.
CODE = "import time; t = time.perf_counter(); import numpy as np; print(np.arange(3).mean(), time.perf_counter() - t)"
SHIPPED_WORKER = """import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
onmessage = async ({ data: [wheel, code] }) => {
  const stdout = (line) => line.startsWith("1.0") && postMessage(line);
  const pyodide = await loadPyodide({ packages: [wheel], stdout });
  pyodide.runPython(code);
};"""
RUN_SHIPPED = """(given) => new Promise((done) => {
  const start = performance.now(), worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = ({ data }) => done([(performance.now() - start) / 1000, data]);
  worker.postMessage(given);
})"""
NO_PRELOAD = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"  # so that Run is cold
RUN_OURS = """(cell) => new Promise((done) => {
  const start = performance.now();
  cell.querySelector("[name=run]").click();
  const result = cell.querySelector(".run-result");
  const finish = () => done([(performance.now() - start) / 1000, result.innerText]);
  new MutationObserver(finish).observe(result, { attributeFilter: ["aria-busy"] });
})"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS))))


def shipped_first_result(browser, server, wheel):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_timeout(SETTLE_MS)
        seconds, printed = page.evaluate(RUN_SHIPPED, [f"{server.url}wheels/{wheel.name}", CODE])
    assert printed.startswith("1.0 "), printed
    return seconds


def run_code(cell, code):
    """Without code, runs the cell as it is."""
    cell.scroll_into_view_if_needed()
    if code and cell.locator("[name=edit]:not([hidden])").count():
        cell.locator("[name=edit]").dispatch_event("click")
    if code:
        cell.get_by_role("textbox").fill(code)
    cell.page.wait_for_timeout(SETTLE_MS)
    return cell.evaluate(RUN_OURS)


def our_first_result(browser, server, code=CODE):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NO_PRELOAD)
        page.goto(f"{server.url}lessons/{LESSONS[0]}/")
        cell = page.locator(CELL if code else f"{CELL}:has(figure)").first
        seconds, printed = run_code(cell, code)
        assert printed.startswith("1.0 ") if code else cell.locator(".run-result svg").count(), printed
    return seconds


def added_by_later_runs(browser, server):
    """At worst, over each lesson's last cell, which has the most above it: at once, and after time for an edit."""
    added = {0: [], EDIT_SECONDS: []}
    with browser.new_context() as context:
        page = context.new_page()
        for lesson in LESSONS:
            page.goto(f"{server.url}lessons/{lesson}/")
            for cell in page.locator(f"{CELL}:visible").all()[-1:]:
                run_code(cell, CODE)
                for pause, times in added.items():
                    page.wait_for_timeout(pause * 1000)
                    seconds, printed = cell.evaluate(RUN_OURS)
                    times.append(seconds - float(printed.split()[1]))
    return max(added[0]), max(added[EDIT_SECONDS])


def heaviest_first_load(browser, server):
    weights = {}
    for address in (f"{prefix}lessons/{lesson}/" for prefix in LANGUAGES.values() for lesson in LESSONS):
        server.sent.clear()
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(server.url + address)
            wait_until_quiet(page)
        weights[address] = sum(server.sent.values())
    return max(weights.items(), key=lambda item: item[1])


def first_results(browser, ours, theirs, wheel):
    """In turns, so that a slow minute hits both. The first round only warms the servers."""
    rounds = [
        (our_first_result(browser, ours), shipped_first_result(browser, theirs, wheel)) for _ in range(1 + ROUNDS)
    ]
    first, their_first = map(statistics.median, zip(*rounds[1:], strict=True))
    return f"{first:.2f} s | {their_first:.2f} s ({their_first / first:.2f}×)"


def report(site):
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        shipped = Path(name)
        runtime.fetch(shipped)
        (shipped / "worker.js").write_text(SHIPPED_WORKER, "utf-8")
        (shipped / "index.html").touch()
        wheel = next(shipped.glob("wheels/numpy-*"))
        with over_a_link(site) as ours, over_a_link(shipped) as theirs:
            on_the_link = first_results(browser, ours, theirs, wheel)
            first_cell = statistics.median(our_first_result(browser, ours, code=None) for _ in range(ROUNDS))
            their_size = sum(theirs.sent.values())
            lesson, first_load = heaviest_first_load(browser, ours)
        with hosted(site) as ours, hosted(shipped) as theirs:
            with_no_link = first_results(browser, ours, theirs, wheel)
            at_once, added = added_by_later_runs(browser, ours)
    packs = {path.stem: path.stat().st_size for path in runtime.files().values() if path.suffix == ".bin"}
    needed = packs["unpack"] + packs["python"] + packs["numpy"]
    sizes = f"{needed / 1e6:.2f} and {sum(packs.values()) / 1e6:.2f} MB"
    link = f"{BITS_PER_SECOND / 1e6:.0f} Mbit/s and {ROUND_TRIP_SECONDS * 1000:.0f} ms"
    print(f"""
| Run in the page | lessonkit | Pyodide and NumPy as shipped | Goal |
|---|---|---|---|
| **First result from a cold press of Run, at {link}** | {on_the_link} | 2× as fast |
| The same for the course's first cell with a figure | {first_cell:.2f} s | | |
| First result with no download time | {with_no_link} | 2.5× as fast |
| Download for a first result, and in all | {sizes} | {their_size / 1e6:.2f} MB | |
| Most added to a cell's own time by a Run {EDIT_SECONDS} s after the last | {added * 1000:.0f} ms | | 100 ms |
| The same with no pause, so with the cells above | {at_once * 1000:.0f} ms | | |
| Heaviest first load of a lesson, gzipped | {first_load / 1000:.0f} kB ({lesson}) | | 175 kB |""")
