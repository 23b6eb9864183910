"""Runs requests on the page's own Python, under Node, through the script that the page's worker uses."""

import json
import subprocess
import threading
from base64 import b64encode
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import click

from lessonkit.browser import runtime
from lessonkit.browser.terminal import as_on_terminal

Json = dict[str, Any]
START_SECONDS = 120
_SCRIPT = Path(__file__).with_name("node.mjs")
_INTERPRETER = Path(__file__).parents[1] / "mkdocs/theme/assets/lessonkit/python/interpreter.js"


class PagePython:
    """Starts Node at the first run. Node ends when its input closes, and so never outlives this process."""

    def __init__(self) -> None:
        self._node: subprocess.Popen[bytes] | None = None
        self._cleanup = ExitStack()

    def close(self) -> None:
        self._node = None
        with suppress(BrokenPipeError):  # a request that Node never read
            self._cleanup.close()

    def run(self, request: Json, timeout: float) -> Json:
        """Runs a request of python.js, whose `files` are bytes, from clean names. The start is not timed.

        The result is that of `Session.run`, with `printed` and `warnings` by cell, the last `cell` that began, and an
        `ending`: done, timeout or crashed. What a `call` prints goes to the last cell.
        """
        if not self._node:
            self._start()
        result: Json = {"figures": [], "cell": ""}
        streams: dict[str, dict[str, str]] = {"text": defaultdict(str), "warnings": defaultdict(str)}

        def listen(kind: str, content: Any) -> None:
            if kind == "cell":
                result["cell"] = content
                streams["text"][content] += ""
            elif kind == "done":
                result.update(content)
            else:
                streams[kind][result["cell"]] += content

        files = {name: b64encode(content).decode() for name, content in request.get("files", {}).items()}
        result["ending"] = self._ask(request | {"files": files}, "done", timeout, listen)
        if result["ending"] != "done":
            self.close()
        for field, kind in (("printed", "text"), ("warnings", "warnings")):
            result[field] = {cell: as_on_terminal(text) for cell, text in streams[kind].items()}
        return result

    def _start(self) -> None:
        command = [runtime.program("node"), str(_SCRIPT)]
        log = self._cleanup.enter_context(TemporaryFile())  # noqa: SIM115
        node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log)
        self._node = self._cleanup.enter_context(node)
        self._cleanup.callback(node.kill)
        packs = {path.stem: str(path) for path in runtime.files().values() if path.suffix == ".bin"}
        start = {"interpreter": _INTERPRETER.as_uri(), "packs": packs, "modules": runtime.own_modules().decode()}
        if self._ask(start, "ready", START_SECONDS) != "ready":
            log.seek(0)
            said = log.read().decode(errors="replace").strip()[-2000:]
            self.close()
            raise click.ClickException(f"The page's Python does not start under Node:\n{said}")

    def _ask(self, message: Json, last: str, timeout: float, listen: Callable[[str, Any], None] | None = None) -> str:
        """Sends a message and listens up to the `last` kind of answer. Returns that, or else timeout or crashed."""
        node = self._node
        assert node and node.stdin and node.stdout
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            node.kill()

        timer = threading.Timer(timeout, give_up)
        timer.start()
        try:
            with suppress(BrokenPipeError):
                node.stdin.write(json.dumps(message).encode() + b"\n")
                node.stdin.flush()
            while (line := node.stdout.readline()).endswith(b"\n"):
                answer = json.loads(line)
                if listen:
                    listen(answer["kind"], answer.get("content"))
                if answer["kind"] == last and not is_late.is_set():
                    return last
        finally:
            timer.cancel()
        return "timeout" if is_late.is_set() else "crashed"
