import os
import sys
from contextlib import chdir, closing, redirect_stdout
from functools import cache
from io import StringIO
from itertools import groupby
from pathlib import Path
from types import ModuleType, SimpleNamespace

import pytest

from lessonkit.program.find import FOLDER, find_programs
from lessonkit.run.pool import Pool

ROOT = Path(__file__).parents[2]
os.environ.update(MPLBACKEND="Agg", TF_CPP_MIN_LOG_LEVEL="3", TF_ENABLE_ONEDNN_OPTS="0")


@pytest.fixture(scope="session")
def cells():
    """Runs a program and its companions in this process, and gives the globals after each cell. Not for TF1."""

    @cache
    def run(name):
        from matplotlib import pyplot

        program = find_programs(ROOT)[0][name]
        after = {}
        with chdir(ROOT / FOLDER), redirect_stdout(StringIO()), pytest.MonkeyPatch.context() as patch:
            patch.syspath_prepend(ROOT / FOLDER)
            patch.setattr(pyplot, "show", lambda: pyplot.close("all"))
            for file, own_cells in groupby(program.all_cells, lambda cell: cell.file):
                module = ModuleType("__main__")
                for cell in own_cells:
                    exec(compile("\n" * cell.line + cell.body, ROOT / FOLDER / file, "exec"), vars(module))
                    after[cell.name] = SimpleNamespace(**vars(module))
                patch.setitem(sys.modules, Path(file).stem, module)
        return after

    return run


@pytest.fixture(scope="session")
def printed():
    """Runs a program in its own process, and gives what each cell printed."""
    with closing(Pool(ROOT)) as pool:

        @cache
        def run(name):
            pool.submit([find_programs(ROOT)[0][name]])
            ((_, result),) = pool.finished(print)
            assert result.fault is None, result.fault
            return {cell: found.printed for cell, found in result.cells.items()}

        yield run
