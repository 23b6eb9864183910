"""The page layer by itself: Markdown in, a sheet out, with a made-up run and no process."""

import json
from textwrap import dedent
from types import SimpleNamespace

import pytest
from support import soup

from lessonkit.browser.needs import page_cells
from lessonkit.figures.drawn import Figure
from lessonkit.output.compose import write_sheet
from lessonkit.output.converter import FIGURES
from lessonkit.page.lookup import Facts, Lookup
from lessonkit.page.page import Page
from lessonkit.page.slots import fill
from lessonkit.page.sources import Source
from lessonkit.program.cells import split_cells
from lessonkit.program.find import Program
from lessonkit.run.results import CellRun, Run, Value
from lessonkit.site import Site
from lessonkit.strings import STRINGS

SOURCE = "# %% main\nv = 7\n# %% c\nrate, n = 2.5e-05, -2\n# %% curve\nplot()\n"
VALUES = {name: Value(raw, str(raw)) for name, raw in {"v": 7, "rate": 2.5e-05, "n": -2, "tag": "<b>*"}.items()}
FIGURE = Figure(
    '<svg viewBox="0 0 10 10"><text x="1" y="5" style="font-size: 10px">step, steps &amp; gap</text></svg>', ()
)
EXTENSIONS = ["toc", "tables", "admonition", "attr_list", "def_list", "footnotes", "md_in_html", "smarty"]
EXTENSIONS += ["pymdownx.superfences", "pymdownx.details"]


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    root = tmp_path_factory.mktemp("pages")
    program = Program("p.py", SOURCE, split_cells(SOURCE, "p.py"))
    cells = {c.name: CellRun("7\n", "", VALUES, (), (FIGURE,) * (c.name == "curve"), None) for c in program.cells}
    facts = Facts(
        {"p.py": program}, {"p.py": Run(cells)}, {"p.py": page_cells(program)}, {"p.py": [FIGURES] * len(cells)}
    )

    def read_page(body, extensions=(), front="", url=None, sound=True):
        """The body starts at line 5."""
        site = Site(root, root, STRINGS, [*EXTENSIONS, *extensions], {}, {"kappa": "K"}, url)
        text = f"---\nprogram: p.py\n{front}\n---\n{dedent(body).lstrip()}\n"
        page = Page(Source("lessons/p.en.md", "lessons/p.en.md", "lessons/p", "en", text), site, Lookup(facts))
        sheet = write_sheet(page, {"lessons/a.svg": b"<svg/>"}.get)
        assert not (sound and sheet.faults), sheet.faults
        html = fill(
            sheet.html, link=lambda name, target, *_: f'{name}="{target}"', faults=lambda *_: "", review=lambda _: ""
        )
        notebook = json.loads(sheet.files["lessons/p/p.ipynb"])["cells"]
        prose = "\n\n".join(cell["source"] for cell in notebook if cell["cell_type"] == "markdown")
        return SimpleNamespace(sheet=sheet, html=soup(html), notebook=notebook, prose=prose)

    return read_page
