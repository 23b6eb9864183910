"""What the project's three checks share."""

from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np

table = np.loadtxt(
    "concrete.csv", delimiter=",", skiprows=1
)
inputs, strength = table[:, :-1], table[:, -1]
rows = np.arange(len(table))


def rms(values: np.ndarray) -> float:
    return np.sqrt(np.mean(values**2))


def show(H: np.ndarray, y: np.ndarray) -> None:
    print(f"RMSE = {rms(H - y):.1f} MPa")
    plt.plot(y, H, "C0.")
    plt.plot([0, 80], [0, 80], "k--")
    plt.xlabel("y (MPa)")
    plt.ylabel("H (MPa)")
    plt.show()


def judge_predictions(
    model: Callable, goal: float
) -> str | bool:
    """Holds out a fifth of the rows, and asks for them."""
    order = np.random.default_rng(0).permutation(rows)
    held, train = np.split(order, [len(rows) // 5])
    y = strength[held]
    # Repeats of one row shift the mean of `new`, which
    # must not change the predictions for the others.
    strongest = held[y.argmax()]
    asked = np.append(held, [strongest] * len(held))

    H = model(inputs[train], strength[train], inputs[asked])
    if np.shape(H) not in [(len(asked),), (len(asked), 1)]:
        return "results"
    H = np.ravel(H)[: len(held)]
    if not np.abs(H).max() < 1e4:
        return "diverged"
    if abs(H.mean()) < 1:
        return "unconverted"
    show(H, y)
    if rms(H - y) < goal:
        return True
    return "scale" if rms(H - y) > 12 else "short"
