"""Edit and Run as a reader meets them, in a small course of their own."""

import json

import pytest
from hosting import assets_of, hosted
from playwright.sync_api import expect
from support import Course, run_as_reader, skip_outside_ci, wait_until_quiet

from lessonkit.browser import runtime

pytestmark = pytest.mark.xdist_group("editing")

PROGRAM = """
# %% data
from __future__ import annotations

import numpy as np

x = np.array([1.0, 2.0, 3.0])
print("above")

# %% unseen
def double(values):
    return 2 * values

# %% total
print(double(x).sum())

# %% own
filename = "data.csv"
print(open(filename, encoding="utf-8").read().split())

# %% draw
import matplotlib.pyplot as plt

plt.plot(x, x)
plt.show()

# %% table
path = "data.csv"
columns = [
    "a",
    'b',
]
encoding = "utf-8-sig"
print(columns, open(path, encoding=encoding).read().split()[0])

# %% folded
print("folded")

# %% tabbed
print("tabbed")

# %% unproved
import sys

print(sys.platform)
"""
LESSON = """
/// cell | data
///

/// cell | total
///

/// cell | own
    pick: filename
///

/// cell | draw
A line.
///

/// cell | table
    pick: path
///

??? note "Go deeper"

    /// cell | folded
        fold: true
    ///

    /// exercise | explain
    Why?
    ///

=== "One"

    Nothing.

=== "Two"

    /// cell | tabbed
    ///

/// cell | unproved
///
"""
ERRORS = """# Errors {#errors}
### `NameError: name 'np' is not defined` {#name}
### `ValueError: operands could not be broadcast together with shapes (3,) (2,)` {#shapes}
### `AttributeError: 'SGD' object has no attribute 'minimize'` {#minimize}
### `SyntaxError: Missing parentheses` at `print ` {#print}
### `SyntaxError: invalid syntax` at `%matplotlib inline` {#magic}
"""
TOTAL = "print(double(x).sum())"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    if not runtime.is_ready():
        skip_outside_ci(runtime.MISSING)
    course = Course(tmp_path_factory.mktemp("editing"))
    course.write("src/programs/data.csv", "a,b\n1,2\n")
    course.program("small", PROGRAM, files=["data.csv"])
    course.lesson("small", LESSON)
    for language in ("en", "ko"):
        course.write(f"docs/errors.{language}.md", ERRORS)
    course.accept()
    course.build()
    with hosted(course.root / "site") as server:
        server.assets = assets_of(course.root / "site")
        yield server


class Reader:
    def __init__(self, page, server):
        self.page, self.url = page, server.url
        page.set_default_timeout(60_000)
        self.problems = []
        page.on("pageerror", lambda error: self.problems.append(error))
        self.open()

    def open(self, prefix=""):
        self.page.goto(f"{self.url}{prefix}lessons/small/")

    def cell(self, name):
        return self.page.locator(f".cell[data-cell={name}]")

    def press(self, name, button):
        self.cell(name).locator(f"button[name={button}]").click()

    def editor(self, name):
        return self.cell(name).get_by_role("textbox")

    def write(self, name, code):
        if not self.editor(name).count():
            self.press(name, "edit")
        self.editor(name).press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def result(self, name):
        result = self.cell(name).locator(".run-result[aria-busy=false]")
        result.wait_for()
        return result

    def run(self, name, code=None):
        if code:
            self.write(name, code)
        self.press(name, "run")
        return self.result(name)

    def pick(self, name, content, cell="own"):
        with self.page.expect_file_chooser() as chooser:
            self.press(cell, "pick")
        chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


@pytest.fixture
def newcomer(browser, server):
    """Has fetched nothing, and kept nothing."""
    server.requests.clear()
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        reader = Reader(context.new_page(), server)
        yield reader
    server.troubles.clear()
    assert reader.problems == []


@pytest.fixture(scope="module")
def one_reader(browser, server):
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"]) as context:
        yield Reader(context.new_page(), server)


@pytest.fixture
def reader(one_reader):
    """Shared, so that Python starts once."""
    yield one_reader
    one_reader.page.evaluate("document.querySelectorAll('[name=reset]:not([hidden])').forEach((b) => b.click())")
    assert one_reader.problems == []


