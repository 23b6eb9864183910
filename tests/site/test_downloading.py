"""How Python gets into the page, on plain hosts and bad links, and what it can reach there."""

import shutil
import socket
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from hosting import Handler, assets_of, hosted
from playwright.sync_api import expect
from selenium.webdriver.support.wait import WebDriverWait
from support import Course, skip_outside_ci, wait_for, wait_until_quiet

from lessonkit.browser import runtime

LESSON = "lessons/small/"
PACKS = ["unpack.bin", "python.bin", "numpy.bin", "common.bin", "rest.bin"]
# Runs as a page's button does. `soFar` is the result so far, and `finished` promises the last.
BEGIN = """async (request) => {
  const main = document.querySelector("script[src$='main.js']").src;
  window.python = await import(new URL("python/python.js", main));
  window.finished = python.runPython(request, (result) => { window.soFar = result; });
}"""
RUN = f"async (request) => {{ await ({BEGIN})(request); return finished; }}"
ONCE_QUICK = "import sys\nwhile hasattr(sys, 'has_run'): pass\nsys.has_run = True"
REACH = """from pyodide.code import run_js
import js
names = "caches indexedDB navigator cookieStore fetch XMLHttpRequest importScripts Worker BroadcastChannel postMessage"
print([name for name in names.split() if hasattr(js, name) or run_js(f"typeof {name}") != "undefined"])
print(run_js('''(() => {
  const found = [];
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) found.push(...Object.getOwnPropertyNames(owner));
  return found.filter((name) => /cache|stor|index|navig|work|FileSystem/i.test(name)).join();
})()'''))"""


def asking(code, above=(), **more):
    silent = [{"name": f"above{number}", "code": code, "silent": True} for number, code in enumerate(above)]
    return {"cells": [*silent, {"name": "mine", "code": code}], **more}


def printed(page, code, *above, **more):
    result = page.evaluate(RUN, asking(code, above, **more))
    assert (result["ending"], result.get("error")) == ("done", None)
    return result["text"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not runtime.is_ready():
        skip_outside_ci(runtime.MISSING)
    course = Course(tmp_path_factory.mktemp("downloading"))
    course.program("small", "# %% total\nimport numpy as np\n\nprint(np.arange(4).sum())\n")
    course.lesson("small", "/// cell | total\n///\n")
    course.accept()
    course.build()
    return course.root / "site"


class Unreliable(Handler):
    """Knows two more troubles. "stalled" sends a start, and the rest when the test sets `resumed`."""

    def do_GET(self):
        trouble = self.server.troubles.get(self.path.rpartition("/")[2])
        if trouble not in ("stalled", "cut short with no length"):
            return super().do_GET()
        self.server.requests.append(self.path)
        content = Path(self.translate_path(self.path)).read_bytes()
        self.send_response(200)
        self.end_headers()
        self.wfile.write(content[:50_000])
        if trouble == "stalled" and self.server.resumed.wait():
            self.wfile.write(content[50_000:])


@pytest.fixture
def server(site):
    with hosted(site) as server:
        server.RequestHandlerClass = lambda *given: Unreliable(*given, directory=site)
        server.resumed = threading.Event()
        server.packs = lambda: [path.rpartition("/")[2] for path in server.requests if path.endswith(".bin")]
        yield server
        server.resumed.set()


@pytest.fixture
def page(browser, server):
    problems = []
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: problems.append(error))
        page.goto(server.url + LESSON)
        yield page
    assert problems == []


