"""A reader's stored work in the real course: ticks, earlier versions, clearing, Export and Import."""

import json
from pathlib import Path

import pytest
from hosting import release_of
from learner import COST, COST_PAGE, TYPED, answer, exercise, press, source_of, write
from playwright.sync_api import expect

from lessonkit.strings import STRINGS

PREFIX = "lessonkit 1 /course/ "
WORDS = STRINGS["en"]
# What Export wrote in the release that brought it. Never rewrite the file: add one for a new format.
SAMPLE = Path(__file__).with_name("export_format_1.txt").read_text("utf-8")
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Denied", "SecurityError"); } })"""
FILL_STORAGE = """Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); }"""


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


def tick(page, within=".md-nav--primary"):
    return page.locator(f'{within} a[href$="cost/"] .tick, {within} a.md-nav__link--active .tick').first


def stored(page):
    items = page.evaluate("({ ...localStorage })")
    return {name: item for name, item in items.items() if ".__" not in name}  # those are Material's


def records(page):
    items = {name.removeprefix(PREFIX): item for name, item in stored(page).items() if name.startswith(PREFIX)}
    return {key: json.loads(item) for key, item in items.items() if key != "exported"}


def store(page, work):
    page.evaluate(
        "(items) => void Object.assign(localStorage, items)", {PREFIX + k: json.dumps(v) for k, v in work.items()}
    )
    page.reload()


def code_of(box):
    return box.locator(".cell-code pre")


def versions(box):
    """Opens their fold."""
    box.locator(".versions details").evaluate("(fold) => { fold.open = true }")
    return box.locator(".versions pre")


def export(home, name="Export"):
    with home.expect_download() as download:
        home.get_by_role("button", name=name, exact=True).click()
    return download.value.path().read_text("utf-8")


def import_file(home, content):
    """Returns what the reader is told."""
    status = home.locator(".work-status")
    status.evaluate("(status) => status.replaceChildren()")
    with home.expect_file_chooser() as chooser:
        home.get_by_role("button", name="Import", exact=True).click()
    buffer = content.encode() if isinstance(content, str) else content
    chooser.value.set_files({"name": "work.txt", "mimeType": "text/plain", "buffer": buffer})
    expect(status).not_to_be_empty()
    return status.text_content()


def test_work_survives_a_reload_and_reaches_another_tab_and_language(reader, keys_by_page):
    keys = keys_by_page[COST_PAGE]
    page, korean, home = reader(COST_PAGE), reader(f"ko/{COST_PAGE}"), reader("")
    answer(page, TYPED)
    write(exercise(page, COST), "mine = 1")
    expect(code_of(exercise(korean, COST))).to_have_text("mine = 1")
    expect(exercise(korean, TYPED).locator("output")).to_have_text("정답입니다.")
    write(exercise(korean, COST), "mine = 2")
    expect(exercise(page, COST).get_by_role("textbox")).to_have_text("mine = 2")
    page.reload()
    expect(code_of(exercise(page, COST))).to_have_text("mine = 2")
    expect(exercise(page, TYPED).locator("output")).to_have_text("Right.")
    for shown in (tick(page), tick(korean), tick(home, ".path")):
        expect(shown).to_have_text(f"✓ 1/{len(keys)}")

    answer(page, TYPED, "-987654")  # a later slip takes no tick away
    press(exercise(page, COST), "reset")
    page.reload()
    expect(tick(page)).to_have_text(f"✓ 1/{len(keys)}")
    expect(code_of(exercise(page, COST))).to_have_text(source_of("my_cost.py").starter.code)
    expect(versions(exercise(page, COST))).to_have_text(["mine = 2", "mine = 1"])
    exercise(page, COST).get_by_role("button", name="Bring it back").first.click()
    expect(code_of(exercise(page, COST))).to_have_text("mine = 2")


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
    expect(code_of(box)).to_have_text("def my_cost(W, x, y):\n    return 0  # 내 코드")
    expect(box.locator(".run-messages")).to_have_text(WORDS["code_changed"])
    expect(typed.locator("input")).to_have_value("약 42")
    expect(typed.locator("output")).to_have_text("Right.")
    expect(tick(home, ".path")).to_have_text(f"✓ 2/{len(keys_by_page[COST_PAGE])}")
    expect(home.locator(".stranded pre")).to_have_text("gone = True")
    expect(code_of(page.locator("#cell-table"))).to_have_text("edited_cell = 1")
    expect(versions(exercise(reader("lessons/gradient/"), "write/my_gradient.py"))).to_have_text(["undone = True"])
    assert stored(page) == items  # reading changes nothing

    write(box, "still = 'mine'")
    kept = {"code": "still = 'mine'", "starter": "an older starter", "solved": True, "later": [1]}
    assert records(page)[COST].items() >= kept.items()


