# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*"
# ]
# ///

# %% valley
import matplotlib.pyplot as plt
import numpy as np

x = np.array([1.0, 2.0, 3.0, 4.0, 5.0])
y = np.array([1.0, 2.0, 3.0, 4.0, 5.0])
m = len(y)
X = np.column_stack([x, np.ones(m)])
start = np.array([1.0, 3.0])


def cost(W: np.ndarray) -> float:
    return np.mean((X @ W - y) ** 2)


def gradient(W: np.ndarray) -> np.ndarray:
    return 2 / m * X.T @ (X @ W - y)


gentle, steep = np.linalg.eigvalsh(2 / m * X.T @ X)
kappa = steep / gentle
limit = 2 / steep
first_cost = cost(start)


# %% plain
def plain(rate: float, steps: int) -> np.ndarray:
    W = start
    path = [W]
    for _ in range(steps):
        W = W - rate * gradient(W)
        path.append(W)
    return np.array(path)


rate, steps = 0.08, 60
plain_path = plain(rate, steps)
plain_cost = cost(plain_path[-1])
across = 1 - rate * steep
along = 1 - rate * gentle
print(f"factors {across:.3f} and {along:.3f}")
print(f"final cost {plain_cost:.5f}")


# %% plain_plot
def draw_valley() -> None:
    Ws = np.linspace(-0.8, 2.2, 61)
    bs = np.linspace(-1.5, 3.5, 31)
    costs = np.zeros((len(bs), len(Ws)))
    for row in range(len(bs)):
        for column in range(len(Ws)):
            W = np.array([Ws[column], bs[row]])
            costs[row, column] = cost(W)
    levels = [0.1, 0.5, 1.5, 4, 9, 18]
    plt.contour(
        Ws, bs, costs, levels, colors="gray", linewidths=0.5
    )
    plt.plot(1, 0, "k*", markersize=14)
    plt.xlim(-0.8, 2.2)
    plt.ylim(-1.5, 3.5)
    plt.xlabel("W₁")
    plt.ylabel("b")


def draw_path(path: np.ndarray, look: str) -> None:
    draw_valley()
    plt.plot(path[:, 0], path[:, 1], look, linewidth=1)
    plt.show()


draw_path(plain_path, "C0.-")


# %% momentum
def momentum(
    rate: float, beta: float, steps: int
) -> np.ndarray:
    W = start
    v = np.zeros(len(W))
    path = [W]
    for _ in range(steps):
        v = beta * v - rate * gradient(W)
        W = W + v
        path.append(W)
    return np.array(path)


beta = 0.6
momentum_path = momentum(rate, beta, steps)
momentum_cost = cost(momentum_path[-1])
gain = plain_cost / momentum_cost
print(f"final cost {momentum_cost:.5f}")

# %% momentum_plot
draw_path(momentum_path, "C1.-")

# %% speed
acts_like = rate / (1 - beta)
predicted = 1 - acts_like * gentle
b = momentum_path[:, 1]
measured = b[-1] / b[-2]
print(f"predicted {predicted:.3f}")
print(f"measured  {measured:.3f}")

# %% limits
print("beta   limit  1% below  1% above")
for trial in [0.0, 0.6, 0.9]:
    edge = 2 * (1 + trial) / steep
    below = cost(momentum(0.99 * edge, trial, 200)[-1])
    above = cost(momentum(1.01 * edge, trial, 200)[-1])
    ends = f"{below:9.1e} {above:9.1e}"
    print(f"{trial:4} {edge:7.4f} {ends}")


# %% tuned
def costs_along(path: np.ndarray) -> np.ndarray:
    return np.array([cost(W) for W in path])


def steps_needed(path: np.ndarray) -> int:
    too_high = np.flatnonzero(costs_along(path) >= 1e-6)
    return too_high[-1] + 1


root = np.sqrt(kappa)
best_factor = (root - 1) / (root + 1)
best_beta = best_factor**2
best_rate = (1 + best_factor) ** 2 / steep
best_plain = plain(2 / (steep + gentle), 400)
best_path = momentum(best_rate, best_beta, 400)

