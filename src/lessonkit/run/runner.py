"""Gets each program's run, from the cache or by running it."""

import time
from collections.abc import Callable, Iterable

from lessonkit.cache import Cache
from lessonkit.program.find import Program
from lessonkit.run.pool import Pool
from lessonkit.run.results import Run


def keep_run(cache: Cache, program: Program, run: Run) -> None:
    if not (run.fault or run.outside):
        cache.put(f"run {program.name}", program.key, run)


class Batch:
    """The runs of one build. They start at once, so that the build can do other work meanwhile."""

    def __init__(self, programs: dict[str, Program], pool: Pool, cache: Cache, log: Callable[[str], None]) -> None:
        self._pool, self._cache, self._log, self._started = pool, cache, log, time.monotonic()
        self._runs = {name: cache.get(f"run {name}", program.key) for name, program in programs.items()}
        self.submitted = [name for name, run in self._runs.items() if not run]
        if self.submitted:
            pool.submit([programs[name] for name in self.submitted])
            log(f"Running {len(self.submitted)} of {len(programs)} programs")

    def finish(self, chores: Iterable[Callable[[], object]]) -> dict[str, Run]:
        for count, (program, run) in enumerate(self._pool.finished(self._log, chores), 1):
            outcome, seconds = "failed" if run.fault else "ran", time.monotonic() - self._started
            self._log(f"[{count}/{len(self.submitted)}] {program.name} {outcome} ({seconds:.1f} s in)")
            self._runs[program.name] = run
            keep_run(self._cache, program, run)
            if run.outside:
                self._log(f"{program.name} runs in every build, as it reaches for {run.outside.what}")
        return self._runs
