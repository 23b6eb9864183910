"""Runs the page's requests on this machine's Python. Without a runtime, a notebook's checks still need their keys."""

import json
import multiprocessing
from contextlib import closing
from multiprocessing.pool import Pool
from pathlib import Path

from lessonkit.browser.node import Json


def run_here(request: Json) -> Json:
    from lessonkit.browser.execute import Session  # which imports NumPy

    with closing(Session()) as session:
        for name, content in request["files"].items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        result: Json = json.loads(session.run(json.dumps(request | {"files": {}}), lambda *_: None))
    return result | {"ending": "done"}


class NativePython:
    """As PagePython, in a process of its own, so that an endless loop can be ended."""

    def __init__(self) -> None:
        self._process: Pool | None = None

    def run(self, request: Json, timeout: float) -> Json:
        if not self._process:
            self._process = multiprocessing.get_context("spawn").Pool(1)
            self._process.apply(run_here, [{"cells": [], "files": {}}])  # the start is not timed
        try:
            return self._process.apply_async(run_here, [request]).get(timeout)
        except multiprocessing.TimeoutError:
            self.close()
            return {"ending": "timeout"}

    def close(self) -> None:
        if self._process:
            self._process.terminate()
            self._process = None
