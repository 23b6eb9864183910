import shutil

import pytest
from support import BIN, ROOT, run, soup

from lessonkit.browser import runtime
from lessonkit.page.blocks import BLOCKS


def test_new_writes_the_course_and_never_overwrites(tmp_path):
    assert run(BIN / "lessonkit", "new", "my course", cwd=tmp_path).returncode == 0
    lesson = tmp_path / "my course/lessons/cost.ko.md"
    assert lesson.read_bytes() == (ROOT / "lessons/cost.ko.md").read_bytes()
    course = lesson.parents[1]
    assert not (course / "docs/maintaining").exists()
    assert all((course / name).is_file() for name in ("README.md", "manual/authoring.md", ".github/workflows/site.yml"))
    constraint, package, _ = (course / "requirements.txt").read_text().splitlines()
    assert (course / package / "lessonkit/cli.py").is_file()
    assert (course / constraint.removeprefix("--constraint ")).read_text() == (ROOT / "requirements.txt").read_text()
    lesson.write_text("mine")
    for target in ("my course", lesson):
        again = run(BIN / "lessonkit", "new", target, cwd=tmp_path)
        assert again.returncode == 1
        assert "Nothing was written" in again.stdout
    assert lesson.read_text() == "mine"


@pytest.mark.parametrize("languages", ["ko,ja", pytest.param("en", marks=pytest.mark.slow)])
def test_a_blank_course_shows_each_kind_of_block_builds_strictly_and_keeps_a_record(tmp_path, languages):
    made = run(BIN / "lessonkit", "new", "--blank", "--languages", languages, "mine", cwd=tmp_path)
    assert made.returncode == 0, made.stdout
    course, (first, *others) = tmp_path / "mine", languages.split(",")
    sources = "".join(path.read_text("utf-8") for path in course.glob(f"[dl]*/*.{first}.md"))
    assert [kind for kind in BLOCKS if f"/// {kind}" not in sources] == []
    env = {"SITE_URL": "https://example.org/"} if runtime.is_ready() else {}
    built = run(BIN / "mkdocs", "build", "--strict", cwd=course, env=env)
    assert built.returncode == 0, built.stdout
    for language, prefix in [(first, ""), *((other, f"{other}/") for other in others)]:
        page = soup((course / f"site/{prefix}lessons/cooling/index.html").read_text("utf-8"))
        assert (page.html["lang"], page.h1.text[:3]) == (language, "1. ")
        assert "Matplotlib 3." in page.footer.text
        assert "TensorFlow" not in page.footer.text
        assert bool(page.select("[name=run]") and page.select("[name=check]")) == runtime.is_ready()
    assert "cooling.py:cool.kept=0.9" in (course / "lessons/reviewed.txt").read_text("utf-8")


@pytest.mark.parametrize("options", [("--blank", "--languages", "Korean"), ("--languages", "ko")])
def test_bad_languages_are_refused_before_anything_is_written(tmp_path, options):
    assert run(BIN / "lessonkit", "new", *options, "mine", cwd=tmp_path).returncode == 2
    assert not (tmp_path / "mine").exists()


def test_names_choose_programs_from_any_folder_of_the_course(course):
    course.simple("good", "print(1)")
    course.simple("bad", "1 / 0")
    course.accept("src/programs/good.py")
    shutil.rmtree(course.root / ".cache")
    assert run(BIN / "lessonkit", "check", "good.py", cwd=course.root / "lessons").stdout == "good.py: ok\n"
    assert not (course.root / ".cache").exists()
    mistyped = run(BIN / "lessonkit", "check", "god.py", cwd=course.root)
    assert mistyped.returncode == 2
    assert "Did you mean 'good.py'?" in mistyped.stdout


def test_outside_a_course_the_cause_is_named(tmp_path):
    done = run(BIN / "lessonkit", "check", cwd=tmp_path)
    assert done.returncode == 1
    assert "no mkdocs.yml" in done.stdout
