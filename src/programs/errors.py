# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# The mistakes here are made on purpose.
# mypy: disable-error-code="attr-defined, used-before-def"
# mypy: disable-error-code="func-returns-value"

# %% start
from textwrap import fill

import numpy as np

x = np.array([1.0, 2.0, 3.0])
y = np.array([1.0, 2.0, 3.0])


def report(error: Exception) -> None:
    message = str(error).split(" [Op:")[0]
    line = f"{type(error).__name__}: {message}"
    print(fill(line, width=54, break_on_hyphens=False))


# %% name
try:
    print(weight * x)
except NameError as error:
    report(error)


# %% name_fix
weight = 2.0
print(weight * x)


# %% indent
code = """
for step in range(2):
print(step)
"""
try:
    compile(code, "script", "exec")
except IndentationError as error:
    report(error)


# %% indent_fix
for step in range(2):
    print(step)


# %% sequence
hours = [1, 2, 3]
try:
    print(0.5 * hours)
except TypeError as error:
    report(error)


# %% sequence_fix
hours = np.array([1, 2, 3])
print(0.5 * hours)


# %% no_return
def forgetful(W: float) -> None:
    2 * np.mean((W * x - y) * x)


try:
    W = 5.0 - 0.1 * forgetful(5.0)
except TypeError as error:
    report(error)


# %% no_return_fix
def slope(W: float) -> float:
    return 2 * np.mean((W * x - y) * x)


W = 5.0 - 0.1 * slope(5.0)
print(f"W = {W:.4f}")


# %% broadcast
X = np.column_stack([x, np.ones(3)])
W = np.array([2.0, 0.5])
try:
    errors = X * W - y
except ValueError as error:
    report(error)


# %% broadcast_fix
errors = X @ W - y
print(errors)


# %% aligned
try:
    H = np.dot(W, X)
except ValueError as error:
    report(error)


# %% aligned_fix
H = np.dot(X, W)
print(X.shape, W.shape, "->", H.shape)


# %% matmul
try:
    slopes = 2 / len(y) * X @ errors
except ValueError as error:
    report(error)


# %% matmul_fix
slopes = 2 / len(y) * X.T @ errors
print(X.T.shape, errors.shape, "->", slopes.shape)


# %% diverge
def descend(
    x: np.ndarray, y: np.ndarray, rate: float
) -> None:
    W = 5.0
    for step in range(81):
        errors = W * x - y
        if step % 20 == 0:
            loss = np.mean(errors**2)
            print(f"step {step:2d}: cost = {loss:.3g}")
        W = W - rate * 2 * np.mean(errors * x)


scale, rate = 100, 0.1
with np.errstate(all="ignore"):
    descend(scale * x, scale * y, rate)


# %% diverge_fix
limit = 1 / np.mean((scale * x) ** 2)
print(f"limit = {limit:.2e}")
descend(scale * x, scale * y, rate=1e-6)


# %% stuck
def update(W: float) -> float:
    W = W - 0.1 * 2 * np.mean((W * x - y) * x)
    return W


W = 5.0
for step in range(1, 4):
    update(W)
    print(f"step {step}: W = {W:.4f}")


# %% stuck_fix
W = 5.0
for step in range(1, 4):
    W = update(W)
    print(f"step {step}: W = {W:.4f}")


# %% flat
def fit(X: np.ndarray, y: np.ndarray) -> None:
    W, b = 5.0, 0.0
    for _ in range(1000):
        errors = W * X + b - y
        W -= 0.1 * 2 * np.mean(errors * X)
        b -= 0.1 * 2 * np.mean(errors)
    print("errors.shape =", errors.shape)
    print(f"W = {W:z.3f}, b = {b:z.3f}")
    print(f"cost = {np.mean(errors**2):.3f}")


X = np.array([[1.0], [2.0], [3.0]])
fit(X, y)


# %% flat_fix
fit(X, y.reshape(-1, 1))


