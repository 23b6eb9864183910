# %% starter
import numpy as np


def my_descend(x, y, rate, steps):
    W, b = 0.0, 0.0
    # your code
    ...


# %% solution
import numpy as np


def my_descend(
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> tuple[float, float]:
    W, b = 0.0, 0.0
    for _ in range(steps):
        error = W * x + b - y
        dW = 2 * np.mean(error * x)
        db = 2 * np.mean(error)
        W = W - rate * dW
        b = b - rate * db
    return W, b


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt


def check(draw: Callable) -> list:
    x = np.array([0.0, 1.0, 3.0])
    y = np.array([2.0, 4.0, 5.0])
    path = []
    for steps in range(1, 41):
        path.append(my_descend(x, y, 0.1, steps))
    others = []
    for m, steps in [(2, 1), (4, 7), (9, 3), (6, 60)] * 2:
        inputs, targets = draw(-3, 3, 2, m)
        rate = draw(0.01, 0.1)
        others.append(
            my_descend(inputs, targets, rate, steps)
        )

    points = np.array([(0, 0)] + path, dtype=float)
    plt.plot(points[:, 0], points[:, 1], "C0.-")
    W_best, b_best = np.polyfit(x, y, 1)
    plt.plot(W_best, b_best, "k*", markersize=12)
    plt.xlabel("W")
    plt.ylabel("b")
    plt.show()
    return [path, others]


# %% mistakes
mistakes = {
    "early": {
        "b - rate * db": (
            "b - rate * 2 * np.mean(W * x + b - y)"
        )
    },
    "half": {"2 * np.mean": "np.mean"},
    "sum": {"np.mean": "np.sum"},
    "sign": {"- rate": "+ rate"},
    "no_bias": {"W * x + b - y": "W * x - y"},
    "same_slope": {"np.mean(error)": "np.mean(error * x)"},
    "still": {"b - rate * db": "b"},
    "one_step": {"range(steps)": "range(1)"},
}
