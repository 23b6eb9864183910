"""The HTML of the blocks."""

from pathlib import Path
from typing import Any

import jinja2


def compiled_templates() -> jinja2.BytecodeCache:
    """Compiling takes a quarter of a second. Like Python's bytecode, the result belongs to no one course."""
    return jinja2.FileSystemBytecodeCache(pattern="lessonkit-%s.cache")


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
