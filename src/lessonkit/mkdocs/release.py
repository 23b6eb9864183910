"""Puts what the pages fetch later into the site, and tells the templates where it is."""

from pathlib import Path
from typing import Any

from mkdocs import utils

from lessonkit.browser import runtime
from lessonkit.build import Course
from lessonkit.site import Site


class Release:
    def __init__(self, site: Site, course: Course, is_serving: bool) -> None:
        self._site, self._course = site, course

    def template_globals(self, language: str) -> dict[str, Any]:
        return {"assets": "assets/lessonkit/", "search_index": f"{self._site.folder(language)}search.json"}

    def write(self, folder: Path) -> None:
        """After every page of every language."""
        for address, content in self._course.files.items():
            utils.write_file(content, str(folder / address))
        if self._site.has_runtime:
            runtime.install(folder)
