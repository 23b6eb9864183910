# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# %% data
import numpy as np

m = 12
noise = 0.3
rng = np.random.default_rng(384)


def sample(count: int) -> tuple:
    x = rng.uniform(-1, 1, count)
    y = np.sin(3 * x) + rng.normal(0, noise, count)
    return x, y


x, y = sample(m)
x_val, y_val = sample(100)
x_test, y_test = sample(100)

# %% points
import matplotlib.pyplot as plt

grid = np.linspace(-1, 1, 101)


def draw_points() -> None:
    plt.plot(x, y, "ko")
    plt.xticks([-1, 0, 1])
    plt.ylim(-2.8, 2.2)
    plt.xlabel("x")
    plt.ylabel("y")


plt.plot(grid, np.sin(3 * grid), ":", color="gray")
draw_points()
plt.show()


# %% features
def powers(x: np.ndarray, degree: int) -> np.ndarray:
    columns = []
    for k in range(1, degree + 1):
        columns.append(x**k)
    return np.column_stack(columns)


def features(
    new: np.ndarray,
    degree: int,
) -> np.ndarray:
    mean = powers(x, degree).mean(axis=0)
    std = powers(x, degree).std(axis=0)
    Z = (powers(new, degree) - mean) / std
    return np.column_stack([Z, np.ones(len(new))])


print(powers(np.array([2, 3]), degree=4))


# %% model
def cost(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> float:
    return np.mean((X @ W - y) ** 2)


def gradient(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    return 2 / len(y) * X.T @ (X @ W - y)


# %% stop
rate = 0.1
tolerance = 1e-6

X = features(x, degree=3)
W = np.zeros(4)
for step in range(100_000):
    g = gradient(X, y, W)
    if np.abs(g).max() < tolerance:
        print("arrived at step", step)
        break
    W = W - rate * g

cubic = W
print("descent", cubic.round(3))
print("lstsq  ", np.linalg.lstsq(X, y)[0].round(3))


# %% fits
def fit(degree: int) -> np.ndarray:
    return np.linalg.lstsq(features(x, degree), y)[0]


def curve(W: np.ndarray) -> np.ndarray:
    return features(grid, len(W) - 1) @ W


plt.plot(grid, curve(fit(1)), "C3:", label="degree 1")
plt.plot(grid, curve(fit(3)), "C0-", label="degree 3")
plt.plot(grid, curve(fit(9)), "C1--", label="degree 9")
draw_points()
plt.legend(loc="lower right")
plt.show()


# %% degrees
def costs(W: np.ndarray) -> tuple[float, float]:
    degree = len(W) - 1
    X = features(x, degree)
    X_val = features(x_val, degree)
    return cost(X, y, W), cost(X_val, y_val, W)


def report(label: float, W: np.ndarray) -> None:
    train, val = costs(W)
    print(f"{label:7} {train:9.3f} {val:11.3f}")


print(" degree  training  validation")
for degree in [1, 3, 5, 7, 9]:
    report(degree, fit(degree))

# %% early
X = features(x, degree=9)
X_val = features(x_val, degree=9)
steps = 10_000

W = np.zeros(10)
path, val_costs = [], []
for _ in range(steps + 1):
    path.append(W)
    val_costs.append(cost(X_val, y_val, W))
    W = W - rate * gradient(X, y, W)

best_step = np.argmin(val_costs)
early = path[best_step]

print("   step  training  validation")
for step in [0, 10, best_step, steps]:
    report(step, path[step])

# %% early_plot
shown = np.geomspace(1, steps, 60).astype(int)
both = np.array([costs(path[step]) for step in shown])
plt.semilogx(shown, both[:, 0], "C0-", label="training")
plt.semilogx(shown, both[:, 1], "C1--", label="validation")
plt.axvline(best_step, color="gray", linestyle=":")
plt.xlabel("step")
plt.ylabel("cost")
plt.legend(loc="upper right")
plt.show()

# %% sizes
largest_3 = np.abs(fit(3)).max()
largest_9 = np.abs(fit(9)).max()
print(f"degree 3: largest weight {largest_3:.1f}")
print(f"degree 9: largest weight {largest_9:.1f}")

# %% decay
mask = np.append(np.ones(9), 0)


def descend(penalty: float, steps: int) -> np.ndarray:
    W = np.zeros(10)
    for _ in range(steps):
        pull = 2 * penalty * mask * W
        g = gradient(X, y, W) + pull
        if np.abs(g).max() < tolerance:
            break
        W = W - rate * g
    return W


print("penalty  training  validation")
for penalty in [0.001, 0.01, 0.1, 1]:
    report(penalty, descend(penalty, 100_000))

penalty = 0.01
decayed = descend(penalty, 100_000)


# %% ridge
def ridge(penalty: float) -> np.ndarray:
    A = X.T @ X + m * penalty * np.diag(mask)
    return np.linalg.solve(A, X.T @ y)


exact = ridge(penalty)
print("descent  formula")
for j in range(10):
    print(f"{decayed[j]:7.3f} {exact[j]:8.3f}")

# %% test
print("validation cost")
print(f"  degree 3       {costs(cubic)[1]:.4f}")
print(f"  early stopping {costs(early)[1]:.4f}")
print(f"  weight decay   {costs(decayed)[1]:.4f}")

X_test = features(x_test, degree=9)
test_cost = cost(X_test, y_test, decayed)
unavoidable = noise**2
print(f"test cost        {test_cost:.4f}")

# %% luck
squares = (X_test @ decayed - y_test) ** 2
luck = squares.std() / np.sqrt(len(squares))
print(f"test cost {test_cost:.3f} +/- {luck:.3f}")

x_more, y_more = sample(50_000)
long_run = cost(features(x_more, 9), y_more, decayed)
print(f"on 50,000 new points {long_run:.3f}")

# %% keras
import keras

layer = keras.layers.Dense(
    1,
    kernel_initializer="zeros",
    kernel_regularizer=keras.regularizers.L2(penalty),
)
model = keras.Sequential([keras.Input((9,)), layer])
model.compile(keras.optimizers.SGD(rate), loss="mse")
model.fit(
    X[:, :9],
    y,
    batch_size=m,
    epochs=5,
    shuffle=False,
    verbose=0,
)

kernel, bias = layer.get_weights()
print("Keras", kernel[:3, 0].round(3))
print("NumPy", descend(penalty, 5)[:3].round(3))

# %% exact_fit
enough = m - 1
for degree in [enough - 1, enough]:
    training = costs(fit(degree))[0]
    print(f"degree {degree}: training {training:.4f}")

# %% more_data
rng = np.random.default_rng(384)
x_many, y_many = sample(100)
x_new, y_new = sample(100)

W = np.linalg.lstsq(features(x_many, 9), y_many)[0]
training = cost(features(x_many, 9), y_many, W)
validation = cost(features(x_new, 9), y_new, W)
print(f"training   {training:.3f}")
print(f"validation {validation:.3f}")

# %% junk
junk = np.random.default_rng(0).normal(size=(m + 100, 8))
print("junk  training  validation")
for k in [0, 3, 6, 8]:
    wide = np.hstack([features(x, 3), junk[:m, :k]])
    wide_val = np.hstack([features(x_val, 3), junk[m:, :k]])
    W = np.linalg.lstsq(wide, y)[0]
    training = cost(wide, y, W)
    validation = cost(wide_val, y_val, W)
    print(f"{k:4} {training:9.3f} {validation:11.3f}")
