"""The short way stays short, and leads from page to page."""

import json
from itertools import pairwise

import pytest
from support import LANGUAGES, soup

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


def test_the_short_way_is_short(site):
    words = {slug: shown_words((site / f"lessons/{slug}/index.html").read_text("utf-8")) for slug in SHORT_WAY}
    print(words, sum(words.values()))
    assert sum(words.values()) <= MOST_WORDS


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize(("slug", "following"), list(pairwise(SHORT_WAY)))
def test_each_page_ends_with_the_next_step(site, prefix, slug, following):
    article = soup((site / f"{prefix}lessons/{slug}/index.html").read_text("utf-8")).article
    assert article.select("p")[-1].select_one(".md-button--primary")["href"] == f"../{following}/"


@pytest.mark.parametrize("slug", SHORT_WAY[1:-1])
def test_something_learns_outside_the_folds(site, slug):
    explorers = soup((site / f"lessons/{slug}/index.html").read_text("utf-8")).select(".explorer:not(details *)")
    assert any(json.loads(explorer["data-controls"]).get("play") for explorer in explorers)
