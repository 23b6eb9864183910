"""Finds the pages and the files beside them, as MkDocs would."""

import os
import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from lessonkit.faults import Fault, noting, read_source
from lessonkit.site import Site

ENGLISH_ONLY = "maintaining/"
REVIEWED = "lessons/reviewed.txt"
PAGE = re.compile(r"(?P<name>.*?)(?:\.(?P<language>[a-z]{2}(?:[-_][A-Za-z]{2,4})*))?\.(?:md|markdown|mdown|mkdn|mkd)")


@dataclass(frozen=True)
class Source:
    path: str  # as a fault names it
    uri: str  # as in lessons/cost.ko.md
    name: str  # as in lessons/cost
    language: str
    text: str


def find_files(site: Site, is_excluded: Callable[[str], bool]) -> dict[str, Path]:
    """Each file by its place in the site."""
    found = (*_files_in(site.docs, ""), *_files_in(site.root / "lessons", "lessons/"))
    return {uri: path for uri, path in found if not (uri == REVIEWED or is_excluded(uri))}


def _files_in(top: Path, place: str) -> Iterator[tuple[str, Path]]:
    for folder, folders, names in os.walk(top, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            yield place + path.relative_to(top).as_posix(), path


def page_name(page: re.Match[str]) -> str:
    return re.sub(r"(^|/)README$", r"\1index", page["name"])


def linked_uri(source: Source, path: str) -> str:
    """The place in the site that a link's path leads to. An empty one leads to the page itself."""
    whole = posixpath.normpath(posixpath.join("/", posixpath.dirname(source.uri), unquote(path)))
    return whole[1:] if path else source.uri


def linked_page(source: Source, link: str) -> str:
    uri = linked_uri(source, re.split("[?#]", link)[0])
    return page_name(page) if (page := PAGE.fullmatch(uri)) else uri


def read_sources(site: Site, files: dict[str, Path], faults: list[Fault]) -> dict[str, list[Source]]:
    """Each page's versions, by its name."""
    pages: dict[str, list[Source]] = {}
    for uri, file in files.items():
        if not (page := PAGE.fullmatch(uri)) or (language := page["language"] or site.languages[0]) not in site.strings:
            continue
        path, text = site.shown(file), ""
        with noting(faults):
            text = read_source(site.root, path)
        versions = pages.setdefault(page_name(page), [])
        if twin := next((other for other in versions if other.language == language), None):
            faults.append(Fault(path, 1, f"{twin.path} is the same page. Keep one."))
        else:
            versions.append(Source(path, uri, page_name(page), language, text))
    for name, versions in pages.items():
        missing = [language for language in site.languages if all(v.language != language for v in versions)]
        if missing and not name.startswith(ENGLISH_ONLY):
            message = f"This page lacks a language. Write {name.rpartition('/')[2]}.{missing[0]}.md beside it."
            faults.append(Fault(versions[0].path, 1, message))
    return pages
