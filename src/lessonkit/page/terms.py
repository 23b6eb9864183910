"""The one list of terms behind the glossary and the synonyms of the search."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from lessonkit.faults import Fault, FaultError, Place, noting, read_source, suggest
from lessonkit.page.yaml_text import read_yaml
from lessonkit.site import Site


@dataclass(frozen=True)
class Term:
    id: str
    names: dict[str, str]  # in each of the site's languages
    meanings: dict[str, str]
    also: tuple[str, ...]
    misspelt: tuple[str, ...]
    lesson: str  # the slug of the lesson that teaches it
    section: str  # and the id of the heading
    place: Place
    source: str  # from that place to the next term

    @property
    def spellings(self) -> list[str]:
        return [*self.names.values(), *self.also, *self.misspelt]


def read_terms(site: Site, faults: list[Fault]) -> list[Term]:
    with noting(faults):
        if (site.docs / "terms.yml").exists():
            return _read(site, site.shown(site.docs / "terms.yml"))
    return []


def _read(site: Site, path: str) -> list[Term]:
    source = read_source(site.root, path)
    entries, lines = read_yaml(source, "terms", path, 1) or [], source.split("\n")
    if not isinstance(entries, list):
        raise FaultError("This file must be a list of terms, each of which starts with '- id: …'.", path)
    indent = re.search(r"(?m)^ *(?=-\s)|\Z", source)
    starts = [number for number, line in enumerate(lines) if indent and re.match(rf"{indent[0]}-\s", f"{line} ")]
    spans = list(pairwise([*starts, len(lines)])) if len(starts) == len(entries) else [(0, len(lines))] * len(entries)
    terms: dict[str, Term] = {}
    for entry, (start, end) in zip(entries, spans, strict=True):
        if problem := next(_problems(entry, site.languages, terms), None):
            raise FaultError(problem, path, start + 1)
        names = {language: str(entry[language]) for language in site.languages}
        meanings = {language: str(entry["meaning"][language]) for language in site.languages}
        also, misspelt = (tuple(map(str, entry.get(field, []))) for field in ("also", "misspelt"))
        lesson, _, section = str(entry.get("lesson", "")).partition("#")
        origin = Place(path, start + 1), "\n".join(lines[start:end])
        terms[str(entry["id"])] = Term(str(entry["id"]), names, meanings, also, misspelt, lesson, section, *origin)
    return list(terms.values())


def _problems(entry: Any, languages: tuple[str, ...], taken: Collection[str]) -> Iterator[str]:
    """Only the first is sound, since each check relies on those before it."""
    if not isinstance(entry, dict):
        yield "A term is lines of 'field: value', starting with 'id'."
    meanings = entry["meaning"] if isinstance(entry.get("meaning"), dict) else {}
    known = ["id", "also", "misspelt", "lesson", "meaning", *languages, *map(str, meanings)]
    yield from (f"A term has no field '{field}'. {suggest(str(field), known)}" for field in entry if field not in known)
    yield from (f"This term lacks '{field}'." for field in ("id", *languages, "meaning") if not entry.get(field))
    yield from (f"This term's 'meaning' lacks '{language}'." for language in languages if not meanings.get(language))
    for field in ("also", "misspelt"):
        if not isinstance(entry.get(field, []), list):
            yield f"Write '{field}' as a list, as in '{field}: [step size]'."
    if str(entry["id"]) in taken:
        yield f"A term above has the id '{entry['id']}' too."