def test_clearing_asks_first_spares_other_sites_and_can_be_undone(reader):
    home, items = load_format_1(reader)
    page, button = reader(COST_PAGE), home.locator("article .progress button:visible")
    home.once("dialog", lambda dialog: dialog.dismiss())
    button.click()
    assert stored(home) == items
    home.once("dialog", lambda dialog: dialog.accept())
    button.click()
    assert stored(home) == {name: item for name, item in items.items() if not name.startswith("lessonkit 1 /course/ ")}
    expect(home.locator(".tick")).to_have_count(0)
    expect(code_of(exercise(page, COST))).to_have_text(source_of("my_cost.py").starter.code)
    expect(button).to_have_text(WORDS["undo_clear"])
    button.click()
    assert stored(home) == items
    expect(exercise(page, COST).locator(".exercise-solved")).to_be_visible()


def test_a_damaged_record_is_passed_over(reader):
    page, other = reader(COST_PAGE), reader("assets/lessonkit/logo.svg")
    box, starter = exercise(page, COST), source_of("my_cost.py").starter.code
    store = "([key, item]) => localStorage.setItem(`lessonkit 1 /course/ ${key}`, item)"
    for damage in ("{", "null", "7", '"text"', "[1]", '{"code": 7, "starter": {}, "solved": "no"}'):
        other.evaluate(store, [COST, '{"code": "whole", "solved": true}'])
        expect(code_of(box)).to_have_text("whole")
        other.evaluate(store, [COST, damage])
        expect(code_of(box)).to_have_text(starter)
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
    expect(box.locator(".run-messages")).to_have_text(WORDS["not_kept"])
    press(box, "reset")
    box.get_by_role("button", name="Bring back").click()
    expect(box.get_by_role("textbox")).to_have_text("mine = 1")
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name=WORDS["clear_progress"]).click()
    expect(code_of(box)).not_to_have_text("mine = 1")
    page.get_by_role("button", name=WORDS["undo_clear"]).click()
    expect(code_of(box)).to_have_text("mine = 1")


def test_each_version_outlasts_resets_and_reloads(reader):
    page = reader(COST_PAGE)
    for box in (exercise(page, COST), page.locator(".cell:has(.run-bar)").first):
        for code in ("hours = 1", "slip = 2"):
            write(box, code)
            press(box, "reset")
            page.reload()
        expect(versions(box)).to_have_text(["slip = 2", "hours = 1"])
        write(box, "third = 3")
        box.get_by_role("button", name="Bring it back").last.click()
        expect(box.get_by_role("textbox")).to_have_text("hours = 1")
        expect(versions(box)).to_have_text(["third = 3", "slip = 2"])


def test_drafts_are_limited_and_never_push_out_what_reset_replaced(reader):
    box = exercise(page := reader(COST_PAGE), COST)
    write(box, "hours = 1")
    press(box, "reset")
    drafts = [f"draft_{number} = {'1' * 40}" for number in range(13)]
    for draft in drafts:
        write(box, draft)  # over all that is there
    page.keyboard.type("23")  # which only goes on
    expect(versions(box)).to_have_text([*drafts[11:1:-1], "hours = 1"])


def test_undo_in_one_tab_leaves_the_work_of_another_alone(reader):
    one, other = exercise(reader(COST_PAGE), COST), exercise(reader(COST_PAGE), COST)
    write(one, "older = 1")
    expect(other.get_by_role("textbox")).to_have_text("older = 1")
    write(other, "newer = 2")
    expect(one.get_by_role("textbox")).to_have_text("newer = 2")
    for _ in range(2):
        one.get_by_role("textbox").press("ControlOrMeta+z")
    assert records(one.page)[COST]["code"] == "newer = 2"
    write(one, "newest = 3")
    expect(versions(one)).to_have_text(["newer = 2", "older = 1"])


