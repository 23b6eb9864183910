"""A finished page: plain data, which the cache keeps and the site generator publishes."""

from dataclasses import dataclass, field
from typing import Any

from lessonkit.faults import Fault
from lessonkit.page.parity import Landmarks
from lessonkit.page.section import Section


@dataclass
class Sheet:
    path: str  # of its source
    address: str
    html: str  # with slots
    meta: dict[str, Any]  # for the theme. Its addresses are from the site's root
    name: str = ""  # as in lessons/cost
    title: str = ""
    contents: list[dict[str, Any]] = field(default_factory=list)
    ids: frozenset[str] = frozenset()
    sections: list[list[str]] = field(default_factory=list)  # for the search
    landmarks: Landmarks = field(default_factory=list)
    for_review: list[Section] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)  # by address
    faults: list[Fault] = field(default_factory=list)
    view: Sheet | None = None
    # What it was made from, besides its source.
    used: dict[str, str | None] = field(default_factory=dict)  # of the facts, with each one's key
    images: dict[str, str] = field(default_factory=dict)  # with each one's digest
