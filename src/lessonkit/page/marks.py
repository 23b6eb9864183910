"""Formulas and quoted values. Each stands in the page's text as one private character, which Markdown leaves alone."""

import re
from dataclasses import dataclass

from lessonkit.faults import Place

MARK = re.compile(
    r"""
      (?P<escape>\\[\\$/{])
    | \$\$(?P<display>.+?)\$\$
    | (?:(?<![^\n])(?=\\\[.*?\\\][ ]*(?:\n|\Z))|(?=\\\[[^\]]*?(?:[=^_]|\\\w)))  # \[1\] in a sentence is no formula
      \\\[(?P<bracketed>.+?)\\\]
    | (?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})
    | \\\((?P<parenthesised>.+?)\\\)
    | \$(?![\s$])(?P<inline>(?:\\.|[^$\\])+?)(?<!\s)\$(?!\d)  # nor is $5-$10
    | (?P<reference>\\eqref\{[^{}]*\})
    | (?P<value>\{\{[^\n]*?\}\})
    """,
    re.VERBOSE | re.DOTALL,
)
_FIRST = 0xF0000
TOKEN = re.compile("[\U000f0000-\U000ffffd]")


@dataclass
class Mark:
    """Until it is filled in, it is its own source."""

    source: str
    kind: str  # escape, value, inline or display
    inside: str
    place: Place = Place("", 0)  # noqa: RUF009 (it is a tuple)
    plain: str = ""
    html: str = ""
    markdown: str = ""


class Marks:
    def __init__(self) -> None:
        self._all: list[Mark] = []

    def hold(self, found: re.Match[str]) -> str:
        group = str(found.lastgroup)
        kinds = {"bracketed": "display", "environment": "display", "parenthesised": "inline", "reference": "inline"}
        self._all.append(Mark(found[0], kinds.get(group, group), found[group]))
        return chr(_FIRST + len(self._all) - 1)

    def __getitem__(self, token: str) -> Mark:
        return self._all[ord(token) - _FIRST]

    def within(self, text: str) -> list[Mark]:
        return [self[token] for token in TOKEN.findall(text)]

    def write(self, text: str, form: str) -> str:
        """The text with each mark in one of its forms: source, plain, html or markdown."""
        return TOKEN.sub(lambda token: getattr(self[token[0]], form), text)
