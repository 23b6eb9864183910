"""The write exercises of lessons 11, 13 and 14, against the lessons."""

import numpy as np
import pytest
from judging import solution


def test_an_epoch_is_the_lessons_descent(cells):
    p = cells("mini_batches.py")["descend"]
    batches = p.shuffled(100, 1)
    W = solution("my_epoch")(p.X, p.y, p.start, np.concatenate(batches), 100, 0.1)
    np.testing.assert_allclose(W, p.descend(batches, 0.1)[-1])


def test_a_step_with_decay_rests_at_the_ridge_solution(cells):
    p = cells("overfitting.py")["ridge"]
    np.testing.assert_allclose(solution("my_decay_step")(p.X, p.y, p.ridge(0.3), 0.1, 0.3), p.ridge(0.3))


def test_patience_decides_which_dip_ends_the_training(cells):
    p, stop = cells("overfitting.py")["early"], solution("my_early_stop")
    assert stop([9, 5, 6, 7, 4], 2) == 1
    assert 20 <= stop(p.val_costs, 10) <= 30
    assert stop(p.val_costs, 200) == p.best_step


def test_the_classifier_and_its_cost_are_the_lessons(cells):
    p = cells("classification.py")["descend"]
    W = solution("my_classifier")(p.X, p.y, 1.0, 1000)
    assert solution("my_cross_entropy")(p.sigmoid(p.X @ W), p.y) == pytest.approx(p.cost(p.X, p.y, p.learnt), abs=1e-4)
