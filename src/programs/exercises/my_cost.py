# %% starter
import numpy as np


def my_cost(W, x, y):
    # your code
    ...


# %% solution
import numpy as np


def my_cost(
    W: float, x: np.ndarray, y: np.ndarray
) -> float:
    errors = W * x - y
    squares = errors**2
    return np.mean(squares)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    results = [my_cost(-1.5, x, y)]
    for m in (2, 3, 5, 6, 9, 21):
        x, y = draw(-4, 4, 2, m)
        results.append(my_cost(draw(-3, 3), x, y))
    return results


# %% mistakes
mistakes = {
    "sum": {"np.mean": "np.sum"},
    "unsquared": {"**2": ""},
    "squared_last": {
        "**2": "",
        "(squares)": "(squares) ** 2",
    },
    "absolute": {"errors**2": "abs(errors)"},
    "brackets": {"errors**2": "W * x - y**2"},
    "doubled": {"**2": " * 2"},
    "three": {"np.mean(squares)": "np.sum(squares) / 3"},
    "our_points": {
        "np.mean(squares)": "14 / 3 * (W - 1) ** 2"
    },
    "no_mean": {"np.mean": ""},
}
