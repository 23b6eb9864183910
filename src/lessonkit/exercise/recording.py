"""Runs in the page's Python at the build, after one version of an exercise's code, and says what its check gives.

Each function takes the key's file and returns JSON, which unlike a run's own result may hold NaN.
"""

import builtins
import dis
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, ModuleType

from lessonkit.exercise.judge import Json, judge, recorded, run_check


def of_solution(key_file: str) -> str:
    names, key = _state(key_file)
    steps = list(_instructions(compile(key["check"], "<check>", "exec")))
    bound = {step.argval for step in steps if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
    used = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
    key["needs"] = [name for name in names if name in used - bound - {"np", *vars(builtins)}]
    solved = run_check(names, key)
    return json.dumps(
        {
            "key": key | recorded(names, key, solved),
            "defines_check": "check" in bound,
            "modules": [name for name in key["needs"] if isinstance(names[name], ModuleType)],
            "error": solved.error,
            "line": solved.line,
            "check_line": solved.check_line,
        }
    )


def outcome(key_file: str) -> str:
    return json.dumps(run_check(*_state(key_file)).outcome)


def verdict(key_file: str) -> str:
    return json.dumps(judge(*_state(key_file)))


def _state(key_file: str) -> tuple[Json, Json]:
    return vars(sys.modules["__main__"]), json.loads(Path(key_file).read_text("utf-8"))


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)