def test_a_run_replays_the_cells_above_in_silence_and_as_edited(reader):
    assert reader.run("total").inner_text() == "12.0"
    expect(reader.cell("total").get_by_text("Your output")).to_be_visible()
    expect(reader.cell("total").locator(".cell-output")).to_be_hidden()
    reader.write("data", "import numpy as np\nx = np.ones(2)\nprint('above')")
    assert reader.run("total").inner_text() == "4.0"


def test_a_run_leaves_nothing_behind(reader):
    spoil = "import matplotlib.pyplot as plt\nleft = plt.xlabel = np.sum = 1\nnp.set_printoptions(precision=1)\n"
    reader.run("total", spoil + "open('left.txt', 'w').close()\nopen('data.csv', 'w').close()")
    look = "import os, matplotlib.pyplot as plt\nprint('left' in dir(), callable(plt.xlabel), np.sum(x), x[:1] / 8)\n"
    result = reader.run("total", look + "print(os.listdir(), os.path.getsize('data.csv'))")
    assert result.inner_text() == "False True 6.0 [0.125]\n['data.csv'] 8"


def test_running_a_cell_again_starts_from_what_the_cells_above_make(reader):
    for _ in range(3):
        assert reader.run("total", "x += 1\nprint(x)").inner_text() == "[2. 3. 4.]"
    assert reader.run("own", "print(x)").inner_text() == "[2. 3. 4.]"


def test_a_file_that_is_picked_again_is_read_again_by_the_cells_below(reader):
    reader.write("own", "filename = ''\ntext = open(filename).read()")
    reader.write("draw", "print(text)")
    for content in ("one", "two"):
        reader.pick("same.csv", content.encode())
        expect(reader.cell("own").locator(".pick")).to_contain_text(content)
        assert reader.run("draw").inner_text() == content


def test_outputs_say_when_an_edit_has_outdated_them(reader):
    def outdated():
        return reader.page.eval_on_selector_all(
            ".outdated:visible", "all => all.map(n => n.closest('.cell').dataset.cell).slice(0, 3)"
        )

    reader.write("total", "print(1)")
    assert outdated() == ["total", "own", "draw"]
    reader.run("total")
    assert outdated() == ["own", "draw", "table"]
    reader.write("total", "print(2)")
    assert outdated() == ["total", "own", "draw"]
    reader.press("total", "reset")
    assert outdated() == []
    expect(reader.cell("total").locator(".cell-output samp")).to_have_text("12.0")
    expect(reader.cell("total").locator(".cell-code code")).to_be_visible()
    reader.cell("total").get_by_role("button", name="Bring back my version").click()
    expect(reader.editor("total")).to_have_text("print(2)")


def test_copy_takes_the_edited_code(reader):
    def copied(kind):
        button = reader.cell("total").locator(f"[data-copy={kind}]")
        button.click()
        expect(button).to_have_text("Copied")
        return reader.page.evaluate("navigator.clipboard.readText()")

    reader.write("data", "x = '$&'")
    reader.write("total", "print(x)")
    assert copied("cell") == "print(x)\n"
    runnable = copied("runnable")
    assert "# %% data\nx = '$&'\n\n# %% unseen\ndef double" in runnable
    assert runnable.endswith("# %% total\nprint(x)\n")


def test_a_copy_brings_its_files_and_spares_those_that_are_there(reader, tmp_path):
    button = reader.cell("own").locator("[data-copy=runnable]")
    button.click()
    expect(button).to_have_text("Copied")
    (tmp_path / "pasted.py").write_text(reader.page.evaluate("navigator.clipboard.readText()"), "utf-8")
    assert run_as_reader(tmp_path, "pasted.py").endswith("['a,b', '1,2']\n")
    (tmp_path / "data.csv").write_text("mine")
    assert run_as_reader(tmp_path, "pasted.py").endswith("['mine']\n")


def test_the_editor_indents_undoes_runs_and_lets_the_keyboard_go(reader):
    keyboard = reader.page.keyboard
    reader.write("total", "for n in (1, 2):")
    keyboard.press("Enter")
    keyboard.type("print(n)")
    keyboard.press("Shift+Enter")
    assert reader.result("total").inner_text() == "1\n2"
    for _ in range(12):
        keyboard.press("ControlOrMeta+z")
    expect(reader.editor("total")).to_have_text(TOTAL)
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(reader.cell("total").get_by_role("button", name="Run", exact=True)).to_be_focused()


