"""Gets each page's sheet: from the cache, for as long as nothing that it was made from changes."""

import re
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.page.lookup import Facts, Lookup
from lessonkit.page.sources import Source
from lessonkit.sheet import Sheet
from lessonkit.site import Site

# Extensions that read nothing but the page. With any other, such as snippets, every page is read again each time.
_SELF_CONTAINED = re.compile(r"(markdown\.extensions\.)?(?P<own>\w+)|pymdownx\.(?!snippets|b64).*")


def load_reader() -> None:
    """Work that can be done while programs run."""
    import_module("lessonkit.output.compose")


class Pages:
    """Reading a page takes libraries that a build with nothing changed never imports."""

    def __init__(self, site: Site, facts: Facts, files: dict[str, Path], cache: Cache) -> None:
        self._site, self._facts, self._files, self._cache = site, facts, files, cache
        self._is_kept = all(map(_is_self_contained, site.extensions))
        self._key = digest(site)

    def sheet(self, source: Source) -> Sheet:
        name, key = f"page {source.uri}", digest(self._key, source)
        sheet: Sheet | None = self._cache.get(name, key)
        if not (sheet and self._is_kept and self._is_current(sheet)):
            sheet = self._write(source)
            if not sheet.faults and all(sheet.used.values()):
                self._cache.put(name, key, sheet)
        return sheet

    def _is_current(self, sheet: Sheet) -> bool:
        return all(self._facts.keys.get(name) == key for name, key in sheet.used.items()) and all(
            digest(self._read(uri)) == known for uri, known in sheet.images.items()
        )

    def _write(self, source: Source) -> Sheet:
        from lessonkit.output.compose import write_sheet
        from lessonkit.page.page import Page

        images = {}

        def read(uri: str) -> bytes | None:
            images[uri] = digest(content := self._read(uri))
            return content

        lookup = Lookup(self._facts)
        sheet = write_sheet(Page(source, self._site, lookup), read)
        sheet.used, sheet.images = {name: self._facts.keys.get(name) for name in lookup.used}, images
        return sheet

    def _read(self, uri: str) -> bytes | None:
        with suppress(KeyError, OSError):
            return self._files[uri].read_bytes()
        return None


def _is_self_contained(extension: object) -> bool:
    if not (known := isinstance(extension, str) and _SELF_CONTAINED.fullmatch(extension)):
        return False
    return not known["own"] or find_spec(f"markdown.extensions.{known['own']}") is not None
