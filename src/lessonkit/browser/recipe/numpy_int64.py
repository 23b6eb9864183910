"""Becomes `numpy._int64`: widens the results that NumPy's C code has to compute as 32-bit indices or longs."""

import gc
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from numpy._core._multiarray_umath import dtype, generic, ndarray  # type: ignore[import-not-found]

FUNCTIONS = "bincount count_nonzero lexsort ravel_multi_index unravel_index"
METHODS = "argmax argmin argpartition argsort nonzero searchsorted"
DRAWS = "binomial geometric hypergeometric logseries multinomial negative_binomial poisson random_integers zipf"

Function = Callable[..., Any]
INT32, INT64, UINT64 = dtype("i4"), dtype("i8"), dtype("u8")


def rename_types(all_types: dict[str, type], by_name: dict[str, type]) -> None:
    names = {"int_": INT64.type, "intp": INT64.type, "uint": UINT64.type, "uintp": UINT64.type}
    all_types |= names
    by_name |= names | {"int": INT64.type}


def widen_functions(multiarray: dict[str, Any]) -> None:
    multiarray |= {name: _widening(multiarray[name]) for name in FUNCTIONS.split()}
    choose_or_find = multiarray["where"]

    @wraps(choose_or_find)
    def where(*arguments: Any, **options: Any) -> Any:
        result = choose_or_find(*arguments, **options)
        return _wide(result) if isinstance(result, tuple) else result

    multiarray["where"] = where


def widen_methods(array: type) -> None:
    _replace_methods(array, {name: _widening(getattr(array, name)) for name in METHODS.split()})


def widen_draws(random: dict[str, Any]) -> None:
    """Those of `np.random.randint` and its like. A Generator has 64 bits everywhere."""
    state = random["RandomState"]
    draw_integers = state.randint

    @wraps(draw_integers)
    def randint(self: Any, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        drawn = draw_integers(self, low, high, size, INT64 if dtype is int else dtype)
        return int(drawn) if dtype is int and isinstance(drawn, generic) else drawn

    methods = {name: _widening(_narrowing(getattr(state, name))) for name in DRAWS.split()}
    methods |= {"randint": randint, "permutation": _of_a_count(state.permutation), "choice": _of_a_count(state.choice)}
    _replace_methods(state, methods)
    random |= {name: getattr(random["mtrand"]._rand, name) for name in methods}


def _wide(result: Any) -> Any:
    if isinstance(result, tuple):
        return tuple(map(_wide, result))
    return result.astype(INT64) if isinstance(result, ndarray | generic) and result.dtype == INT32 else result


def _widening(function: Function) -> Function:
    @wraps(function)
    def widened(*arguments: Any, **options: Any) -> Any:
        out = options.pop("out", None)
        result = _wide(function(*arguments, **options))
        if out is None:
            return result
        out[...] = result
        return out

    return widened


def _of_a_count(draw: Function) -> Function:
    """One that draws either from an array, whose type it keeps, or from the numbers up to a count."""

    @wraps(draw)
    def widened(self: Any, *arguments: Any, **options: Any) -> Any:
        source = arguments[0] if arguments else options.get("a")
        drawn = draw(self, *arguments, **options)
        return drawn if getattr(source, "ndim", 0) else _wide(drawn)

    return widened


def _narrowing(draw: Function) -> Function:
    """These refuse an array of int64 for their counts, but take a list."""

    def plain(value: Any) -> Any:
        return value.tolist() if isinstance(value, ndarray | generic) and value.dtype == INT64 else value

    @wraps(draw)
    def narrowed(*arguments: Any, **options: Any) -> Any:
        return draw(*map(plain, arguments), **{name: plain(value) for name, value in options.items()})

    return narrowed


def _replace_methods(compiled_class: type, methods: dict[str, Function]) -> None:
    """Such a class refuses `setattr`, but the garbage collector shows the dict behind its `__dict__`."""
    gc.get_referents(vars(compiled_class))[0].update(methods)
    sys._clear_internal_caches()
