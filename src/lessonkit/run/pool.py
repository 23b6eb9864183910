"""Hands programs to launchers, and collects their runs."""

import json
import os
import queue
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from textwrap import indent

from lessonkit.program.find import Program, find_programs
from lessonkit.run import environment
from lessonkit.run.collect import read_run
from lessonkit.run.job import Ending, Job
from lessonkit.run.results import Run

# What a launcher imports before it forks. One that imports nothing starts fresh processes.
Preload = tuple[str, ...]
FRESH: Preload = ()
LIGHT: Preload = ("numpy.random", "lessonkit.run.child.capture", "lessonkit.figures.explorer")
HEAVY: Preload = (*LIGHT, "tensorflow", "keras")
_IMPORTS_TENSORFLOW = re.compile(rb"^[ \t]*(?:from|import) [\w., ]*\b(?:tensorflow|keras)\b", re.MULTILINE)

Answer = tuple["Connection", str | None, int]  # no folder: the launcher is gone


class Connection:
    """This end of a launcher. The launcher leaves when its requests close, and its replies close when it has left."""

    def __init__(self, answers: queue.Queue[Answer]) -> None:
        self.scratch = Path(tempfile.mkdtemp(prefix="lessonkit-")).resolve()
        their_input, requests = os.pipe()
        replies, their_output = os.pipe()
        self.far_ends = their_input, their_output
        self.process: subprocess.Popen[bytes] | None = None  # none if it is the fork of another launcher
        self._requests = os.fdopen(requests, "wb")
        self.listener = threading.Thread(target=self._listen, args=(replies, answers), daemon=True)
        self.listener.start()

    def start(self, preload: Preload, light: Connection | None) -> None:
        """TensorFlow imports the light libraries too, so a light launcher costs nothing if it is forked on the way."""
        offshoot = [str(light.scratch), *light.far_ends, len(LIGHT)] if light else None
        try:
            self.process = subprocess.Popen(
                environment.python_command("launcher", str(self.scratch), json.dumps(offshoot), *preload),
                stdin=self.far_ends[0],
                stdout=self.far_ends[1],
                pass_fds=light.far_ends if light else (),
                env=environment.variables(self.scratch),
                cwd=self.scratch.parent,
                # Out of Ctrl-C's reach, so that it is always there to clean up.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        finally:
            for descriptor in (*self.far_ends, *(light.far_ends if light else ())):
                os.close(descriptor)

    def send(self, job: Job) -> None:
        with suppress(OSError):  # if it died, the listener says so
            self._requests.write(json.dumps(str(job.folder)).encode() + b"\n")
            self._requests.flush()

    def hang_up(self) -> None:
        with suppress(OSError):
            self._requests.close()

    def close(self) -> None:
        self.hang_up()
        if self.process:
            self.process.wait()
        self.listener.join()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _listen(self, replies: int, answers: queue.Queue[Answer]) -> None:
        with os.fdopen(replies, "rb") as lines:
            for line in lines:
                folder, status = json.loads(line)
                answers.put((self, folder, status))
        answers.put((self, None, Ending.LAUNCHER_DIED))


class Pool:
    def __init__(self, root: Path, fork: bool | None = None, stop_when_edited: bool = False) -> None:
        self._stop_when_edited = stop_when_edited
        self._root = root.resolve()
        self._fork = sys.platform == "linux" if fork is None else fork
        self._connections: dict[Preload, Connection] = {}
        self._answers: queue.Queue[Answer] = queue.Queue()
        self._pending: dict[str, tuple[Job, Connection]] = {}  # by folder
        self._unsent: list[tuple[Program, Run]] = []

    def warm_up(self, programs: list[Program]) -> None:
        """Starts the imports that these programs need, the slowest first."""
        wanted = set(map(self._preload, programs))
        with suppress(OSError):  # `submit` reports it
            if wanted == {LIGHT, HEAVY} and not self._connections:
                self._connections = {preload: Connection(self._answers) for preload in wanted}
                self._connections[HEAVY].start(HEAVY, self._connections[LIGHT])
            for preload in sorted(wanted, key=len, reverse=True):
                self._connection(preload)

    def submit(self, programs: list[Program]) -> None:
        self.warm_up(programs)
        for program in programs:
            self._send(program, self._preload(program))

    def finished(
        self, log: Callable[[str], None], chores: Iterable[Callable[[], object]] = ()
    ) -> Iterator[tuple[Program, Run]]:
        """Each submitted program's run, as it ends. Some of the chores are done in the time spent waiting."""
        undone = iter(chores)
        while self._pending or self._unsent:
            if self._unsent:
                yield self._unsent.pop()
                continue
            # Two busy launchers and this process would slow TensorFlow's import on two cores.
            busy = {connection for _, connection in self._pending.values()}
            if len(busy) < environment.CORES and self._answers.empty() and (chore := next(undone, None)):
                chore()
                continue
            try:
                connection, answered, status = self._answers.get(timeout=0.5)
            except queue.Empty:  # a wait without end would be deaf to Ctrl-C on Windows
                if self._stop_when_edited:
                    self._cancel_edited()
                continue
            for folder in [answered] if answered else [f for f, (_, at) in self._pending.items() if at is connection]:
                job, _ = self._pending.pop(folder)
                if status == Ending.NEEDS_FRESH_PROCESS and connection is not self._connections.get(FRESH):
                    self._send(job.program, FRESH)
                else:
                    run = read_run(job, status)
                    for name, cell in run.cells.items():
                        if said := cell.log.rstrip():
                            log(f"{job.program.name}, cell '{name}', standard error:\n{indent(said, '    ')}")
                    yield job.program, run
                shutil.rmtree(folder, ignore_errors=True)

    def dismiss(self) -> None:
        """Lets the launchers go, without waiting for them. Only `close` may follow."""
        for connection in self._connections.values():
            connection.hang_up()

    def close(self) -> None:
        self.dismiss()
        while self._connections:
            self._connections.popitem()[1].close()
        self._answers, self._pending, self._unsent = queue.Queue(), {}, []

    def _send(self, program: Program, preload: Preload) -> None:
        try:
            connection = self._connection(preload)
            job = Job(Path(tempfile.mkdtemp(dir=connection.scratch)), self._root, program)
            job.save()
            self._pending[str(job.folder)] = job, connection
            connection.send(job)
        except OSError as error:
            message = f"The program cannot be copied to a temporary folder and started: {error.strerror}."
            self._unsent.append((program, Run({}, program.fault(None, message, "Is the disk full?"))))

    def _cancel_edited(self) -> None:
        """An author who has mended an endless loop should not have to sit out its timeout."""
        now, faults = find_programs(self._root)
        broken = {fault.program for fault in faults}
        for job, _ in self._pending.values():
            if job.program.name in broken or now.get(job.program.name, job.program).key != job.program.key:
                job.cancellation.touch()

    def _preload(self, program: Program) -> Preload:
        if not self._fork:
            return FRESH
        code = [text for name, text in program.all_files.items() if name.endswith(".py")]
        return HEAVY if any(map(_IMPORTS_TENSORFLOW.search, code)) else LIGHT

    def _connection(self, preload: Preload) -> Connection:
        known = self._connections.get(preload)
        if known and known.listener.is_alive():
            return known
        if known:
            known.close()
        self._connections[preload] = Connection(self._answers)
        self._connections[preload].start(preload, None)
        return self._connections[preload]
