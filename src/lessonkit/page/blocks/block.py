"""What every kind of block has."""

import re
from collections.abc import Collection
from typing import TYPE_CHECKING, Any, ClassVar

from bs4 import Tag

from lessonkit.faults import FaultError, Place, suggest
from lessonkit.page.html import inner_html

if TYPE_CHECKING:
    from lessonkit.page.page import Page

_TYPE_NAMES = {str: "text", bool: "true or false", list: "a list", dict: "a mapping", int: "a number"}


def choice(what: str, given: str, known: Collection[str]) -> str:
    if given not in known:
        raise FaultError(f"Unknown {what} '{given}'. {suggest(given, known)}")
    return given


class Block:
    """`/// kind | about`, with options below it. Its body is the children of `tag`."""

    OPTIONS: ClassVar[dict[str, tuple[type, ...]]] = {}
    TRANSLATED: ClassVar[tuple[str, ...]] = ()  # options that may differ between languages
    PASSAGES: ClassVar[tuple[str, ...]] = ()  # options that map keys to inline Markdown
    TAKES_ABOUT: ClassVar[bool] = False

    def __init__(self, page: Page, tag: Tag, about: str, options: dict[str, Any], place: Place) -> None:
        self.page, self.tag, self.about, self.options, self.place = page, tag, about, options, place
        self.passages: dict[str, dict[str, Tag]] = {}
        self.broken = ""  # the HTML of its fault

    @classmethod
    def generate(cls, page: Page) -> str:
        """Markdown that the block adds to its own body."""
        return ""

    def check(self) -> None:
        """Looks up all that the block needs, or raises a fault. Blocks are checked in the page's order."""
        if marks := self.tag.get("unclosed"):
            raise FaultError(f"This block is never closed. End it with a line '{marks}'.")
        if self.about and not self.TAKES_ABOUT:
            raise FaultError(f"The block '{self.tag['kind']}' takes nothing after its name.")
        for name, value in self.options.items():
            types = self.OPTIONS[choice(f"option of {self.tag['kind']}", name, self.OPTIONS)]
            if type(value) not in types:
                raise FaultError(f"The option '{name}' takes {_TYPE_NAMES[types[0]]}, not {value!r}.")
        if (first := re.match(r"\s*(\w+):", self.tag.text)) and first[1] in self.OPTIONS:
            raise FaultError(f"Indent the option '{first[1]}' by four spaces, directly under the block's first line.")

    @property
    def body(self) -> str:
        return inner_html(self.page, self.tag)

    def html(self) -> str:
        return self.body

    def searched(self) -> str:
        """What the search should find besides the body."""
        return ""


class SiteOnly(Block):
    """Prose about what only the site has, such as a slider."""
