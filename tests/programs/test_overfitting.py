"""Lesson 13 against polyfit, an augmented least-squares problem, and the closed form of a descent."""

import numpy as np
import pytest


@pytest.fixture
def lesson(cells):
    return cells("overfitting.py")


@pytest.mark.parametrize("degree", [1, 3, 9])
def test_fits_and_their_costs_are_those_of_polyfit(lesson, degree):
    p = lesson["degrees"]
    polynomial = np.poly1d(np.polyfit(p.x, p.y, degree))
    np.testing.assert_allclose(p.curve(p.fit(degree)), polynomial(p.grid), atol=1e-7)
    expected = [np.mean((polynomial(x) - y) ** 2) for x, y in [(p.x, p.y), (p.x_val, p.y_val)]]
    np.testing.assert_allclose(p.costs(p.fit(degree)), expected)


def test_a_small_gradient_stops_the_descent_at_the_best_cubic(lesson):
    p = lesson["stop"]
    assert p.step < 1000
    np.testing.assert_allclose(p.X @ p.cubic, np.polyval(np.polyfit(p.x, p.y, 3), p.x), atol=1e-4)


def test_early_stopping_picks_the_lowest_point_of_the_closed_form(lesson):
    p = lesson["early"]
    curvatures, directions = np.linalg.eigh(2 / p.m * p.X.T @ p.X)
    best = np.linalg.lstsq(p.X, p.y)[0]
    left = (1 - p.rate * curvatures) ** np.arange(p.steps + 1)[:, None]
    path = best - (left * (best @ directions)) @ directions.T
    np.testing.assert_allclose(p.path, path, atol=1e-7)
    assert p.best_step == np.argmin(np.mean((path @ p.X_val.T - p.y_val) ** 2, axis=1))


@pytest.mark.parametrize("penalty", [0.01, 1])
def test_weight_decay_is_least_squares_with_a_row_for_each_weight(lesson, penalty):
    p = lesson["ridge"]
    rows = np.sqrt(p.m * penalty) * np.eye(9, 10)
    expected = np.linalg.lstsq(np.vstack([p.X, rows]), np.append(p.y, np.zeros(9)))[0]
    np.testing.assert_allclose(p.ridge(penalty), expected, atol=1e-10)
    np.testing.assert_allclose(p.descend(penalty, 100_000), expected, atol=2e-4)


def test_keras_takes_the_same_steps_and_spares_the_bias(lesson):
    p = lesson["keras"]
    np.testing.assert_allclose(np.append(p.kernel, p.bias), p.descend(p.penalty, 5), atol=1e-6)


def test_the_winners_are_those_that_the_page_names(lesson):
    degree, decay, p = lesson["explore_degree"], lesson["explore_decay"], lesson["test"]
    assert degree.degrees[np.argmin([p.costs(W)[1] for W in degree.fits])] == 3
    assert decay.penalties[np.argmin([p.costs(W)[1] for W in decay.fits])] == pytest.approx(0.01)
    assert p.costs(p.decayed)[1] < min(p.costs(p.early)[1], p.costs(p.cubic)[1], p.test_cost)


def test_the_test_costs_rise_is_chance_and_not_flattery(lesson):
    p = lesson["luck"]
    rng = np.random.default_rng(0)
    x = rng.uniform(-1, 1, 200_000)
    squares = (p.features(x, 9) @ p.decayed - np.sin(3 * x) - rng.normal(0, p.noise, len(x))) ** 2
    spread_of_a_set = squares.reshape(-1, 100).mean(axis=1).std()
    assert round(p.luck, 2) == round(spread_of_a_set, 2) == 0.02
    assert p.long_run == pytest.approx(squares.mean(), abs=0.002)
    assert p.costs(p.decayed)[1] == pytest.approx(squares.mean(), abs=0.005)


@pytest.mark.parametrize(("optimizer", "same"), [("SGD", True), ("Adam", False)])
def test_a_penalty_is_weight_decay_only_for_plain_descent(optimizer, same):
    import keras

    penalty, ends = 0.3, []
    for decay, charge in [(2 * penalty, 0), (None, penalty)]:
        W = keras.Variable([1.0, -2.0])
        slopes = np.array([0.5, 3.0], "float32") + 2 * charge * W.numpy()
        getattr(keras.optimizers, optimizer)(0.1, weight_decay=decay).apply_gradients([(slopes, W)])
        ends.append(W.numpy())
    assert np.allclose(*ends) == same
