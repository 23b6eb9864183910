"""Prose is held against its outputs and its other languages."""

import re
import shutil
from pathlib import Path

import pytest
from support import Course, run

from lessonkit.faults import FaultError
from lessonkit.review.record import read_record, write_record

pytestmark = pytest.mark.xdist_group("review")
PROGRAM = """
# %% table
seed, other = 0, 5
print("rows")
# %% answer
miss = 392
# %% curve
import matplotlib.pyplot as plt
plt.plot([1, 2], "C0")
plt.show()
"""
PAGE = """
Some words that run on
over two lines, with $a +
b$ and [a link](../index.md).

## Shown {#shown}

/// cell | table
///

## Quoted {#quoted}

Only $m = {{ answer.miss }}$, even a little less.

## Asked {#asked}

/// exercise | predict
    check: answer.other
How many?
///

## Drawn {#drawn}

/// cell | curve
    show: figure
The blue line.
///
"""
EN, KO, CODE = "lessons/p.en.md", "lessons/p.ko.md", "src/programs/p.py"


@pytest.fixture(scope="module")
def confirmed(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("review"))
    course.program("p", PROGRAM)
    course.lesson("p", PAGE)
    course.accept()
    course.build("--strict")
    assert "keeps no record" in course.command("lessonkit", "review")
    assert not (course.root / "lessons/reviewed.txt").exists()
    course.command("lessonkit", "review", "--confirm")
    return course


@pytest.fixture
def course(course, confirmed):
    shutil.copytree(confirmed.root, course.root, dirs_exist_ok=True)
    return course


def opened(said):
    return re.findall(r"(?m)^lessons/p\.(\w+)\.md:\d+: The section '(\w+)'", said)


def review(course, *arguments, fails=True):
    return course.command("lessonkit", "review", *arguments, fails=fails)


def test_the_record_is_format_1_and_is_not_published(confirmed):
    """Authors keep this file, so a later release must give the same digests for the same pages."""
    record = re.sub(r"curve=\w+", "curve=", confirmed.read("lessons/reviewed.txt"))  # which is Matplotlib's doing
    assert record == Path(__file__).with_name("reviewed_format_1.txt").read_text()
    confirmed.build("--strict")
    assert not list(confirmed.root.glob("site/**/reviewed.txt"))


@pytest.mark.parametrize(
    ("old", "new", "sections", "said"),
    [
        ("392", "404", ["quoted"], "p.py:answer.miss was 392, and is 404."),
        ('"rows"', '"lines"', ["shown"], "The output of p.py:table has changed."),
        pytest.param("0, 5", "1, 5", ["shown"], "p.py:table has", marks=pytest.mark.slow),
        pytest.param("0, 5", "0, 6", ["shown", "asked"], "answer.other was 5, and is 6", marks=pytest.mark.slow),
        pytest.param("C0", "C1", ["drawn"], "p.py:curve has", marks=pytest.mark.slow),
    ],
)
def test_an_accepted_change_opens_what_shows_or_quotes_it_until_it_is_confirmed(course, old, new, sections, said):
    course.edit(CODE, old, new)
    assert "lessonkit review" in course.accept()
    log = course.build("--strict", fails=True)
    assert opened(log) == [(language, section) for language in ("en", "ko") for section in sections]
    assert said in log
    review(course, "--confirm", fails=False)
    course.build("--strict")


@pytest.mark.parametrize(
    ("path", "old", "new", "wanted"),
    [
        (EN, "a little less", "a lot more", [("ko", "quoted")]),
        (KO, "How many?\n", "How many?\n\nA new paragraph.\n", [("en", "asked")]),
        (EN, "../index.md", "#shown", [("ko", "title")]),
        (EN, "show: figure", "show:    figure", []),
        (EN, "run on\nover two lines, with $a +\nb$ and", "run\non over two lines,\nwith $a + b$\nand", []),
    ],
)
def test_an_edit_opens_the_other_language_and_rewrapping_nothing(course, path, old, new, wanted):
    course.edit(path, old, new)
    assert opened(course.build("--strict", fails=bool(wanted))) == wanted


def test_an_edit_settles_nothing_and_untouched_sections_come_first(course):
    course.edit(CODE, "392", "404")
    course.accept()
    course.edit(EN, "less", "more")
    said = review(course)
    assert opened(said) == [("ko", "quoted"), ("en", "quoted")]
    assert "p.ko.md:15: The section 'quoted' needs a review.\n    lessons/p.en.md:15 has changed.\n" in said
    assert opened(review(course, "--confirm", "index", fails=False)) == [("ko", "quoted"), ("en", "quoted")]
    assert opened(review(course, "--confirm", KO, fails=False)) == [("en", "quoted")]
    assert "There is no page 'q'" in review(course, "--confirm", "q")
    assert "No section is open" in review(course, "--confirm", "p", fails=False)


def test_a_new_section_is_open_one_that_is_gone_is_forgotten_and_a_drift_is_never_confirmed(course):
    for path in (EN, KO):
        course.edit(path, "{#drawn}", "{#renamed}")
    assert opened(review(course)) == [("en", "renamed"), ("ko", "renamed")]
    before = course.read("lessons/reviewed.txt")
    course.edit(CODE, "392", "404")
    assert "drifted" in review(course, "--confirm")
    assert course.read("lessons/reviewed.txt") == before
    course.edit(CODE, "404", "392")
    review(course, "--confirm", fails=False)
    assert "#drawn" not in course.read("lessons/reviewed.txt")


def test_serve_shows_an_open_section_in_its_place_and_carries_on(course):
    course.edit(EN, "less", "more")
    with course.serve() as server:
        page = server.wait_for("ko/lessons/p/", "needs a review")
        shown = page.select_one("#quoted").find_next_sibling()
        assert "lessons/p.en.md:15 has changed" in shown.text
        assert page.select_one(".fault-notice a")["href"].endswith(f"#{shown['id']}")


def test_branches_that_confirm_neighbouring_sections_merge(confirmed, tmp_path):
    for name, section in (("base", ""), ("ours", "lessons/p#quoted"), ("theirs", "lessons/p#shown")):
        record = read_record(confirmed.root)
        (tmp_path / name).mkdir()
        write_record(tmp_path / name, record | {key: {"en": name} for key in record if key[0] == section})
    files = [f"{name}/lessons/reviewed.txt" for name in ("ours", "base", "theirs")]
    assert run("git", "merge-file", *files, cwd=tmp_path).returncode == 0


def test_a_record_saved_on_windows_reads_the_same_and_a_damaged_line_is_named(course, confirmed):
    path, text = course.root / "lessons/reviewed.txt", course.read("lessons/reviewed.txt")
    path.write_text(text, "utf-8-sig", newline="\r\n")
    assert read_record(course.root) == read_record(confirmed.root)
    path.write_text(text.replace("\n\n", "\n\n<<<<<<< HEAD\n", 1))
    with pytest.raises(FaultError, match="damaged") as raised:
        read_record(course.root)
    assert raised.value.fault.line == 3
