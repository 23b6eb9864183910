# %% starter
import numpy as np


def my_trials(start, x, y, rates, steps):
    # your code
    ...


# %% solution
import numpy as np


def my_trials(
    start: float,
    x: np.ndarray,
    y: np.ndarray,
    rates: list,
    steps: int,
) -> list:
    costs = []
    for rate in rates:
        W = start
        for _ in range(steps):
            gradient = 2 * np.mean((W * x - y) * x)
            W = W - rate * gradient
        costs.append(np.mean((W * x - y) ** 2))
    return costs


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    rates = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3]
    short = my_trials(4.0, x, y, [0.01, 0.05], 1)
    costs = my_trials(-1.5, x, y, rates, 4)
    results = [short, costs]
    for m, steps in [(2, 2), (3, 7), (9, 3), (6, 12)]:
        x, y = draw(-3, 3, 2, m)
        others = draw(0.01, 0.5, m).tolist()
        start = draw(-3, 3)
        results.append(
            my_trials(start, x, y, others, steps)
        )

    if np.shape(costs) == np.shape(rates):
        plt.loglog(rates, costs, "C1o-")
        plt.xlabel("α")
        plt.ylabel("cost")
        plt.show()
    return results


# %% mistakes
mistakes = {
    "carried": {
        "W = start": "pass",
        "costs = []": "costs, W = [], start",
    },
    "half": {"2 * ": ""},
    "uphill": {"W - rate": "W + rate"},
    "sum": {"np.mean": "np.sum"},
    "stale": {"(W * x - y) * x": "(start * x - y) * x"},
    "one_short": {"(steps)": "(steps - 1)"},
    "weights": {"np.mean((W * x - y) ** 2)": "W"},
}
