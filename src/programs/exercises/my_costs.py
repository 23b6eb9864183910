# %% starter
import numpy as np


def my_costs(W, x, y, rate, steps):
    # your code
    ...


# %% solution
import numpy as np


def my_costs(
    W: float,
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> list:
    costs = []
    for _ in range(steps):
        errors = W * x - y
        costs.append(np.mean(errors**2))
        W = W - rate * np.mean(errors * x)
    return costs


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    short = my_costs(4.0, x, y, 0.05, 2)
    costs = my_costs(-1.5, x, y, 0.03, 15)
    results = [short, costs]
    for m, steps in [(2, 1), (3, 6), (9, 3), (6, 12)]:
        x, y = draw(-3, 3, 2, m)
        W, rate = draw(-3, 3), draw(0.01, 0.3)
        results.append(my_costs(W, x, y, rate, steps))

    plt.plot(costs, "C1o-")
    plt.xlabel("step")
    plt.ylabel("cost")
    plt.show()
    return results


# %% mistakes
mistakes = {
    "after": {
        "(steps)": "(steps + 1)",
        "return costs": "return costs[1:]",
    },
    "whole": {"rate * ": "rate * 2 * "},
    "uphill": {"W - rate": "W + rate"},
    "unmoved": {"W = W -": "new = W -"},
    "sum": {"np.mean": "np.sum"},
    "weights": {"np.mean(errors**2)": "W"},
}
