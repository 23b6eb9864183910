# %% starter
import numpy as np


def my_relu_network(x, w, b, v, c):
    # your code
    ...


# %% solution
import numpy as np


def my_relu_network(
    x: np.ndarray,
    w: np.ndarray,
    b: np.ndarray,
    v: np.ndarray,
    c: float,
) -> np.ndarray:
    S = np.outer(x, w) + b
    A = np.maximum(S, 0)
    return A @ v + c


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([-2.0, 0.0, 1.0, 3.0])
    w = np.array([1.0, -2.0, 0.5])
    b = np.array([0.5, 1.0, -1.0])
    v = np.array([2.0, -1.0, 3.0])
    results = [my_relu_network(x, w, b, v, 0.25)]
    for m, units in [(2, 5), (4, 4), (7, 2), (12, 9)]:
        x, c = draw(-4, 4, m), draw(-3, 3)
        w, b, v = draw(-3, 3, 3, units)
        results.append(my_relu_network(x, w, b, v, c))
    return results


# %% mistakes
mistakes = {
    "straight": {"np.maximum(S, 0)": "S"},
    "tanh": {"np.maximum(S, 0)": "np.tanh(S)"},
    "times": {"np.outer(x, w)": "x * w"},
    "matrix": {"np.outer(x, w)": "x @ w"},
    "one_max": {"np.maximum": "max"},
    "no_b": {"w) + b": "w)"},
    "no_c": {"v + c": "v"},
    "output": {"A @ v + c": "np.maximum(A @ v + c, 0)"},
}
