"""Colours and colour maps, in CSS."""

import re
from typing import Any

import numpy as np

from lessonkit.figures.catalogue import catalogue

from .arguments import number, numbers
from .refusals import Handle, refuse

STYLE = catalogue()["style"]
_FOLLOWS_THE_SCHEME = {"#000000": "currentColor", "#ffffff": "var(--paper)"}


def hex_code(colour: Any) -> str | None:
    """None for what is no colour."""
    if not isinstance(colour, str):
        parts = np.ravel(colour)
        is_colour = parts.dtype.kind in "fiu" and len(parts) in (3, 4) and ((parts >= 0) & (parts <= 1)).all()
        return "#" + as_bytes(parts).tobytes().hex().removesuffix("ff" * (len(parts) - 3)) if is_colour else None
    if re.fullmatch(r"C\d+", colour):
        return str(STYLE["cycle"][int(colour[1:]) % len(STYLE["cycle"])])
    if re.fullmatch(r"0?\.\d+|0\.?|1\.?0*", colour):  # a grey
        return hex_code([float(colour)] * 3)
    name = colour.lower() if len(colour) > 1 else colour
    if re.fullmatch(r"none|#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", name):
        return name
    named: str | None = catalogue()["colours"].get(name)
    return named


def css(colour: Any) -> str:
    """Black is the page's ink, and white its paper."""
    if not (code := hex_code(colour)):
        raise ValueError(f"{colour!r} is not a valid value for color")
    return _FOLLOWS_THE_SCHEME.get(code, code)


def each(colours: Any) -> list[Any]:
    """One colour or several, as a list."""
    return [colours] if isinstance(colours, str) or hex_code(colours) else [*np.asarray(colours, object).tolist()]


def as_bytes(shares: Any) -> Any:
    return np.round(np.clip(shares, 0, 1) * 255).astype(np.uint8)


class Colormap(Handle):
    def __init__(self, name: str, count: int | None = None) -> None:
        maps, plain_name = catalogue()["maps"], name.removesuffix("_r")
        about = maps[plain_name] if plain_name in maps else refuse(f"cmap={name!r}")
        stops = np.frombuffer(bytes.fromhex(about["stops"]), np.uint8).reshape(-1, 3) / 255
        self.name, self.N = name, about["count"]
        places = np.linspace(0, len(stops) - 1, self.N)[:: 1 if name == plain_name else -1]
        self.colors = np.column_stack([np.interp(places, np.arange(len(stops)), channel) for channel in stops.T])
        if count:
            self.colors, self.N = self(np.linspace(0, 1, count))[:, :3], count

    def __call__(self, values: Any) -> Any:
        """Red, green, blue and alpha, for shares from 0 to 1 or for whole indices. A nan is clear."""
        given = np.asarray(values)
        index = np.nan_to_num(given if given.dtype.kind in "iu" else given * self.N).clip(0, self.N - 1).astype(int)
        colours = np.concatenate([self.colors[index], ~np.isnan(given)[..., None]], axis=-1)
        return colours if given.ndim else tuple(colours.tolist())


def get_cmap(name: Any = None, lut: int | None = None) -> Colormap:
    if isinstance(name, Colormap):
        return name
    return Colormap(name or STYLE["image.cmap"], lut) if isinstance(name, str | None) else refuse(f"cmap={name!r}")


class ColourMaps:
    """`plt.cm` and `plt.colormaps`."""

    get_cmap = __getitem__ = staticmethod(get_cmap)

    def __getattr__(self, name: str) -> Colormap:
        if name.startswith("_"):
            raise AttributeError(name)
        return Colormap(name)


class Shading:
    """How values become colours. With `levels`, a colour bar shows one band between each two."""

    def __init__(self, values: Any, options: dict[str, Any]) -> None:
        self._map = get_cmap(options.get("cmap"))
        finite = values[np.isfinite(values)] if np.isfinite(values).any() else np.zeros(1)
        self.low, self.high = number(options.get("vmin", finite.min())), number(options.get("vmax", finite.max()))
        self.levels: Any = None
        self.bands = self.codes(np.linspace(self.low, self.high, 64))

    def channels(self, values: Any) -> Any:
        values = numbers(values)
        shares = (values / 2 - self.low / 2) / (self.high / 2 - self.low / 2 or np.inf)  # halves cannot overflow
        return np.asarray(self._map(np.where(np.isfinite(values), shares, np.nan)))

    def codes(self, values: Any) -> list[str]:
        """Black and white stand for numbers here, so the alpha is spelt out, and they do not follow the scheme."""
        return ["#" + colour.tobytes().hex() for colour in as_bytes(self.channels(values))]
