"""Judges a reader's code. This one file runs at the build, in the page and in the notebook, so it needs NumPy alone.

The `key` is what the build recorded of an exercise: see `prove.make_key`. It holds numbers, and no solution.
"""

import ast
import builtins
import inspect
import io
import json
import linecache
import math
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, redirect_stdout, suppress
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import Any, TextIO

import numpy as np

Json = dict[str, Any]
PYPLOT = "matplotlib.pyplot"
CALLS_KEPT = 100
NUMBERS_KEPT = 5000  # of all that the solution's calls gave
PRINTED_LINES = 200
ARGUMENT_SHOWN = 24  # numbers, in a sentence
RESULT_SHOWN = 6


# Running the check


@dataclass
class Call:
    """One call that the check made to the reader's function."""

    name: str
    given: tuple[Any, ...]
    named: Json
    form: Any
    shape: str
    result: Any  # as `plain` gives it

    @property
    def text(self) -> str:
        arguments = [*map(_show, self.given), *(f"{word}={_show(value)}" for word, value in self.named.items())]
        return f"{self.name}({', '.join(arguments)})"


@dataclass
class Trial:
    """What happened when the check ran on one version of the code."""

    result: Any = None  # as `plain` gives it
    exception: BaseException | None = None
    line: int = 0  # of the error, in the code
    check_line: int = 0
    calls: list[Call] = field(default_factory=list)

    @property
    def error(self) -> str:
        return f"{type(self.exception).__name__}: {self.exception}" if self.exception else ""

    @property
    def outcome(self) -> Any:
        return self.error or self.result


class _FirstLines(io.TextIOBase):
    """A check may call a function thousands of times, and a `print` in it should not bury the verdict."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._lines = stream, 0

    def write(self, text: str) -> int:
        if self._lines < PRINTED_LINES:
            self._lines += text.count("\n")
            self._stream.write(text if self._lines < PRINTED_LINES else f"{text}…\n")
        return len(text)


def run_check(names: dict[str, Any], key: Json) -> Trial:
    trial = Trial()
    # A reader's `sum = 0`, or doing without NumPy, must not break the check.
    scope: dict[str, Any] = {name: value for name, value in names.items() if not hasattr(builtins, name)}
    scope["np"] = np
    for name in key["needs"]:
        value, form = names.get(name), key["forms"].get(name)
        is_function = callable(value) and not isinstance(value, type)
        scope[name] = _watched(name, names[name], form, trial.calls) if is_function else _conform(_copy(value), form)
    try:
        with np.errstate(all="ignore"), redirect_stdout(_FirstLines(sys.stdout)):
            exec(compile(key["check"], "<check>", "exec"), scope)
            check = scope["check"]
            trial.result = plain(check(draw=seeded()) if "draw" in inspect.signature(check).parameters else check())
    except (Exception, SystemExit) as error:
        trial.exception = error
        trial.line, trial.check_line = error_line(error, names), error_line(error, scope)
    return trial


def seeded() -> Callable[..., Any]:
    """A check's `draw`. Python keeps this stream the same in every version, as NumPy's `default_rng` does not."""
    random = Random(0).random

    def draw(low: float, high: float, *shape: int) -> Any:
        # Two decimals, so that a sentence can quote a call exactly.
        numbers = [round(low + (high - low) * random(), 2) for _ in range(math.prod(shape))]
        return np.reshape(numbers, shape) if shape else numbers[0]

    return draw


def recorded(names: dict[str, Any], key: Json, solved: Trial) -> Json:
    """What the key holds about the solution, which bound these names."""
    forms = {name: form_of(names[name]) for name in key["needs"] if not callable(names[name])}
    forms |= {call.name: call.form for call in reversed(solved.calls)}
    totals = accumulate(len(leaves(call.result)) for call in solved.calls)
    kept = [call for call, total in zip(solved.calls, totals, strict=True) if total <= NUMBERS_KEPT]
    return {"forms": forms, "solution": solved.result, "calls": [[call.shape, call.result] for call in kept]}


def error_line(error: BaseException, names: dict[str, Any]) -> int:
    """The innermost line of the code whose globals these are, or 0."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_globals is names]
    return lines[-1] if lines else 0


