"""lessons/reviewed.txt: a sorted line for each section and language, with what it was confirmed against."""

from itertools import groupby
from pathlib import Path

from lessonkit.cache import write_atomically
from lessonkit.faults import FaultError, read_source
from lessonkit.page.sources import REVIEWED

_TITLE = "# Reviewed sections, format 1. Only `lessonkit review --confirm` writes this file."
Basis = dict[str, str]  # the digest of the section's text by language, and each output by its name
Record = dict[tuple[str, str], Basis]  # by the section's name, as in lessons/cost#table, and its language


def read_record(root: Path) -> Record | None:
    if not (root / REVIEWED).exists():
        return None
    title, *lines = read_source(root, REVIEWED).split("\n")
    if title.rstrip() != _TITLE:
        raise FaultError(f"This is not a record of reviews: it should start '{_TITLE}'", REVIEWED)
    record: Record = {}
    for number, line in enumerate(lines, 2):
        if not line.strip():
            continue
        try:
            section, language, *fields = line.rstrip().split("\t")
            record[section, language] = dict(field.split("=", 1) for field in fields)
        except ValueError:
            message = "This line is damaged, perhaps by a merge. Delete it: a section without a line is simply open."
            raise FaultError(message, REVIEWED, number) from None
    return record


def write_record(root: Path, record: Record) -> None:
    """With a blank line between sections, since git does not merge changes to lines that touch."""
    sections = [
        "\n".join("\t".join([*key, *map("=".join, record[key].items())]) for key in keys)
        for _, keys in groupby(sorted(record), lambda key: key[0])
    ]
    try:
        (root / REVIEWED).parent.mkdir(exist_ok=True)
        write_atomically(root / REVIEWED, "\n\n".join([_TITLE, *sections]).encode() + b"\n")
    except OSError as error:
        raise FaultError(f"This file cannot be written: {error.strerror}.", REVIEWED) from None
