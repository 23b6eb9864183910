"""Lesson 14 against the tape, Newton's method, and Keras."""

import numpy as np
import pytest
import tensorflow as tf


@pytest.fixture
def lesson(cells):
    return cells("classification.py")


def test_the_split_holds_both_species_and_is_scaled_by_the_training_set(lesson):
    p = lesson["split"]
    assert np.bincount(p.labels).tolist() == [151, 68]
    assert sorted([*p.train, *p.held]) == list(range(219))
    np.testing.assert_allclose([p.X[:, :2].mean(axis=0), p.X[:, :2].std(axis=0)], [[0, 0], [1, 1]], atol=1e-12)


def test_costs_and_gradients_are_tensorflows(lesson):
    p = lesson["square"]
    W = tf.Variable(np.array([1.5, -0.7, 0.4]))
    with tf.GradientTape(persistent=True) as tape:
        scores = tf.linalg.matvec(p.X, W)
        entropy = tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(p.y.astype(float), scores))
        square = tf.reduce_mean((tf.sigmoid(scores) - p.y) ** 2)
    assert p.cost(p.X, p.y, W.numpy()) == pytest.approx(float(entropy))
    np.testing.assert_allclose(p.gradient(p.X, p.y, W.numpy()), tape.gradient(entropy, W))
    np.testing.assert_allclose(p.square_gradient(p.X, p.y, W.numpy()), tape.gradient(square, W))


def test_the_descent_falls_all_the_way_to_newtons_minimum(lesson):
    p = lesson["descend"]
    W = np.zeros(3)
    for _ in range(20):
        H = (1 + np.tanh(p.X @ W / 2)) / 2
        W -= np.linalg.solve(p.X.T * H * (1 - H) @ p.X, p.X.T @ (H - p.y))
    costs = [p.cost(p.X, p.y, step) for step in p.path]
    assert (np.diff(costs) < 0).all()
    assert costs[-1] == pytest.approx(p.cost(p.X, p.y, W), abs=5e-4)


def test_accuracy_counts_the_penguins_on_the_right_side(lesson):
    p = lesson["accuracy"]
    right = sum((row @ p.learnt > 0) == label for row, label in zip(p.X_held, p.y_held, strict=True))
    assert p.on_held == right / len(p.y_held) > p.baseline


def test_the_explorers_lines_lie_at_their_probabilities(lesson):
    p = lesson["explore"]
    for step, boundary, band in zip(p.steps, p.boundaries, p.bands, strict=True):
        scores = np.vstack([boundary, band]) @ p.path[step][:2] + p.path[step][2]
        np.testing.assert_allclose(1 / (1 + np.exp(-scores)), [0.5, 0.5, 0.1, 0.1, np.nan, 0.9, 0.9])


def test_keras_takes_the_same_steps(lesson):
    p = lesson["keras"]
    np.testing.assert_allclose(np.append(p.kernel, p.bias), p.path[10], atol=1e-5)


def test_the_alarm_level_is_the_best_that_the_bias_alone_can_do(lesson):
    p = lesson["alarm"]
    lowest = min(p.cost(p.X, p.y, np.array([0, 0, b])) for b in np.linspace(-2, 2, 401))
    assert p.alarm == pytest.approx(lowest, abs=1e-4)
    assert round(p.alarm, 2) == 0.59


def test_the_flippers_weight_is_negative_only_beside_the_bill(lesson):
    p = lesson["descend"]
    assert p.learnt[1] < 0 < p.X[p.y == 1, 1].mean() - p.X[p.y == 0, 1].mean()
    for label in (0, 1):
        assert np.corrcoef(p.X[p.y == label, :2].T)[0, 1] > 0.25


def test_only_classes_that_overlap_have_a_minimum(lesson):
    p = lesson["descend"]
    separable = np.where(p.X @ p.learnt > 0, 1, 0)
    assert p.cost(p.X, separable, 2 * p.learnt) < p.cost(p.X, separable, p.learnt)
    assert p.cost(p.X, p.y, 2 * p.learnt) > p.cost(p.X, p.y, p.learnt)


@pytest.mark.parametrize("name", ["cost", "gradient", "accuracy", "square_gradient"])
def test_a_column_of_labels_or_weights_gives_the_same_result(lesson, name):
    p = lesson["square"]
    function = getattr(p, name)
    flat = np.ravel(function(p.X, p.y, p.learnt))
    np.testing.assert_allclose(np.ravel(function(p.X, p.y[:, None], p.learnt)), flat)
    np.testing.assert_allclose(np.ravel(function(p.X, p.y, p.learnt[:, None])), flat)
