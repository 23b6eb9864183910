"""Every term of terms.yml, in the page's language."""

import posixpath
from typing import TYPE_CHECKING

from lessonkit.page.blocks.block import Block
from lessonkit.page.terms import Term

if TYPE_CHECKING:
    from lessonkit.page.page import Page


class Glossary(Block):
    @classmethod
    def generate(cls, page: Page) -> str:
        terms = sorted(page.lookup.terms(), key=lambda term: term.names[page.source.language].casefold())
        return "\n\n".join(_entry(term, page) for term in terms)

    def check(self) -> None:
        super().check()
        for entries in self.tag.find_all(generated=True):
            entries.unwrap()


def _entry(term: Term, page: Page) -> str:
    language = page.source.language
    notes = [f"{page.strings['also']}: {', '.join(term.also)}"] if term.also else []
    if term.lesson:
        link = posixpath.relpath(f"lessons/{term.lesson}.md", posixpath.dirname(page.source.name) or ".")
        notes.append(f"[{page.strings['to_lesson']}]({link}{'#' * bool(term.section)}{term.section})")
    others = (f'<small lang="{other}">{name}</small>' for other, name in term.names.items() if other != language)
    footer = "\n\n" + " · ".join(notes) + "\n{ .term-notes }" if notes else ""
    return f"## {' '.join([term.names[language], *others])} {{#{term.id} .term}}\n\n{term.meanings[language]}{footer}"
