# %% starter
import numpy as np


def my_cross_entropy(H, y):
    # your code
    ...


# %% solution
import numpy as np


def my_cross_entropy(H: np.ndarray, y: np.ndarray) -> float:
    each = y * np.log(H) + (1 - y) * np.log(1 - H)
    return -np.mean(each)


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    H, y = np.array([0.9, 0.2]), np.array([1, 0])
    results = [my_cross_entropy(H, y)]
    for m in (3, 4, 5, 9, 21):
        H = draw(0.01, 0.99, m)
        y = np.where(draw(-1, 1, m) > 0, 1, 0)
        results.append(my_cross_entropy(H, y))
    return results


# %% mistakes
mistakes = {
    "sign": {"-np.mean": "np.mean"},
    "sum": {"np.mean": "np.sum"},
    "ones": {" + (1 - y) * np.log(1 - H)": ""},
    "base": {"np.log": "np.log10"},
}
