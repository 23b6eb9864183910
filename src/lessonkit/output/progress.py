"""Tells the page's script which exercises each page has, so that it can count the solved ones."""

import json
from collections.abc import Iterable

from lessonkit.page.parity import record_keys
from lessonkit.sheet import Sheet


def write_progress(sheets: Iterable[Sheet]) -> bytes:
    """A page with no exercise is listed too, so that a reader's edits on one that is gone can be told."""
    pages = {sheet.address: record_keys(sheet.landmarks) for sheet in sheets}
    return json.dumps(pages, ensure_ascii=False, separators=(",", ":")).encode()
