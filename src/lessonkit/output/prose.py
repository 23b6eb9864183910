"""Writes a page's tree as plain Markdown, for a reader that knows none of our extensions and is not on the site."""

import base64
import mimetypes
import posixpath
from collections.abc import Callable
from textwrap import indent
from typing import Any
from urllib.parse import quote, urljoin

from bs4 import Tag
from markdownify import MarkdownConverter

from lessonkit.page.blocks import Block
from lessonkit.page.html import link_target
from lessonkit.page.page import Page
from lessonkit.page.sources import PAGE, linked_uri, page_name


class Prose(MarkdownConverter):
    def __init__(self, page: Page, block: Callable[[Block], str], read: Callable[[str], bytes | None]) -> None:
        """`read` gives a file of the site."""
        super().__init__(heading_style="atx", bullets="-", code_language_callback=_language, autolinks=False)
        self._page, self._block, self._read = page, block, read

    def inside(self, tag: Tag) -> str:
        """Marks stay as tokens, so that nothing here escapes them."""
        return str(super().process_tag(tag, parent_tags=set())).strip("\n")  # type: ignore[misc]

    def process_tag(self, node: Tag, parent_tags: Any = None) -> str:
        classes = str(node.get("class", "")).split()
        if block := self._page.block_of(node):
            return f"\n\n{'' if block.broken else self._block(block)}\n\n"
        if {"headerlink", "footnote-backref", "tabbed-labels"}.intersection(classes):
            return ""
        text: str = super().process_tag(node, parent_tags)  # type: ignore[misc]
        if node.name == "summary" or "admonition-title" in classes:
            return f"\n\n**{text.strip()}**\n\n"
        if node.name == "details" or "admonition" in classes:
            return "\n\n" + indent(text.strip("\n"), "> ", lambda _: True) + "\n\n"
        if "tabbed-block" in classes:
            labels = node.parent.find_previous_sibling("div").find_all("label")  # type: ignore[union-attr]
            return f"\n\n**{labels[len(node.find_previous_siblings('div'))].text}**\n\n{text}"
        return f"<sup>{node.text}</sup>" if "footnote-ref" in classes else text

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        address = el.has_attr("href") and self._address(el, "href")
        return f"[{text}]({address})" if address and text.strip() else text

    def convert_img(self, el: Tag, text: str, parent_tags: Any) -> str:
        description = self._page.marks.write(str(el.get("alt", "")), "plain")
        sizes = {name: el[name] for name in ("width", "height") if el.has_attr(name)}
        attributes = {"alt": description, "src": self._address(el, "src") or ""} | sizes
        return str(Tag(name="img", attrs=attributes, can_be_empty_element=True))

    def escape(self, text: str, parent_tags: Any) -> str:
        return str(super().escape(text, parent_tags)).replace("<", "&lt;")  # type: ignore[misc]

    def _address(self, tag: Tag, attribute: str) -> str | None:
        """An image is carried in the notebook. A link leads to the published site, or else becomes its text."""
        source, site = self._page.source, self._page.site
        if not (target := link_target(self._page, tag, attribute)):
            address = str(tag[attribute])
            return address if ":" in address else site.url and urljoin(site.url + self._page.address, address)
        path, mark, anchor = target.partition("#")
        uri = linked_uri(source, path)
        stem, suffix = posixpath.splitext(uri)
        if attribute == "src" and (content := self._read(f"{stem}.{source.language}{suffix}") or self._read(uri)):
            return data_address(mimetypes.guess_type(uri)[0], content)
        if page := PAGE.fullmatch(uri):
            uri = site.address(page_name(page), source.language)
        return site.url and urljoin(site.url, quote(uri)) + mark + anchor


def data_address(kind: str | None, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _language(pre: Tag) -> str:
    classes = " ".join(str(tag.get("class", "")) for tag in (pre.parent, pre.code) if tag).split()
    return next((name.removeprefix("language-") for name in classes if name.startswith("language-")), "")
