"""Chooses the ticks of an axis, and writes their labels."""

import re

import numpy as np

from .labels import script

Ticks = list[tuple[float, str]]


def choose_ticks(low: float, high: float, is_log: bool, bins: int) -> Ticks:
    if is_log:
        powers = range(int(np.ceil(np.log10(low))), int(np.floor(np.log10(high))) + 1)
        if len(powers) > 1:
            stride = -(-len(powers) // bins)
            return [(float(f"1e{power}"), "10" + script("^", str(power))) for power in powers if power % stride == 0]
        bins = 4
    return labelled(round_values(low, high, bins, [1, 2, 2.5, 5, 10]))


def round_values(low: float, high: float, bins: int, steps: list[float]) -> list[float]:
    """Multiples of the smallest round step that covers the range in so many bins."""
    least = (high - low) / bins
    unit = 10 ** float(np.floor(np.log10(least)))
    step = next(step * unit for step in steps if step * unit >= least * (1 - 1e-12))
    return [n * step for n in range(int(np.floor(low / step + 1e-10)), int(np.ceil(high / step - 1e-10)) + 1)]


def labelled(values: list[float]) -> Ticks:
    """With the fewest digits that give each value."""
    largest = max(map(abs, values), default=0)
    slack = 1e-4 * (np.ptp(values) if len(values) > 1 else largest)
    notation = "f" if 1e-4 < largest < 1e6 or not largest else "e"
    for digits in range(17):
        texts = [f"{value:z.{digits}{notation}}" for value in values]
        if all(abs(float(text) - value) <= slack for text, value in zip(texts, values, strict=True)):
            break
    texts = [re.sub(r"^0\.?0*e.*", "0", re.sub(r"e\+?(-?)0?", r"e\1", text)).replace("-", "−") for text in texts]
    return list(zip(values, texts, strict=True))
