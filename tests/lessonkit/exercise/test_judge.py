import json
import sys
from contextlib import closing

import matplotlib
import numpy as np
import pytest
from judging import GRADIENT, PROJECT, key_of, names_of, verdict_on
from matplotlib import pyplot as plt

from lessonkit.browser.execute import Session
from lessonkit.exercise.judge import judge_in_notebook, same, seeded, sentence
from lessonkit.strings import STRINGS

RIGHT = "2 * X.T @ (X @ w - y) / 3"
RUNNING_SUMS = """\
# %% starter
def my_sums(numbers): ...
def my_total(numbers): ...
# %% solution
import numpy as np
def my_sums(numbers): return np.cumsum(numbers).tolist()
def my_total(numbers): return float(sum(numbers))
# %% check
def check():
    return [(my_sums(numbers), my_total(numbers)) for numbers in (np.arange(1.0, n) for n in (3, 4, 5, 6, 7, 10, 40))]
"""
DRAWING = """\
# %% starter
def my_double(x): ...
# %% solution
def my_double(x): return 2 * x
# %% check
import matplotlib.pyplot as plt
def check():
    for x in (1, 2, 3):
        plt.plot(x, my_double(x))
        plt.pause(0.1)
    plt.show()
    return my_double(4)
"""


def function(*lines):
    return "\n    ".join(["import numpy as np\ndef my_gradient(w, X, y):", *lines])


@pytest.mark.parametrize(
    "code",
    [
        function("return 2 * np.mean((X @ w - y)[:, None] * X, axis=0)"),
        function("return tuple(2 * X.T @ (X @ w - y) / 3)"),
        function("return (2 * X.T @ (X @ w - y) / 3).astype('float32')"),
        function("return (2 * column @ (X @ w - y) / 3 for column in X.T)"),
        function("y -= X @ w", "X *= -2 / 3", "w[:] = X.T @ y", "return w"),
        function("kept[:] = 2 * X.T @ (X @ w - y) / 3", "return kept") + "\nkept = np.zeros(2)",
        function("return 2 * X.T @ (X @ w - y) / 3") + "\nsum = range = check = X = 0",
        """
        def my_gradient(weights, rows, targets):
            slopes = [0, 0]
            for row, target in zip(rows, targets):
                error = row[0] * weights[0] + row[1] * weights[1] - target
                for j in (0, 1):
                    slopes[j] += 2 * error * row[j] / len(rows)
            return slopes
        """,
    ],
    ids=["mean", "tuple", "float32", "generator", "in place", "one buffer", "shadows", "loops without NumPy"],
)
def test_a_right_answer_passes_however_it_is_written(code):
    assert verdict_on(code)["kind"] == "right"


