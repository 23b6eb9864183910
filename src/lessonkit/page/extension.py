"""Teaches the site's own Python-Markdown our blocks, formulas and values. It only finds them."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.extensions.toc import slugify_unicode
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from pymdownx import blocks
from pymdownx.blocks.block import Block as Syntax

from lessonkit.page.blocks import BLOCKS
from lessonkit.page.html import FROM_MARKDOWN
from lessonkit.page.marks import MARK, Marks
from lessonkit.site import Site

BLOCK_TAG, PASSAGE_TAG = "lessonkit-block", "lessonkit-passage"


def make_markdown(site: Site, language: str, marks: Marks, generate: Callable[[str], str]) -> Markdown:
    """`generate` gives the Markdown that a kind of block writes for itself."""
    settings = site.extension_settings
    toc_settings = settings.get("toc", {}) | {"permalink_title": site.strings[language]["permalink"]}
    md = Markdown(extensions=site.extensions, extension_configs=settings | {"toc": toc_settings})
    md.block_level_elements.append(BLOCK_TAG)
    manager = blocks.BlocksExtension().register_block_mgr(md)
    for name in BLOCKS:
        manager.blocks.pop(name, None)  # pymdownx has a hint of its own
        manager.register(type(name, (_Block,), {"NAME": name}), {"generate": generate})
    md.inlinePatterns.register(_Marks(marks), "lessonkit", 189.9)  # after code, before escapes
    md.parser.blockprocessors.register(_BarsInFormulas(md.parser), "lessonkit", 76)  # before tables
    md.parser.blockprocessors.deregister("arithmatex-block", strict=False)
    md.treeprocessors.register(_Links(md), "lessonkit", 1)
    toc: Any = md.treeprocessors["toc"]
    slugify = toc.slugify

    def heading_id(title: str, separator: str) -> str:
        """A title with no Latin letter would get _1, which the next such heading above it would take over."""
        text = marks.write(title, "source")
        slug: str = slugify(text, separator)
        return slug if slug.strip(separator) else slugify_unicode(text, separator)

    toc.slugify = heading_id
    return md


class _AnyOption(defaultdict[str, Any]):
    """pymdownx makes a paragraph of a block with an unknown option. We take all, so as to name the mistake."""

    def __contains__(self, key: object) -> bool:
        return True


class _Block(Syntax):
    ARGUMENT = None

    def on_init(self) -> None:
        self.option_spec = _AnyOption(lambda: (None, None), self.option_spec)

    def on_markdown(self) -> str:
        return "block"

    def on_create(self, parent: Element) -> Element:
        options = {name: value for name, value in self.options.items() if name != "attrs"}
        block = SubElement(parent, BLOCK_TAG, kind=self.NAME, about=self.argument or "", unclosed="/" * self.length)
        block.set("options", json.dumps(options, default=str).encode().hex())  # out of Markdown's reach
        for name in BLOCKS[self.NAME].PASSAGES:
            for key, text in options[name].items() if isinstance(options.get(name), dict) else ():
                SubElement(block, PASSAGE_TAG, option=name, key=str(key)).text = str(text)
        return block

    def on_end(self, block: Element) -> None:
        del block.attrib["unclosed"]
        if text := self.config["generate"](self.NAME):
            self.md.parser.parseChunk(SubElement(block, "div", generated=""), text)


class _Marks(InlineProcessor):
    def __init__(self, marks: Marks) -> None:
        super().__init__("")
        self.compiled_re, self._marks = MARK, marks

    def handleMatch(self, found: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        return self._marks.hold(found), *found.span()


class _BarsInFormulas(BlockProcessor):
    """A table is cut at its bars before formulas are found, so $|x|$ is spelt without them."""

    def test(self, parent: Element, block: str) -> bool:
        tables = self.parser.blockprocessors
        return "$" in block and "table" in tables and bool(re.match(r".*\|.*\n[-:| ]+\n", block))

    def run(self, parent: Element, blocks: list[str]) -> bool:
        pieces = re.compile(rf"(`+).+?\1|{MARK.pattern}", re.VERBOSE)
        blocks[0] = pieces.sub(lambda found: without_bars(found[0]) if found["inline"] else found[0], blocks[0])
        return False


def without_bars(tex: str) -> str:
    return tex.replace(r"\|", r"\Vert{}").replace("|", r"\vert{}")


class _Links(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in (*root.iter("a"), *root.iter("img")):
            element.set(FROM_MARKDOWN, "")
