"""Lists the files that "Save for offline" keeps, for each language. release/copy.js reads the list."""

import json
import re
import zlib
from pathlib import Path

_VERSION = re.compile(r"(?<![^/])v-[0-9a-f]+/")
_INDEX = re.compile(r"(?<![^/])index\.html$")
# A host's own files, such as CNAME, which it may refuse; and those that a saved page never asks for.
_LEFT_OUT = re.compile(r"\..*|[^./]+|404\.html|sitemap\.xml.*|(release|offline)\.json|offline-worker\.js")


def list_files(site: Path, homes: list[str], release: str) -> bytes:
    """`homes` are the languages' folders. Each file is given with its size and checksum."""
    paths = {path.relative_to(site).as_posix(): path for path in sorted(site.rglob("*"))}
    wanted = {name: path for name, path in paths.items() if not _LEFT_OUT.fullmatch(name) and path.is_file()}
    files = {_INDEX.sub("", name): _measure(path.read_bytes()) for name, path in wanted.items()}
    copies = {home: {name: files[name] for name in _read_in(home, homes, list(files))} for home in homes}
    return json.dumps({"release": release, "copies": copies}, separators=(",", ":")).encode()


def _measure(content: bytes) -> tuple[int, int]:
    return len(content), zlib.crc32(content)


def _read_in(home: str, homes: list[str], names: list[str]) -> list[str]:
    """The language's own files, and the default language's where it has none in their place."""
    folders = tuple(filter(None, homes))
    own = [name for name in names if home and name.startswith(home)]
    replaced = {_VERSION.sub("", name.removeprefix(home)) for name in own}
    return own + [name for name in names if not name.startswith(folders) and _VERSION.sub("", name) not in replaced]
