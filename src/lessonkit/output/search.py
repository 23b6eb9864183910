"""The search index of one language. The matching itself is in the theme's search scripts."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from lessonkit.page.terms import Term

if TYPE_CHECKING:
    from bs4 import Tag

    from lessonkit.page.page import Page

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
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
            elif tag.name in _HEADINGS:
                found.append([str(tag.get("id", "")), page.plain(tag), "", ""])
            elif tag.name not in _UNSEARCHED:
                if (block := page.block_of(tag)) and not block.broken:
                    found[-1][3] += f" {block.searched()}"
                gather(tag)
                found[-1][2] += "" if tag.name in _WITHIN_A_LINE else " "

    gather(page.tree)
    texts = [[" ".join(page.marks.write(text, "plain").split()) for text in section] for section in found]
    return [section for section in texts if any(section[1:])]


def write_index(pages: dict[str, list[list[str]]], terms: list[Term]) -> bytes:
    """`pages` holds the sections of each page, by its address from the site's root."""
    addresses = {address.rpartition("lessons/")[2].rstrip("/"): address for address in pages if "lessons/" in address}
    names = [{"spellings": t.spellings, "page": addresses.get(t.lesson), "section": t.section} for t in terms]
    index = {"pages": pages, "terms": names}
    return json.dumps(index, ensure_ascii=False, separators=(",", ":")).encode()
