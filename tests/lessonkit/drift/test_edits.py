"""A tolerance excuses another machine, and never an edit."""

import re
import shlex
from types import SimpleNamespace

import pytest
from support import run

from lessonkit.faults import command_line
from lessonkit.program.cells import split_cells
from lessonkit.program.digest import source_digest
from lessonkit.program.find import Program

PLOT = "import matplotlib.pyplot as plt, numpy as np\nx, y = np.meshgrid(*[np.linspace(-1, 1, 9)] * 2)\n"
EDITS = {
    "boundary": ("rate = 0.214", "0.214", "0.215"),
    "decay": ("print(0.999)", "999", "998"),
    "small": ("print(1e-5)", "1e", "1.1e"),
    "sign": ("print(1e-7)", "1e", "-9e"),
    "large": ("print(1234567.89)", "567.89", "800.01"),
    "padding": ("print(f'{1:4}')", "4", "5"),
    "contour": (PLOT + "plt.contour(x, y, x**2 + y**2 + 1.6 * x * y)", "+ 1.6", "- 1.6"),
    "dashes": (PLOT + "plt.plot([1, 2], '--')", "--", "-"),
    "classes": (PLOT + "plt.scatter([1, 2], [1, 2], color=['C0', 'C1'])", "'C0', 'C1'", "'C1', 'C0'"),
    "origin": (PLOT + "plt.imshow(y, extent=(0, 1, 0, 1), origin='upper')", "upper", "lower"),
    "explorer": ("explorer = {'sliders': {'a': ([1.0, 2.0000001], '.7f')}}", "01]", "02]"),
}


def test_the_smallest_edit_fails_at_its_cell_until_it_is_accepted(course):
    for name, (code, _, _) in EDITS.items():
        course.simple(name, code)
    course.write("src/programs/rate.txt", "0.214")
    course.simple("data", "print(open('rate.txt').read())", files=["rate.txt"])
    course.accept()
    for name, (_, old, new) in EDITS.items():
        course.edit(f"src/programs/{name}.py", old, new)
    course.write("src/programs/rate.txt", "0.215")
    report = course.check(fails=True)
    for name in (*EDITS, "data"):
        assert re.search(rf"/{name}\.py:\d: cell 'main': The output drifted", report), name
    assert re.search(r"dashes.py:1: .*\n *Something is drawn differently", report)
    assert "recorded" in course.accept("boundary.py", "dashes.py")
    course.check("boundary.py", "dashes.py")


def test_another_machine_has_the_tolerance_of_the_header(course):
    """Each accepted output is changed by hand, to what another machine might have recorded."""
    cases = {
        "noise": ("print(1.0)", "1.00001", {}, True),
        "change": ("print(1.0)", "1.01", {}, False),
        "rounded": ("print(0.214)", "0.215", {}, True),
        "scalar": ("rate = 0.214", "0.215", {}, False),
        "large": ("print(1234567.89)", "1234800.01", {}, True),
        "not_large": ("print(123456.78)", "123480.01", {}, False),
        "rtol": ("print(1.0)", "1.01", {"rtol": 0.02}, True),
        "atol": ("print(1.0)", "1.01", {"atol": 0.02}, True),
        "strict": ("print(1.0)", "1.00001", {"rtol": 0, "atol": 0}, False),
    }
    for name, (code, _, settings, _) in cases.items():
        course.simple(name, code, **settings)
    course.accept()
    for name, (code, recorded, _, _) in cases.items():
        course.edit(f"src/programs/{name}.output.txt", re.search(r"[\d.]+", code)[0], recorded)
    verdicts = dict(re.findall(r"(?m)^(\w+)\.py: (ok|FAILED)", course.check(fails=True)))
    assert verdicts == {name: "ok" if case[-1] else "FAILED" for name, case in cases.items()}


def test_noise_and_a_new_style_pass_and_are_recorded_only_by_force(course):
    course.simple("p", PLOT + "plt.plot([1, 2])\nprint(1.0000001)")
    course.accept()
    path = "src/programs/p.output.txt"
    here = course.read(path)
    elsewhere = re.sub(r"digest \w+", "digest 0", here).replace("1.0000001", "1.0000002")
    course.write(path, elsewhere)
    assert "p.py: unchanged" in course.accept()
    assert course.read(path) == elsewhere
    course.build("--strict")
    assert course.page("p").samp.text == "1.0000001"
    course.accept("--force")
    assert course.read(path) == here


def test_an_edit_without_effect_passes_and_the_suggested_command_restores_the_tolerance(course):
    course.simple("p", "print(1 / 8)")
    course.accept()
    course.edit("src/programs/p.py", "1 / 8", "0.125")
    command = re.search(r"its output is the same.* run: (.*)", course.check())[1]
    assert "the output is the same" in run(*shlex.split(command), cwd=course.root, env={"PATH": ""}).stdout
    course.edit("src/programs/p.output.txt", "0.125", "0.1250001")
    assert course.check() == "p.py: ok\n"


def digest_of(code, **files):
    source = f"# %% main\n{code}\n"
    return source_digest(Program("p.py", source, split_cells(source, "p.py"), files))


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("x = (1,\n 'a')  # why", 'x = 1, "a"', True),
        ("def f(a): return a\nb = f(1)", "def step(W): return W\nlast = step(1)", True),
        ("a, b = 1, 2\nprint(a)", "b, a = 1, 2\nprint(a)", False),
        ("lw = 1\nplot(lw=lw)", "ms = 1\nplot(ms=ms)", False),
        ("print(min(1, 2))", "print(max(1, 2))", False),
        ("x = 1", "x = 1.0", False),
        ("if a:\n    b\n    c", "if a:\n    b\nc", False),
        ("x[1:]", "x[:1]", False),
        ("f'{x:.2f}'", "f'{x:.3f}'", False),
    ],
)
def test_the_digest_of_a_source_follows_its_meaning(one, other, is_same):
    assert (digest_of(one) == digest_of(other)) is is_same


def test_an_edit_of_a_companion_is_an_edit_of_its_program():
    def digest_with(code):
        return source_digest(
            Program("p.py", "", (), companions=(Program("c.py", "", split_cells(f"# %% c\n{code}", "c.py")),))
        )

    assert digest_with("print(0.214)") != digest_with("print(0.215)")


def test_a_suggested_command_is_quoted_for_the_systems_own_shell(monkeypatch):
    assert command_line("accept", "my lesson.py").endswith(" accept 'my lesson.py'")
    monkeypatch.setattr("lessonkit.faults.sys", SimpleNamespace(platform="win32"))
    assert command_line("accept", "my lesson.py", "비용.py").endswith(' accept "my lesson.py" 비용.py')


def test_the_digest_is_the_same_on_every_python_and_with_either_line_ending():
    code = """def f(x, *, w=2): return f"é {x = !s:>{w}.{w}f} {{" "b" u"c"\nclass A: pass"""
    assert digest_of(code, data=b"1\n2\n") == digest_of(code, data=b"1\r\n2\r\n") == "535689895d63b720"
