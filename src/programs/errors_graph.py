# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = ["numpy<2.6", "tensorflow==2.22.*"]
# ///

# %% switch
import tensorflow.compat.v1 as tf

tf.disable_v2_behavior()

W = tf.placeholder(tf.float32)
x = y = [1.0, 2.0, 3.0]
cost = tf.reduce_mean(tf.square(W * x - y))

with tf.Session() as sess:
    print(f"{sess.run(cost, feed_dict={W: 2.0}):.3f}")

# %% symbolic
from textwrap import fill

total = tf.reduce_sum(x)
try:
    total.numpy()
except AttributeError as error:
    print(fill(f"AttributeError: {error}", width=54))

# %% symbolic_fix
with tf.Session() as sess:
    print(f"{sess.run(total):.1f}")

# %% not_run
W = tf.Variable(5.0)
update = W.assign(W - 1)

with tf.Session() as sess:
    sess.run(W.initializer)
    print(f"W = {sess.run(W):.1f}")

# %% not_run_fix
with tf.Session() as sess:
    sess.run(W.initializer)
    sess.run(update)
    print(f"W = {sess.run(W):.1f}")
