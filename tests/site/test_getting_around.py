"""The frame of a page: the menu, the switches of language and colour, tabs and the 404 page."""

import re

import pytest
from playwright.sync_api import expect
from support import Course

from lessonkit.strings import STRINGS

LIGHT, DARK = "rgb(253, 252, 249)", "rgb(24, 27, 32)"
MENU, SWITCH = ".md-sidebar--primary", "[data-md-component=palette] label:not([hidden])"


def test_the_keyboard_opens_the_menu_and_meets_no_hidden_link(visit):
    page = visit("lessons/cost/", width=900)
    button = page.get_by_role("button", name="Menu")
    for _ in range(12):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.checkVisibility({ visibilityProperty: true })")
        expect(page.locator(f"{MENU} :focus")).to_have_count(0)
    button.press("Enter")
    expect(button).to_have_attribute("aria-expanded", "true")
    expect(page.locator(f"{MENU} [aria-current=page]")).to_be_focused()
    for _ in range(20):
        page.keyboard.press("Tab")
        page.locator(f"{MENU} a:focus").click(trial=True)  # nothing covers it
    page.keyboard.press("Escape")
    expect(page.locator(MENU)).to_be_hidden()
    expect(button).to_be_focused()
    button.press("Space")
    page.locator(f"{MENU} a").last.press("Tab")
    expect(page.locator(MENU)).to_be_hidden()


def test_the_menu_leads_to_a_section_and_closes(visit_elsewhere):
    page = visit_elsewhere("lessons/cost/")
    page.find_element("css selector", ".menu-open").click()
    page.wait_for(
        lambda: page.execute_script(f"return document.querySelector('{MENU}').getBoundingClientRect().x == 0")
    )
    page.find_element("css selector", f"{MENU} a[href='#recap']").click()
    page.wait_for(lambda: page.find_elements("css selector", f"{MENU} a[href='#recap'].md-nav__link--active"))
    page.wait_for(lambda: not page.find_element("css selector", MENU).is_displayed())
    assert 48 <= page.execute_script("return document.getElementById('recap').getBoundingClientRect().top") < 100


@pytest.mark.parametrize("width", [390, 1280])
def test_the_menu_shows_the_current_page_among_the_others(visit, width):
    """The glossary is the last page, and has over a hundred sections."""
    page = visit("glossary/", width=width)
    page.set_viewport_size({"width": width, "height": 500})
    page.reload()
    if width == 390:
        page.get_by_role("button", name="Menu").click()
    expect(page.locator(f"{MENU} [aria-current=page]")).to_be_in_viewport()
    expect(page.locator(f"{MENU} a[href$='errors/']")).to_be_in_viewport()


def test_the_menu_tabs_and_a_dark_system_need_no_script(visit):
    page = visit("setup/", java_script_enabled=False, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", DARK)
    page.locator("label", has_text="macOS").first.click()
    blocks = page.locator(".tabbed-set").first.locator(".tabbed-block")
    assert [block.is_visible() for block in blocks.all()] == [False, True, False]
    current = page.locator(f"{MENU} a.md-nav__link--active")
    current.focus()
    expect(current).to_be_in_viewport()
    page.locator(".site-name").focus()
    expect(current).not_to_be_in_viewport()
    page.locator("label[title=Menu]").click()
    expect(current).to_be_in_viewport()


def test_the_chosen_colours_hold_after_back(webkit, base):
    """In WebKit, whose back/forward cache stays on under test, and outside a frame, which has none."""
    webkit.get(f"{base}glossary/")
    webkit.execute_script("localStorage.clear()")
    webkit.refresh()
    webkit.execute_script("window.isSamePage = true")
    webkit.get(webkit.find_element("css selector", ".language-switch").get_attribute("href"))
    webkit.find_element("css selector", SWITCH).click()
    webkit.back()
    look = "return [window.isSamePage, getComputedStyle(document.body).backgroundColor]"
    assert webkit.execute_script(look) == [True, DARK]
    webkit.find_element("css selector", SWITCH).click()
    assert webkit.execute_script(look) == [True, LIGHT]


@pytest.fixture
def page(browser):
    """One that keeps what it stores."""
    with browser.new_context() as context:
        yield context.new_page()


def test_the_colours_that_release_0_2_kept_hold_until_the_next_choice(page, base):
    page.goto(base)
    page.evaluate("localStorage.clear(); localStorage.setItem('colour-scheme', 'dark')")
    for address in ("ko/glossary/", "no/such/page/", "glossary/"):
        page.goto(base + address)
        expect(page.locator("body")).to_have_css("background-color", DARK)
    page.get_by_title("Switch to light colours").click()
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", LIGHT)


def test_the_colours_switch_where_storage_is_blocked(page, base):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })")
    page.goto(f"{base}ko/glossary/")
    page.get_by_title(STRINGS["ko"]["to_dark"]).click()
    expect(page.locator("body")).to_have_css("background-color", DARK)


@pytest.mark.parametrize(("top", "wanted"), [(60, "exercises"), (250, "exercises"), (780, "recap")])
def test_the_language_switch_keeps_the_section_that_fills_the_window(visit, base, top, wanted):
    page = visit("lessons/gradient/#exercises")
    page.add_style_tag(content="#recap + * { min-height: 900px; }")
    page.evaluate("(top) => scrollBy(0, document.getElementById('exercises').getBoundingClientRect().top - top)", top)
    page.get_by_role("link", name="한국어").click()
    expect(page).to_have_url(f"{base}ko/lessons/gradient/#{wanted}")
    page.get_by_role("link", name="English").click()
    expect(page).to_have_url(f"{base}lessons/gradient/#{wanted}")


def course_in(languages, root):
    """The first is the default. It is built without SITE_URL."""
    course = Course(root)
    config = course.read("mkdocs.yml")
    locales = [{"locale": code, "name": code, "default": code == languages[0]} for code in languages]
    course.write("mkdocs.yml", re.sub(r"(?m)^( +languages:)\n(?:        .*\n)+", rf"\1 {locales}\n", config))
    for page in (root / "docs").glob("index.*"):
        page.unlink()
    for code in languages:
        course.write(f"docs/index.{code}.md", "# Home {#home}\n")
    french = STRINGS["en"] | {"not_found": "Page introuvable", "language": "Français"}
    course.write("strings.toml", "[fr]\n" + "".join(f"{key} = '''{word}'''\n" for key, word in french.items()))
    course.build()
    return root / "site"


@pytest.mark.parametrize("languages", [["ko"], ["ko", "en", "fr"]], ids="-".join)
def test_the_switches_and_the_404_page_follow_the_languages(visit, publish, tmp_path, languages):
    root = publish(course_in(languages, tmp_path))
    home = visit(root, width=320)
    assert home.locator(".language-switch").evaluate_all("(links) => links.map((link) => link.lang)") == languages[1:]
    assert home.evaluate("document.documentElement.scrollWidth") == 320

    headings = {"ko": "페이지를 찾을 수 없습니다", "en": "Page not found", "fr": "Page introuvable"}
    for code in languages:
        folder = root if code == languages[0] else f"{root}{code}/"
        page = visit(f"{folder}lessons/no/such/page/", expect_errors=True)
        expect(page.locator("h1")).to_have_text([headings[code]])
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("body")).to_have_css("background-color", LIGHT)
        page.get_by_role("link").click()
        expect(page).to_have_url(folder)
