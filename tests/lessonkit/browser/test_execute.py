"""What a run does with what learners type and paste, on the page's Python."""

import json
import random
import sys

import pytest

from lessonkit.browser.execute import Session
from lessonkit.browser.native import run_here
from lessonkit.browser.pasted import mend
from lessonkit.browser.terminal import ERASE_LINE, Screen, as_on_terminal
from lessonkit.strings import STRINGS


@pytest.fixture
def run(page_python):
    def run_code(code):
        result = page_python.run({"cells": [{"name": "mine", "code": code}]}, 60)
        assert result["ending"] == "done"
        return result | {"printed": result["printed"]["mine"]}

    return run_code


@pytest.mark.parametrize(
    ("code", "printed", "notes"),
    [
        ("if True:\n\xa0\xa0\xa0\xa0print('a\xa0b',\u30001)", "a\xa0b 1\n", {"characters": "2"}),
        ("\ufeffx\u200b = 1\nprint(x)", "1\n", {"characters": "1"}),
        ("x\u200d = 1\nprint(x)", "1\n", {"characters": "1"}),
        ("print（１＋２，\n'（）'）", "3 （）\n", {"characters": "1, 2"}),
        ('print(“it\'s − #1”, ‘b’, "“c”")  # “d', "it's − #1 b “c”\n", {"characters": "1"}),
        ('print(“““a\n−”””, "b”)', "a\n− b\n", {"characters": "1, 2"}),
        ("print(5 − 2 × 2 – 1, f“{3 − 1} − {{−}}”)", "0 2 − {−}\n", {"characters": "1"}),
        (
            ">>> for i in [1]:\n...     print(i)\n...\n1 [2 3]\n\nprint(2)",
            "1\n2\n",
            {"prompts": "1, 2, 3", "output": "4"},
        ),
        (
            'def f():\n    """\n    >>> 1\n    """\n    ...\nprint(f.__doc__.strip(),\xa0f())',
            ">>> 1 None\n",
            {"characters": "6"},
        ),
        ("d = {'−': 1}\nprint(f'{d['−']}')", "1\n", {}),
    ],
)
def test_pasted_code_is_mended_outside_its_strings(run, code, printed, notes):
    result = run(code)
    assert (result.get("error"), result["printed"]) == (None, printed)
    assert {note["key"].removeprefix("pasted_"): note["blanks"]["lines"] for note in result["notes"]} == notes
    assert all(note["key"] in STRINGS["ko"] for note in result["notes"])


def test_mending_keeps_every_line_in_its_place():
    draw = random.Random(1)
    pieces = [*"\"'“”‘’\n\\# f{}−\xa0\u2028", '"""', ">>> ", "... "]
    for _ in range(2000):
        code = "".join(draw.choices(pieces, k=12))
        assert mend(code)[0].count("\n") == code.count("\n")


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("name = input('Name? ')", "no_keyboard"),
        ("breakpoint(); print(x)", "no_keyboard"),
        ("import pdb; pdb.set_trace(); print(x)", "no_keyboard"),
        ("!pip install pandas", "no_install"),
        ("%pip install pandas", "no_install"),
        ("pip install pandas", "no_install"),
        ("%matplotlib inline", "no_magic"),
        ("%%time", "no_magic"),
        ("!ls", "no_shell"),
        ("files = !ls", "no_shell"),
        ("pip = (", None),
        ("raise EOFError", None),
    ],
)
def test_what_the_page_cannot_do_gets_a_sentence(run, line, key):
    error = run(f"x = 1\n{line}")["error"]
    assert (error.get("key"), error["places"][0]["line"]) == (key, 2)
    assert key is None or key in STRINGS["ko"]
    assert run("print(7\n  % 4)")["printed"] == "3\n"


def test_doctest_tests_a_function(run):
    code = 'def f():\n    """\n    >>> f()\n    2\n    """\n    return 1\nimport doctest\nprint(doctest.testmod())'
    assert run(code)["printed"].endswith("TestResults(failed=1, attempted=1)\n")


@pytest.mark.slow
def test_no_module_lacks_another_that_was_left_out(run):
    code = """import importlib, importlib.util, sys
for name in sorted(sys.stdlib_module_names - {"antigravity", "this"}):
    try:
        importlib.util.find_spec(name) and importlib.import_module(name)
    except ImportError as error:
        print(error.name)"""
    not_in_pyodide = ("_", "fcntl", "termios", "pwd", "grp", "tkinter", "js", "None")
    assert [name for name in run(code)["printed"].split() if not name.startswith(not_in_pyodide)] == []


def test_a_stream_shows_piece_by_piece_what_a_terminal_shows():
    draw = random.Random(1)
    for _ in range(2000):
        writes = draw.choices(["ab", "c", "long ", "\r", "\n", "\r\n", "\b", "\x1b[K", "x\ry", "\x1b[1m", "\a"], k=9)
        screen, shown = Screen(), ""
        for change in map(screen.write, writes):
            if change.startswith(ERASE_LINE):
                shown = shown[: shown.rfind("\n") + 1]
            shown += change.removeprefix(ERASE_LINE)
        expected = as_on_terminal("".join(writes))
        assert [line.rstrip() for line in shown.split("\n")] == [line.rstrip() for line in expected.split("\n")], writes


def test_a_progress_line_is_not_too_much_output(run):
    result = run("for step in range(3000): print(f'\\rstep {step}'.ljust(80, '.'), end='')\nprint('\\rdone\\x1b[K')")
    assert (result["printed"], result.get("cutOff")) == ("done\n", None)


def test_a_session_leaves_this_python_as_it_was():
    before = sys.modules["__main__"], sys.modules.get("matplotlib"), sys.stdin, list(sys.path)
    session = Session()
    cell = {"name": "a", "code": "import matplotlib.pyplot as plt; plt.plot([1, 2])"}
    result = json.loads(session.run(json.dumps({"cells": [cell]}), lambda *_: None))
    session.close()
    assert len(result["figures"]) == 1
    assert (sys.modules["__main__"], sys.modules.get("matplotlib"), sys.stdin, sys.path) == before


def test_pyplot_is_compiled_once_and_not_into_the_working_folder(run):
    code = "import os, matplotlib.pyplot as plt; print(os.listdir(), os.path.exists(plt.__spec__.cached))"
    assert run(code)["printed"] == "[] True\n"


def test_too_many_figures_do_not_cost_a_check_its_verdict():
    code = "import matplotlib.pyplot as plt\nfor n in range(21):\n    plt.plot([n])\n    plt.show()\nf = lambda: 7"
    result = run_here({"cells": [{"name": "mine", "code": code}], "files": {}, "call": {"name": "f", "arguments": []}})
    assert (result.get("value"), len(result["figures"]), result["cutOff"]) == (7, 20, True)
