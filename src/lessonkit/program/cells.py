"""Cuts a program into its named cells."""

import io
import re
import tokenize
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from lessonkit.faults import FaultError

CELL_NAME = r"[^\W\d][\w-]*"
CELL_LIMIT = 200
_MARKER = re.compile(r"# *%%(.*)")
_NOT_CODE = {tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE, tokenize.ENDMARKER}


@dataclass(frozen=True)
class Cell:
    name: str
    line: int  # of the marker
    body: str  # every line between this marker and the next
    file: str = ""  # the name of its program or companion

    @property
    def code(self) -> str:
        return self.body.rstrip().lstrip("\n")

    @property
    def last_line(self) -> int:
        return self.line + len(self.body.rstrip().split("\n")) if self.code else self.line


@lru_cache(maxsize=256)  # under `serve`, tokenising every program again took a tenth of a save
def split_cells(source: str, path: str) -> tuple[Cell, ...]:
    markers = _find_markers(source, path)
    lines = source.split("\n")
    ends = [*(line - 1 for line in markers.values()), len(lines)][1:]
    return tuple(
        Cell(name, line, "\n".join(lines[line:end]), PurePosixPath(path).name)
        for (name, line), end in zip(markers.items(), ends, strict=True)
    )


def _find_markers(source: str, path: str) -> dict[str, int]:
    markers: dict[str, int] = {}
    first_code = 0
    for token in _tokens(source, path):
        line, column = token.start
        if token.type not in _NOT_CODE:
            first_code = first_code or line
        elif column == 0 and (marker := _MARKER.match(token.string)):
            name = marker[1].strip()
            if not re.fullmatch(CELL_NAME, name):
                message = f"'{name}' cannot name a cell. Write one word that starts with a letter, as in '# %% table'."
            elif name in markers:
                message = f"Duplicate cell '{name}': line {markers[name]} has that name. Rename one."
            elif first_code and not markers:
                line, message = first_code, "This code is in no cell. Put a line '# %% name' above it."
            elif len(markers) == CELL_LIMIT:
                message = f"A program may have {CELL_LIMIT} cells, and this is one more. Split the program."
            else:
                markers[name] = line
                continue
            raise FaultError(message, path, line)
    return markers


def _tokens(source: str, path: str) -> list[tokenize.TokenInfo]:
    """Tokens, since a marker inside a string is not a marker."""
    try:
        return list(tokenize.generate_tokens(io.StringIO(source).readline))
    except (tokenize.TokenError, SyntaxError) as vague:
        line, message = 1, str(vague.args[0])
    try:  # the compiler knows which bracket or quote was left open
        compile(source, path, "exec")
    except SyntaxError as error:
        line, message = error.lineno or 1, error.msg
    raise FaultError(f"SyntaxError: {message}", path, line)
