"""Matplotlib's SVG renderer, for a page: the browser's fonts set the words, and maths comes as outlines."""

# Matplotlib's backends have no annotations.
# mypy: allow-untyped-calls

import io
import logging
import re
import warnings
from functools import lru_cache
from typing import Any
from unicodedata import east_asian_width

import matplotlib
import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import FigureCanvasSVG, RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.text import Text
from matplotlib.textpath import text_to_path

from lessonkit.faults import FaultError

POINTS_PER_INCH = 72
IMAGE_DPI = 144
_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "lessonkit", "svg.image_inline": True}
_FORMULA = re.compile(r"((?<!\\)\$.*?(?<!\\)\$)")
_TICK = re.compile(r"\$\\mathdefault\{(?:[\d.−+^{}-]|\\times)*\}\$")  # digits, which every font has

# What Matplotlib's own fonts lack, such as Hangul, does not matter to the browser.
warnings.filterwarnings("ignore", "Glyph .* missing")
logging.getLogger("matplotlib.font_manager").setLevel("ERROR")

Size = tuple[float, float, float]  # width, height, and the descent within that height


class Renderer(RendererSVG):
    def __init__(self, figure: Figure, file: io.StringIO) -> None:
        figure.set_dpi(POINTS_PER_INCH)  # an SVG is measured in points
        super().__init__(figure.bbox.width, figure.bbox.height, file, image_dpi=IMAGE_DPI)

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Size:
        if ismath is not True:
            return _measure(s, prop.copy(), ismath)
        sizes = [_measure_piece(piece, is_formula, prop.copy()) for piece, is_formula in _pieces(s)]
        ascent = max(height - descent for _, height, descent in sizes)
        descent = max(descent for _, _, descent in sizes)
        return sum(width for width, _, _ in sizes), ascent + descent, descent

    def draw_text(
        self,
        gc: GraphicsContextBase,
        x: float,
        y: float,
        s: str,
        prop: FontProperties,
        angle: float,
        ismath: Any = False,
        mtext: Text | None = None,
    ) -> None:
        if ismath is not True or _TICK.fullmatch(s):
            super().draw_text(gc, x, y, s, prop, angle, ismath, mtext)
            return
        along = np.array([np.cos(np.radians(angle)), -np.sin(np.radians(angle))])
        end = np.array([x, y])
        for index, (piece, is_formula) in enumerate(_pieces(s)):
            start, end = end, end + along * _measure_piece(piece, is_formula, prop.copy())[0]
            if is_formula:  # as text, its symbols would need Matplotlib's fonts
                with matplotlib.rc_context({"svg.fonttype": "path"}):
                    super().draw_text(gc, start[0], start[1], piece, prop, angle, ismath=True)
            else:  # the browser's words are of another width, so they hold on to the formula beside them
                anchor, place = ("start", start) if index else ("end", end)
                self.writer.start("g", style=f"text-anchor: {anchor}")
                super().draw_text(gc, place[0], place[1], piece.replace(" ", "\N{NO-BREAK SPACE}"), prop, angle)
                self.writer.end("g")


class Canvas(FigureCanvasSVG):
    def get_renderer(self) -> Renderer:
        """What a layout measures with."""
        return Renderer(self.figure, io.StringIO())


def render(figure: Figure) -> str:
    """Draws once, where savefig draws twice."""
    file = io.StringIO()
    with matplotlib.rc_context(_SETTINGS):
        width, height = figure.get_size_inches()
        renderer: Any = MixedModeRenderer(figure, width, height, IMAGE_DPI, Renderer(figure, file))
        figure.draw(renderer)
        renderer.finalize()
    return file.getvalue()


def _pieces(label: str) -> list[tuple[str, bool]]:
    """The words and the formulas of a label, each with whether it is a formula."""
    parts = enumerate(_FORMULA.split(label))
    return [(part, True) if index % 2 else (part.replace(r"\$", "$"), False) for index, part in parts if part]


def _measure_piece(piece: str, is_formula: bool, font: FontProperties) -> Size:
    if is_formula and any(east_asian_width(character) == "W" for character in piece):
        raise FaultError(f"Matplotlib cannot set the words in {piece}. Put them outside the dollar signs.")
    width, height, descent = _measure(piece, font, is_formula)
    if not is_formula:  # a space at either end counts only between other characters
        width = _measure(f"|{piece}|", font, False)[0] - _measure("||", font, False)[0]
    return width, height, descent


@lru_cache(4096)
def _measure(text: str, font: FontProperties, ismath: Any) -> Size:
    """Matplotlib's own cache lasts for one renderer, and figures share most of their labels."""
    return text_to_path.get_text_width_height_descent(text, font, ismath)
