# %% starter
import numpy as np


def my_standardise(x):
    # your code
    ...


def my_convert(W_z, b_z, x):
    # your code
    ...


# %% solution
import numpy as np


def my_standardise(x: np.ndarray) -> np.ndarray:
    return (x - x.mean()) / x.std()


def my_convert(
    W_z: float, b_z: float, x: np.ndarray
) -> tuple[float, float]:
    W = W_z / x.std()
    b = b_z - W * x.mean()
    return W, b


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([2.0, 2.0, 8.0, 8.0])
    results = [my_standardise(x), my_convert(6.0, 4.0, x)]
    for m, low, high in [
        (3, -9, 2),
        (5, 160, 230),
        (9, -1, 1),
    ]:
        x = draw(low, high, m)
        results.append(my_standardise(x))
        for W_z, b_z in draw(-9, 9, 6, 2):
            results.append(my_convert(W_z, b_z, x))
    return results


# %% mistakes
mistakes = {
    "brackets": {"(x - x.mean())": "x - x.mean()"},
    "unscaled": {") / x.std()": ")"},
    "variance": {"x.std()": "x.var()"},
    "times": {"W_z / x.std()": "W_z * x.std()"},
    "old_weight": {"W * x.mean()": "W_z * x.mean()"},
    "same_bias": {"b_z - W * x.mean()": "b_z"},
    "plus": {"b_z - W": "b_z + W"},
}
