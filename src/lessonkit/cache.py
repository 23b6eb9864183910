"""The disposable cache, and writes that never leave half a file."""

import hashlib
import os
import pickle
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from lessonkit.digests import digest

UNUSED_SECONDS = 60  # a younger stranger may belong to a build that is running beside this one


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Cache:
    """One slot per name, so that edits never grow it. A damaged slot reads as empty."""

    def __init__(self, folder: Path, made_by: str) -> None:
        """`made_by` is part of every key."""
        self._folder, self.made_by = folder, made_by
        self._used: set[str] = set()

    def get(self, name: str, key: str) -> Any:
        with suppress(OSError):
            seal, _, payload = self._slot(name).read_bytes().partition(b"\n")
            if seal == self._seal(key, payload):
                return pickle.loads(payload)
        return None

    def put(self, name: str, key: str, value: object) -> None:
        payload = pickle.dumps(value)
        with suppress(OSError):  # a cache that cannot be written only costs time
            self._folder.mkdir(parents=True, exist_ok=True)
            write_atomically(self._slot(name), self._seal(key, payload) + b"\n" + payload)

    def drop_unused(self) -> None:
        for path in self._folder.glob("*"):
            with suppress(OSError):
                if path.name not in self._used and time.time() - path.stat().st_mtime > UNUSED_SECONDS:
                    path.unlink()

    def _slot(self, name: str) -> Path:
        slot = digest(name)[:24]
        self._used.add(slot)
        return self._folder / slot

    def _seal(self, key: str, payload: bytes) -> bytes:
        return hashlib.sha256(f"{self.made_by} {key}".encode() + payload).hexdigest().encode()
