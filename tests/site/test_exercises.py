"""Exercises, as a reader meets them. The exercises are found in the built site."""

import json

import pytest
from hosting import release_of
from learner import COST, COST_PAGE, TYPED, answer, exercise, press, source_of, write
from playwright.sync_api import expect
from support import LANGUAGES, ROOT, soup

from lessonkit.strings import STRINGS

EXERCISES = sorted(path.name for path in (ROOT / "src/programs/exercises").glob("*.py"))
PYTHON_STARTS = 120_000  # ms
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


@pytest.fixture(scope="module")
def keys_by_page(site):
    return json.loads((site / release_of(site)["progress"]).read_text("utf-8"))


def check(box, code, verdict):
    write(box, code)
    press(box, "check")
    expect(box.locator("output")).to_have_attribute("data-verdict", verdict, timeout=PYTHON_STARTS)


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
    expect(box.locator("[data-copy]")).to_have_text(strings["copied"])
    assert page.evaluate("navigator.clipboard.readText()") == f"{source.solution.code}\n"
    expect(box.locator(".export-hint")).to_be_visible()
    press(box, "reset")
    expect(output).to_be_empty()


def test_the_verdict_of_shift_and_enter_comes_into_the_window(visit):
    box = exercise(page := visit(COST_PAGE, width=1400), COST)
    write(box, source_of("my_cost.py").solution.code)
    box.get_by_role("textbox").evaluate("(editor) => editor.scrollIntoView({ block: 'end', behavior: 'instant' })")
    page.keyboard.press("Shift+Enter")
    expect(box.locator("output")).to_have_attribute("data-verdict", "right", timeout=PYTHON_STARTS)
    expect(box.locator("output")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
def test_a_double_tap_on_stop_does_nothing_else(visit, prefix):
    box = exercise(page := visit(prefix + COST_PAGE), COST)
    write(box, "while True: pass")
    press(box, "run")
    stop = box.locator("[name=stop]")
    place = stop.bounding_box()
    stop.click()
    expect(stop).to_be_hidden()
    tapped = "({x, y, width, height}) => document.elementFromPoint(x + width / 2, y + height / 2).className"
    assert page.evaluate(tapped, place) == "run-bar needs-script"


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


def test_without_scripts_the_starter_and_solution_still_read(visit):
    page, source = visit(COST_PAGE, java_script_enabled=False), source_of("my_cost.py")
    box = exercise(page, COST)
    assert box.locator("pre").inner_text().split() == source.starter.code.split()
    assert box.locator("button:visible").count() == 0
    fold = page.locator(f'[data-key="{COST}"] ~ [data-kind=answer]').first
    fold.locator("summary").first.click()
    assert fold.locator(".solution pre").inner_text().split() == source.solution.code.split()
