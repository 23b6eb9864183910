"""Records accepted outputs. This is the only code that writes them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from lessonkit.cache import Cache, write_atomically
from lessonkit.drift.accepted import Accepted, sections_of, write_accepted
from lessonkit.drift.check import EXACTLY, differences, drifts, find_orphans, load_accepted
from lessonkit.faults import Fault
from lessonkit.program.digest import source_digest
from lessonkit.program.find import Program
from lessonkit.run import environment
from lessonkit.run.pool import Pool
from lessonkit.run.reach import run_faults
from lessonkit.run.results import Run
from lessonkit.run.runner import keep_run

_UNREPEATABLE = "Two runs differ, so nothing was recorded."
_HOW_TO_REPEAT = (
    "Seed every random draw, and do not use the date. If text has to vary, as a time does, describe it in the header:\n"
    '    # /// script\n    # [tool.lessonkit]\n    # varies = ["*s */step", "seconds = *"]\n    # ///'
)


class Recorder:
    def __init__(self, root: Path, pool: Pool, cache: Cache, say: Callable[[str], None], force: bool) -> None:
        self.faults: list[Fault] = []
        self.has_changed_an_output = False
        self._root, self._pool, self._cache, self._say, self._force = root, pool, cache, say, force
        self._repeated: set[str] = set()

    def accept(self, programs: list[Program], chores: Iterable[Callable[[], object]]) -> dict[str, Run]:
        """Only a result that repeats is recorded. Where a record is sure to be due, both runs start at once."""
        old = {program.name: load_accepted(self._root, program) for program in programs}
        for program in programs:
            self._pool.submit([program])
            if self._force or old[program.name].source != source_digest(program):
                self._repeat(program)
        firsts: dict[str, Run] = {}
        seconds: dict[str, Run] = {}
        for program, run in self._pool.finished(self._say, chores):
            name = program.name
            (seconds if program.clock_shift else firsts)[name] = run
            if not program.clock_shift:
                self._judge(program, run, old[name])
            if name in firsts and name in seconds and not run_faults(self._root, program, firsts[name]):
                self._record(program, firsts[name], seconds[name], old[name])
        return firsts

    def remove_orphans(self) -> None:
        for orphan in find_orphans(self._root):
            try:
                (self._root / orphan.path).unlink()
                self._say(f"{orphan.path}: removed, as its program is gone")
            except OSError as error:
                self.faults.append(Fault(orphan.path, 1, f"This file cannot be removed: {error.strerror}."))

    def _repeat(self, program: Program) -> None:
        """As if on another day, so that a program that shows the date is found out now."""
        self._repeated.add(program.name)
        self._pool.submit([replace(program, clock_shift=environment.ANOTHER_DAY)])

    def _judge(self, program: Program, run: Run, old: Accepted) -> None:
        keep_run(self._cache, program, run)  # before the accepted output is written, which wakes `serve`
        if faults := run_faults(self._root, program, run):
            self.faults += faults
        elif program.name not in self._repeated:
            if any(drifts(program, old, sections_of(program, run))):
                self._repeat(program)
            else:
                self._say(f"{program.name}: unchanged")

    def _record(self, program: Program, first: Run, second: Run, old: Accepted) -> None:
        sections = sections_of(program, first)
        if unstable := next(differences(program, sections, sections_of(program, second), EXACTLY), second.fault):
            detail = unstable.headline if unstable is second.fault else unstable.detail
            self.faults.append(replace(unstable, message=_UNREPEATABLE, detail=f"{detail}\n{_HOW_TO_REPEAT}"))
            return
        text = write_accepted(Accepted(sections, source_digest(program)))
        try:
            write_atomically(self._root / program.accepted_path, text.encode())
        except OSError as error:
            self.faults.append(Fault(program.accepted_path, 1, f"This file cannot be written: {error.strerror}."))
            return
        self.has_changed_an_output |= bool(old.sections) and sections != old.sections
        remark = " (the output is the same)" if sections == old.sections else ""
        self._say(f"{program.name}: recorded in {program.accepted_path}{remark}")
