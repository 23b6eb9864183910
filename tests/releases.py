"""Two releases of a small course, and a browser's tab in which to live through the deploy."""

import json
from contextlib import suppress

from support import ROOT, Course, wait_for

LESSON = "lessons/p/"
PAGES_CACHE = "max-age=600"  # what GitHub Pages sends with everything
REPLACED_SCRIPT = "assets/lessonkit/search/passage.js"
EXERCISE = """\
# %% starter
def double(x):
    return x


# %% solution
def double(x):
    return 2 * x


# %% check
def check():
    return double(21)
"""
BODY = """\
## Release {#release}

First edition.

/// cell | main
///

/// exercise | write
    code: my_double.py
Double it.
///

/// answer
By two.
///
"""
ODD_NAME = "표 a+b #1.csv"


def build_releases(folder):
    """The second renames the exercise's function, rewords the lesson, and has an author's script in place of ours."""
    course = Course(folder / "course")
    course.write("src/programs/exercises/my_double.py", EXERCISE)
    course.program("p", "# %% main\nprint(6 * 7)\n")
    course.lesson("p", BODY)
    for name in (ODD_NAME, "CNAME", "_headers"):
        course.write(f"docs/{name}", "1, 2")
    course.accept()
    course.build("--site-dir", folder / "first")

    course.write("src/programs/exercises/my_double.py", EXERCISE.replace("double", "twice"))
    for language in ("en", "ko"):
        course.edit(f"lessons/p.{language}.md", "First edition", "Second edition")
    ours = (ROOT / "src/lessonkit/mkdocs/theme" / REPLACED_SCRIPT).read_text("utf-8")
    course.write(f"overrides/{REPLACED_SCRIPT}", f"{ours}// the author's\n")
    course.edit("mkdocs.yml", "  name: material\n", "  name: material\n  custom_dir: overrides\n")
    course.build("--site-dir", folder / "second")
    return folder / "first", folder / "second"


def deploy(site, place):
    place.unlink(missing_ok=True)
    place.symlink_to(site)
    return place


class Tab:
    def find(self, selector, then):
        """Waits for the element to show, and gives it to a script as `it`."""
        found = f"[...document.querySelectorAll({json.dumps(selector)})].find((it) => it.checkVisibility())"
        return wait_for(lambda: self.run(f"const it = {found}; return it && [{then}]"))[0]

    def click(self, selector):
        self.find(selector, "setTimeout(() => it.click())")

    def text(self, selector):
        return self.find(selector, "it.innerText")

    def wait_for_text(self, selector, text):
        with suppress(AssertionError):  # for the message below
            wait_for(lambda: text in self.text(selector))
        assert text in (shown := self.text(selector)), shown

    def write(self, box, code):
        self.run(f"document.querySelector('{box} [name=edit]').click()")
        self.find(f"{box} [role=textbox]", "it.focus(), getSelection().selectAllChildren(it)")
        self.run(f"document.execCommand('insertText', false, {json.dumps(code)})")
        self.wait_for_text(f"{box} [role=textbox]", code)

    def check(self, code):
        self.write(".write", code)
        self.click(".write [name=check]")

    def search(self, query):
        self.click(".search-open")
        self.find(".search input", f"it.value = {json.dumps(query)}, it.dispatchEvent(new Event('input'))")

    def caches(self):
        return self.run("return caches.keys()")


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page

    def open(self, address):
        self.page.goto("about:blank")  # or the same address again would count as a reload
        self.page.goto(address)

    def press_and_load(self, selector):
        with self.page.expect_navigation():
            self.page.click(selector)

    def run(self, script):
        return self.page.evaluate(f"async () => {{ {script} }}")


class WebKitTab(Tab):
    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(120)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.wait_for_load()

    def press_and_load(self, selector):
        self.run("window.isOld = true")
        self.driver.find_element("css selector", selector).click()
        self.wait_for_load()

    def wait_for_load(self):
        wait_for(lambda: self.run("return !window.isOld && document.readyState === 'complete'"))

    def run(self, script):
        return self.driver.execute_script(f"return (async () => {{ {script} }})()")
