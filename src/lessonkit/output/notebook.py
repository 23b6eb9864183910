"""Writes a page and its run as a Jupyter notebook that needs nothing beside it."""

import base64
import html
import mimetypes
import posixpath
import re
import zlib
from collections.abc import Callable, Iterator
from urllib.parse import quote, unquote, urljoin

from bs4 import Tag

from lessonkit.faults import Fault
from lessonkit.figures.drawn import Figure
from lessonkit.figures.inline import standalone_svg
from lessonkit.output.ipynb import Json, code_cell, write_notebook
from lessonkit.output.prose import Prose
from lessonkit.page.blocks.cell import CellBlock, figure_caption, shown_cells
from lessonkit.page.html import link_target
from lessonkit.page.page import Page
from lessonkit.page.sources import PAGE, page_name
from lessonkit.program.find import Program
from lessonkit.run.results import Run

CARRIED_BYTES = 1_000_000  # of declared files; larger ones are linked
_PLACE = re.compile("^[ >]*(?:[-*+] +|\\d+\\. +)?\ue000(\\d+) *$", re.MULTILINE)
_UNPACK = """\
import base64, pathlib, zlib

for name, packed in {files!r}.items():
    if not pathlib.Path(name).exists():
        pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(name).write_bytes(zlib.decompress(base64.b64decode(packed)))"""


class Notebook:
    """Every cell of the program appears once, in the program's order, where the page first shows its code."""

    def __init__(self, page: Page, program: Program, run: Run, read: Callable[[str], bytes | None]) -> None:
        """`read` gives a file of the site."""
        self._page, self._program, self._run, self._read = page, program, run, read
        self._prose = Prose(page, lambda block: block.notebook(self), self._address)
        self._shown = shown_cells(page)
        self._is_runnable = True
        self._places: list[CellBlock | Json] = []
        self._answers: list[tuple[str, Tag]] = []
        self._files = dict(program.files)

    def markdown(self, tag: Tag, runnable: bool = True) -> str:
        """What a tag holds. Running a cell inside a question would bring the answers before it along."""
        before, self._is_runnable = self._is_runnable, self._is_runnable and runnable
        text = self._prose.inside(tag)
        self._is_runnable = before
        return text

    def show(self, cell: CellBlock) -> str:
        """A code cell's place, or a picture of the cell where it cannot run."""
        has_code_later = any(other.found.cell is cell.found.cell and other.code for other in self._later(cell))
        is_own = cell.found.program is self._program and not cell.is_companion
        is_placed = any(isinstance(other, CellBlock) and other.found.cell is cell.found.cell for other in self._places)
        if self._is_runnable and is_own and not is_placed and (cell.code or not has_code_later):
            return self._place(cell)
        texts = (self.fence(text, kind) for kind, text in (("python", cell.code), ("text", cell.printed)) if text)
        return "\n\n".join([*texts, *(_image(figure, cell.description) for figure in cell.figures)])

    def code(self, source: str, hidden: bool = False) -> str:
        """The place of a code cell that is not the program's. A hidden one starts with a comment that names it."""
        if not hidden:
            return self._place(code_cell(source))
        metadata = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for JupyterLab, and for Colab
        return self._place(code_cell(source.replace("# ", "# @title ", 1)) | {"metadata": metadata})

    def carry(self, files: dict[str, bytes]) -> None:
        """Files that the notebook's code reads, besides the program's own."""
        self._files |= files

    def add_answer(self, title: str, tag: Tag) -> None:
        self._answers.append((title, tag))

    @staticmethod
    def fence(text: str, language: str) -> str:
        marks = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        return f"{marks}{language}\n{text}\n{marks}"

    @staticmethod
    def folded(summary: str, markdown: str) -> str:
        return f"<details><summary>{summary}</summary>\n\n{markdown}\n\n</details>"

    def write(self) -> bytes:
        text = self.markdown(self._page.tree)
        if self._answers:
            text += f"\n\n## {self._page.strings['answers']}"
        for title, tag in self._answers:
            text += f"\n\n### {title}\n\n{self.markdown(tag)}"
        title, _, rest = text.partition("\n")
        return write_notebook(list(self._cells(f"{title}\n\n{self._macros()}{self._declared_files()}\n\n{rest}")))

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
        if sum(map(len, self._files.values())) > CARRIED_BYTES:
            names = (
                f"[`{name}`]({urljoin(site.url, f'programs/{quote(name)}')})" if site.url else f"`{name}`"
                for name in self._files
            )
            return strings["needs_files"].format(files=", ".join(names))
        packed = {name: base64.b64encode(zlib.compress(content)).decode() for name, content in self._files.items()}
        title = strings["unpack_files"].format(files=", ".join(packed))
        return self.code(f"# {title}\n{_UNPACK.format(files=packed)}", hidden=True) if packed else ""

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
        return Fault(self._page.source.path, cell.line, message)

    def _program_cell(self, index: int) -> Json:
        cell = self._program.cells[index]
        run = self._run.cells[cell.name]
        caption = figure_caption(self._page, cell)
        # JupyterLab shows no SVG output of a notebook that it does not trust yet, but it does show an image in HTML.
        figures = [
            {"text/html": _image(figure, caption), "image/svg+xml": standalone_svg(figure), "text/plain": caption}
            for figure in run.figures
        ]
        return code_cell(cell.code, run.printed, figures, index + 1)

    def _address(self, tag: Tag, attribute: str) -> str | None:
        """An image is carried in the notebook. A link leads to the published site."""
        source, site = self._page.source, self._page.site
        if not (target := link_target(self._page, tag, attribute)):
            address = str(tag[attribute])
            return (
                address
                if ":" in address
                else site.url and urljoin(site.url + site.address(source.name, source.language), address)
            )
        path, mark, anchor = target.partition("#")
        uri = (
            posixpath.normpath(posixpath.join("/", posixpath.dirname(source.uri), unquote(path)))[1:]
            if path
            else source.uri
        )
        stem, suffix = posixpath.splitext(uri)
        if attribute == "src" and (content := self._read(f"{stem}.{source.language}{suffix}") or self._read(uri)):
            return _data_address(mimetypes.guess_type(uri)[0], content)
        if page := PAGE.fullmatch(uri):
            uri = site.address(page_name(page), source.language)
        return site.url and urljoin(site.url, quote(uri)) + mark + anchor


def _tidy(prose: str) -> str:
    """Without the indent of a list that a code cell cut off, which would now read as code."""
    prose = re.sub(r"(?ms)(^```.*?^```)|\n{3,}", lambda found: found[1] or "\n\n", prose)
    prose = re.sub(r"\A(?:[ >]*\n)+|(?:\n[ >]*)+\Z", "", prose)
    return re.sub(r"\A(?:(?: +.*)?(?:\n|\Z))+", lambda lines: re.sub(r"(?m)^ {1,4}", "", lines[0]), prose)


def _data_address(kind: str | None, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _image(figure: Figure, caption: str) -> str:
    return f'<img alt="{html.escape(caption)}" src="{_data_address("image/svg+xml", standalone_svg(figure).encode())}">'
