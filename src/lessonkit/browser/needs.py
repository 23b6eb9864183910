"""Which of a program's cells can run in the page, by the flow of names from cell to cell."""

import ast
import dis
import sys
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import CodeType

from lessonkit.program.find import Program

TENSORFLOW = "TensorFlow"
_IN_THE_PAGE = {*sys.stdlib_module_names, "numpy"}
_Obstacle = tuple[str, str]  # `needs` and `failure`
Import = ast.Import | ast.ImportFrom


@dataclass(frozen=True)
class PageCell:
    name: str
    code: str  # what the page runs of it: all, or else just the imports that it has
    needs: str = ""  # a library that the page lacks
    failure: str = ""  # or why it failed its proof

    @property
    def runs(self) -> bool:
        return not (self.needs or self.failure)


def page_cells(program: Program, failures: Mapping[str, str] | None = None) -> dict[str, PageCell]:
    """A cell cannot run if it imports a library, has failed, or uses a name that such a cell bound or changed."""
    flow, failures = _Flow(program.files), failures or {}
    with warnings.catch_warnings(action="ignore"):  # the run reports them
        return {cell.name: flow.follow(cell.name, cell.code, failures.get(cell.name, "")) for cell in program.cells}


class _Flow:
    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files
        self._needs: dict[str, _Obstacle] = {}  # for each name whose value the page cannot make
        self._uses: dict[str, set[str]] = {}  # for each function, the globals that it reads when it is called
        self._modules: set[str] = set()

    def follow(self, name: str, source: str, failure: str) -> PageCell:
        try:
            tree = ast.parse(source)
            code = compile(tree, name, "exec", dont_inherit=True)
            needs = [(library, "") for library in self._missing_libraries(tree, set())]
        except SyntaxError, ValueError:  # the run reports it
            return PageCell(name, source)
        bound: set[str] = set()
        functions_globals: set[str] = set()
        for step in dis.get_instructions(code):
            if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
                needs += self._needs_of({step.argval})
            elif isinstance(step.argval, CodeType) and step.argval.co_name == "<genexpr>":  # it runs at once
                needs += self._needs_of(_globals_in(step.argval))
            elif isinstance(step.argval, CodeType):
                functions_globals |= _globals_in(step.argval)
            elif step.opname in ("STORE_NAME", "STORE_GLOBAL"):
                bound.add(step.argval)
                self._needs.pop(step.argval, None)
                self._uses[step.argval], functions_globals = functions_globals, set()
        needs += self._needs_of(bound | functions_globals)

        imports = [node for node in tree.body if isinstance(node, Import)]
        imports = [node for node in imports if not any(self._missing_libraries(node, set()))]
        imported = {(alias.asname or alias.name).split(".")[0] for node in imports for alias in node.names}
        self._modules = (self._modules - bound) | imported
        if not (needs or failure):
            return PageCell(name, source)
        inherited = ("", f"it uses a name from cell '{name}'") if failure else needs[0]
        self._needs |= dict.fromkeys((bound | _changed_in_place(tree)) - self._modules, inherited)
        kept = "\n".join(map(_if_it_imports if failure else ast.unparse, imports))
        return PageCell(name, kept, *(("", failure) if failure else needs[0]))

    def _needs_of(self, names: set[str]) -> list[_Obstacle]:
        reached: set[str] = set()
        while new := names - reached:
            reached |= new
            names = {used for name in new for used in self._uses.get(name, ())}
        return [self._needs[name] for name in sorted(reached) if name in self._needs]

    def _missing_libraries(self, tree: ast.AST, helpers_seen: set[str]) -> Iterator[str]:
        for module in imported_modules(tree):
            package = module.split(".")[0]
            helpers = {path for path in self._files if path == f"{package}.py" or path.startswith(f"{package}/")}
            for path in sorted(helpers - helpers_seen):
                if path.endswith(".py"):
                    yield from self._missing_libraries(ast.parse(self._files[path]), helpers_seen | helpers)
            if not (helpers or package in _IN_THE_PAGE or module.startswith("matplotlib.pyplot")):
                yield {"tensorflow": TENSORFLOW, "keras": TENSORFLOW, "matplotlib": module}.get(package, package)


def _if_it_imports(node: Import) -> str:
    """In a cell that failed, an import may have been the cause."""
    return f"try:\n    {ast.unparse(node)}\nexcept Exception:\n    pass"


def imported_modules(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _globals_in(code: CodeType) -> set[str]:
    names: set[str] = set()
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            names.add(step.argval)
        elif isinstance(step.argval, CodeType):
            names |= _globals_in(step.argval)
    return names


def _changed_in_place(tree: ast.AST) -> set[str]:
    """As by `costs[0] = …` or `costs.append(…)`."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case (
                ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
                | ast.Attribute(value=ast.Name(id=name), ctx=ast.Store())
                | ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name))))
            ):
                names.add(name)
    return names
