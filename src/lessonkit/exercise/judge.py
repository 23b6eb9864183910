"""Judges a reader's code. This one file runs at the build, in the page and in the notebook, so it needs NumPy alone.

The `key` is what the build recorded of an exercise: see `prove.make_key`. It holds numbers, and no solution.
"""

import builtins
import inspect
import io
import json
import math
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Any, TextIO

import numpy as np

Json = dict[str, Any]
CALLS_KEPT = 4  # of each function
PRINTED_LINES = 200
NUMBERS_SHOWN = 6  # of an array, in a sentence


@dataclass
class Trial:
    """What happened when the check ran on one version of the code."""

    result: Any = None  # as `plain` gives it
    error: str = ""
    advice: str = ""  # the error with Python's "Did you mean", which differs between versions
    line: int = 0  # of the error, in the code
    check_line: int = 0
    calls: list[Json] = field(default_factory=list)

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


def judge(names: dict[str, Any], key: Json) -> Json:
    """The verdict on the code that bound these names: its `kind`, and the words that the kind's sentence needs."""
    for name in key["needs"]:
        if name not in names:
            return {"kind": "missing", "name": name}
    trial = run_check(names, key)
    is_as_starter = same(trial.outcome, key["starter"], key)
    return _decide(trial, key) | {"is_as_starter": is_as_starter}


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
            trial.result = plain(scope["check"]())
    except (Exception, SystemExit) as error:
        trial.error = f"{type(error).__name__}: {error}"
        trial.advice = f"{type(error).__name__}: {traceback.TracebackException.from_exception(error)}"
        trial.line, trial.check_line = error_line(error, names), error_line(error, scope)
    return trial


def recorded(names: dict[str, Any], key: Json, solved: Trial) -> Json:
    """What the key holds about the solution, which bound these names."""
    forms = {name: form_of(names[name]) for name in key["needs"] if not callable(names[name])}
    forms |= {call["name"]: call["form"] for call in reversed(solved.calls)}
    return {"forms": forms, "solution": solved.result, "calls": solved.calls}


def error_line(error: BaseException, names: dict[str, Any]) -> int:
    """The innermost line of the code whose globals these are, or 0."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_globals is names]
    return lines[-1] if lines else 0


def _watched(name: str, function: Callable[..., Any], form: Any, calls: list[Json]) -> Callable[..., Any]:
    """The function as the check sees it: it cannot change the check's data, and its first calls are noted."""
    count = 0

    def call(*given: Any, **named: Any) -> Any:
        nonlocal count
        result = _conform(_copy(function(*_copy(given), **_copy(named))), form)
        count += 1
        if count <= CALLS_KEPT:
            arguments = ", ".join([*map(_show, given), *(f"{word}={_show(value)}" for word, value in named.items())])
            seen = {"call": f"{name}({arguments})", "got": _show(result), "shape": _shape(result)}
            calls.append({"name": name, "form": form_of(result), **seen})
        return result

    call.__name__ = name
    return call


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
    if isinstance(value, np.ndarray | np.generic):
        return "numpy"
    return "list" if isinstance(value, list) else None


def _conform(value: Any, form: Any) -> Any:
    """The value in the containers that the solution uses, so that a list is as good as an array."""
    if form and isinstance(value, Iterator | range):
        value = list(value)
    is_sequence = isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim > 0)
    if form == "numpy" and (array := _as_array(value)) is not None:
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


def _decide(trial: Trial, key: Json) -> Json:
    if same(trial.outcome, key["solution"], key):
        return {"kind": "right"}
    for name, outcome in key["mistakes"].items():
        if same(trial.outcome, outcome, key):
            return {"kind": "mistake", "name": name}
    if "ellipsis" in trial.error or any(call["got"] == "..." for call in trial.calls):
        return {"kind": "unfinished"}
    if "bitwise_xor" in trial.error or "for ^" in trial.error:
        return {"kind": "caret", "line": trial.line}
    if trial.line:
        return {"kind": "error", "line": trial.line, "error": trial.advice}
    pairs = list(_same_calls(trial.calls, key["calls"]))
    for call, right in pairs:
        if call["shape"] != right["shape"]:
            kind = "no_return" if call["got"] == "None" else "shape"
            return {"kind": kind, "name": call["name"], "got": call["shape"], "wanted": right["shape"]}
    if trial.error:
        return {"kind": "unusable", "error": trial.error}
    return _how_numbers_differ(trial, pairs, key)


