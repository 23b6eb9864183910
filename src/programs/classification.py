# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# [tool.lessonkit]
# files = ["penguins.csv"]
# ///

# %% load
import numpy as np

text = np.loadtxt(
    "penguins.csv", str, delimiter=",", skiprows=1
)
text = text[text[:, 0] != "Gentoo"]
text = text[text[:, 2] != "NA"]
species = text[:, 0]
sizes = text[:, [2, 4]].astype(float)
total = len(sizes)

# %% split
labels = np.where(species == "Chinstrap", 1, 0)

m = 160
order = np.random.default_rng(1).permutation(total)
train, held = order[:m], order[m:]

mean = sizes[train].mean(axis=0)
std = sizes[train].std(axis=0)
Z = (sizes - mean) / std
table = np.column_stack([Z, np.ones(total)])
X, y = table[train], labels[train]
X_held, y_held = table[held], labels[held]
print(X.shape, X_held.shape)


# %% sigmoid
def sigmoid(s: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-s))


print(sigmoid(np.array([-5, 0, 5])).round(3))

# %% sigmoid_plot
import matplotlib.pyplot as plt

s = np.linspace(-6, 6, 61)
plt.plot(s, sigmoid(s), "C0-")
plt.plot(0, 0.5, "ko")
plt.xlabel("s")
plt.ylabel("sigmoid(s)")
plt.show()

# %% two_costs
H = sigmoid(s)
plt.plot(s, -np.log(H), "C0-", label="−ln H")
plt.plot(s, (H - 1) ** 2, "C1--", label="(H − 1)²")
plt.xlabel("s")
plt.ylabel("cost")
plt.legend(loc="upper right")
plt.show()


# %% cost
def cost(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> float:
    H = sigmoid(X @ W)
    y = y.reshape(H.shape)
    right = np.where(y == 1, H, 1 - H)
    return np.mean(-np.log(right))


at_zero = cost(X, y, np.zeros(3))
print(f"{at_zero:.2f}")

# %% alarm
share = y.mean()
right = np.where(y == 1, share, 1 - share)
alarm = np.mean(-np.log(right))
print(f"always {share:.2f}: cost {alarm:.2f}")


# %% gradient
def gradient(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    H = sigmoid(X @ W)
    y = y.reshape(H.shape)
    return X.T @ (H - y) / len(y)


# %% check
W = np.array([0.5, -1.0, 0.3])
print("formula  measured")
for j in range(3):
    h = np.zeros(3)
    h[j] = 0.0001
    rise = cost(X, y, W + h) - cost(X, y, W - h)
    formula = gradient(X, y, W)[j]
    print(f"{formula:7.4f} {rise / 0.0002:9.4f}")

# %% descend
rate = 1.0
start = np.array([-1.0, 2.0, 0.0])

W = start
path = [W]
for _ in range(1000):
    W = W - rate * gradient(X, y, W)
    path.append(W)

learnt = W
print("W =", learnt.round(2))
print(f"cost {cost(X, y, learnt):.3f}")


# %% scatter
def draw_penguins() -> None:
    zeros, ones = X[y == 0], X[y == 1]
    plt.plot(
        zeros[:, 0], zeros[:, 1], "C0.", label="Adelie"
    )
    plt.plot(
        ones[:, 0], ones[:, 1], "C1x", label="Chinstrap"
    )
    plt.xlim(-2.5, 3.5)
    plt.ylim(-3.2, 3.2)
    plt.xlabel("bill (z)")
    plt.ylabel("flipper (z)")
    plt.legend(loc="lower right")


draw_penguins()
plt.show()
for name in ["Adelie", "Chinstrap"]:
    bill, flipper = sizes[species == name].mean(axis=0)
    print(
        f"{name:9} bill {bill:.0f}, flipper {flipper:.0f}"
    )


# %% accuracy
def accuracy(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> float:
    answers = sigmoid(X @ W) > 0.5
    return np.mean(answers == y.reshape(answers.shape))


on_held = accuracy(X_held, y_held, learnt)
baseline = np.mean(y_held == 0)
print(f"held out       {on_held:.1%}")
print(f"always Adelie  {baseline:.1%}")

# %% stairs
weights = np.linspace(0, 10, 201)
wrong, costs = [], []
for weight in weights:
    W = np.array([weight, learnt[1], learnt[2]])
    wrong.append(1 - accuracy(X, y, W))
    costs.append(cost(X, y, W))

plt.plot(weights, costs, "C0--", label="cost")
plt.plot(weights, wrong, "C1-", label="1 − accuracy")
plt.ylim(0, 0.4)
plt.xlabel("W₁")
plt.legend(loc="upper right")
plt.show()

# %% keras
import keras

layer = keras.layers.Dense(1, activation="sigmoid")
model = keras.Sequential([keras.Input((2,)), layer])
layer.set_weights([start[:2].reshape(2, 1), start[2:]])
model.compile(
    keras.optimizers.SGD(rate),
    loss="binary_crossentropy",
)
model.fit(
    X[:, :2],
    y,
    batch_size=m,
    epochs=10,
    shuffle=False,
    verbose=0,
)

kernel, bias = layer.get_weights()
print("Keras", np.append(kernel, bias).round(3))
print("NumPy", path[10].round(3))

# %% one_penguin
score = 2.0
chance = sigmoid(np.array(score))
if_adelie = -np.log(1 - chance)
print(f"H = {chance:.3f}")
print(f"cost if Chinstrap {-np.log(chance):.3f}")
print(f"cost if Adelie    {if_adelie:.3f}")

# %% cautious
print("threshold  found  false alarms  accuracy")
for threshold in [0.5, 0.99]:
    said = sigmoid(X_held @ learnt) > threshold
    found = np.sum(said & (y_held == 1))
    alarms = np.sum(said & (y_held == 0))
    percent = 100 * np.mean(said == y_held)
    print(
        f"{threshold:9} {found:6} {alarms:13}",
        f"{percent:8.1f}%",
    )
chinstraps = y_held.sum()


# %% square
def square_gradient(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    H = sigmoid(X @ W)
    y = y.reshape(H.shape)
    return 2 * X.T @ ((H - y) * H * (1 - H)) / len(y)


for name, slopes in [
    ("cross-entropy", gradient),
    ("square", square_gradient),
]:
    W = np.array([-10.0, 0.0, 0.0])
    for _ in range(50):
        W = W - rate * slopes(X, y, W)
    print(f"{name:13} accuracy {accuracy(X, y, W):.1%}")
