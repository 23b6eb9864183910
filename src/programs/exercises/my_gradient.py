# %% starter
import numpy as np


def my_gradient(W, x, y):
    # your code
    ...


# %% solution
import numpy as np


def my_gradient(
    W: float, x: np.ndarray, y: np.ndarray
) -> float:
    errors = W * x - y
    return 2 * np.mean(errors * x)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    results = [my_gradient(-1.5, x, y)]
    for m in (2, 3, 5, 6, 9, 21):
        x, y = draw(-4, 4, 2, m)
        results.append(my_gradient(draw(-3, 3), x, y))
    return results


# %% mistakes
mistakes = {
    "half": {"2 * ": ""},
    "sign": {"W * x - y": "y - W * x"},
    "sum": {"np.mean": "np.sum"},
    "half_sum": {"2 * np.mean": "np.sum"},
    "no_input": {"errors * x": "errors"},
    "input_outside": {"errors * x": "errors) * np.mean(x"},
    "squared": {"errors * x": "errors**2 * x"},
    "our_points": {
        "2 * np.mean(errors * x)": "28 / 3 * (W - 1)"
    },
    "no_mean": {"np.mean": ""},
}
