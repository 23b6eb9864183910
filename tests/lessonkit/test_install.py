"""From a wheel to an edited course, and from a clone to a new lesson, by the words of the manual."""

import re
import shutil
import sys
from functools import partial
from textwrap import dedent

import pytest
from support import BIN, LESSONS, ROOT, run

FRESH = {"BUILT_SITE": ""}


def succeed(*command, cwd, env=None):
    done = run(*command, cwd=cwd, env=env)
    assert done.returncode == 0, done.stdout
    return done.stdout


def example(manual, page, start):
    fences = re.findall(r"(?ms)^( *)```\w+\n(.*?)^\1```", (manual / f"{page}.md").read_text("utf-8"))
    return next(code for _, text in fences if (code := dedent(text)).startswith(start))


def add_lesson(course, tools, programs, page):
    """The steps of "Add a lesson"."""
    for name, code in programs.items():
        (course / "src/programs" / name).write_text(code, "utf-8")
    (course / "lessons/halving.en.md").write_text(page, "utf-8")
    korean = {"Halving": "반으로 줄이기", "What halving does": "반으로 줄이면", "The last gap is": "마지막 차이입니다:"}
    (course / "lessons/halving.ko.md").write_text(re.sub("|".join(korean), lambda en: korean[en[0]], page), "utf-8")
    config = course / "mkdocs.yml"
    last = f"      - lessons/{LESSONS[-1]}.md\n"
    config.write_text(config.read_text("utf-8").replace(last, f"{last}      - lessons/halving.md\n"), "utf-8")
    succeed(tools / "lessonkit", "accept", "halving.py", cwd=course)
    succeed(tools / "lessonkit", "review", "--confirm", cwd=course)


@pytest.mark.slow
def test_following_the_manual_is_enough_to_pass_the_tests_of_the_course(tmp_path):
    clone = tmp_path / "clone"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".git", ".venv", "node_modules", "tools"), symlinks=True)
    manual = ROOT / "docs/maintaining"
    add_lesson(
        clone, BIN, {"halving.py": example(manual, "authoring", "# %% halve")}, example(manual, "authoring", "---")
    )
    (clone / "node_modules").symlink_to(ROOT / "node_modules")
    chosen = "halving or test_content or test_reference or test_short_way"
    said = succeed(BIN / "pytest", "-v", "-m", "", "-k", chosen, "--basetemp", tmp_path / "tests", cwd=clone, env=FRESH)
    assert re.search(r"halving.*PASSED", said)


@pytest.mark.slow
def test_a_wheel_gives_a_course_that_builds_and_takes_a_new_lesson(tmp_path):
    succeed(BIN / "uv", "build", "--out-dir", "dist", ROOT, cwd=tmp_path)
    succeed(BIN / "uv", "venv", "--python", sys.executable, "env", cwd=tmp_path)
    (wheel,) = tmp_path.glob("dist/*.whl")
    succeed(
        BIN / "uv", "pip", "install", "--python", "env", "--constraint", ROOT / "requirements.txt", wheel, cwd=tmp_path
    )
    tools, course = tmp_path / "env/bin", tmp_path / "my-course"
    succeed(tools / "lessonkit", "new", "my-course", cwd=tmp_path)
    # From here on, the course is built by what it carries, as its workflow would.
    succeed(BIN / "uv", "pip", "uninstall", "--python", "env", "lessonkit", cwd=tmp_path)
    succeed(BIN / "uv", "pip", "install", "--python", "../env", "--requirement", "requirements.txt", cwd=course)
    succeed(tools / "lessonkit", "runtime", cwd=course)
    succeed(tools / "mkdocs", "build", "--strict", cwd=course)
    assert not (course / "site/maintaining").exists()
    assert all(
        f'name="{name}"' in (course / "site/lessons/cost/index.html").read_text("utf-8") for name in ("run", "check")
    )
    for slug in LESSONS:
        assert (course / f"site/ko/lessons/{slug}/notebook/index.html").is_file()

    examples = partial(example, course / "manual")
    gap = "def gap(factor, step):\n    return 4 * factor**step\n"
    programs = {
        "halving.py": examples("authoring", "# %% halve") + gap,
        "halving_explorer.py": examples("figures", "# /// script"),
        "exercises/my_gap.py": examples("exercises", "# %% starter"),
    }
    parts = [("authoring", "---"), ("figures", "/// explorer"), ("exercises", "/// exercise | write")]
    add_lesson(course, tools, programs, "\n".join(examples(*part) for part in parts))
    succeed(tools / "mkdocs", "build", "--strict", cwd=course)
    assert "0.125" in (course / "site/ko/lessons/halving/index.html").read_text("utf-8")
    assert any(course.glob("site/explorers/halving/*/explore.json"))