def test_the_editor_takes_hangul_as_it_is_composed(reader):
    reader.write("total", "print('')")
    for _ in range(2):
        reader.page.keyboard.press("ArrowLeft")
    session = reader.page.context.new_cdp_session(reader.page)
    for stages in ("ㅂ비", "ㅇ요용"):
        for stage in stages:
            session.send("Input.imeSetComposition", {"text": stage, "selectionStart": 1, "selectionEnd": 1})
        session.send("Input.insertText", {"text": stages[-1]})
    assert reader.run("total").inner_text() == "비용"


def test_an_error_names_cells_and_lines_and_nothing_of_ours(reader):
    result = reader.run("total", "print('first')\ndouble(None)")
    assert [line for line in result.inner_text().split("\n") if line] == [
        "first",
        "total, line 2: double(None)",
        "unseen, line 2: return 2 * values",
        "TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'",
    ]


def test_an_error_in_a_cell_above_leads_there(reader):
    reader.write("data", "x = 1\n1 / 0")
    result = reader.run("total")
    expect(result).to_contain_text("data, line 2")
    result.get_by_role("button", name="Go to data").click()
    expect(reader.editor("data")).to_be_focused()


def test_the_way_to_a_cell_above_opens_its_fold(reader):
    reader.page.evaluate("location.hash = 'cell-folded'")
    reader.write("folded", "1 / 0")
    reader.page.evaluate("location.hash = 'cell-tabbed'")
    reader.page.get_by_text("Go deeper").click()
    expect(reader.editor("folded")).to_be_hidden()
    reader.run("tabbed").get_by_role("button", name="Go to folded").click()
    expect(reader.editor("folded")).to_be_focused()


@pytest.mark.parametrize(
    ("code", "entry"),
    [("nothing", "name"), ("np.ones((4, 5)) + x", "shapes"), ("print 1", "print")],
)
def test_an_error_links_to_its_entry(reader, code, entry):
    expect(reader.run("total", code).get_by_role("link")).to_have_attribute("href", f"{reader.url}errors/#{entry}")


@pytest.mark.parametrize(
    "error",
    [
        {"type": "AttributeError", "message": "'list' object has no attribute 'mean'"},
        {"type": "SyntaxError", "message": "invalid syntax", "places": [{"code": "x = = 1"}]},
    ],
)
def test_an_error_does_not_link_to_an_entry_that_only_looks_alike(reader, server, error):
    find = f"async (error) => (await import('/{server.assets}code/errors.js')).findEntry(error)"
    assert reader.page.evaluate(find, error) is None


def test_the_trimmed_library_has_all_that_numpy_and_a_learner_reach_for(reader):
    code = """
import contextlib, csv, datetime, decimal, fractions, io, pprint, statistics, timeit, unittest
import numpy.fft, numpy.ma, numpy.polynomial, numpy.random, numpy.testing
np.savetxt("x.txt", x), np.savez_compressed("x.npz", x=x)
with contextlib.redirect_stdout(io.StringIO()):
    help(np.mean), np.info(np.mean)
table = np.genfromtxt("data.csv", delimiter=",", names=True)
print(np.loadtxt("x.txt"), np.load("x.npz")["x"], table["b"], np.median(x))"""
    assert reader.run("total", code).inner_text() == "[1. 2. 3.] [1. 2. 3.] 2.0 2.0"


def test_what_the_page_lacks_gets_its_own_sentence(reader):
    message = reader.run("total", "input()").locator(".run-message")
    expect(message.locator("code").first).to_contain_text("input()")
    expect(message).not_to_contain_text("Error")


def test_a_cell_that_failed_its_proof_leads_to_the_notebook(reader):
    cell = reader.page.locator("#cell-unproved")
    assert cell.locator(".run-bar").count() == 0
    expect(cell.locator(".run-elsewhere")).to_contain_text("does not run in this page")
    expect(cell.locator(".run-elsewhere a")).to_have_attribute("href", "small.ipynb")


