"""The page's Python under Node, as a build uses it."""

import subprocess
import sys
from contextlib import closing

import click
import psutil
import pytest

from lessonkit.browser.node import PagePython


def cells(**codes):
    return [{"name": name, "code": code} for name, code in codes.items()]


def test_a_request_gives_what_each_cell_printed(page_python):
    codes = cells(a="import sys; print(sys.platform)", b="def f(x): return open('d/표.txt').read() * x")
    result = page_python.run(
        {"cells": codes, "files": {"d/표.txt": "값".encode()}, "call": {"name": "f", "arguments": [2]}}, 60
    )
    assert (result["ending"], result["printed"], result["value"]) == ("done", {"a": "emscripten\n", "b": ""}, "값값")
    assert page_python.run({"cells": cells(a="f")}, 60)["error"]["type"] == "NameError"


@pytest.mark.slow
@pytest.mark.parametrize(("code", "ending"), [("while True: pass", "timeout"), ("import os; os._exit(3)", "crashed")])
def test_python_starts_afresh_after_a_run_that_does_not_finish(page_python, code, ending):
    result = page_python.run({"cells": cells(a="print(1)", b=code)}, 3 if ending == "timeout" else 60)
    assert (result["ending"], result["cell"], result["printed"]["a"]) == (ending, "b", "1\n")
    assert page_python.run({"cells": cells(a="print(2)")}, 60)["printed"] == {"a": "2\n"}


@pytest.mark.slow
@pytest.mark.usefixtures("page_python")
def test_node_ends_with_a_build_that_is_killed():
    script = """from lessonkit.browser.node import PagePython
import threading
python = PagePython()
python.run({"cells": []}, 60)
threading.Timer(1, print, ["busy"], {"flush": True}).start()
python.run({"cells": [{"name": "a", "code": "while True: pass"}]}, 600)"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as build:
        build.stdout.readline()
        [node] = psutil.Process(build.pid).children()
        build.kill()
    psutil.wait_procs([node], timeout=10)
    assert not node.is_running() or node.status() == psutil.STATUS_ZOMBIE


def test_without_node_the_error_says_so(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with closing(PagePython()) as python, pytest.raises(click.ClickException, match="node is not installed"):
        python.run({"cells": []}, 1)
