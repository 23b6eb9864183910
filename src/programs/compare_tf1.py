# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = ["numpy<2.6", "tensorflow==2.22.*"]
# ///

# %% imports
import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()
print(tf.executing_eagerly())

# %% value
x = tf.constant([1.0, 2.0, 3.0])
y = tf.constant([1.0, 2.0, 3.0])
total = tf.reduce_sum(x)

with tf.Session() as sess:
    print(sess.run(total))

# %% inputs
W = tf.placeholder(tf.float32)
errors = W * x - y
cost = tf.reduce_mean(errors**2)

with tf.Session() as sess:
    for value in [2.0, 5.0]:
        feed = {W: value}
        c = sess.run(cost, feed)
        print(f"{c:.4f}")

# %% variable
W = tf.Variable(5.0)
update = W.assign(W - 1)
init = tf.global_variables_initializer()

with tf.Session() as sess:
    sess.run(init)
    sess.run(update)
    print(sess.run(W))

# %% random
draw = tf.random_normal((), seed=1)

with tf.Session() as sess:
    print(f"{sess.run(draw):.4f}")
    print(f"{sess.run(draw):.4f}")

# %% gradient
W = tf.Variable(5.0)
errors = W * x - y
cost = tf.reduce_mean(errors**2)
[gradient] = tf.gradients(cost, [W])

with tf.Session() as sess:
    sess.run(W.initializer)
    print(f"{sess.run(gradient):.4f}")

# %% optimizer
W = tf.Variable(5.0)
SGD = tf.train.GradientDescentOptimizer
optimizer = SGD(learning_rate=0.1)

errors = W * x - y
cost = tf.reduce_mean(errors**2)
update = optimizer.minimize(cost)

with tf.Session() as sess:
    sess.run(W.initializer)
    for step in range(3):
        sess.run(update)
        after = sess.run(W)
        print(step, f"{after:.6f}")

# %% graph
W = tf.placeholder(tf.float32)
print("building")
cost = tf.reduce_mean((W * x - y) ** 2)

with tf.Session() as sess:
    for value in [2.0, 5.0]:
        c = sess.run(cost, {W: value})
        print(f"{c:.4f}")
