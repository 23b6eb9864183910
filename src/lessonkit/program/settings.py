"""Reads the [tool.lessonkit] table of a program's header."""

import math
import re
import tomllib
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from lessonkit.faults import FaultError, suggest
from lessonkit.program.tolerance import Tolerance

_HEADER = re.compile(r"^# /// script *\n((?:#(?: .*)?\n)*?)# /// *$", re.MULTILINE)
_NEARLY_A_HEADER = re.compile(r"^# *(/// *script|\[tool\.lessonkit\])", re.MULTILINE)
_KEYS = ("files", "timeout", "rtol", "atol", "varies", "follows")


@dataclass(frozen=True)
class Settings:
    line: int = 1  # of the header
    files: list[str] = field(default_factory=list)
    timeout: float = 60
    rtol: float = Tolerance.rtol
    atol: float = Tolerance.atol
    varies: list[str] = field(default_factory=list)
    follows: str = ""  # makes the file a companion of that program

    @property
    def tolerance(self) -> Tolerance:
        return Tolerance(self.rtol, self.atol)


def read_settings(source: str, path: str) -> Settings:
    header = _HEADER.search(source)
    if stray := _NEARLY_A_HEADER.search(source, header.end() if header else 0):
        message = "A program has one header, which opens with '# /// script' and closes with '# ///'."
        raise FaultError(message, path, _line_of(stray))
    if not header:
        return Settings()
    try:
        table = _table(header[1])
        for key, value in table.items():
            _check(key, value)
        if "follows" in table and len(table) > 1:
            raise FaultError(f"A companion takes no setting but `follows`. Move the rest to {table['follows']}.")
    except FaultError as error:
        raise FaultError(str(error), path, _line_of(header)) from None
    return Settings(_line_of(header), **table)


def _line_of(match: re.Match[str]) -> int:
    return match.string.count("\n", 0, match.start()) + 1


def _table(header: str) -> dict[str, Any]:
    try:
        tools = tomllib.loads(re.sub(r"(?m)^# ?", "", header)).get("tool", {})
        table = dict(tools.get("lessonkit", {}).items())
    except (tomllib.TOMLDecodeError, AttributeError) as error:
        raise FaultError(f"The header is not TOML with a [tool.lessonkit] table: {error}") from None
    for mistyped in get_close_matches("lessonkit", tools.keys() - {"lessonkit"}):
        raise FaultError(f"[tool.{mistyped}] is mistyped. Write [tool.lessonkit].")
    return table


def _is_list_of(pattern: str, value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) and re.fullmatch(pattern, item) for item in value)


def _check(key: str, value: object) -> None:
    if key not in _KEYS:
        raise FaultError(f"Unknown setting '{key}'. {suggest(key, _KEYS)}")
    if key == "files":
        if not _is_list_of(r".+", value):
            raise FaultError('`files` must be a list of names, as in files = ["data.csv"].')
    elif key == "varies":
        if not _is_list_of(r"(?=.*\*)(?=.*[^*\s])(?!.*\*\*)\S.*", value):
            raise FaultError('`varies` must be a list of texts with a * for each word that varies, as in ["took * s"].')
    elif key == "follows":
        if not (value and isinstance(value, str)):
            raise FaultError('`follows` must name a program, as in follows = "cost.py".')
    elif isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise FaultError(f"`{key}` must be a number, zero or more.")
