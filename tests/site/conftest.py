"""The real course, built once and served under a sub-path, and three browsers to read it."""

import os
import shutil
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin

import pytest
from filelock import FileLock
from hosting import assets_of
from playwright.sync_api import sync_playwright
from releases import ChromiumTab, WebKitTab, build_releases
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait
from support import BIN, BROWSERS, ROOT, SITE_URL, run, skip_outside_ci

MOUNT = "/course/"
BLANK = "blank.html"  # no file of the site
OPEN_IN_FRAME = """const [src, width, done] = arguments;
localStorage.clear();
const frame = Object.assign(document.createElement("iframe"), { src, width, height: 844, frameBorder: 0 });
frame.onload = () => frame.contentDocument.fonts.ready.then(() => done(frame));
document.body.replaceChildren(frame);"""


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    if built := os.environ.get("BUILT_SITE"):
        return Path(built).resolve()
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site.log").exists():
            command = BIN / "mkdocs", "build", "--strict", "--site-dir", shared / "site"
            (shared / "site.log").write_text(run(*command, cwd=ROOT, env={"SITE_URL": SITE_URL}).stdout, "utf-8")
    log = (shared / "site.log").read_text("utf-8")
    assert "Documentation built" in log, log
    return shared / "site"


class Host(SimpleHTTPRequestHandler):
    """Like GitHub Pages for a project."""

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(MOUNT) if path.startswith(MOUNT) else "/outside")

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<body>" if self.path.endswith(BLANK) else Path(self.directory, "404.html").read_bytes())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def publish():
    """Serves a folder, and returns its address. `visit` takes an address under it too."""
    with ExitStack() as servers:

        def serve(folder):
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder)))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}{MOUNT}"

        yield serve


@pytest.fixture(scope="session")
def base(site, publish):
    return publish(site)


@pytest.fixture(scope="session")
def assets(site):
    return assets_of(site)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        skip_outside_ci("There is no Chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def context_for(browser):
    """Shared, since a new context costs more than most tests."""

    @cache
    def make(**options):
        return browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)

    return make


@pytest.fixture
def visit(context_for, base):
    """Opens a page on a phone. The test fails on any console error, or any request to another host."""
    pages, problems = [], []

    def open_page(address, width=390, expect_errors=False, **options):
        address = urljoin(base, address)
        root = urljoin(address, MOUNT)
        page = context_for(**options).new_page()
        pages.append(page)
        page.set_viewport_size({"width": width, "height": 844})
        page.add_init_script("localStorage.clear()")  # the colour scheme that another test chose
        page.set_default_timeout(30_000)
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url))
        page.on("request", lambda request: request.url.startswith((root, "blob:")) or problems.append(request.url))
        page.on("pageerror", lambda error: problems.append(str(error)))
        if not expect_errors:
            page.on("console", lambda message: message.type == "error" and problems.append(message.text))
        page.goto(address)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert problems == []


def program(name):
    return shutil.which(name) or skip_outside_ci(f"There is no {name} on PATH.")


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def webkit():
    """Safari's engine. It has no headless mode."""
    driver_path = program("WebKitWebDriver")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@pytest.fixture(scope="session")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("--headless")
    options.set_preference("ui.useOverlayScrollbars", 1)  # as on a phone
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def visit_in(request, base):
    """Opens a page in "webkit" or "firefox", and returns Selenium's driver."""

    def open_page(engine, address, width=390):
        driver = request.getfixturevalue(engine)
        driver.set_window_size(1400, 1100)
        driver.set_script_timeout(120)
        driver.wait_for = lambda condition: WebDriverWait(driver, 120, 0.05).until(lambda _: condition())
        address = urljoin(base, address)
        # Neither window can be as narrow as a phone, so the page goes in a frame.
        driver.get(f"{urljoin(address, MOUNT)}{BLANK}")
        driver.switch_to.frame(driver.execute_async_script(OPEN_IN_FRAME, address, width))
        return driver

    return open_page


@pytest.fixture(params=["webkit", "firefox"])
def visit_elsewhere(request, visit_in):
    return partial(visit_in, request.param)


@pytest.fixture(scope="session")
def releases(tmp_path_factory):
    return build_releases(tmp_path_factory.mktemp("releases"))


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.slow)])
def tab(request):
    """One way to drive both, with the browser's own caches and service workers at work."""
    if request.param == "webkit":
        yield WebKitTab(request.getfixturevalue("webkit"))
    else:
        with request.getfixturevalue("browser").new_context() as context:
            yield ChromiumTab(context.new_page())
