"""What the built files hold."""

import json
import re
from collections import Counter
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import numpy
import pytest
from support import HOME_LESSONS, LANGUAGES, LESSONS, PAGES, ROOT, SITE_URL, soup

TABLES = json.loads(Path(__file__).with_name("published_tables.json").read_text("utf-8"))
pytestmark = pytest.mark.xdist_group("content")


@cache
def read(path):
    return soup(path.read_text("utf-8"))


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
@pytest.mark.parametrize(
    ("slug", "rows"),
    [pytest.param(slug, t["rows"], id=f"{t['name']}-{slug}") for t in TABLES for slug in t["lessons"]],
)
def test_a_published_table_is_on_its_page_digit_for_digit(site, prefix, slug, rows):
    outputs = read(site / f"{prefix}lessons/{slug}/index.html").select("samp")
    lines = [" ".join(line.split()) for output in outputs for line in output.text.split("\n")]
    assert "\n".join(["", *rows, ""]) in "\n".join(["", *lines, ""])


def test_no_link_or_anchor_is_dead(site):
    dead, checked = [], 0
    for file in site.rglob("*.html"):
        here = urljoin(SITE_URL, file.relative_to(site).as_posix())
        for element in read(file).select("[href], [src]"):
            target = urljoin(here, element.get("href") or element["src"])
            is_elsewhere = urlsplit(target).netloc != urlsplit(SITE_URL).netloc
            if target.startswith("data:") or (element.name == "a" and is_elsewhere):
                continue
            address, _, anchor = target.partition("#")
            path = site / unquote(address.removeprefix(SITE_URL))
            path = path / "index.html" if path.is_dir() else path
            checked += 1
            if not path.is_file() or (anchor and unquote(anchor) not in ids(path)):
                dead.append((here, target))
    assert checked > 1000
    assert dead == []


@cache
def ids(path):
    return Counter(element["id"] for element in read(path).select("[id]"))


@pytest.mark.parametrize("address", PAGES)
def test_a_page_is_whole(site, address):
    path = site / address / "index.html"
    page = read(path)
    assert page.html["lang"] == ("ko" if address.startswith("ko/") else "en")
    assert len(page.select("h1")) == 1
    assert [name for name, count in ids(path).items() if count > 1 and not name.startswith("__")] == []
    assert f"NumPy {numpy.__version__}, TensorFlow 2.22" in page.footer.text
    prose = "".join(text for text in page.article.strings if not text.find_parent(["code", "pre", "script"]))
    assert not re.search(r"[\U000f0000-\U000ffffd$]|\{\{|///|\*\*|\{#|!!!|\]\(", prose)


def test_every_page_has_its_own_description_and_is_in_the_sitemap(site):
    descriptions = [read(site / a / "index.html").select_one("meta[name=description]")["content"] for a in PAGES]
    assert len(set(descriptions)) == len(PAGES)
    listed = {loc.text for loc in ElementTree.parse(site / "sitemap.xml").findall(".//{*}loc")}
    expected = {SITE_URL + address for address in PAGES if not address.endswith("notebook/")}
    assert {address for address in listed if "maintaining" not in address} == expected


def test_korean_pages_have_a_korean_interface(site):
    page = read(site / "ko/lessons/descent/index.html")
    words = [e.get(name) for e in page.select("[title], [aria-label]") for name in ("title", "aria-label")]
    words += [e.text for e in page.select("button, summary, .cell-label, footer small, footer p")]
    english = {word.strip() for word in words if word and word.strip() and not re.search("[가-힣]", word)}
    assert english == {"Read this page in English"}


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_has_worked_answers_and_a_view_of_its_whole_program(site, slug):
    page = read(site / f"lessons/{slug}/index.html")
    assert len(page.select(".exercise")) == len(page.select("[data-kind=answer]"))
    assert page.select("footer .md-footer__link--prev")
    assert page.select("footer .md-footer__link--next")
    source = (ROOT / f"src/programs/{slug.replace('-', '_')}.py").read_text("utf-8")
    assert (site / f"programs/{slug.replace('-', '_')}.py").read_text("utf-8") == source
    accepted = (ROOT / f"src/programs/{slug.replace('-', '_')}.output.txt").read_text("utf-8")
    view = read(site / f"lessons/{slug}/notebook/index.html")
    code = [block.text.strip() for block in view.select(".jp-InputArea pre")]
    assert code == [cell.strip() for cell in re.split(r"(?m)^# %% .*\n", source)[1:]]
    assert [tag.text for tag in view.select(".cell-tag")] == re.findall(r"(?m)^# %% (.*)", source)
    if page.select("[data-kind=answer] .cell[id]"):
        first_answer = view.select_one("#answers").find_next(class_="cell-tag").text
        assert page.select_one(f"#cell-{first_answer}").find_parent(attrs={"data-kind": "answer"})
    own = [part for part in accepted.split("\n[") if f"# %% {part.partition(']')[0]}\n" in source]
    assert len(view.select(".plots > svg")) == len(re.findall(r"(?m)^figure \d", "\n".join(own)))
    assert view.select_one(".way-back a")["href"] == "../"
    assert not page.select(".md-nav a[href*=notebook]")


@pytest.mark.parametrize("slug", [slug for slug in HOME_LESSONS if slug != "project"])
def test_a_lesson_of_the_home_page_has_exercises_and_one_is_to_write(site, slug):
    page = read(site / f"lessons/{slug}/index.html")
    assert len(page.select(".exercise")) >= 3
    assert page.select("[data-key^='write/']")
    assert all(answer.select(".cell, pre") for answer in page.select("[data-kind=answer]"))


@pytest.mark.parametrize("address", PAGES)
def test_every_cell_that_needs_no_other_library_has_passed_its_proof(site, address):
    """One that has failed still links to the notebook, so only this tells that it has lost its button."""
    notes = [note.text for note in read(site / address / "index.html").select(".run-elsewhere")]
    assert [note for note in notes if "TensorFlow" not in note and "pandas" not in note] == []


def test_no_local_path_is_published(site):
    for file in site.rglob("*"):
        if file.is_file():
            assert not re.search(rf"{re.escape(str(ROOT))}|lessonkit-\w{{8}}/".encode(), file.read_bytes()), file
