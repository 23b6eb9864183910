"""A program and its run as a notebook to look at, in mkdocs-jupyter's markup.

Its converter takes a second to load. So it renders one cell of each shape once, and every view is made of those.
"""

import logging
import re
import tempfile
from itertools import product
from pathlib import Path
from unittest.mock import patch

from markupsafe import escape

from lessonkit.figures.inline import inline_svg
from lessonkit.output.ipynb import code_cell, write_notebook
from lessonkit.page.blocks.cell import figure_caption
from lessonkit.page.highlight import highlight
from lessonkit.page.page import Page
from lessonkit.program.find import Program
from lessonkit.run.results import Run
from lessonkit.store import Cache, digest

Shapes = dict[tuple[bool, ...], str]  # a cell's markup as a format string, by whether it prints and whether it draws
_SHAPES = list(product((False, True), repeat=2))
_FIELDS = {
    r"(?s)<clipboard-copy.*?</clipboard-copy>|<div class=.clipboard-copy-txt.*?</div>": "",  # they need its script
    r' (id|tabindex)="[^"]*"': "",
    r"highlight-ipynb": "highlight",
    r"\[1\]": "[{number}]",
    r'<span class="n">CODE</span>': "{code}",
    r"PRINTED": "{printed}",
    r"<b>FIGURES</b>": "{figures}",
}


def cell_shapes(cache: Cache, versions: dict[str, str]) -> Shapes:
    return cache.remember("notebook view", digest(versions, _FIELDS), _convert)


def _convert() -> Shapes:
    from mkdocs_jupyter.convert import nb2html

    logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)
    cells = [
        code_cell("CODE", "PRINTED" * prints, [{"text/html": "<b>FIGURES</b>"}] * draws, 1) for prints, draws in _SHAPES
    ]
    # The author's own Jupyter configuration could hide every input, or run a preprocessor.
    with tempfile.TemporaryDirectory() as folder, patch("nbconvert.nbconvertapp.NbConvertApp.load_config_file"):
        path = Path(folder, "shapes.ipynb")
        path.write_bytes(write_notebook(cells))
        html: str = nb2html(str(path))
    # Around the cells lie 600 kB of style and script. The theme has the few rules that they need.
    html = html[html.index('<div class="jupyter-wrapper">') : html.index("</div> <!-- jp-Notebook -->")]
    for pattern, field in _FIELDS.items():
        html = re.sub(pattern, field, html)
    return dict(zip(_SHAPES, re.split(r'(?=<div class="jp-Cell [^>]*>\s*<div class="jp-Cell )', html)[1:], strict=True))


def write_view(page: Page, program: Program, run: Run) -> str:
    shapes, macros = cell_shapes(page.templates.cache, page.lookup.batch.versions), page.templates["view.html"]
    cells = []
    for number, cell in enumerate(program.cells, 1):
        printed, figures = (done.printed, done.figures) if (done := run.cells.get(cell.name)) else ("", ())
        drawn = [
            inline_svg(figure, f"figure-{number}-{n}", page.meta.get("words", {})) for n, figure in enumerate(figures)
        ]
        fields = {
            "number": number,
            "code": "\n".join(highlight(cell.code)),
            "printed": escape(printed),
            "figures": macros.figures(drawn, figure_caption(page, cell)),
        }
        cells.append(shapes[bool(printed), bool(figures)].format(**fields))
    return str(macros.notebook(cells))