def test_output_stays_text(reader):
    markup = "<img src=x><b>bold</b>"
    result = reader.run("total", f"print('{markup}')\nraise ValueError('{markup}')")
    assert result.inner_text().count(markup) == 3
    assert result.locator("img, b").count() == 0


def test_endless_printing_is_cut_off(reader):
    for printed, most in (("1", 20_000), ("'x' * 10**6", 200_000)):
        result = reader.run("total", f"while True: print({printed})")
        expect(result).to_contain_text("cut off")
        assert most - 2 <= len(result.locator("samp").text_content()) <= most


def test_a_crash_is_reported_and_the_next_run_works(reader):
    expect(reader.run("total", "import os\nos.abort()")).to_contain_text("crashed")
    assert reader.run("total", "print(x[0])").inner_text() == "1.0"


def test_an_endless_loop_can_be_stopped_and_the_next_run_works(reader):
    reader.write("total", "print('started')\nwhile True: pass")
    reader.press("total", "run")
    expect(reader.cell("total").locator(".run-text")).to_have_text("started", timeout=60_000)
    reader.press("total", "stop")
    assert reader.result("total").inner_text().split() == ["started", "Stopped", "in", "total."]
    assert reader.run("total", "print(x[0])").inner_text() == "1.0"


def test_a_figure_is_drawn_in_place_of_the_original(reader):
    expect(reader.run("draw").locator(".plots svg").first).to_be_visible()
    expect(reader.cell("draw").locator(".original-output figure")).to_be_hidden()


@pytest.mark.parametrize(("name", "as_named"), [('내 "표".csv', r"내 \"표\".csv"), ("data.csv", "my_data.csv")])
def test_a_picked_file_is_read_and_never_sent(reader, server, name, as_named):
    reader.run("own")
    server.requests.clear()
    reader.pick(name, "키,몸무게\n175,73\n".encode())
    expect(reader.editor("own")).to_contain_text(f'filename = "{as_named}"')
    expect(reader.cell("own").locator(".pick")).to_contain_text("키, 몸무게")
    assert reader.run("own").inner_text() == "['키,몸무게', '175,73']"
    assert [path for path in server.requests if not path.endswith(".js")] == []


def test_the_reader_chooses_a_picked_files_encoding_and_columns(reader):
    cell = reader.cell("table")
    reader.pick("키.csv", "이름,키,몸무게\n가,175,73\n".encode("cp949"), "table")
    expect(cell.locator(".pick")).to_contain_text("cannot be read in this encoding")
    cell.get_by_label("Encoding").select_option(label="CP949 (Korean Excel)")
    for name in ("몸무게", "이름", "키", "이름"):
        cell.locator(".pick-columns button", has_text=name).click()
    reader.editor("table").press("ControlOrMeta+End")
    reader.page.keyboard.type(" ")
    expect(cell.locator("[aria-pressed=true]")).to_have_text(["키", "몸무게"])
    assert reader.run("table").inner_text() == "['몸무게', '키'] 이름,키,몸무게"


@pytest.mark.parametrize(
    ("text", "literals"),
    [
        ('"mass, kg", "a ""b"" [g]"\r\n1,2', ["mass, kg", 'a "b" [g]']),
        ("x;y\n1,5;2,5", ["x", "y"]),
        ("My data,,\n\n# by me\n,x,y\n0,1,2\n1,2,3", [0, "x", "y"]),
        ("\ta b\ta b\tc\n0\t1\t2\t3", [0, 1, 2, "c"]),
        ("x   y\n 1  2", ["x", "y"]),
        ("1.5,-2e3\n3,4", [0, 1]),
        ("", []),
    ],
)
def test_the_columns_on_offer(reader, server, text, literals):
    find = f"async (text) => (await import('/{server.assets}code/header.js')).columnsOf(text)"
    assert [json.loads(column["literal"]) for column in reader.page.evaluate(find, text)] == literals


def test_a_workbook_is_refused(reader):
    reader.pick("mine.xlsx", b"PK\x03\x04\x14\x00")
    expect(reader.cell("own").get_by_role("status")).to_contain_text("save it as CSV")
    expect(reader.cell("own").locator(".pick")).to_be_empty()


