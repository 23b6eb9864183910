"""The text of an accepted output: the digest of its source, and a section per cell."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from lessonkit.faults import Fault, FaultError
from lessonkit.figures.drawn import Explorer, Figure
from lessonkit.program.find import Program
from lessonkit.run.results import CellRun, Run

_TITLE = "# Accepted output, format {}. Only `lessonkit accept` writes this file."
_FORMATS = {_TITLE.format(number): number for number in (1, 2)}
_DIGEST = "  digest "
SCALAR = re.compile(r"(?P<name>[^\s|]+) = (?P<text>.*)")
Sections = dict[str, list[str]]


@dataclass(frozen=True)
class Accepted:
    sections: Sections
    source: str | None  # format 1 has no digests, of its source or of its figures
    fault: Fault | None = None  # if the file is missing or damaged, and so has no sections


def sections_of(program: Program, run: Run) -> Sections:
    return {
        name: [line.rstrip() for line in _section(cell, program.settings.varies)] for name, cell in run.cells.items()
    }


def _section(cell: CellRun, varies: list[str]) -> list[str]:
    # The bar keeps printed text from being read as anything else.
    printed = cell.printed.rstrip()
    lines = [f"| {masked(line, varies)}" for line in printed.split("\n")] if printed else []
    for name in cell.bound:
        value = cell.values[name]
        shown = json.dumps(value.raw, ensure_ascii=False) if isinstance(value.raw, str) else value.text
        lines.append(masked(f"{name} = {shown}", varies))
    for number, figure in enumerate(cell.figures, 1):
        lines += _drawing(f"figure {number}", figure)
    return lines + (_drawing("explorer", cell.explorer) if cell.explorer else [])


def _drawing(title: str, drawing: Figure | Explorer) -> list[str]:
    return [title, *(f"  {line}" for line in drawing.summary), _DIGEST + drawing.digest]


def masked(line: str, varies: Iterable[str]) -> str:
    """Each piece of text that a pattern describes becomes the pattern. A star stands for a word or a part of one."""
    for pattern in varies:
        words = (r"\S+".join(map(re.escape, word.split("*"))) for word in pattern.split())
        start = r"(?<!\S)" if pattern.startswith("*") else r"(?<!\w)" if pattern[0].isalnum() else ""
        line = pattern.join(re.split(start + r"\s+".join(words), line))
    return line


def shown_in(sections: Sections) -> dict[str, tuple[str, bool]]:
    """For each cell, what it printed and whether it drew."""
    return {
        name: ("\n".join(line[2:] for line in lines if line.startswith("|")), "figure 1" in lines)
        for name, lines in sections.items()
    }


def is_digest(line: str) -> bool:
    return line.startswith(_DIGEST)


def write_accepted(accepted: Accepted) -> str:
    head = f"{_TITLE.format(2)}\nsource {accepted.source}"
    return "\n\n".join([head, *("\n".join([f"[{name}]", *lines]) for name, lines in accepted.sections.items())]) + "\n"


def parse_accepted(text: str, path: str) -> Accepted:
    lines = [line.rstrip() for line in text.split("\n")]
    if lines[0] not in _FORMATS:
        raise FaultError(f"This is not an accepted output: it should start '{_TITLE.format(2)}'", path, 1)
    if _FORMATS[lines[0]] == 1:
        return Accepted(_parse_sections(lines, 1, path), source=None)
    if not (source := re.fullmatch(r"source (\w+)", "".join(lines[1:2]))):
        raise _damage(path, 2)
    return Accepted(_parse_sections(lines, 2, path), source[1])


def _parse_sections(lines: list[str], start: int, path: str) -> Sections:
    sections: Sections = {}
    current = None
    for number, line in enumerate(lines[start:], start + 1):
        heading = re.fullmatch(r"\[(.+)\]", line)
        if heading and heading[1] not in sections:
            current = sections[heading[1]] = []
        elif line:
            if current is None or heading:
                raise _damage(path, number)
            current.append(line)
    return sections


def _damage(path: str, line: int) -> FaultError:
    return FaultError("This accepted output is damaged at this line.", path, line)


def values_of(program: Program, sections: Sections) -> dict[str, str]:
    """Every value that a page can quote. A cell lists only those that it bound, and inherits the rest."""
    files = {cell.name: cell.file for cell in program.all_cells}
    file = program.name
    current: dict[str, str] = {}
    values: dict[str, str] = {}
    for cell, lines in sections.items():
        if files.get(cell, file) != file:  # a companion has names of its own
            file, current = files[cell], {}
        current |= {scalar["name"]: scalar["text"] for scalar in map(SCALAR.fullmatch, lines) if scalar}
        values |= {f"{program.name}:{cell}.{name}": text for name, text in current.items()}
    return values
