"""A digest of what a program says, whatever its comments, layout and choice of names, and on every Python."""

import ast
import codecs
import hashlib
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from lessonkit.digests import short_digest
from lessonkit.program.find import Program

_VARIABLES = {(ast.Name, "id"), (ast.arg, "arg"), (ast.FunctionDef, "name")}


@dataclass(frozen=True)
class _Variable:
    name: str
    is_bound_here: bool


def source_digest(program: Program) -> str:
    words: list[str | _Variable] = []
    for cell in program.all_cells:
        words += ["<cell>", *_words_of_code(cell.body)]
    for name, content in sorted(program.files.items()):
        plain = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
        words += [ascii(name), *(_words_of_code(plain) if name.endswith(".py") else [_bytes_digest(plain)])]
    return short_digest(" ".join(_with_numbered_variables(words)))


def parse(code: str | bytes) -> ast.Module | None:
    """None if it is not Python, which the run reports."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except SyntaxError, ValueError:
        return None


def _bytes_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


@lru_cache(maxsize=1000)  # `serve` asks at every save, of each program that differs by noise
def _words_of_code(code: str | bytes) -> tuple[str | _Variable, ...]:
    return tuple(_words_of_tree(parse(code) or ascii(code)))


def _words_of_tree(tree: object) -> Iterator[str | _Variable]:
    """Not ast.dump, whose text changes with Python's version."""
    unread = [tree]
    while unread:
        item = unread.pop()
        if isinstance(item, ast.Constant):
            yield ascii(hex(item.value) if type(item.value) is int else [item.value])  # any size of integer
        elif isinstance(item, ast.AST):
            unread += reversed([f"<{type(item).__name__}", *_children(item), ">"])
        else:
            yield item if isinstance(item, _Variable) else str(item)


def _children(node: ast.AST) -> Iterator[object]:
    for field, value in ast.iter_fields(node):
        if (type(node), field) in _VARIABLES:
            yield _Variable(value, is_bound_here=not isinstance(getattr(node, "ctx", None), ast.Load))
        elif isinstance(node, ast.JoinedStr):
            yield from _pieces_of_f_string(node)
        elif value is not None and value != []:  # later Pythons add fields, and leave them empty
            yield from [f"{field}:", *(value if isinstance(value, list) else [value])]


def _pieces_of_f_string(node: ast.JoinedStr) -> Iterator[object]:
    """Character by character, since each Python cuts the text between the fields in its own way."""
    for piece in node.values:
        yield from map(ascii, str(piece.value)) if isinstance(piece, ast.Constant) else [piece]


def _with_numbered_variables(words: list[str | _Variable]) -> Iterator[str]:
    """A name that is also a keyword argument, an attribute or an import means something, and stays."""
    fixed = {part for word in words if isinstance(word, str) for part in word.split(".")}
    own = {word.name for word in words if isinstance(word, _Variable) and word.is_bound_here} - fixed
    numbers: dict[str, int] = {}
    for word in words:
        if isinstance(word, str):
            yield word
        else:
            yield f"#{numbers.setdefault(word.name, len(numbers))}" if word.name in own else word.name
