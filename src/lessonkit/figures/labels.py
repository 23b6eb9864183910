"""Translates the labels in a figure's SVG, and widens the figure where one would then be cut off."""

import html
import math
import re
from unicodedata import east_asian_width

from lessonkit.figures.words import translator

_LABEL = re.compile(r'((?:<g style="text-anchor: \w+">)?<text [^>]*>)([^<]+)')
_STEPS = {"start": (0, 1), "middle": (-0.5, 0.5), "end": (-1, 0)}  # from its anchor to its ends, in its own width


def view_box(svg: str) -> list[float]:
    return [float(number) for number in svg.split('"', 2)[1].split()]


def translated(svg: str, words: dict[str, str]) -> str:
    say = translator(words)
    ends: list[tuple[float, float]] = []

    def put(label: re.Match[str]) -> str:
        said = say(drawn := html.unescape(label[2]))
        if said != drawn or any(map(_is_wide, said)):  # Matplotlib made room for other words, or lacks these letters
            ends.extend(_ends(label[1], said))
        return label[1] + html.escape(said, quote=False)

    svg = _LABEL.sub(put, svg)
    left, top, width, height = view_box(svg)
    across, down = zip((left, top), (left + width, top + height), *ends, strict=True)
    box = (min(across), min(down), max(across) - min(across), max(down) - min(down))
    return re.sub('(?<=viewBox=")[^"]*', " ".join(f"{round(number, 2):g}" for number in box), svg, count=1)


def _is_wide(character: str) -> bool:
    return east_asian_width(character) in "WF"


def _ends(tag: str, text: str) -> list[tuple[float, float]]:
    """The reader's font is not known, so the widths are those of a broad one."""

    def found(pattern: str, default: str) -> str:
        return match[1] if (match := re.search(pattern, tag)) else default

    ems = sum(1 if _is_wide(letter) else 0.35 if letter in " .,:()" else 0.65 for letter in text)
    width = ems * float(found(r"font-size: ([\d.]+)", "10"))
    x, y = found(r"translate\(([^)]*)", found(' x="([^"]*)', "0") + " " + found(' y="([^"]*)', "0")).split()
    turn = math.radians(float(found(r"rotate\(([^ )]*)", "0")))
    steps = _STEPS[found(r"text-anchor: (\w+)", "start")]
    return [(float(x) + step * width * math.cos(turn), float(y) + step * width * math.sin(turn)) for step in steps]
