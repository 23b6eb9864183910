# %% starter
import numpy as np


def my_backward(W, x, y):
    # your code
    ...


# %% solution
import numpy as np


def my_backward(
    W: float, x: np.ndarray, y: np.ndarray
) -> float:
    errors = W * x - y
    by_error = np.sign(errors) / len(x)
    shares = by_error * x
    return np.sum(shares)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    results = [my_backward(-1.5, x, y)]
    for m in range(2, 40):
        x, y = draw(-4, 4, 2, m)
        results.append(my_backward(draw(-3, 3), x, y))
    return results


# %% mistakes
mistakes = {
    "square": {"np.sign(errors)": "2 * errors"},
    "no_input": {"by_error * x": "by_error"},
    "no_mean": {" / len(x)": ""},
    "twice": {"np.sum": "np.mean"},
    "size": {"np.sign": "np.abs"},
}
