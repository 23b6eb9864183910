# %% starter
import numpy as np


def my_cost(X, y, W):
    # your code
    ...


# %% solution
import numpy as np


def my_cost(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> float:
    H = (X @ W).reshape(-1)
    assert H.shape == y.shape
    return np.mean((H - y) ** 2)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    X = np.array([[1.0, 1.0], [2.0, 1.0], [4.0, 1.0]])
    y = np.array([1.0, 4.0, 5.0])
    results = [my_cost(X, y, np.array([[2.0], [1.0]]))]
    for m, n in [(2, 3), (4, 4), (9, 5), (20, 2)]:
        X = np.column_stack(
            [draw(-3, 3, m, n - 1), np.ones(m)]
        )
        y, W = draw(-3, 3, m), draw(-3, 3, n, 1)
        results.append(my_cost(X, y, W))
    return results


# %% mistakes
mistakes = {
    "trap": {
        ".reshape(-1)": "",
        "assert H.shape == y.shape": "",
    },
    "sum": {"np.mean": "np.sum"},
    "unsquared": {" ** 2": ""},
}
