"""A program's converted notebook as a page to look at, in one language."""

from markupsafe import Markup

from lessonkit.figures.inline import inline_svg
from lessonkit.output.converter import FIGURES
from lessonkit.page.blocks.cell import figure_caption, shown_cells
from lessonkit.page.page import Page
from lessonkit.page.templates import macros
from lessonkit.program.find import Program
from lessonkit.run.results import Run


def write_view(page: Page, program: Program, run: Run, converted: list[str]) -> str:
    template, cells = macros("view.html"), []
    for number, (cell, html) in enumerate(zip(program.cells, converted, strict=True), 1):
        figures = done.figures if (done := run.cells.get(cell.name)) else ()
        drawn = [inline_svg(figure, f"figure-{number}-{n}", page.words) for n, figure in enumerate(figures)]
        cells.append(Markup(html.replace(FIGURES, template.figures(drawn, figure_caption(page, cell)))))
    start = _start_of_answers(page, program)
    return str(template.notebook(cells[:start], page.strings["answers"], cells[start:]))


def _start_of_answers(page: Page, program: Program) -> int:
    """The first cell that only an answer shows, after all that the lesson itself shows."""
    own = [block for block in shown_cells(page) if block.found.cell in program.cells]
    places = [(program.cells.index(block.found.cell), bool(block.tag.find_parent(kind="answer"))) for block in own]
    last = max((index for index, is_answer in places if not is_answer), default=-1)
    return min((index for index, is_answer in places if is_answer and index > last), default=len(program.cells))