def test_undoing_a_clearing_outlasts_new_work_and_never_overwrites_it(reader):
    home, box = reader(""), exercise(reader(COST_PAGE), COST)
    write(box, "older = 1")
    answer(box.page, TYPED)
    home.once("dialog", lambda dialog: dialog.accept())
    home.locator("article").get_by_role("button", name="Clear my progress").click()
    expect(code_of(box)).not_to_have_text("older = 1")
    write(box, "newer = 2")
    home.reload()
    home.locator("article").get_by_role("button", name="Undo").click()
    expect(exercise(box.page, TYPED).locator("output")).to_have_text("Right.")
    expect(box.get_by_role("textbox")).to_have_text("newer = 2")
    expect(versions(box)).to_have_text(["older = 1"])


@pytest.mark.parametrize("prefix", ["", "ko/"])
def test_the_home_page_shows_code_from_a_removed_page_and_no_other(reader, prefix):
    home = reader(prefix)
    pages = {"removed": "lessons/removed/", "with_exercises": COST_PAGE, "without": "errors/"}
    store(
        home,
        {f"cell/p.py/{name}": {"code": name, "page": page} for name, page in pages.items()} | {COST: {"code": "1"}},
    )
    expect(home.locator(".stranded pre")).to_have_text(["removed"])


def test_real_work_asks_to_be_kept_and_hints_at_export_until_it_is_exported(reader):
    page = reader(COST_PAGE, "navigator.storage.persist = async () => { window.asked = true }")
    box, hint = exercise(page, COST), page.locator(".export-hint")
    assert not page.evaluate("window.asked")
    write(box, "x = 1")
    expect(box.locator(".versions details")).to_be_attached()
    expect(box.locator(".versions details")).to_be_hidden()
    assert page.evaluate("window.asked")
    assert hint.count() == 0
    write(box, "x = 1\n" * 100)
    home = reader(hint.get_by_role("link").get_attribute("href").partition("/course/")[2])
    expect(home.locator("#your-work")).to_be_in_viewport()
    export(home)
    expect(hint).to_have_count(0)


def test_an_export_can_be_read_and_brings_everything_to_another_browser(reader):
    awkward = '\n```\n## write/x.py\nend of work\n\ts = "<b>비용</b>\\n"  \n\n'
    work = {
        COST: {
            "code": awkward,
            "starter": "",
            "solved": True,
            "earlier": [{"text": "````", "kind": "draft"}],
            "new": [1],
        },
        TYPED: {"typed": '약 "42"', "checked": True, "title": "Exercise 1"},
        "cell/gone.py/표": {"code": "", "original": "x", "page": "lessons/gone/", "file": "a.csv"},
    }
    store(korean := reader("ko/"), work)
    text = export(korean, "내보내기")
    assert f"\ncode:\n````\n{awkward}\n````\n" in text
    assert text.index("비용") < text.index(f'## {TYPED}\ntitle: "Exercise 1"') < text.index(f"## {COST}")
    korean.evaluate("localStorage.clear()")
    home = reader("")
    for _ in range(2):
        assert import_file(home, text) == WORDS["imported"].format(count=3)
        assert records(home) == work


def test_an_export_of_format_1_opens_whole_however_it_was_saved_again(reader):
    home, found = reader(""), []
    for text in (SAMPLE, "\ufeff" + SAMPLE.replace("\n", "\r\n"), f"\n{SAMPLE.rstrip()}"):
        home.evaluate("localStorage.clear()")
        assert import_file(home, text) == WORDS["imported"].format(count=4)
        found.append(records(home))
    assert found[0] == found[1] == found[2]
    expect(home.locator(".stranded pre")).to_have_text("print('<img src=x>')")
    page = reader(COST_PAGE)
    box = exercise(page, COST)
    assert code_of(box).text_content() == "def my_cost(W, x, y):\n    # 내 코드\n\n    return np.mean((W * x - y) ** 2)"
    expect(box.locator(".exercise-solved")).to_be_visible()
    expect(versions(box)).to_have_text(["first = 1"])
    expect(exercise(page, TYPED).locator("input")).to_have_value("약 42")
    expect(code_of(page.locator("#cell-table"))).to_have_text("edited_cell = 1")
    assert page.workers == home.workers == []


