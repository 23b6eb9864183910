"""The reference pages and the home page stay true to the lessons."""

import re

import pytest
from support import LANGUAGES, ROOT, soup


def source(name, language):
    return (ROOT / f"{name}.{language}.md").read_text("utf-8")


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize("address", ["glossary/", "formulas/"])
def test_every_link_to_a_lesson_names_a_section(site, prefix, address):
    page = soup((site / f"{prefix}{address}index.html").read_text("utf-8"))
    links = [link["href"] for link in page.select("article a[href*='lessons/']")]
    assert len(links) > 50
    assert [link for link in links if not link.partition("#")[2]] == []


def minutes(slug, language):
    """For the main line and the exercises, from the line under the lesson's title."""
    stated = re.search(r"(?m)^# .*\n\n\*(.*)\*$", source(f"lessons/{slug}", language))[1]
    return sum(map(int, re.findall(r"\d+", stated)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_page_adds_up_the_times_of_each_way(site, language):
    home = soup((site / f"{LANGUAGES[language]}index.html").read_text("utf-8"))
    links = home.select(".path strong a")
    assert len(links) >= 16
    numbered = {"project": "project"}
    for slug in (link["href"].split("/")[-2] for link in links):
        title = soup((site / f"lessons/{slug}/index.html").read_text("utf-8")).h1.text
        numbered[title.partition(".")[0]] = slug
    rows = home.select("#ways ~ table tbody tr")
    assert len(rows) == 3
    for _, lessons, hours in (row.select("td") for row in rows):
        names = re.findall(r"\d+|project", lessons.text.replace("프로젝트", "project"))
        stated = float(re.search(r"[\d.]+", hours.text.replace("½", ".5"))[0])
        assert 60 * stated == pytest.approx(sum(minutes(numbered[name], language) for name in names), abs=30)
