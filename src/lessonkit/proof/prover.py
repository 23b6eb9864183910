"""Gets each proof, from the cache or from the page's Python, which works beside the programs' own runs."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from lessonkit.browser.native import NativePython
from lessonkit.browser.needs import PageCell, page_cells
from lessonkit.browser.node import Json, PagePython
from lessonkit.cache import Cache
from lessonkit.exercise.source import Source, parse_source
from lessonkit.faults import Fault, FaultError
from lessonkit.program.find import Program
from lessonkit.proof.cells import UNFINISHED, prove_cells, request_for
from lessonkit.run import environment
from lessonkit.run.results import Run


class Prover:
    """Has a Python for each of its threads, and outlives a build under `serve`.

    A proof starts at once, and gives a function that waits for its end.
    """

    def __init__(self, has_runtime: bool, log: Callable[[str], None]) -> None:
        self.has_runtime, self._log = has_runtime, log
        self._threads = ThreadPoolExecutor(environment.CORES)
        self._pythons: dict[int, PagePython | NativePython] = {}
        self._unused: set[Future[Json]] = set()

    def run(self, request: Json, timeout: float) -> Json:
        python = self._pythons.setdefault(threading.get_ident(), PagePython() if self.has_runtime else NativePython())
        return python.run(request, timeout)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        while self._pythons:
            self._pythons.popitem()[1].close()
        self._threads = ThreadPoolExecutor(environment.CORES)

    def drop_unused(self) -> None:
        """Ends the proofs of programs whose own runs have failed."""
        if not all(proof.done() for proof in self._unused):
            self.close()
        self._unused.clear()

    def cells(self, program: Program, cache: Cache) -> Callable[[Run], dict[str, PageCell]]:
        def ask(request: Json) -> Future[Json]:
            return self._threads.submit(self.run, request, program.settings.timeout)

        slot = f"proof {program.name}", f"{program.key} {self.has_runtime}"
        kept = cache.get(*slot)
        first = self.has_runtime and not kept and request_for(program, page_cells(program))
        early = ask(first) if first else None

        def answer(request: Json) -> Json:
            return (early if early and request == first else ask(request)).result()

        def finish(run: Run) -> dict[str, PageCell]:
            printed = {name: cell.printed for name, cell in run.cells.items()}
            if run.fault:
                self._unused.update(filter(None, [early]))
                return page_cells(program)
            if kept and kept[0] == printed:
                cells: dict[str, PageCell] = kept[1]
            else:
                cells = prove_cells(program, printed, answer) if self.has_runtime else page_cells(program)
                if not any(cell.failure in UNFINISHED.values() for cell in cells.values()):
                    cache.put(*slot, (printed, cells))
            for cell in (cell for cell in cells.values() if cell.failure):
                self._log(f"{program.name}: cell '{cell.name}' has no Run button in the page: {cell.failure}")
            return cells

        return finish

    def exercise(self, file: Program | Fault, cache: Cache) -> Callable[[], Source | Fault]:
        if isinstance(file, Fault):
            return lambda: file
        slot = f"proof {file.name}", f"{file.key} {self.has_runtime}"

        def prove() -> Source | Fault:
            from lessonkit.exercise.prove import make_key  # which imports NumPy

            try:
                source = parse_source(file)
                cache.put(*slot, proved := replace(source, key=make_key(source, self.run)))
            except FaultError as error:
                return error.fault
            self._log(f"{file.name} proved")
            return proved

        kept = cache.get(*slot)
        return (lambda: kept) if kept else self._threads.submit(prove).result
