"""The `lessonkit` command."""

import io
import sys
from collections.abc import Collection
from contextlib import chdir, closing
from functools import partial
from pathlib import Path
from typing import TextIO

import click

from lessonkit.browser import runtime
from lessonkit.drift.check import check_run, find_orphans, is_edited, load_accepted, refresh_note
from lessonkit.drift.record import Recorder
from lessonkit.exercise.source import parse_source
from lessonkit.faults import Fault, FaultError, command_line, noting, report, suggest
from lessonkit.output.converter import convert, load_converter, shown_by
from lessonkit.program.find import Program, find_exercises, find_programs
from lessonkit.proof.prover import Prover
from lessonkit.run.environment import open_cache
from lessonkit.run.pool import Pool

_log = partial(click.echo, err=True)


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
        for program, run in pool.finished(_log):
            faults += (found := check_run(root, program, run, accepted := load_accepted(root, program)))
            click.echo(f"{program.name}: {'FAILED' if found else 'ok'}")
            if not found and is_edited(program, accepted):
                _log(refresh_note(program))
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
        cache, by_name = open_cache(root), {program.name: program for program in programs}
        proofs = {name: prover.cells(program, cache) for name, program in by_name.items()}
        recorder = Recorder(root, pool, cache, click.echo, force)
        runs = recorder.accept(programs, [load_converter])
        pool.dismiss()
        convert(by_name, {name: shown_by(run) for name, run in runs.items()}, cache)
        for name, run in runs.items():
            proofs[name](run)
    if not (names or faults or recorder.faults):
        recorder.remove_orphans()
    _finish(faults + recorder.faults)
    if recorder.has_changed_an_output:
        click.echo(f"For the prose that this may have made false, run: {command_line('review')}")


@main.command()
@click.argument("names", nargs=-1, metavar="[NAME.py]...")
@click.option("--attempt", type=click.File(encoding="utf-8-sig"), help="A reader's code, to be judged as well.")
def prove(names: tuple[str, ...], attempt: TextIO | None) -> None:
    """Prove write exercises (all by default), and show what a reader is told. Writes nothing."""
    from lessonkit.exercise.prove import describe  # it imports NumPy, which would delay `check` and `accept`

    exercises, code = find_exercises(_find_root()), attempt.read() if attempt else ""
    faults: list[Fault] = []
    with closing(Prover(runtime.is_ready(), _log)) as prover:
        for name in _chosen(names, exercises, "exercise"):
            with noting(faults):
                click.echo(describe(parse_source(exercises[name]), prover.run, code))
    _finish(faults)


@main.command()
@click.argument("pages", nargs=-1, metavar="[PAGE]...")
@click.option("--confirm", "confirming", is_flag=True, help="Record that you have read them.")
def review(pages: tuple[str, ...], confirming: bool) -> None:
    """List the sections whose outputs or other languages have changed since they were last confirmed."""
    from lessonkit.build import Builder  # these load MkDocs, which would delay `check` and `accept`
    from lessonkit.mkdocs import settings
    from lessonkit.review.confirm import chooser, confirm
    from lessonkit.review.record import read_record
    from lessonkit.review.standing import open_sections, report_open

    config = settings.load(root := _find_root())
    site, cache = settings.read_site(config, log=lambda _: None), open_cache(root)
    with closing(Builder(site, cache, _log)) as builder:
        course = builder.build(site, cache, settings.excluded(config, with_drafts=False))
    _finish(course.faults)
    try:
        is_chosen = chooser(pages, {sheet.name for sheet in course.sheets.values()} - {""}, site.shown(site.docs))
        chosen = list(filter(is_chosen, course.sections))
        record = confirm(root, course.sections, chosen) if confirming else read_record(root)
    except FaultError as error:
        raise click.ClickException(error.fault.headline if error.fault.path else str(error)) from None
    if record is None:
        click.echo(f"This course keeps no record of reviews. To start one, run: {command_line('review', '--confirm')}")
    elif still_open := open_sections(course.sections if confirming else chosen, record):
        click.echo(report_open(still_open.values()))
        sys.exit(0 if confirming else 1)
    else:
        click.echo("No section is open.")


@main.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--blank", is_flag=True, help="Write one small lesson, in place of a copy of the whole course.")
@click.option("--languages", metavar="en,ko", help="Those of a blank course, the default one first.  [default: en]")
@click.pass_context
def new(context: click.Context, folder: Path, blank: bool, languages: str | None) -> None:
    """Write an editable course into FOLDER, which must be new or empty."""
    from lessonkit.starter import write_course  # its imports would delay `check` and `accept`
    from lessonkit.starter.blank import read_languages

    if languages is not None and not blank:
        raise click.UsageError("--languages goes with --blank.")
    write_course(folder, read_languages("en" if languages is None else languages) if blank else [])
    if blank:
        with chdir(folder):
            context.invoke(accept)
            context.invoke(review, confirming=True)
    click.echo(f"Wrote the course to {folder}. Run `lessonkit runtime` and `mkdocs serve` there; see its README.md.")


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
        _log(f"\n{report(faults)}")
        sys.exit(1)
