# %% starter
import numpy as np


def my_classifier(X, y, rate, steps):
    # your code
    ...


# %% solution
import numpy as np


def my_classifier(
    X: np.ndarray, y: np.ndarray, rate: float, steps: int
) -> np.ndarray:
    W = np.zeros(X.shape[1])
    for _ in range(steps):
        H = 1 / (1 + np.exp(-(X @ W)))
        W = W - rate * X.T @ (H - y) / len(y)
    return W


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    X = np.column_stack([[-2, -1, 0, 1, 3], np.ones(5)])
    y = np.array([0, 1, 0, 1, 1])
    results = [
        my_classifier(X, y, 0.5, steps) for steps in (1, 3)
    ]
    for m, n, steps in [
        (3, 4, 2),
        (4, 4, 7),
        (9, 3, 20),
        (20, 2, 60),
    ]:
        X = np.column_stack(
            [draw(-2, 2, m, n - 1), np.ones(m)]
        )
        y = np.where(draw(-1, 1, m) > 0, 1, 0)
        rate = draw(0.05, 0.3)
        results.append(my_classifier(X, y, rate, steps))
    return results


# %% mistakes
mistakes = {
    "linear": {"1 / (1 + np.exp(-(X @ W)))": "X @ W"},
    "mirrored": {"-(X @ W)": "X @ W"},
    "double": {"rate * X.T": "2 * rate * X.T"},
    "sum": {" / len(y)": ""},
    "uphill": {"(H - y)": "(y - H)"},
}
