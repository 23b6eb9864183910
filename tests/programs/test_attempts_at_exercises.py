"""Code that differs from a solution in ways that no mechanical change of it would."""

import pytest
from judging import exercise, key_of, solution_of, source_of

from lessonkit.browser.native import run_here
from lessonkit.exercise.prove import verdict
from lessonkit.exercise.source import Version

RIGHT = {"kind": "right"}
ADAM_STEP = "W = W - rate * u_hat / size"
KERAS_STEP = "W = W - rate * np.sqrt(1 - beta2**t) / (1 - beta1**t) * u / (np.sqrt(s) + epsilon)"
SQUARES = "np.mean((H - y) ** 2)"
STOP = """\
def my_early_stop(costs, patience):
    waited = 0
    for step in range(1, len(costs)):
        waited = 0 if costs[step] < min(costs[:step]) else waited + 1
        if waited == patience:
            break
    return costs.index(min(costs[: step + 1]))
"""
ATTEMPTS = [
    ("my_adam.py", {ADAM_STEP: KERAS_STEP}, RIGHT),
    ("my_adam.py", {"1e-7": "1e-8"}, RIGHT),
    ("my_adam.py", {" + epsilon": ""}, {"name": "no_epsilon"}),
    ("my_matrix_cost.py", {SQUARES: "sum((X @ W - y[:, None]) ** 2) / len(y)"}, RIGHT),
    ("my_matrix_cost.py", {SQUARES: "(H - y)[None] @ (H - y)[:, None] / len(y)"}, RIGHT),
    ("my_early_stop.py", {"def my_early_stop": f"{STOP}\ndef unused"}, RIGHT),
    (
        "my_early_stop.py",
        {"def my_early_stop": f"{STOP}\ndef unused", "min(costs[:step])": "costs[step - 1]"},
        {"call": "my_early_stop([5, 9, 8, 7, 1], 2)", "got": "4", "wanted": "0"},
    ),
    ("my_early_stop.py", {" < ": " <= "}, {"name": "tie"}),
    ("my_early_stop.py", {"break\n    return best": "return best"}, {"kind": "no_return_here"}),
    (
        "my_epoch.py",
        {
            "first in range(0, len(y), size)": "batch in np.array_split(order, np.ceil(len(y) / size))",
            "batch = order[first : first + size]": "",
        },
        {"name": "evened"},
    ),
    ("my_gradient.py", {"errors * x)": "errors) * x"}, {"kind": "many"}),
    ("my_descend.py", {"((W * x - y) * x)": "(W * x - y) * x"}, {"kind": "many"}),
    ("my_descend.py", {"rate * gradient": "1e200 * gradient"}, {"kind": "not_finite"}),
    ("my_descend.py", {"(steps)": "(steps + 1)"}, {"kind": "length", "got": 4, "wanted": 3}),
    ("my_cost.py", {"return np.mean(squares)": "for one in squares: return one / len(x)"}, {"kind": "early_return"}),
]


def changed(name, changes):
    code = solution_of(name)
    for old, new in changes.items():
        assert old in code
        code = code.replace(old, new)
    return code


def checked(name, code):
    """The verdict and the figures, as in the page."""
    results = []

    def run(request, _):
        results.append(run_here(request))
        return results[-1]

    text = exercise(name)
    return verdict(source_of(text), Version("It", code, 1), key_of(text), run), results[0]["figures"]


@pytest.mark.parametrize(("name", "changes", "wanted"), ATTEMPTS, ids=[name for name, *_ in ATTEMPTS])
def test_an_attempt_gets_its_verdict(name, changes, wanted):
    told, _ = checked(name, changed(name, changes))
    assert told | wanted == told


def test_the_check_plays_the_readers_own_descent_and_nothing_that_they_left_unfinished():
    uphill = {"W - rate": "W + rate"}
    drawing = {"    return": "    import matplotlib.pyplot as plt\n    plt.plot(path)\n    return"}
    right, wrong, drawn = (checked("my_descend.py", changed("my_descend.py", way))[1] for way in ({}, uphill, drawing))
    assert drawn == right
    (right,), (wrong,) = right, wrong
    assert len(right["frames"]) == 11
    assert [ours == theirs for ours, theirs in zip(right["frames"], wrong["frames"], strict=True)] == [True] + [
        False
    ] * 10
