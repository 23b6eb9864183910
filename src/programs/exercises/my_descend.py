# %% starter
import numpy as np


def my_descend(W, x, y, rate, steps):
    # your code
    ...


# %% solution
import numpy as np


def my_descend(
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


def cost(weights: np.ndarray) -> np.ndarray:
    errors = np.outer(weights, X) - Y
    return np.mean(errors**2, axis=1)


def show_step(path: list, step: int) -> None:
    W, so_far = path[step], path[: step + 1]
    plt.clf()
    plt.subplot(1, 2, 1)
    plt.plot(X, Y, "C0o")
    plt.plot([-2, 5], [-2 * W, 5 * W], "C1-")
    plt.axis([-2, 5, -8, 11])
    plt.title(f"W = {W:.2f}")
    plt.xlabel("x")
    plt.ylabel("y")

    plt.subplot(1, 2, 2)
    grid = np.linspace(-4, 7, 45)
    plt.plot(grid, cost(grid), "C0-")
    plt.plot(so_far, cost(so_far), "C1o--")
    plt.axis([-4, 7, -10, 150])
    plt.title(f"cost(W) = {cost([W])[0]:.2f}")
    plt.xlabel("W")
    plt.ylabel("cost")


def play(path: list) -> None:
    plt.figure(figsize=(8, 3.5), layout="constrained")
    for step in range(len(path)):
        show_step(path, step)
        plt.pause(0.5)
    plt.show()


def check(draw: Callable) -> list:
    short = my_descend(4.0, X, Y, 0.05, 2)
    path = my_descend(-1.5, X, Y, 0.03, 10)
    results = [short, path]
    for m, steps in [(2, 1), (3, 6), (9, 3), (6, 12)]:
        x, y = draw(-3, 3, 2, m)
        W, rate = draw(-3, 3), draw(0.01, 0.3)
        results.append(my_descend(W, x, y, rate, steps))

    is_list = isinstance(path, list)
    if is_list and all(map(np.isscalar, path)):
        play(path[:12])
    return results


# %% mistakes
mistakes = {
    "uphill": {"W - rate": "W + rate"},
    "half": {"2 * ": ""},
    "sum": {"np.mean": "np.sum"},
    "stale": {"(W * x": "(path[0] * x"},
    "unmoved": {
        "W = W -": "new = W -",
        "append(W)": "append(new)",
    },
    "early_append": {
        "return path": "return path[:1] + path[:-1]"
    },
    "no_start": {"[W]": "[]"},
    "no_end": {"return path": "return path[:-1]"},
    "early_return": {"return": "    return"},
    "last_only": {"return path": "return W"},
    "our_points": {"* gradient": "* 28 / 3 * (W - 1)"},
    "no_mean": {"np.mean": ""},
    "late_append": {"    path.append": "path.append"},
}