@contextmanager
def nginx(site, folder):
    """With the types of a stock install, and so none for `.mjs`, and no compression."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin") or skip_outside_ci("There is no nginx.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"""daemon off; master_process off; pid {folder}/pid; events {{}}
        http {{ include /etc/nginx/mime.types; default_type application/octet-stream; {folders}
          log_format sizes '$body_bytes_sent $uri'; access_log {folder}/sizes sizes;
          server {{ listen 127.0.0.1:{port}; location /course/ {{ alias {site}/; }} }} }}""")
    with subprocess.Popen([program, "-c", folder / "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/course/"
        finally:
            process.terminate()


def test_run_works_on_stock_nginx_and_a_first_result_needs_little(browser, site, tmp_path):
    with nginx(site, tmp_path) as address, browser.new_context() as context:
        page = context.new_page()
        page.goto(address + LESSON)
        page.get_by_role("button", name="Run", exact=True).click()
        expect(page.locator(".run-result")).to_have_text("6", timeout=60_000)
    sizes = {name.rpartition("/")[2]: int(size) for size, name in map(str.split, (tmp_path / "sizes").open())}
    assert sum(sizes[name] for name in PACKS[:3]) < 5.5e6


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_python_does_the_same_in_the_other_engines(request, engine, site, tmp_path):
    code = "import doctest, numpy as np\nif 1:\n\xa0print('ab\\rc', np.square([70000]))\n" + REACH + "\ninput()"
    with nginx(site, tmp_path) as address:
        driver = request.getfixturevalue(engine)
        driver.set_script_timeout(120)
        driver.get(address + LESSON)
        result = driver.execute_script(f"return ({RUN})(arguments[0])", asking(code))
    assert (result["text"], result["error"]["key"]) == ("c [4900000000]\n[]\n\n", "no_keyboard")


@pytest.mark.slow
def test_webkit_gets_over_a_cut_a_stall_and_old_code(webkit, server):
    def run(script, *code):
        return webkit.execute_script(f"return ({script})(arguments[0])", asking(*code))

    webkit.set_script_timeout(120)
    webkit.get(server.url + LESSON)
    server.troubles["python.bin"] = "cut short"
    assert run(RUN, "1")["ending"] == "download_failed"
    server.troubles = {"rest.bin": "stalled"}
    run(BEGIN, "import doctest")
    WebDriverWait(webkit, 120).until(lambda _: webkit.execute_script("return soFar.stalled && !soFar.cell"))
    server.troubles.clear()
    assert run(RUN, "import doctest; print(1)")["text"] == "1\n"
    assert run(RUN, "print(1)", [ONCE_QUICK])["text"] == "1\n"
    assert run(RUN, "print(2)")["text"] == "2\n"


@pytest.mark.slow
def test_in_webkit_a_loop_that_was_stopped_stops_using_the_processor(webkit, server):
    def is_at_rest():
        family = psutil.Process(webkit.service.process.pid).children(recursive=True)
        before = sum(member.cpu_times().user for member in family)
        time.sleep(1)
        return sum(member.cpu_times().user for member in family) - before < 0.05

    webkit.get(server.url + LESSON)
    webkit.execute_script(f"return ({BEGIN})(arguments[0])", asking("print(1)\nwhile True: pass"))
    WebDriverWait(webkit, 120).until(lambda _: webkit.execute_script("return soFar.text"))
    assert not is_at_rest()
    webkit.execute_script("python.stopPython()")
    wait_for(is_at_rest, seconds=20)


def test_python_reaches_no_cache_storage_or_network(page):
    assert printed(page, REACH) == "[]\n\n"


def test_a_progress_line_is_shown_as_on_a_terminal_even_in_a_run_that_is_stopped(page):
    page.evaluate(BEGIN, asking("print('first\\nlong line\\rshort', end='')\nprint('\\rS', end='')\nwhile True: pass"))
    page.wait_for_function("window.soFar?.text.includes('S')")
    assert page.evaluate("python.stopPython(), finished")["text"] == "first\nShortline"


@pytest.mark.parametrize(
    ("name", "trouble"),
    [
        ("python.bin", "cut short"),
        ("python.bin", "cut short with no length"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                ("numpy.bin", "cut short"),
                *((name, "refused") for name in ("unpack.bin", "sizes.json", "modules.json", "worker.js", "seal.js")),
            ]
        ),
    ],
)
def test_a_failed_download_is_called_one_and_can_be_tried_again(page, server, name, trouble):
    server.troubles[name] = trouble
    assert page.evaluate(RUN, asking("1"))["ending"] == "download_failed"
    server.troubles.clear()
    assert printed(page, "print(7)") == "7\n"


@pytest.mark.slow
def test_a_stalled_download_says_so_and_the_next_run_tries_again(page, server):
    server.troubles["python.bin"] = "stalled"
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".run-result")).to_contain_text("Nothing has arrived", timeout=60_000)
    server.troubles.clear()
    page.get_by_role("button", name="Stop").click()
    assert printed(page, "print(7)") == "7\n"


def test_what_is_put_off_does_not_delay_a_result_and_imports_when_it_comes(page, server):
    server.troubles["common.bin"] = "stalled"
    assert printed(page, "import numpy as np; print(np.ones(2).sum())") == "2.0\n"
    page.evaluate(
        BEGIN, asking("print('once')\ntry: import decimal, numpy.fft\nexcept: pass\nprint(decimal.Decimal(2))")
    )
    page.wait_for_function("soFar.progress > 0")
    server.resumed.set()
    assert page.evaluate("finished")["text"] == "once\n2\n"


def test_what_lessons_use_does_not_wait_for_the_rest(page, server):
    server.troubles["rest.bin"] = "refused"
    code = """import csv, numpy as np, matplotlib.pyplot as plt
