"""One page, read: the tree that Markdown made of it, with its blocks checked and its marks filled in."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup
from bs4.element import Comment, NavigableString, Tag
from markupsafe import escape

from lessonkit.faults import Fault, FaultError, suggest
from lessonkit.page import maths
from lessonkit.page.blocks import BLOCKS, Block
from lessonkit.page.extension import BLOCK_TAG, PASSAGE_TAG, make_markdown, without_bars
from lessonkit.page.front_matter import read_front_matter
from lessonkit.page.html import LITERAL
from lessonkit.page.lookup import HOW_TO_QUOTE, QUOTE, Lookup, Unavailable
from lessonkit.page.marks import MARK, Mark, Marks
from lessonkit.page.sources import Source
from lessonkit.page.templates import Templates
from lessonkit.page.yaml_text import read_yaml
from lessonkit.program.find import Program
from lessonkit.site import Site
from lessonkit.store import versioned

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_WORDS_IN_ATTRIBUTES = ("alt", "title", "aria-label")
# The net under every case that nobody thought of: our syntax, left in the text that a reader would see.
_LEFT_OVER = {
    r"^ *(///|// *\w+ *\|).*": "This line opens or closes no block. Open with '/// cell | name', and close with '///'.",
    r"\$.{0,8}": r"This '$' starts no formula. Close it, with no space inside and no digit after, or write '\$'.",
    r"\{\{.{0,8}": f"This value is never closed. {HOW_TO_QUOTE}",
    r"\\(begin|end)\{\w*": "This TeX is in no formula. Keep a formula in one paragraph, with no blank line.",
    r"^ *(```|~~~).*": "This code fence is never closed.",
    r"<!--": "This comment is never closed.",
}
_ANY_LEFT_OVER = re.compile("|".join(_LEFT_OVER), re.MULTILINE)


class Page:
    def __init__(self, source: Source, site: Site, lookup: Lookup, templates: Templates) -> None:
        self.source, self.site, self.lookup, self.templates = source, site, lookup, templates
        self.strings = site.strings[source.language]
        self.faults: list[Fault] = []
        self.marks = Marks()
        self.files: dict[str, bytes] = {}  # that blocks publish, by address
        self.landmarks: list[tuple[str, str, int]] = []  # what every language must have: its kind, itself, its line
        self.classes: set[str] = set()
        self._blocks: dict[int, Block] = {}
        self._formulas: list[Mark] = []
        self._place = 0

        self.meta: dict[str, Any] = {}
        self.program: Program | None = None
        body = ""
        with self.faults_at(2):
            self.meta, body = read_front_matter(source.text, self.faults, source.path)
            self.program = lookup.own_program(str(self.meta.get("program", "")))
        self._place = len(source.text) - len(body)
        self.landmarks.append(("program", str(self.meta.get("program", "none")), 1))

        md: Any = make_markdown(site, source.language, self.marks, lambda kind: BLOCKS[kind].generate(self))
        self.tree = BeautifulSoup(md.convert(body), "html.parser", multi_valued_attributes=None)
        self.contents: list[dict[str, Any]] = md.toc_tokens
        self._read(self.tree, is_literal=False, is_generated=False)
        self._typeset()
        self.ids = {str(tag[key]) for tag in self.tree.find_all() for key in ("id", "name") if tag.has_attr(key)}
        for block in self.blocks():
            with self.faults_at(block.line, block):
                block.check()

    def blocks(self) -> list[Block]:
        return list(self._blocks.values())

    def publish(self, address: str, content: bytes) -> str:
        """A file that the page's scripts fetch. Returns where it is, from the site's root."""
        address = versioned(address, content)
        self.files[address] = content
        return quote(address)

    def claim_id(self, wanted: str) -> str:
        """An address within the page, which is numbered if it is taken."""
        names = (f"{wanted}-{number}" if number > 1 else wanted for number in count(1))
        self.ids.add(name := next(name for name in names if name not in self.ids))
        return name

    def block_of(self, tag: Tag) -> Block | None:
        return self._blocks.get(id(tag))

    def plain(self, tag: Tag) -> str:
        pieces = (text for text in tag.strings if not text.find_parent(class_="headerlink"))
        return " ".join(self.marks.write("".join(pieces), "plain").split())

    def line_of(self, text: str) -> int:
        """Markdown keeps no line numbers, so this looks for the text in the source, from the last place found."""
        first = self.marks.write(text, "source").strip().partition("\n")[0].strip()
        return self._find(re.escape(first))

    @contextmanager
    def faults_at(self, line: int, part: Mark | Block | None = None) -> Iterator[None]:
        """A fault inside ends the work on one part of the page, which then shows the fault."""
        try:
            yield
            return
        except Unavailable:
            shown = "?"
        except FaultError as error:
            self.faults.append(error.fault if error.fault.path else error.at(self.source.path, line))
            shown = str(self.templates["faults.html"].in_place(self.faults[-1]))
        if isinstance(part, Mark):
            part.html = shown
        elif part:
            part.broken = shown

    def _find(self, pattern: str) -> int:
        search = re.compile(pattern, re.MULTILINE).search
        if found := search(self.source.text, self._place):
            self._place = found.start() + 1
        found = found or search(self.source.text)
        return self.source.text.count("\n", 0, found.start() if found else self._place) + 1

    def _read(self, parent: Tag, is_literal: bool, is_generated: bool) -> None:
        for node in list(parent.children):
            if isinstance(node, Comment):
                node.extract()
            elif isinstance(node, Tag):
                self._read_tag(node, is_generated)
                self._read(node, is_literal or node.name in LITERAL, is_generated or node.has_attr("generated"))
            elif type(node) is NavigableString:
                text = self.marks.write(node, "source") if is_literal else self._read_text(node)
                if text != node:
                    node.replace_with(text)

    def _read_tag(self, tag: Tag, is_generated: bool) -> None:
        if tag.name == BLOCK_TAG:
            self._read_block(tag)
        elif tag.name in HEADINGS and not is_generated:
            name = re.escape(str(tag.get("id")))
            title = re.escape(self.marks.write(next(tag.stripped_strings, ""), "source"))
            line = self._find(rf"^.*#{name}[ }}]|^[ >]*#+ +{title}|^{title}.*\n[-=]+$")
            self.landmarks.append(("heading id", f"#{tag.get('id')}", line))
        for name, value in tag.attrs.items():
            is_words = name in _WORDS_IN_ATTRIBUTES
            tag[name] = self._read_text(str(value)) if is_words else self.marks.write(str(value), "source")

    def _read_block(self, tag: Tag) -> None:
        kind, about = str(tag["kind"]), str(tag["about"])
        line = self._find(rf"/{{3}} *{kind} *" + (rf"\| *{re.escape(about)} *$" if about else "$"))
        options = json.loads(bytes.fromhex(str(tag["options"])))
        block = self._blocks[id(tag)] = BLOCKS[kind](self, tag, about, options, line)
        for passage in tag.find_all(PASSAGE_TAG, recursive=False):
            self._read(passage.extract(), is_literal=False, is_generated=False)
            block.passages.setdefault(str(passage["option"]), {})[str(passage["key"])] = passage
        shared = sorted(f"{name}: {value}" for name, value in options.items() if name not in block.TRANSLATED)
        self.landmarks.append(("cell or block", ", ".join([f"{kind} | {about}", *shared]), line))

    def _read_text(self, text: str) -> str:
        text = MARK.sub(self.marks.hold, text)  # Markdown does not look inside raw HTML
        if left := _ANY_LEFT_OVER.search(text):
            self._refuse(left[0])
        for mark in self.marks.within(text):
            mark.line = self.line_of(mark.source)
            self.landmarks += [("quoted value", value[0], mark.line) for value in QUOTE.finditer(mark.source)]
            with self.faults_at(mark.line, mark):
                self._fill(mark)
        return text

    def _refuse(self, text: str) -> None:
        line = self.line_of(text)
        with self.faults_at(line):
            if opening := re.fullmatch(r" */{3,} *([\w-]+) *(\|.*)?", text):
                if opening[1] not in BLOCKS:
                    raise FaultError(f"Unknown block '{opening[1]}'. {suggest(opening[1], BLOCKS)}")
                below = self.source.text.split("\n", line)[-1]
                read_yaml(re.split(r"\n(?! {4})", below)[0], "options", self.source.path, line + 1)
            raise FaultError(next(message for sign, message in _LEFT_OVER.items() if re.match(sign, text)))

    def _fill(self, mark: Mark) -> None:
        if mark.kind in ("escape", "value"):
            mark.plain = mark.source[1] if mark.kind == "escape" else self.lookup.quote(mark.source)[0]
            mark.html = str(escape(mark.plain))
            mark.markdown = re.sub(r"[\\`*_\[\]<>&#|$~]", r"\\\g<0>", " ".join(mark.plain.split()))
            return
        if mark.kind == "display":
            self.landmarks.append(("display formula", mark.inside, mark.line))
        mark.inside = maths.with_values(mark.inside, self.lookup)
        tex = " ".join(mark.inside.split())
        mark.markdown = (
            f"$${tex}$$" if mark.kind == "display" else f"${without_bars(tex)}$"
        )  # a bar ends a table's cell
        self._formulas.append(mark)

    def _typeset(self) -> None:
        results = maths.typeset([(mark.inside, mark.kind == "display") for mark in self._formulas], self.site.macros)
        for mark, mathml in zip(self._formulas, results, strict=True):
            with self.faults_at(mark.line, mark):
                if isinstance(mathml, FaultError):
                    raise mathml
                if maths.needs_whole_font(mathml):
                    self.classes.add("whole-maths-font")
                if mark.kind == "inline":
                    mark.html, mark.plain = mathml, maths.plain_text(mathml)
                elif re.search("<m[^a]", mathml):  # one that only defines macros shows nothing
                    mark.html = f'<span class="formula">{mathml}</span>'
