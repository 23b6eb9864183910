"""The part of a write exercise in which the reader works: in the page, and in the notebook."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from bs4 import Tag

from lessonkit.exercise.find import JUDGE, SUBFOLDER, Exercises
from lessonkit.faults import FaultError, suggest
from lessonkit.page.for_scripts import about_exercise
from lessonkit.page.highlight import highlight
from lessonkit.page.html import inner_html

if TYPE_CHECKING:
    from lessonkit.output.notebook import Notebook
    from lessonkit.page.page import Page

# It binds one name, since the notebook's names are the lesson's and the reader's.
_CHECK_CELL = """\
# {title}
_judge = {{}}
exec({judge!r}, _judge)
_judge["judge_in_notebook"](globals(), {exercise!r})"""


class Writing:
    def __init__(self, page: Page, name: str, sentences: dict[str, Tag]) -> None:
        self._page, self.name, self._sentences = page, name, sentences
        page.lookup.used.add(f"{SUBFOLDER}/{name}")
        self.exercise = Exercises(page.site.root, [name]).proved(name, page.lookup.batch.runs)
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
        sentences = {mistake: inner_html(page, tag) for mistake, tag in self._sentences.items()}
        lines = highlight(self.exercise.starter)
        return page.templates["exercise.html"].work(page.strings, about, lines, sentences, page.site.has_runtime)  # type: ignore[no-any-return]

    def solution_html(self) -> str:
        page = self._page
        return page.templates["exercise.html"].solution(page.strings, self.name, highlight(self.exercise.solution))  # type: ignore[no-any-return]

    def notebook(self, book: Notebook, title: str) -> str:
        page = self._page
        book.carry(self.exercise.files)
        sentences = {name: page.marks.write(book.markdown(tag), "markdown") for name, tag in self._sentences.items()}
        exercise = {
            "key": self.exercise.key,
            "starter": self.exercise.starter,
            "strings": {name: text for name, text in page.strings.items() if name.startswith("verdict_")},
            "mistakes": sentences,
        }
        check = _CHECK_CELL.format(
            title=page.strings["check_cell"].format(title=title),
            judge=JUDGE.read_text("utf-8"),
            exercise=_compact(exercise),
        )
        return f"{book.code(self.exercise.starter)}\n\n{book.code(check, hidden=True)}"


def _compact(data: object) -> str:
    """For Python to read: it may hold NaN."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
