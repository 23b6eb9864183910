"""Digests, by which the cache, an accepted output and an address know that something has changed."""

import hashlib


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def short_digest(text: str) -> str:
    """For a file that people read. Unlike a repr, the bytes of a text are the same on every Python."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


def versioned(address: str, content: bytes) -> str:
    """An address that changes with the content, so that a page never meets the file of another release."""
    folder, slash, name = address.rpartition("/")
    return f"{folder}{slash}v-{hashlib.sha256(content).hexdigest()[:12]}/{name}"
