# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*"
# ]
# ///

# %% data
import matplotlib.pyplot as plt
import numpy as np

x = np.array([1.0, 2.0, 3.0, 4.0, 5.0])
y = np.array([3.0, 5.0, 4.0, 6.0, 7.0])


def cost(
    x: np.ndarray, y: np.ndarray, W: float, b: float
) -> float:
    return np.mean((W * x + b - y) ** 2)


# %% origin
W_origin = np.sum(x * y) / np.sum(x * x)
cost_origin = cost(x, y, W_origin, 0)
cost_guess = cost(x, y, 1, 2)
print(f"{W_origin:.2f}x: cost {cost_origin:.3f}")
print(f"x + 2: cost {cost_guess:.3f}")

ends = np.array([0.0, 6.0])
plt.plot(x, y, "ko")
plt.plot(ends, W_origin * ends, "C1--", label="Wx")
plt.plot(ends, ends + 2, "C0-", label="x + 2")
plt.xlabel("x")
plt.ylabel("y")
plt.legend(loc="upper left")
plt.show()


# %% contours
def draw_contours() -> None:
    Ws = np.linspace(-1.5, 4, 56)
    bs = np.linspace(-0.5, 3.5, 41)
    costs = np.zeros((len(bs), len(Ws)))
    for row in range(len(bs)):
        for column in range(len(Ws)):
            W, b = Ws[column], bs[row]
            costs[row, column] = cost(x, y, W, b)
    levels = [0.5, 1, 2, 5, 10, 20, 40]
    plt.contour(
        Ws, bs, costs, levels, colors="gray", linewidths=0.7
    )
    plt.gca().set_aspect("equal")
    plt.xlim(-1.5, 4)
    plt.ylim(-0.5, 3.5)
    plt.xlabel("W")
    plt.ylabel("b")


draw_contours()
plt.plot(W_origin, 0, "C1s", label="Wx")
plt.plot(1, 2, "C0o", label="x + 2")
plt.legend(loc="upper right")
plt.show()


# %% gradient
def gradient(
    x: np.ndarray, y: np.ndarray, W: float, b: float
) -> tuple[float, float]:
    error = W * x + b - y
    dW = 2 * np.mean(error * x)
    db = 2 * np.mean(error)
    return dW, db


dW, db = gradient(x, y, 0, 0)
print(f"dW = {dW:.1f}, db = {db:.1f}")

# %% nudge
h = 0.001
rise_W = cost(x, y, h, 0) - cost(x, y, -h, 0)
rise_b = cost(x, y, 0, h) - cost(x, y, 0, -h)
print(f"only W moves: {rise_W / (2 * h):.1f}")
print(f"only b moves: {rise_b / (2 * h):.1f}")


# %% descend
def descend(
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> list[tuple[float, float]]:
    W, b = 0.0, 0.0
    path = [(W, b)]
    for _ in range(steps):
        dW, db = gradient(x, y, W, b)
        W = W - rate * dW
        b = b - rate * db
        path.append((W, b))
    return path


rate = 0.04
path = descend(x, y, rate, steps=1000)
print("step      W      b    cost")
for step in [0, 1, 2, 10, 100, 300, 1000]:
    W, b = path[step]
    now = cost(x, y, W, b)
    print(f"{step:4} {W:6.4f} {b:6.4f} {now:7.4f}")

# %% closed-form
x_gap = x - x.mean()
y_gap = y - y.mean()
W_best = np.sum(x_gap * y_gap) / np.sum(x_gap**2)
b_best = y.mean() - W_best * x.mean()
lowest = cost(x, y, W_best, b_best)
print(f"W = {W_best:.4f}, b = {b_best:.4f}")
print(f"cost = {lowest:.4f}")

# %% path
draw_contours()
points = np.array(path)
plt.plot(points[:, 0], points[:, 1], "C0-")
for step in [0, 1, 10, 100, 1000]:
    W, b = path[step]
    side = -0.3 if step == 0 else 0.15
    plt.plot(W, b, "C0o")
    plt.text(W + side, b - 0.08, str(step))
plt.show()


# %% curvatures
def curvatures(x: np.ndarray) -> np.ndarray:
    A = [[np.mean(x**2), x.mean()], [x.mean(), 1]]
    return np.linalg.eigvalsh(2 * np.array(A))


gentle, steep = curvatures(x)
ratio = steep / gentle
fast = 1 - rate * steep
slow = 1 - rate * gentle
print("       curvature factor")
print(f"across {steep:9.3f} {fast:6.3f}")
print(f"along  {gentle:9.3f} {slow:6.3f}")

# %% either-side
limit = 2 / curvatures(x).max()
print(f"limit {limit:.4f}")
for trial in [0.084, 0.085]:
    W, b = descend(x, y, trial, steps=1000)[-1]
    print(f"rate {trial}: cost {cost(x, y, W, b):.3g}")

# %% factors
gap_100 = path[100][1] - b_best
gap_101 = path[101][1] - b_best
print(f"predicted {slow:.6f}")
print(f"measured  {gap_101 / gap_100:.6f}")

# %% tape
import tensorflow as tf

x_data = tf.constant([1.0, 2.0, 3.0, 4.0, 5.0])
y_data = tf.constant([1.0, 2.0, 3.0, 4.0, 5.0])
W = tf.Variable(2.9)
b = tf.Variable(0.5)

print("step       W       b      cost")
for step in range(100):
    with tf.GradientTape() as tape:
        error = W * x_data + b - y_data
        before = tf.reduce_mean(tf.square(error))
    grad_W, grad_b = tape.gradient(before, [W, b])
    W.assign_sub(0.01 * grad_W)
    b.assign_sub(0.01 * grad_b)
    if step % 10 == 0:
        row = f"{W.numpy():7.4f} {b.numpy():7.4f}"
        print(f"{step:4} {row} {before:9.6f}")

# %% first-step
W_one, b_one = descend(x, y, rate=0.01, steps=1)[1]
print(f"W = {W_one:.3f}, b = {b_one:.3f}")

# %% errors
errors = W_best * x + b_best - y
print(errors.round(1))
print(f"positive {errors[errors > 0].sum():+.1f}")
print(f"negative {errors[errors < 0].sum():+.1f}")

# %% halving
factor = 1 - 0.01 * gentle
slow_path = descend(x, y, rate=0.01, steps=400)
gaps = np.abs(np.array(slow_path)[:, 1] - b_best)
counted = 0
while gaps[100 + counted] > gaps[100] / 2:
    counted += 1
predicted = np.log(0.5) / np.log(factor)
print(f"predicted {predicted:.1f}, counted {counted}")

# %% centre
centred = x - 3
low, high = curvatures(centred)
new_limit = 2 / high
W_end, b_end = descend(centred, y, 0.3, steps=15)[-1]
print(f"curvatures {high:.0f} and {low:.0f}")
print(f"limit {new_limit:.2f}")
print(f"step 15: W = {W_end:.4f}, b = {b_end:.4f}")
