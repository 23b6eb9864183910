"""Keeps each page's sheet for as long as nothing that it was made from changes."""

import re
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from lessonkit.page.sources import Source
from lessonkit.page.templates import Templates
from lessonkit.page.terms import Term
from lessonkit.run.cache import Batch
from lessonkit.sheet import Sheet
from lessonkit.site import Site
from lessonkit.store import Cache, digest

_PACKAGE = Path(__file__).parents[1]
# Extensions that read nothing but the page. With any other, such as snippets, every page is read again each time.
_SELF_CONTAINED = re.compile(r"(markdown\.extensions\.)?(?P<own>\w+)|pymdownx\.(?!snippets|b64).*")


class Shelf:
    """Reading a page takes libraries that a build with nothing changed never imports."""

    def __init__(self, site: Site, cache: Cache, batch: Batch, files: dict[str, Path], terms: list[Term]) -> None:
        self._site, self._cache, self._batch, self._files, self._terms = site, cache, batch, files, terms
        self._templates = Templates(cache)
        self._is_kept = all(map(_is_self_contained, site.extensions))
        code = [path for pattern in ("*.py", "blocks/*.html", "characters.txt") for path in _PACKAGE.rglob(pattern)]
        self._key = digest(site, batch.versions, [path.read_bytes() for path in sorted(code)])

    def prepare(self) -> None:
        """Work that can be done while programs run."""
        from lessonkit.output.view import cell_shapes

        cell_shapes(self._cache, self._batch.versions)

    def sheet(self, source: Source) -> Sheet:
        name, key = f"page {source.uri}", digest(self._key, source, "glossary" in source.text and self._terms)
        sheet: Sheet | None = self._cache.get(name, key)
        if not (sheet and self._is_kept and self._is_current(sheet)):
            sheet = self._write(source)
            if not sheet.faults and all(sheet.programs.values()):
                self._cache.put(name, key, sheet)
        return sheet

    def _is_current(self, sheet: Sheet) -> bool:
        return all(self._program_key(name) == key for name, key in sheet.programs.items()) and all(
            digest(self._read(uri)) == known for uri, known in sheet.images.items()
        )

    def _write(self, source: Source) -> Sheet:
        from lessonkit.output.compose import write_sheet
        from lessonkit.page.lookup import Lookup
        from lessonkit.page.page import Page

        images = {}

        def read(uri: str) -> bytes | None:
            images[uri] = digest(content := self._read(uri))
            return content

        lookup = Lookup(self._batch)
        sheet = write_sheet(Page(source, self._site, lookup, self._templates), read)
        sheet.programs, sheet.images = {name: self._program_key(name) for name in lookup.used}, images
        return sheet

    def _program_key(self, name: str) -> str | None:
        run = self._batch.runs.get(name)
        return self._batch.keys[name] if run and not run.fault else None

    def _read(self, uri: str) -> bytes | None:
        with suppress(KeyError, OSError):
            return self._files[uri].read_bytes()
        return None


def _is_self_contained(extension: object) -> bool:
    if not (known := isinstance(extension, str) and _SELF_CONTAINED.fullmatch(extension)):
        return False
    return not known["own"] or find_spec(f"markdown.extensions.{known['own']}") is not None