# %% exp_overflow
scores = np.array([-800.0, 2.0, 40.0])
with np.errstate(all="ignore"):
    print(np.exp(-scores)[0])
    H = 1 / (1 + np.exp(-scores))
print(H.round(3))


# %% exp_overflow_fix
H = (1 + np.tanh(scores / 2)) / 2
print(H.round(3))


# %% log_zero
labels = np.array([0, 1, 0])
right = np.where(labels == 1, H, 1 - H)
with np.errstate(all="ignore"):
    print(f"cost = {np.mean(-np.log(right)):.3f}")


# %% log_zero_fix
each = np.logaddexp(0, scores) - labels * scores
print(f"cost = {np.mean(each):.3f}")


# %% vanishing
flippers = np.array([181.0, 195.0, 230.0])
a = np.tanh(0.5 * flippers)
print("slopes of tanh:", (1 - a**2).round(2))


# %% vanishing_fix
z = (flippers - flippers.mean()) / flippers.std()
a = np.tanh(0.5 * z)
print("slopes of tanh:", (1 - a**2).round(2))


# %% not_found
from pathlib import Path
from tempfile import TemporaryDirectory

with TemporaryDirectory() as _folder:
    Path(_folder, "my_scores.csv").write_text("1,2")
    try:
        row = np.loadtxt("my_scores.csv", delimiter=",")
    except FileNotFoundError as error:
        report(error)


# %% not_found_fix
with TemporaryDirectory() as _folder:
    path = Path(_folder, "my_scores.csv")
    path.write_text("1,2")
    print(np.loadtxt(path, delimiter=","))


# %% cp949
from io import BytesIO

saved = "몸무게,키\n73,175\n".encode("cp949")
try:
    table = np.loadtxt(
        BytesIO(saved),
        delimiter=",",
        dtype=str,
        encoding="utf-8",
    )
except UnicodeDecodeError as error:
    report(error)


# %% cp949_fix
table = np.loadtxt(
    BytesIO(saved),
    delimiter=",",
    dtype=str,
    encoding="cp949",
)
print(table.tolist())


# %% bom
saved = "73,175\n".encode("utf-8-sig")
try:
    table = np.loadtxt(
        BytesIO(saved),
        delimiter=",",
        encoding="utf-8",
    )
except ValueError as error:
    report(error)


# %% bom_fix
table = np.loadtxt(
    BytesIO(saved),
    delimiter=",",
    encoding="utf-8-sig",
)
print(table.tolist())


# %% categories
islands = ["Dream", "Biscoe", "Torgersen", "Dream"]
try:
    column = np.array(islands, float)
except ValueError as error:
    report(error)


# %% categories_fix
column = np.array(islands)
kinds = np.unique(column)[1:]
print(kinds)
print(np.where(column.reshape(-1, 1) == kinds, 1, 0))


# %% magic
try:
    compile("%matplotlib inline", "script", "exec")
except SyntaxError as error:
    print(f"SyntaxError: {error.msg}")


# %% magic_fix
import matplotlib.pyplot as plt

plt.plot(x, y, "o-")
plt.xlabel("x")
plt.ylabel("y")
plt.show()

# %% tensorflow
import keras
import tensorflow as tf

x = tf.constant([1.0, 2.0, 3.0])
y = tf.constant([1.0, 2.0, 3.0])


def cost(W: tf.Tensor) -> tf.Tensor:
    return tf.reduce_mean(tf.square(W * x - y))


# %% placeholder
try:
    W = tf.placeholder(tf.float32)
except AttributeError as error:
    report(error)


# %% placeholder_fix
def hypothesis(W: float) -> tf.Tensor:
    return W * x


print(hypothesis(2.0).numpy().tolist())


# %% session
try:
    sess = tf.Session()
except AttributeError as error:
    report(error)


# %% session_fix
total = tf.reduce_sum(x)
print(f"{total.numpy():.1f}")


