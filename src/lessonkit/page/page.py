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

from lessonkit.digests import versioned
from lessonkit.faults import Fault, FaultError, Place, suggest
from lessonkit.page import maths
from lessonkit.page.blocks import BLOCKS, Block
from lessonkit.page.extension import BLOCK_TAG, PASSAGE_TAG, make_markdown, without_bars
from lessonkit.page.finder import Finder
from lessonkit.page.front_matter import read_front_matter
from lessonkit.page.html import HEADINGS, LITERAL
from lessonkit.page.lookup import HOW_TO_QUOTE, QUOTE, Lookup, Unavailable
from lessonkit.page.marks import MARK, Mark, Marks
from lessonkit.page.numbers import NUMBER
from lessonkit.page.parity import Landmarks
from lessonkit.page.section import Section, digest_of
from lessonkit.page.sources import Source, linked_page
from lessonkit.page.templates import macros
from lessonkit.page.yaml_text import read_yaml
from lessonkit.program.find import Program
from lessonkit.site import Site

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
    def __init__(self, source: Source, site: Site, lookup: Lookup) -> None:
        self.source, self.site, self.lookup = source, site, lookup
        self.strings, self.address = site.strings[source.language], site.address(source.name, source.language)
        self.faults: list[Fault] = []
        self.marks = Marks()
        self.files: dict[str, bytes] = {}  # that blocks publish, by address
        self.landmarks: Landmarks = []  # what every language must have
        self.link_places: dict[int, Place] = {}  # by the id of the tag
        self.classes: set[str] = set()
        self._blocks: dict[int, Block] = {}
        self._section_of: dict[Block, Section] = {}
        self._formulas: list[Mark] = []
        top = Place(source.path, 1)
        self.sections = [Section("", top)]

        self.meta: dict[str, Any] = {}
        self.program: Program | None = None
        body = ""
        with self.faults_at(Place(source.path, 2)):
            self.meta, body = read_front_matter(source.text, self.faults, source.path)
            self.program = lookup.own_program(str(self.meta.get("program", "")))
        self._finder = Finder(source.text, top, len(source.text) - len(body))
        self._reviewed = [str(self.meta.get(name, "")) for name in ("title", "description")]  # the last section's text
        self.notebook = f"{str(self.meta.get('program')).removesuffix('.py')}.ipynb"
        self.words: dict[str, str] = self.meta.get("words", {})  # of its figures
        self.landmarks.append(("program", str(self.meta.get("program", "none")), top))

        md: Any = make_markdown(site, source.language, self.marks, lambda kind: BLOCKS[kind].generate(self))
        self.tree = BeautifulSoup(md.convert(body), "html.parser", multi_valued_attributes=None)
        self.contents: list[dict[str, Any]] = md.toc_tokens
        lookup.outputs = self.sections[0].outputs
        self._read(self.tree, is_literal=False)
        self.sections[-1].digest = digest_of(self._reviewed)
        self._typeset()
        self.ids = {str(tag[key]) for tag in self.tree.find_all() for key in ("id", "name") if tag.has_attr(key)}
        for block in self.blocks():
            lookup.outputs = self._section_of[block].outputs
            with self.faults_at(block.place, block):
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

    @contextmanager
    def faults_at(self, place: Place, part: Mark | Block | None = None) -> Iterator[None]:
        """A fault inside ends the work on one part of the page, which then shows the fault."""
        try:
            yield
            return
        except Unavailable:
            shown = "?"
        except FaultError as error:
            self.faults.append(error.fault if error.fault.path else Fault(*place, str(error)))
            shown = str(macros("faults.html").in_place(self.faults[-1]))
        if isinstance(part, Mark):
            part.html = shown
        elif part:
            part.broken = shown

    def _place_of(self, text: str) -> Place:
        return self._finder.find(re.escape(self.marks.write(text, "source").strip().partition("\n")[0].strip()))

    def _read(self, parent: Tag, is_literal: bool) -> None:
        for node in list(parent.children):
            if isinstance(node, Comment):
                node.extract()
            elif isinstance(node, Tag):
                own_finder = self._finder
                self._read_tag(node)
                self._read(node, is_literal or node.name in LITERAL)
                if node.has_attr("generated"):
                    self._finder = own_finder
            elif type(node) is NavigableString:
                source = self.marks.write(node, "source")
                self._reviewed.append("" if parent.get("class") == "headerlink" else source)
                if (text := source if is_literal else self._read_text(node, parent)) != node:
                    node.replace_with(text)

    def _read_tag(self, tag: Tag) -> None:
        if tag.name == BLOCK_TAG:
            self._read_block(tag)
        elif tag.name in HEADINGS:
            self._read_heading(tag, str(tag.get("id")))
        for name, value in tag.attrs.items():
            source = self.marks.write(str(value), "source")
            tag[name] = self._read_text(str(value), tag) if name in _WORDS_IN_ATTRIBUTES else source
            if name in ("href", "src"):
                self.link_places[id(tag)] = self._finder.peek(re.escape(source))
            if name in ("href", "src", "alt") and tag.get("class") != "headerlink":
                self._reviewed.append(source)

    def _read_heading(self, tag: Tag, name: str) -> None:
        terms = self.lookup.terms() if tag.find_parent(generated=True) else ()
        if term := next((term for term in terms if term.id == name), None):
            self._finder, place = Finder(term.source, term.place), term.place
        else:
            title = re.escape(self.marks.write(next(tag.stripped_strings, ""), "source"))
            place = self._finder.find(rf"^.*#{re.escape(name)}[ }}]|^[ >]*#+ +{title}|^{title}.*\n[-=]+$")
            self.landmarks.append(("heading id", f"#{name}", place))
        if (last := self.sections[-1]).id:
            last.digest, self._reviewed = digest_of(self._reviewed), []
            self.sections.append(Section(name, place))
            self.lookup.outputs = self.sections[-1].outputs
        else:  # what stands above the title belongs to it
            last.id, last.place = name, place

    def _read_block(self, tag: Tag) -> None:
        kind, about = str(tag["kind"]), str(tag["about"])
        place = self._finder.find(rf"/{{3}} *{kind} *" + (rf"\| *{re.escape(about)} *$" if about else "$"))
        options = json.loads(bytes.fromhex(str(tag["options"])))
        block = self._blocks[id(tag)] = BLOCKS[kind](self, tag, about, options, place)
        self._section_of[block] = self.sections[-1]
        for passage in tag.find_all(PASSAGE_TAG, recursive=False):
            self._read(passage.extract(), is_literal=False)
            block.passages.setdefault(str(passage["option"]), {})[str(passage["key"])] = passage
        given = {name: f"{name}: {value}" for name, value in sorted(options.items()) if name not in block.PASSAGES}
        self._reviewed += [kind, about, *given.values()]
        shared = (text for name, text in given.items() if name not in block.TRANSLATED)
        self.landmarks.append(("cell or block", ", ".join([f"{kind} | {about}", *shared]), place))

    def _read_text(self, text: str, parent: Tag) -> str:
        text = MARK.sub(self.marks.hold, text)  # Markdown does not look inside raw HTML
        if left := _ANY_LEFT_OVER.search(text):
            self._refuse(left[0])
        for mark in self.marks.within(text):
            mark.place = self._place_of(mark.source)
            self.landmarks += [("quoted value", value[0], mark.place) for value in QUOTE.finditer(mark.source)]
            with self.faults_at(mark.place, mark):
                self._fill(mark, parent)
        return text

    def _refuse(self, text: str) -> None:
        place = self._place_of(text)
        with self.faults_at(place):
            if opening := re.fullmatch(r" */{3,} *([\w-]+) *(\|.*)?", text):
                if opening[1] not in BLOCKS:
                    raise FaultError(f"Unknown block '{opening[1]}'. {suggest(opening[1], BLOCKS)}")
                options = re.split(r"\n(?! {4})", self._finder.below(place))[0]
                read_yaml(options, "options", place.path, place.line + 1)
            raise FaultError(next(message for sign, message in _LEFT_OVER.items() if re.match(sign, text)))

    def _value(self, source: str, parent: Tag) -> str:
        """A lesson's number is that of the one named, or else of the one linked to, or else of this page."""
        if not (asked := NUMBER.fullmatch(source)):
            return self.lookup.quote(source)[0]
        if asked["lesson"]:
            return self.lookup.number(f"lessons/{asked['lesson']}")
        link = parent if parent.name == "a" else parent.find_parent("a")
        return self.lookup.number(linked_page(self.source, str(link.get("href", "")) if link else ""))

    def _fill(self, mark: Mark, parent: Tag) -> None:
        if mark.kind in ("escape", "value"):
            mark.plain = mark.source[1] if mark.kind == "escape" else self._value(mark.source, parent)
            mark.html = str(escape(mark.plain))
            mark.markdown = re.sub(r"[\\`*_\[\]<>&#|$~]", r"\\\g<0>", " ".join(mark.plain.split()))
            return
        if mark.kind == "display":
            self.landmarks.append(("display formula", mark.inside, mark.place))
        mark.inside = maths.with_values(mark.inside, self.lookup)
        tex = " ".join(mark.inside.split())
        mark.markdown = f"$${tex}$$" if mark.kind == "display" else f"${without_bars(tex)}$"  # a bar would end a cell
        self._formulas.append(mark)

    def _typeset(self) -> None:
        results = maths.typeset([(mark.inside, mark.kind == "display") for mark in self._formulas], self.site.macros)
        for mark, mathml in zip(self._formulas, results, strict=True):
            with self.faults_at(mark.place, mark):
                if isinstance(mathml, FaultError):
                    raise mathml
                if maths.needs_whole_font(mathml):
                    self.classes.add("whole-maths-font")
                if mark.kind == "inline":
                    mark.html, mark.plain = mathml, maths.plain_text(mathml)
                elif re.search("<m[^a]", mathml):  # one that only defines macros shows nothing
                    mark.html = f'<span class="formula">{mathml}</span>'
