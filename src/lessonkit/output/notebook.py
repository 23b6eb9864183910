"""Writes a page and its run as a Jupyter notebook that needs nothing beside it."""

import html
import json
import re
from collections.abc import Callable, Iterator
from urllib.parse import quote, urljoin

from bs4 import Tag

from lessonkit.exercise import JUDGE
from lessonkit.exercise.source import Source
from lessonkit.faults import Fault
from lessonkit.figures.inline import standalone_svg
from lessonkit.output.ipynb import Json, code_cell, write_notebook
from lessonkit.output.prose import Prose, data_address
from lessonkit.page.blocks.block import Block, SiteOnly
from lessonkit.page.blocks.cell import CellBlock, figure_caption, shown_cells
from lessonkit.page.blocks.exercise import Answer, Exercise, Hint
from lessonkit.page.blocks.explorer import ExplorerBlock
from lessonkit.page.page import Page
from lessonkit.program.cells import Cell
from lessonkit.program.find import Program
from lessonkit.program.unpack import unpacking_code
from lessonkit.run.results import Run

_PLACE = re.compile("^[ >]*(?:[-*+] +|\\d+\\. +)?\ue000(\\d+) *$", re.MULTILINE)
# It binds one name, since the notebook's names are the lesson's and the reader's.
_CHECK = """\
_judge = {{}}
exec({judge!r}, _judge)
_judge["judge_in_notebook"](globals(), {exercise!r})"""


