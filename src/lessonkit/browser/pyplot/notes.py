"""Texts and arrows in a plot."""

from typing import Any

from .arguments import Json, number, one_of, read_options
from .looks import text_look
from .panels import Panel
from .refusals import refuse
from .series import NO_LEGEND, Series

_HEAD_LOOK = "width head_width head_length headwidth headlength length_includes_head mutation_scale shrink"


class Notes(Panel):
    def text(self, x: Any, y: Any, s: Any, fontdict: Any = None, *, transform: str = "", **options: Any) -> Series:
        given = read_options("text", (fontdict or {}) | options) | {"text": s, "label": NO_LEGEND}
        return self.add(Series(*self._point((x, y)), text_look, given, spans=transform))

    def annotate(self, text: Any, xy: Any, xytext: Any = None, xycoords: Any = "data", **options: Any) -> Series:
        """Two points: where the text stands, and what it is about."""
        given: Json = read_options("annotate", options, "textcoords arrowprops") | {"text": text, "label": NO_LEGEND}
        one_of("xycoords", xycoords, ["data", "axes fraction"])
        if one_of("textcoords", given.get("textcoords", xycoords), [xycoords, "offset points"]) != xycoords:
            given["offset"], xytext = (0, 0) if xytext is None else xytext, None
        if "arrowprops" in given:
            allowed = f"arrowstyle connectionstyle shrinkA shrinkB {_HEAD_LOOK}"
            given["arrowprops"] = read_options("arrowprops", given["arrowprops"], allowed)
        x, y = zip(self._point(xy if xytext is None else xytext), self._point(xy), strict=True)
        return self.add(Series(x, y, text_look, given, spans="" if xycoords == "data" else "xy"))

    def arrow(self, x: Any, y: Any, dx: Any, dy: Any, **options: Any) -> Series:
        if "label" in options:
            refuse("arrow(label=…)")
        self.x.include([x, x + dx])
        self.y.include([y, y + dy])
        look = read_options("arrow", options, _HEAD_LOOK) | {"shrinkA": 0, "shrinkB": 0}
        return self.annotate("", (x + dx, y + dy), (x, y), arrowprops=look)

    def _point(self, point: Any) -> tuple[float, float]:
        x, y = point
        return number(self.x.places(x)), number(self.y.places(y))