plain_steps = steps_needed(best_plain)
best_steps = steps_needed(best_path)
peak = costs_along(best_path).max()
by_factor = np.log(1e-6 / first_cost)
by_factor = np.ceil(by_factor / np.log(best_beta))
print(f"plain    {plain_steps:3} steps")
print(f"momentum {best_steps:3} steps")

plain_curve = costs_along(best_plain[:61])
best_curve = costs_along(best_path[:61])
plt.semilogy(plain_curve, "C0-", label="plain")
plt.semilogy(best_curve, "C1--", label="momentum")
plt.xlabel("step")
plt.ylabel("cost")
plt.legend(loc="lower left")
plt.show()


# %% adam
def adam(rate: float, steps: int) -> np.ndarray:
    beta1, beta2, epsilon = 0.9, 0.999, 1e-7
    W = start
    u = np.zeros(len(W))
    s = np.zeros(len(W))
    path = [W]
    for t in range(1, steps + 1):
        g = gradient(W)
        u = beta1 * u + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * g**2
        u_hat = u / (1 - beta1**t)
        s_hat = s / (1 - beta2**t)
        size = np.sqrt(s_hat) + epsilon
        W = W - rate * u_hat / size
        path.append(W)
    return np.array(path)


adam_rate = 0.3
adam_path = adam(adam_rate, steps)
adam_cost = cost(adam_path[-1])
print("step      W1       b  gradient")
for step in range(4):
    W = adam_path[step]
    g = gradient(W)
    place = f"{W[0]:7.4f} {W[1]:7.4f}"
    print(f"{step:4} {place} {g[0]:5.1f} {g[1]:4.1f}")

# %% adam_plot
draw_path(adam_path, "C2.-")

# %% keras
import keras
import tensorflow as tf


def with_keras(
    optimizer: keras.optimizers.Optimizer, steps: int
) -> np.ndarray:
    W = tf.Variable(start)
    path = [W.numpy()]
    for _ in range(steps):
        with tf.GradientTape() as tape:
            H = tf.linalg.matvec(X, W)
            loss = tf.reduce_mean(tf.square(H - y))
        g = tape.gradient(loss, W)
        optimizer.apply_gradients([(g, W)])
        path.append(W.numpy())
    return np.array(path)


def compare(ours: np.ndarray, theirs: np.ndarray) -> None:
    print("step   our b  Keras b")
    for t in [1, 2, 3, steps]:
        pair = f"{ours[t, 1]:7.4f} {theirs[t, 1]:8.4f}"
        print(f"{t:4} {pair}")
    agree = np.abs(ours - theirs).max() < 1e-4
    print("every step agrees:", agree)


# %% keras_momentum
optimizer = keras.optimizers.SGD(rate, momentum=beta)
compare(momentum_path, with_keras(optimizer, steps))

# %% keras_adam
optimizer = keras.optimizers.Adam(adam_rate)
compare(adam_path, with_keras(optimizer, steps))

# %% heavy
print("beta  final cost  steps")
for trial in [0.8, 0.9, 0.99]:
    run = momentum(rate, trial, 2000)
    final, count = cost(run[steps]), steps_needed(run)
    print(f"{trial:4} {final:11.5f} {count:6}")

# %% default_rate
slow_b = adam(0.001, 100)[-1, 1]
print(f"b = {slow_b:.4f}")

# %% smallest_beta
needed = 0.12 * steep / 2 - 1
for trial in [needed - 0.01, needed + 0.01]:
    final = cost(momentum(0.12, trial, 300)[-1])
    print(f"beta {trial:.3f}  cost {final:.1e}")

# %% uncorrected
g = gradient(start)
u = (1 - 0.9) * g
s = (1 - 0.999) * g**2
ratios = u / np.sqrt(s)
ratio = ratios[0]
print(f"W1: {ratios[0]:.4f}  b: {ratios[1]:.4f}")
