"""What a run leaves behind. Everything that is rendered or compared is a function of this."""

from dataclasses import dataclass

from lessonkit.faults import Fault
from lessonkit.figures.drawn import Explorer, Figure


@dataclass(frozen=True)
class Value:
    raw: bool | int | float | str
    text: str  # as print() shows it, which for a float32 is shorter than `raw`


@dataclass(frozen=True)
class CellRun:
    printed: str
    log: str
    values: dict[str, Value]  # every top-level scalar after the cell
    bound: tuple[str, ...]  # those that this cell bound or changed
    figures: tuple[Figure, ...]
    explorer: Explorer | None


@dataclass(frozen=True)
class Reach:
    """Something that a program looked for, other than its own files."""

    what: str
    is_near: bool  # if so, `what` is a glob pattern from the programs' folder
    cell: str
    file: str
    line: int


@dataclass(frozen=True)
class Run:
    cells: dict[str, CellRun]  # those that finished
    fault: Fault | None = None
    reaches: tuple[Reach, ...] = ()
    libraries: tuple[str, ...] = ()  # the installed ones that its code imports, each with its version

    @property
    def outside(self) -> Reach | None:
        """The first thing that it depends on and that no cache key covers."""
        return next((reach for reach in self.reaches if not reach.is_near), None)
