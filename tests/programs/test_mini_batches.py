"""Lesson 11 against closed forms, lstsq, and TensorFlow."""

import keras
import numpy as np
import pytest
import tensorflow as tf


@pytest.fixture
def lesson(cells):
    return cells("mini_batches.py")


def test_the_split_is_disjoint_and_scaled_by_the_training_set_alone(lesson):
    split = lesson["split"]
    assert sorted([*split.train, *split.held]) == list(range(342))
    # This is what makes the bowl round, with curvature 2.
    np.testing.assert_allclose(split.X.T @ split.X / 256, np.eye(2), atol=1e-12)


def test_single_gradients_average_to_the_finite_difference(lesson):
    p = lesson["singles"]
    slopes = [(p.cost(p.X, p.y, h) - p.cost(p.X, p.y, -h)) / 2e-4 for h in 1e-4 * np.eye(2)]
    np.testing.assert_allclose(p.singles.mean(axis=0), slopes, rtol=1e-8)


@pytest.mark.parametrize("size", [1, 16, 64])
def test_noise_falls_with_the_root_of_the_batch_size(lesson, size):
    p = lesson["estimates"]
    spread = p.estimates(p.drawn(size, 2000)).std(axis=0)
    np.testing.assert_allclose(spread, p.singles.std(axis=0) / np.sqrt(size), rtol=0.06)


@pytest.mark.parametrize("size", [1, 100, 256])
def test_each_epoch_deals_every_example_once_in_a_new_order(lesson, size):
    first, second = np.concatenate(lesson["descend"].shuffled(size, 2)).reshape(2, 256)
    assert sorted(first) == sorted(second) == list(range(256))
    assert list(first) != list(second)


def test_the_full_batch_follows_the_closed_form_to_the_least_squares_line(lesson):
    p = lesson["descend"]
    best = np.polyfit(p.X[:, 0], p.y, 1)
    path = p.descend(p.shuffled(256, 200), 0.05)
    np.testing.assert_allclose(path, np.outer(1 - 0.9 ** np.arange(201), best), atol=1e-12)
    np.testing.assert_allclose(p.excess(path), ((path - best) ** 2).sum(axis=1), atol=1e-12)
    np.testing.assert_allclose(p.descend(p.shuffled(256, 1), 0.5)[-1], best)


@pytest.mark.parametrize(("rate", "size"), [(0.1, 4), (0.05, 4), (0.05, 16), (0.02, 8)])
def test_runs_settle_at_the_predicted_floor(lesson, rate, size):
    p = lesson["floor"]
    assert p.settled(p.drawn(size, 12_000), rate) == pytest.approx(p.floor(rate, size), rel=0.15)


def test_the_decaying_descent_is_keras_with_inverse_time_decay(lesson):
    p = lesson["descend"]
    batches = p.shuffled(100, 4)
    W = tf.Variable(np.zeros(2))
    optimizer = keras.optimizers.SGD(keras.optimizers.schedules.InverseTimeDecay(0.1, 1, 0.02))
    for batch, ours in zip(batches, p.descend(batches, 0.1, decay=0.02)[1:], strict=True):
        with tf.GradientTape() as tape:
            cost = tf.reduce_mean((tf.linalg.matvec(p.X[batch], W) - p.y[batch]) ** 2)
        optimizer.apply_gradients([(tape.gradient(cost, W), W)])
        np.testing.assert_allclose(W.numpy(), ours, atol=1e-5)


def test_the_dataset_reshuffles_and_reaches_the_least_squares_line(lesson):
    p = lesson["dataset"]
    first, second = (np.concatenate([y for _, y in p.dataset]) for _ in range(2))
    assert sorted(first) == sorted(p.y)
    assert list(first) != list(second)
    np.testing.assert_allclose(p.variable.numpy(), np.polyfit(p.X[:, 0], p.y, 1), atol=0.05)


def test_the_decayed_line_misses_held_out_penguins_as_the_least_squares_line_does(lesson):
    p = lesson["held_out"]
    errors = np.polyval(np.polyfit(p.flipper[p.train], p.grams[p.train], 1), p.flipper[p.held]) - p.grams[p.held]
    assert p.on_held == pytest.approx(np.sqrt(np.mean(errors**2)), rel=0.02)


def test_sorted_batches_settle_above_the_floor_and_shuffled_ones_below(lesson):
    p = lesson["unshuffled"]
    by_mass, shuffled = (p.settled(batches, 0.05) for batches in (p.by_mass * 10, p.shuffled(16, 100)))
    assert 2 * shuffled < p.floor(0.05, 16) < by_mass / 2


def test_halving_the_rate_stalls_where_the_product_says(lesson):
    p = lesson["halving"]
    np.testing.assert_allclose(p.halving(200), p.best * (1 - p.left))


def test_the_explorer_shows_the_closed_form_for_the_full_batch_and_a_higher_floor_for_a_higher_rate(lesson):
    p = lesson["explore"]
    for rate, path in zip(p.rates, p.paths[:, -1], strict=True):
        np.testing.assert_allclose(path, np.outer(1 - (1 - 2 * rate) ** p.steps, p.best), atol=1e-12)
    floors = p.left[:, list(p.sizes).index(4), 60:].mean(axis=1)
    assert (np.diff(floors) > 0).all()


def test_the_tenth_epoch_is_lucky_and_the_quoted_mean_is_typical(lesson):
    p = lesson["paths"]
    long_run = p.excess(p.descend(p.shuffled(16, 300), p.rate)[48::16]).mean()
    assert p.typical == pytest.approx(long_run, rel=0.35)
    assert p.by_epoch(16, p.rate)[10] < long_run / 10
