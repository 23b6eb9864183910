"""The rule that tells numerical noise from a real change. Pure functions only."""

import math
import re
from itertools import zip_longest

from lessonkit.program.tolerance import Tolerance

LARGE = 1e6  # from here on a run is diverging, and its rounding errors grow with it
LARGE_RTOL = 2e-4

_TOKEN = re.compile(
    r"""
      [A-Za-z_][A-Za-z_0-9]*                      # a word, such as float32
    | [0-9]+(?:\.[0-9]+){2,}                      # a version
    | (?P<float>[-+]?(?P<whole>[0-9]*)
        (?:(?<=[0-9])|(?=\.[0-9]))                # with a digit on one side of the point
        (?=\.|[eE][-+]?[0-9])                     # and not an integer
        (?:\.(?P<decimals>[0-9]*))?
        (?:[eE](?P<exponent>[-+]?[0-9]{1,4}))?)
    | [0-9]+
    | [^\W0-9A-Za-z_]+                            # a word in another script
    | \S
    """,
    re.VERBOSE,
)


def lines_match(old: str, new: str, tolerance: Tolerance, rounded: bool = True) -> bool:
    """Noise can tip the last digit of a number that was rounded for print."""
    if old == new:
        return True
    old_tokens, new_tokens = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    return len(old_tokens) == len(new_tokens) and all(
        a[0] == b[0] or (a["float"] and b["float"] and _floats_match(a, b, tolerance, rounded))
        for a, b in zip(old_tokens, new_tokens, strict=True)
    )


def first_difference(old: str, new: str, tolerance: Tolerance) -> tuple[str, str] | None:
    """Of two printed texts: the first lines that do not match."""
    pairs = zip_longest(old.rstrip().split("\n"), new.rstrip().split("\n"), fillvalue="(nothing)")
    return next((pair for pair in pairs if not lines_match(*pair, tolerance)), None)


def _floats_match(old: re.Match[str], new: re.Match[str], tolerance: Tolerance, rounded: bool) -> bool:
    a, b = float(old[0]), float(new[0])
    size = max(abs(a), abs(b))
    rtol = max(tolerance.rtol, LARGE_RTOL) if size >= LARGE else tolerance.rtol
    allowed = tolerance.atol + rtol * size + (_rounding_unit(old, new) if rounded else 0)
    return math.isfinite(size) and abs(a - b) <= allowed


def _rounding_unit(*numbers: re.Match[str]) -> float:
    """One unit in the last place, where both sides are printed alike and finely enough."""
    places = {len(number["decimals"] or "") for number in numbers}
    if len(places) > 1:
        return 0.0
    decimals = places.pop()
    digits = min(len((number["whole"] + (number["decimals"] or "")).lstrip("0")) for number in numbers)
    if decimals < 3 and digits < 4:
        return 0.0
    exponent = min(int(number["exponent"] or 0) for number in numbers)
    return float(f"1.000001e{exponent - decimals}")  # a hair over, as 0.001 has no exact binary form
