"""Prints the catalogue as JSON, given the style's file. All of it is asked of the installed Matplotlib."""

import json
import sys
from typing import Any

import matplotlib
import matplotlib.animation  # so that it is among the names
import numpy as np
from matplotlib import colors, pyplot
from matplotlib.figure import Figure
from matplotlib.font_manager import font_scalings
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path

_STYLE_KEYS = """
    axes.edgecolor axes.grid axes.linewidth axes.titlepad axes.xmargin contour.linewidth figure.figsize
    font.size grid.alpha grid.color grid.linewidth image.cmap legend.borderaxespad legend.borderpad legend.fontsize
    legend.framealpha legend.handlelength legend.handletextpad legend.labelspacing lines.dashdot_pattern
    lines.dashed_pattern lines.dotted_pattern lines.linewidth lines.markeredgewidth lines.markersize patch.linewidth
    xtick.labelsize xtick.major.pad
"""
_STOPS = 52  # every fifth colour of a map
_NEAR = 0.06  # a map that its stops do not give so closely is left out


def style() -> dict[str, Any]:
    settings: Any = matplotlib.rcParams
    cycle = [colors.to_hex(colour) for colour in settings["axes.prop_cycle"].by_key()["color"]]
    return {key: settings[key] for key in _STYLE_KEYS.split()} | {"cycle": cycle}


def colour_maps() -> dict[str, Any]:
    maps = {}
    for name, colour_map in matplotlib.colormaps.items():
        colours = colour_map(np.arange(colour_map.N))[:, :3]
        places = np.linspace(0, colour_map.N - 1, min(colour_map.N, _STOPS)).round().astype(int)
        between = np.column_stack([np.interp(range(colour_map.N), places, channel) for channel in colours[places].T])
        if not name.endswith("_r") and np.abs(between - colours).max() < _NEAR:
            stops = "".join(colors.to_hex(colour)[1:] for colour in colours[places])
            maps[name] = {"count": colour_map.N, "stops": stops}
    return maps


def marker(name: str) -> dict[str, Any]:
    """As an SVG path, one point across."""
    shape = MarkerStyle(name)
    letters = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE4: "C"}
    path = "".join(
        letters[code] + " ".join(f"{value:z.3f}" for value in points) if code in letters else "Z"
        for points, code in shape.get_path().iter_segments(shape.get_transform().frozen().scale(1, -1), simplify=False)  # type: ignore[attr-defined]
    )
    return {"path": path, "is_filled": shape.is_filled()}


def main() -> None:
    matplotlib.rc_file(sys.argv[1])
    owners = {"matplotlib": matplotlib, "plt": pyplot, "Axes": Figure().add_subplot(), "Figure": Figure()}
    survey = {
        "style": style(),
        "colours": {name: colors.to_hex(name) for name in colors.get_named_colors_mapping()},
        "maps": colour_maps(),
        "markers": {
            name: marker(name)
            for name in MarkerStyle.markers
            if isinstance(name, str) and name.strip() and len(name) == 1
        },
        "font_sizes": {name: scale * style()["font.size"] for name, scale in font_scalings.items() if name},
        "names": {kind: [name for name in dir(owner) if name[0] != "_"] for kind, owner in owners.items()},
    }
    print(json.dumps(survey))


if __name__ == "__main__":
    main()
