"""The HTML of the blocks."""

import os
from contextlib import suppress
from functools import cache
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


@cache
def macros(file: str) -> Any:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("blocks")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=compiled_templates(),
    )
    return environment.get_template(file).module
