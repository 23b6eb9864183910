import json

import pytest
from judging import GRADIENT, PROJECT, key_of

from lessonkit.faults import FaultError


def test_the_key_holds_no_solution():
    assert "X.T" not in json.dumps(key_of(GRADIENT))


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("...  # your code", "return 2 / 3 * X.T @ (X @ w - y)", 2, "The starter passes"),
        ("# %% solution", "my_gradient(w)\n# %% solution", 9, "The starter must run by itself, but raises NameError"),
        ("X @ w - y\n", "X @ w - z\n", 14, "The solution fails the check with NameError"),
        ("X @ w - y\n", "X @ w - y + np.random.rand()\n", 19, "other numbers each time"),
        ("w - 0.1", "v - 0.1", 24, "the check raises NameError"),
        ("return path[0]", "path[0]", 19, "returns None"),
        ("range(3)", "range(3000)", 19, "6,000 numbers"),
        ("def check", "def test", 19, "must define a function check()"),
        ("def check():", "def check(:", 19, "SyntaxError"),
        ("# %% check", "import math\n# %% check\nmath.pi", 20, "must import `math` itself"),
        ("# %% check", "# %% checks", 18, "Did you mean 'check'?"),
        ("# %% starter", "# %% mistakes\n# %% starter", 30, "Duplicate cell"),
        ('{"2 * ": ""}', '{"3 * ": ""}', 31, "'3 * ', which is not in the solution"),
        ('{"2 * ": ""}', '{"error": "miss"}', 31, "'half' passes the check"),
        ('{"2 * ": ""}', '{"2 * ": "("}', 31, "'half' must run by itself, but raises SyntaxError"),
        ('{"2 * ": ""}', '["2 * ", ""]', 31, "Write this cell as"),
        ('{"len(y)": "0"}', '{"len(y)": "6"}', 33, "the same result as 'half'"),
        ('"infinite"', '"half"', 33, "Two mistakes are named 'half'"),
    ],
)
def test_a_fault_of_the_exercise_names_its_line(old, new, line, message):
    assert old in GRADIENT
    with pytest.raises(FaultError) as raised:
        key_of(GRADIENT.replace(old, new))
    assert message in raised.value.fault.message
    assert (raised.value.fault.path, raised.value.fault.line) == ("src/programs/my.py", line)


def test_a_check_that_judges_must_name_each_mistake():
    with pytest.raises(FaultError, match=r"must make check\(\) return 'sign', but it gives False"):
        key_of(PROJECT.replace('"-2.0"', '"3.0"'))
