"""The YAML at the top of a page."""

import re
from typing import Any

from lessonkit.faults import Fault, FaultError, suggest
from lessonkit.page.lookup import QUOTE
from lessonkit.page.yaml_text import read_yaml

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(|.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_KEYS = ("program", "description", "title", "hide", "words")


def read_front_matter(text: str, faults: list[Fault], path: str) -> tuple[dict[str, Any], str]:
    """The sound entries, and the rest of the page."""
    if not (front := _FRONT_MATTER.match(text)):
        return {}, text
    entries = read_yaml(front[1], "front matter", path, 2) or {}
    if not isinstance(entries, dict):
        raise FaultError("The front matter must be lines of 'name: value'.")
    meta = {}
    for key, value in entries.items():
        if key not in _KEYS:
            faults.append(Fault(path, 2, f"Unknown front matter '{key}'. {suggest(str(key), _KEYS)}"))
        elif QUOTE.search(str(value)):
            faults.append(Fault(path, 2, f"The front matter's '{key}' is plain text: it cannot quote a value."))
        elif key == "words" and not isinstance(value, dict):
            faults.append(Fault(path, 2, "Write the figures' words as in 'words: {step: 스텝}'."))
        else:
            meta[key] = {str(word): str(said) for word, said in value.items()} if key == "words" else value
    return meta, text[front.end() :]
