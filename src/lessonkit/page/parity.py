"""Holds a page's languages against each other."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from lessonkit.faults import Fault

Landmarks = list[tuple[str, str, int]]  # each one's kind, itself and its line
RECORD = "record"  # the kind that holds the key of a reader's record of an exercise
_IN_ORDER = ("program", "cell or block", "display formula", "heading id")
_WORDS = re.compile(r"\\text(?:bf|it)?\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}")


def record_keys(landmarks: Landmarks) -> list[str]:
    return [key for kind, key, _ in landmarks if kind == RECORD]


def compare_languages(path: str, ours: Landmarks, other_path: str, theirs: Landmarks) -> Iterator[Fault]:
    yield from _unmatched_values(path, ours, other_path, theirs)
    yield from _unmatched_values(other_path, theirs, path, ours)
    for kind in _IN_ORDER:
        for a, b in zip_longest(_of_kind(kind, ours), _of_kind(kind, theirs)):
            if not a or not b:
                (text, line), has, lacks = (a, path, other_path) if a else (b, other_path, path)
                yield Fault(has, line, f"The languages differ: {lacks} lacks this {kind}.", text)
            elif a[0] != b[0]:
                detail = f"{path}:{a[1]}: {a[0]}\n{other_path}:{b[1]}: {b[0]}"
                yield Fault(other_path, b[1], f"The languages differ in this {kind}.", detail)
            else:
                continue
            break  # all that follows would be out of step too


def _of_kind(wanted: str, landmarks: Landmarks) -> list[tuple[str, int]]:
    found = [(text, line) for kind, text, line in landmarks if kind == wanted]
    if wanted == "display formula":
        return [("".join(_WORDS.sub(r"\\text{}", tex).split()), line) for tex, line in found]
    return found


def _unmatched_values(path: str, ours: Landmarks, other_path: str, theirs: Landmarks) -> Iterator[Fault]:
    """In any order, since word order differs by language."""
    available = Counter(text for text, _ in _of_kind("quoted value", theirs))
    for text, line in _of_kind("quoted value", ours):
        available[text] -= 1
        if available[text] < 0:
            yield Fault(path, line, f"The languages differ: {other_path} quotes {text} less often.")
