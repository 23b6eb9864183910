"""A companion's cells count as its program's, and stay out of what a reader takes away."""

import pytest

LESSON = "# %% main\nprint('once')\nrate, hidden = 1, 5\n# %% later\nrate = 2\n"
COMPANION = """
    # %% explore
    import matplotlib.pyplot as plt
    from p import rate
    wiring = 10 * rate
    print("hidden" in globals())
    plt.plot([0, wiring])
"""


def test_a_companion_runs_after_its_program_with_names_of_its_own(course):
    course.program("p", LESSON)
    course.program("p_explorer", COMPANION, follows="p.py")
    course.lesson("p", "/// cell | explore\n    show: output\nCaption.\n///\n\nIt is {{ explore.wiring }}.\n")
    course.accept()
    assert "[explore]\n| False\nrate = 2\nwiring = 20\nfigure 1" in course.read("src/programs/p.output.txt")
    assert not (course.root / "src/programs/p_explorer.output.txt").exists()
    course.build("--strict")
    assert "It is 20." in course.page("p").text
    assert "wiring" not in course.read("site/programs/p.py") + course.read("site/lessons/p/p.ipynb")

    course.edit("src/programs/p_explorer.py", "10 *", "11 *")
    assert "src/programs/p_explorer.py:5: cell 'explore': The output drifted" in course.build(fails=True)


@pytest.mark.parametrize(
    ("code", "settings", "message"),
    [
        ("# %% explore\n1 / 0\n", {}, "c.py:6: cell 'explore': ZeroDivisionError"),
        ("# %% main\n", {}, "c.py:5: Duplicate cell 'main': line 1 of p.py"),
        ("x = 1\n", {}, "c.py:1: This file has no cell"),
        ("# %% explore\n(\n", {}, "c.py:6: SyntaxError"),
        ("# %% explore\n", {"follows": "pp.py"}, "c.py:1: `follows` names no program 'pp.py'. Did you mean 'p.py'?"),
        ("# %% explore\n", {"timeout": 5}, "c.py:1: A companion takes no setting but `follows`"),
    ],
)
def test_a_bad_companion_is_named(course, code, settings, message):
    course.program("p", LESSON)
    course.program("c", code, **{"follows": "p.py"} | settings)
    assert message in course.accept(fails=True)
