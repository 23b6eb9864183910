# /// script
# dependencies = ["matplotlib"]
# ///

# %% cool
def temperature(kept: float, minute: int) -> float:
    return 20 + 60 * kept**minute


kept = 0.9
after_ten = temperature(kept, 10)
for minute in range(0, 11, 5):
    print(f"{minute:2} min {temperature(kept, minute):5.1f}")

# %% later
after_twenty = temperature(kept, 20)
print(f"{after_twenty:.1f}")
