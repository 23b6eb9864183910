"""Runs in the page's worker: executes cells from clean names, and reports what they print, draw and raise."""

import builtins
import importlib
import io
import json
import linecache
import math
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import TracebackException
from types import ModuleType
from typing import Any

import numpy as np

from lessonkit.browser import pasted
from lessonkit.browser.terminal import Screen

MAX_CHARACTERS = 200_000
MAX_LINES = 10_000
MAX_FIGURES = 20
MAX_MESSAGE = 2_000
MAX_PLACES = 6
PYPLOT = "matplotlib.pyplot"

Json = dict[str, Any]
Tell = Callable[[str, str], None]


class TooMuchOutput(BaseException):
    """Not an Exception, so that the reader's `except Exception` lets it pass."""


class Stream(io.TextIOBase):
    """Passes text to the page as it comes, so that it is seen even if the run has to be stopped."""

    def __init__(self, kind: str, tell: Tell) -> None:
        self.silent = False
        self._kind, self._tell = kind, tell
        self._screen = Screen()

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self.silent or not text:
            return len(text)
        room = MAX_CHARACTERS - self._screen.characters
        if room <= 0 or self._screen.lines >= MAX_LINES:
            raise TooMuchOutput
        self._tell(self._kind, self._screen.write(text[:room]))
        if len(text) > room:
            raise TooMuchOutput
        return len(text)


class NoKeyboard(io.StringIO):
    """An input that has ended, so that `input()` and the debugger give up as they would on a computer."""

    was_asked = False

    def readline(self, *_: object) -> str:  # type: ignore[override]
        self.was_asked = True
        return ""


class Session:
    """Clean names and an empty working folder, until it is closed."""

    def __init__(self) -> None:
        self._readers_files: dict[str, str] = {}  # the name of the cell that was compiled as each
        self._undo = ExitStack()
        self._keyboard = NoKeyboard()
        self._names = self._undo.enter_context(_clean_state(self._keyboard))

    def close(self) -> None:
        self._undo.close()

    def run(self, request_json: str, tell: Tell) -> str:
        """python.js describes the request and the result."""
        request = json.loads(request_json)
        stdout, stderr = Stream("text", tell), Stream("warnings", tell)
        result: Json = {"figures": [], "notes": []}
        with redirect_stdout(stdout), redirect_stderr(stderr):
            try:
                for cell in request["cells"]:
                    tell("cell", cell["name"])
                    stdout.silent = stderr.silent = cell.get("silent", False)
                    try:
                        self._execute(cell, [] if cell.get("silent") else result["notes"])
                    finally:
                        figures = _take_figures(request)
                        result["figures"] += [] if cell.get("silent") else figures
                    # Now, so that a proof knows which cell it was. A Check goes on to its verdict.
                    if len(result["figures"]) > MAX_FIGURES and not request.get("call"):
                        raise TooMuchOutput
                if call := request.get("call"):
                    stdout.silent = stderr.silent = False
                    result["value"] = self._names[call["name"]](*call["arguments"])
            except TooMuchOutput:
                result["cutOff"] = True
            except BaseException as error:
                result["error"] = _describe(error, self._readers_files) | _sentence(error, self._keyboard)
            result["figures"] += _take_figures(request)
        if len(result["figures"]) > MAX_FIGURES:
            result.update(figures=result["figures"][:MAX_FIGURES], cutOff=True)
        return json.dumps(result, allow_nan=False)

    def _execute(self, cell: Json, notes: list[Json]) -> None:
        file, code = f"[{cell['name']}]", cell["code"]
        if not cell.get("ours"):
            self._readers_files[file] = cell["name"]
            code, changes = pasted.mend(code)
            notes += [{"key": key, "blanks": {"lines": _listed(lines)}} for key, lines in changes.items()]
        linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
        exec(compile(code, file, "exec", dont_inherit=True), self._names)


def _listed(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers[:MAX_PLACES])) + (", …" if len(numbers) > MAX_PLACES else "")


def _take_figures(request: Json) -> list[Json]:
    pyplot = sys.modules.get(PYPLOT)
    return pyplot.take_figures(request.get("words", {})) if pyplot else []


@contextmanager
def _clean_state(keyboard: NoKeyboard) -> Iterator[dict[str, Any]]:
    """Yields empty names, and afterwards undoes what code commonly leaves behind, such as `np.pi = 3`."""
    main = ModuleType("__main__")
    shared = {module: dict(vars(module)) for module in (builtins, math, np)}
    stdin, sys.stdin = sys.stdin, keyboard
    with TemporaryDirectory() as folder, chdir(folder), np.printoptions(), np.errstate(), warnings.catch_warnings():
        sys.path.insert(0, folder)
        with _standing_in(main), _standing_in(_matplotlib()):
            yield vars(main)
        for module, attributes in shared.items():
            vars(module).update(attributes)
        sys.path[:] = [place for place in sys.path if place != folder]
    sys.stdin = stdin
    for name, module in list(sys.modules.items()):
        if name in ("random", "numpy.random"):
            module.seed()
        elif str(getattr(module, "__file__", "")).startswith(folder):  # a program's helper
            del sys.modules[name]


def _matplotlib() -> ModuleType:
    """A package whose pyplot is the stand-in beside this file, imported afresh for each session."""
    package = ModuleType("matplotlib")
    package.__path__ = [str(Path(__file__).parent)]

    def from_pyplot(name: str) -> Any:  # such as rcParams
        if name.startswith("_"):
            raise AttributeError(name)
        pyplot = importlib.import_module(PYPLOT)
        return pyplot if name == "pyplot" else getattr(pyplot, name)

    vars(package)["__getattr__"] = from_pyplot
    return package


@contextmanager
def _standing_in(package: ModuleType) -> Iterator[None]:
    def take_out() -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == package.__name__}

    real = take_out()
    sys.modules[package.__name__] = package
    yield
    take_out()
    sys.modules.update(real)


def _sentence(error: BaseException, keyboard: NoKeyboard) -> Json:
    """What the page says in its own language, in place of Python's message. pyplot's refusals bring theirs."""
    key, blanks = getattr(error, "key", None), getattr(error, "blanks", None)
    if isinstance(key, str) and isinstance(blanks, dict):
        return {"key": key, "blanks": blanks}
    if isinstance(error, SyntaxError) and (key := pasted.sentence_for(error.text or "")):
        return {"key": key, "blanks": {}}
    if keyboard.was_asked and type(error).__name__ in ("EOFError", "SystemExit", "BdbQuit"):
        return {"key": "no_keyboard", "blanks": {}}
    return {}


def _describe(error: BaseException, readers_files: dict[str, str]) -> Json:
    """The last line of the traceback, and the places in the reader's cells that led to it, outermost first."""
    trace = TracebackException.from_exception(error, lookup_lines=False)
    places = [(frame.filename, frame.lineno) for frame in trace.stack]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        message = error.msg
    else:
        message = str(trace)  # with Python's "Did you mean"
    in_cells = [
        {"cell": readers_files[file], "line": line, "code": linecache.getline(file, line or 0).strip()}
        for file, line in dict.fromkeys(places)  # a recursion repeats its places
        if file in readers_files
    ]
    return {"type": type(error).__name__, "message": message[:MAX_MESSAGE], "places": in_cells[-MAX_PLACES:]}
