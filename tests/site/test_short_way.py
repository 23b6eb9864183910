"""The short way stays short, and leads from page to page."""

import pytest
from support import soup

SHORT_WAY = [
    "cost",
    "gradient",
    "learning-rate",
    "bias",
    "real-data",
    "many-features",
    "classification",
    "neural-network",
    "project",
]
MOST_WORDS = 13_700  # the aim is 14,000, with room for other ways to count
FOLDED = "details:not([open]) > :not(summary)"
NOT_TEXT = "button, svg, script, template, noscript, [hidden]"


def shown_words(html):
    """Prose, code and output with the folds shut. A word is whatever stands between spaces, even a lone `=`."""
    article = soup(html).article
    for element in article.select(f"{FOLDED}, {NOT_TEXT}"):
        element.extract()
    return len(article.text.split())


def test_folds_and_buttons_are_not_counted():
    html = """<article><p>One <math><mi>W</mi><mo>=</mo><mn>2</mn></math></p> <pre>x = 3</pre> <button>Run</button>
    <details><summary>Go deeper</summary> <p>not these</p></details></article>"""
    assert shown_words(html) == 7


@pytest.mark.xfail(reason="the pages are being cut")
def test_the_short_way_is_short(site):
    words = {slug: shown_words((site / f"lessons/{slug}/index.html").read_text("utf-8")) for slug in SHORT_WAY}
    print(words, sum(words.values()))
    assert sum(words.values()) <= MOST_WORDS
