"""The whole flow, for every language at once: programs → runs → drift → pages → files. It knows no site generator."""

import platform
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from lessonkit.exercise.find import Exercises
from lessonkit.exercise.progress import write_progress
from lessonkit.faults import Fault, FaultError
from lessonkit.output.search import write_index
from lessonkit.output.shelf import Shelf
from lessonkit.page.parity import compare_languages
from lessonkit.page.sources import PAGE, find_files, read_sources
from lessonkit.page.terms import Term, read_terms
from lessonkit.run.cache import Batch, RunCache
from lessonkit.sheet import Sheet
from lessonkit.site import Site
from lessonkit.store import Cache

_LIBRARIES = {"NumPy": ("numpy",), "TensorFlow": ("tensorflow", "tensorflow_cpu")}


@dataclass
class Course:
    programs: Batch
    attachments: dict[str, Path]  # images and other files beside the pages, by their place in the site
    faults: list[Fault] = field(default_factory=list)
    sheets: dict[str, Sheet] = field(default_factory=dict)  # by source, as in lessons/cost.ko.md
    files: dict[str, bytes] = field(default_factory=dict)  # by address

    @property
    def made_with(self) -> str:
        versions = self.programs.versions
        found = (
            f"{title} {versions[name]}" for title, names in _LIBRARIES.items() for name in names if name in versions
        )
        return ", ".join([f"Python {platform.python_version()}", *found])


def build_course(site: Site, runs: RunCache, cache: Cache, is_excluded: Callable[[str], bool]) -> Course:
    exercises = Exercises(site.root)
    batch = runs.start(cache, exercises.proofs.values())  # first, since the programs' libraries take longest to load
    files = find_files(site, is_excluded)
    course = Course(batch, {uri: path for uri, path in files.items() if not PAGE.fullmatch(uri)})
    pages, faults = read_sources(site, files)
    terms = _terms(site, faults)
    shelf = Shelf(site, cache, batch, files, terms)
    runs.finish(batch, cache, [shelf.prepare])

    for versions in pages.values():
        sheets = [shelf.sheet(source) for source in versions]
        faults += _faults_of(sheets)
        for source, sheet in zip(versions, sheets, strict=True):
            course.sheets[source.uri] = sheet
            course.files |= sheet.files | _downloads(sheet, batch)
            if sheet.view:
                course.sheets[f"{source.name}/notebook.{source.language}.md"] = sheet.view
    for language in site.languages:
        own = [
            course.sheets[source.uri]
            for versions in pages.values()
            for source in versions
            if source.language == language
        ]
        index = {sheet.address: sheet.sections for sheet in own if sheet.sections}
        course.files[f"{site.folder(language)}search.json"] = write_index(index, terms)
    course.files["progress.json"] = write_progress(course.sheets.values())
    course.faults = sorted({*batch.faults, *exercises.faults(batch.runs), *faults})
    return course


def _terms(site: Site, faults: list[Fault]) -> list[Term]:
    try:
        return read_terms(site)
    except FaultError as error:
        faults.append(error.fault)
        return []


def _faults_of(versions: list[Sheet]) -> list[Fault]:
    """A page with a fault would differ from its other languages for that reason alone."""
    first, *others = versions
    return [fault for sheet in versions for fault in sheet.faults] or [
        fault
        for other in others
        for fault in compare_languages(first.path, first.landmarks, other.path, other.landmarks)
    ]


def _downloads(sheet: Sheet, batch: Batch) -> dict[str, bytes]:
    if not (program := batch.programs.get(sheet.meta.get("program", ""))):
        return {}
    return {
        f"programs/{name}": content
        for name, content in ({program.name: program.source.encode()} | program.files).items()
    }
