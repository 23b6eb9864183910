"""Exercises and progress, as a reader meets them. The exercises are found in the built site."""

import json
from pathlib import Path

import pytest
from hosting import release_of
from playwright.sync_api import expect
from support import LANGUAGES, ROOT, soup

from lessonkit.exercise.source import parse_source
from lessonkit.strings import STRINGS

EXERCISES = sorted(path.name for path in (ROOT / "src/programs/exercises").glob("*.py"))
PYTHON_STARTS = 120_000  # ms
COST = "write/my_cost.py"
TYPED = "answer/cost.py/farther.answer"
COST_PAGE = "lessons/cost/"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); } })"""
FILL_STORAGE = """Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); }"""
# What write.js does at a Check, for many versions of the code on one worker.
JUDGE_ALL = """async ([assets, about, versions]) => {
  const { runPython } = await import(`${assets}python/python.js`);
  const { checkRequest } = await import(`${assets}exercise/write.js`);
  const verdicts = {};
  for (const [name, code] of Object.entries(versions)) {
    const { value, error, ending } = await runPython(checkRequest(about, code));
    verdicts[name] = value?.kind === "mistake" ? value.name : (value?.kind ?? error?.message ?? ending);
  }
  return verdicts;
}"""


def source_of(name):
    return parse_source((ROOT / "src/programs/exercises" / name).read_text("utf-8"), name)


@pytest.fixture(scope="module")
def keys_by_page(site):
    return json.loads((site / release_of(site)["progress"]).read_text("utf-8"))


@pytest.fixture
def reader(browser, base):
    """Opens tabs that share one storage, which lasts for the test."""
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    problems = []
    context.on("weberror", lambda error: problems.append(error.error))

    def open_tab(address, before=""):
        page = context.new_page()
        page.add_init_script(before)
        page.goto(base + address)
        return page

    yield open_tab
    context.close()
    assert problems == []


def exercise(page, key):
    return page.locator(f'.exercise[data-key="{key}"]')


def press(box, action):
    box.locator(f"[name={action}]").click()


def write(box, code):
    box.locator("[name=edit]").dispatch_event("click")  # it is hidden once kept code has opened the editor
    box.get_by_role("textbox").press("ControlOrMeta+a")
    box.page.keyboard.insert_text(code)


def check(box, code, verdict):
    write(box, code)
    press(box, "check")
    expect(box.locator("output")).to_have_attribute("data-verdict", verdict, timeout=PYTHON_STARTS)


def answer(page, key, typed=None):
    form = exercise(page, key).locator("form")
    form.locator("input").fill(typed or repr(json.loads(form.get_attribute("data-question"))["right"]))
    form.locator("input").press("Enter")
    return form.locator("output")


def tick(page, within=".md-nav--primary"):
    return page.locator(f'{within} a[href$="cost/"] .tick, {within} a.md-nav__link--active .tick').first


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_every_exercise_file_is_on_a_page_in_both_languages(keys_by_page):
    for is_korean in (False, True):
        pages = [keys for address, keys in keys_by_page.items() if address.startswith("ko/") == is_korean]
        written = [key.removeprefix("write/") for keys in pages for key in keys if key.startswith("write/")]
        assert sorted(written) == EXERCISES


@pytest.mark.parametrize("with_mistakes", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_every_solution_and_mistake_gets_its_verdict_in_the_page(
    visit, base, assets, site, keys_by_page, with_mistakes
):
    page, verdicts, wanted = visit(""), {}, {}
    for address in (address for address in keys_by_page if not address.startswith("ko/")):
        for box in soup((site / address / "index.html").read_text("utf-8")).select(".write"):
            about = json.loads(box["data-about"])
            versions = {"right": box.find_next(class_="solution").code.text}
            if with_mistakes:
                versions = {name: mistake.code for name, mistake in source_of(about["name"]).mistakes.items()}
            verdicts[about["name"]] = page.evaluate(JUDGE_ALL, [base + assets, about, versions])
            wanted[about["name"]] = {name: name for name in versions}
    assert verdicts == wanted
    assert sorted(verdicts) == EXERCISES


@pytest.mark.parametrize(("language", "prefix"), LANGUAGES.items())
def test_writing_an_exercise(visit, language, prefix):
    page, source, strings = visit(prefix + COST_PAGE), source_of("my_cost.py"), STRINGS[language]
    box, output = exercise(page, COST), exercise(page, COST).locator("output")
    assert not [url for url in page.requested if "/runtime/" in url or url.endswith(("progress.json", "judge.py"))]
    box.get_by_role("button", name=strings["check"], exact=True).click()
    expect(output).to_have_attribute("data-verdict", "no_return", timeout=PYTHON_STARTS)
    for name, mistake in list(source.mistakes.items())[:2]:
        check(box, mistake.code, "mistake")
        sentence = box.locator(f"template[data-mistake={name}]").evaluate("(found) => found.content.textContent")
        assert output.text_content() == sentence
        assert any("가" <= letter <= "힣" for letter in sentence) == (language == "ko")

    check(box, "def my_cost(W, x, y):\n    print('<b>mine</b>')\n    return eror", "raised")
    expect(box.locator(".run-text")).to_have_text("<b>mine</b>")
    expect(box.locator(".run-error")).to_contain_text(strings["error_place"].format(cell="my_cost.py", line=3))
    check(box, "def my_cost(W, x, y):\n    return (", "raised")
    check(box, "def my_cost(W, x, y):\n    return '<img src=x>'", "shape")
    expect(box.locator(".exercise-solved")).to_be_hidden()

    write(box, source.solution.code)
    page.keyboard.press("Shift+Enter")
    expect(output).to_have_text(strings["verdict_right"])
    expect(box.locator(".exercise-solved")).to_be_visible()
    box.locator("[data-copy]").click()
    assert page.evaluate("navigator.clipboard.readText()") == f"{source.solution.code}\n"


@pytest.mark.slow
def test_run_prints_without_judging_and_an_endless_check_can_be_stopped(visit):
    box = exercise(visit(COST_PAGE), COST)
    write(box, "print(6 * 7)\ndef my_cost(W, x, y):\n    print('looping')\n    while True: pass")
    press(box, "run")
    expect(box.locator(".write-result")).to_have_text("42", timeout=PYTHON_STARTS)
    expect(box.locator("output")).to_be_empty()
    press(box, "check")
    expect(box.locator(".write-result")).to_contain_text("looping")
    press(box, "stop")
    expect(box.locator(".write-result")).to_contain_text("Stopped")
    expect(box.locator("[name=stop]")).to_be_hidden()
    check(box, source_of("my_cost.py").solution.code + "\nimport matplotlib.pyplot as p\np.plot([1, 2])", "right")
    expect(box.locator(".write-result .plots svg").first).to_be_visible(timeout=PYTHON_STARTS)


@pytest.mark.slow
def test_a_check_in_other_browsers(visit_elsewhere):
    page = visit_elsewhere(COST_PAGE)
    box = page.find_element("css selector", f'[data-key="{COST}"]')

    def click(action):
        button = box.find_element("css selector", f"[name={action}]")
        page.execute_script("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", button)
        button.click()

    click("edit")
    [editor] = page.wait_for(lambda: box.find_elements("css selector", "[role=textbox]"))
    page.execute_script("getSelection().selectAllChildren(arguments[0])", editor)
    editor.send_keys("my_cost = lambda W, x, y: sum((W * x - y) ** 2) / len(x)")
    click("check")
    output = box.find_element("css selector", "output")
    assert page.wait_for(lambda: output.get_attribute("data-verdict")) == "right"


@pytest.mark.parametrize(("language", "prefix"), LANGUAGES.items())
def test_a_typed_answer_gets_its_verdict(visit, language, prefix):
    page = visit(prefix + COST_PAGE)
    for typed, verdict in (("-987654", "wrong"), ("<b>", "not_a_number"), (None, "right")):
        expect(answer(page, TYPED, typed)).to_have_text(STRINGS[language][verdict])


def test_work_survives_a_reload_and_reaches_another_tab_and_language(reader, keys_by_page):
    keys = keys_by_page[COST_PAGE]
    page, korean, home = reader(COST_PAGE), reader(f"ko/{COST_PAGE}"), reader("")
    answer(page, TYPED)
    write(exercise(page, COST), "mine = 1")
    expect(exercise(korean, COST).locator("pre")).to_have_text("mine = 1")
    expect(exercise(korean, TYPED).locator("output")).to_have_text("정답입니다.")
    write(exercise(korean, COST), "mine = 2")
    expect(exercise(page, COST).get_by_role("textbox")).to_have_text("mine = 2")
    page.reload()
    expect(exercise(page, COST).locator("pre")).to_have_text("mine = 2")
    expect(exercise(page, TYPED).locator("output")).to_have_text("Right.")
    for shown in (tick(page), tick(korean), tick(home, ".path")):
        expect(shown).to_have_text(f"✓ 1/{len(keys)}")

    answer(page, TYPED, "-987654")  # a later slip takes no tick away
    press(exercise(page, COST), "reset")
    page.reload()
    expect(tick(page)).to_have_text(f"✓ 1/{len(keys)}")
    expect(exercise(page, COST).locator("pre")).to_have_text(source_of("my_cost.py").starter.code)
    exercise(page, COST).get_by_role("button", name="Bring back").click()
    expect(exercise(page, COST).locator("pre")).to_have_text("mine = 2")


def load_format_1(reader):
    """What a reader's browser held under the first release. Never rewrite the file: add one for a new format."""
    items = json.loads(Path(__file__).with_name("storage_format_1.json").read_text("utf-8"))
    home = reader("")
    home.evaluate("(items) => Object.assign(localStorage, items)", items)
    home.reload()
    return home, items


