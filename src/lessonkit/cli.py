"""The `lessonkit` command."""

import io
import sys
from collections.abc import Collection
from contextlib import closing
from pathlib import Path
from typing import TextIO

import click

from lessonkit.browser import runtime
from lessonkit.cache import CACHE_FOLDER, Cache
from lessonkit.drift.check import check_run, find_orphans, refresh_notes
from lessonkit.drift.record import Recorder
from lessonkit.exercise.find import find_exercises
from lessonkit.faults import Fault, FaultError, report, suggest
from lessonkit.output.converter import convert, load_converter
from lessonkit.program.find import Program, find_programs
from lessonkit.proof.prover import Prover, new_python
from lessonkit.run.collect import logged_lines
from lessonkit.run.pool import Pool


@click.group()
@click.version_option(package_name="lessonkit", message="%(package)s %(version)s")
def main() -> None:
    """Check and accept the outputs of the course's programs."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a report must survive any terminal's encoding


@main.command()
@click.argument("names", nargs=-1, metavar="[NAME.py]...")
def check(names: tuple[str, ...]) -> None:
    """Run programs (all by default) and compare them with their accepted outputs. Writes nothing."""
    root = _find_root()
    programs, faults = _select(root, names)
    with closing(Pool(root)) as pool:
        pool.submit(programs)
        for program, run in pool.finished():
            found = check_run(root, program, run)
            click.echo(f"{program.name}: {'FAILED' if found else 'ok'}")
            for line in logged_lines(program, run) + ([] if found else refresh_notes(root, program)):
                click.echo(line, err=True)
            faults += found
    _finish(faults if names else faults + find_orphans(root))


@main.command()
@click.argument("names", nargs=-1, metavar="[NAME.py]...")
@click.option("--force", is_flag=True, help="Record an output even if it differs only by noise.")
def accept(names: tuple[str, ...], force: bool) -> None:
    """Record the outputs of programs. With no name: of all, and remove orphaned outputs."""
    root = _find_root()
    programs, faults = _select(root, names)
    with closing(Pool(root)) as pool, closing(Prover(runtime.is_ready(), click.echo)) as prover:
        pool.warm_up(programs)
        # What the next build would do for these programs is done beside their runs.
        cache, by_name = Cache(root / CACHE_FOLDER), {program.name: program for program in programs}
        finish_proofs = prover.start(by_name, {}, cache)
        recorder = Recorder(root, pool, cache, click.echo, force)
        runs = recorder.accept(programs, [load_converter])
        pool.dismiss()
        convert(by_name, runs, cache)
        finish_proofs(runs)
    if not (names or faults or recorder.faults):
        recorder.remove_orphans()
    _finish(faults + recorder.faults)


@main.command()
@click.argument("names", nargs=-1, metavar="[NAME.py]...")
@click.option("--attempt", type=click.File(encoding="utf-8-sig"), help="A reader's code, to be judged as well.")
def prove(names: tuple[str, ...], attempt: TextIO | None) -> None:
    """Prove write exercises (all by default), and show what a reader is told. Writes nothing."""
    from lessonkit.proof.report import describe  # it imports NumPy, which would delay `check` and `accept`

    exercises, faults = find_exercises(_find_root()), []
    code = attempt.read() if attempt else ""
    with closing(new_python(runtime.is_ready())) as python:
        for name in _chosen(names, exercises, "exercise"):
            try:
                click.echo(describe(exercises[name], python, code))
            except FaultError as error:
                faults.append(error.fault)
    _finish(faults)


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
def new(folder: Path) -> None:
    """Write an editable copy of the course into FOLDER, which must be new or empty."""
    from lessonkit.starter import write_course  # its imports would delay `check` and `accept`

    write_course(folder)


main.add_command(runtime.command)


def _find_root() -> Path:
    for folder in (Path.cwd(), *Path.cwd().parents):
        if (folder / "mkdocs.yml").is_file():
            return folder
    raise click.ClickException("There is no mkdocs.yml here or above. Run this inside a course.")


def _select(root: Path, names: tuple[str, ...]) -> tuple[list[Program], list[Fault]]:
    programs, faults = find_programs(root)
    wanted = _chosen(names, [*programs, *(fault.program for fault in faults)], "program")
    return [p for p in programs.values() if p.name in wanted], [f for f in faults if f.program in wanted]


def _chosen(names: tuple[str, ...], known: Collection[str], kind: str) -> list[str]:
    wanted = [Path(name).name for name in names] or list(known)
    for name in sorted(set(wanted).difference(known)):
        raise click.UsageError(f"There is no {kind} '{name}'. {suggest(name, known)}")
    return wanted


def _finish(faults: list[Fault]) -> None:
    if faults:
        click.echo(f"\n{report(faults)}", err=True)
        sys.exit(1)
