# %% starter
def my_wait(kept): ...


# %% solution
def my_wait(kept: float) -> int:
    minute = 0
    while 20 + 60 * kept**minute > 50:
        minute += 1
    return minute


# %% check
def check() -> list:
    return [my_wait(kept) for kept in (0.9, 0.3, 0.75, 0.98)]


# %% mistakes
mistakes = {"room": {"20 + ": ""}}
