# /// script
# dependencies = ["numpy", "matplotlib"]
# ///

# %% data
import numpy as np

x = np.array([1.0, 2.0, 3.0])
y = np.array([1.0, 2.0, 3.0])


def cost(W: float) -> float:
    return np.mean((W * x - y) ** 2)


# %% nudge
W = 2.0
print("    h    slope")
for h in [1.0, 0.1, 0.01, 0.001]:
    slope = (cost(W + h) - cost(W)) / h
    print(f"{h:5.3f} {slope:8.4f}")


# %% derivative
def gradient(W: float) -> float:
    return 2 * np.mean((W * x - y) * x)


W = 2.0
slope = gradient(W)
print(f"{slope:.4f}")

# %% tangents
import matplotlib.pyplot as plt

grid = np.linspace(-3, 5, 81)
parabola = [cost(W) for W in grid]
reach = np.array([-1.0, 1.0])

plt.plot(grid, parabola, "C0-")
for W, side in [(-1, "left"), (1, "center"), (4, "right")]:
    tangent = cost(W) + gradient(W) * reach
    plt.plot(W + reach, tangent, "C1--")
    plt.plot(W, cost(W), "C1o")
    label = f" {gradient(W):.1f} ".replace("-", "−")
    plt.text(W, cost(W) + 4, label, ha=side)
plt.xlabel("W")
plt.ylabel("cost")
plt.show()


# %% check
def measured(W: float) -> float:
    h = 0.001
    return (cost(W + h) - cost(W - h)) / (2 * h)


print(" W  gradient  measured")
for W in [-1.0, 0.0, 2.0, 4.0]:
    slope = gradient(W)
    print(f"{W:2.0f} {slope:9.4f} {measured(W):9.4f}")

# %% steps
start = 4.0
rate = 0.075

W = start
print("step  gradient  new W")
for step in [1, 2, 3]:
    slope = gradient(W)
    W = W - rate * slope
    print(f"{step:4} {slope:9.3f} {W:6.3f}")

# %% by_hand
slope0 = gradient(start)
W1 = start - rate * slope0
slope1 = gradient(W1)
W2 = W1 - rate * slope1
slope2 = gradient(W2)
W3 = W2 - rate * slope2

near = np.linspace(0, 4.4, 45)
Ws = [start, W1, W2, W3]
plt.plot(near, [cost(W) for W in near], "C0-")
plt.plot(Ws, [cost(W) for W in Ws], "C1o--")
for W in [start, W1, W2]:
    plt.text(W, cost(W) - 5, f"{W:g}")
plt.text(W3, cost(W3) - 5, f"{W3:g}", ha="right")
plt.ylim(-8, 56)
plt.xlabel("W")
plt.ylabel("cost")
plt.show()


# %% loop
def descend(W: float, rate: float, steps: int) -> list:
    path = [W]
    for _ in range(steps):
        W = W - rate * gradient(W)
        path.append(W)
    return path


# %% run
steps = 10
path = descend(start, rate, steps)

print("step        W      cost")
for step in range(steps + 1):
    W = path[step]
    print(f"{step:4} {W:8.5f} {cost(W):9.5f}")


# %% half
def half_gradient(W: float) -> float:
    return np.mean((W * x - y) * x)


W = 2.0
print(f"measured      {measured(W):.4f}")
print(f"gradient      {gradient(W):.4f}")
print(f"half_gradient {half_gradient(W):.4f}")

# %% from_left
W = -2.0
slope = gradient(W)
new_W = W - rate * slope
print(f"gradient {slope:.1f}, new W {new_W:.3f}")

# %% same_steps
new_rate = 2 * rate
W = start
for step in [1, 2, 3]:
    W = W - new_rate * half_gradient(W)
    print(f"{step} {W:.3f}")

# %% uphill
W = start
print("step   new W  new cost")
for step in [1, 2, 3]:
    W = W + rate * gradient(W)
    print(f"{step:4} {W:7.3f} {cost(W):9.3f}")