plt.contour(np.random.default_rng(0).normal(size=(3, 3)))
print(np.loadtxt(["1"]))
np.zeroes"""
    result = page.evaluate(RUN, asking(code))
    assert (result["text"], len(result["figures"]), result["error"]["type"]) == ("1.0\n", 1, "AttributeError")
    assert page.evaluate(RUN, asking("import doctest"))["ending"] == "download_failed"


def test_offline_a_working_python_is_kept_with_all_that_it_has_fetched(page, server, site):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    known, unknown = ({"file": f"{server.url}{assets_of(site)}{name}"} for name in ("main.js", "page.js"))
    printed(page, "import doctest", files=known)
    page.context.set_offline(True)
    assert page.evaluate(RUN, asking("1", files=unknown))["ending"] == "download_failed"
    assert printed(page, "import decimal, os; print(os.listdir())", files=known) == "['file']\n"
    assert len(workers) == 1


def test_nothing_is_fetched_twice_by_a_second_run_stop_or_a_reload(page, server):
    page.evaluate(BEGIN, asking("1"))
    page.evaluate(BEGIN, asking("import doctest; print(1)\nwhile True: pass"))
    page.wait_for_function("soFar.text")
    assert printed(page, "print(2)") == "2\n"
    page.reload()
    assert printed(page, "import doctest; print(3)") == "3\n"
    assert sorted(server.packs()) == sorted(PACKS)


def test_old_code_that_is_run_ahead_does_not_hold_up_a_run(page):
    assert printed(page, "print(1)", ONCE_QUICK) == "1\n"
    page.wait_for_timeout(500)
    assert printed(page, "print(2)", "x = 1") == "2\n"


def test_a_run_goes_on_from_the_cells_that_were_run_ahead(page):
    count = "import sys; sys.runs = getattr(sys, 'runs', 0) + 1"
    assert [printed(page, "print(sys.runs)", count) for _ in range(3)] == ["1\n", "2\n", "3\n"]


@pytest.mark.parametrize("saves_data", [False, True])
def test_edit_starts_the_download_unless_the_reader_saves_data(page, server, saves_data):
    page.evaluate("(saveData) => Object.defineProperty(navigator, 'connection', { value: { saveData } })", saves_data)
    requested = []
    page.on("worker", lambda worker: requested.append(worker.url))
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("textbox").last.wait_for()
    if saves_data:
        wait_until_quiet(page)
        assert (requested, server.packs()) == ([], [])
    else:
        page.wait_for_function(
            "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('numpy.bin'))"
        )
