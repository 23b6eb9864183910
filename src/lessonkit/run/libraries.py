"""The installed libraries that a program imports, for the footer."""

import sys
from functools import cache
from importlib import metadata

from lessonkit.browser.needs import imported_modules
from lessonkit.program.digest import parse
from lessonkit.program.find import Program
from lessonkit.run.environment import installed_versions

_TITLES = {"keras": "Keras", "matplotlib": "Matplotlib", "numpy": "NumPy", "tensorflow": "TensorFlow"}


def libraries_of(program: Program) -> tuple[str, ...]:
    trees = (parse(content) for name, content in program.all_files.items() if name.endswith(".py"))
    modules = {name.partition(".")[0] for tree in trees if tree for name in imported_modules(tree)}
    own = {name.partition("/")[0].removesuffix(".py") for name in program.all_files}
    versions, found = installed_versions(), []
    for module in sorted(modules - own - sys.stdlib_module_names):
        if version := versions.get(module) or versions.get(f"{module}_cpu"):
            found.append(f"{_TITLES.get(module, module)} {version}")
        else:  # as sklearn is scikit-learn
            found += [f"{name} {metadata.version(name)}" for name in _distributions().get(module, ())]
    return tuple(found)


@cache
def _distributions() -> dict[str, list[str]]:
    """It reads the list of files of every installed package, so it is the last resort."""
    return dict(metadata.packages_distributions())
