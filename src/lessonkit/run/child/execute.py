"""Runs a program's cells in this process, as `python name.py` would, and records what each did."""

import __future__

import atexit
import importlib
import logging
import os
import pickle
import sys
import tempfile
import threading
import time
import traceback
from bdb import BdbQuit
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, BinaryIO, NoReturn

from lessonkit.browser.terminal import as_on_terminal
from lessonkit.faults import Fault, FaultError
from lessonkit.figures.drawn import Explorer, Figure
from lessonkit.program.cells import Cell
from lessonkit.program.find import FOLDER
from lessonkit.run.child.scalars import assigned_names, read_scalars
from lessonkit.run.child.watch import Watch
from lessonkit.run.environment import TEMPORARY
from lessonkit.run.job import Ending, Job
from lessonkit.run.results import CellRun, Value

LONGEST_MESSAGE = 4000
_PRELOADED = ("tensorflow", "keras", "numpy", "matplotlib")


class Execution:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._enter(job.program.name)
        self._stdout = _redirect(1, job.stdout)
        self._stderr = _redirect(2, job.stderr)
        os.chdir(job.work)
        sys.path.insert(0, str(job.work))
        sys.argv = [job.program.name]
        self._watch = Watch(job)
        self._watch.start()

    def _enter(self, file: str) -> None:
        """Starts the program or a companion, with names of its own."""
        self._file, self._path = file, str(self._job.work / file)
        self._module = sys.modules["__main__"] = ModuleType("__main__")
        self._module.__file__ = self._path
        self._future_flags = 0
        self._values: dict[str, Value] = {}
        self._explorer_source: object = None

    def run(self, cell: Cell) -> CellRun | Fault:
        if cell.file != self._file:
            sys.modules[Path(self._file).stem] = self._module  # so that importing it does not run it again
            self._enter(cell.file)
        self._watch.cell = cell.name
        try:
            source = "\n" * cell.line + cell.body
            code = compile(source, self._path, "exec", self._future_flags, dont_inherit=True)
            self._future_flags |= code.co_flags & __future__.annotations.compiler_flag
            exec(code, vars(self._module))
            return self._record(code, is_last=cell is self._job.program.all_cells[-1])
        except BaseException as error:
            return self._fault(cell, error)

    def _record(self, code: CodeType, is_last: bool) -> CellRun:
        """A script ends by waiting for its threads and pools, and then calls its exit functions."""
        if is_last:
            threading._shutdown()  # type: ignore[attr-defined]
        figures, explorer = self._drawings()
        bound = self._update_values(code)
        if is_last:
            atexit._run_exitfuncs()
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            with suppress(AttributeError, ValueError):  # the program may have replaced or closed it
                stream.flush()  # type: ignore[union-attr]
        if self._job.printed_too_much():
            os._exit(Ending.PRINTED_TOO_MUCH)
        return CellRun(self._read(self._stdout), self._read(self._stderr), self._values, bound, figures, explorer)

    def _update_values(self, code: CodeType) -> tuple[str, ...]:
        """Returns the names that this cell bound or changed."""
        before, assigned = self._values, assigned_names(code)
        self._values = read_scalars(vars(self._module), self._portable)
        return tuple(
            name
            for name, value in self._values.items()
            if name in assigned or name not in before or before[name].text != value.text
        )

    def _drawings(self) -> tuple[tuple[Figure, ...], Explorer | None]:
        source = vars(self._module).get("explorer")
        is_new = isinstance(source, dict) and source is not self._explorer_source
        self._explorer_source = source
        if "matplotlib.pyplot" not in sys.modules and not is_new:
            return (), None
        from lessonkit.figures import explorer
        from lessonkit.run.child import capture

        drawn = capture.take_figures()
        figures = tuple(
            replace(figure, svg=self._portable(figure.svg), summary=tuple(map(self._portable, figure.summary)))
            for _, figure in drawn
        )
        return figures, explorer.export(source, [canvas for canvas, _ in drawn]) if is_new else None

    def _read(self, stream: BinaryIO) -> str:
        return self._portable(as_on_terminal(stream.read().decode(errors="replace")))

    def _portable(self, text: str) -> str:
        """The text without this machine's paths."""
        work, root = str(self._job.work), str(self._job.root)
        places = {work: ".", sys.prefix: "<python>", sys.base_prefix: "<python>", root: "."}
        for place, name in places.items():
            if len(Path(place).parts) > 2:  # /usr is no secret, and may be ordinary text
                for spelling in (place, repr(place)[1:-1], Path(place).as_posix()):
                    text = text.replace(spelling, name)
        return text

    def _fault(self, cell: Cell, error: BaseException) -> Fault:
        work = self._job.work
        frames = [f for f in traceback.extract_tb(error.__traceback__) if Path(f.filename).is_relative_to(work)]
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else (self._path, cell.line)
        message = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and Path(error.filename or "").is_relative_to(work):
            file, line = str(error.filename), error.lineno
            message = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, SystemExit):
            message = f"The program exited early, with status {error.code or 0}. Let it run to its end."
        elif isinstance(error, BdbQuit) or message == "EOFError: EOF when reading a line":
            message = "A program gets no input. Take out the call to input() or breakpoint()."
        elif isinstance(error, FaultError):
            message = str(error)
        trace = "".join(traceback.StackSummary.from_list(frames).format()).replace(f"{work}{os.sep}", "")
        where = Path(file).relative_to(work).as_posix()
        headline, _, rest = self._portable(message)[:LONGEST_MESSAGE].strip().partition("\n")
        detail = f"{rest}\n{trace}".strip("\n")
        return Fault(f"{FOLDER}/{where}", line or cell.line, headline, detail, cell.name, self._job.program.name)


