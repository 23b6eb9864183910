"""Data flows one way, and so do imports."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from support import ROOT

PACKAGE = ROOT / "src/lessonkit"
LAYERS = """
    faults digests cache site strings program figures browser run drift exercise proof page sheet output review
    build mkdocs starter cli
""".split()  # noqa: SIM905


def imports():
    for path in set(PACKAGE.rglob("*.py")) - set(PACKAGE.glob("starter/sample/**/*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from ((path.relative_to(PACKAGE), f"{start}{name.name}".split(".")) for name in node.names)


def test_no_part_imports_a_later_one_even_for_a_type():
    ours = [(path, name[1]) for path, name in imports() if name[0] == "lessonkit"]
    assert len(ours) > 200
    backwards = {(str(p), n) for p, n in ours if LAYERS.index(n) > LAYERS.index(p.parts[0].removesuffix(".py"))}
    assert backwards == set()


def test_every_library_that_is_imported_is_declared():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    declared = set(map(plain, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]))
    elsewhere = {"contourpy", "numpy_changes", "IPython"}  # in the runtime's recipe, and in a notebook
    used = {name[0] for _, name in imports()} - sys.stdlib_module_names - {"lessonkit"} - elsewhere
    found = packages_distributions()
    assert {module for module in used if declared.isdisjoint(map(plain, found.get(module, ())))} == set()
