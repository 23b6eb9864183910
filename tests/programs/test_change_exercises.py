"""In a notebook, only the cells that an exercise names are run again. They alone must print its answer."""

import re

import pytest
from matplotlib import pyplot
from support import ROOT

from lessonkit.program.find import FOLDER, find_programs

PROGRAMS = find_programs(ROOT)[0]
# For each cell that is named, in order: the text to replace, and what replaces it.
EXERCISES = [
    (
        "cost",
        {"data": ("y = np.array([1.0, 2.0, 3.0])", "y = np.array([2, 4, 7])"), "table": ("-3, 5, 15", "2, 2.4, 41")},
        "2.210   0.11913",
    ),
    ("gradient", {"steps": ("gradient(W)", "gradient(W) / 2")}, "14.000  2.950"),
    ("learning-rate", {"scale": ("10.0, 20.0, 30.0", "1, 2, 3, 4, 5")}, "limit: 0.0909"),
    ("bias", {"data": ("4.0, 5.0])", "4.0, 5.0]) - 3"), "either-side": ("", ""), "contours": ("", "")}, "limit 0.5000"),
    ("real-data", {"your-file": ("bill_length_mm", "bill_depth_mm")}, "W = -191.6"),
    ("many-features", {"condition": ("condition(Z)", "condition(Z[:, [1, 2, 3]])")}, "Z 3.8"),
]


@pytest.mark.parametrize(("slug", "edits", "answer"), EXERCISES, ids=[slug for slug, *_ in EXERCISES])
def test_the_named_cells_print_the_answer(slug, edits, answer, capsys, monkeypatch):
    for language in ("en", "ko"):
        page = (ROOT / f"lessons/{slug}.{language}.md").read_text("utf-8")
        (question,) = re.findall(r"(?s)exercise \| change(.*?)///", page)
        assert re.findall(r"#cell-([\w-]+)", question) == list(edits)

    monkeypatch.chdir(ROOT / FOLDER)
    monkeypatch.syspath_prepend(ROOT / FOLDER)
    monkeypatch.setattr(pyplot, "show", pyplot.close)
    bodies = {cell.name: cell.body for cell in PROGRAMS[f"{slug.replace('-', '_')}.py"].cells}
    bodies.pop("tape", None)  # optional, and slow to import
    names = {}
    for body in bodies.values():
        exec(body, names)
    capsys.readouterr()
    for name, (old, new) in edits.items():
        assert old in bodies[name]
        exec(bodies[name].replace(old, new), names)
    assert answer in capsys.readouterr().out