def _watched(name: str, function: Callable[..., Any], form: Any, calls: list[Call]) -> Callable[..., Any]:
    """The function as the check sees it: it cannot change the check's data or figure, and its calls are noted."""

    def call(*given: Any, **named: Any) -> Any:
        with _figures_apart():
            returned = function(*_copy(given), **_copy(named))
        result = _conform(_copy(returned), form)
        if len(calls) < CALLS_KEPT:
            calls.append(Call(name, _copy(given), _copy(named), form_of(result), _shape(returned), plain(result)))
        return result

    call.__name__ = name
    return call


@contextmanager
def _figures_apart() -> Iterator[None]:
    """What is drawn meanwhile goes on a figure of its own, which is dropped unless it is shown."""
    plt = sys.modules.get(PYPLOT)
    before = plt.get_fignums() if plt else []
    if plt and before:
        current = plt.gcf()
        plt.figure()
    try:
        yield
    finally:
        if plt := sys.modules.get(PYPLOT):
            for number in set(plt.get_fignums()).difference(before):
                plt.close(number)
            if before and plt.get_fignums():
                plt.figure(current)


def _copy(value: Any) -> Any:
    """Of the data alone: a generator of random numbers, say, has to stay the same one."""
    if type(value) in (list, tuple):
        return type(value)(map(_copy, value))
    if type(value) is dict:
        return {name: _copy(item) for name, item in value.items()}
    return value.copy() if isinstance(value, np.ndarray) else value


def form_of(value: Any) -> Any:
    if type(value) is tuple:
        return [form_of(item) for item in value]
    if isinstance(value, float | np.generic):
        return "number"
    if isinstance(value, np.ndarray):
        return "numpy"
    return "list" if isinstance(value, list) else None


def _conform(value: Any, form: Any) -> Any:
    """The value in the containers that the solution uses, so that a list is as good as an array."""
    if form and isinstance(value, Iterator | range):
        value = list(value)
    is_sequence = isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)
    if form == "number" and isinstance(value, np.ndarray) and value.size == 1:
        value = value.reshape(())  # as `error.T @ error` gives, of a column
    if form in ("number", "numpy") and (array := _as_array(value)) is not None:
        return array[()]
    if form == "list" and is_sequence:
        return list(value)
    if isinstance(form, list) and is_sequence and len(value) == len(form):
        return tuple(map(_conform, value, form))
    return value


def _as_array(value: Any) -> Any:
    """None unless the value is numbers in rows of one length."""
    try:
        array = np.asarray(value)
    except (ValueError, TypeError):
        return None
    return array if array.dtype.kind in "biuf" else None


