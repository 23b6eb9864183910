"""Whatever Markdown makes of a page, values and formulas in it come out right, or are a fault at their line."""

import pytest

BOTH = "{{ main.v }} $x$"


@pytest.mark.parametrize(
    "body",
    [
        f"Term\n:   First.\n\n    {BOTH}",
        f"<details>\n<summary>More</summary>\n\n    {BOTH}\n</details>",
        f"<table>\n\n    <tr><td>{BOTH}</td></tr>\n</table>",
        f'<div class="a" markdown>\n\n{BOTH}\n\n</div>',
        f"!!!note\n\n    {BOTH}",
        f"Text[^a]\n\n[^a]: First.\n\n    {BOTH}",
        f"| a |\n|---|\n| {BOTH} |",
        f"> - {BOTH}",
    ],
)
def test_marks_are_found_wherever_prose_is(read, body):
    page = read(body)
    assert "7 x" in page.html.text
    assert page.html.math
    assert "7 $x$" in page.prose


@pytest.mark.parametrize(
    "body", [f"`{BOTH}`", f"<code>{BOTH}</code>", f"Code:\n\n    {BOTH}", f"<pre>{BOTH}</pre>", f"```\n{BOTH}\n```"]
)
def test_code_stays_literal(read, body):
    assert BOTH in read(body).html.text


def test_escapes_and_values_stay_text(read):
    page = read(r"\$5 to \$10, \{{ a.b }}, \[1\] and {{ main.tag }}")
    assert page.html.p.text == "$5 to $10, {{ a.b }}, [1] and <b>*"
    assert r"\$5 to \$10" in page.prose
    assert r"\<b\>\*" in page.prose


@pytest.mark.parametrize(
    ("body", "line", "message"),
    [
        ("One.\n\nFrom $5-$10.", 7, "starts no formula"),
        ("|a|b|\n|-|-|\n|$5|$10|", 7, "starts no formula"),
        ("$$\na\n\nb\n$$", 5, "starts no formula"),
        ("\\begin{align}\na\n\nb\n\\end{align}", 5, "in no formula"),
        ("$x$\n\n$x$ and $\\eqref{gone}$", 7, r"\label{gone}"),
        ("/// hint\n///\n\n/// cell | main\n///\n\n/// cell | main\n    show: none\n///", 11, "Unknown value of show"),
        ("/// caption\nA\n///", 5, "Unknown block 'caption'"),
        ("<div>\n/// cell | main\n///\n</div>", 6, "opens or closes no block"),
        ("/// cell | c\n///\n\n/// cell | main\n///", 8, "shows 'main' after 'c'"),
    ],
)
def test_a_fault_has_its_line(read, body, line, message):
    assert next(f.line for f in read(body, sound=False).sheet.faults if message in f.message) == line


@pytest.mark.parametrize(
    ("tex", "shown"),
    [
        ("95%", "95%"),
        ("1/{{ c.rate }}", "1/(2.5×10−5)"),
        ("3 {{ c.n }}", "3(−2)"),
        ("3 {{ main.v }}", "3(7)"),
        ("x {{ c.n:+d }}", "x−2"),
        ("x = {{ c.n }}", "x=−2"),
        ("{{ c.n }}^2", "(−2)2"),
        (r"\kappa", "K"),
    ],
)
def test_a_formula_keeps_its_meaning(read, tex, shown):
    assert read(f"${tex}$").html.math.text == shown


def test_a_comment_in_a_formula_and_bars_in_a_table(read):
    assert read("$$\na % why\n+ b\n$$").html.math.text == "a+b"
    assert [cell.text for cell in read("| a | b |\n|---|---|\n| $|x|$ | `y` |").html.select("td")] == ["|x|", "y"]


