"""The whole flow, for every language at once: programs → runs → drift → proofs → pages → review → files."""

import platform
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from lessonkit.cache import Cache
from lessonkit.drift.accepted import shown_in
from lessonkit.drift.check import check_run, find_orphans, is_edited, load_accepted, refresh_note
from lessonkit.faults import Fault, noting
from lessonkit.output.converter import convert, shown_by
from lessonkit.output.indexes import write_progress, write_search
from lessonkit.output.pages import Pages, load_reader
from lessonkit.page.lookup import Facts
from lessonkit.page.numbers import number_lessons
from lessonkit.page.parity import compare_languages
from lessonkit.page.sources import PAGE, Source, find_files, read_sources
from lessonkit.page.terms import read_terms
from lessonkit.program.find import find_exercises, find_programs
from lessonkit.proof.prover import Prover
from lessonkit.review.record import read_record
from lessonkit.review.standing import Standing, open_sections, outputs_of, standings
from lessonkit.run.pool import Pool
from lessonkit.run.results import Run
from lessonkit.run.runner import Batch
from lessonkit.sheet import Sheet
from lessonkit.site import Site


@dataclass
class Course:
    made_with: str
    attachments: dict[str, Path]  # images and other files beside the pages, by their place in the site
    faults: list[Fault]
    sheets: dict[str, Sheet] = field(default_factory=dict)  # by source, as in lessons/cost.ko.md
    files: dict[str, bytes] = field(default_factory=dict)  # by address
    sections: list[Standing] = field(default_factory=list)
    open_sections: dict[tuple[str, str], Fault] = field(default_factory=dict)


class Builder:
    """It knows no site generator. Under `serve` it outlives a build, and keeps its processes warm."""

    def __init__(self, site: Site, cache: Cache, log: Callable[[str], None], serving: bool = False) -> None:
        self._log, self._serving = log, serving
        self._made_for = site.has_runtime, cache.made_by
        self._pool, self._prover = Pool(site.root, stop_when_edited=serving), Prover(site.has_runtime, log)

    def suits(self, site: Site, cache: Cache) -> bool:
        """Its processes hold the runtime and the libraries as they were."""
        return self._made_for == (site.has_runtime, cache.made_by)

    def close(self) -> None:
        self._prover.close()
        self._pool.close()

    def build(self, site: Site, cache: Cache, is_excluded: Callable[[str], bool]) -> Course:
        programs, faults = find_programs(site.root)
        batch = Batch(programs, self._pool, cache, self._log)  # first, since their libraries take longest to load
        cell_proofs = {name: self._prover.cells(program, cache) for name, program in programs.items()}
        exercise_proofs = {name: self._prover.exercise(file, cache) for name, file in find_exercises(site.root).items()}
        files = find_files(site, is_excluded)
        sources = read_sources(site, files, faults)
        terms, numbers = read_terms(site, faults), number_lessons(site.order, sources, faults)
        accepted = {name: load_accepted(site.root, program) for name, program in programs.items()}

        # A run should show what was accepted, so its notebook can be converted while it runs.
        expected = {name: shown_in(accepted[name].sections) for name in batch.submitted}
        runs = batch.finish([lambda: convert(programs, expected, cache), load_reader])
        if self._serving:
            self._pool.warm_up(list(programs.values()))
        else:
            self._pool.dismiss()

        faults += find_orphans(site.root)
        for name, program in programs.items():
            faults += (found := check_run(site.root, program, runs[name], accepted[name]))
            if name in batch.submitted and not found and is_edited(program, accepted[name]):
                self._log(refresh_note(program))

        views = convert(programs, {name: shown_by(run) for name, run in runs.items()}, cache)
        cells = {name: finish(runs[name]) for name, finish in cell_proofs.items()}
        exercises = {name: finish() for name, finish in exercise_proofs.items()}
        self._prover.drop_unused()
        faults += [found for found in exercises.values() if isinstance(found, Fault)]

        facts = Facts(programs, runs, cells, views, exercises, terms, numbers, frozenset(f.program for f in faults))
        course = Course(_made_with(runs), {uri: path for uri, path in files.items() if not PAGE.fullmatch(uri)}, faults)
        _add_pages(course, sources, Pages(site, facts, files, cache))
        for language in site.languages:
            sheets = [course.sheets[s.uri] for versions in sources.values() for s in versions if s.language == language]
            course.files[f"{site.folder(language)}search.json"] = write_search(sheets, terms)
        course.files["progress.json"] = write_progress(course.sheets.values())

        outputs = outputs_of(programs, accepted)
        for name, versions in sources.items():
            course.sections += standings(name, {s.language: course.sheets[s.uri].for_review for s in versions}, outputs)
        with noting(faults):
            if (record := read_record(site.root)) is not None:
                course.open_sections = open_sections(course.sections, record)
        course.faults = sorted(set(faults))
        return course


def _made_with(runs: dict[str, Run]) -> str:
    libraries = sorted({library for run in runs.values() for library in run.libraries}, key=str.casefold)
    return ", ".join([f"Python {platform.python_version()}", *libraries])


def _add_pages(course: Course, sources: dict[str, list[Source]], pages: Pages) -> None:
    for versions in sources.values():
        first, *others = sheets = [pages.sheet(source) for source in versions]
        # A page with a fault would differ from its other languages for that reason alone.
        course.faults += [fault for sheet in sheets for fault in sheet.faults] or [
            fault
            for other in others
            for fault in compare_languages(first.path, first.landmarks, other.path, other.landmarks)
        ]
        for source, sheet in zip(versions, sheets, strict=True):
            course.sheets[source.uri] = sheet
            course.files |= sheet.files
            if sheet.view:
                course.sheets[f"{source.name}/notebook.{source.language}.md"] = sheet.view
