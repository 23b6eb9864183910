"""The whole flow, for every language at once: programs → runs → drift → proofs → pages → review → files."""

import platform
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.drift.accepted import Sections, shown_in
from lessonkit.drift.check import check_run, find_orphans, load_accepted, refresh_notes
from lessonkit.exercise.find import find_exercises
from lessonkit.faults import Fault, FaultError
from lessonkit.output.converter import convert, shown_by
from lessonkit.output.pages import Pages, load_reader
from lessonkit.output.progress import write_progress
from lessonkit.output.search import write_index
from lessonkit.page.lookup import Facts
from lessonkit.page.numbers import number_lessons
from lessonkit.page.parity import compare_languages
from lessonkit.page.sources import PAGE, Source, find_files, read_sources
from lessonkit.page.terms import read_terms
from lessonkit.program.find import EXERCISES, Program, find_programs
from lessonkit.proof.prover import Proofs, Prover
from lessonkit.review.record import read_record
from lessonkit.review.standing import Standing, open_sections, outputs_of, standings
from lessonkit.run.runner import Batch, Runner
from lessonkit.sheet import Sheet
from lessonkit.site import Site

Read = TypeVar("Read")


@dataclass
class Course:
    made_with: str
    attachments: dict[str, Path]  # images and other files beside the pages, by their place in the site
    faults: list[Fault] = field(default_factory=list)
    sheets: dict[str, Sheet] = field(default_factory=dict)  # by source, as in lessons/cost.ko.md
    files: dict[str, bytes] = field(default_factory=dict)  # by address
    sections: list[Standing] = field(default_factory=list)
    open_sections: dict[tuple[str, str], Fault] = field(default_factory=dict)


class Builder:
    """It knows no site generator. Under `serve` it outlives a build, and keeps its processes warm."""

    def __init__(self, root: Path, has_runtime: bool, log: Callable[[str], None], serving: bool = False) -> None:
        self.has_runtime, self._root, self._log, self._serving = has_runtime, root, log, serving
        self._runner, self._prover = Runner(root, log, serving), Prover(has_runtime, log)

    def close(self) -> None:
        self._prover.close()
        self._runner.pool.close()

    def build(self, site: Site, cache: Cache, is_excluded: Callable[[str], bool]) -> Course:
        programs, faults = find_programs(self._root)
        batch = self._runner.start(programs, cache)  # first, since the programs' libraries take longest to load
        finish_proofs = self._prover.start(programs, find_exercises(self._root), cache)
        files = find_files(site, is_excluded)
        sources = read_sources(site, files, faults)
        terms = _noting(faults, lambda: read_terms(site)) or []
        numbers = number_lessons(site.order, sources, faults)
        accepted = self._accepted(programs)

        # A run should show what was accepted, so its notebook can be converted while it runs.
        expected = {p.name: shown_in(accepted[p.name]) for p in batch.submitted if p.name in accepted}
        self._runner.finish(batch, cache, [lambda: convert(programs, expected, cache), load_reader])
        if self._serving:
            self._runner.pool.warm_up(list(programs.values()))
        else:
            self._runner.pool.dismiss()
        faults += self._drifts(programs, batch)
        views = convert(programs, {name: shown_by(run) for name, run in batch.runs.items()}, cache)
        proofs = finish_proofs(batch.runs)
        faults += [found for found in proofs.exercises.values() if isinstance(found, Fault)]

        at_fault, keys = frozenset(fault.program for fault in faults), _keys(batch, proofs)
        keys |= {"terms": digest(terms), "numbers": digest(numbers)}
        facts = Facts(programs, batch.runs, proofs.cells, views, proofs.exercises, terms, numbers, at_fault, keys)
        course = Course(_made_with(batch), {uri: path for uri, path in files.items() if not PAGE.fullmatch(uri)})
        _add_pages(course, site, sources, Pages(site, facts, files, cache), facts)

        course.sections = _standings(sources, course.sheets, outputs_of(programs, accepted))
        if (record := _noting(faults, lambda: read_record(self._root))) is not None:
            course.open_sections = open_sections(course.sections, record)
        course.faults = sorted({*faults, *course.faults})
        return course

    def _drifts(self, programs: dict[str, Program], batch: Batch) -> list[Fault]:
        faults = find_orphans(self._root)
        for name, program in programs.items():
            faults += (found := check_run(self._root, program, batch.runs[name]))
            for note in refresh_notes(self._root, program) if program in batch.submitted and not found else ():
                self._log(note)
        return faults

    def _accepted(self, programs: dict[str, Program]) -> dict[str, Sections]:
        accepted = {}
        for name, program in programs.items():
            with suppress(FaultError):  # the drift check reports it
                accepted[name] = load_accepted(self._root, program).sections
        return accepted


def _standings(sources: dict[str, list[Source]], sheets: dict[str, Sheet], outputs: dict[str, str]) -> list[Standing]:
    pages = {name: {s.language: sheets[s.uri].for_review for s in versions} for name, versions in sources.items()}
    return [section for name, versions in pages.items() for section in standings(name, versions, outputs)]


def _keys(batch: Batch, proofs: Proofs) -> dict[str, str]:
    keys = {name: digest(batch.keys[name], proofs.cells[name]) for name, run in batch.runs.items() if not run.fault}
    return keys | {f"{EXERCISES}/{name}": digest(exercise) for name, exercise in proofs.exercises.items()}


def _made_with(batch: Batch) -> str:
    libraries = sorted({library for run in batch.runs.values() for library in run.libraries}, key=str.casefold)
    return ", ".join([f"Python {platform.python_version()}", *libraries])


def _add_pages(course: Course, site: Site, sources: dict[str, list[Source]], pages: Pages, facts: Facts) -> None:
    sections: dict[str, dict[str, list[list[str]]]] = {language: {} for language in site.languages}
    for versions in sources.values():
        sheets = [pages.sheet(source) for source in versions]
        course.faults += _faults_of(sheets)
        for source, sheet in zip(versions, sheets, strict=True):
            course.sheets[source.uri] = sheet
            course.files |= sheet.files | _downloads(facts.programs.get(sheet.meta.get("program", "")))
            if sheet.view:
                course.sheets[f"{source.name}/notebook.{source.language}.md"] = sheet.view
            if sheet.sections:
                sections[source.language][sheet.address] = sheet.sections
    for language, index in sections.items():
        course.files[f"{site.folder(language)}search.json"] = write_index(index, facts.terms)
    course.files["progress.json"] = write_progress(course.sheets.values())


def _noting(faults: list[Fault], read: Callable[[], Read]) -> Read | None:
    try:
        return read()
    except FaultError as error:
        faults.append(error.fault)
        return None


def _faults_of(versions: list[Sheet]) -> list[Fault]:
    """A page with a fault would differ from its other languages for that reason alone."""
    first, *others = versions
    return [fault for sheet in versions for fault in sheet.faults] or [
        fault
        for other in others
        for fault in compare_languages(first.path, first.landmarks, other.path, other.landmarks)
    ]


def _downloads(program: Program | None) -> dict[str, bytes]:
    files = {program.name: program.source.encode()} | program.files if program else {}
    return {f"programs/{name}": content for name, content in files.items()}
