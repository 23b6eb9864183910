"""What the page's scripts are told about programs and exercises."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from lessonkit.browser.needs import PageCell
from lessonkit.exercise.find import JUDGE, Proved
from lessonkit.faults import FaultError
from lessonkit.program.find import Program
from lessonkit.program.unpack import unpacking_code

Publish = Callable[[str, bytes], str]  # as Page.publish
_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""


def about_program(program: Program, cells: Iterable[PageCell] | None, publish: Publish) -> dict[str, Any]:
    """One whose code the page shows. `cells` is what the page runs of each cell, if it can run any."""
    spans = [(cell.name, cell.last_line - len(cell.code.split("\n")), cell.last_line) for cell in program.cells]
    about: dict[str, Any] = {"source": program.source, "spans": spans}  # each cell's code, as a slice of the lines
    if program.files:
        about["files"] = list(program.files)
    if unpack := unpacking_code(program.files):
        about["unpack"] = publish(f"programs/{program.name}.unpack.txt", unpack.encode())
    if cells:
        description = {
            "cells": [{"name": cell.name, "code": cell.code} for cell in cells if cell.code],
            "files": _declared(program.files, publish),
        }
        about["run"] = publish(f"programs/{program.name}.json", json.dumps(description).encode())
    return about


def about_exercise(name: str, exercise: Proved, publish: Publish) -> dict[str, Any]:
    key = json.dumps(exercise.key, ensure_ascii=False, separators=(",", ":"))  # for Python to read: it may hold NaN
    return {
        "name": name,
        "judge": publish("exercises/judge.py", JUDGE.read_bytes()),
        "key": publish(f"exercises/{name.removesuffix('.py')}.json", key.encode()),
        "files": _declared(exercise.files, publish),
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
