"""A run's figure, made ready for a page or a notebook. Accepted outputs hold the digest of what it was before."""

import re

from markupsafe import Markup

from lessonkit.figures.drawn import ID_PREFIX, Figure
from lessonkit.figures.labels import translated, view_box

PIXELS_PER_POINT = 1.5
_PLOTTED = re.compile(r'<use href="[^"]*" x="[^"]*" y="[^"]*"|<path d="[^"]*" clip-path')
_DECIMAL = re.compile(r"\d+\.\d+")
_LIKE_MARKERS = re.compile(r'<use [^>]*?( style="[^"]*") />(?:<use [^>]*?\1 />)+')


def inline_svg(figure: Figure, prefix: str, words: dict[str, str]) -> Markup:
    """With ids of its own, and its words in the page's language."""
    svg = _finished(figure, words)
    return Markup(svg.replace(f'"{ID_PREFIX}', f'"{prefix}-').replace(f"#{ID_PREFIX}", f"#{prefix}-"))


def standalone_svg(figure: Figure, words: dict[str, str]) -> str:
    svg = _finished(figure, words)
    width = view_box(svg)[2] * PIXELS_PER_POINT
    style = "background: white; color: black; font-family: sans-serif"
    return svg.replace("<svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" style="{style}"', 1)


def _finished(figure: Figure, words: dict[str, str]) -> str:
    """Lighter too: like markers get their style once, from a group, and data stands to a tenth of a point."""
    svg = _LIKE_MARKERS.sub(lambda run: f"<g{run[1]}>{run[0].replace(run[1], '')}</g>", figure.svg)
    svg = _PLOTTED.sub(lambda tag: _DECIMAL.sub(lambda number: f"{round(float(number[0]), 1):g}", tag[0]), svg)
    return translated(svg, words)