FIRST_CALL = "my_gradient([0, 0], [[1, 0.5], [1, 2], [1, -1]], [1, 3, 0])"
WRONG = [
    (function("return np.mean((X @ w - y) * X.T, axis=1)"), {"kind": "mistake", "name": "half"}),
    (function("return 2 * X @ (X @ w - y) / 3"), {"kind": "mistake", "name": "untransposed"}),
    (function("return 2 * X.T @ (X @ w - y) / 0"), {"kind": "mistake", "name": "infinite"}),
    ("def gradient(w, X, y): return w", {"kind": "missing", "name": "my_gradient"}),
    (function("..."), {"kind": "no_return", "name": "my_gradient", "is_as_starter": True}),
    (function("error = ...", "return X.T @ (2 * error)"), {"kind": "unfinished"}),
    (function("return ..."), {"kind": "unfinished"}),
    (function("w = w + 1", "return eror"), {"kind": "error", "line": 4, "is_as_starter": False}),
    (function("return X.T @ (X @ w - y) ^ 2"), {"kind": "caret", "line": 3}),
    (function("return np.linalg.inv(X)"), {"kind": "error", "line": 3}),
    (function("raise SystemExit"), {"kind": "error", "line": 3}),
    (function("return my_gradient(w, X, y)"), {"kind": "error", "line": 3}),
    (function("return w[:, None]"), {"kind": "shape", "got": "array(shape=(2, 1))", "wanted": "array(shape=(2,))"}),
    (function("return 1.5"), {"kind": "shape", "got": "float"}),
    (function("return 'down'"), {"kind": "shape", "got": "str"}),
    (function("return [1, [2, 3]]"), {"kind": "many", "call": f"{FIRST_CALL}[1]", "count": 2}),
    (function("return [1.0]"), {"kind": "length", "call": FIRST_CALL, "got": 1, "wanted": 2}),
    (function("return [[1.0], [2.0]]"), {"kind": "shape", "got": "[[float], [float]]"}),
    (function("for row in X:", "    w = w + row", "    return w"), {"kind": "early_return", "line": 5}),
    (function("for row in X:", "    if row[1] < 1: continue", "    return row"), {"kind": "example"}),
    (function("for row in X:", "    if row[1] > 1: return row"), {"kind": "example"}),
    (function("if not w.any():", f"    return {RIGHT}"), {"kind": "no_return_here"}),
    ("def my_gradient(w): return w", {"kind": "unusable"}),
    ("my_gradient = 3", {"kind": "unusable"}),
    (function("return np.log(w - 1)"), {"kind": "not_finite"}),
    (function("return w + 1"), {"kind": "example", "got": "[1, 1]", "wanted": "[-2.66667, -4.33333]"}),
]


@pytest.mark.parametrize(("code", "wanted"), WRONG, ids=[wanted["kind"] for _, wanted in WRONG])
def test_a_wrong_answer_is_told_why(code, wanted):
    verdict = verdict_on(code)
    assert verdict | wanted == verdict
    for strings in STRINGS.values():
        assert "{" not in sentence(verdict, strings, {verdict.get("name"): "Its own."})


@pytest.mark.parametrize(("factor", "kind"), [("-1", "sign"), ("3", "factor"), ("1.001", "example")])
def test_a_wrong_factor_is_named(factor, kind):
    one_call = GRADIENT.replace("sum(y) < 0", "True")
    verdict = verdict_on(function(f"return {factor} * 2 * X.T @ (X @ w - y) / 3"), one_call)
    assert (verdict["kind"], verdict.get("factor", factor)) == (kind, factor)


@pytest.mark.parametrize(
    ("code", "kind"),
    [("my_weights = 1.05, 1.98", "right"), ("my_weights = [1, -3]", "mistake"), ("my_weights = [1, 3]", "wrong")],
)
def test_a_check_may_judge_by_itself(code, kind):
    assert verdict_on(code, PROJECT)["kind"] == kind


def test_a_print_in_a_long_loop_is_cut_short(capsys):
    code = function("for n in range(5000): print(n)", "return 2 * X.T @ (X @ w - y) / 3")
    assert verdict_on(code)["kind"] == "right"
    assert capsys.readouterr().out.split() == [*map(str, range(200)), "…"]


@pytest.mark.parametrize(
    ("got", "wanted", "is_same"),
    [
        ([1.0, 2.0], [1.0, 2.0, 3.0], False),
        ([1.0, 2.0, 3.0], [1.0, 2.0], False),
        ([[]], [[1.0]], False),
        ([1.0], 1.0, False),
        (1000.019, 1000.0, True),
        (1000.021, 1000.0, False),
        (0.9e-6, 0.0, True),
        (1.1e-6, 0.0, False),
        (np.nan, np.nan, True),
        (np.nan, 1.0, False),
        (np.inf, -np.inf, False),
    ],
)
def test_the_same_result_has_the_same_length_and_numbers_within_the_tolerance(got, wanted, is_same):
    assert same(got, wanted, key_of(GRADIENT)) == is_same


