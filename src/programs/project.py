# /// script
# dependencies = ["numpy", "matplotlib"]
# [tool.lessonkit]
# files = ["concrete.csv"]
# ///

# %% look
import csv

import numpy as np

with open("concrete.csv", encoding="utf-8") as file:
    lines = list(csv.reader(file))
names = lines[0]
table = np.array(lines[1:], float)
total = len(table)

print(f"{total} rows {'min':>17} {'max':>7}")
for name, column in zip(names, table.T):
    low, high = column.min(), column.max()
    print(f"{name:20} {low:6.1f} {high:7.1f}")

# %% plots
import matplotlib.pyplot as plt

strength = table[:, -1]
for j in [0, 7]:
    plt.plot(table[:, j], strength, "C0.", alpha=0.3)
    plt.xlabel(names[j])
    plt.ylabel("strength (MPa)")
    plt.show()
