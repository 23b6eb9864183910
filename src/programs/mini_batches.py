# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# [tool.lessonkit]
# files = ["penguins.csv", "datafile.py"]
# ///

# %% load
import numpy as np

from datafile import read_columns

names = ["flipper_length_mm", "body_mass_g"]
flipper, grams = read_columns("penguins.csv", names)
total = len(grams)

# %% split
m = 256
order = np.random.default_rng(0).permutation(total)
train, held = order[:m], order[m:]

known = flipper[train]
z = (flipper - known.mean()) / known.std()
table = np.column_stack([z, np.ones(total)])
X, y = table[train], grams[train] / 1000
X_held, y_held = table[held], grams[held] / 1000
m_held = len(y_held)
print(f"{m} to train on, {m_held} held out")


# %% model
def cost(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> float:
    return np.mean((X @ W - y) ** 2)


def gradient(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    return 2 / len(y) * X.T @ (X @ W - y)


best = np.linalg.lstsq(X, y)[0]
lowest = cost(X, y, best)
print(f"W1 = {best[0]:.4f}, b = {best[1]:.4f}")
print(f"lowest cost = {lowest:.4f}")

# %% singles
start = np.zeros(2)
full = gradient(X, y, start)
singles = np.array(
    [gradient(X[[i]], y[[i]], start) for i in range(m)]
)

for name, g in [
    ("penguin 0", singles[0]),
    ("penguin 1", singles[1]),
    ("penguin 2", singles[2]),
    ("mean of all", singles.mean(axis=0)),
    ("gradient", full),
]:
    print(f"{name:11} {g[0]:8.3f} {g[1]:8.3f}")


# %% estimates
def drawn(size: int, count: int) -> list:
    rng = np.random.default_rng(3)
    return list(rng.integers(m, size=(count, size)))


def estimates(batches: list) -> np.ndarray:
    return np.array(
        [gradient(X[i], y[i], start) for i in batches]
    )


sigma = singles[:, 0].std()
print("size  predicted  measured")
for size in [1, 4, 16, 64]:
    predicted = sigma / np.sqrt(size)
    guesses = estimates(drawn(size, 1000))
    measured = guesses[:, 0].std()
    print(f"{size:4} {predicted:10.2f} {measured:9.2f}")

# %% cloud
import matplotlib.pyplot as plt

g1, g2 = singles.T
plt.plot(g1, g2, "C0.", alpha=0.5, label="B = 1")
g1, g2 = estimates(drawn(16, 60)).T
plt.plot(g1, g2, "C1x", label="B = 16")
g1, g2 = full
plt.plot(g1, g2, "k*", markersize=12, label="B = 256")
plt.xlabel("∂cost/∂W₁")
plt.ylabel("∂cost/∂b")
plt.legend(loc="lower right")
plt.show()


# %% descend
def shuffled(size: int, epochs: int) -> list:
    rng = np.random.default_rng(2)
    batches = []
    for _ in range(epochs):
        order = rng.permutation(m)
        for first in range(0, m, size):
            batches.append(order[first : first + size])
    return batches


def descend(
    batches: list, rate: float, decay: float = 0
) -> np.ndarray:
    W = start
    path = [W]
    for step, batch in enumerate(batches):
        g = gradient(X[batch], y[batch], W)
        W = W - rate / (1 + decay * step) * g
        path.append(W)
    return np.array(path)


def excess(path: np.ndarray) -> np.ndarray:
    costs = [cost(X, y, W) for W in path]
    return np.array(costs) - lowest


# %% compare
def by_epoch(size: int, rate: float) -> np.ndarray:
    path = descend(shuffled(size, 10), rate)
    steps_in_epoch = (len(path) - 1) // 10
    return excess(path[::steps_in_epoch])


rate = 0.05
print("size  epoch 1  epoch 9  epoch 10")
for size in [256, 16, 1]:
    left = by_epoch(size, rate)
    one, nine, ten = left[1], left[9], left[10]
    print(f"{size:4} {one:8.4f} {nine:8.5f} {ten:9.5f}")

# %% paths
styles = [(1, "C2.:"), (16, "C1s--"), (256, "C0o-")]
for size, style in styles:
    W1, b = descend(shuffled(size, 10), rate)[:161].T
    label = f"B = {size}"
    plt.plot(W1, b, style, markersize=3, label=label)
plt.plot(best[0], best[1], "k*", markersize=10)
plt.xlabel("W₁")
plt.ylabel("b")
plt.legend(loc="lower right")
plt.show()

for size, style in styles:
    label = f"B = {size}"
    plt.semilogy(by_epoch(size, rate), style, label=label)
plt.ylim(1e-8, 1e2)
plt.xlabel("epoch")
plt.ylabel("excess")
plt.legend(loc="lower left")
plt.show()
typical = by_epoch(16, rate)[3:].mean()

# %% first_epoch
factor = (1 - 2 * rate) ** 2
at_start = cost(X, y, start) - lowest
print(f"step  0: {at_start:7.4f}")
print(f"step  1: {at_start * factor:7.4f}")
print(f"step 16: {at_start * factor**16:7.4f}")


# %% floor
def floor(rate: float, size: int) -> float:
    return 2 * rate * lowest / size


def settled(batches: list, rate: float) -> float:
    path = descend(batches, rate)
    return excess(path[200:]).mean()


print("rate size  predicted  measured")
for rate, size in [(0.1, 4), (0.05, 4), (0.05, 16)]:
    predicted = floor(rate, size)
    measured = settled(drawn(size, 4000), rate)
    print(
        f"{rate:4.2f} {size:4}",
        f"{predicted:10.4f} {measured:9.4f}",
    )
dealt = settled(shuffled(16, 100), 0.05)

# %% decay
rate, decay, size, steps = 0.1, 0.02, 4, 2000
batches = drawn(size, steps)
constant = excess(descend(batches, rate))
decayed = excess(descend(batches, rate, decay))

last_rate = rate / (1 + decay * steps)
print("mean excess, last 500 steps")
print(f"constant {constant[-500:].mean():.5f}")
print(f"decayed  {decayed[-500:].mean():.5f}")

# %% decay_plot
t = np.arange(0, steps + 1, 10)
floors = floor(rate, size) / (1 + decay * t)
plt.semilogy(t, constant[t], "C0-", label="d = 0")
plt.semilogy(t, decayed[t], "C1.-", label=f"d = {decay}")
plt.semilogy(t, floors, "k--")
plt.axhline(floors[0], color="k", linestyle="--")
plt.ylim(1e-6, 1e2)
plt.xlabel("step")
plt.ylabel("excess")
plt.legend(loc="upper right")
plt.show()

# %% held_out
W = descend(batches, rate, decay)[-1]
on_training = np.sqrt(cost(X, y, W)) * 1000
on_held = np.sqrt(cost(X_held, y_held, W)) * 1000
print(f"RMSE, training {on_training:.0f} g")
print(f"RMSE, held out {on_held:.0f} g")

# %% dataset
import keras
import tensorflow as tf

dataset = (
    tf.data.Dataset.from_tensor_slices((X, y))
    .shuffle(m, seed=0)
    .batch(32)
)
variable = tf.Variable(start)
optimizer = keras.optimizers.SGD(learning_rate=0.1)

for epoch in range(1, 5):
    for X_batch, y_batch in dataset:
        with tf.GradientTape() as tape:
            H = tf.linalg.matvec(X_batch, variable)
            loss = tf.reduce_mean((H - y_batch) ** 2)
        slopes = tape.gradient(loss, variable)
        optimizer.apply_gradients([(slopes, variable)])
    training = cost(X, y, variable.numpy())
    print(f"epoch {epoch}: cost {training:.4f}")

# %% count
steps_taken = len(shuffled(100, 20))
print([len(batch) for batch in shuffled(100, 1)])
print(steps_taken, "steps")

# %% unshuffled
order = np.argsort(y, stable=True)
by_mass = list(order.reshape(16, 16)) * 10
in_order = excess(descend(by_mass, 0.05))[-1]
print(f"shuffled, typically {typical:.4f}")
print(f"by mass             {in_order:.4f}")


# %% same_floor
new_size = round(16 * 0.2 / 0.05)
print("rate size   floor")
for rate, size in [(0.05, 16), (0.2, 16), (0.2, new_size)]:
    measured = settled(drawn(size, 4000), rate)
    print(f"{rate:4.2f} {size:4} {measured:7.4f}")


# %% halving
def halving(steps: int) -> np.ndarray:
    W = start
    for step in range(steps):
        W = W - 0.1 / 2**step * gradient(X, y, W)
    return W


left = np.prod(1 - 0.2 / 2 ** np.arange(50.0))
print(f"predicted b = {best[1] * (1 - left):.4f}")
for count in [5, 20, 200]:
    print(f"{count:3} steps b = {halving(count)[1]:.4f}")
