# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# %% data
import tensorflow as tf

x = tf.constant([1.0, 2.0, 3.0], dtype=tf.float64)
y = tf.constant([1.0, 2.0, 3.0], dtype=tf.float64)

print("values", x.numpy())
print("shape ", x.shape)
print("dtype ", x.dtype.name)

# %% pieces
W = 2.0
errors = W * x - y
squares = tf.square(errors)
mean = tf.reduce_mean(squares)

print("errors ", errors.numpy())
print("squares", squares.numpy())
print(f"mean    {mean:.5f}, shape {mean.shape}")


# %% function
def cost(W: float) -> tf.Tensor:
    return tf.reduce_mean(tf.square(W * x - y))


# %% table
import numpy as np

count = 15
Ws = np.linspace(-3, 5, count)

print("     W      cost")
for W in Ws:
    print(f"{W:6.3f} {cost(W):9.5f}")


# %% agree
def numpy_cost(W: float) -> float:
    errors = W * x.numpy() - y.numpy()
    return np.mean(errors**2)


by_tensorflow = [cost(W) for W in Ws]
by_numpy = [numpy_cost(W) for W in Ws]
print(np.allclose(by_tensorflow, by_numpy))

# %% curve
import matplotlib.pyplot as plt

grid = np.linspace(-3, 5, 81)
parabola = [numpy_cost(W) for W in grid]

plt.plot(grid, parabola, "C0-", label="NumPy")
plt.plot(Ws, by_tensorflow, "C1o", label="TensorFlow")
plt.xlabel("W")
plt.ylabel("cost")
plt.legend(loc="upper center")
plt.show()

# %% precision
W = 5.0
x32 = tf.constant([1.0, 2.0, 3.0])
y32 = tf.constant([1.0, 2.0, 3.0])
cost32 = tf.reduce_mean(tf.square(W * x32 - y32))
cost64 = cost(W)

print(f"{cost32.dtype.name} {cost32:.10f}")
print(f"{cost64.dtype.name} {cost64:.10f}")

# %% integers
x_int = np.array([1, 2, 3])
y_int = np.array([1, 2, 3])
W = 2
errors = W * x_int - y_int

numpy_mean = np.mean(errors**2)
tf_mean = float(tf.reduce_mean(tf.square(errors)))
print(f"NumPy      {numpy_mean:.3f}")
print(f"TensorFlow {tf_mean:.3f}")

# %% cast
x_float = tf.cast(x_int, tf.float64)
y_float = tf.cast(y_int, tf.float64)
errors = W * x_float - y_float

print(f"{tf.reduce_mean(tf.square(errors)):.3f}")

# %% truncated
W = 3
errors = W * x_int - y_int
wrong = tf.reduce_mean(tf.square(errors))
right = cost(W)

print("squares ", tf.square(errors).numpy())
print("integers", wrong.numpy())
print(f"floats   {right:.3f}")


# %% summed
def summed(W: float) -> tf.Tensor:
    return tf.reduce_sum(tf.square(W * x - y))


print(" W    mean     sum")
for W in [0.0, 1.0, 2.0, 5.0]:
    total = summed(W)
    print(f"{W:2.0f} {cost(W):7.3f} {total:7.3f}")

# %% swapped
new_y = tf.constant([3.0, 2.0, 1.0], dtype=tf.float64)
errors = 1.0 * x - new_y

square_first = tf.reduce_mean(tf.square(errors))
mean_first = tf.square(tf.reduce_mean(errors))
print("errors      ", errors.numpy())
print(f"square first {square_first:.3f}")
print(f"mean first   {mean_first:.3f}")
