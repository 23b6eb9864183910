# /// script
# [tool.lessonkit]
# follows = "many_features.py"
# ///

# %% diagram
import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Rectangle

from many_features import X, Z, guess, path, y

WIDTH = 1.5  # of a box, in rows


def draw_boxes(
    numbers: np.ndarray, left: float, lit: int
) -> None:
    """A matrix whose first `lit` rows are tinted."""
    for (row, column), number in np.ndenumerate(numbers):
        x = left + column * WIDTH
        tint = ("C0", 0.25) if row < lit else "none"
        box = Rectangle(
            (x, -row - 1), WIDTH, 1, fc=tint, ec="gray"
        )
        plt.gca().add_patch(box)
        label = f"{number:g}".replace("-", "−")
        write(x + WIDTH / 2, -row - 0.5, label)


def write(x: float, y: float, text: str) -> None:
    plt.text(x, y, text, ha="center", va="center", size=13)


H = X @ guess
plt.figure(figsize=(4.8, 3))
draw_boxes(X[:3], left=0, lit=1)
draw_boxes(guess[:, None], left=7, lit=4)
draw_boxes(H[:3, None], left=9.5, lit=1)
write(3, 0.5, f"X  {X.shape}")
write(7.75, 0.5, f"W  {guess.shape}")
write(10.25, 0.5, f"H  {H.shape}")
write(6.5, -1.5, "@")
write(9, -1.5, "=")
write(3, -3.5, "…")
write(10.25, -3.5, "…")

terms = [f"{a:g}×{w:g}" for a, w in zip(X[0], guess)]
total = " + ".join(terms).replace("-7000", "(−7000)")
write(5.5, -4.8, total)
write(5.5, -5.6, f"= {H[0]:g}")
plt.xlim(-0.1, 11.3)
plt.ylim(-6, 1)
plt.axis("off")
plt.show()

# %% explore
steps = [*range(20), *range(20, 101, 5)]
weights = path[steps]
predictions = weights @ Z.T
misses = np.sqrt(np.mean((predictions - y) ** 2, axis=1))

plt.plot([2500, 6500], [2500, 6500], "--", color="gray")
plt.plot(
    y, predictions[-1], "C0.", alpha=0.6, gid="penguins"
)
plt.ylim(-200, 6700)
plt.xlabel("measured (g)")
plt.ylabel("predicted (g)")
plt.show()

explorer = {
    "sliders": {"step": (steps, "d")},
    "start": {"step": steps[-1]},
    "shapes": {"penguins": (y, predictions)},
    "readout": {
        "length": (weights[:, 0], ".0f"),
        "depth": (weights[:, 1], ".0f"),
        "flipper": (weights[:, 2], ".0f"),
        "rmse": (misses, ".0f"),
    },
}