class Notebook:
    """Every cell of the program appears once, in the program's order, where the page first shows its code."""

    def __init__(self, page: Page, program: Program, run: Run, read: Callable[[str], bytes | None]) -> None:
        """`read` gives a file of the site."""
        self._page, self._program, self._run = page, program, run
        self._prose = Prose(page, self._block, read)
        self._shown = shown_cells(page)
        self._is_runnable = True
        self._places: list[CellBlock | Json] = []
        self._answers: list[Answer] = []
        self._files = dict(program.files)

    def write(self) -> bytes:
        text = self._markdown(self._page.tree)
        if self._answers:
            text += f"\n\n## {self._page.strings['answers']}"
        for answer in self._answers:
            text += f"\n\n### {answer.exercise.title}\n\n{self._markdown(answer.tag)}"
        title, _, rest = text.partition("\n")
        return write_notebook(list(self._cells(f"{title}\n\n{self._macros()}{self._declared_files()}\n\n{rest}")))

    def _block(self, block: Block) -> str:
        """Markdown, with the places of its code cells."""
        match block:
            case SiteOnly():
                return ""
            case ExplorerBlock():  # its guide is about the sliders
                return f"{self._show(block)}\n\n{self._markdown(block.caption)}"
            case CellBlock():
                return f"{self._show(block)}\n\n{self._markdown(block.tag)}"
            case Exercise():
                title = f"**{block.title} · {self._page.strings[block.kind]}**"
                question = f"{title}\n\n{self._markdown(block.tag, runnable=False)}"
                return f"{question}\n\n{self._work(block, block.source)}" if block.source else question
            case Answer(exercise=Exercise(source=None)):
                self._answers.append(block)
                return ""
            case Hint():  # a solution is in no code cell, so that "Run all" gives nothing away
                solution = block.solution and f"{_fence(block.solution, 'python')}\n\n"
                body = self._markdown(block.tag, runnable=False)
                return f"<details><summary>{block.summary}</summary>\n\n{solution}{body}\n\n</details>"
        return self._markdown(block.tag)

    def _markdown(self, tag: Tag, runnable: bool = True) -> str:
        """What a tag holds. Running a cell inside a question would bring the answers before it along."""
        before, self._is_runnable = self._is_runnable, self._is_runnable and runnable
        text = self._prose.inside(tag)
        self._is_runnable = before
        return text

    def _show(self, cell: CellBlock) -> str:
        """A code cell's place, or a picture of the cell where it cannot run."""
        has_code_later = any(other.found.cell is cell.found.cell and other.code for other in self._later(cell))
        is_own = cell.found.program is self._program and not cell.is_companion
        is_placed = any(isinstance(other, CellBlock) and other.found.cell is cell.found.cell for other in self._places)
        if self._is_runnable and is_own and not is_placed and (cell.code or not has_code_later):
            return self._place(cell)
        code = cell.code and _named(cell.found.cell)
        texts = (_fence(text, kind) for kind, text in (("python", code), ("text", cell.printed)) if text)
        images = (_image(standalone_svg(figure, self._page.words), cell.description) for figure in cell.figures)
        return "\n\n".join([*texts, *images])

    def _work(self, block: Exercise, source: Source) -> str:
        page = self._page
        self._files |= source.file.files
        exercise = {
            "key": source.key,
            "starter": source.starter.code,
            "strings": {name: text for name, text in page.strings.items() if name.startswith("verdict_")},
            "mistakes": {
                name: page.marks.write(self._markdown(tag), "markdown") for name, tag in block.sentences.items()
            },
        }
        check = _CHECK.format(
            judge=JUDGE.read_text("utf-8"), exercise=json.dumps(exercise, ensure_ascii=False, separators=(",", ":"))
        )
        title = page.strings["check_cell"].format(title=block.title)
        return f"{self._place(code_cell(source.starter.code))}\n\n{self._collapsed(title, check)}"

    def _collapsed(self, title: str, code: str) -> str:
        metadata = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for JupyterLab, and for Colab
        return self._place(code_cell(f"# @title {title}\n{code}") | {"metadata": metadata})

    def _later(self, cell: CellBlock) -> list[CellBlock]:
        """Those in an answer stand at the end, and those in a question never run."""
        later = self._shown[self._shown.index(cell) + 1 :]
        return [other for other in later if not other.tag.find_parent(kind=("exercise", "hint"))]

    def _place(self, cell: CellBlock | Json) -> str:
        self._places.append(cell)
        return f"\ue000{len(self._places) - 1}"

    def _macros(self) -> str:
        used = {name: tex for name, tex in self._page.site.macros.items() if f"\\{name}" in self._page.source.text}
        arguments = {name: "".join(sorted(set(re.findall(r"#\d", tex)))) for name, tex in used.items()}
        return "".join(f"$\\def\\{name}{arguments[name]}{{{tex}}}$\n\n" for name, tex in used.items())

    def _declared_files(self) -> str:
        strings, site = self._page.strings, self._page.site
        if code := unpacking_code(self._files):
            return self._collapsed(strings["unpack_files"].format(files=", ".join(self._files)), code)
        names = (
            f"[`{name}`]({urljoin(site.url, f'programs/{quote(name)}')})" if site.url else f"`{name}`"
            for name in self._files
        )
        return strings["needs_files"].format(files=", ".join(names)) if self._files else ""

    def _cells(self, text: str) -> Iterator[Json]:
        pieces = _PLACE.split(text)
        done = 0
        for prose, number in zip(pieces[::2], [*pieces[1::2], None], strict=True):
            if source := self._page.marks.write(_tidy(prose), "markdown"):
                yield {"cell_type": "markdown", "metadata": {}, "source": source}
            place = self._places[int(number)] if number else None
            if isinstance(place, dict):
                yield place
                continue
            reach = self._program.cells.index(place.found.cell) + 1 if place else len(self._program.cells)
            if place and reach <= done:
                self._page.faults.append(self._out_of_order(place, done))
            yield from map(self._program_cell, range(done, reach))
            done = max(done, reach)

    def _out_of_order(self, cell: CellBlock, done: int) -> Fault:
        name, later = cell.found.cell.name, self._program.cells[done - 1].name
        message = (
            f"The page shows '{name}' after '{later}', but {self._program.name} has it before, so the notebook would "
            "put it under the wrong heading. Give both the same order, with the answers' cells last."
        )
        return Fault(*cell.place, message)

    def _program_cell(self, index: int) -> Json:
        cell = self._program.cells[index]
        run = self._run.cells[cell.name]
        caption = figure_caption(self._page, cell)
        # JupyterLab shows no SVG output of a notebook that it does not trust yet, but it does show an image in HTML.
        drawn = (standalone_svg(figure, self._page.words) for figure in run.figures)
        figures = [{"text/html": _image(svg, caption), "image/svg+xml": svg, "text/plain": caption} for svg in drawn]
        return code_cell(_named(cell), run.printed, figures, index + 1, cell.name)


def _named(cell: Cell) -> str:
    """The prose calls a cell by its name."""
    return f"# %% {cell.name}\n{cell.code}"


def _fence(text: str, language: str) -> str:
    marks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{marks}{language}\n{text}\n{marks}"


def _tidy(prose: str) -> str:
    """Without the indent of a list that a code cell cut off, which would now read as code."""
    prose = re.sub(r"(?ms)(^```.*?^```)|\n{3,}", lambda found: found[1] or "\n\n", prose)
    prose = re.sub(r"\A(?:[ >]*\n)+|(?:\n[ >]*)+\Z", "", prose)
    return re.sub(r"\A(?:(?: +.*)?(?:\n|\Z))+", lambda lines: re.sub(r"(?m)^ {1,4}", "", lines[0]), prose)


def _image(svg: str, caption: str) -> str:
    return f'<img alt="{html.escape(caption)}" src="{data_address("image/svg+xml", svg.encode())}">'
