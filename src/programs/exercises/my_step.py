# %% starter
import numpy as np


def my_step(W, x, y, rate):
    # your code
    ...


# %% solution
import numpy as np


def my_step(
    W: float, x: np.ndarray, y: np.ndarray, rate: float
) -> float:
    gradient = 2 * np.mean((W * x - y) * x)
    return W - rate * gradient


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    results = [my_step(-1.5, x, y, 0.01)]
    for m in (2, 3, 5, 6, 9, 21):
        x, y = draw(-4, 4, 2, m)
        W, rate = draw(-3, 3), draw(0.01, 0.3)
        results.append(my_step(W, x, y, rate))
    return results


# %% mistakes
mistakes = {
    "uphill": {"W - rate": "W + rate"},
    "half": {"2 * ": ""},
    "sum": {"np.mean": "np.sum"},
    "no_rate": {"rate * ": ""},
    "change": {"W - rate": "rate"},
    "unmoved": {" - rate * gradient": ""},
    "our_points": {"* gradient": "* 28 / 3 * (W - 1)"},
    "no_mean": {"np.mean": ""},
}
