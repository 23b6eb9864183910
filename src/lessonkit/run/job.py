"""The folder through which the pool, the launcher and a program's process talk."""

import pickle
from enum import IntEnum
from pathlib import Path

from lessonkit.program.find import Program

PRINT_LIMIT = 1_000_000  # bytes, for each stream
FIGURE_LIMIT = 100


class Ending(IntEnum):
    """Exit statuses with a meaning."""

    NEEDS_FRESH_PROCESS = 211
    PRINTED_TOO_MUCH = 212
    TOO_MANY_FIGURES = 213
    # Past 255, as these are never a process's own.
    TIMED_OUT = 301
    CANCELLED = 302
    LAUNCHER_DIED = 303


class Job:
    def __init__(self, folder: Path, root: Path, program: Program) -> None:
        self.folder, self.root, self.program = folder, root, program
        self.work = folder / "work"  # the program and its declared files, and nothing else
        self.temporary = folder / "tmp"  # for the program's libraries
        self.stdout, self.stderr = folder / "stdout", folder / "stderr"
        self.results = folder / "results"  # pickles: each Reach and finished CellRun, and perhaps a Fault
        self.importing = folder / "importing"  # exists during an import that a fork would have been spared
        self.cancellation = folder / "cancelled"

    def printed_too_much(self) -> bool:
        return max(self.stdout.stat().st_size, self.stderr.stat().st_size) > PRINT_LIMIT

    def save(self) -> None:
        for name, content in self.program.all_files.items():
            (self.work / name).parent.mkdir(parents=True, exist_ok=True)
            (self.work / name).write_bytes(content)
        (self.folder / "job").write_bytes(pickle.dumps(self))
        self.temporary.mkdir()
        for stream in (self.stdout, self.stderr, self.results):
            stream.touch()

    @staticmethod
    def load(folder: str) -> Job:
        job: Job = pickle.loads(Path(folder, "job").read_bytes())
        return job