# %% random_normal
try:
    start = tf.random_normal([1])
except AttributeError as error:
    report(error)


# %% random_normal_fix
tf.random.set_seed(0)
start = tf.random.normal([1])
print(f"{start[0]:.3f}")


# %% assign
W = tf.Variable(5.0)
try:
    tf.assign(W, 4.0)
except AttributeError as error:
    report(error)


# %% assign_fix
W.assign(4.0)
print(f"W = {W.numpy():.1f}")


# %% optimizer
try:
    optimizer = tf.train.GradientDescentOptimizer(0.1)
except AttributeError as error:
    report(error)


# %% optimizer_fix
W = tf.Variable(5.0)
optimizer = keras.optimizers.SGD(learning_rate=0.1)

with tf.GradientTape() as tape:
    loss = cost(W)
gradient = tape.gradient(loss, W)
optimizer.apply_gradients([(gradient, W)])
print(f"W = {W.numpy():.4f}")


# %% adam
try:
    optimizer = tf.train.AdamOptimizer(0.1)
except AttributeError as error:
    report(error)


# %% adam_fix
W = tf.Variable(5.0)
optimizer = keras.optimizers.Adam(learning_rate=0.1)

with tf.GradientTape() as tape:
    loss = cost(W)
gradient = tape.gradient(loss, W)
optimizer.apply_gradients([(gradient, W)])
print(f"W = {W.numpy():.4f}")


# %% contrib
try:
    from tensorflow.contrib import layers

    initializer = layers.xavier_initializer()
except ModuleNotFoundError as error:
    report(error)


# %% contrib_fix
initializer = keras.initializers.GlorotUniform()
print(initializer((3, 2)).shape)


# %% eager
try:
    W = tf.compat.v1.placeholder(tf.float32)
except RuntimeError as error:
    report(error)


# %% lr
try:
    optimizer = keras.optimizers.SGD(lr=0.1)
except ValueError as error:
    report(error)


# %% lr_fix
optimizer = keras.optimizers.SGD(learning_rate=0.1)
print(f"{optimizer.learning_rate.numpy():.1f}")


# %% minimize
W = tf.Variable(5.0)
try:
    optimizer.minimize(lambda: cost(W), [W])
except AttributeError as error:
    report(error)


# %% minimize_fix
with tf.GradientTape() as tape:
    loss = cost(W)
gradients = tape.gradient(loss, [W])
optimizer.apply_gradients(zip(gradients, [W]))
print(f"W = {W.numpy():.4f}")


# %% data_type
layer = keras.layers.Dense(
    1, use_bias=False, kernel_initializer="zeros"
)
model = keras.Sequential([keras.Input((1,)), layer])
model.compile(keras.optimizers.SGD(0.1), loss="mse")

try:
    model.fit([1, 2, 3], [1, 2, 3], verbose=0)
except ValueError as error:
    report(error)


# %% data_type_fix
X = np.array([[1.0], [2.0], [3.0]])
Y = np.array([[1.0], [2.0], [3.0]])
model.fit(X, Y, epochs=5, verbose=0)
print(f"W = {layer.get_weights()[0].item():.3f}")


# %% dtype
W = tf.Variable(5.0)
counts = tf.constant(np.array([1, 2, 3]))
try:
    product = W * counts
except tf.errors.InvalidArgumentError as error:
    report(error)


# %% dtype_fix
product = W * tf.cast(counts, tf.float32)
print(product.numpy().tolist())


# %% min_ndim
dense = keras.layers.Dense(1, name="line")
try:
    dense(x)
except ValueError as error:
    report(error)


# %% min_ndim_fix
column = np.reshape(x, (-1, 1))
print(column.shape, "->", dense(column).shape)


# %% format_string
W = tf.Variable([5.0])
try:
    print(f"{W.numpy():.4f}")
except TypeError as error:
    report(error)


