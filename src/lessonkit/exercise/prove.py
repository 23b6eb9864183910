"""Proves an exercise: its solution passes, its starter does not, and each mistake is told apart.

Each version of the code is a request of its own, as a reader's Check is.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lessonkit.exercise.judge import Json, leaves, same, sentence
from lessonkit.exercise.source import Source, Version
from lessonkit.strings import STRINGS

MOST_NUMBERS = 5000  # each version's are shipped to the reader
Run = Callable[[Json, float], Json]  # takes a request and its timeout
_KEY_FILE = "lessonkit_key.json"


def make_key(source: Source, run: Run) -> Json:
    """What the judge needs to know. Raises the exercise's fault, if it has one."""
    bare = {"check": source.check.code, "forms": {}, **vars(source.file.settings.tolerance)}
    solved = _call("of_solution", source, source.solution, bare, run)
    _require_result(source, solved)
    key: Json = solved["key"] | {"mistakes": {}}
    key["starter"] = _call("outcome", source, source.starter, key, run)
    if verdict(source, source.solution, key, run)["kind"] != "right":
        raise source.check.fault("The solution gives other numbers each time. Seed every random draw.")
    if verdict(source, source.starter, key, run)["kind"] == "right":
        raise source.starter.fault("The starter passes the check. Leave something to do, or check more.")
    for name, mistake in source.mistakes.items():
        outcome = _call("outcome", source, mistake, key, run)
        _require_distinct(name, mistake, outcome, key)
        key["mistakes"][name] = outcome
    return key


def verdict(source: Source, version: Version, key: Json, run: Run) -> Json:
    return dict(_call("verdict", source, version, key, run))


def describe(source: Source, run: Run, attempt: str) -> str:
    """For `lessonkit prove`: the mistakes, and what a reader is told for the starter and for an attempt."""
    key = make_key(source, run)
    mistakes = {name: f"the sentence of '{name}'" for name in key["mistakes"]}
    lines = [f"{source.file.path}: ok, with the mistakes {', '.join(mistakes) or '(none)'}"]
    for name, version in (("starter", source.starter), ("attempt", Version("The attempt", attempt, 1, "attempt"))):
        if version.code:
            lines.append(f"    {name}: {sentence(verdict(source, version, key, run), STRINGS['en'], mistakes)}")
    return "\n".join(lines)


def _call(function: str, source: Source, version: Version, key: Json, run: Run) -> Any:
    """Runs the version, and then a function of recording.py."""
    ours = {f"lessonkit/exercise/{name}": Path(__file__).with_name(name) for name in ("judge.py", "recording.py")}
    files = {name: path.read_bytes() for name, path in ours.items()} | {_KEY_FILE: json.dumps(key).encode()}
    cells = [
        {"name": "code", "code": version.code},
        {"name": "check", "code": f"from lessonkit.exercise.recording import {function}", "ours": True},
    ]
    request = {"cells": cells, "files": source.file.files | files, "call": {"name": function, "arguments": [_KEY_FILE]}}
    result = run(request, timeout := source.file.settings.timeout)
    if result["ending"] == "timeout":
        raise version.fault(
            f"{version.title} was still running after {timeout:g} s. "
            "If it needs longer, raise `timeout` under [tool.lessonkit] in the header."
        )
    if error := result.get("error"):
        line = error["places"][-1]["line"] if error["places"] else 1
        raise version.fault(f"{version.title} must run by itself, but raises {error['type']}: {error['message']}", line)
    if "value" not in result:
        raise version.fault(f"{version.title} prints too much for the page, or crashes its Python.")
    return json.loads(result["value"])


def _require_result(source: Source, solved: Json) -> None:
    if not solved["defines_check"]:
        raise source.check.fault("This cell must define a function check().")
    for name in solved["modules"]:
        raise source.check.fault(f"The check must import `{name}` itself, since a reader may not.")
    if solved["line"]:
        raise source.solution.fault(f"The solution fails the check with {solved['error']}", solved["line"])
    if solved["error"]:
        raise source.check.fault(f"On the solution, the check raises {solved['error']}", solved["check_line"] or 1)
    if (result := solved["key"]["solution"]) is True:
        return
    numbers = leaves(result)
    if not any(isinstance(number, float | bool) for number in numbers) or result is False:
        raise source.check.fault(f"On the solution, check() returns {result!r}. It must return numbers, or True.")
    if len(numbers) > MOST_NUMBERS:
        raise source.check.fault(f"check() returns {len(numbers):,} numbers. Return at most {MOST_NUMBERS:,}.")


def _require_distinct(name: str, mistake: Version, outcome: Any, key: Json) -> None:
    advice = "Change the check's data, or drop the mistake."
    if same(outcome, key["solution"], key):
        raise mistake.fault(f"{mistake.title} passes the check. {advice}")
    if key["solution"] is True and outcome != name:
        raise mistake.fault(f"{mistake.title} must make check() return '{name}', but it gives {outcome!r}.")
    for other, others_outcome in key["mistakes"].items():
        if same(outcome, others_outcome, key):
            raise mistake.fault(f"{mistake.title} gives the same result as '{other}'. {advice}")
