# %% starter
import numpy as np


def my_epoch(X, y, W, order, size, rate):
    # your code
    ...


# %% solution
import numpy as np


def my_epoch(
    X: np.ndarray,
    y: np.ndarray,
    W: np.ndarray,
    order: np.ndarray,
    size: int,
    rate: float,
) -> np.ndarray:
    for first in range(0, len(y), size):
        batch = order[first : first + size]
        error = X[batch] @ W - y[batch]
        g = 2 / len(batch) * X[batch].T @ error
        W = W - rate * g
    return W


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    X = np.column_stack([[1, -2, 0, 3, -1], np.ones(5)])
    y = np.array([2.0, -1.0, 0.5, 4.0, 1.0])
    W = np.array([0.5, -1.0])
    order = np.array([3, 0, 4, 2, 1])
    results = [
        my_epoch(X, y, W, order, size, 0.1)
        for size in [2, 1, 5]
    ]
    for m, n, size in [
        (7, 2, 3),
        (6, 3, 3),
        (4, 3, 9),
        (22, 4, 5),
    ]:
        X = np.column_stack(
            [draw(-2, 2, m, n - 1), np.ones(m)]
        )
        y, W = draw(-3, 3, m), draw(-3, 3, n)
        order = np.argsort(draw(0, 9, m), kind="stable")
        rate = draw(0.01, 0.2)
        results.append(my_epoch(X, y, W, order, size, rate))
    return results


# %% mistakes
mistakes = {
    "unshuffled": {"order[": "np.arange(len(y))["},
    "dropped": {"len(y), size": "len(y) - size + 1, size"},
    "by_size": {"2 / len(batch)": "2 / size"},
    "by_all": {"2 / len(batch)": "2 / len(y)"},
    "half": {"2 / len(batch)": "1 / len(batch)"},
    "one_step": {"    return W": "        return W"},
    "evened": {
        "first in range(0, len(y), size)": (
            "batch in np.array_split(order, count)"
        ),
        "    for": (
            "    count = -(-len(y) // size)\n    for"
        ),
        "batch = order[first : first + size]": "",
    },
}
