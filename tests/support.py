"""A course in a scratch folder, driven through the real commands."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path
from textwrap import dedent

import psutil
import pytest
from bs4 import BeautifulSoup

from lessonkit.drift.compare import first_difference

ROOT = Path(__file__).parents[1]
BIN = Path(sys.executable).parent
LESSONS = re.findall(r"- lessons/([\w-]+)\.md", (ROOT / "mkdocs.yml").read_text("utf-8"))
HOME_LESSONS = [slug for slug in LESSONS if f"(lessons/{slug}.md)" in (ROOT / "docs/index.en.md").read_text("utf-8")]
LANGUAGES = {"en": "", "ko": "ko/"}
BROWSERS = ("chromium-headless-shell", "google-chrome", "chromium", "chromium-browser")  # the first takes half the time
SITE_URL = "https://example.org/course/"
PROGRAM_PAGES = [*(f"lessons/{slug}/" for slug in LESSONS), "setup/", "errors/"]
_ENGLISH_PAGES = ["", "formulas/", "tf1-to-tf2/", "glossary/", *PROGRAM_PAGES]
_ENGLISH_PAGES += [f"{address}notebook/" for address in PROGRAM_PAGES]
PAGES = [prefix + address for prefix in LANGUAGES.values() for address in _ENGLISH_PAGES]
# Without bytecode, faults of stale bytecode and of rebuild loops would stay hidden.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k not in ("PYTHONDONTWRITEBYTECODE", "SITE_URL")}
ENVIRONMENT["NO_MKDOCS_2_WARNING"] = "1"
READER_ENVIRONMENT = ENVIRONMENT | {"MPLBACKEND": "Agg", "TF_CPP_MIN_LOG_LEVEL": "3", "PYTHONUTF8": "1"}


def run(*command, cwd, env=None):
    """The result's `stdout` holds both streams."""
    return subprocess.run(
        command,
        cwd=cwd,
        env=ENVIRONMENT | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=600,
    )


def run_as_reader(folder, name):
    done = subprocess.run(
        [sys.executable, name], cwd=folder, env=READER_ENVIRONMENT, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def skip_outside_ci(reason):
    assert not os.environ.get("CI"), f"CI may not skip this. {reason}"
    pytest.skip(reason)


def texts_match(old, new, tolerance):
    return first_difference(old, new, tolerance) is None


def soup(html):
    return BeautifulSoup(html, "html.parser")


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.01)
    return result


def wait_until_quiet(page):
    """Playwright's own "networkidle" now and then never comes, with no request open."""
    last_arrival = "Math.max(asked, ...performance.getEntries().map((entry) => entry.responseEnd ?? 0))"
    is_quiet = f"(asked) => document.readyState === 'complete' && performance.now() - {last_arrival} > 500"
    page.wait_for_function(is_quiet, arg=page.evaluate("performance.now()"))


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def header(**settings):
    lines = [f"# {name} = {value!r}\n" for name, value in settings.items()]
    return "".join(["# /// script\n# [tool.lessonkit]\n", *lines, "# ///\n"])


class Course:
    def __init__(self, root):
        self.root = root
        config = (ROOT / "mkdocs.yml").read_text("utf-8")
        self.write("mkdocs.yml", re.sub(r"(?m)^nav:\n(?: .*\n)+", "", config))
        for language in LANGUAGES:
            self.write(f"docs/index.{language}.md", "# Home {#home}\n")
        self.write("docs/course.css", "")
        (root / "lessons").mkdir()
        (root / "src/programs").mkdir(parents=True)

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, "utf-8")

    def read(self, path):
        return (self.root / path).read_text("utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new, 1))

    def program(self, name, code, **settings):
        """With settings, the code starts at line 4 plus their number."""
        self.write(f"src/programs/{name}.py", (header(**settings) if settings else "") + dedent(code).lstrip("\n"))

    def lesson(self, name, body, korean=None):
        """The body starts at line 6."""
        for language, text in (("en", body), ("ko", korean or body)):
            front = f"---\nprogram: {name}.py\n---\n# Title {{#title}}\n\n"
            self.write(f"lessons/{name}.{language}.md", front + dedent(text).lstrip("\n"))

    def simple(self, name, code, **settings):
        """A program of one cell, `main`, and a lesson that shows it."""
        self.program(name, f"# %% main\n{dedent(code).strip()}\n", **settings)
        self.lesson(name, "/// cell | main\nCaption.\n///\n")

    def copy_real(self, slug):
        """A real lesson. Its links to other pages are dead, so it does not build strictly."""
        for path in (*ROOT.glob(f"lessons/{slug}.*"), *ROOT.glob(f"src/programs/{slug.replace('-', '_')}.*")):
            shutil.copy(path, self.root / path.relative_to(ROOT))

    def command(self, program, *arguments, fails=False, env=None):
        done = run(BIN / program, *arguments, cwd=self.root, env=env)
        assert done.returncode == (1 if fails else 0), done.stdout
        assert "Traceback (most recent" not in done.stdout
        return done.stdout

    def build(self, *arguments, **options):
        return self.command("mkdocs", "build", *arguments, **options)

    def accept(self, *names, **options):
        return self.command("lessonkit", "accept", *names, **options)

    def check(self, *names, **options):
        return self.command("lessonkit", "check", *names, **options)

    def page(self, name, language="en"):
        return soup(self.read(f"site/{LANGUAGES[language]}lessons/{name}/index.html"))

    def files(self, folder):
        paths = (self.root / folder).rglob("*")
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in paths if path.is_file()}

    def start(self, program, *arguments, env=None):
        """In a group of its own, as in a terminal. What it prints goes to `log`."""
        with (self.root / "log").open("a") as log:
            return psutil.Popen(
                [BIN / program, *arguments],
                cwd=self.root,
                env=ENVIRONMENT | (env or {}),
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    @contextmanager
    def serve(self, env=None):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{probe.getsockname()[1]}"
        process = self.start("mkdocs", "serve", "--dev-addr", address, env=env)
        try:
            wait_for(lambda: "Serving on" in self.read("log") or process.poll() is not None, seconds=600)
            assert process.poll() is None, self.read("log")
            yield Server(f"http://{address}/", process)
        finally:
            process.terminate()
            process.wait()


class Server:
    def __init__(self, url, process):
        self.url, self.process = url, process

    def get(self, path):
        with suppress(urllib.error.HTTPError), urllib.request.urlopen(self.url + path, timeout=600) as response:
            return response.read().decode()
        return ""

    def wait_for(self, path, text):
        return soup(wait_for(lambda: (html := self.get(path)) and text in html and html))
