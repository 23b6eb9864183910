"""One thing that is drawn, such as a line, a bar or a text. It is also what the call that drew it returns."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from .arguments import Json, listed, numbers, read_options
from .colours import Shading
from .looks import LINE_OPTIONS
from .refusals import Handle

if TYPE_CHECKING:
    from .panels import Panel

NO_LEGEND = "_nolegend_"


class Series(Handle):
    """Along an axis that it `spans`, its values are shares of the frame. A nan ends a line, or a ring of an area."""

    def __init__(self, x: Any, y: Any, read_look: Callable[[Json], Json], options: Json, spans: str = "") -> None:
        self.x, self.y, self.spans = numbers(x).ravel(), numbers(y).ravel(), spans
        self.options, self._read_look = options, read_look
        self.look = read_look(options)
        self.axes: Panel | None = None
        self.shading: Shading | None = None
        self._record = ""

    @property
    def points(self) -> int:
        return len(self.x) + len(self.look.get("pixels", {}).get("bytes", "")) // 20  # which take as much JSON

    def record(self) -> str:
        """As JSON, which is made once for all the frames in which it stands still."""
        if not self._record:
            x, y = np.broadcast_arrays(self.x, self.y)
            self._record = json.dumps({"x": listed(x), "y": listed(y), "spans": self.spans, **self.look})
        return self._record

    def key(self) -> Json:
        """Its look in a legend. Where the points differ in size or colour, the first stands for them."""
        varying = [name for name in ("size", "face", "edge") if isinstance(self.look.get(name), list)]
        return self.look | {name: self.look[name][:1] for name in varying}

    def set(self, **options: Any) -> None:
        given = read_options("set", options, f"{LINE_OPTIONS} sizes text")
        self.restyle({"facecolor": given["color"]} | given if "color" in given else given)

    def restyle(self, options: Json) -> None:
        self.look = self._read_look(self.options | options)
        self.options, self._record = self.options | options, ""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("set_"):
            return lambda value: self.set(**{name.removeprefix("set_"): value})
        return super().__getattr__(name)

    def set_data(self, *data: Any) -> None:
        x, y = data if len(data) == 2 else data[0]
        self.x, self.y, self._record = numbers(x).ravel(), numbers(y).ravel(), ""

    def set_xdata(self, x: Any) -> None:
        self.set_data(x, self.y)

    def set_ydata(self, y: Any) -> None:
        self.set_data(self.x, y)

    def set_offsets(self, offsets: Any) -> None:
        self.set_data(numbers(offsets).reshape(-1, 2).T)

    def set_position(self, place: Any) -> None:
        self.set_data([place[0], *self.x[1:]], [place[1], *self.y[1:]])

    def get_xdata(self) -> Any:
        return self.x

    def get_ydata(self) -> Any:
        return self.y

    def get_color(self) -> Any:
        return self.options.get("color", "C0")

    def get_label(self) -> str:
        return str(self.options.get("label", ""))

    def remove(self) -> None:
        if self.axes:
            self.axes.discard(self)


class Group(list[Series], Handle):
    """The bars or the contours of one call."""

    shading: Shading | None = None

    def remove(self) -> None:  # type: ignore[override]
        for series in self:
            series.remove()
