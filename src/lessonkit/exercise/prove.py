"""Proves an exercise, inside a run: its solution passes, its starter does not, and each mistake is told apart."""

import builtins
import dis
import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from lessonkit.browser import pyplot
from lessonkit.exercise.judge import Json, Trial, error_line, judge, leaves, recorded, run_check, same
from lessonkit.exercise.source import Source, Version, parse_source
from lessonkit.faults import FaultError

MOST_NUMBERS = 5000  # each version's are shipped to the reader


def main(file: str, attempt: str = "") -> None:
    """Prints what `find.Proved` holds, or else the fault."""
    report: Json
    try:
        source = parse_source(Path(file).read_text("utf-8"), file)
        versions = {"starter": source.starter, "attempt": Version("The attempt", attempt, 1, is_in_file=False)}
        with _pyplot_of_the_page(), redirect_stdout(io.StringIO()):
            key = make_key(source)
            verdicts = {name: judge(_run(version), key) for name, version in versions.items() if version.code}
        report = {"starter": source.starter.code, "solution": source.solution.code, "key": key, "verdicts": verdicts}
    except FaultError as error:
        report = {"fault": error.fault.message, "line": error.fault.line}
    json.dump(report, sys.stdout)


@contextmanager
def _pyplot_of_the_page() -> Iterator[None]:
    """So that a call which the page lacks is a fault now, and not a reader's surprise."""
    package = ModuleType("matplotlib")
    vars(package)["pyplot"] = pyplot
    stand_ins = {"matplotlib": package, "matplotlib.pyplot": pyplot}
    real = {name: sys.modules[name] for name in stand_ins if name in sys.modules}
    sys.modules |= stand_ins
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
        sys.modules |= real


def make_key(source: Source) -> Json:
    names = _run(source.solution)
    needs = _needs(source, names)
    key: Json = {"check": source.check.code, "needs": needs, "forms": {}}
    key |= {"rtol": source.tolerance.rtol, "atol": source.tolerance.atol}
    solved = run_check(names, key)
    _require_result(source, solved)
    key |= recorded(names, key, solved) | {"mistakes": {}}
    key["starter"] = run_check(_run(source.starter), key).outcome

    if judge(_run(source.solution), key)["kind"] != "right":
        raise source.check.fault("The solution gives other numbers each time. Seed every random draw.")
    if judge(_run(source.starter), key)["kind"] == "right":
        raise source.starter.fault("The starter passes the check. Leave something to do, or check more.")
    for name, mistake in source.mistakes.items():
        outcome = run_check(_run(mistake), key).outcome
        _require_distinct(name, mistake, outcome, key)
        key["mistakes"][name] = outcome
    return key


def _run(version: Version) -> dict[str, Any]:
    """The names that the code binds."""
    pyplot.take_figures()  # those of the version before
    names: dict[str, Any] = {"__name__": "__main__"}
    try:
        exec(compile(version.code, "<code>", "exec"), names)
    except (Exception, SystemExit) as error:
        line = error_line(error, names) or getattr(error, "lineno", None) or 1
        problem = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise version.fault(f"{version.title} must run by itself, but raises {problem}", line) from None
    return names


def _needs(source: Source, solution: dict[str, Any]) -> list[str]:
    """The solution's names that the check uses, and so the reader has to bind."""
    steps = list(_instructions(compile(source.check.code, "<check>", "exec")))
    bound = {step.argval for step in steps if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
    used = {step.argval for step in steps if step.opname in ("LOAD_NAME", "LOAD_GLOBAL")}
    if "check" not in bound:
        raise source.check.fault("This cell must define a function check().")
    needs = [name for name in solution if name in used - bound - {"np", *vars(builtins)}]
    for name in needs:
        if isinstance(solution[name], ModuleType):
            raise source.check.fault(f"The check must import `{name}` itself, since a reader may not.")
    return needs


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)


def _require_result(source: Source, solved: Trial) -> None:
    if solved.line:
        raise source.solution.fault(f"The solution fails the check with {solved.error}", solved.line)
    if solved.error:
        raise source.check.fault(f"On the solution, the check raises {solved.error}", solved.check_line or 1)
    if solved.result is True:
        return
    numbers = leaves(solved.result)
    if not any(isinstance(number, float | bool) for number in numbers) or solved.result is False:
        message = f"On the solution, check() returns {solved.result!r}. It must return numbers, or True."
        raise source.check.fault(message)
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
