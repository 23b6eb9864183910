"""Every mistake in a page fails the build, in one report, at its line."""

import re

import pytest
from support import Course

PROGRAM = """
    # %% main
    import matplotlib.pyplot as plt
    lowest, word, rows = 0.5, "a", [1]
    print(lowest)
    # %% curve
    plt.plot([1, 2], gid="line")
    explorer = {"sliders": {"n": ([1, 2], "d")}, "readout": {"kind": (["a", "b"], "s")}}
"""
MISTAKES = {
    "tex": ("text\n$\\frac{1$", 7, "Bad TeX"),
    "command": ("$$\n\\nosuch x\n$$", 6, "Bad TeX"),
    "hangul": ("$비용$", 6, "maths font lacks"),
    "dollar": ("It costs $5.", 6, "starts no formula"),
    "cell": ("/// cell | mian\n///", 6, "Unknown cell 'mian' in p.py. Did you mean 'main'?"),
    "program": ("/// cell | q.py:main\n///", 6, "Unknown program 'q.py'"),
    "nameless": ("/// cell\n///", 6, "names no cell"),
    "block": ("/// cel | main\n///", 6, "Unknown block 'cel'. Did you mean 'cell'?"),
    "slashes": ("// cell | main", 6, "opens or closes no block"),
    "bar": ("/// cell main", 6, "opens or closes no block"),
    "unclosed": ("/// cell | main", 6, "never closed"),
    "fence": ("```python\nx", 6, "never closed"),
    "option": ("/// cell | main\n    shwo: code\n///", 6, "'shwo'. Did you mean 'show'?"),
    "choice": ("/// cell | main\n    show: outptu\n///", 6, "Did you mean 'output'?"),
    "type": ("/// cell | main\n    fold: maybe\n///", 6, "takes true or false"),
    "yaml": ("/// cell | main\n    fold: [\n///", 7, "Bad YAML"),
    "indent": ("/// cell | main\nshow: code\n///", 6, "Indent the option 'show'"),
    "highlight": ("/// cell | main\n    highlight: absent\n///", 6, "No line of this cell"),
    "nothing": ("/// cell | main\n    show: figure\n///", 6, "nothing to show"),
    "caption": ("/// cell | curve\n///", 6, "needs a caption"),
    "value": ("{{ main.lowset }}", 6, "Did you mean 'lowest'?"),
    "array": ("{{ main.rows }}", 6, "only top-level numbers"),
    "spaces": ("{{main.lowest}}", 6, "with the spaces"),
    "brace": ("{{ main.lowest }", 6, "with the spaces"),
    "inside": ("$W = {{main.lowest}}$", 6, "with the spaces"),
    "format": ("{{ main.word:.2f }}", 6, "cannot be formatted"),
    "kind": ("/// exercise | guess\n///", 6, "Unknown kind of exercise"),
    "check": ("/// exercise | predict\n    check: main.word\n///", 6, "needs a finite number"),
    "answer": ("/// answer\nA\n///", 6, "follows no exercise"),
    "explorer": ("/// explorer | main\nA\n///", 6, "binds no dictionary"),
    "labels": ("/// explorer | curve\n    labels: {n: N}\nA\n///", 6, "'labels' lacks: kind"),
    "words": ("/// explorer | curve\n    labels: {n: N, kind: K}\nA\n///", 6, "'words' lacks: a, b"),
}
DIFFERENCES = {
    "cells": ("/// cell | main\n///", "Nothing", "lacks this cell or block"),
    "options": ("/// cell | main\n///", "/// cell | main\n    show: code\n///", "differ in this cell or block"),
    "values": ("{{ main.lowest:.2f }}", "{{ main.lowest:.3f }}", "quotes {{ main.lowest:.2f }} less often"),
    "formulas": ("$$a + b$$", "$$a - b$$", "differ in this display formula"),
    "ids": ("## Cost", "## 비용", "differ in this heading id"),
}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("faults"))
    course.program("p", PROGRAM)
    course.accept()
    pages = {name: (text, text) for name, (text, _, _) in MISTAKES.items()} | DIFFERENCES
    pages["same"] = (
        "## Cost\n$$a \\text{ if } b$$\n{{ main.word }} {{ main.lowest }}",
        "## 비용 {#cost}\n$$\na\\text{이면} b\n$$\n{{ main.lowest }} {{ main.word }}",
    )
    for name, (english, korean, *_) in pages.items():
        course.lesson(name, english + "\n", korean + "\n")
        for language in ("en", "ko"):
            course.edit(f"lessons/{name}.{language}.md", f"{name}.py", "p.py")
    course.write("lessons/alone.en.md", "\n---\ndescripton: A slip\n---\n# Alone\n")
    course.write("docs/unmarked.md", "# Unmarked\n")
    course.write("docs/maintaining/notes.md", "# Notes\n")
    course.write("docs/terms.yml", "# Terms\n- id: a\n  en: b\n")
    text = course.build(fails=True)
    assert not (course.root / "site").exists()
    return text


pytestmark = pytest.mark.xdist_group("faults")


@pytest.mark.parametrize("name", MISTAKES)
def test_mistake(report, name):
    _, line, message = MISTAKES[name]
    assert re.search(rf"lessons/{name}\.en\.md:{line}: .*{re.escape(message)}", report)


@pytest.mark.parametrize("name", DIFFERENCES)
def test_difference_between_languages(report, name):
    assert re.search(rf"lessons/{name}\.\w\w\.md:6: .*{re.escape(DIFFERENCES[name][2])}", report)


def test_word_order_and_words_in_formulas_may_differ(report):
    assert "lessons/same" not in report


def test_only_maintaining_may_lack_a_language(report):
    assert "lessons/alone.en.md:1: This page lacks a language. Write alone.ko.md" in report
    assert "docs/unmarked.md:1: This page lacks a language" in report
    assert "maintaining" not in report


def test_mistyped_front_matter(report):
    assert "Unknown front matter 'descripton'. Did you mean 'description'?" in report


def test_an_incomplete_term(report):
    assert "docs/terms.yml:2: This term lacks 'ko'." in report


@pytest.mark.parametrize(
    ("explorer", "message"),
    [
        ({"slider": {}}, "unknown key 'slider'. Did you mean 'sliders'?"),
        ({"sliders": {"n": [1, 2, 3]}}, "must be a pair (values, format)"),
        ({"sliders": {"n": ([1, 2], "d")}, "trails": {"lien": (1, 2)}}, "Did you mean 'line'?"),
        (
            {"sliders": {"n": ([1, 2], "d")}, "trails": {"line": ([1, 2, 3], 1)}},
            "has shape (3,) and (), but needs (2,)",
        ),
        ({"sliders": {"n": ([0.5], "d")}}, "cannot be formatted with 'd'"),
    ],
)
def test_a_bad_explorer_names_the_cause(course, explorer, message):
    course.simple("p", f"import matplotlib.pyplot as plt\nplt.plot([1, 2], gid='line')\nexplorer = {explorer!r}")
    assert message in course.check(fails=True)
