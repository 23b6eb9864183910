"""What mkdocs.yml says about the site, and where things stand in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Site:
    root: Path
    docs: Path
    strings: dict[str, dict[str, str]]  # the interface words of each language, the default one first
    extensions: list[Any]  # of Markdown
    extension_settings: dict[str, Any]
    macros: dict[str, str]  # of TeX
    url: str | None = None
    repository: str | None = None
    has_runtime: bool = False  # for running code in the page
    order: tuple[str, ...] = ()  # the pages of the nav, as in lessons/cost

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(self.strings)

    def folder(self, language: str) -> str:
        return "" if language == self.languages[0] else f"{language}/"

    def address(self, name: str, language: str) -> str:
        """Of a page, from the site's root."""
        return self.folder(language) + f"/{name}/".removesuffix("/index/").strip("/") + ("/" * (name != "index"))

    def shown(self, path: Path) -> str:
        """A path as a fault names it."""
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
