"""The project's figures, and its three checks on other people's solutions."""

import runpy
from functools import partial

import numpy as np
import pytest
from support import ROOT

PROGRAMS = ROOT / "src/programs"


@pytest.fixture(autouse=True)
def beside_the_data(monkeypatch):
    from matplotlib import pyplot

    monkeypatch.chdir(PROGRAMS)
    monkeypatch.syspath_prepend(PROGRAMS)
    monkeypatch.setattr(pyplot, "show", lambda: pyplot.close("all"))


def solution(name):
    return runpy.run_path(f"exercises/{name}.py")[name]


def verdict(name, attempt):
    names = solution(name).__globals__
    names[name] = attempt
    return names["check"]()


def test_the_line_has_the_least_squares_figures_that_the_page_quotes(cells):
    exact = cells("project.py")["exact"]
    weights, bias, held, rmse = solution("my_project")("concrete.csv")
    np.testing.assert_array_equal(held, exact.held)
    np.testing.assert_allclose([*weights, bias, rmse], [*exact.W, exact.rmse], rtol=1e-4)


def test_the_error_falls_from_16_to_10_to_7_to_6(cells):
    p = cells("project.py")["log_age"]
    split = p.table[p.train, :-1], p.strength[p.train], p.table[p.held, :-1]
    logged, network = (
        np.sqrt(np.mean((solution(name)(*split) - p.strength[p.held]) ** 2)) for name in ("my_log_line", "my_network")
    )
    assert logged == pytest.approx(p.better, abs=0.01)
    assert np.round([p.baseline, p.rmse, logged, network]).tolist() == [16, 10, 7, 6]


def line(filename, seed, count=206, epochs=1500, size=None, rate=0.2, decay=0.0, **slips):
    """A reader's line: it holds out the last of a shuffle, scales by all rows, rounds, and returns lists."""
    table = np.loadtxt(filename, delimiter=",", skiprows=1)
    raw, y = table[:, :8], table[:, 8]
    rng = np.random.default_rng(seed)
    order = rng.permutation(len(y))
    train, held = order if slips.get("all_rows") else order[:-count], order[-count:]
    if slips.get("two_shuffles"):
        held = rng.permutation(len(y))[:count]
    mean, std = (np.zeros(8), np.ones(8)) if slips.get("raw") else (raw.mean(axis=0), raw.std(axis=0))
    Z, W, b = (raw - mean) / std, np.zeros(8), 0.0
    with np.errstate(all="ignore"):
        for epoch in range(epochs):
            for batch in np.array_split(rng.permutation(train), len(train) // size) if size else [train]:
                errors = 2 * rate / (1 + decay * epoch) * (Z[batch] @ W + b - y[batch])
                W, b = W - errors @ Z[batch] / len(batch), b - errors.mean()
        rmse = np.sqrt(np.mean((Z[held] @ W + b - y[held]) ** 2))
        if not slips.get("unconverted"):
            W, b = W / std, b - W / std @ mean
    return list(W), b, slips.get("held_as", list)(held), round(rmse, slips.get("digits", 2))


MINI_BATCHES = {"size": 32, "epochs": 150, "rate": 0.05, "decay": 0.02}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({}, True),
        ({"count": 309}, True),
        ({"held_as": set}, True),
        ({"digits": 1}, True),
        (MINI_BATCHES, True),
        ({"all_rows": True}, "leak"),
        ({"all_rows": True, "epochs": 50}, "leak"),
        ({"all_rows": True, **MINI_BATCHES}, "leak"),
        ({"two_shuffles": True}, "leak"),
        ({"unconverted": True}, "unconverted"),
        ({"epochs": 3}, "unfinished"),
        ({"epochs": 50}, "unfinished"),
        ({"raw": True, "rate": 1e-7}, "unfinished"),
        ({"raw": True}, "diverged"),
    ],
    ids=str,
)
def test_the_line_is_judged_by_its_results(seed, choices, expected):
    assert verdict("my_project", partial(line, seed=seed, **choices)) == expected


@pytest.mark.parametrize(("choices", "expected"), [({}, True), ({"all_rows": True}, "leak")])
def test_a_split_that_differs_at_each_call_is_judged_too(choices, expected):
    seeds = iter(range(2))
    assert verdict("my_project", lambda filename: line(filename, next(seeds), **choices)) == expected


def network(p, features, y, new, seed, units=16, steps=1000, rate=0.1, **slips):
    """A reader's network, made of lesson 15's functions."""
    mean, std = (0, 1) if slips.get("raw") else (features.mean(axis=0), features.std(axis=0))
    X, target = (features - mean) / std, (y - y.mean()) / y.std()
    W = [slips.get("start", 1) * part for part in p.random_start(8, units, seed)]
    for _ in range(steps):
        W = [part - rate * slope for part, slope in zip(W, p.gradient(X, target, W), strict=True)]
    if slips.get("own_scale"):
        mean, std = new.mean(axis=0), new.std(axis=0)
    return (p.predict((new - mean) / std, W) * y.std() + y.mean()).reshape(slips.get("shape", -1))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({}, True),
        ({"units": 8, "rate": 0.05, "steps": 3000, "shape": (-1, 1)}, True),
        ({"steps": 60}, "short"),
        ({"units": 1}, "short"),
        ({"own_scale": True}, "scale"),
        ({"raw": True, "rate": 0.01, "steps": 100}, "scale"),
        ({"start": 0, "steps": 100}, "scale"),
        ({"rate": 3, "steps": 30}, "diverged"),
    ],
    ids=str,
)
def test_the_network_is_judged_by_its_predictions(cells, seed, choices, expected):
    attempt = partial(network, cells("neural_network.py")["gradient"], seed=seed, **choices)
    assert verdict("my_network", attempt) == expected
