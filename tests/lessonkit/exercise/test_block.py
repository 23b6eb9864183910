"""Exercises in a scratch course: what the page, the notebook and the build's faults hold."""

import json

import nbformat
import pytest
from hosting import release_of
from nbclient import NotebookClient
from support import Course, header

EXERCISE = """\
# %% starter
def my_mean(name):
    numbers = [float(line) for line in open(name)]
    return sum(numbers)


# %% solution
def my_mean(name):
    numbers = [float(line) for line in open(name)]
    return sum(numbers) / len(numbers)


# %% check
def check():
    return my_mean("marks.txt")


# %% mistakes
mistakes = {"sum": {" / len(numbers)": ""}, "less": {"len(numbers)": "(len(numbers) - 1)"}}
"""
PAGE = """
/// exercise | predict
    check: main.third
    decimals: 2
    label: "LABEL <b>"
What is a third?
///

/// exercise | write
    code: my_mean.py
    mistakes:
      sum: SUM, so divide by $m$.
      less: LESS `m - 1` <= {{ main.third:.1f }}
Mend it.
///

/// hint
One.
///

/// hint
Two.
///

/// answer
Explained.
///

/// exercise | predict
    check: main.many
    within: 5
About how many?
///

/// cell | main
///
"""
KOREAN = PAGE.replace("LABEL", "답").replace("SUM", "합").replace("LESS", "하나 적음")
WRITE = "/// exercise | write\n    code: {}\n    mistakes: {{{}}}\nQ\n///\n\n/// answer\nA\n///\n"
PREDICT = "/// exercise | predict\n    check: main.third\n    {}\nQ\n///\n"
FAULTS = {
    "lacking": (WRITE.format("my_mean.py", "sum: S"), "The mistake 'less' of my_mean.py has no sentence"),
    "extra": (WRITE.format("my_mean.py", "sum: S, less: L, sums: X"), "no mistake 'sums'. Did you mean 'sum'?"),
    "blank": (WRITE.format("my_mean.py", "sum: S, less: "), "'less' needs a sentence"),
    "unknown": (WRITE.format("my_meen.py", ""), "no exercise 'my_meen.py'. Did you mean 'my_mean.py'?"),
    "unanswered": (WRITE.format("my_mean.py", "sum: S, less: L").split("\n\n")[0], "needs an '/// answer'"),
    "codeless": ("/// exercise | write\nQ\n///", "names its file"),
    "kind": (PREDICT.format("code: my_mean.py"), "'code' is for '/// exercise | write'"),
    "unchecked": ("/// exercise | predict\n    decimals: 2\nQ\n///", "'decimals' needs the option 'check'"),
    "both": (PREDICT.format("decimals: 2\n    within: 1"), "but not both"),
    "decimals": (PREDICT.format("decimals: -1"), "takes 0 to 12"),
    "within": (PREDICT.format("within: nan"), "takes a number, zero or more"),
}


def make_course(root):
    course = Course(root)
    course.program("mean", "# %% main\nthird, many = 1 / 3, 204\nprint(third)\n")
    course.write("src/programs/marks.txt", "1\n2\n6\n")
    course.write("src/programs/exercises/my_mean.py", header(files=["marks.txt"]) + EXERCISE)
    course.lesson("mean", PAGE, KOREAN)
    course.accept()
    return course


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = make_course(tmp_path_factory.mktemp("exercises"))
    course.build("--strict")
    return course


def test_a_typed_answer_states_its_precision_and_label(built):
    rounded, about = built.page("mean", "ko").select(".exercise-check")
    assert json.loads(rounded["data-question"]) == {"right": 1 / 3, "decimals": 2}
    assert rounded.label.text.strip() == "답 <b>"
    assert json.loads(about["data-question"]) == {"right": 204, "within": 5}
    assert "±5" in about.label.text


def test_the_page_has_the_starter_and_folds_the_solution(built):
    page = built.page("mean")
    assert page.select_one(".write code").text.endswith("return sum(numbers)")
    assert [fold.summary.text for fold in page.select(".exercise-fold")] == ["Hint 1", "Hint 2", "Worked answer"]
    assert page.select_one("[data-kind=answer] code").text.endswith("/ len(numbers)")
    about = json.loads(page.select_one(".write")["data-about"])
    assert built.read(f"site/{about['files']['marks.txt']}") == "1\n2\n6\n"
    assert json.loads(built.read(f"site/{about['key']}"))["solution"] == 3
    index = release_of(built.root / "site")["search"]
    assert "len(numbers)" not in built.read(f"site/{about['key']}") + built.read(f"site/{index}")


