"""Lessons' numbers come from the nav, and a term's faults stand at its own lines."""

import pytest

from lessonkit.page.terms import read_terms
from lessonkit.site import Site

TERM = "- id: {}\n  en: gap\n  ko: 차이\n  meaning:\n    en: A gap.\n    ko: 차이입니다.\n"


def write(course, name, text):
    for language in ("en", "ko"):
        course.write(f"{name}.{language}.md", text)


def set_nav(course, *slugs):
    nav = "".join(f"      - lessons/{slug}.md\n" for slug in slugs)
    course.write(
        "mkdocs.yml", course.read("mkdocs.yml").partition("\nnav:")[0] + f"\nnav:\n  - index.md\n  - Part:\n{nav}"
    )


def test_numbers_follow_the_nav_in_titles_links_and_prose(course):
    for slug in ("a", "b"):
        write(course, f"lessons/{slug}", "# {{ number }}. Title {#title}\n")
    write(course, "lessons/typed", "# 7. Typed {#title}\n")
    write(
        course,
        "lessons/plain",
        "# Plain {#title}\n\n[**{{ number }}**](a.md#title), {{ number:b }}, {{ number:typed }}",
    )
    set_nav(course, "b", "plain", "a", "typed")
    course.build("--strict")
    assert course.page("plain", "ko").select("article p")[-1].text == "2, 1, 7"
    assert course.page("a").title.text.startswith("2. Title")
    set_nav(course, "a", "typed", "b", "plain")
    course.build("--strict")
    assert course.page("plain").select("article p")[-1].text == "1, 8, 7"

    write(course, "lessons/typed", "# 1. Typed {#title}\n\n{{ number:plain }}")
    said = course.build(fails=True)
    assert "lessons/typed.en.md:1: lessons/a.en.md is lesson 1 too" in said
    assert "lessons/typed.en.md:3: 'lessons/plain' is no lesson with a number" in said


def test_a_fault_in_a_meaning_or_a_link_is_at_its_line_of_the_terms(course):
    write(course, "docs/glossary", "# Terms {#terms}\n\n/// glossary\n///\n")
    course.write("docs/terms.yml", TERM.format("z") + TERM.format("a") + "  lesson: gone#part\n")
    assert "docs/terms.yml:7: The link 'lessons/gone.md#part'" in course.build("--strict", fails=True)
    course.write("docs/terms.yml", TERM.format("z") + TERM.format("a").replace("차이입니다", r"$\nosuch$입니다"))
    said = course.build(fails=True)
    assert "docs/terms.yml:12: " in said
    assert "glossary" not in said


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  ko: 차이\n", "", "lacks 'ko'"),
        ("    ko: 차이입니다.\n", "", "'meaning' lacks 'ko'"),
        ("meaning", "meening", "no field 'meening'. Did you mean 'meaning'?"),
        ("  en: gap", "  also: space\n  en: gap", "Write 'also' as a list"),
        ("id: b", "id: a", "has the id 'a' too"),
    ],
)
def test_a_malformed_term_is_named(tmp_path, old, new, message):
    (tmp_path / "terms.yml").write_text(TERM.format("a") + TERM.format("b").replace(old, new), "utf-8")
    read_terms(Site(tmp_path, tmp_path, {"en": {}, "ko": {}}, [], {}, {}), faults := [])
    (fault,) = faults
    assert fault.line == 7
    assert message in fault.message


def test_a_korean_heading_without_an_id_is_named_by_its_words(read):
    assert [tag["id"] for tag in read("## 비용 함수\n\n## NumPy").html.select("h2")] == ["비용-함수", "numpy"]


@pytest.mark.parametrize("value", ["{{ c.p[0] }}", "{{ c.rate * 2 }}", "{{ c.fit.slope }}"])
def test_an_expression_is_not_blamed_on_spaces(read, value):
    (fault,) = read(value, sound=False).sheet.faults
    assert "Bind it to a variable" in fault.message
