# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#   "matplotlib", "numpy<2.6", "tensorflow==2.22.*",
# ]
# ///

# %% data
import tensorflow as tf

x = tf.constant([1.0, 2.0, 3.0])
y = tf.constant([1.0, 2.0, 3.0])


def cost(W: float) -> tf.Tensor:
    return tf.reduce_mean(tf.square(W * x - y))


def half_gradient(W: tf.Variable) -> tf.Tensor:
    return tf.reduce_mean((W * x - y) * x)


# %% variable
start = 5.0
rate = 0.01
W = tf.Variable(start)
print(f"before {float(W):.4f}")

W.assign(W - rate * half_gradient(W))
after = float(W)
print(f"after  {after:.4f}")


# %% loop
def descend(
    start: float, rate: float, steps: int
) -> list[float]:
    W = tf.Variable(start)
    Ws = [float(W)]
    for _ in range(steps):
        W.assign(W - rate * half_gradient(W))
        Ws.append(float(W))
    return Ws


# %% from_5
def table(Ws: list[float]) -> None:
    print("step       cost          W")
    for step in range(0, len(Ws) - 1, 10):
        before = cost(Ws[step])
        after = Ws[step + 1]
        print(f"{step:4} {before:10.4f} {after:10.6f}")


steps = 300
from_5 = descend(start, rate, steps)
table(from_5)

# %% path
import matplotlib.pyplot as plt
import numpy as np

grid = np.linspace(-3.2, 5.2, 85)
parabola = [cost(W) for W in grid]
Ws = from_5[:151:10]
costs = [cost(W) for W in Ws]

plt.plot(grid, parabola, "C0-")
plt.plot(Ws, costs, "C1o")
for i in range(3):
    plt.annotate(
        "",
        xy=(Ws[i + 1], costs[i + 1]),
        xytext=(Ws[i], costs[i]),
        arrowprops={
            "arrowstyle": "->",
            "color": "C1",
            "connectionstyle": "arc3,rad=0.4",
            "shrinkA": 4,
            "shrinkB": 4,
        },
    )
    label = f"step {10 * i}"
    plt.text(Ws[i] + 0.15, costs[i] - 5, label)
plt.xlim(-1.5, 6.2)
plt.xlabel("W")
plt.ylabel("cost")
plt.show()

# %% shrink
factor = 1 - 14 / 3 * rate

print("   n  predicted        run")
for n in [1, 10, 100, steps]:
    predicted = 1 + (start - 1) * factor**n
    print(f"{n:4} {predicted:10.5f} {from_5[n]:10.5f}")

# %% from_30
start = 30.0
from_30 = descend(start, rate, steps)
table(from_30)

# %% draw
tf.random.set_seed(0)
draw = tf.random.normal([1], -100.0, 100.0)
start = float(draw[0])
print(f"{start:.6f}")

# %% from_random
from_random = descend(start, rate, steps)
table(from_random)

# %% no_range
count = 10_000
draws = tf.random.normal([count], -100.0, 100.0)
share = np.mean(np.abs(draws) < 100)
print(f"between -100 and 100: {share:.0%}")

# %% by_step
shown = 150
costs = [cost(W) for W in from_5[: shown + 1]]
plt.plot(costs, "C1-")
plt.xlabel("step")
plt.ylabel("cost")
plt.show()

for Ws, style in [
    (from_random, "C2:"),
    (from_30, "C3--"),
    (from_5, "C1-"),
]:
    plt.semilogy(
        range(0, shown + 1, 10),
        [cost(W) for W in Ws[: shown + 1 : 10]],
        style,
        label=f"start = {Ws[0]:.3g}",
    )
plt.xlabel("step")
plt.ylabel("cost")
plt.legend()
plt.show()

# %% pairs
before, after = from_5[0:8], from_5[1:9]
costs = [cost(W) for W in before]
excess = costs[0] / costs[1] - 1
near = np.linspace(3.6, 5.1, 16)

plt.plot(near, [cost(W) for W in near], "C0-")
plt.plot(before, costs, "C1o", label="before")
plt.plot(after, costs, "C2x", label="after")
plt.xlabel("W")
plt.ylabel("cost")
plt.legend()
plt.show()

# %% mirror
start = -3.0
from_left = descend(start, rate, 30)
first = from_left[1]
table(from_left)


# %% faster
def updates_needed(Ws: list[float]) -> int:
    n = 0
    while abs(Ws[n] - 1) >= 0.01:
        n += 1
    return n


new_rate = 0.1
slow = updates_needed(from_5)
fast = updates_needed(descend(5.0, new_rate, 15))
print(f"rate {rate:.2f}: {slow}")
print(f"rate {new_rate:.2f}: {fast}")

# %% rebound
W = tf.Variable(5.0)
print("a variable?", isinstance(W, tf.Variable))

W = W - rate * half_gradient(W)
print("a variable?", isinstance(W, tf.Variable))
print("has assign?", hasattr(W, "assign"))