def test_storage_of_format_1_opens_whole(reader, keys_by_page):
    home, items = load_format_1(reader)
    page = reader(COST_PAGE)
    box, typed = exercise(page, COST), exercise(page, TYPED)
    expect(box.locator("pre")).to_have_text("def my_cost(W, x, y):\n    return 0  # 내 코드")
    expect(box.locator(".run-messages")).to_have_text(STRINGS["en"]["cell_changed"])
    expect(typed.locator("input")).to_have_value("약 42")
    expect(typed.locator("output")).to_have_text("Right.")
    expect(tick(home, ".path")).to_have_text(f"✓ 2/{len(keys_by_page[COST_PAGE])}")
    expect(home.locator("article .progress pre")).to_have_text("gone = True")
    assert stored(page) == items  # reading changes nothing

    write(box, "still = 'mine'")
    record = json.loads(stored(page)[f"lessonkit 1 /course/ {COST}"])
    assert record == {
        "code": "still = 'mine'",
        "starter": "an older starter",
        "solved": True,
        "later": [1],
        "page": COST_PAGE,
    }


def test_clearing_asks_first_spares_other_sites_and_can_be_undone(reader):
    home, items = load_format_1(reader)
    page, button = reader(COST_PAGE), home.locator("article .progress button")
    home.once("dialog", lambda dialog: dialog.dismiss())
    button.click()
    assert stored(home) == items
    home.once("dialog", lambda dialog: dialog.accept())
    button.click()
    assert stored(home) == {name: item for name, item in items.items() if not name.startswith("lessonkit 1 /course/ ")}
    expect(home.locator(".tick")).to_have_count(0)
    expect(exercise(page, COST).locator("pre")).to_have_text(source_of("my_cost.py").starter.code)
    expect(button).to_have_text("Undo")
    button.click()
    assert stored(home) == items
    expect(exercise(page, COST).locator(".exercise-solved")).to_be_visible()


