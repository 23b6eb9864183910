"""Changes a function's code mechanically, in one place at a time."""

import ast
import re
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise

OPERATORS = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Pow)
COMPARISONS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)
KINDRED = [
    {"mean", "sum", "median", "max", "min", "std", "var"},
    {"zeros", "ones"},
    {"maximum", "minimum"},
    {"log", "log2", "log10", "log1p", "exp", "expm1", "sqrt", "tanh", "sign", "abs", "square"},
]
WRAPPERS = ("-({})", "abs({})", "({}) + 1", "({}) - 1", "1.01 * ({})", "np.round({}, 1)", "np.sort({})", "({})[::-1]")
PRELUDE = "import numpy as np\nfrom copy import deepcopy\nkept = {}\n"
# The first value that it ever had, as if that had been written into the code.
FROZEN = "deepcopy(kept.setdefault(0, deepcopy({})))"


def mutants(code):
    """Each one's changed line, or what happened to a line, and its whole code."""
    tree, found = ast.parse(code), {}
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        for description in _changes(function):
            # Over a copy, a loop ends even if it adds to its list.
            mutant = PRELUDE + re.sub(r"(?m)^( *for .* in )(.*):$", r"\1tuple(\2):", ast.unparse(tree))
            with suppress(SyntaxError):  # a `break` that left its loop
                compile(mutant, "mutant", "exec")
                found.setdefault(mutant, description)
    return [(description, mutant) for mutant, description in found.items()]


def _changes(function):
    """Makes each change in place, yields its description, and undoes it."""
    names = {node.arg for node in function.args.args}
    names |= {node.id for node in ast.walk(function) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    for statement in (node for part in function.body for node in ast.walk(part) if isinstance(node, ast.stmt)):
        for parent, field, index, node in list(_expressions(statement)):
            for other in _variants(node, sorted(names)):
                _put(parent, field, index, other)
                yield _head(statement)
            _put(parent, field, index, node)
    for block in [node for node in ast.walk(function) if isinstance(node, ast.FunctionDef | ast.For | ast.If)]:
        body = block.body
        for description, block.body in _rearranged(body):
            yield description
        block.body = body


def _put(parent, field, index, node):
    if index is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[index] = node


def _expressions(parent):
    """Each that a statement reads, but those of the statements inside it, and where it stands."""
    for field, value in ast.iter_fields(parent):
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.expr | ast.keyword | ast.comprehension):
                is_read = isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), ast.Store)
                if is_read and not (isinstance(node, ast.Name) and node.id == "np"):
                    yield parent, field, index, node
                yield from _expressions(node)


def _variants(node, names):
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right, ast.BinOp(right, node.op, left))
            yield from (ast.BinOp(left, operator(), right) for operator in OPERATORS)
        case ast.UnaryOp(_, operand) | ast.Subscript(operand) | ast.Call(_, [operand, *_]):
            yield operand
        case ast.Compare(left, [_], right):
            yield from (ast.Compare(left, [comparison()], right) for comparison in COMPARISONS)
        case ast.Constant(int() | float() as number):
            yield from (ast.Constant(other) for other in (0, 1, 2 * number))
        case ast.Name(name) if name in names:
            yield from map(ast.Name, names)
        case ast.Attribute(owner, name):
            yield from (ast.Attribute(owner, other) for kin in KINDRED if name in kin for other in sorted(kin))
    if not isinstance(node, ast.Slice | ast.Starred | ast.Tuple | ast.Attribute):
        wrappers = (*WRAPPERS, FROZEN)
        yield from (ast.parse(wrapper.format(ast.unparse(node)), mode="eval").body for wrapper in wrappers)


def _rearranged(body):
    """A statement dropped, swapped with the next, or indented by one step more or less."""
    for index, statement in enumerate(body):
        yield f"without {_head(statement)}", body[:index] + body[index + 1 :] or [ast.Pass()]
        if isinstance(statement, ast.For | ast.If) and len(statement.body) > 1:
            shorter = deepcopy(statement)
            last = shorter.body.pop()
            yield f"outdented {_head(last)}", [*body[:index], shorter, last, *body[index + 1 :]]
    for index, (first, second) in enumerate(pairwise(body)):
        before, after = body[:index], body[index + 2 :]
        yield f"postponed {_head(first)}", [*before, second, first, *after]
        if isinstance(first, ast.For | ast.If):
            longer = deepcopy(first)
            longer.body.append(second)
            yield f"indented {_head(second)}", [*before, longer, *after]
        if isinstance(second, ast.For):
            longer = deepcopy(second)
            longer.body.insert(0, first)
            yield f"repeated {_head(first)}", [*before, longer, *after]


def _head(statement):
    return ast.unparse(statement).splitlines()[0]
