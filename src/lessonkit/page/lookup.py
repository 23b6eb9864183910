"""Finds the cells and values that a page names."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from lessonkit.browser.needs import PageCell
from lessonkit.digests import digest
from lessonkit.exercise.source import Source
from lessonkit.faults import Fault, FaultError, suggest
from lessonkit.page.terms import Term
from lessonkit.program.cells import CELL_NAME, Cell
from lessonkit.program.find import EXERCISES, FOLDER, Program
from lessonkit.run.results import CellRun, Run, Value

_CELL = rf"(?:(?P<program>[^\s:{{}}]+\.py):)?(?P<cell>{CELL_NAME})"
_VALUE = rf"{_CELL}\.(?P<variable>[^\W\d]\w*)"
QUOTE = re.compile(rf"\{{\{{ (?P<value>{_VALUE})(?::(?P<format>[^{{}}]*))? \}}\}}")
HOW_TO_QUOTE = "Write a value as {{ cell.variable }} or {{ cell.variable:.3f }}, with the spaces."


class Unavailable(Exception):
    """The program is at fault, and has been reported: its pages need not be."""


@dataclass(frozen=True)
class Facts:
    """All that a page can show besides its own text. Programs and exercises go by their files' names."""

    programs: dict[str, Program]
    runs: dict[str, Run]
    page_cells: dict[str, dict[str, PageCell]]
    views: dict[str, list[str]]  # each cell as mkdocs-jupyter renders it
    exercises: dict[str, Source | Fault] = field(default_factory=dict)
    terms: list[Term] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)  # of the lessons, by page
    at_fault: frozenset[str] = frozenset()  # programs whose faults have been reported

    @cached_property
    def keys(self) -> dict[str, str]:
        """For each thing that is sound, a digest that changes with it."""
        keys = {"terms": digest(self.terms), "numbers": digest(self.numbers)}
        keys |= {found.file.name: found.file.key for found in self.exercises.values() if isinstance(found, Source)}
        return keys | {
            name: digest(self.programs[name].key, self.page_cells[name], run.outside and run)
            for name, run in self.runs.items()
            if not run.fault
        }


@dataclass(frozen=True)
class Found:
    program: Program
    cell: Cell
    run: CellRun | None  # None if the program stopped before this cell's end


class Lookup:
    """One page's window on the facts. It notes what the page used, which is what the page's cache depends on."""

    def __init__(self, facts: Facts) -> None:
        self.facts = facts
        self.used: set[str] = set()
        self.outputs: set[str] = set()  # where it notes the cells and values of the section at hand
        self._own = ""
        self._reported = set(facts.at_fault)

    def own_program(self, name: str) -> Program | None:
        """The one that a cell is taken from when no other is named."""
        self._own = name
        try:
            return self.program(name) if name else None
        finally:
            self._reported.add(name)

    def program(self, name: str) -> Program:
        self.used.add(name)
        if name in self.facts.programs:
            return self.facts.programs[name]
        if name in self._reported:
            raise Unavailable
        raise FaultError(f"Unknown program '{name}'. {suggest(name, self.facts.programs)}")

    def exercise(self, name: str) -> Source:
        self.used.add(f"{EXERCISES}/{name}")
        if not (found := self.facts.exercises.get(name)):
            raise FaultError(f"{FOLDER}/{EXERCISES} has no exercise '{name}'. {suggest(name, self.facts.exercises)}")
        if isinstance(found, Fault):
            raise FaultError(found.message, found.path, found.line)
        return found

    def terms(self) -> list[Term]:
        self.used.add("terms")
        return self.facts.terms

    def number(self, page: str) -> str:
        self.used.add("numbers")
        if page not in self.facts.numbers:
            raise FaultError(f"'{page}' is no lesson with a number in its title. {suggest(page, self.facts.numbers)}")
        return str(self.facts.numbers[page])

    def cell(self, reference: str) -> Found:
        if not (named := re.fullmatch(_CELL, reference)):
            raise FaultError(f"'{reference}' names no cell. Write 'table', or 'cost.py:table' for another program's.")
        found = self._cell(named)
        self.outputs.add(f"{found.program.name}:{found.cell.name}")
        return found

    def value(self, reference: str) -> Value:
        if not (named := re.fullmatch(_VALUE, reference)):
            raise FaultError(f"'{reference}' names no value. Write 'cell.variable'.")
        found, variable = self._cell(named), named["variable"]
        self.outputs.add(f"{found.program.name}:{found.cell.name}.{variable}")
        if found.run is None:
            raise Unavailable
        if variable not in found.run.values:
            raise FaultError(
                f"Unknown value '{variable}' after cell '{found.cell.name}': only top-level numbers, strings and "
                "booleans can be quoted (for another kind of number, bind float(x)). "
                f"{suggest(variable, found.run.values)}"
            )
        return found.run.values[variable]

    def quote(self, text: str) -> tuple[str, bool]:
        """The formatted value, and whether it is a number."""
        if not (quote := QUOTE.fullmatch(text)):
            if re.match(rf"\{{\{{ *{_VALUE} *[-+*/.\[(]", text):
                raise FaultError(f"{text} is an expression. Bind it to a variable in the cell, and quote that.")
            raise FaultError(f"{text} is mistyped. {HOW_TO_QUOTE}")
        value = self.value(quote["value"])
        try:
            shown = format(value.raw, quote["format"]) if quote["format"] else value.text
        except (ValueError, OverflowError) as error:
            raise FaultError(f"{text} cannot be formatted: {error}.") from None
        return shown, not isinstance(value.raw, str | bool)

    def _cell(self, named: re.Match[str]) -> Found:
        if not (name := named["program"] or self._own):
            raise FaultError(f"This page has no `program` in its front matter, so write 'name.py:{named['cell']}'.")
        program = self.program(name)
        cells = {cell.name: cell for cell in program.all_cells}
        if named["cell"] not in cells:
            raise FaultError(f"Unknown cell '{named['cell']}' in {name}. {suggest(named['cell'], cells)}")
        return Found(program, cells[named["cell"]], self.facts.runs[name].cells.get(named["cell"]))
