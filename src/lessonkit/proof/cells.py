"""Holds each cell that could have a Run button against what it printed in the build's own run."""

from collections.abc import Callable, Collection

from lessonkit.browser.needs import PageCell, page_cells
from lessonkit.browser.node import Json
from lessonkit.drift.accepted import masked
from lessonkit.drift.compare import first_difference
from lessonkit.program.find import Program

UNFINISHED = {"timeout": "it runs past its timeout there", "crashed": "it crashes Python there"}


def request_for(program: Program, cells: dict[str, PageCell], proved: Collection[str] = ()) -> Json | None:
    """As a Run of the last unproved cell, but the others speak too. None if nothing is left to prove."""
    parts = [{"name": c.name, "code": c.code, "silent": not c.runs or c.name in proved} for c in cells.values()]
    while parts and parts[-1]["silent"]:
        parts.pop()
    return {"cells": parts, "files": program.files} if parts else None


def prove_cells(program: Program, printed: dict[str, str], run: Callable[[Json], Json]) -> dict[str, PageCell]:
    """A cell that fails is left out of the next try, and so is each one that uses its names."""
    failures: dict[str, str] = {}
    proved: set[str] = set()
    while request := request_for(program, cells := page_cells(program, failures), proved):
        result = run(request)
        ended_in = result["cell"] if result["ending"] != "done" or "error" in result or "cutOff" in result else None
        waiting = [part["name"] for part in request["cells"] if not part["silent"]]
        if ended_in is not None and ended_in not in waiting:  # in the imports of a cell that cannot run
            failures[waiting[0]] = _why_ended(result)
            continue
        for name in waiting:
            if name == ended_in and name != waiting[0] and "cutOff" in result:
                break  # the limit is for one cell's output, so it gets a try of its own
            if why := _why_ended(result) if name == ended_in else _misprint(program, printed[name], result, name):
                failures[name] = why
                break
            proved.add(name)
    return cells


def _why_ended(result: Json) -> str:
    if error := result.get("error"):
        return f"there it raises {error['type']}: {error['message']}"
    return UNFINISHED.get(result["ending"], "it prints or draws too much for the page")


def _misprint(program: Program, at_build: str, result: Json, name: str) -> str:
    old, new = (masked(text, program.settings.varies) for text in (at_build, result["printed"][name]))
    if lines := first_difference(old, new, program.settings.tolerance):
        return f"there it prints {lines[1]!r} in place of {lines[0]!r}"
    return ""
