"""What each section stands on now, and which sections are open since that has changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from lessonkit.digests import short_digest
from lessonkit.drift.accepted import Accepted, values_of
from lessonkit.faults import Fault, Place, command_line
from lessonkit.page.section import Section
from lessonkit.program.find import Program
from lessonkit.review.record import Basis, Record

LONGEST_VALUE = 40  # characters that the record spells out


@dataclass(frozen=True)
class Standing:
    page: str
    id: str
    language: str
    places: dict[str, Place]  # in each language
    basis: Basis

    @property
    def key(self) -> tuple[str, str]:
        return f"{self.page}#{self.id}", self.language


def outputs_of(programs: dict[str, Program], accepted: dict[str, Accepted]) -> dict[str, str]:
    """Accepted outputs and never runs, which differ from one CPU to another."""
    outputs: dict[str, str] = {}
    for program, output in accepted.items():
        outputs |= {f"{program}:{cell}": short_digest("\n".join(lines))[:8] for cell, lines in output.sections.items()}
        for name, text in values_of(programs[program], output.sections).items():
            outputs[name] = text if len(text) <= LONGEST_VALUE else short_digest(text)
    return outputs


def standings(page: str, versions: dict[str, list[Section]], outputs: dict[str, str]) -> Iterator[Standing]:
    """Of the sections that something else could make false."""
    by_id: dict[str, dict[str, Section]] = defaultdict(dict)
    for language, sections in sorted(versions.items()):
        for section in sections:
            by_id[section.id][language] = section
    for twins in by_id.values():
        texts = {language: twin.digest for language, twin in twins.items()}
        places = {language: twin.place for language, twin in twins.items()}
        for language, section in twins.items():
            if section.outputs or len(twins) > 1:
                shown = {name: outputs.get(name, "nothing") for name in sorted(section.outputs)}
                yield Standing(page, section.id, language, places, texts | shown)


def report_open(faults: Collection[Fault]) -> str:
    count = "1 section is" if len(faults) == 1 else f"{len(faults)} sections are"
    advice = f"Read each, mend what is no longer true, and run: {command_line('review', '--confirm')} [PAGE]..."
    return "\n\n".join([f"{count} open:", *map(str, faults), advice])


def open_sections(now: Iterable[Standing], record: Record) -> dict[tuple[str, str], Fault]:
    """First those that nobody has touched since. An edit settles nothing, or the next change would pass unseen."""
    found = []
    for section in now:
        then = record.get(section.key, {})
        if changes := list(_changes(section, then)) if then else ["It is new."]:
            is_touched = then.get(section.language) != section.basis[section.language]
            message = f"The section '{section.id}' needs a review" + (", after its edit." if is_touched else ".")
            fault = Fault(*section.places[section.language], message, "\n".join(changes))
            found.append((is_touched, fault, section.key))
    return {key: fault for _, fault, key in sorted(found)}


def _changes(section: Standing, then: Basis) -> Iterator[str]:
    for name, now in section.basis.items():
        if name == section.language or then.get(name) == now:
            continue
        if name in section.places:
            yield f"{section.places[name]} has changed."
        elif name not in then:
            yield f"It has not been read beside {name}."
        elif "." in name.rpartition(":")[2]:
            yield f"{name} was {then[name]}, and is {now}."
        else:
            yield f"The output of {name} has changed."
