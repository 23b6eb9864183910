"""Finds drifts, and missing and orphaned accepted outputs. Never writes."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path

from lessonkit.drift.accepted import SCALAR, Accepted, Sections, is_digest, parse_accepted, sections_of
from lessonkit.drift.compare import lines_match
from lessonkit.faults import Fault, FaultError, command_line, read_source
from lessonkit.program.digest import source_digest
from lessonkit.program.find import ACCEPTED_SUFFIX, FOLDER, Program
from lessonkit.program.tolerance import Tolerance
from lessonkit.run.reach import run_faults
from lessonkit.run.results import Run

SHOWN_CHANGES = 8
ALIGNED_LINES = 2000  # aligning is quadratic, and only the first changes are shown
EXACTLY = None  # in place of a tolerance
_EDITED = "The program was edited since its output was accepted, so the least change counts, even another CPU's."
_REDRAWN = "Something is drawn differently that the summary does not list, such as a colour, a dash or an arrow."


def load_accepted(root: Path, program: Program) -> Accepted:
    fault = program.fault(None, "This program has no accepted output.")
    try:
        if (root / program.accepted_path).exists():
            return parse_accepted(read_source(root, program.accepted_path), program.accepted_path)
    except FaultError as error:
        fault = error.fault
    return Accepted({}, None, replace(fault, detail=_advice(program), program=program.name))


def check_run(root: Path, program: Program, run: Run, accepted: Accepted) -> list[Fault]:
    """The run's own fault, and every way in which it differs from the accepted output."""
    faults = run_faults(root, program, run)
    if accepted.fault:
        return faults or [accepted.fault]
    return faults + list(drifts(program, accepted, sections_of(program, run)))


def is_edited(program: Program, accepted: Accepted) -> bool:
    return accepted.source is not None and accepted.source != source_digest(program)


def drifts(program: Program, accepted: Accepted, sections: Sections) -> Iterator[Fault]:
    """A tolerance is for another machine or library. It does not excuse an edit."""
    if accepted.sections == sections and len(sections) == len(program.all_cells):
        return  # the usual case, which need not parse the program
    edited = is_edited(program, accepted)
    advice = f"{_EDITED}\n{_advice(program)}" if edited else _advice(program)
    for fault in differences(program, accepted.sections, sections, EXACTLY if edited else program.settings.tolerance):
        yield replace(fault, detail=f"{fault.detail}\n{advice}".lstrip("\n"))


def refresh_note(program: Program) -> str:
    """For an edited program that has passed. Until its digest is recorded, other machines have no tolerance."""
    command = command_line("accept", program.name)
    return f"{program.name} was edited, and its output is the same. So that it passes on any CPU, run: {command}"


def differences(program: Program, old: Sections, new: Sections, tolerance: Tolerance | None) -> Iterator[Fault]:
    for cell in program.all_cells:
        if cell.name not in new:
            continue
        if cell.name not in old:
            yield program.fault(cell, "This cell is new: it has no accepted output.")
        elif changes := _changes(old[cell.name], new[cell.name], tolerance):
            yield program.fault(cell, "The output drifted.", _side_by_side(changes))
    for name in sorted(old.keys() - {cell.name for cell in program.all_cells}):
        yield program.fault(None, f"The accepted output has an orphaned cell '{name}', which is gone.")


def find_orphans(root: Path) -> list[Fault]:
    advice = f"Rename it along with its program, or remove it with: {command_line('accept')}"
    return [
        Fault(f"{FOLDER}/{path.name}", 1, "This accepted output is orphaned: its program is gone.", advice)
        for path in sorted((root / FOLDER).glob(f"[!.]*{ACCEPTED_SUFFIX}"))
        if not path.with_name(path.name.removesuffix(ACCEPTED_SUFFIX) + ".py").exists()
    ]


def _advice(program: Program) -> str:
    return f"If this is meant, run: {command_line('accept', program.name)}"


Change = tuple[str | None, str | None]  # an old line and a new one, either of which may be missing


def _changes(old: list[str], new: list[str], tolerance: Tolerance | None) -> list[Change]:
    if tolerance:  # a digest knows no tolerance, so the summaries stand for the drawings
        old, new = ([line for line in lines if not is_digest(line)] for lines in (old, new))
    pairs: list[Change] = []
    if len(old) != len(new) and max(len(old), len(new)) <= ALIGNED_LINES:
        for _, old_start, old_end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
            pairs += zip_longest(old[old_start:old_end], new[new_start:new_end])
    else:
        pairs += zip_longest(old, new)
    return [(a, b) for a, b in pairs if a != b and not (a and b and tolerance and _is_noise(a, b, tolerance))]


def _is_noise(old: str, new: str, tolerance: Tolerance) -> bool:
    scalar = SCALAR.fullmatch(new)
    is_bare_number = bool(scalar and not scalar["text"].startswith('"'))
    return lines_match(old, new, tolerance, rounded=not is_bare_number)


def _side_by_side(changes: list[Change]) -> str:
    readable = [change for change in changes if not all(map(is_digest, filter(None, change)))]
    lines = [
        f"{side} {line}"
        for change in readable[:SHOWN_CHANGES]
        for side, line in zip(("old", "new"), change, strict=True)
        if line is not None
    ]
    if len(readable) > SHOWN_CHANGES:
        lines.append(f"... and {len(readable) - SHOWN_CHANGES} more changed lines")
    return "\n".join(lines) or _REDRAWN
