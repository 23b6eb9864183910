# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# %% switch
import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()
print("eager:", tf.executing_eagerly())

# %% graph
x = tf.constant([1.0, 2.0, 3.0])
y = tf.constant([1.0, 2.0, 3.0])
W = tf.placeholder(tf.float32, shape=())

cost = tf.reduce_mean(tf.square(W * x - y))
print(cost)

# %% session
with tf.Session() as sess:
    at_2 = sess.run(cost, feed_dict={W: 2.0})
    at_5 = sess.run(cost, feed_dict={W: 5.0})

print(f"cost(2) = {at_2:.4f}")
print(f"cost(5) = {at_5:.4f}")

# %% sweep
import numpy as np

weights = np.arange(-30, 50) / 10
count = len(weights)
costs = []
with tf.Session() as sess:
    for value in weights:
        costs.append(sess.run(cost, {W: value}))
        print(f"{value:4.1f} {costs[-1]:7.3f}")

# %% curve
import matplotlib.pyplot as plt

best = weights[np.argmin(costs)]
plt.plot(weights, costs, ".-")
plt.plot(best, min(costs), "o", color="C1")
plt.xlabel("W")
plt.ylabel("cost")
plt.show()

# %% feed
x = tf.placeholder(tf.float32)
y = tf.placeholder(tf.float32)
data = {x: [1, 2, 3], y: [1, 2, 3]}


# %% descend
def descend(
    W: tf.Variable, rate: float, steps: int
) -> None:
    cost = tf.reduce_mean(tf.square(W * x - y))
    half_gradient = tf.reduce_mean((W * x - y) * x)
    update = W.assign(W - rate * half_gradient)

    with tf.Session() as sess:
        sess.run(tf.global_variables_initializer())
        print("start:", sess.run(W))
        print("step cost           W")
        for step in range(steps):
            before = sess.run(cost, data)
            sess.run(update, data)
            after = sess.run(W)
            print(f"{step:4} {before!s:14} {after!s}")


# %% by_hand
start, rate, steps = 0.38312373, 0.1, 21
predicted = 1 + (start - 1) * 8 / 15
print(f"predicted first W: {predicted:.7f}")

descend(tf.Variable(start), rate, steps)

# %% random_start
draw = tf.random_normal(shape=(), seed=0)
descend(tf.Variable(draw), rate, steps=5)


# %% train
def train(
    start: float,
    rate: float,
    steps: int,
) -> None:
    W = tf.Variable(start)
    cost = tf.reduce_mean(tf.square(W * x - y))
    optimizer = tf.train.GradientDescentOptimizer(rate)
    update = optimizer.minimize(cost)

    with tf.Session() as sess:
        sess.run(tf.global_variables_initializer())
        for step in range(steps):
            sess.run(update, data)
            print(step, sess.run(W))


# %% from_5
start = 5.0
train(start, rate, steps=7)

# %% from_10
start = 10.0
train(start, rate, steps=8)

# %% gradients
W = tf.Variable(5.0)
cost = tf.reduce_mean(tf.square(W * x - y))
half_gradient = tf.reduce_mean((W * x - y) * x)

optimizer = tf.train.GradientDescentOptimizer(rate)
pairs = optimizer.compute_gradients(cost, [W])
update = optimizer.apply_gradients(pairs)
gradient = pairs[0][0]

print("step  by hand  optimizer  ratio")
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for step in range(3):
        both = [half_gradient, gradient]
        half, full = sess.run(both, data)
        print(
            f"{step:4} {half:8.4f} {full:10.4f}",
            f"{full / half:6.2f}",
        )
        sess.run(update, data)

# %% answer_start
start = 31.0
predicted = 1 + (start - 1) / 15
print(f"predicted: {predicted:.4f}")
train(start, rate, steps=1)

# %% answer_rate
matching_rate = 2 * rate
descend(tf.Variable(5.0), matching_rate, steps=3)

# %% answer_feed
doubled = {x: [1, 2, 3], y: [2, 4, 6]}
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for _ in range(10):
        sess.run(update, doubled)
    learned = sess.run(W)
print(f"W = {learned:.4f}")

# %% answer_sessions
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    sess.run(update, data)
    print(f"first session:  {sess.run(W):.4f}")

with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    print(f"second session: {sess.run(W):.4f}")
