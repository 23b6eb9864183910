"""Tells the page's script which exercises each page has, so that it can count the solved ones."""

import json
from collections.abc import Iterable

from lessonkit.page.parity import Landmarks
from lessonkit.sheet import Sheet

RECORD = "record"  # the kind of landmark that holds an exercise's key


def record_keys(landmarks: Landmarks) -> list[str]:
    return [key for kind, key, _ in landmarks if kind == RECORD]


def write_progress(sheets: Iterable[Sheet]) -> bytes:
    pages = {sheet.address: record_keys(sheet.landmarks) for sheet in sheets}
    return json.dumps(pages, ensure_ascii=False, separators=(",", ":")).encode()
