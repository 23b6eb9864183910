# /// script
# dependencies = ["numpy", "matplotlib"]
# [tool.lessonkit]
# files = ["penguins.csv", "datafile.py"]
# ///

# %% load
import matplotlib.pyplot as plt
import numpy as np

from datafile import read_columns

names = [
    "bill_length_mm",
    "bill_depth_mm",
    "flipper_length_mm",
    "body_mass_g",
]
length, depth, flipper, y = read_columns(
    "penguins.csv", names
)
features = np.column_stack([length, depth, flipper])
m, n = features.shape
print(f"{m} examples, {n} features")

# %% matrix
X = np.column_stack([features, np.ones(m)])
print(X[:3])

# %% product
guess = np.array([10.0, 20.0, 50.0, -7000.0])
H = X @ guess
print(f"{X.shape} @ {guess.shape} gives {H.shape}")
print(H[:3])


# %% gradient
def cost(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> float:
    return np.mean((X @ W - y) ** 2)


def gradient(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    error = X @ W - y
    return 2 / len(y) * (X.T @ error)


# %% measure
def measure(
    X: np.ndarray, y: np.ndarray, W: np.ndarray
) -> np.ndarray:
    slopes = np.zeros(W.shape)
    for j in range(len(W)):
        h = np.zeros(W.shape)
        h[j] = 0.001
        rise = cost(X, y, W + h) - cost(X, y, W - h)
        slopes[j] = rise / 0.002
    return slopes


formula = gradient(X, y, guess)
measured = measure(X, y, guess)
print("  formula  measured")
for j in range(len(guess)):
    print(f"{formula[j]:9.1f} {measured[j]:9.1f}")


# %% descend
def descend(
    X: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
) -> np.ndarray:
    W = np.zeros(X.shape[1])
    path = [W]
    for _ in range(steps):
        W = W - rate * gradient(X, y, W)
        path.append(W)
    return np.array(path)


mean = features.mean(axis=0)
std = features.std(axis=0)
z = (features - mean) / std
Z = np.column_stack([z, np.ones(m)])
path = descend(Z, y, rate=0.1, steps=500)
for step in [0, 1, 10, 100, 500]:
    now = cost(Z, y, path[step])
    print(f"step {step:3}: cost {now:.0f}")

# %% convert
W_z = path[-1]
weights = W_z[:-1] / std
bias = W_z[-1] - np.sum(weights * mean)
W = np.append(weights, bias)

best = np.linalg.lstsq(X, y)[0]
print("   descent      lstsq")
for j in range(len(W)):
    print(f"{W[j]:10.4f} {best[j]:10.4f}")


# %% compare
def rmse(X: np.ndarray) -> float:
    W = np.linalg.lstsq(X, y)[0]
    return np.sqrt(cost(X, y, W))


rmse_one = rmse(X[:, [2, 3]])
rmse_three = rmse(X)
depth_alone = np.linalg.lstsq(X[:, [1, 3]], y)[0][0]
depth_with_others = weights[1]
for j in range(n):
    print(f"{names[j]:17} {W_z[j]:5.1f} g per std")
print(f"RMSE, flipper alone {rmse_one:.0f} g")
print(f"RMSE, all three     {rmse_three:.0f} g")


# %% condition
def curvatures(X: np.ndarray) -> np.ndarray:
    return np.linalg.eigvalsh(2 / len(X) * X.T @ X)


def condition(X: np.ndarray) -> float:
    return curvatures(X).max() / curvatures(X).min()


kappa_X, kappa_Z = condition(X), condition(Z)
print("curvatures of Z", curvatures(Z).round(3))
print(f"kappa: X {kappa_X:.1e}, Z {kappa_Z:.1f}")

# %% together
correlations = z.T @ z / m
print(correlations.round(2))

length_flipper = correlations[0, 2]
depth_flipper = correlations[1, 2]
kappa_pair = condition(Z[:, [0, 2, 3]])

plt.plot(z[:, 2], z[:, 0], ".", color="gray")
plt.xlabel("flipper_length_mm (z)")
plt.ylabel("bill_length_mm (z)")
plt.show()

plt.plot(z[:, 2], z[:, 1], ".", color="gray")
plt.xlabel("flipper_length_mm (z)")
plt.ylabel("bill_depth_mm (z)")
plt.show()


# %% race
def gaps(X: np.ndarray) -> np.ndarray:
    rate = 1 / curvatures(X).max()
    path = descend(X, y, rate, steps=100)
    best = np.linalg.lstsq(X, y)[0]
    gap = np.linalg.norm(path - best, axis=1)
    return gap / gap[0]


gap_X, gap_Z = gaps(X), gaps(Z)
needed = np.sum(gap_Z >= 0.001)
steps_X = kappa_X * np.log(1000)
steps_Z = kappa_Z * np.log(1000)
bound = (1 - 1 / kappa_Z) ** np.arange(101)

plt.semilogy(gap_X, "C1-.", label="X")
plt.semilogy(gap_Z, "C0-", label="Z")
plt.semilogy(bound, "k:", label="(1 − 1/κ)ᵗ")
plt.xlabel("step t")
plt.ylabel("gap")
plt.legend(loc="lower left")
plt.show()

# %% shapes
column = np.array([[1], [2], [3]])
flat = np.array([1, 2, 3])
print(column.shape, "-", flat.shape)
print(column - flat)

# %% trap
W_column = W_z.reshape(-1, 1)
print("errors:", (Z @ W_column - y).shape)
for step in range(61):
    if step % 20 == 0:
        now = cost(Z, y, W_column)
        print(f"step {step:2}: cost {now:.0f}")
    slopes = measure(Z, y, W_column)
    W_column = W_column - 0.25 * slopes
y_mean = y.mean()
print(f"variance of y {y.var():.0f}")

# %% trap-plot
plt.plot(y, Z @ W_z, "C0.", label="W: (4,)")
plt.plot(y, Z @ W_column, "C1x", label="W: (4, 1)")
plt.xlabel("y (g)")
plt.ylabel("H (g)")
plt.legend(loc="upper left")
plt.show()

# %% mend
H = Z @ W_z.reshape(-1, 1)
H = H.reshape(-1)
assert H.shape == y.shape
print(f"cost {np.mean((H - y) ** 2):.0f}")


# %% fit
def alike(Z: np.ndarray, names: list) -> list:
    """The features that move along the valley's floor."""
    floor = abs(np.linalg.eigh(Z.T @ Z)[1][:-1, 0])
    moves = np.flatnonzero(floor > floor.max() / 10)
    return [names[j] for j in moves]


def fit(
    features: np.ndarray, y: np.ndarray, names: list
) -> tuple[np.ndarray, float]:
    m, n = features.shape
    assert n > 0, "give a feature, then the target"
    assert m > n, f"{n + 1} parameters need {n + 1} rows"
    for name, x in zip(names, features.T):
        assert np.ptp(x) > 0, f"every {name!r} is {x[0]}"
    mean, std = features.mean(axis=0), features.std(axis=0)
    z = (features - mean) / std
    Z = np.column_stack([z, np.ones(m)])

    exact, _, rank, _ = np.linalg.lstsq(Z, y, rcond=1e-6)
    assert rank > n, f"{alike(Z, names)} repeat one another"
    rate = 1 / curvatures(Z).max()
    W_z = descend(Z, y, rate, steps=2000)[-1]
    if abs(W_z - exact).max() <= 1e-12 * abs(y).max():
        print("descent agrees with lstsq")
    else:
        print("descent has not arrived, because")
        print(alike(Z, names), "move together.")
        print("These are the exact weights, from lstsq:")
        W_z = exact
    weights = W_z[:-1] / std
    return weights, W_z[-1] - np.sum(weights * mean)


# %% your-file
filename = "penguins.csv"
columns = ["flipper_length_mm", "year", "body_mass_g"]
encoding = "utf-8-sig"

table = read_columns(filename, columns, encoding).T
my_X, my_y = table[:, :-1], table[:, -1]
my_W, my_b = fit(my_X, my_y, columns)
for j in range(len(my_W)):
    print(f"{columns[j]}: {my_W[j]:.6g}")
print(f"bias: {my_b:.6g}")

my_errors = my_X @ my_W + my_b - my_y
print(f"RMSE: {np.sqrt(np.mean(my_errors**2)):.3g}")

# %% new-penguin
penguin = np.array([45.0, 15.0, 215.0])
penguin_z = (penguin - mean) / std
mass = np.append(penguin, 1) @ W
mass_z = np.append(penguin_z, 1) @ W_z
mixed_up = np.append(penguin, 1) @ W_z
print(f"x with W    {mass:.0f} g")
print(f"z with W_z  {mass_z:.0f} g")
print(f"x with W_z  {mixed_up:.0f} g")

# %% limit
limit = 2 / curvatures(Z).max()
print(f"limit {limit:.4f}")
for rate in [0.495, 0.505]:
    end = descend(Z, y, rate, steps=500)[-1]
    print(f"rate {rate}: cost {cost(Z, y, end):.2e}")

# %% drop
Z_two = Z[:, [1, 2, 3]]
kappa_two = condition(Z_two)
rmse_two = rmse(Z_two)
print(f"kappa {kappa_two:.2f}, RMSE {rmse_two:.1f} g")

# %% twins
twins = Z[:, [2, 2, 3]]
found = descend(twins, y, rate=0.1, steps=200)[-1]
for shift in [0, 100, -5000]:
    moved = found + np.array([shift, -shift, 0])
    pair = f"{moved[0]:7.1f} {moved[1]:7.1f}"
    print(f"{pair}  cost {cost(twins, y, moved):.0f}")
