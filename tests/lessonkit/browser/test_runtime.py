"""The runtime's pins, and a site with and without it."""

import json
import shutil
from pathlib import Path

import pytest
from support import Course, skip_outside_ci

from lessonkit.browser import runtime
from lessonkit.page.colab import colab_address

PROGRAM = "# %% plain\nfilename = 'a'\n\n# %% other\nimport yaml\n"
LESSON = "/// cell | plain\n///\n\n/// cell | other\n///\n"


@pytest.fixture
def small(tmp_path):
    course = Course(tmp_path / "course")
    course.program("small", PROGRAM)
    course.lesson("small", LESSON)
    course.accept()
    return course


@pytest.fixture
def bare(tmp_path):
    """The environment of a machine that has neither the runtime nor npm."""
    return {"XDG_CACHE_HOME": str(tmp_path / "cache"), "PATH": ""}


def test_every_download_has_a_hash_and_no_address():
    packages = json.loads((runtime.RECIPE / "package-lock.json").read_text("utf-8"))["packages"]
    assert packages.pop("")["dependencies"] == json.loads((runtime.RECIPE / "package.json").read_text())["dependencies"]
    assert all("integrity" in package and "resolved" not in package for package in packages.values())
    wheels = [line for line in (runtime.RECIPE / "wheels.txt").read_text().splitlines() if not line.startswith("#")]
    assert wheels and all("==" in line and "--hash=sha256:" in line for line in wheels)


def test_the_runtime_carries_its_licences():
    if not runtime.is_ready():
        skip_outside_ci(runtime.MISSING)
    licences = "".join(path.read_text("utf-8") for path in runtime.folder().glob("LICENSE*"))
    for name in ("pyodide", "Python", "numpy", "contourpy", "@codemirror/view", "brotli-dec-wasm"):
        assert f"==== {name}" in licences


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(b"cut")])
def test_a_runtime_that_has_lost_a_file_is_not_ready(damage, tmp_path, monkeypatch):
    if not runtime.is_ready():
        skip_outside_ci(runtime.MISSING)
    copy = shutil.copytree(runtime.folder(), tmp_path / "runtime")
    monkeypatch.setattr(runtime, "folder", lambda: copy)
    assert runtime.is_ready()
    damage(copy / "numpy.bin")
    assert not runtime.is_ready()


def test_without_the_runtime_a_site_has_no_run_buttons_and_cannot_be_published(small, bare):
    assert small.build("--strict", env=bare).count(runtime.MISSING) == 1
    assert small.page("small").select(".run-bar") == []
    assert not (small.root / "site/runtime").exists()
    assert runtime.MISSING in small.build(env=bare | {"SITE_URL": "https://example.org/"}, fails=True)
    assert "npm is not installed" in small.command("lessonkit", "runtime", env=bare, fails=True)


def test_a_cell_that_cannot_run_in_the_page_links_to_colab(small):
    small.build(env={"REPO_URL": "https://github.com/someone/course"})
    notice = small.page("small", "ko").select_one(".run-elsewhere")
    assert "yaml" in notice.text
    notebook = "ko/lessons/small/small.ipynb"
    assert notice.a["href"] == f"https://colab.research.google.com/github/someone/course/blob/notebooks/{notebook}"
    assert (small.root / "site" / notebook).is_file()


@pytest.mark.parametrize(
    ("repository", "name"),
    [
        ("https://github.com/a/b.c.git", "a/b.c"),
        ("https://github.com/a/b/", "a/b"),
        ("https://example.org/a/b", None),
        (None, None),
    ],
)
def test_colab_opens_only_a_github_repository(repository, name):
    expected = name and f"https://colab.research.google.com/github/{name}/blob/notebooks/a%20b.ipynb"
    assert colab_address(repository, "a b.ipynb") == expected


def test_pick_needs_its_line(small):
    small.lesson("small", "/// cell | plain\n    pick: path\n///\n")
    assert "lessons/small.en.md:6: `pick: path` needs the cell to show a line" in small.build(fails=True)
