# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = ["numpy<2.6", "tensorflow==2.22.*"]
# ///

# %% imports
import keras
import tensorflow as tf

print(tf.executing_eagerly())

# %% value
x = tf.constant([1.0, 2.0, 3.0])
y = tf.constant([1.0, 2.0, 3.0])
total = tf.reduce_sum(x)

print(total.numpy())


# %% inputs
def cost(W: tf.Tensor) -> tf.Tensor:
    errors = W * x - y
    return tf.reduce_mean(errors**2)


for value in [2.0, 5.0]:
    c = cost(tf.constant(value))
    print(f"{c:.4f}")

# %% variable
W = tf.Variable(5.0)
W.assign(W - 1)
print(W.numpy())

# %% random
for _ in range(2):
    draw = tf.random.normal((), seed=1)
    print(f"{draw:.4f}")

# %% gradient
W = tf.Variable(5.0)
with tf.GradientTape() as tape:
    c = cost(W)
gradient = tape.gradient(c, W)

print(f"{gradient:.4f}")

# %% optimizer
W = tf.Variable(5.0)
SGD = keras.optimizers.SGD
optimizer = SGD(learning_rate=0.1)

for step in range(3):
    with tf.GradientTape() as tape:
        c = cost(W)
    gradient = tape.gradient(c, W)
    pairs = [(gradient, W)]
    optimizer.apply_gradients(pairs)
    print(step, f"{W.numpy():.6f}")


# %% graph
def traced(W: tf.Tensor) -> tf.Tensor:
    print("building")
    return cost(W)


graph_cost = tf.function(traced)
for value in [2.0, 5.0]:
    c = graph_cost(tf.constant(value))
    print(f"{c:.4f}")