def test_records_are_keyed_by_name_and_alike_in_both_languages(built):
    keys = ["answer/mean.py/main.third", "write/my_mean.py", "answer/mean.py/main.many"]
    progress = json.loads(built.read(f"site/{release_of(built.root / 'site')['progress']}"))
    assert {page: own for page, own in progress.items() if own} == {"lessons/mean/": keys, "ko/lessons/mean/": keys}
    assert [exercise["data-key"] for exercise in built.page("mean", "ko").select(".exercise")] == keys


def test_the_notebook_checks_by_itself_and_run_all_gives_nothing_away(built, tmp_path):
    book = nbformat.reads(built.read("site/ko/lessons/mean/mean.ipynb"), 4)
    starter, check = (cell for cell in book.cells if cell.cell_type == "code" and "my_mean" in cell.source)
    [solution] = (cell for cell in book.cells if "/ len(numbers)" in cell.source)
    assert solution.cell_type == "markdown"
    assert solution.source.rindex("<details>") < solution.source.index("/ len(numbers)")
    for ending in (" + 0", " / 2", " / 3", " / 0"):
        book.cells += [nbformat.v4.new_code_cell(source) for source in (starter.source + ending, check.source)]
    NotebookClient(book, resources={"metadata": {"path": tmp_path}}).execute()
    said = [
        output.data["text/markdown"] for cell in book.cells for output in cell.get("outputs", []) if "data" in output
    ]
    untouched, touched, mistaken, right, raising = said
    assert "처음 코드와 똑같이" in untouched
    assert touched == "합, so divide by $m$."
    assert mistaken == "하나 적음 `m - 1` &lt;= 0.3"
    assert right.startswith("✓ 정답")
    assert "3번째 줄" in raising
    assert "ZeroDivisionError" in raising


def test_faults_of_blocks_and_of_exercise_files(tmp_path):
    course = make_course(tmp_path)
    for name, (body, _) in FAULTS.items():
        for language in ("en", "ko"):
            course.write(f"lessons/{name}.{language}.md", f"---\nprogram: mean.py\n---\n# Title {{#title}}\n\n{body}\n")
    course.edit("lessons/mean.ko.md", "main.many", "main.third")
    course.write("src/programs/exercises/unused.py", "# %% starter\n# %% solution\n# %% check\ncheck = lambda: 1\n")
    course.write("src/programs/exercises/unreadable.py", header(files=["gone.txt"]) + EXERCISE)
    violins = "import matplotlib.pyplot as plt\ndef check():\n  1\n  plt.violinplot(1)"
    course.write("src/programs/exercises/bars.py", f"# %% starter\n# %% solution\n# %% check\n{violins}")
    endless = "# %% starter\n# %% solution\nwhile True: pass\n# %% check\n"
    course.write("src/programs/exercises/endless.py", header(timeout=0.5) + endless)
    lines = course.build(fails=True).splitlines()
    wanted = {f"lessons/{name}.en.md:6:": message for name, (_, message) in FAULTS.items()}
    wanted["lessons/mean.ko.md:33:"] = "would share their answer"
    wanted["src/programs/exercises/bars.py:7:"] = "violinplot"
    wanted["src/programs/exercises/unused.py:1:"] = "The starter passes"
    wanted["src/programs/exercises/unreadable.py:1:"] = "'gone.txt' cannot be read"
    wanted["src/programs/exercises/endless.py:7:"] = "still running after 0.5 s"
    for place, message in wanted.items():
        assert any(place in line and message in line for line in lines), (place, "\n".join(lines))


@pytest.mark.slow
def test_a_changed_exercise_reaches_its_page(built):
    built.edit("src/programs/exercises/my_mean.py", "# %% starter\n", "# %% starter\n# Mend this.\n")
    assert "my_mean.py proved" in built.build("--strict")
    assert built.page("mean").select_one(".write code").text.startswith("# Mend this.")