@pytest.mark.parametrize(("year", "is_ours"), [("2000", False), ("2999", True)])
def test_an_import_shows_the_newer_and_loses_nothing(reader, year, is_ours):
    home, changed = reader(""), f"{year}-01-01T00:00:00.000Z"
    mine = {"code": "mine = 1", "changed": changed, "earlier": [{"text": "my_draft = 1", "kind": "draft"}]}
    store(home, {COST: mine, TYPED: {"typed": "7", "changed": changed}, "write/only_here.py": {"code": "1"}})
    assert WORDS["imported_differing"].format(differing=2) in import_file(home, SAMPLE)
    after = records(home)
    texts = [after[COST]["code"], *(version["text"] for version in after[COST]["earlier"])]
    assert sorted(text[:8] for text in texts) == ["def my_c", "first = ", "mine = 1", "my_draft"]
    assert (texts[0] == "mine = 1", after[COST]["solved"], after["write/only_here.py"]) == (
        is_ours,
        True,
        {"code": "1"},
    )

    typed = exercise(reader(COST_PAGE), TYPED)
    shown, other = ("7", "약 42") if is_ours else ("약 42", "7")
    expect(typed.locator("input")).to_have_value(shown)
    expect(typed.locator("output")).to_have_text("" if is_ours else "Right.")
    expect(versions(typed)).to_have_text([other])
    typed.get_by_role("button", name="Bring it back").click()
    expect(typed.locator("input")).to_have_value(other)


def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(reader):
    def damaged_at(text):
        return WORDS["import_damaged"].format(line=SAMPLE[: SAMPLE.index(text)].count("\n") + 1)

    def holding(course, lines):
        return f'lessonkit work, format 1\ncourse: "{course}"\n{lines}\nend of work'

    home = reader("")
    store(home, {COST: {"code": "mine = 1"}})
    before = records(home)
    for content, cause in [
        (b"", WORDS["import_not_work"]),
        ("a,b\n1,2", WORDS["import_not_work"]),
        (SAMPLE.encode("cp949"), WORDS["import_not_text"]),
        (SAMPLE.replace("format 1", "format 2"), WORDS["import_newer"]),
        (SAMPLE[:-30], "cut short"),
        (SAMPLE.replace("solved: true", 'solved: "yes"'), damaged_at("solved: true")),
        (SAMPLE.replace(f"## {COST}", "## exported"), damaged_at(f"## {COST}")),
        (SAMPLE.replace("** 2)\n```", "** 2)\n"), damaged_at("edited_cell")),
        (holding("<b>Other</b>", "## write/theirs.py\nsolved: true"), "another course: <b>Other</b>"),
        (SAMPLE + " " * 10**7, "limit of 10 MB"),
        (holding("", "".join(f"## write/{n}.py\n" for n in range(5001))), "or of 5000"),
        (SAMPLE.replace("edited_cell = 1", "x" * 6_000_000), WORDS["import_no_room"]),
    ]:
        assert cause in import_file(home, content)
        assert records(home) == before


@pytest.mark.slow
def test_import_and_versions_in_other_browsers(visit_elsewhere):
    home = visit_elsewhere("")
    [chooser] = home.wait_for(lambda: home.find_elements("css selector", "#your-work [type=file]"))
    choose = """const [input, text] = arguments, transfer = new DataTransfer();
    transfer.items.add(new File([text], "work.txt"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));"""
    home.execute_script(choose, chooser, SAMPLE)
    assert home.wait_for(lambda: home.find_element("css selector", ".work-status").text) == WORDS["imported"].format(
        count=4
    )
    home.execute_script(f"location = '{COST_PAGE}'")
    fold = f'[data-key="{COST}"] .versions summary'
    [summary] = home.wait_for(lambda: home.find_elements("css selector", fold))
    assert summary.get_attribute("textContent") == "Earlier versions (1)"