def plain(value: Any) -> Any:
    """Nested lists of floats and strings, whatever held them."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, dict):
        value = sorted(value.items(), key=lambda item: str(item[0]))
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if value is None or isinstance(value, bool | str):
        return value
    try:
        return float(f"{float(value):.12g}")
    except (TypeError, OverflowError):
        return f"<{type(value).__name__}>"


def leaves(value: Any) -> list[Any]:
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list) else [value]


def same(got: Any, wanted: Any, key: Json) -> bool:
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(same(a, b, key) for a, b in zip(got, wanted, strict=True))
    if isinstance(got, float) and isinstance(wanted, float):
        both_nan = math.isnan(got) and math.isnan(wanted)
        return both_nan or math.isclose(got, wanted, rel_tol=key["rtol"], abs_tol=key["atol"])
    return bool(got == wanted)


# Deciding what to say


def judge(names: dict[str, Any], key: Json, *, raising: bool = False) -> Json:
    """The verdict on the code that bound these names: its `kind`, and the words that the kind's sentence needs.

    With `raising`, an error that has no better verdict than itself is raised, for the caller to describe.
    """
    for name in key["needs"]:
        if name not in names:
            return {"kind": "missing", "name": name}
    trial = run_check(names, key)
    verdict = _decide(trial, key, _cells(names, key))
    if raising and trial.exception and verdict["kind"] == "error":
        raise trial.exception
    return verdict | {"is_as_starter": same(trial.outcome, key["starter"], key)}


def _decide(trial: Trial, key: Json, cells: list[str]) -> Json:
    if same(trial.outcome, key["solution"], key):
        return {"kind": "right"}
    for name, outcome in key["mistakes"].items():
        if same(trial.outcome, outcome, key):
            return {"kind": "mistake", "name": name}
    if "ellipsis" in trial.error or plain(...) in leaves([call.result for call in trial.calls]):
        return {"kind": "unfinished"}
    if "bitwise_xor" in trial.error or "for ^" in trial.error:
        return {"kind": "caret", "line": trial.line}
    if trial.exception and trial.line:
        advice = traceback.TracebackException.from_exception(trial.exception)  # with Python's "Did you mean"
        return {"kind": "error", "line": trial.line, "error": f"{type(trial.exception).__name__}: {advice}"}
    if lines := [line for code in cells for line in _returns_in_first_round(code)]:
        return {"kind": "early_return", "line": lines[0]}
    return _how_results_differ(trial, key)


def _cells(names: dict[str, Any], key: Json) -> list[str]:
    """The code of each cell that defined a function which the check needs."""
    functions = filter(inspect.isfunction, map(names.get, key["needs"]))
    return ["".join(linecache.getlines(function.__code__.co_filename)) for function in functions]


def _returns_in_first_round(code: str) -> Iterator[int]:
    """The line of each `return` that keeps a loop from ever repeating."""
    with suppress(SyntaxError):  # a notebook's cell may hold a magic
        for loop in ast.walk(ast.parse(code)):
            if isinstance(loop, ast.For | ast.While) and ast.Continue not in map(type, ast.walk(loop)):
                yield from (statement.lineno for statement in loop.body if isinstance(statement, ast.Return))


def _how_results_differ(trial: Trial, key: Json) -> Json:
    call, shape, wanted = _first_differing_call(trial, key)
    may_differ = key["solution"] is True  # the check judges by itself
    if call and call.result is None:
        returns_at_times = any(other.name == call.name and other.result is not None for other in trial.calls)
        return {"kind": "no_return_here" if returns_at_times else "no_return", "name": call.name, "call": call.text}
    if call and (trial.error or not may_differ) and not _same_shape(call.result, wanted):
        return _how_shapes_differ(call, shape, wanted)
    if trial.error:
        return {"kind": "unusable", "error": trial.error}
    if may_differ:
        return {"kind": "wrong"}
    if verdict := _how_all_numbers_differ(trial.result, key):
        return verdict
    if not call or call.text.endswith("()"):  # whose example would give the answer away
        return {"kind": "wrong"}
    if len(leaves(wanted)) > RESULT_SHOWN:
        place, got, wanted = _first_difference(call.result, wanted, lambda a, b: same(a, b, key))
    else:
        place, got, wanted = "", _conform(call.result, call.form), _conform(wanted, call.form)
    return {"kind": "example", "call": call.text + place, "got": _show(got), "wanted": _show(wanted)}


def _first_differing_call(trial: Trial, key: Json) -> tuple[Call | None, str, Any]:
    """With the shape and result of the solution's call. After it, the two may have had other arguments."""
    for call, (shape, wanted) in zip(trial.calls, key["calls"], strict=False):
        if not same(call.result, wanted, key):
            return call, shape, wanted
    return None, "", None


def _how_shapes_differ(call: Call, wanted_shape: str, wanted: Any) -> Json:
    place, got_part, wanted_part = _first_difference(call.result, wanted, _same_shape)
    if _is_row(got_part) and len(got_part) > 1 and isinstance(wanted_part, float):
        return {"kind": "many", "call": call.text + place, "count": len(got_part)}
    if _is_row(call.result) and _is_row(wanted):
        return {"kind": "length", "call": call.text, "got": len(call.result), "wanted": len(wanted)}
    return {"kind": "shape", "name": call.name, "got": call.shape, "wanted": wanted_shape}


def _how_all_numbers_differ(result: Any, key: Json) -> Json | None:
    got, wanted = _floats(result), _floats(key["solution"])
    if not np.isfinite(got).all():
        return {"kind": "not_finite"} if np.isfinite(wanted).all() else None
    if len(got) == len(wanted) and np.count_nonzero(wanted) > 1:
        largest = np.argmax(np.abs(wanted))
        factor = got[largest] / wanted[largest]
        if abs(factor - 1) > 0.01 and factor and same(got.tolist(), (factor * wanted).tolist(), key):
            return {"kind": "sign" if math.isclose(factor, -1, rel_tol=1e-4) else "factor", "factor": f"{factor:.5g}"}
    return None


