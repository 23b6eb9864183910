# %% starter
import numpy as np


def my_decay_step(X, y, W, rate, penalty):
    # your code
    ...


# %% solution
import numpy as np


def my_decay_step(
    X: np.ndarray,
    y: np.ndarray,
    W: np.ndarray,
    rate: float,
    penalty: float,
) -> np.ndarray:
    g = 2 / len(y) * X.T @ (X @ W - y)
    pull = 2 * penalty * W
    pull[-1] = 0
    return W - rate * (g + pull)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    X = np.array([[1.0, 1.0], [-2.0, 1.0], [0.5, 1.0]])
    y = np.array([2.0, -1.0, 4.0])
    W = np.array([-1.5, 3.0])
    results = [my_decay_step(X, y, W, 0.1, 0.5)]
    for m, n in [(2, 3), (4, 4), (9, 6), (20, 2)]:
        X = np.column_stack(
            [draw(-3, 3, m, n - 1), np.ones(m)]
        )
        y, W = draw(-3, 3, m), draw(-3, 3, n)
        rate, penalty = draw(0.01, 0.3), draw(0.01, 3)
        results.append(
            my_decay_step(X, y, W, rate, penalty)
        )
    return results


# %% mistakes
mistakes = {
    "bias": {"pull[-1] = 0": "pass"},
    "first": {"pull[-1]": "pull[0]"},
    "half": {"2 * penalty": "penalty"},
    "sign": {"g + pull": "g - pull"},
    "no_rate": {"(g + pull)": "g - pull"},
    "none": {"(g + pull)": "g"},
}
