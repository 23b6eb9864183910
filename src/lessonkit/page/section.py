"""What a review knows of the part of a page from one heading to the next."""

from dataclasses import dataclass, field

from lessonkit.digests import short_digest
from lessonkit.faults import Place


@dataclass
class Section:
    id: str
    place: Place
    outputs: set[str] = field(default_factory=set)  # as in cost.py:table, or cost.py:table.best for one value
    digest: str = ""


def digest_of(words: list[str]) -> str:
    """Without white space, so that rewrapping changes nothing."""
    return short_digest("".join("".join(words).split()))[:8]
