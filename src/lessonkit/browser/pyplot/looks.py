"""From a call's options to how its line, markers, area or text are drawn. Lengths are in points."""

import re

import numpy as np

from lessonkit.figures.catalogue import catalogue

from .arguments import Json, listed, number, numbers, one_of, size
from .colours import STYLE, css, each, hex_code
from .labels import words
from .refusals import refuse

LINE_OPTIONS = "label marker markersize markerfacecolor markeredgecolor markeredgewidth"
_LINE_NAMES = {"--": "dashed", "-.": "dashdot", ":": "dotted", "-": "solid"}
_NOTHING = ("", " ", "none", "None")
_MARKERS = catalogue()["markers"]


def read_format(text: str) -> Json:
    """The options in a format string such as "C1o--"."""
    if hex_code(text) and text not in _MARKERS:
        return {"color": text}
    options = {}
    for piece in re.findall(r"--|-\.|C\d+|.", text):
        name = "linestyle" if piece in _LINE_NAMES else "marker" if piece in _MARKERS else "color"
        if name in options or (name == "color" and (piece.isdigit() or not hex_code(piece))):
            raise ValueError(f"{text!r} is not a valid format string")
        options[name] = piece
    return ({"linestyle": ""} if "marker" in options else {}) | options


def _common(kind: str, given: Json, zorder: float) -> Json:
    return {"kind": kind, "alpha": size(given.get("alpha", 1)), "z": number(given.get("zorder", zorder))}


def _dashes(style: object) -> list[float] | None:
    """In line widths, and None for no line."""
    if isinstance(style, tuple):  # an offset and the lengths
        return [size(length) for length in style[1]]
    name = one_of("linestyle", style, [*_LINE_NAMES, *_LINE_NAMES.values(), *_NOTHING])
    return None if name in _NOTHING else STYLE.get(f"lines.{_LINE_NAMES.get(name, name)}_pattern", [])


def line_look(given: Json) -> Json:
    colour = given.get("color", "C0")
    marker = one_of("marker", given.get("marker", ""), [*_MARKERS, *_NOTHING])
    return _common("line", given, 2) | {
        "colour": css(colour),
        "width": size(given.get("linewidth", STYLE["lines.linewidth"])),
        "dashes": _dashes(given.get("linestyle", "-")),
        "marker": _MARKERS[marker]["path"] if marker in _MARKERS else None,
        "size": size(given.get("markersize", STYLE["lines.markersize"])),
        "face": css(given.get("markerfacecolor", colour)),
        "edge": css(given.get("markeredgecolor", colour)),
        "edgeWidth": size(given.get("markeredgewidth", STYLE["lines.markeredgewidth"])),
    }


def scatter_look(given: Json) -> Json:
    """With a size or a colour for each point, the look holds a list."""
    marker = one_of("marker", given.get("marker", "o"), _MARKERS)
    is_filled = _MARKERS[marker]["is_filled"]
    face = given.get("facecolor", given.get("color"))
    edge = given.get("edgecolor", given.get("color", face)) if is_filled else face
    faces, edges = ([css(one) for one in each(colours)] for colours in (face, face if str(edge) == "face" else edge))
    with np.errstate(invalid="ignore"):
        sizes = listed(np.sqrt(numbers(given.get("sizes", STYLE["lines.markersize"] ** 2)).ravel()))
    return _common("line", given, 1) | {
        "dashes": None,
        "marker": _MARKERS[marker]["path"],
        "size": sizes,
        "face": faces,
        "edge": edges,
        "edgeWidth": size(given.get("linewidth", STYLE["patch.linewidth" if is_filled else "lines.linewidth"])),
    }


def area_look(given: Json) -> Json:
    return _common("area", given, 1) | {
        "face": css(given.get("facecolor", given.get("color", "C0"))),
        "edge": css(given.get("edgecolor", "none")),
        "edgeWidth": size(given.get("linewidth", STYLE["patch.linewidth"])),
    }


def image_look(given: Json) -> Json:
    return _common("image", given, 0) | {"pixels": given["pixels"]}


def text_look(given: Json) -> Json:
    font, sizes = given.get("fontsize", "medium"), catalogue()["font_sizes"]
    turn = {"horizontal": 0, "vertical": 90}.get(given.get("rotation", 0), given.get("rotation", 0))
    return _common("text", given, 3) | {
        "text": words(given.get("text")),
        "colour": css(given.get("color", "k")),
        "size": sizes[one_of("fontsize", font, sizes)] if isinstance(font, str) else size(font),
        "ha": one_of("ha", given.get("ha", "left"), ["left", "center", "right"]),
        "va": one_of("va", given.get("va", "baseline"), ["baseline", "bottom", "center", "center_baseline", "top"]),
        "turn": number(turn),
        "offset": listed(numbers(given.get("offset", [0, 0]))),
        "arrow": _arrow(given["arrowprops"]) if "arrowprops" in given else None,
    }


def _arrow(given: Json) -> Json:
    """Every kind of head is drawn as the plain one."""
    style = str(given.get("arrowstyle", "->")).split(",")[0]
    one_of("arrowstyle", style, ["-", "->", "<-", "<->", "-|>", "<|-", "<|-|>", "simple", "fancy", "wedge"])
    curve = re.fullmatch(r"arc3(?:, *rad *= *(-?[\d.]+))?", given.get("connectionstyle", "arc3"))
    if not curve:
        refuse(f"connectionstyle={given['connectionstyle']!r}")
    colour = given.get("edgecolor", given.get("facecolor", "k"))
    return line_look({"color": colour, "linewidth": STYLE["patch.linewidth"]} | given) | {
        "heads": [style.startswith("<"), style.endswith(">") or style.isalpha()],
        "bend": float(curve[1] or 0),
        "gaps": [size(given.get("shrinkA", 2)), size(given.get("shrinkB", 2))],
    }
