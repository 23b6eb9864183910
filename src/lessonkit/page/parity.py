"""Holds a page's languages against each other."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from lessonkit.faults import Fault, Place

Landmarks = list[tuple[str, str, Place]]  # each one's kind, itself and its place
RECORD = "record"  # the kind that holds the key of a reader's record of an exercise
_IN_ORDER = ("program", "cell or block", "display formula", "heading id")
_WORDS = re.compile(r"\\text(?:bf|it)?\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}")


def record_keys(landmarks: Landmarks) -> list[str]:
    return [key for kind, key, _ in landmarks if kind == RECORD]


def compare_languages(path: str, ours: Landmarks, other_path: str, theirs: Landmarks) -> Iterator[Fault]:
    yield from _unmatched_values(ours, other_path, theirs)
    yield from _unmatched_values(theirs, path, ours)
    for kind in _IN_ORDER:
        for a, b in zip_longest(_of_kind(kind, ours), _of_kind(kind, theirs)):
            if not a or not b:
                (text, place), lacks = (a, other_path) if a else (b, path)
                yield Fault(place.path, place.line, f"The languages differ: {lacks} lacks this {kind}.", text)
            elif a[0] != b[0]:
                detail = f"{a[1]}: {a[0]}\n{b[1]}: {b[0]}"
                yield Fault(b[1].path, b[1].line, f"The languages differ in this {kind}.", detail)
            else:
                continue
            break  # all that follows would be out of step too


def _of_kind(wanted: str, landmarks: Landmarks) -> list[tuple[str, Place]]:
    found = [(text, place) for kind, text, place in landmarks if kind == wanted]
    if wanted == "display formula":
        return [("".join(_WORDS.sub(r"\\text{}", tex).split()), place) for tex, place in found]
    return found


def _unmatched_values(ours: Landmarks, other_path: str, theirs: Landmarks) -> Iterator[Fault]:
    """In any order, since word order differs by language."""
    available = Counter(text for text, _ in _of_kind("quoted value", theirs))
    for text, place in _of_kind("quoted value", ours):
        available[text] -= 1
        if available[text] < 0:
            yield Fault(*place, f"The languages differ: {other_path} quotes {text} less often.")
