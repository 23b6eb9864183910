"""Gets each program's run, from the cache or by running it."""

import hashlib
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.program.find import Program
from lessonkit.run import environment
from lessonkit.run.collect import logged_lines
from lessonkit.run.pool import Pool
from lessonkit.run.results import Run


@dataclass
class Batch:
    """The runs of one build, by program."""

    runs: dict[str, Run] = field(default_factory=dict)
    keys: dict[str, str] = field(default_factory=dict)  # equal keys mean equal runs
    submitted: list[Program] = field(default_factory=list)  # those that the cache did not have
    started: float = field(default_factory=time.monotonic)


def run_key(fingerprint: str, program: Program) -> str:
    files = sorted((name, hashlib.sha256(content).hexdigest()) for name, content in program.all_files.items())
    return digest(fingerprint, files)


def keep_run(cache: Cache, program: Program, key: str, run: Run) -> None:
    if not (run.fault or run.outside):
        cache.put(f"run {program.name}", key, run)


class Runner:
    """Outlives a build under `serve`, and so do its launchers."""

    def __init__(self, root: Path, log: Callable[[str], None], serving: bool) -> None:
        self.pool = Pool(root, stop_when_edited=serving)
        self._log = log
        self._fingerprint = ""

    def start(self, programs: dict[str, Program], cache: Cache) -> Batch:
        """Returns at once, so that the build can do other work while programs run."""
        batch, fingerprint = Batch(), environment.fingerprint()
        if fingerprint != self._fingerprint:
            self.pool.close()  # a launcher holds the libraries as they were
            self._fingerprint = fingerprint
        for name, program in programs.items():
            batch.keys[name] = run_key(fingerprint, program)
            if run := cache.get(f"run {name}", batch.keys[name]):
                batch.runs[name] = run
            else:
                batch.submitted.append(program)
        if batch.submitted:
            self.pool.submit(batch.submitted)
            self._log(f"Running {len(batch.submitted)} of {len(programs)} programs")
        return batch

    def finish(self, batch: Batch, cache: Cache, chores: Iterable[Callable[[], object]]) -> None:
        total = len(batch.submitted)
        for count, (program, run) in enumerate(self.pool.finished(chores), 1):
            outcome = "failed" if run.fault else "ran"
            self._log(f"[{count}/{total}] {program.name} {outcome} ({time.monotonic() - batch.started:.1f} s in)")
            for line in logged_lines(program, run):
                self._log(line)
            batch.runs[program.name] = run
            keep_run(cache, program, batch.keys[program.name], run)
            if run.outside:
                self._log(f"{program.name} runs in every build, as it reaches for {run.outside.what}")
            if run.fault or run.outside:  # so that nothing made from an earlier run is taken for this one's
                batch.keys[program.name] = digest(batch.keys[program.name], run)
