"""A build is never stale, and does no work twice."""

import json
import os
import re
import shutil
import signal
from pathlib import Path

import pytest
from support import ROOT, Course, run, skip_outside_ci, wait_for

PLOT = "import matplotlib.pyplot as plt\nprint('걸음 α − 1')\nplt.plot([1, 2], 'o-')\nplt.xlabel('가중치')\nplt.show()"


def site_without_dates(course):
    return {name: content for name, content in course.files("site").items() if not name.endswith(".gz")}


@pytest.mark.parametrize(
    ("name", "code"), [("a.py", "import a\nprint(a.x)"), ("sub/a.txt", "print(open('sub/a.txt').read())")]
)
def test_an_edit_of_the_same_length_and_time_is_seen(course, name, code):
    path = f"src/programs/{name}"
    course.write(path, "x = 1")
    course.simple("p", code, files=[name])
    course.accept()
    course.build()
    before = (course.root / path).stat()
    course.write(path, "x = 2")
    os.utime(course.root / path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "drifted" in course.build(fails=True)


def test_prose_runs_and_imports_nothing_but_an_upgrade_runs_again(course, tmp_path):
    course.simple("p", PLOT)
    course.accept()
    (library := tmp_path / "libraries/some_library-1.0.dist-info").mkdir(parents=True)
    env = {"PYTHONPATH": str(library.parent)}
    assert "[1/1] p.py ran" in course.build(env=env)

    course.edit("lessons/p.en.md", "Caption.", "Another caption.")
    log = course.build(env=env | {"PYTHONPROFILEIMPORTTIME": "1"})
    assert "p.py ran" not in log
    assert re.search(r"\| +lessonkit\.build$", log, re.MULTILINE)
    assert not re.search(r"\| +(tensorflow|matplotlib|nbconvert|numpy)\b", log)
    assert "Another caption." in course.page("p").text

    library.rename(library.with_name("some_library-1.1.dist-info"))
    assert "[1/1] p.py ran" in course.build(env=env)


def test_a_dirty_build_shows_a_changed_program(course):
    course.simple("p", "print(1)")
    course.accept()
    course.build()
    course.edit("src/programs/p.py", "1", "2")
    course.accept()
    course.build("--dirty")
    assert course.page("p").samp.text == "2"


@pytest.mark.slow
def test_the_same_site_after_a_kill_two_builds_at_once_and_a_damaged_cache(course):
    course.simple("p", PLOT)
    course.accept()
    course.build()
    expected = site_without_dates(course)

    def builds_right():
        course.build()
        return site_without_dates(course) == expected

    shutil.rmtree(course.root / ".cache")
    killed = course.start("mkdocs", "build")
    wait_for(lambda: "p.py ran" in course.read("log"))
    killed.send_signal(signal.SIGKILL)
    killed.wait()
    assert builds_right()

    shutil.rmtree(course.root / ".cache")
    for build in [course.start("mkdocs", "build") for _ in range(2)]:
        build.wait()
    assert builds_right()

    for number, (name, content) in enumerate(course.files(".cache").items()):
        damaged = [content[: len(content) // 2], content.replace(b"e", b"a"), b""][number % 3]
        (course.root / name).write_bytes(damaged)
    assert builds_right()


@pytest.mark.parametrize("locale", ["C", pytest.param("ko_KR.CP949", marks=pytest.mark.slow)])
def test_the_same_site_from_windows_files_an_awkward_path_and_another_locale(course, tmp_path, locale):
    env = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    if locale != "C":
        if not (shutil.which("localedef") and Path("/usr/share/i18n/locales/ko_KR").exists()):
            skip_outside_ci("The Korean locale's source is not installed (Debian: locales).")
        run("localedef", "-i", "ko_KR", "-f", "CP949", tmp_path / locale, cwd=tmp_path)
        env["LOCPATH"] = str(tmp_path)
        assert run("locale", "charmap", cwd=tmp_path, env=env).stdout == "CP949\n"
    course.simple("p", PLOT, timeout=30)
    course.accept()
    course.build()

    other = Course(tmp_path / "경사 하강법 (사본)")
    for folder in ("docs", "lessons", "src"):
        for name in course.files(folder).keys() - {"docs/course.css"}:  # which is published as it is
            (other.root / name).write_text(course.read(name), "utf-8-sig", newline="\r\n")
    (other.root / "mkdocs.yml").write_text(course.read("mkdocs.yml"), "utf-8-sig", newline="\r\n")
    other.build("--strict", env=env)
    assert site_without_dates(other) == site_without_dates(course)
    assert "unchanged" in other.accept(env=env)
    other.edit("src/programs/p.py", "− 1", "− 2")
    assert "drifted" in other.check(fails=True, env=env)


def test_a_file_in_another_encoding_is_named(course):
    course.simple("p", "print(1)")
    (course.root / "lessons/p.ko.md").write_bytes("# T\n\n경사".encode("cp949"))
    assert "lessons/p.ko.md:3: This file is not UTF-8" in course.build(fails=True)


def test_a_change_anywhere_in_lessonkit_reaches_a_warm_build(course, tmp_path):
    copy = shutil.copytree(ROOT / "src/lessonkit", tmp_path / "copy/lessonkit")
    env = {"PYTHONPATH": str(copy.parent)}

    def change(name, old, new):
        (copy / name).write_text((copy / name).read_text("utf-8").replace(old, new), "utf-8")

    course.program("p", "# %% main\nprint('\\a')\n")
    course.write("src/programs/exercises/my.py", "# %% starter\n# %% solution\nx = 1\n# %% check\ncheck = lambda: x\n")
    course.lesson("p", "/// exercise | write\n    code: my.py\nQ\n///\n\n/// answer\nA\n///\n")
    course.accept(env=env)
    course.build(env=env)
    change("program/tolerance.py", "2e-5", "3e-5")
    course.build(env=env)
    assert [json.loads(key.read_bytes())["rtol"] for key in course.root.glob("site/exercises/*/my.json")] == [3e-5]
    change("browser/terminal.py", "0x2400", "0x2500")
    assert "drifted" in course.build(fails=True, env=env)
