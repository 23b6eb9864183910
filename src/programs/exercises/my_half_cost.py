# %% starter
import numpy as np


def my_half_cost(W, x, y):
    # your code
    ...


# %% solution
import numpy as np


def my_half_cost(
    W: float, x: np.ndarray, y: np.ndarray
) -> float:
    m = len(x)
    return np.sum((W * x - y) ** 2) / (2 * m)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    results = [my_half_cost(-1.5, x, y)]
    for m in (2, 3, 5, 6, 9, 21):
        x, y = draw(-4, 4, 2, m)
        results.append(my_half_cost(draw(-3, 3), x, y))
    return results


# %% mistakes
mistakes = {
    "mean": {"np.sum": "np.mean"},
    "brackets": {"(2 * m)": "2 * m"},
    "whole": {"(2 * m)": "m"},
    "squared_last": {") ** 2)": ")) ** 2"},
    "three": {"len(x)": "3"},
}
