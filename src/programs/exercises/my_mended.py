# %% starter
import numpy as np


def my_mended(W, x, y, rate, steps):
    path = [W]
    gradient = 2 * np.mean((W * x - y) * x)
    for _ in range(steps):
        W = W - rate * gradient
        path.append(W)
    return path


# %% solution
import numpy as np


def my_mended(
    W: float,
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> list:
    path = [W]
    for _ in range(steps):
        gradient = 2 * np.mean((W * x - y) * x)
        W = W - rate * gradient
        path.append(W)
    return path


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt

X = np.array([0.5, 2.0, -1.0, 4.0])
Y = np.array([1.0, 3.0, 0.0, 9.0])


def plot(path: list) -> None:
    grid = np.linspace(min(*path, -2), max(*path, 6), 81)
    for weights, style in [(grid, "C0-"), (path, "C1o--")]:
        errors = np.outer(weights, X) - Y
        costs = np.mean(errors**2, axis=1)
        plt.plot(weights, costs, style)
    plt.plot(path[0], costs[0], "ks", label="start")
    plt.legend()
    plt.xlabel("W")
    plt.ylabel("cost")
    plt.show()


def check(draw: Callable) -> list:
    short = my_mended(4.0, X, Y, 0.05, 2)
    path = my_mended(-1.5, X, Y, 0.03, 7)
    results = [short, path]
    for m, steps in [(2, 1), (3, 6), (9, 3), (6, 12)]:
        x, y = draw(-3, 3, 2, m)
        W, rate = draw(-3, 3), draw(0.01, 0.3)
        results.append(my_mended(W, x, y, rate, steps))

    is_list = isinstance(path, list)
    if is_list and all(map(np.isscalar, path)):
        plot(path)
    return results


# %% mistakes
mistakes = {
    "stale": {"(W * x": "(path[0] * x"},
    "uphill": {
        "(W * x": "(path[0] * x",
        "W - rate": "W + rate",
    },
    "half": {"2 * ": ""},
    "too_late": {"(W * x": "(path[-2:][0] * x"},
}
