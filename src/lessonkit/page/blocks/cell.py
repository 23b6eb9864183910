"""A cell of a program: its code, what it printed and drew, and a caption."""

import re
from typing import TYPE_CHECKING, Any, ClassVar

from markupsafe import Markup

from lessonkit.faults import FaultError
from lessonkit.figures.inline import inline_svg
from lessonkit.page.blocks.block import Block, choice
from lessonkit.page.colab import colab_address
from lessonkit.page.for_scripts import about_pick, about_program
from lessonkit.page.highlight import highlight
from lessonkit.page.slots import slot
from lessonkit.page.templates import macros
from lessonkit.program.cells import Cell

if TYPE_CHECKING:
    from lessonkit.page.page import Page

_SHOWS = ("all", "code", "output", "figure")
_HAS_WORD = re.compile(r"[^\W\d]{3}")


class CellBlock(Block):
    OPTIONS: ClassVar = {"show": (str,), "fold": (bool,), "highlight": (str, list), "pick": (str,)}
    TAKES_ABOUT = True

    def check(self) -> None:
        super().check()
        self.found = found = self.page.lookup.cell(self.about)
        self.name = f"block-{self.page.blocks().index(self) + 1}"
        own = "" if found.program is self.page.program else f"{found.program.name.removesuffix('.py')}-"
        self.anchor = self.page.claim_id(f"cell-{own}{found.cell.name}")
        self.is_companion = found.cell not in found.program.cells
        self.fold = self.options.get("fold", False)
        show = choice("value of show", self.options.get("show", "all"), _SHOWS)
        self.code = found.cell.code if show in ("all", "code") and not self.is_companion else ""
        self.printed = found.run.printed.rstrip() if found.run and show in ("all", "output") else ""
        self.figures = found.run.figures if found.run and show != "code" else ()
        self.highlighted = _lines_holding(self.options.get("highlight", []), found.cell.code)
        if self.figures and not self.tag.text.strip():
            raise FaultError(f"Cell '{found.cell.name}' draws a figure, so it needs a caption: write one in the block.")
        if found.run and not (self.code or self.printed or self.figures):
            raise FaultError(f"Cell '{found.cell.name}' has nothing to show with `show: {show}`.")
        in_page = self.page.lookup.facts.page_cells[found.program.name].get(found.cell.name)  # not a companion's
        self.needs = in_page.needs if in_page else ""
        self.runs_in_page = self.page.site.has_runtime and bool(in_page and in_page.runs)
        self.pick = about_pick(self.options["pick"], self.code) if "pick" in self.options else None
        if self.pick and in_page and not in_page.runs:
            why = in_page.failure or f"it needs {in_page.needs}"
            raise FaultError(f"This cell cannot run in the page, since {why}. Take `pick` out.")
        self.lines = highlight(self.code)
        self.drawn = [inline_svg(one, f"{self.name}-{n}", self.page.words) for n, one in enumerate(self.figures)]
        self.faults = Markup(slot("faults", found.program.name, found.cell.name))
        self.colab = colab_address(self.page.site.repository, self.page.address + self.page.notebook)

    @property
    def description(self) -> str:
        """The figures' text alternative."""
        return self.page.plain(self.tag)

    def html(self) -> str:
        return str(macros("cell.html").cell(self.page.strings, self, self.body))

    def searched(self) -> str:
        """Rows of bare numbers would only add weight."""
        return " ".join([*filter(_HAS_WORD.search, self.printed.split("\n")), self.code])


def shown_cells(page: Page) -> list[CellBlock]:
    return [block for block in page.blocks() if isinstance(block, CellBlock) and not block.broken]


def figure_caption(page: Page, cell: Cell) -> str:
    captions = (shown.description for shown in shown_cells(page) if shown.found.cell is cell and shown.figures)
    return next(captions, cell.name)


def page_data(page: Page) -> str:
    """What the page's scripts need to know about its cells."""
    programs = {cell.found.program.name: cell.found.program for cell in shown_cells(page) if cell.code}
    in_page = page.lookup.facts.page_cells
    about = {name: about_program(program, in_page[name], page.publish) for name, program in programs.items()}
    return str(macros("cell.html").data({"lessonkit-programs": about, "figure-words": page.words}))


def _lines_holding(wanted: str | list[Any], code: str) -> list[int]:
    numbers = []
    for text in [wanted] if isinstance(wanted, str) else map(str, wanted):
        if not (holding := [number for number, line in enumerate(code.split("\n")) if text in line]):
            raise FaultError(f"No line of this cell holds the text to highlight, '{text}'.")
        numbers += holding
    return numbers
