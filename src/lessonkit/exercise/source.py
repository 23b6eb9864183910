"""Cuts an exercise's file into its starter, solution, check and mistakes."""

import ast
from dataclasses import dataclass, field
from typing import Any

from lessonkit.faults import Fault, FaultError, suggest
from lessonkit.program.cells import Cell
from lessonkit.program.find import Program

CELLS = ("starter", "solution", "check", "mistakes")
_MISTAKES_FORM = (
    'Write this cell as mistakes = {"name": {"text of the solution": "its replacement"}}, in plain strings.'
)


@dataclass(frozen=True)
class Version:
    """Some code, and where its faults are reported."""

    title: str
    code: str
    line: int
    path: str = ""
    is_in_file: bool = True  # a mistake's lines are not

    def fault(self, message: str, line_of_code: int = 1) -> FaultError:
        return FaultError(message, self.path, self.line + (line_of_code - 1 if self.is_in_file else 0))


@dataclass(frozen=True)
class Source:
    file: Program
    starter: Version
    solution: Version
    check: Version
    mistakes: dict[str, Version]
    key: dict[str, Any] = field(default_factory=dict)  # for the judge, once the exercise is proved


def parse_source(file: Program | Fault) -> Source:
    if isinstance(file, Fault):
        raise FaultError(file.message, file.path, file.line)
    cells, path = {cell.name: cell for cell in file.cells}, file.path
    for name, cell in cells.items():
        if name not in CELLS:
            raise FaultError(f"An exercise has no cell '{name}'. {suggest(name, CELLS)}", path, cell.line)
    for name in CELLS[:3]:
        if name not in cells:
            raise FaultError(f"An exercise needs a cell '# %% {name}'.", path, 1)
    try:
        compile(file.source, path, "exec")
    except SyntaxError as error:
        raise FaultError(f"SyntaxError: {error.msg}", path, error.lineno or 1) from None
    starter, solution, check = (_version(cells[name], path) for name in CELLS[:3])
    mistakes = _mistakes(_version(cells["mistakes"], path), solution.code) if "mistakes" in cells else {}
    return Source(file, starter, solution, check, mistakes)


def _version(cell: Cell, path: str) -> Version:
    blank_lines = len(cell.body) - len(cell.body.lstrip("\n")) if cell.code else -1
    return Version(f"The {cell.name}", cell.code, cell.line + 1 + blank_lines, path)


def _mistakes(cell: Version, solution: str) -> dict[str, Version]:
    match ast.parse(cell.code).body:
        case [ast.Assign([ast.Name("mistakes")], ast.Dict() as table) | ast.AnnAssign(value=ast.Dict() as table)]:
            pass
        case _:
            raise cell.fault(_MISTAKES_FORM)
    mistakes: dict[str, Version] = {}
    for name_node, changes in zip(table.keys, table.values, strict=True):
        line = (name_node or changes).lineno
        if not isinstance(changes, ast.Dict):
            raise cell.fault(_MISTAKES_FORM, line)
        name, code = _string(name_node, cell), solution
        if name in mistakes:
            raise cell.fault(f"Two mistakes are named '{name}'. Rename one.", line)
        for old_node, new_node in zip(changes.keys, changes.values, strict=True):
            old = _string(old_node, cell)
            if old not in code:
                raise cell.fault(f"The mistake '{name}' replaces {old!r}, which is not in the solution.", line)
            code = code.replace(old, _string(new_node, cell))
        mistakes[name] = Version(f"The mistake '{name}'", code, cell.line + line - 1, cell.path, is_in_file=False)
    return mistakes


def _string(node: ast.expr | None, cell: Version) -> str:
    if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
        raise cell.fault(_MISTAKES_FORM, node.lineno if node else 1)
    return node.value
