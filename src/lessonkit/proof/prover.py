"""Gets each proof, from the cache or from the page's Python, which works beside the programs' own runs."""

import queue
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from lessonkit.browser.native import NativePython
from lessonkit.browser.needs import PageCell, page_cells
from lessonkit.browser.node import PagePython
from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.exercise.find import Proved
from lessonkit.exercise.source import parse_source
from lessonkit.faults import Fault, FaultError
from lessonkit.program.find import Program
from lessonkit.proof.cells import UNFINISHED, Json, prove_cells, request_for
from lessonkit.run import environment
from lessonkit.run.results import Run
from lessonkit.run.runner import run_key

Python = PagePython | NativePython
Result = TypeVar("Result")


@dataclass
class Proofs:
    cells: dict[str, dict[str, PageCell]]  # by program, and then by name
    exercises: dict[str, Proved | Fault]


class Prover:
    """Outlives a build under `serve`, and so do its Pythons."""

    def __init__(self, has_runtime: bool, log: Callable[[str], None]) -> None:
        self.has_runtime, self._log = has_runtime, log
        self._pythons: list[Python] = []
        self._idle: queue.LifoQueue[Python] = queue.LifoQueue()  # so that one that has started goes first
        self._threads: ThreadPoolExecutor | None = None

    def start(
        self, programs: dict[str, Program], exercises: dict[str, Program | Fault], cache: Cache
    ) -> Callable[[dict[str, Run]], Proofs]:
        """Returns at once. What it returns takes the programs' runs, and waits for the proofs."""
        made_by = digest(environment.fingerprint(), self.has_runtime)
        cells = {name: self._cells(program, run_key(made_by, program), cache) for name, program in programs.items()}
        proving = {
            name: self._exercise(found, run_key(made_by, found), cache)
            for name, found in exercises.items()
            if isinstance(found, Program)
        }

        def finish(runs: dict[str, Run]) -> Proofs:
            proofs = Proofs(
                {name: cells[name](run) for name, run in runs.items()},
                {name: found if isinstance(found, Fault) else proving[name]() for name, found in exercises.items()},
            )
            for name, proved in proofs.cells.items():
                for cell in (cell for cell in proved.values() if cell.failure):
                    self._log(f"{name}: cell '{cell.name}' has no Run button in the page: {cell.failure}")
            if self._idle.qsize() < len(self._pythons):  # still at a program whose own run failed
                self.close()
            return proofs

        return finish

    def close(self) -> None:
        if self._threads:
            self._threads.shutdown(wait=False, cancel_futures=True)
        for python in self._pythons:
            python.close()
        self._threads, self._pythons, self._idle = None, [], queue.LifoQueue()

    def _cells(self, program: Program, key: str, cache: Cache) -> Callable[[Run], dict[str, PageCell]]:
        def ask(request: Json) -> Future[Json]:
            return self._submit(lambda python: python.run(request, program.timeout))

        kept = cache.get(f"proof {program.name}", key)
        first = self.has_runtime and not kept and request_for(program, page_cells(program))
        early = ask(first) if first else None

        def finish(run: Run) -> dict[str, PageCell]:
            printed = {name: cell.printed for name, cell in run.cells.items()}
            if kept and kept[0] == printed:
                return dict(kept[1])
            if self.has_runtime and not run.fault:
                cells = prove_cells(program, printed, lambda r: (early if early and r == first else ask(r)).result())
            else:
                cells = page_cells(program)
            if not (run.fault or any(cell.failure in UNFINISHED.values() for cell in cells.values())):
                cache.put(f"proof {program.name}", key, (printed, cells))
            return cells

        return finish

    def _exercise(self, file: Program, key: str, cache: Cache) -> Callable[[], Proved | Fault]:
        if kept := cache.get(f"proof {file.name}", key):
            return lambda: kept
        proving = self._submit(partial(_prove_exercise, file))

        def finish() -> Proved | Fault:
            if isinstance(proved := proving.result(), Proved):
                cache.put(f"proof {file.name}", key, proved)
                self._log(f"{file.name} proved")
            return proved

        return finish

    def _submit(self, work: Callable[[Python], Result]) -> Future[Result]:
        if not self._threads:
            self._threads = ThreadPoolExecutor(environment.cores())
            self._pythons = [new_python(self.has_runtime) for _ in range(environment.cores())]
            for python in self._pythons:
                self._idle.put(python)

        def with_python(idle: queue.LifoQueue[Python]) -> Result:
            python = idle.get()
            try:
                return work(python)
            finally:
                idle.put(python)

        return self._threads.submit(with_python, self._idle)


def new_python(has_runtime: bool) -> Python:
    return PagePython() if has_runtime else NativePython()


def _prove_exercise(file: Program, python: Python) -> Proved | Fault:
    from lessonkit.exercise.prove import make_key  # which imports NumPy

    try:
        source = parse_source(file.source, file.path, file.files)
        key = make_key(source, partial(python.run, timeout=source.timeout))
    except FaultError as error:
        return error.fault
    return Proved(source.starter.code, source.solution.code, key, file.files)
