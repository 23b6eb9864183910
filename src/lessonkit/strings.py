"""The words of the interface, in one table per language."""

import json
import tomllib
from pathlib import Path

from lessonkit.faults import FaultError, read_source, suggest

OWN_WORDS = "strings.toml"  # a course's own, beside mkdocs.yml
STRINGS: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
for _part in sorted(Path(__file__).parent.glob("strings.*.toml")):
    for _language, _words in tomllib.loads(_part.read_text("utf-8")).items():
        STRINGS[_language] |= _words


def read_strings(root: Path, languages: list[str]) -> dict[str, dict[str, str]]:
    """Ours, with the course's own laid over them."""
    try:
        own = tomllib.loads(read_source(root, OWN_WORDS)) if (root / OWN_WORDS).exists() else {}
        tables = {language: STRINGS.get(language, {}) | own.get(language, {}) for language in languages}
    except (tomllib.TOMLDecodeError, TypeError) as error:
        raise FaultError(f"This is not TOML with a table for each language: {error}", OWN_WORDS) from None
    for language, words in tables.items():
        for key in words.keys() - STRINGS["en"].keys():
            raise FaultError(f"Unknown word '{key}' in [{language}]. {suggest(key, STRINGS['en'])}", OWN_WORDS)
        if missing := [
            f"{key} = {json.dumps(word, ensure_ascii=False)}" for key, word in STRINGS["en"].items() if key not in words
        ]:
            lines = "\n".join([f"[{language}]", *missing])
            raise FaultError(f"The interface has no words for '{language}'. Add and translate:\n{lines}", OWN_WORDS)
    return tables
