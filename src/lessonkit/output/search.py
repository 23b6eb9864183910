"""A page's part of the search index."""

from bs4 import Tag

from lessonkit.page.html import HEADINGS
from lessonkit.page.page import Page

_UNSEARCHED = ("script", "style", "svg")
_WITHIN_A_LINE = ("a", "abbr", "b", "code", "em", "i", "kbd", "mark", "small", "span", "strong", "sub", "sup")


def sections(page: Page) -> list[list[str]]:
    """The id, title, prose and code of each section."""
    found = [["", "", "", ""]]

    def gather(parent: Tag) -> None:
        for node in parent.contents:
            tag: Tag = node  # type: ignore[assignment]
            if not tag.name:
                found[-1][2] += str(node)
            elif tag.name in HEADINGS:
                found.append([str(tag.get("id", "")), page.plain(tag), "", ""])
            elif tag.name not in _UNSEARCHED:
                if (block := page.block_of(tag)) and not block.broken:
                    found[-1][3] += f" {block.searched()}"
                gather(tag)
                found[-1][2] += "" if tag.name in _WITHIN_A_LINE else " "

    gather(page.tree)
    texts = [[" ".join(page.marks.write(text, "plain").split()) for text in section] for section in found]
    return [section for section in texts if any(section[1:])]
