import re

import nbformat
import pytest
from nbclient import NotebookClient
from support import LANGUAGES, PROGRAM_PAGES, READER_ENVIRONMENT, SITE_URL, texts_match

from lessonkit.program.tolerance import Tolerance

SITE_ONLY = (
    r"[Ss]lider|슬라이더|[Pp]ress \W*(?:Edit|Run|Check|Reset|Play)|(?:편집|실행|확인|되돌리기|재생)\W*[을를] (?:누|눌)"
)


def read(site, address):
    (path,) = (site / address).glob("*.ipynb")
    return nbformat.read(path, as_version=nbformat.NO_CONVERT)


def code_cells(notebook):
    """The program's own, which are numbered."""
    return [cell for cell in notebook.cells if cell.cell_type == "code" and cell.execution_count]


def printed(cell):
    text = "".join(output.text for output in cell.outputs if output.get("name") == "stdout")
    # In a kernel TensorFlow logs to standard output. Lesson 5 tells the reader to expect this notice.
    return re.sub(r"WARNING:tensorflow:From .*\nInstructions for updating:\n.*\n", "", text)


def figures(cell):
    return sum(output.output_type == "display_data" for output in cell.outputs)


@pytest.mark.parametrize("address", PROGRAM_PAGES)
def test_a_notebook_is_valid_and_free_of_site_syntax(site, address):
    for language, prefix in LANGUAGES.items():
        notebook = read(site, prefix + address)
        nbformat.validate(notebook)
        assert [c.source for c in code_cells(notebook)] == [c.source for c in code_cells(read(site, address))]
        prose = "\n\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
        assert bool(re.search("입니다", prose)) == (language == "ko")
        prose = re.sub(r"(?s)```.*?```|`[^`]*`|\$\$.*?\$\$|\$.*?\$", "", prose)
        assert re.findall(rf".{{0,40}}(?:{SITE_ONLY}).{{0,20}}", prose) == []
        assert not re.search(r'[\ue000\U000f0000-\U000ffffd]|\{\{|///|\{ ?[#.]|!!!|=== "|</?div', prose)
        for link in re.findall(r"\]\(([^)#]*)", prose):
            assert link.startswith("https://")
            assert not link.startswith(SITE_URL) or (site / link.removeprefix(SITE_URL)).exists()


def test_a_notebook_names_its_cells_and_words_its_figures_in_its_language(site):
    for prefix, word, other in (("", "cost", "비용"), ("ko/", "비용", "cost")):
        cells = code_cells(read(site, f"{prefix}lessons/cost/"))
        assert all(cell.source.startswith(f"# %% {cell.metadata.tags[0]}\n") for cell in cells)
        drawn = "".join(output.data["image/svg+xml"] for cell in cells for output in cell.outputs if "data" in output)
        assert f">{word}" in drawn
        assert f">{other}" not in drawn


@pytest.mark.parametrize(
    "address", [pytest.param(a, marks=() if "real-data" in a else pytest.mark.slow) for a in PROGRAM_PAGES]
)
def test_a_notebook_runs_in_a_real_kernel_with_nothing_beside_it(site, address, tmp_path):
    stored, notebook = read(site, f"ko/{address}"), read(site, f"ko/{address}")
    env = {name: value for name, value in READER_ENVIRONMENT.items() if name != "MPLBACKEND"}
    client = NotebookClient(notebook, timeout=120, shutdown_kernel="immediate")
    client.execute(cwd=tmp_path, env=env)
    ran = {cell.id: cell for cell in notebook.cells}
    for before in code_cells(stored):
        assert texts_match(printed(before), printed(ran[before.id]), Tolerance()), before.source
        assert figures(before) == figures(ran[before.id]), before.source
