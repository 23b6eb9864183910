"""A cell of a program: its code, what it printed and drew, and a caption."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import quote

from markupsafe import Markup

from lessonkit.faults import FaultError
from lessonkit.figures.inline import inline_svg
from lessonkit.page.blocks.block import Block, choice
from lessonkit.page.colab import colab_address
from lessonkit.page.for_scripts import about_pick, about_program
from lessonkit.page.highlight import highlight
from lessonkit.page.html import inner_html
from lessonkit.page.slots import slot
from lessonkit.program.cells import Cell

if TYPE_CHECKING:
    from lessonkit.page.page import Page

FOLDED_FROM, FIRST_ROWS, LAST_ROWS = 17, 7, 4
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

    @property
    def notebook_links(self) -> dict[str, str | None]:
        """Where a cell that cannot run in the page can be run: in the page's notebook, if that is of its program."""
        page, program = self.page, self.found.program
        if program is not page.program:
            return {"colab": None, "file": None}
        file = f"{program.name.removesuffix('.py')}.ipynb"
        address = page.site.address(page.source.name, page.source.language) + file
        return {"colab": colab_address(page.site.repository, address), "file": quote(file)}

    @property
    def description(self) -> str:
        """The figures' text alternative."""
        return self.page.plain(self.tag)

    def html(self) -> str:
        return str(self.page.templates["cell.html"].cell(**self.parts(), caption=inner_html(self.page, self.tag)))

    def parts(self) -> dict[str, Any]:
        rows = self.printed.split("\n") if self.printed else []
        words = self.page.meta.get("words", {})
        return {
            "strings": self.page.strings,
            "cell": self,
            "lines": highlight(self.code) if self.code else (),
            "rows": rows,
            "cuts": (FIRST_ROWS, len(rows) - LAST_ROWS) if len(rows) >= FOLDED_FROM else None,
            "figures": [inline_svg(figure, f"{self.name}-{n}", words) for n, figure in enumerate(self.figures)],
            "faults": Markup(slot("faults", self.found.program.name, self.found.cell.name)),
        }

    def searched(self) -> str:
        """Rows of bare numbers would only add weight."""
        return " ".join([*filter(_HAS_WORD.search, self.printed.split("\n")), self.code])


def shown_cells(page: Page) -> list[CellBlock]:
    return [block for block in page.blocks() if isinstance(block, CellBlock) and not block.broken]


def figure_caption(page: Page, cell: Cell) -> str:
    return next(
        (shown.description for shown in shown_cells(page) if shown.found.cell is cell and shown.figures), cell.name
    )


def page_data(page: Page) -> str:
    """What the page's scripts need to know about its cells."""
    programs = {cell.found.program.name: cell.found.program for cell in shown_cells(page) if cell.code}
    in_page = page.lookup.facts.page_cells
    data = {
        "lessonkit-programs": {
            name: about_program(program, in_page[name].values() if page.site.has_runtime else None, page.publish)
            for name, program in programs.items()
        },
        "figure-words": page.meta.get("words"),
    }
    return "".join(page.templates["cell.html"].data(name, content) for name, content in data.items() if content)


def _lines_holding(wanted: str | list[Any], code: str) -> list[int]:
    numbers = []
    for text in [wanted] if isinstance(wanted, str) else map(str, wanted):
        if not (holding := [number for number, line in enumerate(code.split("\n")) if text in line]):
            raise FaultError(f"No line of this cell holds the text to highlight, '{text}'.")
        numbers += holding
    return numbers
