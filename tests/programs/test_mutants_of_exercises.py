"""No check may pass a mutant of its solution, unless the two agree on many inputs that the check had no part in."""

import inspect
import sys
from contextlib import suppress
from copy import deepcopy

import numpy as np
import pytest
from judging import PROGRAMS, exercise, key_of, names_of, solution_of
from mutation import mutants

from lessonkit.exercise.judge import leaves, plain, run_check, same

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]
EXERCISES = sorted(path.name for path in PROGRAMS.glob("exercises/*.py"))
# Mutants that compute something else, and are right all the same.
ALLOWED = {
    # Epsilon has only to be tiny, or Keras's placing of it would fail. Scaling the gradient is as good as scaling it.
    "beta1, beta2, epsilon = (0.9, 0.999, 2e-07)",
    "beta1, beta2, epsilon = (0.9, 0.999, 1.01 * 1e-07)",
    "size = np.sqrt(s_hat) + 1.01 * epsilon",
    "g = 1.01 * gradient(W)",
}
POSITIVE = ("rate", "rates", "limit", "penalty", "beta")
SAMPLE = 80
SPLITS_DIFFER = 1.5  # MPa


class Idle:
    """Takes any call, as pyplot and as what it returns."""

    def __getattr__(self, name):
        return self

    def __call__(self, *arguments, **options):
        return self

    def __iter__(self):
        return iter([self, self])

    def get_fignums(self):
        return []


def without_drawing(monkeypatch):
    for name in ("matplotlib", "matplotlib.pyplot"):
        monkeypatch.setitem(sys.modules, name, Idle())


@pytest.fixture(autouse=True)
def beside_the_declared_files(monkeypatch):
    monkeypatch.chdir(PROGRAMS)
    monkeypatch.syspath_prepend(PROGRAMS)
    yield
    sys.modules.pop("concrete_check", None)  # which holds on to the idle pyplot


def passes(code, key):
    return same(run_check(names_of(code), key).outcome, key["solution"], key)


def fresh_arguments(example, random):
    """Like one call's in type alone. Their values and sizes are drawn anew, within what the names allow."""
    lengths = {length for value in example.values() for length in np.shape(value)}
    sizes = {length: 1 if length == 1 else int(random.integers(2, 12)) for length in sorted(lengths)}
    arguments = {}
    for name, value in example.items():
        shape = [sizes[length] for length in np.shape(value)]
        if callable(value):
            fresh = lambda W: np.sin(3 * W) + np.roll(W, 1) / 9  # noqa: E731
        elif isinstance(value, int):
            fresh = int(random.integers(1, 12))
        elif name == "order":
            fresh = random.permutation(*shape)
        elif name == "z":
            fresh = (x := random.normal(size=shape)) / x.std() - x.mean() / x.std()
        elif name == "val_costs":
            fresh = random.integers(1, 9, shape) / random.choice([1, 7])
        elif name in POSITIVE or name == "H":
            fresh = random.uniform(0.001, 0.999, shape or None)
        elif np.asarray(value).dtype.kind == "i":  # labels
            fresh = random.integers(2, size=shape)
        else:
            fresh = random.normal(0, random.choice([0.1, 1, 3]), shape or None)
        arguments[name] = fresh.tolist() if isinstance(value, list) else fresh
    return arguments


def fresh_calls(solution, key):
    """Of each function, modelled on the check's first."""
    names, examples = names_of(solution), {}

    def noting(name, function):
        def call(*given):
            examples.setdefault(name, inspect.signature(function).bind(*given).arguments)
            return function(*given)

        return call

    run_check({name: noting(name, names[name]) for name in key["needs"]}, key)
    random = np.random.default_rng(0)
    return [(name, fresh_arguments(example, random)) for name, example in examples.items() for _ in range(30)]


def results(code, calls):
    names = names_of(code)
    with np.errstate(all="ignore"), suppress(ValueError, IndexError):  # of shapes that fit only in the check
        return leaves([plain(names[name](**deepcopy(arguments))) for name, arguments in calls])


def concrete_error(code, name):
    """The RMSE on rows that the code did not learn from, worked out apart from the check."""
    table = np.loadtxt("concrete.csv", delimiter=",", skiprows=1)
    X, y, function = table[:, :-1], table[:, -1], names_of(code)[name]
    if name == "my_project":
        weights, bias, held, reported = function("concrete.csv")
        H = X[held] @ weights + bias
        assert reported == pytest.approx(np.sqrt(np.mean((H - y[held]) ** 2)), abs=0.05)
    else:
        held = np.arange(0, len(y), 5)
        H = function(np.delete(X, held, axis=0), np.delete(y, held), X[held])
    return np.sqrt(np.mean((H - y[held]) ** 2))


@pytest.mark.parametrize("file", EXERCISES)
def test_a_mutant_that_computes_something_else_does_not_pass(monkeypatch, file):
    solution, key = solution_of(file), key_of(exercise(file))
    without_drawing(monkeypatch)
    tried = mutants(solution)
    has_goal = key["solution"] is True  # so many results are right, and each takes long
    if has_goal:
        tried = tried[:: len(tried) // SAMPLE]
    passed = [(line, code) for line, code in tried if passes(code, key)]
    if has_goal:
        limit = concrete_error(solution, *key["needs"]) + SPLITS_DIFFER
        different = [line for line, code in passed if not concrete_error(code, *key["needs"]) < limit]
    else:
        calls = fresh_calls(solution, key)
        wanted = pytest.approx(results(solution, calls), rel=1e-7, abs=1e-9)
        different = [line for line, code in passed if results(code, calls) != wanted]
    print(f"{file}: {len(tried)} mutants, {len(passed)} pass, {len(different)} of those compute something else")
    assert 0 < len(passed) < len(tried) / 2
    unexplained = [line for line in different if line not in ALLOWED]
    assert not unexplained, "\n".join(unexplained)
