"""The HTML of the blocks."""

from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from lessonkit.cache import Cache


class TemplateCache(jinja2.BytecodeCache):
    """Compiled templates, which otherwise take a third of a small build."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    def load_bytecode(self, bucket: Bucket) -> None:
        if stored := self._cache.get(f"template {bucket.key}", bucket.checksum + jinja2.__version__):
            bucket.bytecode_from_string(stored)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._cache.put(f"template {bucket.key}", bucket.checksum + jinja2.__version__, bucket.bytecode_to_string())


class Templates:
    def __init__(self, cache: Cache) -> None:
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).with_name("blocks")),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=TemplateCache(cache),
        )

    def __getitem__(self, name: str) -> Any:
        """The macros of one file."""
        return self._environment.get_template(name).module
