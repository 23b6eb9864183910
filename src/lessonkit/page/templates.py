"""The HTML of the blocks."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
from platformdirs import user_cache_path


def compiled_templates() -> jinja2.BytecodeCache | None:
    """Compiling takes a quarter of a second. Like Python's bytecode, the result belongs to no one course."""
    folder = user_cache_path("lessonkit") / "templates"
    with suppress(OSError):  # a cache that cannot be written only costs time
        folder.mkdir(parents=True, exist_ok=True)
    return jinja2.FileSystemBytecodeCache(str(folder)) if os.access(folder, os.W_OK) else None


class Templates:
    def __init__(self) -> None:
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("blocks")),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=compiled_templates(),
        )

    def __getitem__(self, name: str) -> Any:
        """The macros of one file."""
        return self._environment.get_template(name).module
