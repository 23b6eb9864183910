"""Has mkdocs-jupyter turn each program's notebook into HTML, once for all languages, and keeps that by digest."""

import logging
import os
from contextlib import suppress
from importlib import import_module
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.output.ipynb import Json, code_cell, write_notebook
from lessonkit.program.find import Program
from lessonkit.run.results import Run

FIGURES = '<div class="plots"></div>'  # they hold words, so each language's view puts its own here
_CLASSES = {  # so that a view looks like a lesson
    ".jp-Notebook > .jp-Cell": "cell",
    ".jp-InputArea-editor": "cell-code",
    ".celltoolbar": "cell-bar",
    ".highlight-ipynb": "highlight",
    ".jp-RenderedText": "cell-output",
}
Shown = dict[str, tuple[str, bool]]  # for each cell, what it prints and whether it draws


def load_converter() -> None:
    """It takes a while, which is best spent while programs run."""
    os.environ["NBCONVERT_DISABLE_CONFIG_EXPORTERS"] = "1"  # or its import sets up every exporter, for a help text
    import_module("mkdocs_jupyter.convert")


def shown_by(run: Run) -> Shown:
    return {name: (cell.printed, bool(cell.figures)) for name, cell in run.cells.items()}


def convert(programs: dict[str, Program], shown: dict[str, Shown], cache: Cache) -> dict[str, list[str]]:
    """The HTML of each program's cells."""
    notebooks = {name: _cells(programs[name], outputs) for name, outputs in shown.items()}
    keys = {name: digest(cells) for name, cells in notebooks.items()}
    converted = {name: cache.get(f"view {name}", key) for name, key in keys.items()}
    if changed := [name for name, cells in converted.items() if not cells]:
        # In one go, since the converter compiles its templates anew at each call.
        html = iter(_to_html([cell for name in changed for cell in notebooks[name]]))
        for name in changed:
            converted[name] = list(islice(html, len(notebooks[name])))
            cache.put(f"view {name}", keys[name], converted[name])
    return converted


def _cells(program: Program, shown: Shown) -> list[Json]:
    cells = []
    for number, cell in enumerate(program.cells, 1):
        printed, draws = shown.get(cell.name, ("", False))
        text = "\n".join(line.rstrip() for line in printed.rstrip().split("\n"))
        cells.append(code_cell(cell.code, text, [{"text/html": FIGURES}] * draws, number, cell.name))
    return cells


def _to_html(cells: list[Json]) -> list[str]:
    load_converter()
    from unittest.mock import patch

    from bs4 import BeautifulSoup
    from jupyter_core.paths import jupyter_config_dir
    from mkdocs_jupyter.convert import nb2html

    logging.getLogger("mkdocs.mkdocs-jupyter").setLevel(logging.WARNING)
    # The author's own Jupyter configuration could hide every input, or run a preprocessor.
    with TemporaryDirectory() as folder, patch.dict(os.environ, JUPYTER_NO_CONFIG="1"):
        path = Path(folder, "programs.ipynb")
        path.write_bytes(write_notebook(cells))
        tree = BeautifulSoup(nb2html(str(path)), "html.parser")
        with suppress(OSError):
            Path(jupyter_config_dir()).rmdir()  # the empty one that Jupyter made in its place
    # Around the cells lie 600 kB of style and script, some of it from other hosts. The theme has its own.
    for copy_button in tree.find_all(class_=("zeroclipboard-container", "clipboard-copy-txt")):
        copy_button.decompose()
    for theirs, ours in _CLASSES.items():
        for tag in tree.select(theirs):
            tag["class"] = [*tag.get_attribute_list("class"), ours]  # type: ignore[assignment]
    for tag in tree.find_all("div"):
        del tag["id"], tag["tabindex"]
    return [str(cell) for cell in tree.select(".jp-Notebook > .jp-Cell")]
