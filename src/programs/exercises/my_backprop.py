# %% starter
import numpy as np


def my_backprop(x, y, w, b, v, c):
    a = np.tanh(w * x + b)
    H = v * a + c
    ...  # your code


# %% solution
import numpy as np


def my_backprop(
    x: float,
    y: float,
    w: float,
    b: float,
    v: float,
    c: float,
) -> tuple:
    a = np.tanh(w * x + b)
    H = v * a + c
    dH = 2 * (H - y)
    ds = dH * v * (1 - a**2)
    return ds * x, ds, dH * a, dH


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    results = [my_backprop(2.0, 1.0, 0.5, -0.2, 3.0, 0.1)]
    for size in (0.5, 1, 1.5, 2, 2, 3):
        numbers = draw(-size, size, 6).tolist()
        results.append(my_backprop(*numbers))
    return results


# %% mistakes
mistakes = {
    "no_tanh": {" * (1 - a**2)": ""},
    "no_v": {"dH * v": "dH"},
    "no_x": {"ds * x": "ds"},
    "half": {"2 * (H - y)": "H - y"},
    "backwards": {
        "ds * x, ds, dH * a, dH": "dH, dH * a, ds, ds * x"
    },
}
