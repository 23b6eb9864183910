"""The words of the interface, in one table per language."""

import json
import tomllib
from collections.abc import Callable
from pathlib import Path

from lessonkit.faults import FaultError, read_source, suggest

OWN_WORDS = "strings.toml"  # a course's own, beside mkdocs.yml
STRINGS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def read_strings(root: Path, languages: list[str], log: Callable[[str], None]) -> dict[str, dict[str, str]]:
    """Ours, with the course's own laid over them."""
    english = STRINGS["en"]
    try:
        own = tomllib.loads(read_source(root, OWN_WORDS)) if (root / OWN_WORDS).exists() else {}
        tables = {language: STRINGS.get(language, {}) | own.get(language, {}) for language in languages}
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise FaultError(f"This is not TOML with a table for each language: {error}", OWN_WORDS) from None
    for language, words in tables.items():
        missing = [
            f"{key} = {json.dumps(word, ensure_ascii=False)}" for key, word in english.items() if key not in words
        ]
        lines = "\n".join([f"[{language}]", *missing])
        if not words:
            raise FaultError(f"The interface has no words for '{language}'. Add and translate:\n{lines}", OWN_WORDS)
        # Words come and go with each release of lessonkit, which must not stop a course from building.
        if missing:
            log(f"{OWN_WORDS}: these words stay in English until you add and translate them:\n{lines}")
        for key in words.keys() - english.keys():
            log(f"{OWN_WORDS}: nothing uses the word '{key}' in [{language}]. {suggest(key, english)}")
    return {language: english | words for language, words in tables.items()}