def _import_off_the_clock(job: Job, event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook that does a library's import itself, so as to know when it ends. A fork is spared that time."""
    if event == "import" and arguments[0].partition(".")[0] in _PRELOADED and not job.importing.exists():
        job.importing.touch()
        try:
            importlib.import_module(arguments[0])
        finally:
            job.importing.unlink(missing_ok=True)


def _shift_clock(seconds: int) -> None:
    """Compiled code reads the real clock, so the time zone moves too, by a day or so."""
    now, now_ns = time.time, time.time_ns
    time.time = lambda: now() + seconds
    time.time_ns = lambda: now_ns() + seconds * 10**9
    if sys.platform != "win32":
        os.environ["TZ"] = "AWAY+23:59" if time.timezone < 0 else "AWAY-23:59"
        time.tzset()


def _redirect(descriptor: int, path: Path) -> BinaryIO:
    """At the file descriptor, so that tf.print and C code are caught too."""
    with path.open("ab") as file:
        os.dup2(file.fileno(), descriptor)
    return path.open("rb")


def execute(job: Job, forked: bool) -> NoReturn:
    tempfile.tempdir = str(job.temporary)
    os.environ.update(dict.fromkeys(TEMPORARY, tempfile.tempdir))
    if job.program.clock_shift:
        _shift_clock(job.program.clock_shift)
    if not forked:
        sys.addaudithook(partial(_import_off_the_clock, job))
    execution = Execution(job)
    logging.getLogger("tensorflow").setLevel("ERROR")
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()  # or unseeded code would look reproducible
    variables, pid = dict(os.environ), os.getpid()
    with job.results.open("ab", buffering=0) as results:
        for cell in job.program.all_cells:
            result = execution.run(cell)
            if os.getpid() != pid:  # the program forked, and this is its child
                break
            if forked and dict(os.environ) != variables:  # libraries read them at import, before the fork
                os._exit(Ending.NEEDS_FRESH_PROCESS)
            results.write(pickle.dumps(result))
            if isinstance(result, Fault):
                break
    os._exit(0)


def main(folder: str) -> None:
    execute(Job.load(folder), forked=False)
