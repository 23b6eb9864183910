"""A cell whose figures move. The first paragraph is their caption; the rest guides the reader, on the site alone."""

from typing import ClassVar

from markupsafe import Markup

from lessonkit.faults import FaultError
from lessonkit.page.blocks.block import choice
from lessonkit.page.blocks.cell import CellBlock
from lessonkit.page.html import outer_html
from lessonkit.page.templates import macros


class ExplorerBlock(CellBlock):
    OPTIONS: ClassVar = {"labels": (dict,), "words": (dict,), "play": (str,), "autoplay": (bool,)}
    TRANSLATED = ("labels", "words")

    def check(self) -> None:
        super().check()
        self.fold = True
        self.caption, *self.guide = self.tag.find_all(recursive=False) or [self.tag]
        self.data = ""
        if self.options.get("autoplay") and "play" not in self.options:
            raise FaultError("The option 'autoplay' needs 'play', which names the slider to play.")
        if not self.found.run:
            return
        if not (explorer := self.found.run.explorer):
            raise FaultError(f"Cell '{self.found.cell.name}' binds no dictionary named `explorer`.")
        self.controls = {
            "labels": self._translations("labels", (*explorer.sliders, *explorer.readouts)),
            "words": self._translations("words", explorer.words),
            "play": choice("slider", self.options["play"], explorer.sliders) if "play" in self.options else None,
            "autoplay": self.options.get("autoplay", False),
        }
        address = f"explorers/{self.found.program.name.removesuffix('.py')}/{self.found.cell.name}.json"
        self.data = self.page.publish(address, explorer.data.encode())

    def _translations(self, option: str, names: tuple[str, ...]) -> dict[str, str]:
        given = {
            choice(f"key in {option}", key, names): str(said) for key, said in self.options.get(option, {}).items()
        }
        if missing := [name for name in names if name not in given]:
            raise FaultError(f"The option '{option}' lacks: {', '.join(missing)}.")
        return given

    @property
    def description(self) -> str:
        return self.page.plain(self.caption)

    def html(self) -> str:
        caption = Markup(outer_html(self.page, self.caption) if self.caption is not self.tag else "")
        figure = macros("cell.html").cell(self.page.strings, self, caption, self.data)
        return "\n".join([str(figure), *(outer_html(self.page, tag) for tag in self.guide)])
