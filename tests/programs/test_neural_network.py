"""Lesson 15 against the tape, a search on a grid, and Keras."""

import runpy

import numpy as np
import pytest
import tensorflow as tf
from support import ROOT


@pytest.fixture
def lesson(cells):
    return cells("neural_network.py")


def solution(name):
    return runpy.run_path(ROOT / f"src/programs/exercises/{name}.py")[name]


def flat(parts):
    return np.concatenate(parts, axis=None)


@pytest.mark.parametrize("target_shape", [(7,), (7, 1)])
@pytest.mark.parametrize(("inputs", "units"), [(1, 1), (1, 5), (3, 4)])
def test_the_cost_and_backpropagation_agree_with_the_tape(lesson, inputs, units, target_shape):
    p = lesson["gradient"]
    rng = np.random.default_rng(units)
    X, y = rng.normal(size=(7, inputs)), rng.normal(size=7)
    W = [*p.random_start(inputs, units, seed=0)[:3], np.float64(0.3)]
    w, b, v, c = variables = [tf.Variable(part) for part in W]
    with tf.GradientTape() as tape:
        H = c + sum(v[j] * tf.tanh(tf.reduce_sum(w[:, j] * X, axis=1) + b[j]) for j in range(units))
        cost = tf.reduce_mean((H - y) ** 2)
    assert p.cost(X, y.reshape(target_shape), W) == pytest.approx(float(cost))
    np.testing.assert_allclose(flat(p.gradient(X, y.reshape(target_shape), W)), flat(tape.gradient(cost, variables)))


def test_a_table_of_the_wrong_width_is_refused(lesson):
    p = lesson["start"]
    with pytest.raises(ValueError, match="matmul"):
        p.predict(np.ones((5, 2)), p.start)


def test_the_network_learns_xor_where_logistic_regression_stays_at_a_half(lesson):
    p = lesson["xor"]
    np.testing.assert_allclose(p.predict(p.corners, p.W), p.corners[:, 0] != p.corners[:, 1], atol=0.05)
    with_ones = np.column_stack([p.corners, np.ones(4)])
    np.testing.assert_array_equal(solution("my_classifier")(with_ones, p.differ, 1.0, 100), 0)


def test_the_xor_boundary_lies_at_a_half(lesson):
    p = lesson["explore_xor"]
    for W, border in zip(p.stages, p.borders, strict=True):
        np.testing.assert_allclose(p.predict(border[~np.isnan(border[:, 0])], W), 0.5, atol=0.02)


def test_the_two_starts_end_in_the_only_two_valleys_and_both_beat_the_mean(lesson):
    p = lesson["valleys"]
    bs = np.linspace(-7, 5, 1201)
    costs = np.mean((0.4 * np.tanh(3 * p.x + bs[:, None]) - p.y) ** 2, axis=1)
    valleys = 1 + np.flatnonzero((costs[1:-1] < costs[:-2]) & (costs[1:-1] < costs[2:]))
    np.testing.assert_allclose([p.left, p.right], bs[valleys], atol=0.01)
    assert valleys[1] == costs.argmin()
    assert (costs[valleys] < p.y.var()).all()


def test_both_poor_seeds_were_on_plateaus(lesson):
    p = lesson["patience"]
    assert [p.cost(p.X, p.y, W) > 0.1 for W in p.ends] == [True, False, True]
    assert max(p.longer, p.longest) < 0.003


@pytest.mark.parametrize(("units", "seed", "steps"), [(8, 1, 3000), (4, 0, 6000), (4, 1, 3000), (4, 2, 12000)])
def test_training_does_not_magnify_rounding(lesson, units, seed, steps):
    p = lesson["descend"]
    start = p.random_start(1, units, seed)
    ends = [flat(p.descend(p.X, p.y, [part + nudge for part in start], steps)) for nudge in (0, 1e-12)]
    np.testing.assert_allclose(*ends, atol=1e-8, rtol=0)


def test_the_explorers_stairs_add_up_to_the_lessons_curve(lesson):
    p, learnt = lesson["explore"], lesson["descend"].W
    stairs = p.parts[-1].reshape(8, -1)[:, :-1]
    np.testing.assert_allclose(stairs.sum(axis=0) + learnt[-1], p.curves[-1])
    np.testing.assert_allclose(p.curves[-1], p.y, atol=0.1)


def test_keras_takes_the_same_steps(lesson):
    p = lesson["fit"]
    np.testing.assert_allclose(flat(p.model.get_weights()), flat(p.descend(p.X, p.y, p.start, 10)), atol=1e-5)


def test_two_relu_units_make_the_absolute_value():
    x = np.linspace(-2, 2, 9)
    H = solution("my_relu_network")(x, np.array([1, -1]), np.array([-1, 1]), np.ones(2), 3)
    np.testing.assert_allclose(H, np.abs(x - 1) + 3)


def test_backpropagation_on_numbers_is_the_lessons_gradient(lesson):
    W = [np.array([[0.7]]), np.array([-0.3]), np.array([1.9]), 0.2]
    expected = lesson["gradient"].gradient(np.array([[1.3]]), np.array([-0.4]), W)
    np.testing.assert_allclose(solution("my_backprop")(1.3, -0.4, *flat(W)), flat(expected))
