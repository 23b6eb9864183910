# /// script
# [tool.lessonkit]
# follows = "neural_network.py"
# ///

# %% diagram
import matplotlib.pyplot as plt
import numpy as np

from neural_network import (
    X,
    corners,
    cost,
    descend,
    differ,
    draw_points,
    predict,
    start,
    x,
    xor_start,
    y,
)


def box(x: float, y: float, text: str, colour: str) -> None:
    edge = {
        "boxstyle": "round,pad=0.5",
        "fc": "none",
        "ec": colour,
    }
    plt.text(
        x, y, text, ha="center", va="center", bbox=edge
    )


def arrow(tail: tuple, head: tuple, text: str) -> None:
    line = {"arrowstyle": "->", "color": "gray"}
    plt.annotate("", head, tail, arrowprops=line)
    across, up = np.mean([tail, head], axis=0)
    above = 0.25 if up >= 0 else -0.3
    plt.text(
        across, up + above, text, ha="center", va="center"
    )


box(0, 0, "x", "k")
box(6, 0, "H", "k")
for height, j in zip([1.3, 0, -1.3], "₁₂₃"):
    box(3, height, f"tanh(w{j}x + b{j})", "C0")
    arrow((0.3, height / 8), (1.8, height * 0.9), "")
    arrow(
        (4.2, height * 0.9), (5.7, height / 8), f"  × v{j}"
    )
plt.text(6, -0.55, "+ c", ha="center")
for across, name in [
    (0, "input"),
    (3, "hidden layer"),
    (6, "output"),
]:
    plt.text(across, 2, name, ha="center")
plt.xlim(-0.6, 6.6)
plt.ylim(-1.8, 2.3)
plt.axis("off")
plt.show()


# %% explore
def path(
    X: np.ndarray, y: np.ndarray, W: list, steps: np.ndarray
) -> list:
    """The parameters at each of these steps."""
    found = []
    for more in np.diff(steps, prepend=0):
        W = descend(X, y, W, more)
        found.append(W)
    return found


# nan lifts the pen between units
ends = np.append(x, np.nan)


def pieces(W: list) -> np.ndarray:
    w, b, v, _ = W
    return (np.tanh(ends[:, None] @ w + b) * v).T.ravel()


steps = np.r_[0:100:20, 100:1500:50, 1500:3001:250]
stages = path(X, y, start, steps)
curves = np.array([predict(X, W) for W in stages])
parts = np.array([pieces(W) for W in stages])
costs = np.array([cost(X, y, W) for W in stages])
across = np.resize(ends, parts.shape[1])

plt.plot(x, curves[-1], "C0-", gid="curve")
draw_points()
plt.show()

plt.plot(
    across, parts[-1], "C3-", linewidth=1.2, gid="units"
)
plt.xlabel("x")
plt.ylabel("units")
plt.show()

explorer = {
    "sliders": {"step": (steps, "d")},
    "start": {"step": steps[-1]},
    "shapes": {
        "curve": (x, curves),
        "units": (across, parts),
    },
    "readout": {"cost": (costs, ".4f")},
}

# %% explore_xor
from contourpy import contour_generator

side = np.linspace(-2, 2, 25)
plane = np.stack(np.meshgrid(side, side), axis=-1)


def boundary(W: list) -> np.ndarray:
    """Where H is 0.5, padded with nan to one length."""
    lines = contour_generator(
        side,
        side,
        predict(plane, W),
        line_type="ChunkCombinedNan",
    ).lines(0.5)[0][0]
    points = np.full((4 * len(side), 2), np.nan)
    if lines is not None:
        points[: len(lines)] = lines
    return points


steps = np.r_[0:20:2, 20:301:10]
stages = path(corners, differ, xor_start, steps)
borders = np.array([boundary(W) for W in stages])
costs = np.array([cost(corners, differ, W) for W in stages])

for label, style in enumerate(["C0o", "C1x"]):
    points = corners[differ == label].T
    plt.plot(*points, style, ms=10, label=f"y = {label}")
plt.plot(*borders[-1].T, "k-", gid="boundary")
plt.axis([-2, 2, -2, 2])
plt.xticks([-1, 0, 1])
plt.yticks([-1, 0, 1])
plt.xlabel("x₁")
plt.ylabel("x₂")
plt.legend(
    loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2
)
plt.show()

explorer = {
    "sliders": {"step": (steps, "d")},
    "start": {"step": steps[-1]},
    "shapes": {
        "boundary": (borders[..., 0], borders[..., 1])
    },
    "readout": {"cost": (costs, ".4f")},
}
