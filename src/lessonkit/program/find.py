"""Finds the programs, and reads each with its declared files and its companions."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath

from lessonkit.digests import digest
from lessonkit.faults import Fault, FaultError, noting, read_source, suggest
from lessonkit.program.cells import Cell, split_cells
from lessonkit.program.settings import Settings, read_settings

FOLDER = "src/programs"
EXERCISES = "exercises"  # in that folder
ACCEPTED_SUFFIX = ".output.txt"
FILES_LIMIT = 25_000_000  # bytes, of one program's declared files together
_NO_CELLS = (
    "This file has no cell. Start one with a line '# %% name', or, if it is a helper, "
    "declare it in `files` under [tool.lessonkit] in the program that imports it."
)


@dataclass(frozen=True)
class Program:
    name: str  # with .py
    source: str
    cells: tuple[Cell, ...]
    files: dict[str, bytes] = field(default_factory=dict)  # read once, so that a run sees exactly what its key covers
    settings: Settings = field(default_factory=Settings)
    companions: tuple[Program, ...] = ()
    clock_shift: int = 0  # seconds by which its run's clock is ahead

    @property
    def all_cells(self) -> tuple[Cell, ...]:
        return tuple(cell for file in (self, *self.companions) for cell in file.cells)

    @property
    def all_files(self) -> dict[str, bytes]:
        """All that a run sees."""
        return self.files | {file.name: file.source.encode() for file in (self, *self.companions)}

    @cached_property
    def key(self) -> str:
        """For the cache."""
        return digest(sorted((name, hashlib.sha256(content).hexdigest()) for name, content in self.all_files.items()))

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.name}"

    @property
    def accepted_path(self) -> str:
        return self.path.removesuffix(".py") + ACCEPTED_SUFFIX

    def fault(self, cell: Cell | None, message: str, detail: str = "") -> Fault:
        file, line, name = (cell.file, cell.line, cell.name) if cell else (self.name, 1, "")
        return Fault(f"{FOLDER}/{file}", line, message, detail, name, self.settings.follows or self.name)


def find_programs(root: Path) -> tuple[dict[str, Program], list[Fault]]:
    """Every .py in the folder is a program, but for companions, and helpers that have no cell."""
    read = _read_all(root, "")
    files = {name: found for name, found in read.items() if isinstance(found, Program)}
    helpers = {name for file in files.values() for name in file.files}
    faults = [found for name, found in read.items() if isinstance(found, Fault) and name not in helpers]
    strays = {name for name, file in files.items() if not file.cells} - helpers
    if strays and not faults:  # a file that cannot be read may be the one that declares them
        for exercise in find_exercises(root).values():
            strays -= exercise.files.keys() if isinstance(exercise, Program) else strays
        faults = [files[name].fault(None, _NO_CELLS) for name in sorted(strays)]

    programs = {name: file for name, file in files.items() if file.cells and not file.settings.follows}
    for name, file in files.items():
        if (leader := file.settings.follows) in programs:
            with noting(faults, leader):
                programs[leader] = _with_companion(programs[leader], file)
        elif leader and not isinstance(read.get(leader), Fault):
            message = f"`follows` names no program '{leader}'. {suggest(leader, programs)}"
            faults.append(Fault(file.path, file.settings.line, message, program=name))
    at_fault = {fault.program for fault in faults}
    return {name: program for name, program in programs.items() if name not in at_fault}, faults


def find_exercises(root: Path) -> dict[str, Program | Fault]:
    """An exercise's file has the form of a program."""
    return _read_all(root, f"{EXERCISES}/")


def _read_all(root: Path, folder: str) -> dict[str, Program | Fault]:
    return {path.name: _read(root, folder + path.name) for path in sorted((root / FOLDER / folder).glob("[!.]*.py"))}


def _read(root: Path, name: str) -> Program | Fault:
    """Without its companion a program is not whole, so the companion's fault is the program's."""
    path, settings = f"{FOLDER}/{name}", Settings()
    try:
        source = read_source(root, path)
        settings = read_settings(source, path)
        return Program(name, source, split_cells(source, path), _read_declared(root / FOLDER, settings.files), settings)
    except FaultError as error:
        fault = error.fault if error.fault.path else Fault(path, settings.line, str(error))
        return replace(fault, program=settings.follows or name)


def _with_companion(program: Program, companion: Program) -> Program:
    taken = {cell.name: cell for cell in program.all_cells}
    for cell in companion.cells:
        if other := taken.get(cell.name):
            message = f"Duplicate cell '{cell.name}': line {other.line} of {other.file} has that name. Rename one."
            raise FaultError(message, companion.path, cell.line)
    return replace(program, companions=(*program.companions, companion))


def _read_declared(folder: Path, names: list[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for name in names:
        strictest = PureWindowsPath(name)  # knows both separators
        if strictest.anchor or ".." in strictest.parts:
            raise FaultError(f"The declared file '{name}' must lie in {FOLDER} or below it.")
        relative = PurePosixPath(*strictest.parts)
        try:
            if (folder / relative).stat().st_size + sum(map(len, files.values())) > FILES_LIMIT:
                raise FaultError(
                    f"With '{name}', the declared files pass the limit of {FILES_LIMIT:,} bytes. "
                    "Readers download them, so declare a sample."
                )
            files[str(relative)] = (folder / relative).read_bytes()
        except OSError as error:
            raise FaultError(f"The declared file '{name}' cannot be read: {error.strerror}.") from None
    return files
