# %% starter
import numpy as np


def my_momentum(gradient, W, rate, beta, steps):
    # your code
    ...


# %% solution
from collections.abc import Callable

import numpy as np


def my_momentum(
    gradient: Callable,
    W: np.ndarray,
    rate: float,
    beta: float,
    steps: int,
) -> np.ndarray:
    v = np.zeros(len(W))
    for _ in range(steps):
        v = beta * v - rate * gradient(W)
        W = W + v
    return W


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt


def valley(
    steepness: np.ndarray, bottom: np.ndarray
) -> Callable:
    def gradient(W: np.ndarray) -> np.ndarray:
        return steepness * (W - bottom)

    return gradient


def check(draw: Callable) -> list:
    gradient = valley(np.array([8.0, 1.0]), np.zeros(2))
    start = np.array([1.0, 4.0])
    path = [
        my_momentum(gradient, start, 0.2, 0.6, steps)
        for steps in range(1, 31)
    ]
    others = []
    for n, steps in [(2, 2), (2, 9), (3, 4), (5, 40)]:
        gradient = valley(draw(1, 9, n), draw(-3, 3, n))
        W, rate = draw(-3, 3, n), draw(0.01, 0.1)
        beta = draw(0.3, 0.99)
        others.append(
            my_momentum(gradient, W, rate, beta, steps)
        )

    points = np.array([start] + path, dtype=float)
    plt.plot(points[:, 0], points[:, 1], "C1.-")
    plt.plot(0, 0, "k*", markersize=12)
    plt.xlabel("W₁")
    plt.ylabel("W₂")
    plt.show()
    return [path, others]


# %% mistakes
mistakes = {
    "forgets": {"beta * v": "0"},
    "sign": {"W + v": "W - v"},
    "no_friction": {"beta * v": "v"},
    "twice": {"W + v": "W + rate * v"},
    "average": {"- rate": "- (1 - beta) * rate"},
    "late": {
        "v = beta * v - rate * gradient(W)": (
            "v, old = beta * v - rate * gradient(W), v"
        ),
        "W + v": "W + old",
    },
}
