"""Runs in Pyodide, at set-up. Compiles the standard library and the wheels to bytecode, for a quick start."""

import importlib.util
import marshal
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from zipfile import ZipFile

from numpy_changes import changed  # type: ignore[import-not-found]

UNUSED = """
    contourpy/util/* numpy/_pyinstaller/* numpy/f2py/* numpy/random/_examples/* numpy/conftest.py
    */ *.dist-info/* */tests/* *_tests.*.so *.a *.c *.h *.ini *.md *.pc *.pxd *.pyi *.rst *.txt
"""
UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + bytes([1, 0, 0, 0]) + bytes(8)
WHEELS = [ZipFile(path) for path in sorted(Path("wheels").iterdir())]


def files() -> dict[str, bytes]:
    standard_library = ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    in_wheels = {name: content for wheel in WHEELS for name, content in _used(wheel)}
    return dict(_compiled(dict(_used(standard_library)), keep_docstrings=False)) | dict(
        _compiled(changed(in_wheels), keep_docstrings=True)  # for help(np.mean)
    )


def licences() -> str:
    return "\n\n".join(
        f"==== {name} ====\n\n{wheel.read(name).decode()}"
        for wheel in WHEELS
        for name in wheel.namelist()
        if fnmatch(name, "*.dist-info/*LICENSE*") or fnmatch(name, "*.dist-info/licenses/*[!/]")
    )


def _used(archive: ZipFile) -> Iterator[tuple[str, bytes]]:
    for name in archive.namelist():
        if not any(fnmatch(name, pattern) for pattern in UNUSED.split()):
            yield name, archive.read(name)


def _compiled(sources: dict[str, bytes], keep_docstrings: bool) -> Iterator[tuple[str, bytes]]:
    for name, content in sources.items():
        if name.endswith(".py"):
            reads_its_own = "pyodide/" in name or name == "pdb.py"
            optimize = 0 if keep_docstrings or reads_its_own else 2
            code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
            yield f"{name}c", UNCHECKED_PYC_HEADER + marshal.dumps(code)
        else:
            yield name, content
