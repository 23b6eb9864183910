"""Material's documented settings, and a course that sets none."""

import re
from urllib.parse import parse_qs, urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect
from support import Course, soup, wait_until_quiet

REPOSITORY = "https://github.com/example/course"
THEME_0_2 = "theme:\n  name: material\n  favicon: assets/lessonkit/logo.svg\n"
THEME = """theme:
  name: material
  custom_dir: overrides
  logo: logo.svg
  favicon: logo.svg
  features: [navigation.tabs, navigation.top, content.action.edit, content.code.annotate, content.code.copy]
  palette:
    - {scheme: default, primary: teal, accent: deep orange, toggle: {icon: material/lamp, name: Night}}
    - {scheme: slate, primary: red, toggle: {icon: material/lamp-outline, name: Day}}
edit_uri: edit/main/docs/
copyright: Free to all
extra:
  social: [{icon: fontawesome/brands/github, link: "https://example.org/us", name: Us}]
"""
MAIN = """{% extends "base.html" %}
{% block announce %}Term starts soon{% endblock %}
{% block content %}{{ super() }}<p id="ours">See you next week</p>{% endblock %}
"""
LESSON = """
/// cell | main
///

<div class="grid cards" markdown>

- One
- Two

</div>

```python
rate = 0.1  # (1)!
```

1. The size of a step.

<div id="pair" markdown>

```sh
first
```

```sh
second
```

</div>
"""
BARE = """---
title: Bare <b>"page"</b>
description: Says "less" <i>
hide: [navigation, toc]
---
# Bare {#bare}

## Part {#part}
"""


def course_with(theme, root):
    course = Course(root)
    course.write("mkdocs.yml", re.sub(r"(?m)^theme:\n(?: .*\n)+", theme, course.read("mkdocs.yml")))
    course.program("p", "# %% main\nprint(6 * 7)\n")
    course.lesson("p", LESSON)
    course.accept()
    return course


