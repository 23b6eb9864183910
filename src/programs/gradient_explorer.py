# /// script
# [tool.lessonkit]
# follows = "gradient.py"
# ///

# %% explore
import matplotlib.pyplot as plt
import numpy as np

from gradient import cost, descend, gradient, x, y


def draw_fit(
    x: np.ndarray,
    y: np.ndarray,
    paths: np.ndarray,
    step: int,
) -> dict:
    """One line, and the shapes that move it."""
    ends = np.array([0, 1.1 * x.max()])
    W = paths[..., None]
    # Each error is a stroke from y to Wx, then a break.
    strokes = np.broadcast_arrays(y, W * x, np.nan)
    bars = np.stack(strokes, -1).reshape(*paths.shape, -1)
    shapes = {
        "errors": (np.repeat(x, 3), bars),
        "line": (ends, W * ends),
    }
    for gid, look in [("errors", "C1:"), ("line", "C0-")]:
        across, up = shapes[gid]
        first = up.reshape(-1, len(across))[step]
        plt.plot(across, first, look, gid=gid)
    plt.plot(x, y, "ko")
    return shapes


def draw_valley(
    grid: np.ndarray, heights: np.ndarray, path: np.ndarray
) -> None:
    costs = np.interp(path, grid, heights)
    plt.plot(grid, heights, color="gray")
    plt.plot(path, costs, "C0.", gid="path")
    plt.plot(path[-1], costs[-1], "C1o", ms=9, gid="now")
    plt.ylabel("cost")


starts = [-1.0, 0.0, 2.0, 3.0]
steps = np.arange(26)
paths = np.array([descend(W, 0.02, 25) for W in starts])
costs = np.vectorize(cost)(paths)
slopes = np.vectorize(gradient)(paths)
reach = np.array([-0.5, 0.5])
tangent_x = paths[..., None] + reach
tangent_y = costs[..., None] + slopes[..., None] * reach

shapes = draw_fit(x, y, paths, step=0)
plt.ylim(-4, 10)
plt.xlabel("x")
plt.ylabel("y")
plt.show()

grid = np.linspace(-1.5, 3.5, 51)
draw_valley(grid, np.vectorize(cost)(grid), starts[:1])
plt.xlabel("W")
first = tangent_x[0, 0], tangent_y[0, 0]
plt.plot(*first, "C1--", gid="tangent")
plt.show()

shapes["now"] = paths[..., None], costs[..., None]
shapes["tangent"] = tangent_x, tangent_y
explorer = {
    "sliders": {
        "start": (starts, ".0f"),
        "step": (steps, "d"),
    },
    "shapes": shapes,
    "trails": {"path": (paths, costs)},
    "readout": {
        "W": (paths, ".3f"),
        "slope": (slopes, ".2f"),
        "cost": (costs, ".3f"),
    },
}

# %% home
hours = np.array([1, 1.5, 2.5, 3, 4, 5, 5.5, 6.5, 7, 8])
scores = np.array([14, 11, 30, 26, 45, 44, 61, 59, 76, 78])


def miss(W: float) -> float:
    return np.mean((W * hours - scores) ** 2)


steps = np.arange(31)
path = [1.0]
for _ in steps[1:]:
    errors = path[-1] * hours - scores
    slope = 2 * np.mean(errors * hours)
    path.append(path[-1] - 0.003 * slope)
path = np.array(path)
costs = np.vectorize(miss)(path)

shown = 6
shapes = draw_fit(hours, scores, path, shown)
plt.ylim(0, 95)
plt.xlabel("hours")
plt.ylabel("score")
plt.show()

grid = np.linspace(0, 20, 41)
draw_valley(
    grid, np.vectorize(miss)(grid), path[: shown + 1]
)
plt.xticks(grid[::10])
plt.xlabel("slope")
plt.show()

shapes["now"] = path[:, None], costs[:, None]
explorer = {
    "sliders": {"step": (steps, "d")},
    "start": {"step": shown},
    "shapes": shapes,
    "trails": {"path": (path, costs)},
    "readout": {"W": (path, ".2f"), "cost": (costs, ".0f")},
}
