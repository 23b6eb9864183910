"""What the page's scripts are told of the whole site. Addresses are from its root."""

import json
from collections.abc import Iterable

from lessonkit.page.parity import record_keys
from lessonkit.page.terms import Term
from lessonkit.sheet import Sheet


def write_search(sheets: list[Sheet], terms: list[Term]) -> bytes:
    """Of one language. The matching itself is in the theme's search scripts."""
    pages = {sheet.address: sheet.sections for sheet in sheets if sheet.sections}
    addresses = {sheet.name: sheet.address for sheet in sheets}
    names = [
        {"spellings": t.spellings, "page": addresses.get(f"lessons/{t.lesson}"), "section": t.section} for t in terms
    ]
    return _json({"pages": pages, "terms": names})


def write_progress(sheets: Iterable[Sheet]) -> bytes:
    """Each page's exercises. One with none is listed too, so that a reader's edits on one that is gone can be told."""
    return _json({sheet.address: record_keys(sheet.landmarks) for sheet in sheets})


def _json(content: object) -> bytes:
    return json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
