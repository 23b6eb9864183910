"""Whole-file writes, and the disposable cache."""

import hashlib
import os
import pickle
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Stored = TypeVar("Stored")
CACHE_FOLDER = ".cache/lessonkit"
UNUSED_SECONDS = 60  # a younger stranger may belong to a build that is running beside this one


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def short_digest(text: str) -> str:
    """For a file that people read. Unlike a repr, the bytes of a text are the same on every Python."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def versioned(address: str, content: bytes) -> str:
    """An address that changes with the content, so that a page never meets the file of another release."""
    folder, slash, name = address.rpartition("/")
    return f"{folder}{slash}v-{hashlib.sha256(content).hexdigest()[:12]}/{name}"


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Cache:
    """One slot per name, so that edits never grow it. A damaged slot reads as empty."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._used: set[str] = set()

    def get(self, name: str, key: str) -> Any:
        with suppress(OSError):
            seal, _, payload = self._slot(name).read_bytes().partition(b"\n")
            if seal == _seal(key, payload):
                return pickle.loads(payload)
        return None

    def put(self, name: str, key: str, value: object) -> None:
        payload = pickle.dumps(value)
        with suppress(OSError):  # a cache that cannot be written only costs time
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._slot(name), _seal(key, payload) + b"\n" + payload)

    def remember(self, name: str, key: str, make: Callable[[], Stored]) -> Stored:
        value: Stored | None = self.get(name, key)
        if value is None:
            value = make()
            self.put(name, key, value)
        return value

    def drop_unused(self) -> None:
        for path in self._folder.glob("*"):
            with suppress(OSError):
                if path.name not in self._used and time.time() - path.stat().st_mtime > UNUSED_SECONDS:
                    path.unlink()

    def _slot(self, name: str) -> Path:
        slot = digest(name)[:24]
        self._used.add(slot)
        return self._folder / slot


def _seal(key: str, payload: bytes) -> bytes:
    return hashlib.sha256(key.encode() + payload).hexdigest().encode()
