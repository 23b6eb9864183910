"""What went wrong, where, and how it is reported."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from textwrap import indent
from typing import NamedTuple


class Place(NamedTuple):
    path: str  # relative to mkdocs.yml
    line: int

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass(frozen=True, order=True)
class Fault:
    path: str  # relative to mkdocs.yml
    line: int
    message: str
    detail: str = ""
    cell: str = ""
    program: str = ""  # the file name of the program at fault, which may not be `path`

    @property
    def headline(self) -> str:
        cell = f"cell '{self.cell}': " if self.cell else ""
        return f"{self.path}:{self.line}: {cell}{self.message}"

    @property
    def anchor(self) -> str:
        """Its id where a page shows it."""
        return f"fault-{zlib.crc32(self.headline.encode()):x}"

    def __str__(self) -> str:
        return f"{self.headline}\n{indent(self.detail, '    ')}".rstrip()


class FaultError(Exception):
    """A fault, raised. Where its place is unknown, the caller that knows it adds it."""

    def __init__(self, message: str, path: str = "", line: int = 1) -> None:
        super().__init__(message)
        self.fault = Fault(path, line, message)


@contextmanager
def noting(faults: list[Fault], program: str = "") -> Iterator[None]:
    """A fault inside ends the block, and joins the list."""
    try:
        yield
    except FaultError as error:
        faults.append(replace(error.fault, program=program))


def report(faults: Iterable[Fault]) -> str:
    distinct = sorted(set(faults))
    title = "1 fault" if len(distinct) == 1 else f"{len(distinct)} faults"
    return "\n\n".join([f"lessonkit found {title}:", *map(str, distinct)]) + "\n"


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name."""
    names = list(known)
    if close := get_close_matches(name, names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(names)}." if names else "There is none to choose from."


def command_line(*arguments: str) -> str:
    """With the script's path, as its environment need not be activated."""
    script = Path(shutil.which("lessonkit", path=sysconfig.get_path("scripts")) or "lessonkit")
    if Path.cwd() in script.parent.parents:
        script = script.relative_to(Path.cwd())
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([str(script), *arguments])


def read_source(root: Path, path: str) -> str:
    """An author's text file, without its BOM and with plain line ends."""
    try:
        return (root / path).read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FaultError("This file is not UTF-8. Save it as UTF-8.", path, line) from None
    except OSError as error:
        raise FaultError(f"This file cannot be read: {error.strerror}.", path, 1) from None
