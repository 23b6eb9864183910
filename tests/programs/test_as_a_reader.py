import shutil

import pytest
from support import ROOT, run_as_reader, texts_match

from lessonkit.browser.terminal import as_on_terminal
from lessonkit.drift.accepted import masked
from lessonkit.drift.check import load_accepted
from lessonkit.program.find import find_programs

PROGRAMS = find_programs(ROOT)[0]


@pytest.mark.parametrize("name", PROGRAMS)
def test_plain_python_prints_the_accepted_output(name, tmp_path):
    program = PROGRAMS[name]
    assert "lessonkit" not in program.source.replace("[tool.lessonkit]", "")
    for file in (name, *program.files):
        shutil.copy(ROOT / "src/programs" / file, tmp_path)
    sections = load_accepted(ROOT, program).sections
    accepted = [line[2:] for cell in program.cells for line in sections[cell.name] if line.startswith("| ")]
    shown = as_on_terminal(run_as_reader(tmp_path, name))
    printed = [masked(line, program.settings.varies) for line in shown.split("\n") if line.strip()]
    assert accepted
    assert texts_match("\n".join(accepted), "\n".join(printed), program.settings.tolerance)
