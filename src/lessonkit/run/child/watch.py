"""Notes what a program reaches for besides its own files. It guards against slips, and is no sandbox."""

import functools
import glob
import os
import pickle
import site
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from types import FrameType
from typing import Any

from lessonkit.run.environment import PACKAGE
from lessonkit.run.job import Job
from lessonkit.run.results import Reach

_BEYOND_FILES = {
    "another process": ("subprocess.Popen", "os.system", "os.posix_spawn", "os.spawn", "os.exec"),
    "the network": ("socket.getaddrinfo",),
}
_REACHES = {event: what for what, events in _BEYOND_FILES.items() for event in events}
_EVENTS = {"open", "os.chdir", "os.listdir", "os.scandir", "sqlite3.connect", *_REACHES}
_EVENTS |= {"glob.glob/2", "pathlib.Path.glob"}
_PATH_SEARCHERS = ("linecache", "inspect", "importlib.metadata")  # they look in every folder of sys.path


class Watch:
    """Writes each reach to a file, which the program's own forks share."""

    def __init__(self, job: Job) -> None:
        self.cell = ""
        self._job = job
        self._notes = job.results.open("ab", buffering=0)
        self._noted: set[str] = set()
        folders: list[str | Path] = [Path(os.__file__).parent, *site.getsitepackages(), site.getusersitepackages()]
        folders += [PACKAGE, job.temporary, job.importing, os.environ["KERAS_HOME"]]
        folders += ["/proc", "/sys"]  # where a library counts the cores. A program would name the path in a string
        folders += filter(None, [sys.pycache_prefix])
        self._allowed = tuple(f"{form}{os.sep}" for folder in folders for form in (folder, Path(folder).resolve()))

    def start(self) -> None:
        sys.addaudithook(self._hear)
        sys.meta_path.append(self)
        # Asking whether a file exists raises no audit event, and nor does asking for the home folder.
        for name in ("stat", "access"):
            setattr(os, name, _telling(getattr(os, name), self._note_file))
        os.path.expanduser = _telling(os.path.expanduser, self._note_home)

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        """As the last finder, this hears only of modules that are missing."""
        folders = [self._job.work] if path is None else path
        for folder in folders:
            stem = Path(folder, name.rpartition(".")[2])
            self._note_file(f"{stem}.py")
            self._note_path(stem, "*.py")

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _EVENTS:
            return
        match event, arguments:
            case "open", (path, _, flags):
                if not (flags & os.O_TRUNC and self._is_near(path)):  # what it overwrites cannot matter
                    self._note_file(path)
            case "sqlite3.connect", (path,):
                self._note_file(os.fsdecode(path).removeprefix("file:").partition("?")[0])
            case "os.listdir" | "os.scandir", (path,):
                if not any(map(_lists_for_another, _callers())):
                    self._note_path(path or ".", "*")
            case "glob.glob/2", (pattern, _, folder, _):
                self._note_path(folder or ".", os.fsdecode(pattern))
            case "pathlib.Path.glob", (folder, pattern):
                self._note_path(folder, str(pattern))
            case "os.chdir", (path,):
                self._note_file(path)
            case _:
                self._note(_REACHES[event], is_near=False)

    def _note_home(self, path: Any) -> None:
        if os.fsdecode(path).startswith("~"):
            self._note("the home folder", is_near=False)

    def _note_file(self, path: Any) -> None:
        self._note_path(path, "")

    def _note_path(self, path: Any, pattern: str) -> None:
        """A file, or with a pattern the files that match it in a folder."""
        if not (whole := _absolute(path, pattern)) or f"{whole}{os.sep}".startswith(self._allowed):
            return
        if not self._is_near(whole):
            if whole != _absolute(os.devnull):
                self._note(whole, is_near=False)
        elif pattern or not os.path.lexists(whole):
            near = Path(os.path.relpath(whole, self._job.work)).as_posix()
            self._note(near if pattern else glob.escape(near), is_near=True)

    def _is_near(self, path: Any) -> bool:
        """Whether it lies around the run's copy of the program, and so stands for a path around the real one."""
        return _absolute(path).startswith(f"{self._job.folder.parent}{os.sep}")

    def _note(self, what: str, is_near: bool) -> None:
        if what in self._noted:
            return
        file, line = "", 0
        for frame in _callers():
            if frame.f_code.co_filename.startswith(f"{self._job.work}{os.sep}"):
                file, line = Path(frame.f_code.co_filename).relative_to(self._job.work).as_posix(), frame.f_lineno
                break
            if _is_housekeeping(frame):
                return
        self._noted.add(what)
        self._notes.write(pickle.dumps(Reach(what, is_near, self.cell, file, line)))


def _absolute(path: Any, pattern: str = "") -> str:
    """Empty for a file descriptor."""
    if not isinstance(path, str | bytes | os.PathLike):
        return ""
    return os.path.abspath(Path(os.fsdecode(path), pattern))  # noqa: PTH100, as resolve() would call os.stat


def _callers() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back


def _is_housekeeping(frame: FrameType) -> bool:
    """A library may look at the machine while it is imported, and so may lessonkit, whose frame is the last."""
    if frame.f_code.co_name == "<module>":
        return frame.f_globals.get("__spec__") is not None or frame.f_back is None
    return frame.f_globals.get("__name__") in _PATH_SEARCHERS


def _lists_for_another(frame: FrameType) -> bool:
    """An import or a glob lists whole folders, but depends only on the names that it asks for."""
    return frame.f_code.co_name in ("_fill_cache", "glob") or frame.f_globals.get("__name__") == "glob"


def _telling(function: Callable[..., Any], tell: Callable[[Any], None]) -> Callable[..., Any]:
    @functools.wraps(function)
    def told(path: Any, *arguments: Any, **options: Any) -> Any:
        tell(path)
        return function(path, *arguments, **options)

    for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):  # shutil asks
        if function in supported:
            supported.add(told)
    return told
