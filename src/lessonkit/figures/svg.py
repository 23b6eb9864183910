"""Draws a figure as small inline SVG that takes the page's colours and fonts. Equal figures give equal bytes."""

import re
from xml.etree import ElementTree

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from lessonkit.faults import FaultError
from lessonkit.figures.crowds import rasterise_crowds
from lessonkit.figures.drawn import ID_PREFIX
from lessonkit.figures.grounds import with_fixed_colours
from lessonkit.figures.layout import lay_out
from lessonkit.figures.renderer import render

SIZE_LIMIT = 2_000_000  # bytes
_RESTYLE = [
    (re.compile(r"#000000"), "currentColor"),
    (re.compile(r"#ffffff"), "var(--paper, #fff)"),
    (re.compile(r"font-family: [^;]*;? ?"), ""),
]
_FIXED_COLOURS = {"fill": "currentColor", "style": "color: #000; --paper: #fff"}
_GEOMETRY = ("d", "x", "y", "width", "height")
_SURPLUS_DIGITS = re.compile(r"(?<=\.\d\d)\d+")
_NO_ROTATION = re.compile(r" ?rotate\(-?0(?: [^)]*)?\)")
_MOVE = re.compile(r"(?:translate|rotate)\([^)]*\)")
_REFERENCE = re.compile(r"(^|url\()#([\w%-]+)")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


def moving_lines(figure: Figure) -> dict[str, Line2D]:
    lines = (line for axes in figure.axes for line in axes.lines)
    return {gid: line for line in lines if (gid := line.get_gid()) and not gid.startswith(ID_PREFIX)}


def draw(figure: Figure) -> str:
    rasterise_crowds(figure)
    lay_out(figure)
    groups: dict[str, dict[str, str]] = {gid: {"data-mark": gid} for gid in moving_lines(figure)}
    for index, artist in enumerate(with_fixed_colours(figure)):
        gid = artist.get_gid() or f"{ID_PREFIX}fixed-{index}"
        artist.set_gid(gid)
        groups.setdefault(gid, {}).update(_FIXED_COLOURS)

    drawn = render(figure)
    if control := _CONTROL.search(drawn):
        raise FaultError(f"A label of this figure holds {control[0]!r}. Does a string with a backslash lack its r?")
    svg = _for_the_page(ElementTree.fromstring(drawn), groups)
    if len(svg) > SIZE_LIMIT:
        raise FaultError(f"This figure takes {len(svg):,} bytes, past the limit of {SIZE_LIMIT:,}. Draw less in it.")
    return svg


def _for_the_page(root: ElementTree.Element, groups: dict[str, dict[str, str]]) -> str:
    """`groups` holds the attributes to give to the artist of each gid."""
    ids: dict[str, str] = {}

    def short_id(original: str) -> str:
        return ids.setdefault(original, f"{ID_PREFIX}{len(ids)}")

    for element in root.iter():
        element.tag = _local(element.tag)
        attributes = {_local(name): _tidy(name, value) for name, value in element.attrib.items()}
        original = attributes.pop("id", None)
        if original and element.tag != "g":
            attributes["id"] = short_id(original)
        for name in ("style", "href", "clip-path"):
            if name in attributes:
                attributes[name] = _REFERENCE.sub(lambda found: f"{found[1]}#{short_id(found[2])}", attributes[name])
        if element.tag == "g" and original in groups:
            attributes |= groups[original]
        element.attrib = {name: value for name, value in attributes.items() if value}
        element.tail = None
        if len(element) or not (element.text or "").strip("\n"):
            element.text = None
    _prune(root)
    root.attrib = {"viewBox": root.attrib["viewBox"], "fill": "currentColor", "stroke-linejoin": "round"}
    return ElementTree.tostring(root, encoding="unicode")


def _tidy(name: str, value: str) -> str:
    """Positions lose the digits that no eye sees, and black and white become the page's ink and paper."""
    if name in _GEOMETRY:
        return " ".join(_SURPLUS_DIGITS.sub("", value).split())
    if name == "transform":  # a scale needs all its digits
        return _MOVE.sub(lambda move: _SURPLUS_DIGITS.sub("", move[0]), _NO_ROTATION.sub("", value))
    if name in ("style", "fill"):
        for pattern, replacement in _RESTYLE:
            value = pattern.sub(replacement, value)
    return value


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _prune(parent: ElementTree.Element) -> None:
    """Drops what a page must not have (a global style, the date), and groups that only group."""
    children: list[ElementTree.Element] = []
    for child in parent:
        _prune(child)
        if child.tag == "g" and not child.attrib:
            children += child
        elif child.tag not in ("style", "metadata") and (len(child) or child.tag != "defs"):
            children.append(child)
    parent[:] = children