def _first_difference(got: Any, wanted: Any, is_alike: Callable[[Any, Any], bool]) -> tuple[str, Any, Any]:
    """The innermost parts that differ, after their indices."""
    if isinstance(got, list) and isinstance(wanted, list) and len(got) == len(wanted):
        for index, items in enumerate(zip(got, wanted, strict=True)):
            if not is_alike(*items):
                place, got_part, wanted_part = _first_difference(*items, is_alike)
                return f"[{index}]{place}", got_part, wanted_part
    return "", got, wanted


def _same_shape(got: Any, wanted: Any) -> bool:
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(map(_same_shape, got, wanted))
    return type(got) is type(wanted)


def _is_row(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, float) for item in value)


def _floats(result: Any) -> Any:
    return np.array([leaf for leaf in leaves(result) if isinstance(leaf, float)])


def _shape(value: Any) -> str:
    """As the function gave it, such as `float`, `array(shape=(4, 1))`, `(float, float)` or `list(len=9)`."""
    if isinstance(value, np.ndarray) and value.ndim:
        return f"array(shape={value.shape})"
    if isinstance(value, list | tuple):
        is_long = len(value) > RESULT_SHOWN
        return f"{type(value).__name__}(len={len(value)})" if is_long else _bracketed(value, _shape)
    if isinstance(value, np.ndarray | np.generic):
        value = value.item()
    return "None" if value is None else type(value).__name__


def _show(value: Any) -> str:
    """Whole, or else by its shape, since the part that is cut off may be the one that matters."""
    if isinstance(value, np.ndarray | list | tuple) and len(leaves(plain(value))) > ARGUMENT_SHOWN:
        return _shape(value)
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return _bracketed(value, _show)
    if isinstance(value, float):
        return f"{round(value, 12) + 0:.6g}"  # without rounding noise, or -0
    if value is None or isinstance(value, int | str):
        return repr(value)[:40]
    return getattr(value, "__name__", type(value).__name__)


def _bracketed(items: list[Any] | tuple[Any, ...], describe: Callable[[Any], str]) -> str:
    inside = ", ".join(map(describe, items))
    return f"({inside})" if isinstance(items, tuple) else f"[{inside}]"


def sentence(verdict: Json, strings: dict[str, str], mistakes: dict[str, str]) -> str:
    """In Markdown."""
    if verdict["kind"] == "mistake":
        return mistakes[verdict["name"]]
    words = {name: " ".join(str(word).replace("`", "'").split()) for name, word in verdict.items()}
    return strings[f"verdict_{verdict['kind']}"].format(**words)


# Where it is called from


def judge_in_page(key_file: str) -> Json:
    """The session describes an error of the reader's, as it does in any run."""
    with open(key_file, encoding="utf-8") as file:  # noqa: PTH123 (pathlib would slow the first check)
        key = json.load(file)
    return judge(vars(sys.modules["__main__"]), key, raising=True)


def judge_in_notebook(names: dict[str, Any], exercise_json: str) -> None:
    from unittest.mock import patch

    from IPython.display import display

    exercise = json.loads(exercise_json)
    key = exercise["key"]
    # A notebook would show every frame of an animation as a picture. This leaves the last.
    with patch(f"{PYPLOT}.pause") if "matplotlib" in key["check"] else nullcontext():
        verdict = judge(names, key)
    is_untouched = verdict.get("is_as_starter") and all(
        code.strip() in exercise["starter"] for code in _cells(names, key)
    )
    if is_untouched and verdict["kind"] in ("mistake", "early_return", "sign", "factor", "example"):
        verdict = {"kind": "as_starter"}  # or "Run all" would tell what there is to mend
    mark = "✓ " if verdict["kind"] == "right" else ""
    text = mark + sentence(verdict, exercise["strings"], exercise["mistakes"])
    display({"text/markdown": text, "text/plain": text}, raw=True)  # type: ignore[no-untyped-call]
