"""A finished figure and an explorer, as plain data."""

from dataclasses import dataclass

from lessonkit.digests import short_digest

ID_PREFIX = "lessonkit-id-"  # in a figure's ids, until a page makes them unique


@dataclass(frozen=True)
class Figure:
    svg: str
    summary: tuple[str, ...]

    @property
    def digest(self) -> str:
        """Of all that is drawn."""
        return short_digest(self.svg)


@dataclass(frozen=True)
class Explorer:
    sliders: tuple[str, ...]
    readouts: tuple[str, ...]
    words: tuple[str, ...]  # the strings in the read-outs, which a page translates
    data: str  # JSON for the page's script
    summary: tuple[str, ...]
    digest: str
