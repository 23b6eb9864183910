# /// script
# [tool.lessonkit]
# follows = "project.py"
# ///

# %% exact
import numpy as np

from project import strength, table, total

order = np.random.default_rng(0).permutation(total)
held, train = order[: total // 5], order[total // 5 :]


def solve(features: np.ndarray) -> tuple[np.ndarray, float]:
    X = np.column_stack([features, np.ones(total)])
    W = np.linalg.lstsq(X[train], strength[train])[0]
    errors = X[held] @ W - strength[held]
    return W, np.sqrt(np.mean(errors**2))


W, rmse = solve(table[:, :-1])
cement, water = W[0], W[3]
misses = strength[train].mean() - strength[held]
baseline = np.sqrt(np.mean(misses**2))

# %% log_age
logged = table[:, :-1].copy()
logged[:, 7] = np.log(logged[:, 7])
better = solve(logged)[1]
recipes = len(np.unique(table[:, :7], axis=0))
