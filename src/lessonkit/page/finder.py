"""Markdown keeps no line numbers, so a thing's place is found by searching its source, in the page's order."""

import re

from lessonkit.faults import Place


class Finder:
    def __init__(self, text: str, start: Place, position: int = 0) -> None:
        self._text, self._start, self._position = text, start, position

    def peek(self, pattern: str) -> Place:
        return self._place(self._search(pattern))

    def find(self, pattern: str) -> Place:
        """The next search starts from what this one finds."""
        position = self._search(pattern)
        self._position = max(self._position, position + 1)
        return self._place(position)

    def below(self, place: Place) -> str:
        return self._text.split("\n", place.line - self._start.line + 1)[-1]

    def _search(self, pattern: str) -> int:
        search = re.compile(pattern, re.MULTILINE).search
        found = search(self._text, self._position) or search(self._text)
        return found.start() if found else max(self._position - 1, 0)

    def _place(self, position: int) -> Place:
        return Place(self._start.path, self._start.line + self._text.count("\n", 0, position))
