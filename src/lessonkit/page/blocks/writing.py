"""The part of a write exercise in which the reader works."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bs4 import Tag

from lessonkit.faults import FaultError, suggest
from lessonkit.page.for_scripts import about_exercise
from lessonkit.page.highlight import highlight
from lessonkit.page.html import inner_html

if TYPE_CHECKING:
    from lessonkit.page.page import Page


class Writing:
    def __init__(self, page: Page, name: str, sentences: dict[str, Tag]) -> None:
        self._page, self.name, self.sentences = page, name, sentences
        self.exercise = page.lookup.exercise(name)
        mistakes = self.exercise.key["mistakes"]
        for mistake in sentences:
            if mistake not in mistakes:
                raise FaultError(f"{name} has no mistake '{mistake}'. {suggest(mistake, mistakes)}")
        for mistake in mistakes:
            if mistake not in sentences:
                raise FaultError(f"The mistake '{mistake}' of {name} has no sentence. Add one under 'mistakes:'.")

    def html(self) -> str:
        page = self._page
        about = about_exercise(self.name, self.exercise, page.publish)
        sentences = {mistake: inner_html(page, tag) for mistake, tag in self.sentences.items()}
        lines = highlight(self.exercise.starter)
        return page.templates["exercise.html"].work(page.strings, about, lines, sentences, page.site.has_runtime)  # type: ignore[no-any-return]

    def solution_html(self) -> str:
        page = self._page
        return page.templates["exercise.html"].solution(page.strings, self.name, highlight(self.exercise.solution))  # type: ignore[no-any-return]
