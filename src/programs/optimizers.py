# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# [tool.lessonkit]
# # Rounding W moves the last gradient by 1e-6.
# atol = 5e-6
# ///

# %% data
import keras
import numpy as np
import tensorflow as tf

x = tf.constant([1.0, 2.0, 3.0])
y = tf.constant([1.0, 2.0, 3.0])
start, rate, steps = 5.0, 0.1, 7

# %% tape
W = tf.Variable(start)

with tf.GradientTape() as tape:
    cost = tf.reduce_mean(tf.square(W * x - y))
gradient = tape.gradient(cost, W)

formula = 2 * tf.reduce_mean((W * x - y) * x)
print(f"tape:    {gradient:.4f}")
print(f"formula: {formula:.4f}")

# %% chain
with tf.GradientTape() as tape:
    errors = W * x - y
    cost = tf.reduce_mean(tf.square(errors))
by_error = tape.gradient(cost, errors)
shares = by_error * x

print("x  error  by_error   share")
for i in range(3):
    print(
        f"{x[i]:.0f} {errors[i]:6.1f}",
        f"{by_error[i]:9.4f} {shares[i]:7.4f}",
    )
print(f"sum of shares: {tf.reduce_sum(shares):11.4f}")

# %% by_tape
W = tf.Variable(start)

by_tape = []
for step in range(steps):
    with tf.GradientTape() as tape:
        cost = tf.reduce_mean(tf.square(W * x - y))
    gradient = tape.gradient(cost, W)
    W.assign_sub(rate * gradient)
    by_tape.append(float(W))
    print(f"{step} {by_tape[-1]:.6f}")

# %% by_sgd
W = tf.Variable(start)
optimizer = keras.optimizers.SGD(learning_rate=rate)

by_sgd = []
for step in range(steps):
    with tf.GradientTape() as tape:
        cost = tf.reduce_mean(tf.square(W * x - y))
    gradient = tape.gradient(cost, W)
    optimizer.apply_gradients([(gradient, W)])
    by_sgd.append(float(W))
    print(f"{step} {by_sgd[-1]:.6f}")

# %% model
initializer = keras.initializers.Constant(start)
layer = keras.layers.Dense(
    units=1,
    use_bias=False,
    kernel_initializer=initializer,
)
model = keras.Sequential([keras.Input((1,)), layer])
model.compile(
    optimizer=keras.optimizers.SGD(rate),
    loss="mean_squared_error",
)

# %% by_fit
X = np.array([[1.0], [2.0], [3.0]])
Y = np.array([[1.0], [2.0], [3.0]])

by_fit = []
for step in range(steps):
    result = model.fit(X, Y, epochs=1, verbose=0)
    loss = result.history["loss"][0]
    by_fit.append(float(layer.kernel[0, 0]))
    print(f"{step} {loss:7.4f} {by_fit[-1]:.6f}")

# %% predict
new_X = np.array([[4.0], [10.0]])
predictions = model.predict(new_X, verbose=0)

print("shape", predictions.shape)
print(predictions.round(4))

# %% compare
rows = np.arange(steps)
predicted = 1 + (start - 1) / 15 ** (rows + 1)

print("step  formula     tape      SGD      fit")
for k in rows:
    print(
        f"{k:4} {predicted[k]:.6f} {by_tape[k]:.6f}",
        f"{by_sgd[k]:.6f} {by_fit[k]:.6f}",
    )

# %% figure
import matplotlib.pyplot as plt

plt.plot(predicted, color="gray", label="formula")
plt.plot(by_tape, "o", ms=13, mfc="none", label="tape")
plt.plot(by_sgd, "x", ms=8, label="SGD")
plt.plot(by_fit, "+", ms=11, label="fit")
plt.xlabel("step")
plt.ylabel("W")
plt.legend()
plt.show()

# %% answer_tape
W = tf.Variable(-2.0)
with tf.GradientTape() as tape:
    cost = tf.reduce_mean(tf.square(W * x - y))
at_minus_2 = tape.gradient(cost, W)
print(f"{at_minus_2:.4f}")

# %% answer_absolute
for value in [2.0, 50.0, 5.0]:
    W = tf.Variable(value)
    with tf.GradientTape() as tape:
        cost = tf.reduce_mean(tf.abs(W * x - y))
    slope = tape.gradient(cost, W)
    print(f"W = {value:4.1f}  gradient = {slope:.4f}")

# %% answer_none
W = tf.Variable(start)
for step in range(2):
    with tf.GradientTape() as tape:
        cost = tf.reduce_mean(tf.square(W * x - y))
    gradient = tape.gradient(cost, W)
    is_variable = isinstance(W, tf.Variable)
    print(step, "variable:", is_variable)
    if gradient is None:
        print(step, "gradient: None")
    else:
        print(step, f"gradient: {gradient:.4f}")
        W = W - rate * gradient

# %% answer_batches
layer.kernel.assign([[start]])
model.fit(X, Y, batch_size=1, shuffle=False, verbose=0)
one_by_one = float(layer.kernel[0, 0])
print(f"W = {one_by_one:.4f}")
