"""Runs in the page: imports from the packs that a first result does not need. interpreter.js holds them."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder


class OnItsWay(BaseException):
    """Ends the run, which the page makes again when the pack has come."""


def find_with(bring: Callable[[str], str]) -> None:
    class Finder:
        @staticmethod
        def find_spec(name: str, path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
            state = bring(name)
            if state == "on its way":
                raise OnItsWay
            if state == "brought":
                sys.path_importer_cache.clear()  # invalidate_caches() would itself import from the last pack
            return None

    sys.meta_path.insert(sys.meta_path.index(PathFinder), Finder)
    sys.dont_write_bytecode = False  # each session imports pyplot afresh
