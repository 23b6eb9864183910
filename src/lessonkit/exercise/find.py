"""Finds the write exercises."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lessonkit.faults import Fault, FaultError, read_source
from lessonkit.program.find import EXERCISES, FOLDER, Program, read_program
from lessonkit.program.settings import read_settings

JUDGE = Path(__file__).with_name("judge.py")


@dataclass(frozen=True)
class Proved:
    """An exercise that has passed its proof."""

    starter: str
    solution: str
    key: dict[str, Any]  # for the judge
    files: dict[str, bytes]


def find_exercises(root: Path) -> dict[str, Program | Fault]:
    """Each by its file's name. An exercise's file has the form of a program."""
    found: dict[str, Program | Fault] = {}
    for name in sorted(path.name for path in (root / FOLDER / EXERCISES).glob("[!.]*.py")):
        path = f"{FOLDER}/{EXERCISES}/{name}"
        try:
            text = read_source(root, path)
            found[name] = read_program(root, f"{EXERCISES}/{name}", text, read_settings(text, path))
        except FaultError as error:
            found[name] = error.fault
    return found
