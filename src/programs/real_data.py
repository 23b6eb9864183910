# /// script
# dependencies = ["numpy", "matplotlib"]
# [tool.lessonkit]
# files = ["penguins.csv", "datafile.py"]
# ///

# %% load
import matplotlib.pyplot as plt
import numpy as np

from datafile import read_columns

names = ["flipper_length_mm", "body_mass_g"]
x, y = read_columns("penguins.csv", names)
print(f"x from {x.min():.0f} to {x.max():.0f}")
print(f"y from {y.min():.0f} to {y.max():.0f}")


# %% scatter
def draw_penguins() -> None:
    plt.plot(x, y, ".", color="gray", alpha=0.6)
    plt.xlabel("x (mm)")
    plt.ylabel("y (g)")


draw_penguins()
plt.show()


# %% descend
def cost(
    x: np.ndarray, y: np.ndarray, W: float, b: float
) -> float:
    return np.mean((W * x + b - y) ** 2)


def descend(
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> tuple[float, float]:
    W, b = 0.0, 0.0
    for _ in range(steps):
        error = W * x + b - y
        dW = 2 * np.mean(error * x)
        db = 2 * np.mean(error)
        W = W - rate * dW
        b = b - rate * db
    return W, b


# %% blow-up
rate = 0.01
with np.errstate(over="ignore", invalid="ignore"):
    for steps in [0, 1, 2, 3, 60, 120]:
        W, b = descend(x, y, rate, steps)
        now = cost(x, y, W, b)
        print(f"step {steps:3}: cost {now:.2e}")


# %% limit
def curvatures(x: np.ndarray) -> np.ndarray:
    A = [[np.mean(x**2), x.mean()], [x.mean(), 1]]
    return np.linalg.eigvalsh(2 * np.array(A))


gentle, steep = curvatures(x)
limit = 2 / steep
times = rate / limit
print(f"steep {steep:.0f}, gentle {gentle:.5f}")
print(f"limit {limit:.3e}")
for trial in [2.46e-5, 2.47e-5]:
    W, b = descend(x, y, trial, steps=3000)
    print(f"rate {trial}: cost {cost(x, y, W, b):.2e}")

# %% crawl
safe_rate = 2e-5
print(" step       W        b   cost")
for steps in [100, 1000, 10000]:
    W, b = descend(x, y, safe_rate, steps)
    now = cost(x, y, W, b)
    print(f"{steps:5} {W:7.4f} {b:8.2f} {now:.0f}")

x_gap = x - x.mean()
y_gap = y - y.mean()
W_best = np.sum(x_gap * y_gap) / np.sum(x_gap**2)
b_best = y.mean() - W_best * x.mean()
lowest = cost(x, y, W_best, b_best)
print(f" best {W_best:7.4f} {b_best:8.2f} {lowest:.0f}")

# %% crawl-line
factor = 1 - safe_rate * gentle
predicted = 100 * (1 - factor**steps)
covered = 100 * b / b_best
needed = np.log(0.01) / np.log(factor)

ends = np.array([x.min(), x.max()])
best_line = W_best * ends + b_best
draw_penguins()
plt.plot(ends, W * ends + b, "C1-", label="descent")
plt.plot(ends, best_line, "C0--", label="best")
plt.legend(loc="upper left")
plt.show()

# %% standardise
mean, std = x.mean(), x.std()
z = (x - mean) / std
print(f"mean {mean:.2f}, std {std:.2f}")
print(f"z from {z.min():.2f} to {z.max():.2f}")

# %% round
gentle_z, steep_z = curvatures(z)
print(f"curvatures {steep_z:.3f} and {gentle_z:.3f}")

# %% descend-z
rate = 0.1
print("step     W_z      b_z     cost")
for steps in [0, 1, 10, 100]:
    W_z, b_z = descend(z, y, rate, steps)
    now = cost(z, y, W_z, b_z)
    print(f"{steps:4} {W_z:7.2f} {b_z:8.2f} {now:8.0f}")

# %% convert
W = W_z / std
b = b_z - W * mean
print(f"H(x) = {b:.2f} + {W:.4f} x")

# %% residuals
residuals = y - (W * x + b)
rmse = np.sqrt(np.mean(residuals**2))
spread = y.std()
explained = 1 - rmse**2 / spread**2
print(f"RMSE with the line {rmse:.0f} g")
print(f"RMSE with the mean {spread:.0f} g")
print(f"R^2 {explained:.3f}")

# %% residual-plots
draw_penguins()
plt.plot(ends, W * ends + b, "C0-")
plt.show()

plt.plot(x, residuals, ".", color="gray", alpha=0.6)
plt.axhline(0, color="C0")
plt.xlabel("x (mm)")
plt.ylabel("y − H(x) (g)")
plt.show()


# %% fit
def fit_line(
    x: np.ndarray, y: np.ndarray
) -> tuple[float, float]:
    if x.min() == x.max():
        raise ValueError(
            f"every x is {x[0]}: choose another column"
        )
    z = (x - x.mean()) / x.std()
    W_z, b_z = descend(z, y, rate=0.1, steps=200)
    W = W_z / x.std()
    return W, b_z - W * x.mean()


# %% your-file
filename = "penguins.csv"
columns = ["bill_length_mm", "body_mass_g"]
encoding = "utf-8-sig"

assert len(columns) == 2, "give two columns: x and y"
my_x, my_y = read_columns(filename, columns, encoding)
my_W, my_b = fit_line(my_x, my_y)
print(f"W = {my_W:.6g}, b = {my_b:.6g}")

every = len(my_x) // 5000 + 1
my_ends = np.array([my_x.min(), my_x.max()])
plt.plot(my_x[::every], my_y[::every], ".", color="gray")
plt.plot(my_ends, my_W * my_ends + my_b, "C0-")
plt.xlabel("x")
plt.ylabel("y")
plt.show()

# %% refuse
try:
    read_columns("penguins.csv", ["island", "year"])
except ValueError as problem:
    print(problem)

# %% units
W_cm, b_cm = fit_line(x / 10, y / 1000)
print(f"W = {W_cm:.4f}, b = {b_cm:.4f}")

# %% depth
names = ["bill_depth_mm", "body_mass_g"]
depth, mass = read_columns("penguins.csv", names)
W_depth, b_depth = fit_line(depth, mass)
print(f"W = {W_depth:.1f}, b = {b_depth:.1f}")

plt.plot(depth, mass, ".", color="gray")
plt.plot(depth, W_depth * depth + b_depth, "C0-")
plt.xlabel("bill_depth_mm")
plt.ylabel("body_mass_g")
plt.show()

# %% one-step
exact_rate = 0.5
W_one, b_one = descend(z, y, exact_rate, steps=1)
print(f"W_z = {W_one:.2f}, b_z = {b_one:.2f}")
for trial in [0.99, 1.01]:
    W_end, b_end = descend(z, y, trial, steps=500)
    now = cost(z, y, W_end, b_end)
    print(f"rate {trial}: cost {now:.2e}")

# %% half-measures
for label, version in [
    ("x", x),
    ("x - mean", x - mean),
    ("x / std", x / std),
    ("z", z),
]:
    low, high = curvatures(version)
    print(f"{label:8} {high / low:9,.0f}")
