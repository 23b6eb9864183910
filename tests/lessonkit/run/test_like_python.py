"""A run shows what `python name.py` shows on a terminal."""

import re

import pytest
from support import run_as_reader

from lessonkit.browser.terminal import as_on_terminal

ENDINGS = {
    "processes": """
        import concurrent.futures, time
        def work():
            time.sleep(0.1)
            print("late", flush=True)
        if __name__ == "__main__":
            _pool = concurrent.futures.ProcessPoolExecutor(1)
            _pool.submit(work)
    """,
    "threads": """
        import concurrent.futures, time
        _pool = concurrent.futures.ThreadPoolExecutor(1)
        _pool.submit(lambda: (time.sleep(0.1), print("late")))
    """,
    "exits": "import atexit\natexit.register(print, 'late')",
}
FIT = """
    import keras, numpy as np
    keras.utils.set_random_seed(0)
    model = keras.Sequential([keras.Input((1,)), keras.layers.Dense(1)])
    model.compile("sgd", "mse")
    model.fit(np.arange(8.0) / 8, np.arange(8.0), batch_size=2, epochs=2)
"""


def test_work_that_is_pending_at_the_end_is_finished(course):
    for name, code in ENDINGS.items():
        course.simple(name, code, timeout=20)
    course.accept()
    for name in ENDINGS:
        assert run_as_reader(course.root / "src/programs", f"{name}.py") == "late\n"
        assert course.read(f"src/programs/{name}.output.txt").endswith("[main]\n| late\n")


def test_a_module_that_was_never_imported_is_missing(course):
    course.simple("leans", "import matplotlib as mpl\nmpl.pyplot.plot([1])")
    assert "leans.py:3: cell 'main': AttributeError" in course.check(fails=True)


@pytest.mark.parametrize(
    ("stream", "shown"),
    [
        ("10%\r20%\r100%\ndone", "100%\ndone"),
        ("loading\rok", "okading"),
        ("loading\rok     \n", "ok\n"),
        ("loading\r\x1b[Kok", "ok"),
        ("abc\b\bX", "aXc"),
        ("a\n\b\b\bb\r\n", "a\nb\n"),
        ("\x1b[1mbold\x1b[0m\bD \a", "bolD ␇"),
    ],
)
def test_the_cursor_moves_as_on_a_terminal(stream, shown):
    assert as_on_terminal(stream) == shown


def test_the_clock_is_refused_unless_the_header_says_what_varies(course):
    clocks = {
        "start": "import time\nstart = time.time()",
        "day": "import datetime\nprint(datetime.datetime.now().day, datetime.datetime.now().hour)",
        "year": "import datetime\nprint(datetime.date.today().year)",
    }
    for name, code in clocks.items():
        course.simple(name, code)
    timed = "import time\nstart = time.time()\nprint('took', time.time() - start, 's for', 3)"
    course.simple("timed", timed, varies=["start = *", "took * s"])
    report = course.accept(fails=True)
    assert set(re.findall(r"(\w+)\.py:1: cell 'main': Two runs differ", report)) == set(clocks)
    assert course.read("src/programs/timed.output.txt").endswith("| took * s for 3\nstart = *\n")
    course.check("timed.py")
    course.edit("src/programs/timed.py", "3", "4")
    assert "new | took * s for 4" in course.check("timed.py", fails=True)


@pytest.mark.slow
def test_a_seeded_fit_is_accepted_with_its_progress_and_leaves_no_file(course, tmp_path):
    course.simple("fit", FIT, varies=["*s */step"])
    (scratch := tmp_path / "scratch").mkdir()
    course.accept(env={"TMPDIR": str(scratch)})
    assert not list(scratch.iterdir())
    assert re.search(r"Epoch 2/2\n\| 4/4 ━+ \*s \*/step - loss: [\d.]+\n", course.read("src/programs/fit.output.txt"))
    course.build("--strict")
    assert re.fullmatch(r"(Epoch ./2\n4/4 ━+ \d+s \w+/step - loss: [\d.]+\n?){2}", course.page("fit").samp.text)


@pytest.mark.slow
def test_importing_a_library_does_not_count_against_the_timeout(course):
    """The helper stands for a slow library, and its name makes the process a fresh one."""
    course.write("src/programs/matplotlib.py", "import time\ntime.sleep(3)\n")
    course.simple("p", "import matplotlib", files=["matplotlib.py"], timeout=2)
    assert "recorded" in course.accept()
