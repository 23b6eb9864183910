"""In a notebook that has run to its end, doing as a "change" exercise says prints that exercise's answer."""

import pytest
from support import ROOT

from lessonkit.program.find import FOLDER, find_programs

NEED_TENSORFLOW = {"dataset", "keras", "keras_momentum", "keras_adam", "fit"}


@pytest.mark.parametrize(
    ("name", "rerun", "old", "new", "answer"),
    [
        ("mini_batches.py", ["descend", "compare"], "rng.permutation(m)", "np.argsort(y, stable=True)", "0.0206"),
        ("momentum_adam.py", ["momentum"], "beta = 0.6", "beta = 0.9", "0.02180"),
        ("overfitting.py", ["data", "degrees"], "m = 12", "m = 100", "0.090"),
        ("classification.py", ["accuracy"], "> 0.5", "> 0.99", "84.7%"),
        ("neural_network.py", ["starts"], "steps = 3000", "steps = 6000", "0.003"),
    ],
)
def test_the_edited_cells_print_what_the_worked_answer_prints(monkeypatch, capsys, name, rerun, old, new, answer):
    from matplotlib import pyplot

    monkeypatch.chdir(ROOT / FOLDER)
    monkeypatch.syspath_prepend(ROOT / FOLDER)
    monkeypatch.setattr(pyplot, "show", lambda: pyplot.close("all"))
    code = {cell.name: cell.body for cell in find_programs(ROOT)[0][name].cells if cell.name not in NEED_TENSORFLOW}
    names = {}
    exec("\n".join(code.values()), names)
    assert answer in capsys.readouterr().out

    exec("\n".join(code[cell] for cell in rerun).replace(old, new), names)
    assert answer in capsys.readouterr().out