def test_a_damaged_record_is_passed_over(reader):
    page, other = reader(COST_PAGE), reader("assets/lessonkit/logo.svg")
    box, starter = exercise(page, COST), source_of("my_cost.py").starter.code
    store = "([key, item]) => localStorage.setItem(`lessonkit 1 /course/ ${key}`, item)"
    for damage in ("{", "null", "7", '"text"', "[1]", '{"code": 7, "starter": {}, "solved": "no"}'):
        other.evaluate(store, [COST, '{"code": "whole", "solved": true}'])
        expect(box.locator("pre")).to_have_text("whole")
        other.evaluate(store, [COST, damage])
        expect(box.locator("pre")).to_have_text(starter)
        expect(box.locator(".exercise-solved")).to_be_hidden()
    other.evaluate(store, [TYPED, "{"])
    page.reload()
    expect(answer(page, TYPED)).to_have_text("Right.")


@pytest.mark.parametrize("refusal", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_storage_that_refuses_breaks_nothing_and_is_admitted(reader, keys_by_page, refusal):
    page = reader(COST_PAGE, refusal)
    expect(answer(page, TYPED)).to_have_text("Right.")
    expect(tick(page)).to_have_text(f"✓ 1/{len(keys_by_page[COST_PAGE])}")
    box = exercise(page, COST)
    write(box, "mine = 1")
    expect(box.locator(".run-messages")).to_have_text(STRINGS["en"]["not_kept"])
    press(box, "reset")
    box.get_by_role("button", name="Bring back").click()
    expect(box.get_by_role("textbox")).to_have_text("mine = 1")


def test_without_scripts_the_starter_and_solution_still_read(visit):
    page, source = visit(COST_PAGE, java_script_enabled=False), source_of("my_cost.py")
    box = exercise(page, COST)
    assert box.locator("pre").inner_text().split() == source.starter.code.split()
    assert box.locator("button:visible").count() == 0
    fold = page.locator(f'[data-key="{COST}"] ~ [data-kind=answer]').first
    fold.locator("summary").first.click()
    assert fold.locator(".solution pre").inner_text().split() == source.solution.code.split()
