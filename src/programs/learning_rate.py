# /// script
# dependencies = ["matplotlib", "numpy"]
# ///

# %% descend
import numpy as np

x = np.array([1.0, 2.0, 3.0])
y = np.array([1.0, 2.0, 3.0])


def cost(
    W: float,
    x: np.ndarray,
    y: np.ndarray,
) -> float:
    return np.mean((W * x - y) ** 2)


def descend(
    W: float,
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> list:
    path = [W]
    for _ in range(steps):
        gradient = 2 * np.mean((W * x - y) * x)
        W = W - rate * gradient
        path.append(W)
    return path


# %% two_rates
start = 5.0
steps = 20
for rate in [0.1, 0.25]:
    path = descend(start, x, y, rate, steps)
    print(f"rate {rate:.2f}: W = {path[-1]:.5f}")


# %% factor
def factor(rate: float) -> float:
    return 1 - 28 / 3 * rate


n = 3
print("  rate   factor  predicted        run")
for rate in [0.01, 0.1, 3 / 28, 0.2, 3 / 14, 0.25]:
    r = factor(rate)
    predicted = 1 + (start - 1) * r**n
    W = descend(start, x, y, rate, n)[-1]
    print(
        f"{rate:6.4f} {r:8.4f}",
        f"{predicted:10.4f} {W:10.4f}",
    )

# %% map
import matplotlib.pyplot as plt

plt.axhspan(-1, 1, color="C3", alpha=0.15, lw=0)
plt.axhline(0, color="gray", lw=1)
plt.plot([0, 0.25], [factor(0), factor(0.25)])
plt.plot([3 / 28, 3 / 14], [0, -1], "C1o")
plt.text(3 / 28, 0.12, "α = 3/28")
plt.text(0.209, -1.25, "α = 3/14", ha="right")
plt.text(0.25, 0.7, "|r| < 1", ha="right")
plt.xlabel("α")
plt.ylabel("r")
plt.show()


# %% crawl
def draw_parabola() -> None:
    grid = np.linspace(-5, 7, 61)
    costs = [cost(W, x, y) for W in grid]
    plt.plot(grid, costs, color="gray")
    plt.axis((-5, 7, -8, 160))
    plt.xlabel("W")
    plt.ylabel("cost")


def draw(rate: float, steps: int) -> None:
    path = descend(start, x, y, rate, steps)
    costs = [cost(W, x, y) for W in path]
    draw_parabola()
    plt.plot(path, costs, "C0o-")
    plt.plot(path[0], costs[0], "C1s")
    plt.title(f"α = {rate:.3g}")
    plt.show()


small, few = 0.01, 6
draw(small, few)
draw(3 / 28, few)

# %% overshoot
large, too_large = 0.2, 0.22
draw(large, few)
draw(too_large, few)

# %% limit
below, above = 0.214, 0.215
steps = 1000
for rate in [below, 3 / 14, above]:
    W = descend(start, x, y, rate, steps)[-1]
    print(f"rate {rate:.6f}: W = {W:.2f}")

# %% curves
good = 0.05
rates = [too_large, small, good]
for rate, style in zip(rates, ["C2:", "C3--", "C0-"]):
    path = descend(start, x, y, rate, steps=10)
    costs = [cost(W, x, y) for W in path]
    plt.semilogy(costs, style, label=f"α = {rate}")
plt.xlabel("step")
plt.ylabel("cost")
plt.legend()
plt.show()

# %% overflow
rate = 1.0

print("step          W       cost")
with np.errstate(over="ignore", invalid="ignore"):
    path = descend(start, x, y, rate, steps=340)
    for step in [0, 1, 2, 166, 167, 333, 334, 335]:
        W = path[step]
        height = cost(W, x, y)
        print(f"{step:4} {W:10.2e} {height:10.2e}")

# %% foretold
largest = np.finfo(np.float64).max
room = np.log(largest / cost(start, x, y))
growth = np.log(factor(rate) ** 2)
first_inf = int(np.ceil(room / growth))
print("first inf at step", first_inf)

# %% scale
new_x = np.array([10.0, 20.0, 30.0])
new_y = np.array([10.0, 20.0, 30.0])
higher, lower = 0.01, 0.001
steps = 5

limit = 1 / np.mean(new_x**2)
print(f"limit: {limit:.6f}")
for rate in [higher, lower]:
    W = descend(start, new_x, new_y, rate, steps)[-1]
    print(f"rate {rate:.3f}: W = {W:.2f}")

# %% choose
steps = 5
print(f"at the start {cost(start, x, y):9.2e}")
for rate in [0.001, 0.003, 0.01, 0.03, 0.1, 0.3]:
    W = descend(start, x, y, rate, steps)[-1]
    print(f"rate {rate:7.3f} {cost(W, x, y):9.2e}")

# %% answer_two_steps
rate = 0.15
r = factor(rate)
after_two = descend(start, x, y, rate, steps=2)[-1]
print(f"r = {r:.1f}, W = {after_two:.4f}")

# %% answer_five_points
five = np.array([1.0, 2.0, 3.0, 4.0, 5.0])

limit = 1 / np.mean(five**2)
print(f"limit: {limit:.4f}")
for rate in [0.09, 0.092, 0.1]:
    W = descend(start, five, five, rate, 200)[-1]
    print(f"rate {rate:.3f}: W = {W:.3g}")

# %% answer_count
rate, close = 0.01, 0.001
r = factor(rate)

gap, needed = start - 1, 0
while gap >= close:
    gap = gap * r
    needed += 1
print("by counting:", needed)

bound = np.log(close / (start - 1)) / np.log(r)
print(f"by logarithms: more than {bound:.2f}")

# %% answer_twins
slow, wild = 1 / 70, 0.2
for rate in [slow, wild]:
    print(f"rate {rate:.4f}")
    for W in descend(start, x, y, rate, steps=3):
        height = cost(W, x, y)
        print(f"  W {W:5.2f}  cost {height:5.2f}")
