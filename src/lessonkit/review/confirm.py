"""Records that sections have been read. No build does this."""

from collections.abc import Callable, Collection
from pathlib import Path, PurePath

from lessonkit.faults import FaultError, suggest
from lessonkit.page.sources import PAGE, page_name
from lessonkit.review.record import Record, read_record, write_record
from lessonkit.review.standing import Standing


def confirm(root: Path, now: list[Standing], chosen: list[Standing]) -> Record:
    """Sections that are gone leave the record."""
    old = read_record(root) or {}
    record = {section.key: old[section.key] for section in now if section.key in old}
    record |= {section.key: section.basis for section in chosen}
    write_record(root, record)
    return record


def chooser(names: Collection[str], pages: Collection[str], docs: str) -> Callable[[Standing], bool]:
    """A name is a page's, as in cost or lessons/cost.md, or that of one language's file. No name chooses all."""
    wanted: set[tuple[str, str | None]] = set()
    for name in names:
        path = PurePath(name).as_posix().removeprefix(f"{docs}/")
        parts = PAGE.fullmatch(path) or PAGE.fullmatch(f"{path}.md")
        assert parts
        if not (page := next((page for page in (page_name(parts), f"lessons/{parts['name']}") if page in pages), None)):
            raise FaultError(f"There is no page '{name}'. {suggest(parts['name'], pages)}")
        wanted.add((page, parts["language"]))
    return lambda section: not names or bool({(section.page, None), (section.page, section.language)} & wanted)
