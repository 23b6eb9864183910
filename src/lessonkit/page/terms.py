"""The one list of terms behind the glossary and the synonyms of the search."""

import re
from dataclasses import dataclass

from lessonkit.faults import FaultError, read_source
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

    @property
    def spellings(self) -> list[str]:
        return [*self.names.values(), *self.also, *self.misspelt]


def terms_path(site: Site) -> str:
    return site.shown(site.docs / "terms.yml")


def read_terms(site: Site) -> list[Term]:
    path = terms_path(site)
    if not (site.root / path).exists():
        return []
    source = read_source(site.root, path)
    starts = [number for number, line in enumerate(source.split("\n"), 1) if re.match(r"-\s", f"{line} ")]
    terms: list[Term] = []
    try:
        for entry in read_yaml(source, "terms", path, 1) or []:
            also, misspelt = entry.get("also", []), entry.get("misspelt", [])
            known = {"id", "also", "misspelt", "lesson", "meaning", *entry["meaning"]}
            if entry.keys() - known or not isinstance(also, list) or not isinstance(misspelt, list):
                raise TypeError
            names = {language: str(entry[language]) for language in site.languages}
            meanings = {language: str(entry["meaning"][language]) for language in site.languages}
            lesson, _, section = entry.get("lesson", "").partition("#")
            spellings = tuple(map(str, also)), tuple(map(str, misspelt))
            terms.append(Term(entry["id"], names, meanings, *spellings, lesson, section))
    except (AttributeError, KeyError, TypeError):
        languages = ", ".join(site.languages)
        message = (
            f"A term takes id, {languages}, a meaning in each, and perhaps lesson and the lists also and misspelt."
        )
        raise FaultError(message, path, starts[len(terms)] if len(terms) < len(starts) else 1) from None
    return terms