def _same_calls(calls: list[Json], right_calls: list[Json]) -> Iterator[tuple[Json, Json]]:
    """Each call beside the solution's, for as long as both were given the same arguments."""
    for call, right in zip(calls, right_calls, strict=False):
        if call["call"] != right["call"]:
            return
        yield call, right


def _how_numbers_differ(trial: Trial, pairs: list[tuple[Json, Json]], key: Json) -> Json:
    got, wanted = _floats(trial.result), _floats(key["solution"])
    if np.isfinite(wanted).all() and not np.isfinite(got).all():
        return {"kind": "not_finite"}
    if key["solution"] is True:  # the check judged by itself, since results may rightly differ from the solution's
        return {"kind": "wrong"}
    if len(got) == len(wanted) > 1 and np.isfinite(got).all() and np.count_nonzero(wanted) > 1:
        largest = np.argmax(np.abs(wanted))
        factor = got[largest] / wanted[largest]
        if abs(factor - 1) > 0.01 and factor and same(got.tolist(), (factor * wanted).tolist(), key):
            return {"kind": "sign" if _show(factor) == "-1" else "factor", "factor": _show(factor)}
    for call, right in pairs:
        if call["got"] != right["got"] and not call["call"].endswith("()"):  # which would give the answer away
            return {"kind": "example", "call": call["call"], "got": call["got"], "wanted": right["got"]}
    return {"kind": "wrong"}


def _floats(result: Any) -> Any:
    return np.array([leaf for leaf in leaves(result) if isinstance(leaf, float)])


def _shape(value: Any) -> str:
    """Such as `float`, `array(shape=(4, 1))` or `(float, float)`."""
    if isinstance(value, tuple):
        return f"({', '.join(map(_shape, value[:NUMBERS_SHOWN]))})"
    if (array := _as_array(value)) is not None:
        return f"array(shape={array.shape})" if array.ndim else "float"
    if isinstance(value, list):
        return f"list(len={len(value)})"
    return "None" if value is None else type(value).__name__


def _show(value: Any) -> str:
    """A value in a few characters."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        if len(leaves(list(value))) > 2 * NUMBERS_SHOWN and isinstance(value[0], list):
            items = [_show(value[0]), "…"]
        else:
            items = [*map(_show, value[:NUMBERS_SHOWN]), *(["…"] if len(value) > NUMBERS_SHOWN else [])]
        return f"({', '.join(items)})" if isinstance(value, tuple) else f"[{', '.join(items)}]"
    if isinstance(value, float):
        return f"{round(value, 12) + 0:.5g}"  # without rounding noise, or -0
    if value is None or isinstance(value, int | str):
        return repr(value)[:40]
    return "..." if value is ... else getattr(value, "__name__", type(value).__name__)


def sentence(verdict: Json, strings: dict[str, str], mistakes: dict[str, str]) -> str:
    """In Markdown."""
    if verdict["kind"] == "mistake":
        return mistakes[verdict["name"]]
    words = {name: " ".join(str(word).replace("`", "'").split()) for name, word in verdict.items()}
    return strings[f"verdict_{verdict['kind']}"].format(**words)


def judge_in_page(key_file: str) -> Json:
    with open(key_file, encoding="utf-8") as file:  # noqa: PTH123 (pathlib would slow the first check)
        return judge(vars(sys.modules["__main__"]), json.load(file))


def judge_in_notebook(names: dict[str, Any], exercise_json: str) -> None:
    from IPython.display import display

    exercise = json.loads(exercise_json)
    verdict = judge(names, exercise["key"])
    functions = [names[name] for name in exercise["key"]["needs"] if inspect.isfunction(names.get(name))]
    is_untouched = verdict.get("is_as_starter") and all(_source(found) in exercise["starter"] for found in functions)
    if is_untouched and verdict["kind"] in ("mistake", "sign", "factor", "example"):
        verdict = {"kind": "as_starter"}  # or "Run all" would tell what there is to mend
    mark = "✓ " if verdict["kind"] == "right" else ""
    text = mark + sentence(verdict, exercise["strings"], exercise["mistakes"])
    display({"text/markdown": text, "text/plain": text}, raw=True)  # type: ignore[no-untyped-call]


def _source(function: Callable[..., Any]) -> str:
    try:
        return inspect.getsource(function).strip()
    except OSError:  # it was not typed into a cell
        return ""
