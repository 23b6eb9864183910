"""A Run or Check button stands only on what has worked on the page's own Python."""

import json
import re

import pytest
from support import Course, header, skip_outside_ci

from lessonkit.browser import runtime

CELLS = {
    "start": "import matplotlib.pyplot as plt\nimport sys\nthird = 1 / 3\nprint(third)",
    "rare": "import math\nfigure = plt.figure()\nfigure.add_subplot(projection='polar')\nsize = 3\nplt.close()",
    "below": "print(math.floor(third))",
    "dependent": "print(size)",
    "other": "print('It is', sys.platform)",
    "noisy": "print(third + 1e-9 * (sys.platform == 'emscripten'))",
    "long": "print(*range(6000), sep='\\n')",
    "longer": "print(*range(6000), sep='\\n')",
    "endless": "print(*range(11000), sep='\\n')\nprint()",
    "gallery": "for n in range(21):\n    plt.figure(figsize=(1, 1)).gca().axis('off')\n    plt.plot([n])",
    "last": "print('\\rone\\rtwo')",
}
EXERCISE = "# %% starter\n# %% solution\n{}\ndef f():\n    return 2\n# %% check\ndef check():\n    return f()\n"

pytestmark = pytest.mark.xdist_group("proofs")


@pytest.fixture(scope="module", autouse=True)
def needs_runtime():
    if not runtime.is_ready():
        skip_outside_ci(runtime.MISSING)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("proofs"))
    course.program("p", "".join(f"# %% {name}\n{code}\n" for name, code in CELLS.items()))
    course.lesson("p", "".join(f"/// cell | {name}\nCaption.\n///\n\n" for name in CELLS))
    course.write("src/programs/exercises/my_f.py", header(files=["aid.py"]) + EXERCISE.format("import aid"))
    course.write("src/programs/aid.py", "")  # a helper that only an exercise declares
    course.accept()
    course.log = course.build("--strict")
    return course


def runnable(course):
    return [cell["id"].removeprefix("cell-") for cell in course.page("p").select(".cell:has([name=run])")]


def test_a_cell_that_fails_or_prints_something_else_loses_its_button_and_the_log_says_why(built):
    assert runnable(built) == ["start", "below", "noisy", "long", "longer", "last"]
    why = dict(re.findall(r"p\.py: cell '(\w+)' has no Run button in the page: (.*)", built.log))
    assert why.keys() == {"rare", "dependent", "other", "endless", "gallery"}
    assert re.fullmatch("there it raises .*projection='polar'.", why["rare"])
    assert why["dependent"] == "it uses a name from cell 'rare'"
    assert why["other"] == "there it prints 'It is emscripten' in place of 'It is linux'"
    assert "too much" in why["endless"]


def test_the_page_replays_only_the_imports_of_a_cell_that_failed(built):
    about = json.loads(built.page("p").select_one("#lessonkit-programs").string)["p.py"]
    replayed = about["instead"]["rare"]
    assert "import math" in replayed
    assert "polar" not in replayed


def test_an_unchanged_build_proves_nothing_again_and_still_says_why(built):
    assert "cell 'rare' has no Run button" in built.build("--strict", env={"PATH": ""})  # so with no Node


def test_an_edit_is_proved_again(course):
    course.simple("p", "import sys\nprint('linux')")
    course.accept()
    course.build()
    assert runnable(course) == ["main"]
    course.edit("src/programs/p.py", "'linux'", "sys.platform")
    course.build()
    assert runnable(course) == []


def test_an_exercise_that_cannot_run_in_the_page_is_a_fault(course):
    course.write("src/programs/exercises/my_f.py", EXERCISE.format("import yaml"))
    for said in (course.build(fails=True), course.command("lessonkit", "prove", fails=True)):
        assert "exercises/my_f.py:3: The solution must run by itself, but raises ModuleNotFoundError" in said


def test_prove_tells_what_a_reader_is_told(built):
    built.write("mine.py", "def f():\n    return 1 / 0\n")
    said = built.command("lessonkit", "prove", "my_f.py", "--attempt", "mine.py")
    assert "attempt: Line 2 of your code raises `ZeroDivisionError" in said


def test_without_a_runtime_a_notebook_still_gets_its_key_and_a_loop_still_ends(course, tmp_path):
    env = {"XDG_CACHE_HOME": str(tmp_path)}
    course.write("src/programs/exercises/my_f.py", EXERCISE.format(""))
    course.program("p", "# %% main\nprint(1)\n")
    course.lesson(
        "p", "/// cell | main\n///\n\n/// exercise | write\n    code: my_f.py\nQ\n///\n\n/// answer\nA\n///\n"
    )
    course.accept(env=env | {"MPLCONFIGDIR": str(tmp_path)})
    course.build("--strict", env=env)
    assert not course.page("p").select("[name=run], [name=check]")
    assert '\\"solution\\":2.0' in course.read("site/lessons/p/p.ipynb")
    course.write("src/programs/exercises/my_f.py", header(timeout=0.5) + EXERCISE.format("while True: pass"))
    assert "my_f.py:7: The solution was still running after 0.5 s" in course.build(fails=True, env=env)
