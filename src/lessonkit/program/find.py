"""Finds the programs, and reads each with its declared files and its companions."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from lessonkit.faults import Fault, FaultError, read_source, suggest
from lessonkit.program.cells import Cell, split_cells
from lessonkit.program.settings import Settings, read_settings
from lessonkit.program.tolerance import Tolerance

FOLDER = "src/programs"
EXERCISES = "exercises"  # in that folder
ACCEPTED_SUFFIX = ".output.txt"
CELL_LIMIT = 200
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
    timeout: float = Settings.timeout
    tolerance: Tolerance = field(default_factory=Tolerance)
    varies: tuple[str, ...] = ()
    companions: dict[str, str] = field(default_factory=dict)  # the source of each, by its file name
    companion_cells: tuple[Cell, ...] = ()
    clock_shift: int = 0  # seconds by which its run's clock is ahead

    @property
    def all_cells(self) -> tuple[Cell, ...]:
        return self.cells + self.companion_cells

    @property
    def all_files(self) -> dict[str, bytes]:
        """All that a run sees."""
        sources = {self.name: self.source} | self.companions
        return self.files | {name: source.encode() for name, source in sources.items()}

    @property
    def path(self) -> str:
        return f"{FOLDER}/{self.name}"

    @property
    def accepted_path(self) -> str:
        return self.path.removesuffix(".py") + ACCEPTED_SUFFIX

    def fault(self, cell: Cell | None, message: str, detail: str = "") -> Fault:
        path = f"{FOLDER}/{cell.file}" if cell and cell.file in self.companions else self.path
        return Fault(path, cell.line if cell else 1, message, detail, cell.name if cell else "", self.name)


def find_programs(root: Path) -> tuple[dict[str, Program], list[Fault]]:
    """Every .py in the folder is a program, but for companions, and helpers that have no cell."""
    found: dict[str, Program] = {}
    settings: dict[str, Settings] = {}
    unreadable: dict[str, Fault] = {}
    for name in sorted(path.name for path in (root / FOLDER).glob("[!.]*.py")):
        try:
            source = read_source(root, f"{FOLDER}/{name}")
            settings[name] = read_settings(source, f"{FOLDER}/{name}")
            found[name] = read_program(root, name, source, settings[name])
        except FaultError as error:
            unreadable[name] = error.fault
    helpers = {name for program in found.values() for name in program.files}
    faults = [replace(fault, program=name) for name, fault in unreadable.items() if name not in helpers]
    if not faults:  # or a program that cannot be read may be the one that declares it
        strays = {name for name, program in found.items() if not program.cells} - helpers
        faults = (
            [found[name].fault(None, _NO_CELLS) for name in sorted(strays - _files_of_exercises(root))]
            if strays
            else []
        )

    programs = {name: program for name, program in found.items() if program.cells and not settings[name].follows}
    followers = {name: given for name, given in settings.items() if given.follows}
    for name, given in followers.items():
        if given.follows in programs and name in found:
            try:
                programs[given.follows] = _with_companion(programs[given.follows], found[name])
            except FaultError as error:
                faults.append(replace(error.fault, program=name))
        elif given.follows not in programs and given.follows not in unreadable:
            message = f"`follows` names no program '{given.follows}'. {suggest(given.follows, programs)}"
            faults.append(Fault(f"{FOLDER}/{name}", given.line, message, program=name))
    # Without its companion a program is not whole, so the companion's fault is the program's.
    leaders = {name: given.follows for name, given in followers.items() if given.follows in programs}
    faults = [replace(fault, program=leaders.get(fault.program, fault.program)) for fault in faults]
    at_fault = {fault.program for fault in faults}
    return {name: program for name, program in programs.items() if name not in at_fault}, faults


def _files_of_exercises(root: Path) -> set[str]:
    declared: set[str] = set()
    for file in (root / FOLDER / EXERCISES).glob("[!.]*.py"):
        path = file.relative_to(root).as_posix()
        with suppress(FaultError):  # reported with the exercise
            declared.update(read_settings(read_source(root, path), path).files)
    return declared


def read_program(root: Path, name: str, source: str, settings: Settings) -> Program:
    path = f"{FOLDER}/{name}"
    cells = split_cells(source, path)
    if len(cells) > CELL_LIMIT:
        message = f"A program may have {CELL_LIMIT} cells, and this is one more. Split the program."
        raise FaultError(message, path, cells[CELL_LIMIT].line)
    try:
        files = _read_declared(root / FOLDER, settings.files)
    except FaultError as error:
        raise FaultError(str(error), path, settings.line) from None
    tolerance = Tolerance(settings.rtol, settings.atol)
    return Program(name, source, cells, files, settings.timeout, tolerance, tuple(settings.varies))


def _with_companion(program: Program, companion: Program) -> Program:
    taken = {cell.name: cell for cell in program.all_cells}
    for cell in companion.cells:
        if other := taken.get(cell.name):
            message = f"Duplicate cell '{cell.name}': line {other.line} of {other.file} has that name. Rename one."
            raise FaultError(message, companion.path, cell.line)
    return replace(
        program,
        companions=program.companions | {companion.name: companion.source},
        companion_cells=program.companion_cells + companion.cells,
    )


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
