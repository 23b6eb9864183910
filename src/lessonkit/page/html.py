"""Writes a page's tree as HTML."""

import posixpath
import re
from html import escape
from typing import TYPE_CHECKING

from bs4.element import NavigableString, PageElement, Tag
from markupsafe import Markup

from lessonkit.page.marks import TOKEN
from lessonkit.page.slots import slot

if TYPE_CHECKING:
    from lessonkit.page.page import Page

FROM_MARKDOWN = "data-from-markdown"  # on a link, whose address is then relative to the source and not to the page
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
LITERAL = frozenset({"code", "pre", "script", "style", "textarea", "samp"})
SHORT_CODE = 26  # characters of a code span that stays on one line
_JOINER = '<span class="joined"></span>'  # browsers break after a bracket or code, even inside a Korean word
_HANGUL = re.compile("[가-힣]")
# A line may break after any formula, which would strand a comma or a Korean particle.
_GLUED = re.compile(rf"(\(?)({TOKEN.pattern})((?:[^\W_]|[,.;:)?])*)")


def inner_html(page: Page, tag: Tag) -> Markup:
    return Markup("".join(outer_html(page, child) for child in tag.children))


def outer_html(page: Page, node: PageElement) -> str:
    if not isinstance(node, Tag):
        return _prose(page, node) if type(node) is NavigableString else node.output_ready()  # type: ignore[attr-defined]
    if block := page.block_of(node):
        return block.broken or str(block.html())
    if node.name in LITERAL:
        is_short = node.name == "code" and len(node.text) <= SHORT_CODE
        return f'<span class="unbroken">{node}</span>' if is_short else str(node)
    alone = node.name == "p" and not node.attrs and len(node) == 1 and TOKEN.fullmatch(node.text) and not node.find()
    if alone and (mark := page.marks[node.text]).kind == "display":
        return mark.html
    attributes = "".join(_attribute(page, node, name) for name in node.attrs if name != FROM_MARKDOWN)
    rest = "" if node.is_empty_element else f"{inner_html(page, node)}</{node.name}>"
    review = slot("review", str(node.get("id"))) if node.name in HEADINGS else ""
    return f"<{node.name}{attributes}>{rest}{review}"


def link_target(page: Page, tag: Tag, name: str) -> str | None:
    """Where a link within the site leads, from the page's source file."""
    address = str(tag[name])
    if name not in ("href", "src") or not address or re.match(r"[A-Za-z][\w+.-]*:|//", address):
        return None
    if tag.has_attr(FROM_MARKDOWN):
        return address
    path = re.split("[?#]", address)[0]
    if not posixpath.splitext(path)[1] or path.startswith("/") or path.endswith(".html"):
        return None
    folder = posixpath.basename(page.source.name)
    return address if folder == "index" else posixpath.normpath(f"{folder}/{address}")


def _attribute(page: Page, tag: Tag, name: str) -> str:
    if target := link_target(page, tag, name):
        path, line = page.link_places[id(tag)]
        return " " + slot("link", name, target, str(tag[name]), path, str(line))
    return f' {name}="{escape(page.marks.write(str(tag[name]), "plain"))}"'


def _prose(page: Page, node: NavigableString) -> str:
    def glue(found: re.Match[str]) -> str:
        mark = page.marks[found[2]]
        is_glued = mark.kind == "inline" or (mark.kind == "value" and " " not in mark.plain)
        return f'<span class="unbroken">{found[0]}</span>' if is_glued else found[0]

    before = node.previous_sibling
    is_joined = _HANGUL.match(node) and isinstance(before, Tag) and (before.name == "code" or before.text[-1:] == ")")
    text = re.sub(r"\)(?=[가-힣])", ")\1", escape(node, quote=False))
    return _JOINER * bool(is_joined) + page.marks.write(_GLUED.sub(glue, text), "html").replace("\1", _JOINER)
