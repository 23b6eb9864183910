"""A run's figure, made ready for a page or a notebook."""

import re

from markupsafe import Markup, escape

from lessonkit.figures.drawn import ID_PREFIX, Figure

PIXELS_PER_POINT = 1.5


def inline_svg(figure: Figure, prefix: str, words: dict[str, str]) -> Markup:
    """With ids of its own, and its words in the page's language."""
    svg = figure.svg.replace(f'"{ID_PREFIX}', f'"{prefix}-').replace(f"#{ID_PREFIX}", f"#{prefix}-")
    if words:
        spelt = {str(escape(word)): str(escape(said)) for word, said in words.items()}
        any_word = re.compile(rf"(?<![\w&])(?:{'|'.join(map(re.escape, sorted(spelt, key=len, reverse=True)))})(?!\w)")
        svg = re.sub(r"(?<=>)[^<]+", lambda label: any_word.sub(lambda word: spelt[word[0]], label[0]), svg)
    return Markup(svg)


def standalone_svg(figure: Figure) -> str:
    width = float(figure.svg.split('"', 2)[1].split()[2]) * PIXELS_PER_POINT
    style = "background: white; color: black; font-family: sans-serif"
    return figure.svg.replace("<svg", f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" style="{style}"', 1)
