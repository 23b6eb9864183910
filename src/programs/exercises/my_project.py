# /// script
# [tool.lessonkit]
# files = [
#   "concrete.csv", "concrete_check.py", "datafile.py",
# ]
# ///

# %% starter
def my_project(filename):
    # return weights, bias, held, rmse
    ...


# %% solution
import numpy as np


def my_project(filename: str) -> tuple:
    table = np.loadtxt(filename, delimiter=",", skiprows=1)
    features, y = table[:, :-1], table[:, -1]

    order = np.random.default_rng(0).permutation(len(y))
    fifth = len(y) // 5
    held, train = order[:fifth], order[fifth:]

    mean = features[train].mean(axis=0)
    std = features[train].std(axis=0)
    Z = (features[train] - mean) / std
    X = np.column_stack([Z, np.ones(len(Z))])

    W = np.zeros(X.shape[1])
    for _ in range(20_000):
        g = 2 / len(X) * X.T @ (X @ W - y[train])
        if np.abs(g).max() < 1e-6:
            break
        W = W - 0.1 * g

    weights = W[:-1] / std
    bias = W[-1] - weights @ mean

    errors = features[held] @ weights + bias - y[held]
    rmse = np.sqrt(np.mean(errors**2))
    return weights, bias, held, rmse


# %% check
from contextlib import redirect_stdout
from tempfile import TemporaryDirectory

from concrete_check import inputs, rms, rows, show, strength

SAME = 0.05  # MPa between two models' predictions
CLOSE = 0.02  # MPa of training RMSE above the best


def exact(train: np.ndarray) -> np.ndarray:
    X = np.column_stack([inputs, np.ones(len(rows))])
    return X @ np.linalg.lstsq(X[train], strength[train])[0]


def judge_split(held: np.ndarray) -> str | None:
    if held.ndim != 1 or held.dtype.kind not in "iu":
        return "rows"
    if len(np.intersect1d(held, rows)) != len(held):
        return "rows"
    if not 0.15 <= len(held) / len(rows) <= 0.35:
        return "share"
    if np.ptp(held) + 1 == len(held):
        return "unshuffled"
    return None


def learns_from(held: np.ndarray) -> bool:
    """Whether false strengths in these rows move the fit.

    A split with no seed differs next time, and hides it.
    """
    false = strength + 1000 * np.isin(rows, held)
    with open("concrete.csv", encoding="utf-8") as file:
        names = file.readline().strip()
    with TemporaryDirectory() as folder:
        copy = f"{folder}/concrete.csv"
        np.savetxt(
            copy,
            np.column_stack([inputs, false]),
            fmt="%.10g",
            delimiter=",",
            header=names,
            comments="",
        )
        with redirect_stdout(None):
            weights, bias, again, _ = my_project(copy)
    moved = np.mean(inputs @ weights + bias) > 100
    return moved and set(again) == set(held)


def judge_model(
    weights: np.ndarray, bias: float, held: np.ndarray
) -> str | None:
    if not np.abs(np.append(weights, bias)).max() < 1e6:
        return "diverged"
    train = np.delete(rows, held)
    H, best = inputs @ weights + bias, exact(train)
    if rms(H - best) < SAME:
        return None
    Z = (inputs - inputs.mean(axis=0)) / inputs.std(axis=0)
    if np.std(Z @ weights - best) < np.std(best) / 2:
        return "unconverted"
    if np.std(H - best) < 1 < abs(np.mean(H - best)):
        return "bias"
    if rms(H - exact(rows)) < rms(H - best) / 2:
        return "leak"
    if learns_from(held):
        return "leak"
    lowest = rms((best - strength)[train])
    if rms((H - strength)[train]) > lowest + CLOSE:
        return "unfinished"
    return None


def judge_error(
    rmse: float, errors: np.ndarray, held: np.ndarray
) -> str | None:
    for name, value in [
        (None, rms(errors[held])),
        ("squared", rms(errors[held]) ** 2),
        ("training", rms(np.delete(errors, held))),
    ]:
        if abs(rmse - value) < 0.006 or np.isclose(
            rmse, round(value, 1)
        ):
            return name
    return "error"


def check() -> str | bool:
    results = my_project("concrete.csv")
    if not isinstance(results, tuple | list):
        return "results"
    if len(results) != 4:
        return "results"
    weights, bias, held, rmse = (
        np.asarray(sorted(x) if isinstance(x, set) else x)
        for x in results
    )
    if weights.shape != (8,) or bias.ndim or rmse.ndim:
        return "shapes"
    if mistake := judge_split(held):
        return mistake
    if mistake := judge_model(weights, bias, held):
        return mistake
    H = inputs @ weights + bias
    if mistake := judge_error(rmse, H - strength, held):
        return mistake
    show(H[held], strength[held])
    return True


# %% mistakes
mistakes = {
    "results": {"bias, held, rmse": "bias"},
    "shapes": {"return weights,": "return W,"},
    "rows": {"bias, held,": "bias, features[held],"},
    "share": {"// 5": "// 2"},
    "unshuffled": {
        "    fifth =": "    order.sort()\n    fifth ="
    },
    "diverged": {"0.1 * g": "0.5 * g", "20_000": "300"},
    "leak": {"[train]": "[order]"},
    "unconverted": {"W[:-1] / std": "W[:-1]"},
    "bias": {"W[-1] - weights @ mean": "W[-1]"},
    "unfinished": {"20_000": "100"},
    "squared": {"np.sqrt(": "("},
    "training": {"[held]": "[train]"},
    "error": {"np.mean(errors": "np.sum(errors"},
}
