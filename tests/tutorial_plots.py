"""Plotting as tutorials write it. test_pyplot.py runs each cell after the first, on Matplotlib and on the stand-in."""

# %% start
import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np

rng = np.random.default_rng(0)
x = np.linspace(0, 5, 12)
y = 2 * x + 1 + rng.normal(size=12)
costs = 9 * 0.7 ** np.arange(20)
W, B = np.meshgrid(np.linspace(-1, 4, 21), np.linspace(-2, 3, 17))
bowl = (W - 2) ** 2 + 0.5 * (B - 1) ** 2 + 0.3 * W * B

# %% cost_by_epoch
plt.figure(figsize=(10, 6), dpi=120)
plt.plot(range(len(costs)), costs, color="dodgerblue", linewidth=2)
plt.title("Cost by epoch", fontsize=16, fontweight="bold")
plt.xlabel("epoch", fontsize=12)
plt.ylabel("cost", size=12, labelpad=10)
plt.grid(True, linestyle="--", alpha=0.6)
plt.tight_layout()
plt.show()

# %% fitted_line
plt.scatter(x, y, color="tomato", s=40, edgecolors="k", alpha=0.7, label="data")
plt.plot(x, 2 * x + 1, "g-", label="fit")
plt.legend(loc="upper left", fontsize=10, frameon=False)

# %% korean_preamble
plt.rc("font", family="Malgun Gothic")
plt.rcParams["axes.unicode_minus"] = False
mpl.rcParams.update({"figure.figsize": (8, 4)})
plt.plot(costs)
plt.title("비용 함수")

# %% style_sheet
plt.style.use("fast")
with plt.style.context("fast"):
    plt.plot(x, y, "o-", markersize=4, markerfacecolor="white")
plt.grid(False)

# %% seven_rates
for rate in [0.001, 0.003, 0.01, 0.03, 0.1, 0.2, 0.3]:
    plt.plot((1 - rate) ** np.arange(30), label=f"rate {rate}")
plt.legend(title="learning rate", bbox_to_anchor=(1.05, 1), ncol=1)

# %% named_colours
for n, colour in enumerate(["tab:purple", "xkcd:sky blue", "NavajoWhite", "0.4", (0.1, 0.2, 0.5), "#F80", "y"]):
    plt.plot(x, y + n, color=colour)

# %% colours_from_a_map
for n, colour in enumerate(plt.cm.viridis(np.linspace(0, 1, 4))):
    plt.plot(x, n * x, color=colour)
plt.plot(x, -x, c=plt.get_cmap("tab10")(3))
plt.plot(x, -2 * x, c=plt.get_cmap("plasma", 5)(1))
plt.plot(x, -y, c=mpl.colormaps["coolwarm_r"](0.2))

# %% the_cycle_by_hand
colours = plt.rcParams["axes.prop_cycle"].by_key()["color"]
(line,) = plt.plot(x, y, color=colours[2])
plt.plot(x, 2 * x, ls=":", color=line.get_color())

# %% one_axes
fig, ax = plt.subplots(figsize=(6, 4))
ax.plot(x, y, marker="p", linestyle="none")
ax.set_xlabel("hours")
ax.set_ylabel("score")
ax.set_title("Study", loc="left", pad=12)
ax.spines["top"].set_visible(False)
ax.tick_params(axis="both", labelsize=8)

# %% two_side_by_side
fig, (left, right) = plt.subplots(1, 2, figsize=(12, 4), constrained_layout=True)
left.plot(costs)
left.set(xlabel="step", ylabel="cost", title="linear")
right.semilogy(costs, "r.-")
right.set_title("log")
fig.suptitle("One run")

# %% grid_of_four
fig, axes = plt.subplots(2, 2, sharex=True, sharey="row")
for ax, rate in zip(axes.flat, [0.1, 0.5, 0.9, 1.1], strict=True):
    ax.plot((1 - 2 * rate) ** np.arange(int(10 * rate) + 5))
    ax.set_title(f"rate = {rate}")
axes[1, 0].set_xlabel("step")
fig.tight_layout()

# %% subplot_by_numbers
plt.figure(figsize=(12, 5))
plt.subplot(1, 2, 1)
plt.scatter(x, y)
plt.subplot(1, 2, 2)
plt.plot(costs)
plt.subplot(121)
plt.plot(x, 2 * x + 1, "r")
plt.subplots_adjust(wspace=0.3)

# %% add_subplot
fig = plt.figure()
top = fig.add_subplot(211, title="top")
bottom = fig.add_subplot(2, 1, 2, sharex=top)
top.plot(x, y)
bottom.plot(2 * x, y)

# %% a_spare_panel
fig, axes = plt.subplots(2, 2)
for ax in axes.ravel()[:3]:
    ax.plot(x, y)
fig.delaxes(axes[1][1])
plt.sca(axes[0][1])
plt.title("second")

# %% numbered_figures
plt.figure(1)
plt.plot(x, y)
plt.figure(2)
plt.plot(costs)
plt.figure(1)
plt.title("first")
plt.figure("scrap")
plt.plot(y)
plt.close()

