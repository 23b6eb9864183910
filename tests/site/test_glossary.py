"""Each term's link lands where the reader can see the term."""

import re
from itertools import takewhile

import pytest
import yaml
from support import LANGUAGES, ROOT, soup

TERMS = [term for term in yaml.safe_load((ROOT / "docs/terms.yml").read_text("utf-8")) if "lesson" in term]
HEADINGS = ["h1", "h2", "h3"]


def squeezed(text):
    return re.sub(r"[\s-]", "", text).casefold().replace("’", "'")


def shown_at(article, anchor):
    """The text from the anchor to the next heading. A fold stays shut, unless the anchor lies in it."""
    target = article.find(id=anchor)
    opened = target.find_parents("details")

    def is_shown(text):
        folds = [fold for fold in text.find_parents("details") if not any(fold is own for own in opened)]
        return not folds or (len(folds) == 1 and text.find_parent("summary"))

    section = takewhile(lambda element: element.name not in HEADINGS, target.next_elements)
    return "".join(element for element in section if element.name is None and is_shown(element))


def test_a_shut_fold_and_the_next_section_are_not_shown():
    article = soup("""<h2 id="a">one</h2><details><summary>two</summary><b id="b">three</b></details>
    <p>four</p><h2>five</h2>""")
    assert squeezed(shown_at(article, "a")) == "onetwofour"
    assert squeezed(shown_at(article, "b")) == "threefour"


@pytest.mark.parametrize(("language", "prefix"), LANGUAGES.items())
def test_a_terms_link_shows_the_term(site, language, prefix):
    places = {term[language]: term["lesson"].split("#") for term in TERMS}
    articles = {
        slug: soup((site / f"{prefix}lessons/{slug}/index.html").read_text("utf-8")).article
        for slug in {slug for slug, _ in places.values()}
    }
    missed = {
        name: f"{slug}#{anchor}"
        for name, (slug, anchor) in places.items()
        if squeezed(name) not in squeezed(shown_at(articles[slug], anchor))
    }
    assert not missed, str(missed)
