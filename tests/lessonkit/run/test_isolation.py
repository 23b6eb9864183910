import json
import sys
from contextlib import closing

import pytest
from support import ROOT, soup

from lessonkit.program.find import find_programs
from lessonkit.run.pool import Pool


def run_all(root, fork, names=None):
    programs = [program for name, program in find_programs(root)[0].items() if not names or name in names]
    with closing(Pool(root, fork)) as pool:
        pool.submit(programs)
        return {program.name: run for program, run in pool.finished(print)}


def printed(runs):
    assert [run.fault for run in runs.values() if run.fault] == []
    return {name: [cell.printed for cell in run.cells.values()] for name, run in runs.items()}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux forks.")
def test_forked_and_fresh_runs_agree_to_the_byte():
    names = ["learning_rate.py", "optimizers.py", "real_data.py", "sessions.py"]
    forked, fresh = run_all(ROOT, True, names), run_all(ROOT, False, names)
    assert len(printed(forked)) == len(names)
    for name in names:
        assert repr(forked[name].cells) == repr(fresh[name].cells)  # as text, since nan != nan


def test_one_program_cannot_affect_another(course):
    meddle = """
        import matplotlib, tensorflow as tf
        matplotlib.rcParams["lines.linewidth"] = 9
        tf.compat.v1.disable_v2_behavior()
    """
    look = """
        import os, matplotlib, tensorflow as tf
        print(matplotlib.rcParams["lines.linewidth"], tf.executing_eagerly(), os.environ.get("LEAK"))
    """
    for name, code in {"a": meddle, "b": "import os\nos.environ['LEAK'] = '1'", "c": meddle, "d": look}.items():
        course.simple(name, code)
    course.accept(env={"LEAK": "from the shell"})
    assert "| 1.8 True None\n" in course.read("src/programs/d.output.txt")


@pytest.mark.parametrize("fork", [None, False], ids=["default", "fresh"])
def test_what_happens_before_an_import_has_its_effect(course, fork):
    course.write("src/programs/fractions.py", "MINE = True\n")
    course.simple("shadows", "import fractions\nprint(fractions.MINE)", files=["fractions.py"])
    sets = "import os\nos.environ['MPLBACKEND'] = 'pdf'\nimport matplotlib\nprint(matplotlib.get_backend())"
    course.simple("sets", sets)
    assert printed(run_all(course.root, fork)) == {"shadows.py": ["True\n"], "sets.py": ["pdf\n"]}


@pytest.mark.parametrize("fork", [None, pytest.param(False, marks=pytest.mark.slow)], ids=["default", "fresh"])
def test_output_from_everywhere_lands_at_its_cell_in_order(course, fork):
    course.write("src/programs/helper.py", "def say():\n    print('helper')\n")
    code = """
        # %% first
        import ctypes, sys, helper, tensorflow as tf
        print("python")
        ctypes.CDLL(None).printf(b"c\\n")
        helper.say()
        # %% second
        tf.print("tf", output_stream=sys.stdout)
        print("last")
        tf.print("aside")
    """
    course.program("p", code, files=["helper.py"])
    runs = run_all(course.root, fork)
    assert printed(runs) == {"p.py": ["python\nc\nhelper\n", "tf\nlast\n"]}
    assert runs["p.py"].cells["second"].log == "aside\n"


def test_ordinary_programs_lose_nothing(course):
    code = """
        import enum, threading, time
        import matplotlib.pyplot as plt, numpy as np
        masked, date = np.ma.masked_invalid([np.nan]).mean(), np.datetime64("2020-01-01", "ns")
        word = enum.Enum("Word", {"A": "a"}, type=str).A
        plt.colorbar(plt.imshow([[1, 2]]))
        plt.tight_layout()
        plt.gcf().show()
        plt.close()
        threading.Thread(target=lambda: (time.sleep(0.2), print("late"))).start()
    """
    course.simple("p", code)
    runs = run_all(course.root, fork=None)
    assert printed(runs) == {"p.py": ["late\n"]}
    cell = runs["p.py"].cells["main"]
    assert {name: value.raw for name, value in cell.values.items()} == {"word": "a"}
    assert len(cell.figures) == 1


def test_without_fork_failures_are_reported_alike(course):
    course.simple("raises", "1 / 0")
    course.simple("loops", "while True: pass", timeout=1)
    course.simple("floods", "while True: print('x' * 999)")
    messages = {name: run.fault.message for name, run in run_all(course.root, fork=False).items()}
    assert "ZeroDivisionError" in messages["raises.py"]
    assert "still running" in messages["loops.py"]
    assert "printed more" in messages["floods.py"]


def test_standard_error_goes_to_the_log_and_not_the_page(course):
    course.simple("p", "import sys\nprint('shown')\nprint('aside', file=sys.stderr)")
    assert "p.py, cell 'main', standard error:\n    aside" in course.accept()
    course.build("--strict")
    assert course.page("p").samp.text == "shown"


def test_printed_markup_stays_text_everywhere(course):
    text = (
        "<script>alert(1)</script> &amp; </pre> <!--body-->\n# Title *a* [b](c.md)\n$x^2$ $$\\bad$$ {{ main.x }}\n"
        "/// cell | main\n///\n```\n[main]\n\n    \ue0000\ue002 {% raw %}"
    )
    course.program("p", f"# %% main\ntext = {text!r}\nprint(text)\nword = '<b>*$a$*</b>'\n")
    course.lesson("p", "/// cell | main\n///\n\nSaid: {{ main.word }}\n")
    course.accept()
    course.build("--strict")
    page = course.page("p")
    assert page.samp.text == text
    assert page.select("article p")[-1].text == "Said: <b>*$a$*</b>"
    assert json.loads(page.select_one("#lessonkit-programs").string)["p.py"]["source"] == course.read(
        "src/programs/p.py"
    )
    assert soup(course.read("site/lessons/p/notebook/index.html")).select_one(".jp-RenderedText pre").text == text
    cells = json.loads(course.read("site/lessons/p/p.ipynb"))["cells"]
    assert cells[1]["outputs"][0]["text"] == text + "\n"
    assert cells[2]["source"] == r"Said: \<b\>\*\$a\$\*\</b\>"
    assert "\n".join(f"| {line}".rstrip() for line in text.split("\n")) in course.read("src/programs/p.output.txt")


def test_a_program_without_tensorflow_never_meets_it_beside_one_that_imports_it(course):
    course.simple("heavy", "import tensorflow as tf\nprint(int(tf.add(1, 2)))")
    course.simple("light", "import sys\nprint('tensor' + 'flow' in sys.modules, 'numpy' in sys.modules)")
    course.accept()
    assert "| 3\n" in course.read("src/programs/heavy.output.txt")
    assert "| False True\n" in course.read("src/programs/light.output.txt")