# %% format_string_fix
print(f"{W.numpy().item():.4f}")


# %% scalar_index
W = tf.Variable(5.0)
try:
    print(W.numpy()[0])
except IndexError as error:
    report(error)


# %% scalar_index_fix
print(f"{W.numpy().item():.4f}")


# %% rebound
W = tf.Variable(5.0)
try:
    for step in range(2):
        with tf.GradientTape() as tape:
            loss = cost(W)
        gradient = tape.gradient(loss, W)
        W = W - 0.1 * gradient
        print(f"step {step}: W = {W.numpy():.4f}")
except TypeError as error:
    report(error)


# %% rebound_fix
W = tf.Variable(5.0)
for step in range(2):
    with tf.GradientTape() as tape:
        loss = cost(W)
    gradient = tape.gradient(loss, W)
    W.assign_sub(0.1 * gradient)
    print(f"step {step}: W = {W.numpy():.4f}")


# %% no_gradients
W = tf.Variable(5.0)
optimizer = keras.optimizers.SGD(learning_rate=0.1)

with tf.GradientTape() as tape:
    loss = tf.reduce_mean(np.square(W * x - y))
gradient = tape.gradient(loss, W)
try:
    optimizer.apply_gradients([(gradient, W)])
except ValueError as error:
    report(error)


# %% no_gradients_fix
with tf.GradientTape() as tape:
    loss = tf.reduce_mean(tf.square(W * x - y))
gradient = tape.gradient(loss, W)
optimizer.apply_gradients([(gradient, W)])
print(f"W = {W.numpy():.4f}")


# %% integer
W = tf.Variable(5)
with tf.GradientTape() as tape:
    loss = tf.square(W)
print(tape.gradient(loss, W))


# %% integer_fix
W = tf.Variable(5.0)
with tf.GradientTape() as tape:
    loss = tf.square(W)
print(f"{tape.gradient(loss, W):.1f}")


# %% accuracy
X = np.array([[1.0], [2.0], [3.0]])
Y = 2 * X
layer = keras.layers.Dense(1, use_bias=False)
model = keras.Sequential([keras.Input((1,)), layer])
layer.set_weights([np.array([[2.0]])])

model.compile(loss="mse", metrics=["accuracy"])
loss, accuracy = model.evaluate(X, Y, verbose=0)
print(f"loss = {loss:.2f}, accuracy = {accuracy:.2f}")


# %% accuracy_fix
metric = keras.metrics.RootMeanSquaredError()
model.compile(loss="mse", metrics=[metric])
loss, rmse = model.evaluate(X, Y, verbose=0)
print(f"loss = {loss:.2f}, RMSE = {rmse:.2f}")


# %% disagree
heights = np.array([150.0, 160.0, 170.0, 180.0])
masses = np.array([52.0, 57.0, 68.0, 73.0])
epochs = 10


def train(
    inputs: np.ndarray, optimizer: keras.Optimizer
) -> tuple[float, float]:
    layer = keras.layers.Dense(
        1, kernel_initializer="zeros"
    )
    model = keras.Sequential([keras.Input((1,)), layer])
    model.compile(optimizer, loss="mse")
    model.fit(inputs, masses, epochs=epochs, verbose=0)
    kernel, bias = layer.get_weights()
    return kernel.item(), bias.item()


with_ones = np.column_stack([heights, np.ones(4)])
W, b = np.linalg.lstsq(with_ones, masses)[0]
print(f"lstsq: W = {W:.3f}, b = {b:.2f}")
W, b = train(heights, keras.optimizers.Adam(0.1))
print(f"Keras: W = {W:.3f}, b = {b:.2f}")


# %% disagree_fix
mean, std = heights.mean(), heights.std()
z = (heights - mean) / std
W_z, b_z = train(z, keras.optimizers.SGD(0.4))
W = W_z / std
b = b_z - W * mean
print(f"Keras: W = {W:.3f}, b = {b:.2f}")
