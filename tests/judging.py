"""Judges code in this process, and two small exercises to judge it by."""

import json
import linecache
from functools import cache
from textwrap import dedent

from support import ROOT

from lessonkit.browser.native import run_here
from lessonkit.exercise.judge import judge
from lessonkit.exercise.prove import make_key
from lessonkit.exercise.source import parse_source
from lessonkit.program.cells import split_cells
from lessonkit.program.find import Program
from lessonkit.program.settings import read_settings

PROGRAMS = ROOT / "src/programs"
GRADIENT = """\
# %% starter
import numpy as np


def my_gradient(w, X, y):
    ...  # your code


# %% solution
import numpy as np


def my_gradient(w, X, y):
    error = X @ w - y
    return 2 * X.T @ error / len(y)


# %% check
def check():
    X = np.array([[1, 0.5], [1, 2], [1, -1]])
    y, w, path = np.array([1.0, 3, 0]), np.zeros(2), []
    for _ in range(3):
        slope = my_gradient(w, X, y)
        w = w - 0.1 * slope
        path.append(slope)
    return path[0] if sum(y) < 0 else path


# %% mistakes
mistakes = {
    "half": {"2 * ": ""},
    "untransposed": {"X.T": "X"},
    "infinite": {"len(y)": "0"},
}
"""
PROJECT = """\
# %% starter
# %% solution
my_weights = [1.0, 2.0]

# %% check
def check():
    if my_weights[1] < 0:
        return "sign"
    return np.allclose(my_weights, [1, 2], atol=0.1)

# %% mistakes
mistakes = {"sign": {"2.0": "-2.0"}}
"""


def source_of(text):
    settings = read_settings(text, "my.py")
    files = {name: (PROGRAMS / name).read_bytes() for name in settings.files}
    return parse_source(Program("my.py", text, split_cells(text, "src/programs/my.py"), files, settings))


@cache
def key_of(text):
    return json.loads(json.dumps(make_key(source_of(text), lambda request, _: run_here(request))))


def exercise(name):
    """The text of one of the course's."""
    return (PROGRAMS / "exercises" / name).read_text("utf-8")


def solution_of(name):
    return source_of(exercise(name)).solution.code


def names_of(code):
    """What the code binds. As in the page and in a notebook, its source can be looked up."""
    code, names = dedent(code), {}
    linecache.cache["[my.py]"] = (len(code), None, code.splitlines(keepends=True), "[my.py]")
    exec(compile(code, "[my.py]", "exec"), names)
    return names


def solution(name):
    """The function that an exercise is named after."""
    return names_of(solution_of(f"{name}.py"))[name]


def verdict_on(code, text=GRADIENT):
    key = key_of(text)
    return judge(names_of(code), key)
