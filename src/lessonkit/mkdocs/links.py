"""Points a page's links at their published addresses, and finds the dead ones, by MkDocs' rules."""

import logging
import posixpath
from html import escape
from urllib.parse import unquote, urlsplit, urlunsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from lessonkit.faults import Fault
from lessonkit.sheet import Sheet


class Links:
    """Those of one language."""

    def __init__(self, sheets: dict[str, Sheet], files: Files, config: MkDocsConfig) -> None:
        self._sheets, self._files, self._rules = sheets, files, config.validation.links
        self.dead: dict[Fault, int] = {}  # with the level at which mkdocs.yml wants each logged

    def attribute(self, file: File, name: str, target: str, written: str, source: str, line: str) -> str:
        _, _, path, query, anchor = urlsplit(target)
        uri = posixpath.normpath(posixpath.join(posixpath.dirname(file.src_uri), unquote(path)).lstrip("/"))
        found = self._files.get_file_from_path(uri) if path else file
        address, problem, level = written, "", 0
        if path.startswith("/") and getattr(self._rules.absolute_links, "name", "") != "RELATIVE_TO_DOCS":
            problem, level = "is absolute, so it was left as it is", self._rules.absolute_links
        elif not found or found.inclusion.is_excluded():  # type: ignore[no-untyped-call]
            problem = "leads to no file of the site"
            level = self._rules.not_found if posixpath.splitext(path)[1] else self._rules.unrecognized_links
        else:
            address = urlunsplit(("", "", path and get_relative_url(found.url, file.url), query, anchor))
            if anchor and (sheet := self._sheets.get(found.src_uri)) and unquote(anchor) not in sheet.ids:
                problem, level = f"leads to no heading of {sheet.path}", self._rules.anchors
        if not problem:
            return f'{name}="{escape(address)}"'
        fault = Fault(source, int(line), f"The link '{written}' {problem}.")
        self.dead[fault] = level
        return f'{name}="{escape(address)}"' + (f' id="{fault.anchor}"' if level >= logging.WARNING else "")
