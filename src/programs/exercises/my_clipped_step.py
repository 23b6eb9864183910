# %% starter
import numpy as np


def my_clipped_step(W, x, y, rate, limit):
    # your code
    ...


# %% solution
import numpy as np


def my_clipped_step(
    W: float,
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    limit: float,
) -> float:
    gradient = 2 * np.mean((W * x - y) * x)
    clipped = np.clip(gradient, -limit, limit)
    return W - rate * clipped


# %% check
from collections.abc import Callable


def check(draw: Callable) -> list:
    x = np.array([0.5, 2.0, -1.0, 4.0])
    y = np.array([1.0, 3.0, 0.0, 9.0])
    results = [my_clipped_step(6.0, x, y, 0.1, 3.0)]
    for m in range(2, 22):
        x, y = draw(-3, 3, 2, m)
        W, rate = draw(-3, 3), draw(0.01, 0.3)
        limit = draw(0.2, 6)
        results.append(
            my_clipped_step(W, x, y, rate, limit)
        )
    return results


# %% mistakes
mistakes = {
    "unclipped": {"rate * clipped": "rate * gradient"},
    "one_side": {"-limit": "-np.inf"},
    "clipped_step": {
        "(gradient,": "(rate * gradient,",
        "rate * clipped": "clipped",
    },
    "half": {"2 * ": ""},
    "uphill": {"W - rate": "W + rate"},
}
