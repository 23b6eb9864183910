"""Reads what a job left behind, and says why if it did not finish."""

import pickle
import signal
from contextlib import suppress
from dataclasses import replace
from textwrap import indent
from typing import Any

from lessonkit.faults import Fault
from lessonkit.program.find import Program
from lessonkit.run.job import FIGURE_LIMIT, PRINT_LIMIT, Ending, Job
from lessonkit.run.libraries import libraries_of
from lessonkit.run.reach import named_in_strings
from lessonkit.run.results import CellRun, Reach, Run

LAST_WORDS = 600


def read_run(job: Job, status: int) -> Run:
    program = job.program
    results: dict[type, list[Any]] = {CellRun: [], Fault: [], Reach: []}
    with suppress(OSError, EOFError, pickle.UnpicklingError), job.results.open("rb") as file:
        while True:  # until the file ends, perhaps in mid-write
            result = pickle.load(file)
            results[type(result)].append(result)
    finished, faults, heard = results.values()
    cells = {cell.name: result for cell, result in zip(program.all_cells, finished, strict=False)}
    fault = None
    if faults:
        fault = replace(faults[0], detail=f"{faults[0].detail}\n{_last_words(job)}".strip("\n"))
    elif len(cells) < len(program.all_cells):
        fault = program.fault(program.all_cells[len(cells)], _why_stopped(program, status), _last_words(job))
    return Run(cells, fault, (*heard, *named_in_strings(program, job)), libraries_of(program))


def _why_stopped(program: Program, status: int) -> str:
    match status:
        case Ending.TIMED_OUT:
            return (
                f"The program was still running after {program.settings.timeout:g} s. "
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
