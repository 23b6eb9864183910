"""What the page's scripts are told about programs and exercises."""

import json
import re
from collections.abc import Callable
from typing import Any

from lessonkit.browser.needs import PageCell
from lessonkit.exercise import JUDGE
from lessonkit.exercise.source import Source
from lessonkit.faults import FaultError
from lessonkit.program.find import Program
from lessonkit.program.unpack import unpacking_code

Publish = Callable[[str, bytes], str]  # as Page.publish
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""


def about_program(program: Program, in_page: dict[str, PageCell], publish: Publish) -> dict[str, Any]:
    """One whose code the page shows. A cell's code is a slice of the lines, and may have other code `instead`."""
    unpack = unpacking_code(program.files)
    return {
        "source": program.source,
        "spans": [(cell.name, cell.last_line - len(cell.code.split("\n")), cell.last_line) for cell in program.cells],
        "instead": {name: cell.code for name, cell in in_page.items() if not cell.runs},
        "files": _declared(program.files, publish),
        "unpack": unpack and publish(f"programs/{program.name}.unpack.txt", unpack.encode()),
    }


def about_exercise(name: str, exercise: Source, publish: Publish) -> dict[str, Any]:
    key = json.dumps(exercise.key, ensure_ascii=False, separators=(",", ":"))  # for Python to read: it may hold NaN
    return {
        "name": name,
        "judge": publish("exercises/judge.py", JUDGE.read_bytes()),
        "key": publish(f"exercises/{name.removesuffix('.py')}.json", key.encode()),
        "files": _declared(exercise.file.files, publish),
    }


def about_pick(variable: str, code: str) -> dict[str, Any]:
    """The script finds the lines in the reader's code by these same patterns, so they must mean the same to it."""
    lines = {
        "filename": _assignment(variable, _STRING),
        "encoding": _assignment("encoding", _STRING),
        "columns": _assignment("columns", rf"\[(?:{_STRING}|[\d\s,])*\]"),
    }
    if not re.search(lines["filename"], code, re.MULTILINE):
        raise FaultError(f'`pick: {variable}` needs the cell to show a line such as {variable} = "data.csv".')
    return {"name": variable, "lines": lines}


def _assignment(variable: str, value: str) -> str:
    return rf"^({re.escape(variable)} *= *)({value})(?= *(?:#.*)?$)"


def _declared(files: dict[str, bytes], publish: Publish) -> dict[str, str]:
    return {name: publish(f"programs/{name}", content) for name, content in files.items()}