@pytest.mark.parametrize(
    ("sums", "total", "wanted"),
    [
        ("x.cumsum()", "x[None] @ np.ones((len(x), 1))", {"kind": "right"}),
        ("x.cumsum()", "x.sum(keepdims=True)", {"kind": "right"}),
        ("x.cumsum()", "[x.sum()]", {"kind": "shape", "got": "[float]", "wanted": "float"}),
        ("x.cumsum()", "x.mean() * x", {"kind": "many", "call": "my_total([1, 2])", "count": 2}),
        ("list(x.cumsum())[:-1]", "x.sum()", {"kind": "length", "got": 1, "wanted": 2}),
        ("x.cumsum()", "x[:8].sum()", {"call": "my_total([1, 2, 3, 4, 5, 6, 7, 8, 9])", "got": "36", "wanted": "45"}),
        ("x.cumsum().clip(0, 30)", "x.sum()", {"call": "my_sums([1, 2, 3, 4, 5, 6, 7, 8, 9])[7]", "wanted": "36"}),
        ("x.cumsum()", "x[:30].sum()", {"kind": "example", "call": "my_total(array(shape=(39,)))"}),
    ],
)
def test_a_sentence_shows_the_part_that_is_wrong(sums, total, wanted):
    code = f"import numpy as np\ndef my_sums(x): return {sums}\ndef my_total(x): return {total}"
    verdict = verdict_on(code, RUNNING_SUMS)
    assert verdict | wanted == verdict


def test_drawn_numbers_never_change():
    """Or a key would not fit the check in a notebook, on another Python."""
    draw = seeded()
    assert draw(0, 1) == 0.84
    assert draw(-10, 10, 2, 2).tolist() == [[5.16, -1.59], [-4.82, 0.23]]


def test_in_the_page_an_error_is_described_as_in_any_run(tmp_path):
    (tmp_path / "key.json").write_text(json.dumps(key_of(GRADIENT)))
    cells = [
        {"name": "my.py", "code": function("return helper()") + "\ndef helper():\n    raise ValueError('a: b')"},
        {"name": "check", "code": "from lessonkit.exercise.judge import judge_in_page", "ours": True},
    ]
    request = {"cells": cells, "call": {"name": "judge_in_page", "arguments": [str(tmp_path / "key.json")]}}
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "__main__", sys.modules["__main__"])
        patch.setattr(sys, "stdin", sys.stdin)
        patch.delitem(sys.modules, "matplotlib.pyplot")
        with closing(Session()) as session:
            error = json.loads(session.run(json.dumps(request), lambda *_: None))["error"]
    assert (error["type"], error["message"]) == ("ValueError", "a: b")
    assert [(place["cell"], place["line"]) for place in error["places"]] == [("my.py", 3), ("my.py", 5)]


@pytest.fixture
def shown(monkeypatch):
    """For each figure that real Matplotlib shows, the heights of its lines' first points."""
    figures = []

    def show(**_):
        figures.extend([line.get_ydata()[0] for line in plt.figure(n).gca().lines] for n in plt.get_fignums())
        plt.close("all")

    matplotlib.use("Agg")
    monkeypatch.setattr(plt, "show", show)
    monkeypatch.setattr(plt, "pause", lambda _: show())  # as in a notebook
    yield figures
    plt.close("all")


@pytest.mark.parametrize("drawing", ["pass", "plt.plot([99])", "plt.figure(); plt.plot([99])"])
def test_a_notebook_shows_one_figure_with_nothing_of_the_readers_on_it(monkeypatch, shown, drawing):
    told = []
    monkeypatch.setattr("IPython.display.display", lambda bundle, raw: told.append(bundle["text/plain"]))
    exercise = {"key": key_of(DRAWING), "starter": "", "strings": STRINGS["en"], "mistakes": {}}
    names = names_of(f"import matplotlib.pyplot as plt\ndef my_double(x):\n    {drawing}\n    return 2 * x")
    shown.clear()  # of making the key
    judge_in_notebook(names, json.dumps(exercise))
    assert (shown, plt.get_fignums()) == ([[2, 4, 6]], [])
    assert told == [f"✓ {STRINGS['en']['verdict_right']}"]