# %% residual_histogram
counts, edges, _ = plt.hist(rng.normal(size=200), bins=15, color="skyblue", edgecolor="black")
plt.axvline(edges[counts.argmax()], color="red", linestyle="dashed", linewidth=1)

# %% two_histograms
plt.hist(rng.normal(size=90), 8, density=True, alpha=0.5)
plt.hist(rng.normal(1, size=90), bins=np.arange(-3, 5), density=True, alpha=0.5)
plt.legend(["before", "after"])

# %% histograms_together
plt.hist([rng.normal(size=50), rng.normal(size=70)], bins=5, label=["train", "test"])
plt.legend()

# %% cumulative_histogram
plt.hist(rng.normal(size=50), range=(-2, 2), cumulative=True, density=True, rwidth=0.8)

# %% outline_histogram
plt.hist(rng.normal(size=50), histtype="step", label="errors")
plt.legend()

# %% weights_as_bars
plt.bar(["floor area", "bedrooms", "age of the house", "distance to school"], [3.1, 0.4, -1.2, 0.8], color="teal")
plt.xticks(rotation=45, ha="right")
plt.axhline(0, color="k", lw=0.8)

# %% bars_from_a_dictionary
scores = {"SGD": 0.81, "Momentum": 0.88, "Adam": 0.93}
for bar in plt.bar(scores.keys(), scores.values(), color=["r", "g", "b"]):
    plt.text(bar.get_x() + bar.get_width() / 2, bar.get_height(), f"{bar.get_height():.2f}", ha="center", va="bottom")
plt.ylim(0, 1.1)

# %% grouped_bars
fig, ax = plt.subplots()
places = np.arange(3)
ax.bar(places - 0.2, [3, 2, 1], 0.4, label="train")
ax.bar(places + 0.2, [3.5, 2.5, 2.8], width=0.4, label="test")
ax.set_xticks(places)
ax.set_xticklabels(["line", "cubic", "degree 9"], rotation=20)
ax.legend()

# %% stacked_bars
plt.bar([1, 2], [3, 4], tick_label=["a", "b"])
plt.bar([1, 2], [1, 2], bottom=[3, 4])[1].set_color("crimson")

# %% bars_on_their_side
plt.barh(["cement", "water", "age"], [12, -4, 7], height=0.5)
plt.gca().invert_yaxis()

# %% error_band
plt.plot(x, y, label="mean")
plt.fill_between(x, y - 1, y + 1, alpha=0.2, label="spread")
plt.legend(loc=4)

# %% shade_where
plt.plot(x, np.sin(2 * x))
plt.fill_between(x, np.sin(2 * x), where=np.sin(2 * x) > 0, color="green", interpolate=True)
plt.show()
plt.fill_between(x, np.sin(2 * x), 0, where=np.sin(2 * x) < 0, facecolor="red")

# %% spans
plt.plot(costs)
plt.axvspan(12, 25, color="grey", alpha=0.2, label="overfit")
plt.axhspan(-2, 1, alpha=0.1)
plt.legend()

# %% residual_lines
plt.plot(x, y, "ko", x, 2 * x + 1, "b--")
plt.vlines(x, y, 2 * x + 1, colors="r", linestyles="dotted")
plt.hlines(y.mean(), 0, 5, "C1", "dashed")

# %% classes_by_colour
plt.scatter(x, y, c=(y > 6).astype(int), cmap="bwr", edgecolor="k", s=80)
plt.scatter(y, x, c=["C1", "r", "k"] * 4, marker="x")
plt.scatter(x, x, facecolors="none", edgecolors="g")

# %% coloured_by_value
plt.scatter(x, y, s=10 + 20 * x, c=y, cmap=plt.cm.plasma, vmin=0, vmax=8)
plt.colorbar(label="score")

# %% contours_and_a_path
lines = plt.contour(W, B, bowl, levels=np.logspace(0, 1, 5), cmap="jet")
plt.plot([-1, 1, 1.8], [-2, 0, 0.4], "r*-", ms=9)
plt.xlabel(r"$\theta_1$")
plt.ylabel(r"$\theta_0$")

# %% labelled_contours
plt.clabel(plt.contour(W, B, bowl - 4, 6, colors="black"), inline=True, fontsize=8, fmt="%.0f")

# %% filled_contours
fig, ax = plt.subplots()
filled = ax.contourf(W, B, bowl, 20, cmap="viridis")
fig.colorbar(filled, ax=ax, shrink=0.8).set_label("cost")
ax.plot(2, 0.4, "w+")

# %% decision_regions
plt.contourf(W, B, W + B > 2, alpha=0.3, cmap=plt.cm.RdYlBu)
plt.contour(W, B, W + B, [2], colors="k", linewidths=2)

# %% a_ring_of_colour
plt.contourf(bowl, levels=[1, 2, 4], colors=["gold", "navy"])