@pytest.fixture(scope="module")
def styled(tmp_path_factory, publish):
    course = course_with(THEME, tmp_path_factory.mktemp("styled"))
    course.write("overrides/main.html", MAIN)
    course.write("overrides/404.html", '{% extends "main.html" %}{% block content %}Lost{% endblock %}')
    course.write("docs/logo.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    for language in ("en", "ko"):
        course.write(f"docs/bare.{language}.md", BARE)
    course.build("--strict", env={"REPO_URL": REPOSITORY})
    return publish(course.root / "site")


@pytest.fixture
def lesson(visit, styled):
    """`visit` fails the test if the page asks another host for anything."""
    return visit(f"{styled}lessons/p/", width=1280)


def test_a_palette_colours_the_header_and_the_links(lesson):
    for part, colour in ((".md-header", "background-color"), (".downloads a", "color")):
        expect(lesson.locator(part).first).to_have_css(colour, "rgb(0, 148, 133)")
    lesson.get_by_title("Night").click()
    expect(lesson.locator(".md-header")).to_have_css("background-color", "rgb(239, 85, 82)")
    expect(lesson.locator("body")).to_have_css("background-color", "rgb(24, 27, 32)")


def test_features_are_those_that_the_author_lists(lesson):
    expect(lesson.locator(".md-tabs__link")).to_have_text(["Home", 'Bare <b>"page"</b>', "Lessons"])
    expect(lesson.locator(".md-top")).to_have_count(1)
    expect(lesson.locator(".md-footer__link")).to_have_count(0)
    edit = lesson.get_by_title("Edit this page")
    expect(edit).to_have_attribute("href", f"{REPOSITORY}/edit/main/lessons/p.en.md")


def test_the_logo_the_repository_and_the_social_links_show(lesson):
    assert lesson.locator(".md-header .md-logo img").evaluate("(logo) => logo.naturalWidth") == 9
    expect(lesson.locator(".md-header").get_by_role("link", name="GitHub")).to_have_attribute("href", REPOSITORY)
    expect(lesson.get_by_role("link", name="Us", exact=True)).to_have_attribute("href", "https://example.org/us")
    expect(lesson.locator(".md-footer")).to_contain_text("Free to all")


def test_grid_cards_stand_side_by_side(lesson):
    one, two = (card.bounding_box() for card in lesson.locator(".grid.cards li").all())
    assert one["y"] == two["y"]
    assert one["x"] + one["width"] < two["x"]


def test_an_annotation_opens_from_its_code(lesson):
    note = lesson.locator(".md-tooltip", has_text="The size of a step.")
    expect(note).to_have_css("opacity", "0")
    lesson.locator(".md-annotation__index").click(force=True)  # it pulses, so never holds still
    expect(note).to_have_css("opacity", "1")


def test_each_block_of_code_under_one_id_copies_itself(lesson):
    for button, text in zip(lesson.locator("#pair .md-code__button").all(), ("first", "second"), strict=True):
        button.click()
        assert lesson.evaluate("navigator.clipboard.readText()") == text


@pytest.mark.parametrize("address", ["lessons/p/", "ko/lessons/p/notebook/"])
def test_an_authors_main_template_extends_ours(visit, styled, address):
    page = visit(styled + address)
    expect(page.locator(".md-banner")).to_have_text("Term starts soon")
    expect(page.locator("article")).to_contain_text("42")
    expect(page.locator("#ours")).to_have_count(0 if "notebook" in address else 1)
    page.keyboard.press("/")
    expect(page.locator("dialog.search")).to_be_visible()


def test_an_authors_404_template_needs_no_page(styled):
    with urlopen(f"{styled}404.html") as response:
        assert soup(response.read()).article.text.strip() == "Lost"


def test_front_matter_hides_the_menus_and_stays_text(visit, styled):
    page = visit(f"{styled}bare/", width=1280)
    expect(page.locator(".md-sidebar")).to_have_count(2)
    expect(page.locator(".md-sidebar:visible")).to_have_count(0)
    assert page.title().startswith('Bare <b>"page"</b> - ')
    expect(page.locator("meta[name=description]")).to_have_attribute("content", 'Says "less" <i>')


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return course_with(THEME_0_2, tmp_path_factory.mktemp("plain"))


@pytest.mark.parametrize("repository", ["", REPOSITORY])
def test_a_course_of_release_0_2_is_dark_and_asks_no_other_host(visit, publish, plain, repository):
    plain.build("--strict", env={"REPO_URL": repository} if repository else {})
    page = visit(f"{publish(plain.root / 'site')}ko/lessons/p/", width=1280, color_scheme="dark")
    wait_until_quiet(page)
    expect(page.locator("body")).to_have_css("background-color", "rgb(24, 27, 32)")
    expect(page.locator(".md-footer__link--prev")).to_contain_text("이전")
    expect(page.locator(".page-links a")).to_have_count(2 if repository else 0)
    assert not [path for path in plain.files("site") if re.search(r"lunr|workers/|\.map$|\.icons", path)]


def test_each_page_links_to_its_source_and_to_an_issue_that_names_it(plain):
    plain.build(env={"REPO_URL": REPOSITORY})
    for address, path, title in [
        ("", "docs/index.en.md", "Home"),
        ("ko/lessons/p/", "lessons/p.ko.md", "Title"),
        ("lessons/p/notebook/", "lessons/p.en.md", "p.py · Notebook view"),
    ]:
        source, issue = (link["href"] for link in soup(plain.read(f"site/{address}index.html")).select(".page-links a"))
        assert source == f"{REPOSITORY}/blob/HEAD/{path}"
        assert issue.startswith(f"{REPOSITORY}/issues/new?")
        assert parse_qs(urlsplit(issue).query)["title"] == [f"{title} (/{address})"]


def test_a_font_is_loaded_only_when_named_and_instant_navigation_is_refused(tmp_path):
    course = Course(tmp_path)
    course.edit("mkdocs.yml", "  name: material\n", "  name: material\n  font: {text: Inter}\n")
    course.build()
    assert '--md-text-font:"Inter"' in course.read("site/index.html")
    course.edit("mkdocs.yml", "features: [", "features: [navigation.instant, ")
    assert "Take navigation.instant out" in course.build(fails=True)
