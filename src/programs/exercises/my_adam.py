# %% starter
import numpy as np


def my_adam(gradient, W, rate, steps):
    beta1, beta2, epsilon = 0.9, 0.999, 1e-7
    u = np.zeros(len(W))
    s = np.zeros(len(W))
    # your code
    ...


# %% solution
from collections.abc import Callable

import numpy as np


def my_adam(
    gradient: Callable,
    W: np.ndarray,
    rate: float,
    steps: int,
) -> np.ndarray:
    beta1, beta2, epsilon = 0.9, 0.999, 1e-7
    u = np.zeros(len(W))
    s = np.zeros(len(W))
    for t in range(1, steps + 1):
        g = gradient(W)
        u = beta1 * u + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * g**2
        u_hat = u / (1 - beta1**t)
        s_hat = s / (1 - beta2**t)
        size = np.sqrt(s_hat) + epsilon
        W = W - rate * u_hat / size
    return W


# %% check
from collections.abc import Callable

import matplotlib.pyplot as plt


def steep(W: np.ndarray) -> np.ndarray:
    """So steep that it matters little where epsilon is."""
    return np.array([8000, 1000]) * W


def gentle(W: np.ndarray) -> np.ndarray:
    return 2 * W - 9


def faint(W: np.ndarray) -> np.ndarray:
    return np.full(len(W), 1e-8)


def epsilon_class() -> int:
    """0 if none is felt, 2 if too much. Keras's gives 1."""
    step = -my_adam(faint, np.zeros(2), 1.0, 1)[0]
    felt = 1e-8 * (1 / step - 1)
    return np.digitize(felt, [1e-9, 1e-5])


def check(draw: Callable) -> list:
    start = np.array([1.0, 4.0])
    path = [
        my_adam(steep, start, 0.3, steps)
        for steps in range(1, 31)
    ]
    others = []
    for n, steps in [(2, 2), (2, 9), (3, 4), (5, 20)]:
        W, rate = draw(-3, 3, n), draw(0.01, 0.3)
        others.append(my_adam(gentle, W, rate, steps))
    epsilon = epsilon_class()

    points = np.array([start] + path, dtype=float)
    plt.plot(points[:, 0], points[:, 1], "C1.-")
    plt.plot(0, 0, "k*", markersize=12)
    plt.xlabel("W₁")
    plt.ylabel("W₂")
    plt.show()
    return [path, others, epsilon]


# %% mistakes
mistakes = {
    "uncorrected": {
        "(s_hat)": "(s)",
        "rate * u_hat": "rate * u",
    },
    "from_zero": {"range(1, steps + 1)": "range(steps)"},
    "no_power": {"**t": ""},
    "no_root": {"np.sqrt(s_hat)": "s_hat"},
    "overwritten": {
        "u_hat = u": "u = u_hat = u",
        "s_hat = s": "s = s_hat = s",
    },
    "sign": {"W - rate": "W + rate"},
    "no_epsilon": {" + epsilon": ""},
    "epsilon_inside": {") + epsilon": " + epsilon)"},
}
