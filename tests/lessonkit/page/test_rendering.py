import json
import re

import pytest
from fontTools.ttLib import TTFont
from support import Course

from lessonkit.page.maths import FONT_CHARACTERS

PROGRAM = """
    # %% setup
    import numpy as np
    import matplotlib.pyplot as plt
    W, small, minus = np.float32(51.106262), 2.465e-5, -1.5
    # %% rows
    W = 2
    for row in range(30):
        print(row)
    # %% curve
    plt.plot([1, 2], "o-")
    plt.xlabel("가중치 <W>")
    # %% solution
    print("solved")
"""
LESSON = r"""
    Values: {{ setup.W }}, {{ rows.W }}, {{ rows.small:.1e }}, {{ other.py:main.x:03d }} and \$5.

    Literal: `{{ a.b }} $x$`. See [home](../index.md#home) and [the web](https://example.org/).

    ```text
    /// cell | nothing
    {{ a.b }} $\bad$
    ```

    $$\frac{{{ setup.small:.3e }}}{2} = 3 {{ setup.minus }}$$

    Signs: ${{ setup.minus }}^2$, $\frac{1}{{ setup.minus }}$ and the set {.5, 1}.

    > $$
    > a = b
    > $$

    ![비용(cost)은 `x` {{ rows.W }}](picture.svg)

    <!--
    /// cell | absent
    ///
    hidden words
    -->

        echo $HOME {{ a.b }}

      /// cell | rows
          show: code
      ///

    ## With $W$ in it {#with}

    === "Tab"

        /// cell | rows
            highlight: print
        ///

    !!! note "Note"

        /// cell | curve
            fold: true
        A *caption* with $W = {{ rows.W }}$.
        ///

    1. First

        /// cell | curve
            show: figure
        Again.
        ///

    2. Second

    /// cell | other.py:main
    ///

    /// exercise | predict
        check: setup.small
    What is printed?

    //// cell | solution
        show: code
    ////
    ///

    //// answer
    It says so.

    /// cell | solution
    ///
    ////

    The end.
"""
pytestmark = pytest.mark.xdist_group("rendering")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("rendering"))
    course.program("p", PROGRAM)
    course.program("other", "# %% main\nx = 7\nprint('elsewhere')\n")
    course.lesson("p", LESSON)
    course.write("lessons/picture.svg", "<svg/>")
    course.write("lessons/secret.en.md", "---\nprogram: p.py\n---\n# hidden words")
    course.write("lessons/.ipynb_checkpoints/p.en-checkpoint.md", "$")
    course.edit("mkdocs.yml", "exclude_docs: /terms.yml", "exclude_docs: secret*")
    course.accept()
    course.build("--strict", env={"SITE_URL": "https://example.org/course"})
    return course


@pytest.fixture(scope="module")
def page(built):
    return built.page("p").article


def test_values_are_those_after_their_cell(page):
    assert "Values: 51.106262, 2, 2.5e-05, 007 and $5." in page.text
    assert page.select_one(".formula").text == "2.465×10−52=3(−1.5)"


def test_code_stays_literal(page):
    assert page.select_one("p code").text == "{{ a.b }} $x$"
    assert "/// cell | nothing\n{{ a.b }} $\\bad$" in page.select_one(".highlight pre").text


def test_a_negative_value_keeps_its_meaning_in_a_formula(page):
    square, fraction = next(p for p in page.select("p") if p.text.startswith("Signs")).select("math")
    assert square.msup.contents[0].text == "(−1.5)"
    assert fraction.mfrac.contents[1].text == "−1.5"


def test_ordinary_markdown_keeps_its_meaning(built, page):
    assert page.select_one("blockquote math").text == "a=b"
    assert page.img.attrs == {"alt": "비용(cost)은 x 2", "src": "../picture.svg"}
    assert built.read("site/lessons/picture.svg") == "<svg/>"
    assert "echo $HOME {{ a.b }}" in [code.text.strip() for code in page.select("pre code")]
    assert not page.select("pre .cell")
    assert "the set {.5, 1}." in built.read("site/lessons/p/p.ipynb")


def test_comments_and_excluded_pages_are_published_nowhere(built):
    assert [
        name for name, content in built.files("site").items() if b"hidden words" in content or "secret" in name
    ] == []


def test_cells_nest_in_tabs_admonitions_and_lists(page):
    assert page.select_one(".tabbed-block .cell mark").text == "    print(row)"
    assert page.select_one(".admonition .cell details code")
    assert page.select_one(".admonition figcaption em").text == "caption"
    first, _ = page.select("ol > li")
    assert first.svg
    assert not first.code


def test_long_output_keeps_every_row(page):
    assert page.samp.text.split() == [str(row) for row in range(30)]
    assert page.select_one(".middle-rows").text.split() == [str(row) for row in range(7, 26)]


def test_figures_keep_their_text_and_have_ids_of_their_own(page):
    assert "가중치 <W>" in page.select_one(".plots").text
    ids = [element["id"] for element in page.select("[id]")]
    assert len(ids) == len(set(ids))
    for svg in page.select(".plots svg"):
        used = set(re.findall(r'(?:url\(|href=")#([\w-]+)', str(svg)))
        assert used
        assert used <= {element["id"] for element in svg.select("[id]")}


def test_a_formula_in_a_heading_reaches_the_contents(built):
    assert built.page("p").select_one(".md-nav--secondary a").text.strip() == "With W in it"


def test_the_notebook_runs_each_cell_once_in_order_with_answers_last(built):
    cells = json.loads(built.read("site/ko/lessons/p/p.ipynb"))["cells"]
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    assert [source.partition("\n")[2].split()[0] for source in code] == [
        "import",
        "W",
        "plt.plot([1,",
        'print("solved")',
    ]
    prose = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    assert "[home](https://example.org/course/ko/#home)" in prose
    assert "```text\nelsewhere\n```" in prose
    assert "## With $W$ in it\n" in prose
    assert "> A *caption* with $W = {2}$." in prose
    assert prose.index("The end.") < prose.index("## 풀이") < prose.index("It says so.")


def test_the_font_has_every_character_that_it_claims():
    drawn = TTFont(FONT_CHARACTERS.with_name("maths.woff2")).getBestCmap()
    assert [c for c in FONT_CHARACTERS.read_text("utf-8") if c != "\n" and ord(c) not in drawn] == []
