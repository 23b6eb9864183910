"""The words of a figure. A simple formula between dollar signs becomes plain text."""

import re
import unicodedata
from typing import Any

from .arguments import read_options
from .refusals import Handle, refuse

_FORMULA = re.compile(r"(?<!\\)\$(.*?)(?<!\\)\$")
_SCRIPTS = {
    "^": dict(zip("0123456789+-()inT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿᵀ", strict=True)),
    "_": dict(zip("0123456789+-()ijknt", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ᵢⱼₖₙₜ", strict=True)),
}
_ACCENTS = {"hat": "\N{COMBINING CIRCUMFLEX ACCENT}", "bar": "\N{COMBINING MACRON}"}
_UNSEEN = re.compile(r"\\(?:(?:math(?:rm|bf|it|cal)|text|operatorname)\{([^{}]*)\}|left\b|right\b)")
_GREEK = {unicodedata.name(letter).split()[-1].lower(): letter for letter in "αβγδεζηθικμνξπρστυφχψω"} | {"lambda": "λ"}
_SYMBOLS = _GREEK | {name.title(): letter.upper() for name, letter in _GREEK.items()}
_SYMBOLS |= {name: name for name in ("sin", "cos", "tan", "tanh", "exp", "log", "ln", "min", "max")}
_SYMBOLS |= {"cdot": "·", "times": "×", "pm": "±", "leq": "≤", "geq": "≥", "approx": "≈", "to": "→", "infty": "∞"}
_SYMBOLS |= {"partial": "∂", "nabla": "∇", "sum": "∑"}


def words(text: Any) -> str:
    return _FORMULA.sub(_as_text, "" if text is None else str(text)).replace(r"\$", "$")


def script(mark: str, text: str) -> str:
    """Raised for ^ and lowered for _, if Unicode can."""
    if set(text) <= _SCRIPTS[mark].keys():
        return "".join(_SCRIPTS[mark][character] for character in text)
    return mark + _grouped(text)


def _grouped(text: str) -> str:
    return text if re.fullmatch(r"[\w.]+", text) else f"({text})"


def _as_text(formula: re.Match[str]) -> str:
    text = re.sub(r"\\[ ,;]", " ", _UNSEEN.sub(r"\1", formula[1]))
    text = re.sub(r"\\([A-Za-z]+)", lambda name: _SYMBOLS.get(name[1], name[0]), text)
    text = re.sub(r"\\(hat|bar) ?\{?(\w)\}?", lambda accent: accent[2] + _ACCENTS[accent[1]], text)
    text = re.sub(r"([_^])(?:\{([^{}]*)\}|(\w))", lambda found: script(found[1], found[2] or found[3] or ""), text)
    text = re.sub(r"\\frac\{([^{}]*)\}\{([^{}]*)\}", lambda parts: f"{_grouped(parts[1])}/{_grouped(parts[2])}", text)
    text = re.sub(r"\\sqrt\{([^{}]*)\}", lambda root: f"√{_grouped(root[1])}", text)
    text = re.sub(r"(?<![\w}])\{([^{}]*)\}", r"\1", text).replace(r"\%", "%")
    return refuse(formula[0]) if re.search(r"[{}]|\\(?!\$)", text) else text


class Label(Handle):
    """A title, or the name of an axis."""

    text = ""

    def set_text(self, label: Any, fontdict: Any = None, **options: Any) -> Label:
        read_options("label", options, "x y")
        self.text = words(label)
        return self

    def get_text(self) -> str:
        return self.text
