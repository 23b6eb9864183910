"""Reads the arguments of a call, as Matplotlib would."""

from collections.abc import Collection
from typing import Any

import numpy as np

from .refusals import refuse

Json = dict[str, Any]

_ALIASES = {"c": "color", "ls": "linestyle", "lw": "linewidth", "ms": "markersize", "size": "fontsize"}
_ALIASES |= {"mfc": "markerfacecolor", "mec": "markeredgecolor", "mew": "markeredgewidth"}
_ALIASES |= {"colors": "color", "linestyles": "linestyle", "linewidths": "linewidth"}
_ALIASES |= {"edgecolors": "edgecolor", "ec": "edgecolor", "facecolors": "facecolor", "fc": "facecolor"}
_ALIASES |= {"horizontalalignment": "ha", "verticalalignment": "va"}

# Wherever a call does not name one of these, it is passed over.
_ONLY_THE_LOOK = """
    alpha animated antialiased backgroundcolor bbox clip_on color dash_capstyle edgecolor facecolor family fontdict
    fontfamily fontname fontproperties fontsize fontstyle fontweight gid ha interpolation labelpad linespacing linestyle
    linewidth loc pad picker rasterized rotation rotation_mode solid_capstyle solid_joinstyle style va weight wrap
    zorder
"""


def read_options(function: str, given: Json, allowed: str = "") -> Json:
    """The options by their full names, without those left to their default."""
    known = {*allowed.split(), *_ONLY_THE_LOOK.split()}
    for name, value in given.items():
        if value is not None and _ALIASES.get(name, name) not in known:
            refuse(f"{function}({name}=…)")
    return {_ALIASES.get(name, name): value for name, value in given.items() if value is not None}


def one_of(name: str, value: Any, choices: Collection[str]) -> str:
    return value if isinstance(value, str) and value in choices else refuse(f"{name}={value!r}")


def as_array(values: Any) -> Any:
    """Of a dictionary's keys or values too."""
    is_view = isinstance(values, type({}.keys()) | type({}.values()))
    return np.asanyarray(list(values) if is_view else values)


def numbers(values: Any) -> Any:
    """A copy, so that later changes to the values leave the figure alone."""
    array = as_array(values)
    if array.dtype.kind in "USMmc":
        refuse(f"dtype={array.dtype.type.__name__}")
    return np.ma.filled(array.astype(float), np.nan)


def number(value: Any) -> float:
    if np.size(value) != 1:
        refuse(np.array2string(np.ravel(value), threshold=3, edgeitems=1, separator=", "))
    return float(numbers(value).item())


def size(value: Any) -> float:
    if not 0 <= (read := number(value)) < np.inf:
        raise ValueError(f"A size must be a finite number that is not negative, not {read}")
    return read


def listed(values: Any) -> list[float | None]:
    """JSON has no nan or inf. Either is a gap, as in Matplotlib."""
    return list(np.where(np.isfinite(values), values, np.array(None)).tolist())
