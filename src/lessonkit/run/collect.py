"""Reads what a job left behind, and says why if it did not finish."""

import pickle
import signal
from contextlib import suppress
from dataclasses import replace
from textwrap import indent

from lessonkit.faults import Fault
from lessonkit.program.find import Program
from lessonkit.run.job import FIGURE_LIMIT, PRINT_LIMIT, Ending, Job
from lessonkit.run.libraries import libraries_of
from lessonkit.run.reach import read_reaches
from lessonkit.run.results import CellRun, Run

LAST_WORDS = 600


def read_run(program: Program, job: Job, status: int) -> Run:
    results: list[CellRun | Fault] = []
    with suppress(OSError, EOFError, pickle.UnpicklingError), job.results.open("rb") as file:
        while True:  # until the file ends, perhaps in mid-write
            results.append(pickle.load(file))
    cells = {c.name: r for c, r in zip(program.all_cells, results, strict=False) if isinstance(r, CellRun)}
    fault = None
    if results and isinstance(raised := results[-1], Fault):
        fault = replace(raised, detail=f"{raised.detail}\n{_last_words(job)}".strip("\n"))
    elif len(cells) < len(program.all_cells):
        fault = program.fault(program.all_cells[len(cells)], _why_stopped(program, status), _last_words(job))
    return Run(cells, fault, read_reaches(program, job), libraries_of(program))


def logged_lines(program: Program, run: Run) -> list[str]:
    """Standard error, under each cell's name."""
    return [
        f"{program.name}, cell '{name}', standard error:\n{indent(cell.log.rstrip(), '    ')}"
        for name, cell in run.cells.items()
        if cell.log.strip()
    ]


def _why_stopped(program: Program, status: int) -> str:
    match status:
        case Ending.TIMED_OUT:
            return (
                f"The program was still running after {program.timeout:g} s. "
                "If it needs longer, raise `timeout` under [tool.lessonkit] in its header."
            )
        case Ending.PRINTED_TOO_MUCH:
            return f"The program printed more than the limit of {PRINT_LIMIT:,} bytes. Print fewer rows."
        case Ending.TOO_MANY_FIGURES:
            return f"The program opened more than the limit of {FIGURE_LIMIT} figures. Draw fewer."
        case Ending.CANCELLED:
            return "The program was edited while it ran, so this run was stopped."
        case Ending.LAUNCHER_DIED:
            return "The process that imports this program's libraries died. Try the program with plain python."
    if status < 0:
        return f"The program crashed: {signal.strsignal(-status)} (signal {-status})."
    return f"The program exited early, with status {status}. Let it run to its end."


def _last_words(job: Job) -> str:
    """The end of standard error, which often says why."""
    text = ""
    with suppress(OSError), job.stderr.open("rb") as file:  # a launcher that died took its folder along
        file.seek(max(0, job.stderr.stat().st_size - LAST_WORDS))
        text = file.read().decode(errors="replace").replace(str(job.work), ".").strip()
    return f"Standard error ends:\n{indent(text, '    ')}" if text else ""
