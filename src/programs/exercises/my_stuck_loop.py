# %% starter
import numpy as np


def my_fit(z, y, rate, steps):
    W, b = 0.0, 0.0
    for _ in range(steps):
        error = W * z + b - y
        dW = 2 * np.mean(error * z)
        db = 2 * np.mean(error)
        w = W - rate * dW
        b = b - rate * db
        return W, b


# %% solution
import numpy as np


def my_fit(
    z: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> tuple[float, float]:
    W, b = 0.0, 0.0
    for _ in range(steps):
        error = W * z + b - y
        dW = 2 * np.mean(error * z)
        db = 2 * np.mean(error)
        W = W - rate * dW
        b = b - rate * db
    return W, b


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt


def check(draw: Callable) -> list:
    z = np.array([-1.4, -0.2, 0.2, 1.4])
    y = np.array([1.0, 4.0, 3.0, 8.0])
    path, costs = [], [np.mean(y**2)]
    for steps in range(1, 21):
        W, b = my_fit(z, y, 0.1, steps)
        path.append((W, b))
        costs.append(np.mean((W * z + b - y) ** 2))
    others = []
    for m, steps in [(3, 1), (5, 7), (9, 3), (6, 30)]:
        x, y = draw(-9, 9, 2, m)
        z = (x - x.mean()) / x.std()
        others.append(my_fit(z, y, draw(0.01, 0.3), steps))

    plt.plot(costs, "C0.-")
    plt.axhline(0, color="gray")
    plt.xlabel("step")
    plt.ylabel("cost")
    plt.show()
    return [path, others]


# %% mistakes
mistakes = {
    "both": {
        "W = W -": "w = W -",
        "    return": "        return",
    },
    "one_step": {"    return": "        return"},
    "still": {"W = W -": "w = W -"},
}
