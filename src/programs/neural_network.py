# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# %% data
import matplotlib.pyplot as plt
import numpy as np

m = 40
x = np.linspace(-2, 2, m)
y = np.cos(3 * x) + x / 4
X = x.reshape(m, 1)


def draw_points() -> None:
    plt.plot(x, y, "k.")
    plt.xlabel("x")
    plt.ylabel("y")


draw_points()
plt.show()

# %% bend
rise = np.tanh(3 * x + 2)
fall = -np.tanh(3 * x - 2)
plt.plot(x, rise, "C0--", label="tanh(3x + 2)")
plt.plot(x, fall, "C1:", label="−tanh(3x − 2)")
plt.plot(x, rise + fall, "k-", label="sum")
plt.ylim(-1.3, 3.4)
plt.xlabel("x")
plt.legend(loc="upper left")
plt.show()

# %% product
inputs = np.array([[1, 2], [3, 4]])
weights = np.array([[1, 0, 10], [0, 1, 1]])
print(inputs @ weights)


# %% network
def predict(X: np.ndarray, W: list) -> np.ndarray:
    w, b, v, c = W
    A = np.tanh(X @ w + b)
    return A @ v + c


def cost(X: np.ndarray, y: np.ndarray, W: list) -> float:
    H = predict(X, W)
    return np.mean((H - y.reshape(H.shape)) ** 2)


# %% start
def random_start(n: int, units: int, seed: int) -> list:
    rng = np.random.default_rng(seed)
    w = rng.normal(size=(n, units)) / np.sqrt(n)
    b = rng.normal(size=units)
    v = rng.normal(size=units) / units
    return [w, b, v, 0.0]


units = 8
start = random_start(1, units, seed=1)


# %% gradient
def gradient(X: np.ndarray, y: np.ndarray, W: list) -> list:
    w, b, v, c = W
    A = np.tanh(X @ w + b)
    H = A @ v + c

    dH = 2 * (H - y.reshape(H.shape)) / len(y)
    dS = np.outer(dH, v) * (1 - A**2)

    dw, db = X.T @ dS, dS.sum(axis=0)
    dv, dc = A.T @ dH, dH.sum()
    return [dw, db, dv, dc]


# %% check
def nudged_cost(k: int, h: float) -> float:
    W = [np.array(part) for part in start]
    W[k].flat[0] += h
    return cost(X, y, W)


formula = gradient(X, y, start)
print("   formula  measured")
for k, name in enumerate("wbvc"):
    first = np.ravel(formula[k])[0]
    rise = nudged_cost(k, 0.0001) - nudged_cost(k, -0.0001)
    print(f"{name} {first:8.4f} {rise / 0.0002:9.4f}")

# %% descend
rate = 0.05


def descend(
    X: np.ndarray, y: np.ndarray, W: list, steps: int
) -> list:
    w, b, v, c = W
    for _ in range(steps):
        dw, db, dv, dc = gradient(X, y, [w, b, v, c])
        w, b = w - rate * dw, b - rate * db
        v, c = v - rate * dv, c - rate * dc
    return [w, b, v, c]


for steps in [10, 100, 1000, 3000]:
    W = descend(X, y, start, steps)
    print(f"step {steps:4}: cost {cost(X, y, W):.3f}")

# %% xor
corners = np.array([[-1, -1], [-1, 1], [1, -1], [1, 1]])
differ = np.array([0, 1, 1, 0])

xor_start = random_start(2, units=4, seed=2)
W = descend(corners, differ, xor_start, 300)
print(predict(corners, W).round(2))

# %% starts
few = 4
steps = 3000
ends = []
for seed in range(3):
    W = descend(X, y, random_start(1, few, seed), steps)
    ends.append(W)
    print(f"seed {seed}: cost {cost(X, y, W):.3f}")

# %% starts_plot
for seed, style in enumerate(["C1--", "C0-", "C2:"]):
    H = predict(X, ends[seed])
    plt.plot(x, H, style, label=f"seed {seed}")
draw_points()
plt.ylim(-1.5, 2.6)
plt.legend(loc="upper left")
plt.show()


# %% valleys
def one_unit(b: float) -> list:
    return [np.array([[3.0]]), b, np.array([0.4]), 0.0]


def slide(b: float) -> float:
    for _ in range(300):
        dw, db, dv, dc = gradient(X, y, one_unit(b))
        b = b - 2 * db[0]
    return b


from_left, from_right = -2.5, -1.0
left, right = slide(from_left), slide(from_right)
for b in [left, right]:
    now = cost(X, y, one_unit(b))
    print(f"b = {b:5.2f}, cost {now:.3f}")
print(f"mean of y, cost {y.var():.3f}")

# %% valleys_plot
bs = np.linspace(-7, 5, 61)
heights = [cost(X, y, one_unit(b)) for b in bs]
plt.plot(bs, heights, "-", color="gray")
for b, style in [
    (from_left, "C1x"),
    (left, "C1o"),
    (from_right, "C0x"),
    (right, "C0o"),
]:
    plt.plot(b, cost(X, y, one_unit(b)), style)
plt.xlabel("b")
plt.ylabel("cost")
plt.show()

for b, style in [(left, "C1--"), (right, "C0-")]:
    H = predict(X, one_unit(b))
    plt.plot(x, H, style, label=f"b = {b:.1f}")
draw_points()
plt.ylim(-1.5, 2.2)
plt.legend(loc="upper left")
plt.show()

# %% keras
import keras
import tensorflow as tf

model = keras.Sequential(
    [
        keras.Input((1,)),
        keras.layers.Dense(units, activation="tanh"),
        keras.layers.Dense(1),
    ]
)
for old, new in zip(model.weights, start):
    old.assign(np.reshape(new, old.shape))

targets = y.reshape(m, 1)
with tf.GradientTape() as tape:
    errors = model(X) - targets
    loss = tf.reduce_mean(errors**2)
slopes = tape.gradient(loss, model.weights)

ours = np.concatenate(formula, axis=None)
taped = np.concatenate(slopes, axis=None)
print("ours", ours[:3].round(3))
print("tape", taped[:3].round(3))
print("all agree:", np.allclose(ours, taped, atol=1e-5))

# %% fit
model.compile(keras.optimizers.SGD(rate), loss="mse")
model.fit(
    X,
    targets,
    batch_size=m,
    epochs=10,
    shuffle=False,
    verbose=0,
)

fitted = model(X).numpy()
print(f"Keras {np.mean((fitted - targets) ** 2):.4f}")
print(f"NumPy {cost(X, y, descend(X, y, start, 10)):.4f}")

# %% wide
w, b, v, c = random_start(1, 100, seed=0)
wide = w.size + b.size + v.size + 1
print(wide)

# %% patience
longer = cost(X, y, descend(X, y, ends[0], steps))
longest = cost(X, y, descend(X, y, ends[2], 3 * steps))
print(f"seed 0, step {2 * steps:5}: cost {longer:.3f}")
print(f"seed 2, step {4 * steps:5}: cost {longest:.3f}")

# %% zeros
zeros = [0 * part for part in start]
W = descend(X, y, zeros, 200)
for name, part in zip("wbvc", W):
    print(name, "moved" if np.any(part) else "stayed at 0")
print(f"c = {W[-1]:.3f}, mean of y = {y.mean():.3f}")
