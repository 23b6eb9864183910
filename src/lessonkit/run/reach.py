"""Judges what a program reached for besides its declared files.

A file of the project is a fault, since a reader's download would lack it. Anything further away keeps the run out of
the cache, whose key cannot cover it.
"""

import ast
import glob
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib.util import source_from_cache
from pathlib import Path

from lessonkit.faults import Fault
from lessonkit.program.digest import parse
from lessonkit.program.find import ACCEPTED_SUFFIX, FOLDER, Program
from lessonkit.run.job import Job
from lessonkit.run.results import Reach, Run

SHOWN_FILES = 10
_FILE_NAME = re.compile(r"[^\0\n]{1,250}\.(?!py$)[A-Za-z]\w*")
_FULL_PATH = re.compile(r"(~?/|[A-Za-z]:[\\/])\.?\w[^\0\n]{0,999}")


def named_in_strings(program: Program, job: Job) -> Iterator[Reach]:
    """Compiled code, such as h5py's, opens files unheard. But the program has to name them."""
    for file, content in program.all_files.items():
        tree = parse(content) if file.endswith(".py") else None
        for node in ast.walk(tree) if tree else ():
            if not (isinstance(node, ast.Constant) and isinstance(text := node.value, str)):
                continue
            cells = [cell.name for cell in program.all_cells if cell.file == file and cell.line < node.lineno]
            place = (cells[-1] if cells else "", file, node.lineno)
            if _FULL_PATH.fullmatch(text):
                if os.path.exists(path := os.path.expanduser(text)) and path != os.devnull:  # noqa: PTH110, PTH111
                    yield Reach(path, False, *place)
            elif _FILE_NAME.fullmatch(text) and not (job.work / text).exists():
                yield Reach(glob.escape(text), True, *place)


def run_faults(root: Path, program: Program, run: Run) -> list[Fault]:
    """Judged anew for a cached run, as a file that it missed may have appeared since."""
    for reach in run.reaches:
        if fault := _undeclared(root, program, reach) if reach.is_near else _taken_from_project(root, program, reach):
            if run.fault:  # the missing file is the likely cause
                return [replace(run.fault, detail="\n".join([run.fault.detail, fault.message, fault.detail]).strip())]
            return [fault]
    return [run.fault] if run.fault else []


def _undeclared(root: Path, program: Program, reach: Reach) -> Fault | None:
    folder = root / FOLDER
    missed = []
    for match in sorted(glob.glob(reach.what, root_dir=folder, recursive=True)):  # noqa: PTH207, as it may hold ..
        inside = sorted((folder / match).rglob("[!.]*")) or [folder / match]
        names = [Path(os.path.relpath(path, folder)).as_posix() for path in inside if path.is_file()]
        if program.all_files.keys().isdisjoint(names):  # or the run saw this file or folder
            missed += [name for name in names if not name.endswith((ACCEPTED_SUFFIX, ".pyc"))]
    if not missed:
        return None
    message = f"The program looks for {missed[0]}, which a run cannot see, as it is not declared."
    if missed[0].startswith("../"):
        return _at(program, reach, message, _how_to_declare(program, [Path(missed[0]).name], is_elsewhere=True))
    return _at(program, reach, message, _how_to_declare(program, missed[:SHOWN_FILES], is_elsewhere=False))


def _taken_from_project(root: Path, program: Program, reach: Reach) -> Fault | None:
    path = Path(reach.what)
    with suppress(ValueError):  # if it is not bytecode
        path = Path(source_from_cache(path))
    is_projects = path.is_relative_to(root.resolve()) and not path.is_relative_to(sys.prefix)
    if not (is_projects and path.is_file()):
        return None
    message = f"{path.relative_to(root.resolve()).as_posix()} is loaded from the project but not declared."
    return _at(program, reach, message, _how_to_declare(program, [path.name], is_elsewhere=True))


def _how_to_declare(program: Program, names: list[str], is_elsewhere: bool) -> str:
    files = json.dumps(list(dict.fromkeys([*program.files, *names])), ensure_ascii=False)
    first = f"Keep it in {FOLDER}, and use it by its bare name. " if is_elsewhere else ""
    return (
        f"{first}To declare it, the header of {program.name} needs:\n"
        f"    # /// script\n    # [tool.lessonkit]\n    # files = {files}\n    # ///"
    )


def _at(program: Program, reach: Reach, message: str, detail: str) -> Fault:
    return Fault(f"{FOLDER}/{reach.file or program.name}", reach.line or 1, message, detail, reach.cell, program.name)