def test_ordinary_latex(read):
    page = read(r"""
        See \eqref{second}, \(\R\).

        $$\newcommand{\R}{\mathbb{Q}} \DeclareMathOperator{\sgn}{sgn}$$

        \[ a \label{first} \]

        \begin{align}
        b &= \R \label{second} \\
        c &= \sgn d
        \end{align}

        $$ e \tag{A} $$
    """)
    assert [formula.text.replace("\u2061", "") for formula in page.html.select(".formula")] == [
        "a(1)",
        "b=ℚ(2)c=sgnd(3)",
        "e(A)",
    ]
    reference = page.html.select_one("math a")
    assert (reference.text, page.html.select_one(reference["href"]).text) == ("(2)", "(2)")


def test_only_a_page_with_a_rare_symbol_takes_the_whole_font(read):
    assert read(r"$\alpha \sum \nabla$").sheet.meta["classes"] == ""
    for tex in (r"\mathcal{L}", r"\ell", r"\boldsymbol\theta", r"\int", r"\aleph"):
        assert read(f"${tex}$").sheet.meta["classes"] == "whole-maths-font"


def test_headings_have_one_id_everywhere(read):
    page = read("Top\n===\n\n## Again\n\n## Again\n\n## Styled {.wide #own}\n\n## The mean $\\frac{1}{m}$")
    ids = [heading["id"] for heading in page.html.select("h1, h2")]
    assert ids[:4] == ["top", "again", "again_1", "own"]
    assert [section[0] for section in page.sheet.sections] == ids
    headings = [(text, line) for kind, text, line in page.sheet.landmarks if kind == "heading id"]
    assert [(name, place.line) for name, place in headings] == list(
        zip([f"#{name}" for name in ids], [5, 8, 10, 12, 14], strict=True)
    )
    assert page.sheet.contents[0]["children"][-1]["name"] == "The mean 1/m"


@pytest.mark.parametrize(
    ("extension", "body", "selector"),
    [
        ("pymdownx.blocks.caption", "![a](a.svg)\n/// caption\nAt $x$\n///", "figcaption math"),
        ("pymdownx.blocks.admonition", "//// note\n/// cell | main\n///\n////", ".admonition .cell"),
        ("pymdownx.blocks.tab", "//// tab | One\n/// cell | main\n///\n////", ".tabbed-content .cell"),
        ("pymdownx.arithmatex", "$$\nx\n$$", ".formula math"),
        ("pymdownx.caret", "^^$x^2$^^", "ins msup"),
        ("pymdownx.inlinehilite", "`#!python 1` $x$", "code.highlight .mi"),
    ],
)
def test_the_authors_extensions_work(read, extension, body, selector):
    assert read(body, [extension]).html.select(selector)


def test_raw_html_links_are_taken_from_the_page_and_markdown_links_from_the_source(read):
    images = read('<img src="../a.svg">\n\n![b](a.svg)').html.select("img")
    assert [image["src"] for image in images] == ["a.svg", "a.svg"]


def test_a_notebook_carries_its_images_and_leaks_no_syntax(read):
    prose = read("![An a](a.svg){ width=300 }\n\nSaid[^1], [on](next.md#top).\n\n[^1]: A note.").prose
    assert '<img alt="An a" src="data:image/svg+xml;base64,PHN2Zy8+" width="300"/>' in prose
    assert "Said<sup>1</sup>, on." in prose
    assert "1. A note." in prose
    assert "[on](https://example.org/lessons/next/#top)" in read("[on](next.md#top)", url="https://example.org/").prose


def test_site_only_prose_stays_out_of_the_notebook(read):
    page = read("/// site-only\nDrag it.\n///\n\nKept.")
    assert "Drag it." in page.html.text
    assert page.prose == "Kept."


def test_a_preview_of_a_later_figure_does_not_run_its_cell_early(read):
    page = read("/// cell | curve\n    show: figure\nA\n///\n\n/// cell | main\n///\n\n/// cell | curve\nB\n///")
    assert [cell["source"][:7] for cell in page.notebook] == ["<img al", "# %% ma", "# %% c\n", "# %% cu", "B"]


def test_a_page_translates_whole_words_of_its_figures(read):
    page = read("/// cell | curve\nA\n///", front="words: {step: 스텝, gap: <차이>, amp: x}")
    assert page.html.svg.text == "스텝, steps & <차이>"
    assert "스텝" in page.sheet.view.html
