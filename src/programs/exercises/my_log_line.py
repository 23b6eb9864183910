# /// script
# [tool.lessonkit]
# files = ["concrete.csv", "concrete_check.py"]
# ///

# %% starter
def my_log_line(features, y, new):
    # return a strength for each row of new
    ...


# %% solution
import numpy as np


def with_log_age(rows: np.ndarray) -> np.ndarray:
    ages = np.log(rows[:, -1])
    return np.column_stack([rows[:, :-1], ages])


def my_log_line(
    features: np.ndarray, y: np.ndarray, new: np.ndarray
) -> np.ndarray:
    features = with_log_age(features)
    new = with_log_age(new)

    mean, std = features.mean(axis=0), features.std(axis=0)
    Z = (features - mean) / std
    X = np.column_stack([Z, np.ones(len(Z))])

    W = np.zeros(X.shape[1])
    for _ in range(2000):
        W = W - 0.1 * 2 / len(X) * X.T @ (X @ W - y)

    Z_new = (new - mean) / std
    return Z_new @ W[:-1] + W[-1]


# %% check
from concrete_check import judge_predictions


def check() -> str | bool:
    return judge_predictions(my_log_line, goal=7.5)


# %% mistakes
mistakes = {
    "results": {"Z_new @ W[:-1] + W[-1]": "W"},
    "diverged": {"0.1 *": "0.5 *", "2000": "300"},
    "unconverted": {" + W[-1]": ""},
    "scale": {"(new - mean)": "(new - new.mean(axis=0))"},
    "short": {"np.log(": "("},
}