@pytest.mark.parametrize("name", ["cell-folded", "cell-tabbed", "exercise-1"])
def test_an_address_opens_its_fold_or_tab(newcomer, name):
    page, target = newcomer.page, newcomer.page.locator(f"#{name}")
    expect(target).to_be_hidden()
    address = target.locator(".box-link").evaluate("(link) => link.href")
    for start in (page.url, "about:blank"):
        page.goto(start)
        page.goto(address)
        expect(target.locator("pre, p").first).to_be_in_viewport()


def test_the_home_page_of_any_course_offers_import_to_a_newcomer(newcomer):
    for prefix, name in (("", "Import"), ("ko/", "가져오기")):
        newcomer.page.goto(newcomer.url + prefix)
        expect(newcomer.page.get_by_role("button", name=name)).to_be_visible()


def test_a_file_past_the_limit_is_refused(reader):
    reader.page.evaluate("""() => {
        const transfer = new DataTransfer(), input = document.querySelector(".cell [type=file]");
        transfer.items.add(new File([new Uint8Array(20e6 + 1)], "big.csv"));
        input.files = transfer.files;
        input.dispatchEvent(new Event("change"));
    }""")
    expect(reader.cell("own").get_by_role("status")).to_contain_text("big.csv is larger than 20 MB")
    assert reader.editor("own").count() == 0


def test_nothing_is_fetched_until_the_reader_acts(newcomer, server):
    def fetched():
        return [path.rpartition("/")[2] for path in server.requests if "runtime/" in path or "worker" in path]

    newcomer.cell("draw").scroll_into_view_if_needed()
    wait_until_quiet(newcomer.page)
    assert fetched() == []
    newcomer.write("total", "1")
    assert fetched()[0] == "codemirror.js"


def test_a_failed_download_can_be_tried_again(newcomer, server):
    for name in ("editor.js", "codemirror.js"):
        server.troubles = {name: "refused"}
        with newcomer.page.expect_response(lambda response: not response.ok):
            newcomer.press("total", "edit")
        expect(newcomer.cell("total")).to_contain_text("The editor could not be downloaded")
    for name in ("result.js", "data.csv"):
        server.troubles = {name: "refused"}
        newcomer.open()
        expect(newcomer.run("total"), name).to_contain_text("could not be downloaded")
    server.troubles = {}
    assert newcomer.run("total", "print(7)").inner_text() == "7"


def test_an_edit_outlasts_a_reload_and_a_change_of_language(newcomer):
    newcomer.write("total", "print(7)")
    newcomer.pick("mine.csv", b"a\n1\n")
    expect(newcomer.editor("own")).to_contain_text("mine.csv")
    newcomer.open("ko/")
    expect(newcomer.editor("total")).to_have_text("print(7)")
    expect(newcomer.cell("own").get_by_role("status")).to_contain_text("mine.csv 파일로 실행하려면")
    newcomer.cell("total").get_by_role("button", name="되돌리기").click()
    newcomer.open()
    expect(newcomer.editor("own")).to_be_visible()
    assert newcomer.editor("total").count() == 0


def test_a_new_release_never_silently_discards_an_edit(newcomer):
    for cell in ("total", "renamed"):
        version = json.dumps({"original": "print('old')", "code": f"mine_{cell}", "page": "lessons/small/"})
        newcomer.page.evaluate("([k, v]) => localStorage[k] = v", [f"lessonkit 1 / cell/small.py/{cell}", version])
    newcomer.open()
    expect(newcomer.editor("total")).to_have_text("mine_total")
    expect(newcomer.cell("total")).to_contain_text("The lesson has changed this code")
    expect(newcomer.page.locator(".stranded pre")).to_have_text("mine_renamed")
    newcomer.page.once("dialog", lambda dialog: dialog.accept())
    newcomer.page.get_by_role("button", name="Discard it").click()
    assert newcomer.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('renamed'))") == []


def test_blocked_storage_breaks_nothing_and_is_said(newcomer):
    newcomer.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})")
    newcomer.open()
    newcomer.write("total", "print(7)")
    expect(newcomer.cell("total")).to_contain_text("not saving your work")
    expect(newcomer.cell("total").locator(".outdated")).to_be_visible()
