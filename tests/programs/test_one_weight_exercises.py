"""The solutions of the write exercises in lessons 1 to 7, on data that neither a page nor a check uses."""

import numpy as np
import pytest
from judging import solution

X, Y = np.random.default_rng(1).normal(size=(2, 9))
(BEST,), (RESIDUE,), *_ = np.linalg.lstsq(X[:, None], Y)
BEND = X @ X / len(X)
WEIGHTS = np.array([-7.0, 0.3, 2.5])


def parabola(W):
    return BEND * (W - BEST) ** 2 + RESIDUE / len(X)


def slope(function, W, h=1e-6):
    return (function(W + h) - function(W - h)) / (2 * h)


def position(start, rate, step):
    return BEST + (start - BEST) * (1 - 2 * rate * BEND) ** step


@pytest.mark.parametrize("W", WEIGHTS)
def test_the_costs_and_the_gradient_follow_the_parabola(W):
    assert solution("my_cost")(W, X, Y) == pytest.approx(parabola(W))
    assert solution("my_half_cost")(W, X, Y) == pytest.approx(parabola(W) / 2)
    assert solution("my_gradient")(W, X, Y) == pytest.approx(slope(parabola, W))
    assert solution("my_step")(W, X, Y, 0.1) == pytest.approx(position(W, 0.1, 1))


@pytest.mark.parametrize("name", ["my_descend", "my_mended"])
def test_a_loop_follows_the_closed_form(name):
    assert solution(name)(4.0, X, Y, 0.3, 12) == pytest.approx(position(4.0, 0.3, np.arange(13)))


def test_costs_come_before_updates_of_half_the_length():
    assert solution("my_costs")(4.0, X, Y, 0.3, 12) == pytest.approx(parabola(position(4.0, 0.15, np.arange(12))))


def test_each_trial_sets_out_from_the_start():
    rates = np.array([0.01, 0.3, 5.0])
    assert solution("my_trials")(4.0, X, Y, rates, 6) == pytest.approx(parabola(position(4.0, rates, 6)))


def test_clipping_shortens_only_the_long_steps():
    step = solution("my_clipped_step")
    assert step(100.0, X, Y, 0.1, 2.0) == pytest.approx(99.8)
    assert step(-100.0, X, Y, 0.1, 2.0) == pytest.approx(-99.8)
    assert step(BEST + 0.1, X, Y, 0.1, 2.0) == pytest.approx(position(BEST + 0.1, 0.1, 1))


@pytest.mark.parametrize("W", WEIGHTS)
def test_going_backwards_gives_the_slope_of_the_absolute_error(W):
    measured = slope(lambda W: np.linalg.norm(W * X - Y, ord=1) / len(X), W)
    assert solution("my_backward")(W, X, Y) == pytest.approx(measured)
