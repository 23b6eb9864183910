# /// script
# [tool.lessonkit]
# follows = "mini_batches.py"
# ///

# %% explore
import matplotlib.pyplot as plt
import numpy as np

from mini_batches import best, descend, excess, m, shuffled

rates = np.array([0.05, 0.1, 0.2])
sizes = 4 ** np.arange(5)
steps = np.arange(101)


def run(rate: float, size: int) -> np.ndarray:
    epochs = steps[-1] * size // m + 1
    return descend(shuffled(size, epochs), rate)[steps]


paths = np.array(
    [[run(rate, size) for size in sizes] for rate in rates]
)
left = excess(paths.reshape(-1, 2)).reshape(
    paths.shape[:-1]
)
# Far below the frame there is only rounding noise.
left = left.clip(min=1e-7)

plt.plot(*paths[0, 1].T, "C0-", linewidth=1.2, gid="path")
plt.plot(*best, "k*", markersize=10)
plt.xlim(-1.5, 2.5)
plt.ylim(-0.2, 5.2)
plt.xlabel("W₁")
plt.ylabel("b")
plt.show()

plt.semilogy(steps, left[0, 1], "C0-", gid="excess")
plt.ylim(1e-5, 1e2)
plt.xlabel("step")
plt.ylabel("excess")
plt.show()

explorer = {
    "sliders": {
        "rate": (rates, ".2f"),
        "size": (sizes, "d"),
        "step": (steps, "d"),
    },
    "start": {"rate": 0.05, "size": 4, "step": 100},
    "trails": {
        "path": (paths[..., 0], paths[..., 1]),
        "excess": (steps, left),
    },
    "readout": {
        "read": (sizes[:, None] * steps, "d"),
        "excess": (left, ".4f"),
    },
}
