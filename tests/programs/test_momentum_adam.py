"""Lesson 12 against Keras, and against the algebra of a quadratic cost."""

import keras
import numpy as np
import pytest

# The Hessian is [[22, 6], [6, 2]].
STEEP, GENTLE = 12 + np.sqrt(136), 12 - np.sqrt(136)


@pytest.fixture
def lesson(cells):
    return cells("momentum_adam.py")


def factor(rate, beta):
    """The slowest factor of the recurrence e' = (1 + β − αλ)e − βe″ over both curvatures."""
    return max(abs(np.roots([1, rate * curvature - 1 - beta, beta])).max() for curvature in (STEEP, GENTLE))


@pytest.mark.parametrize(("rate", "beta"), [(0.08, 0.0), (0.08, 0.6), (0.02, 0.9)])
def test_momentum_is_keras_step_for_step(lesson, rate, beta):
    p = lesson["keras"]
    theirs = p.with_keras(keras.optimizers.SGD(rate, momentum=beta), 60)
    np.testing.assert_allclose(p.momentum(rate, beta, 60), theirs, rtol=0, atol=2e-6)


@pytest.mark.parametrize("rate", [0.001, 0.08, 0.3])
def test_adam_is_keras_step_for_step(lesson, rate):
    p = lesson["keras"]
    theirs = p.with_keras(keras.optimizers.Adam(rate), 60)
    np.testing.assert_allclose(p.adam(rate, 60), theirs, rtol=0, atol=2e-5)


def test_plain_descent_has_its_limit_at_two_over_the_steep_curvature(lesson):
    p = lesson["plain"]
    assert p.limit == pytest.approx(2 / STEEP)
    np.testing.assert_allclose(p.plain(0.995 * p.limit, 3000)[-1], np.linalg.lstsq(p.X, p.y)[0], atol=1e-9)
    assert p.cost(p.plain(1.005 * p.limit, 3000)[-1]) > 1e9


@pytest.mark.parametrize("beta", [0.0, 0.3, 0.6, 0.8, 0.9])
def test_momentum_converges_just_below_its_limit_and_diverges_just_above(lesson, beta):
    p = lesson["momentum"]
    limit = 2 * (1 + beta) / STEEP
    below, above = (p.momentum(share * limit, beta, 1500)[-1] for share in (0.995, 1.005))
    np.testing.assert_allclose(below, np.linalg.lstsq(p.X, p.y)[0], atol=1e-5)
    assert p.cost(above) > 1e9


def test_the_smallest_momentum_for_a_rate_is_a_boundary(lesson):
    p = lesson["smallest_beta"]
    assert p.cost(p.momentum(0.12, p.needed + 0.003, 2000)[-1]) < 1e-9
    assert p.cost(p.momentum(0.12, p.needed - 0.003, 2000)[-1]) > 1e9


def test_the_quoted_settings_give_the_quoted_factors_and_none_does_better(lesson):
    p = lesson["tuned"]
    assert factor(2 / (STEEP + GENTLE), 0) == pytest.approx((p.kappa - 1) / (p.kappa + 1))
    assert factor(p.best_rate, p.best_beta) == pytest.approx(p.best_factor)
    others = [factor(rate, beta) for rate in np.linspace(0.01, 0.17, 33) for beta in np.linspace(0, 0.95, 20)]
    assert min(others) > p.best_factor
    assert lesson["speed"].measured == pytest.approx(factor(0.08, 0.6), rel=1e-5)


def test_tuned_momentum_climbs_and_lags_as_its_double_roots_predict(lesson):
    p = lesson["tuned"]
    r, t = p.best_factor, np.arange(401)
    along, across = np.linalg.eigh([[22, 6], [6, 2]]).eigenvectors.T @ [0, 3]
    gaps = along * (1 + (1 - r) * t) * r**t, across * (1 + (1 + r) * t) * r**t
    costs = GENTLE / 2 * gaps[0] ** 2 + STEEP / 2 * gaps[1] ** 2
    assert p.best_curve == pytest.approx(costs[:61])
    assert p.peak == pytest.approx(costs.max())
    assert p.best_steps == np.sum(costs >= 1e-6) == 52
    assert p.by_factor == np.sum(9 * r ** (2 * t) >= 1e-6) == 34


@pytest.mark.parametrize("beta", [0.8, 0.9, 0.99])
def test_heavy_momentum_shrinks_the_cost_by_beta_a_step(lesson, beta):
    p = lesson["tuned"]
    predicted = np.log(1e-6 / 9) / np.log(beta)
    assert p.steps_needed(p.momentum(0.08, beta, 2000)) == pytest.approx(predicted, rel=0.05)


def test_adams_first_step_is_the_rate_in_every_parameter(lesson):
    np.testing.assert_allclose(np.diff(lesson["adam"].adam(0.123, 1), axis=0), -0.123, rtol=1e-6)


def test_the_race_goes_as_the_page_says(lesson):
    p = lesson["explore"]
    final = {name: values[..., 0] for name, (values, _) in p.explorer["readout"].items()}
    row = list(p.rates).index
    np.testing.assert_allclose(p.runs["momentum"][:, 0], p.runs["plain"][:, 0])
    np.testing.assert_array_equal(final["momentum"] < 9, p.rates[:, None] < final["limit"])
    assert final["momentum"][row(0.08), 2] < final["plain"][row(0.08), 0] < final["adam"][row(0.08), 0]
    assert p.runs["momentum"][row(0.08), -1, :, 1].min() < -0.5


def test_adam_neither_diverges_nor_wins_between_the_sliders_notches(lesson):
    p = lesson["adam"]
    finals = [p.cost(p.adam(rate, 60)[-1]) for rate in np.linspace(0.01, 0.5, 491)]
    assert 1000 * p.cost(p.momentum(0.13, 0.6, 60)[-1]) < min(finals) < max(finals) < p.first_cost
