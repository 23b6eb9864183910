# /// script
# [tool.lessonkit]
# files = ["concrete.csv", "concrete_check.py"]
# ///

# %% starter
def my_network(features, y, new):
    # return a strength for each row of new
    ...


# %% solution
import numpy as np


def my_network(
    features: np.ndarray, y: np.ndarray, new: np.ndarray
) -> np.ndarray:
    mean, std = features.mean(axis=0), features.std(axis=0)
    X = (features - mean) / std
    target = (y - y.mean()) / y.std()

    n, units, rate = X.shape[1], 16, 0.1
    rng = np.random.default_rng(0)
    w = rng.normal(size=(n, units)) / np.sqrt(n)
    b = rng.normal(size=units)
    v = rng.normal(size=units) / units
    c = 0.0

    for _ in range(1000):
        A = np.tanh(X @ w + b)
        dH = 2 * (A @ v + c - target) / len(X)
        dS = np.outer(dH, v) * (1 - A**2)
        w = w - rate * X.T @ dS
        b = b - rate * dS.sum(axis=0)
        v = v - rate * A.T @ dH
        c = c - rate * dH.sum()

    X_new = (new - mean) / std
    H = np.tanh(X_new @ w + b) @ v + c
    return H * y.std() + y.mean()


# %% check
from concrete_check import judge_predictions


def check() -> str | bool:
    return judge_predictions(my_network, goal=6.8)


# %% mistakes
# Most take few steps, since the build runs them all.
mistakes = {
    "results": {"H * y.std() + y.mean()": "c", "1000": "1"},
    "diverged": {"16, 0.1": "16, 5.0", "1000": "20"},
    "unconverted": {
        " * y.std() + y.mean()": "",
        "1000": "50",
    },
    "scale": {"(new - mean) / std": "new", "1000": "50"},
    "short": {"1000": "50"},
}