# %% confusion_matrix
table = np.array([[41, 3], [6, 29]])
plt.imshow(table, cmap="Blues", interpolation="nearest")
plt.colorbar()
plt.xticks([0, 1], ["no", "yes"])
plt.yticks([0, 1], ["no", "yes"])
for (row, column), count in np.ndenumerate(table):
    plt.text(column, row, count, ha="center", va="center", color="white" if count > 20 else "black")

# %% cost_as_an_image
plt.imshow(bowl, extent=[-1, 4, -2, 3], origin="lower", aspect="auto")
plt.plot([0, 2], [-1, 0.5], "w.-")

# %% small_pictures
fig, axes = plt.subplots(2, 3, figsize=(6, 4))
for n, ax in enumerate(axes.flatten()):
    ax.imshow(rng.random((8, 8, 3)) if n % 2 else rng.integers(0, 256, (8, 8)), cmap="gray_r")
    ax.set_title(n)
    ax.axis("off")

# %% pointing_at_the_minimum
plt.plot(x, (x - 2) ** 2)
plt.annotate("minimum", xy=(2, 0), xytext=(2.5, 5), arrowprops={"facecolor": "black", "shrink": 0.05})
plt.annotate("start", (0, 4), (8, 4), textcoords="offset points", fontsize="large")
plt.annotate("", (1, 1), (0, 4), arrowprops={"arrowstyle": "->", "connectionstyle": "arc3,rad=-0.3", "color": "C1"})

# %% a_note_in_the_corner
ax = plt.axes()
ax.plot(x, y)
ax.text(0.05, 0.95, "$R^2$ = 0.93\nn = 12", transform=ax.transAxes, va="top", bbox={"boxstyle": "round"})

# %% steps_as_arrows
plt.axis([-1, 3, -1, 3])
plt.arrow(0, 0, 1, 2, head_width=0.1, fc="r", ec="r")

# %% sigmoid
z = np.linspace(-6, 6, 50)
plt.plot(z, 1 / (1 + np.exp(-z)), label=r"$\sigma(z) = \frac{1}{1 + e^{-z}}$")
plt.axhline(y=0.5, ls="-.", c="gray")
plt.yticks([0, 0.5, 1])
plt.legend(loc="best")
plt.savefig("sigmoid.png", dpi=30, bbox_inches="tight")

# %% log_axes
plt.loglog([1e-3, 1e-2, 1e-1], [900, 80, 7], "s-")
plt.show()
plt.plot(y - 4)
plt.yscale("log")
plt.ylim(top=1000)
plt.show()
plt.semilogx(costs, costs)

# %% limits
plt.plot(x, y)
plt.xlim(5, -1)
plt.ylim(bottom=0)
plt.plot(2 * x, 2 * y)
plt.show()
plt.plot(x, y)
plt.margins(0)
plt.gca().set_aspect("equal", adjustable="box")
plt.show()
plt.plot(2, 0, "o")

# %% equal_axes
plt.plot(np.cos(x), np.sin(x))
plt.axis("equal")

# %% columns_and_gaps
plt.plot(x, np.c_[x, y], label=["a", "b"])
plt.plot([1, 2, 3, 9], [1, np.inf, 3, np.nan], label="_hidden")
plt.plot(np.ma.masked_less(y, 3), "C7s:")
plt.legend()

# %% chosen_legend
(train,) = plt.plot(costs)
plt.plot(costs + 5)
(test,) = plt.plot(costs + 1, "--")
plt.legend([train, test], ["train", "test"])

# %% optimisers_by_name
plt.plot(["SGD", "Adam"], [3, 1], "o")
plt.scatter(["Adam", "RMSProp"], [2, 2])

# %% animated_by_clearing_the_figure
for step in range(4):
    plt.clf()
    plt.scatter(x, y)
    plt.plot(x, 0.5 * step * x, "r")
    plt.title(f"step {step}")
    plt.pause(0.1)
plt.show()

# %% animated_by_clearing_the_axes
plt.ion()
fig, (fit, curve) = plt.subplots(1, 2)
for step in range(3):
    fit.cla()
    fit.plot(x, step * x)
    curve.plot(step, costs[step], "bo")
    plt.draw()
    plt.pause(0.01)
plt.ioff()

# %% animated_by_set_data
fig, ax = plt.subplots()
(trail,) = ax.plot([], [], "o-")
dot = ax.scatter([0], [9], c="r")
note = ax.text(0, 5, "")
for step in range(1, 4):
    trail.set_data(range(step + 1), costs[: step + 1])
    dot.set_offsets([[step, costs[step]]])
    dot.set_color(f"C{step}")
    note.set_text(f"cost {costs[step]:.1f}")
    ax.relim()
    ax.autoscale_view()
    fig.canvas.draw()
    plt.pause(0.2)

# %% animated_by_removing
plt.scatter(x, y)
for step in range(3):
    lines = plt.plot(x, step * x, "r-", lw=3)
    plt.pause(0.1)
    lines[0].remove()
plt.plot(x, 2 * x + 1, "g")

# %% animated_image
picture = plt.imshow(bowl, vmin=0, vmax=9)
for step in range(1, 3):
    picture.set_data(bowl / step)
    plt.pause(0.1)
