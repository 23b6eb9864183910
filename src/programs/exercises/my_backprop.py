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
    cases = [(2.0, 1.0, 0.5, -0.2, 3.0, 0.1)]
    cases += draw(-2, 2, 12, 6).tolist()
    return [my_backprop(*case) for case in cases]


# %% mistakes
mistakes = {
    "no_tanh": {" * (1 - a**2)": ""},
    "no_v": {"dH * v": "dH"},
    "no_x": {"ds * x": "ds"},
    "half": {"2 * (H - y)": "H - y"},
    "bare": {"dH * a, dH": "a, 1.0"},
    "backwards": {
        "ds * x, ds, dH * a, dH": "dH, dH * a, ds, ds * x"
    },
}
