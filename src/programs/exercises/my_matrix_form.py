# %% starter
import numpy as np


def my_gradient(X, y, W):
    # your code
    ...


# %% solution
import numpy as np


def my_gradient(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    error = X @ W - y
    return 2 / len(y) * (X.T @ error)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    X = np.array([[1.0, 1.0], [2.0, 1.0], [4.0, 1.0]])
    y = np.array([1.0, 4.0, 5.0])
    results = [my_gradient(X, y, np.array([2.0, 1.0]))]
    for m, n in [(2, 3), (4, 4), (9, 5), (20, 2)]:
        X = np.column_stack(
            [draw(-3, 3, m, n - 1), np.ones(m)]
        )
        y, W = draw(-3, 3, m), draw(-3, 3, n)
        results.append(my_gradient(X, y, W))
    return results


# %% mistakes
mistakes = {
    "half": {"2 / len(y)": "1 / len(y)"},
    "sum": {"2 / len(y)": "2"},
    "count": {"len(y)": "len(W)"},
    "sign": {"X @ W - y": "y - X @ W"},
    "mean": {
        "2 / len(y) * (X.T @ error)": (
            "2 * np.mean(X.T @ error)"
        )
    },
}
