"""A run's figure, made ready for a page or a notebook."""

import html
import re

from markupsafe import Markup

from lessonkit.figures.drawn import ID_PREFIX, Figure
from lessonkit.figures.words import translator

PIXELS_PER_POINT = 1.5


def inline_svg(figure: Figure, prefix: str, words: dict[str, str]) -> Markup:
    """With ids of its own, and its words in the page's language."""
    svg = _translated(figure, words)
    return Markup(svg.replace(f'"{ID_PREFIX}', f'"{prefix}-').replace(f"#{ID_PREFIX}", f"#{prefix}-"))


def standalone_svg(figure: Figure, words: dict[str, str] | None = None) -> str:
    width = float(figure.svg.split('"', 2)[1].split()[2]) * PIXELS_PER_POINT
    style = "background: white; color: black; font-family: sans-serif"
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" style="{style}"'
    return _translated(figure, words or {}).replace("<svg", opening, 1)


def _translated(figure: Figure, words: dict[str, str]) -> str:
    if not words:
        return figure.svg
    say = translator(words)
    return re.sub(r"(?<=>)[^<]+", lambda label: html.escape(say(html.unescape(label[0])), quote=False), figure.svg)
