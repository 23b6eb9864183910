# %% starter


def my_early_stop(val_costs, patience):
    # your code
    ...


# %% solution


def my_early_stop(val_costs: list, patience: int) -> int:
    best = 0
    for step in range(len(val_costs)):
        if val_costs[step] < val_costs[best]:
            best = step
        if step - best >= patience:
            break
    return best


# %% check
from collections.abc import Callable

import numpy as np


def check(draw: Callable) -> list:
    results = [
        my_early_stop([9, 5, 6, 7, 4], 2),
        my_early_stop([5, 9, 8, 7, 1], 2),
        my_early_stop([5, 3, 3, 3, 1], 2),
        my_early_stop([4, 3, 2, 1], 2),
        my_early_stop([3, 1, 2], 4),
    ]
    for n in range(60):
        # Falling, with dips and ties, some of them slight.
        steps = np.arange(5 + n % 16)
        costs = np.round(
            draw(20, 26, len(steps)) - steps / 2
        )
        costs /= 1000 ** (n % 2)
        results.append(
            my_early_stop(costs.tolist(), 1 + n % 5)
        )
    return results


# %% mistakes
mistakes = {
    "last": {"return best": "return step"},
    "cost": {"return best": "return val_costs[best]"},
    "never": {"break": "pass"},
    "late": {">= patience": "> patience"},
    "hasty": {">= patience": ">= 1"},
    "previous": {"[best]:": "[max(step - 1, 0)]:"},
    "tie": {" < ": " <= "},
}
