"""The range of one axis, which panels may share. It follows the data as Matplotlib's does."""

from typing import Any

import numpy as np

from .arguments import Json, as_array, numbers, one_of, read_options
from .colours import STYLE
from .labels import words
from .refusals import refuse
from .ticks import Ticks, choose_ticks, labelled

_LARGEST = 1e307  # of a limit, so that a margin or a difference cannot overflow
_SMALLEST = 1e-280  # below which a linear axis has no ticks to give
_MARGIN = STYLE["axes.xmargin"]


class Scale:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.is_log = self.is_inverted = False
        self.is_automatic = True
        self.margin = _MARGIN
        self.extremes: Any = np.empty(0)  # of the data: the least, the least above 0, and the most
        self.edges: set[float] = set()  # such as a bar's foot, which a margin does not pass
        self.view: tuple[float, float] | None = None  # until it is next asked for
        self.ticks: Ticks | None = None
        self._categories: dict[str, int] = {}

    def places(self, values: Any) -> Any:
        """Words stand at 0, 1, 2 and so on, in the order in which they came."""
        array = as_array(values)
        if array.dtype.kind != "U":
            return numbers(array)
        known = self._categories
        return numbers([known.setdefault(word, len(known)) for word in array.ravel().tolist()]).reshape(array.shape)

    def include(self, values: Any, rescale: bool = True) -> None:
        values = np.append(self.extremes, values)
        if len(values := values[np.isfinite(values)]):
            self.extremes = np.array([values.min(), values[values > 0].min(initial=values.max()), values.max()])
        if rescale:
            self.rescale()

    def rescale(self) -> None:
        if self.is_automatic:
            self.view = None

    def limits(self) -> tuple[float, float]:
        if not self.view:
            low, high = self._fit()
            self.view = (high, low) if self.is_inverted else (low, high)
        return self.view

    def set_limits(self, low: Any = None, high: Any = None, **named: Any) -> tuple[float, float]:
        given = read_options("lim", named, "left bottom xmin ymin right top xmax ymax")
        for name in given:
            low, high = (given[name], high) if name in ("left", "bottom", "xmin", "ymin") else (low, given[name])
        if np.ndim(low) and high is None:
            low, high = low
        if not all(end is None or np.isfinite(end) for end in (low, high)):
            raise ValueError("Axis limits cannot be NaN or Inf")
        if low is not None or high is not None:
            ends = zip((low, high), self.limits(), strict=True)
            kept = [old if new is None or (self.is_log and new <= 0) else numbers(new).item() for new, old in ends]
            self.view = self._widen(*self._bounded(kept).tolist())
            self.is_automatic, self.is_inverted = False, self.view[0] > self.view[1]
        return self.limits()

    def invert(self) -> None:
        first, last = self.limits()
        self.view, self.is_inverted = (last, first), last > first

    def set_kind(self, value: str, **options: Any) -> None:
        read_options("scale", options, "base")
        self.is_log = one_of("scale", value, ["linear", "log"]) == "log"
        self.ticks = None
        self.rescale()
        if self.is_log and min(self.limits()) <= 0:  # as in Matplotlib, the data's own end takes its place
            ends = zip(self.limits(), self._fit(), strict=True)
            self.view = self._widen(*(end if end > 0 else fitted for end, fitted in ends))

    def set_ticks(self, ticks: Any = None, labels: Any = None, **options: Any) -> None:
        read_options("ticks", options)
        if ticks is None:
            return None if options else refuse("ticks=None")
        values = self.places(ticks).ravel().tolist()
        self.ticks = self._named(values) if as_array(ticks).dtype.kind == "U" else labelled(values)
        if labels is not None:
            self.set_tick_labels(labels)
        reach = [*self.limits(), *(value for value in values if np.isfinite(value) and (value > 0 or not self.is_log))]
        self.view = (max(reach), min(reach)) if self.is_inverted else (min(reach), max(reach))

    def set_tick_labels(self, labels: Any, **options: Any) -> None:
        read_options("ticklabels", options)
        texts = [words(label) for label in labels]
        ticks = self._own_ticks()
        if not texts:
            ticks, texts = self._shown(9), [""] * len(self._shown(9))
        elif ticks is None:  # which ticks they would fall on depends on the figure's size
            refuse("set_ticklabels(…)")
        if len(texts) != len(ticks):
            raise ValueError(f"The number of ticks ({len(ticks)}) does not match the number of labels ({len(texts)}).")
        self.ticks = [(value, text) for (value, _), text in zip(ticks, texts, strict=True)]

    def stretched(self, factor: float) -> Scale:
        ends = np.log10(self.limits()) if self.is_log else np.array(self.limits())
        ends = ends.mean() + (ends - ends.mean()) * factor
        low, high = (10 ** ends.clip(-307, 307) if self.is_log else ends.clip(-_LARGEST, _LARGEST)).tolist()
        wider = Scale()
        vars(wider).update(vars(self), view=(low, high))
        return wider

    def span(self) -> float:
        low, high = np.log10(self.limits()) if self.is_log else self.limits()
        return float(abs(high - low))

    def record(self, label: str, room: float) -> Json:
        """`room` is how many ticks would fit."""
        ticks = [{"at": value, "text": text} for value, text in self._shown(int(np.clip(room, 2, 9)))]
        return {"text": label, "log": self.is_log, "limits": self.limits(), "ticks": ticks}

    def _named(self, values: Any) -> Ticks:
        return [(place, word) for word, place in self._categories.items() if place in values]

    def _own_ticks(self) -> Ticks | None:
        return self._named(self._categories.values()) or None if self.ticks is None else self.ticks

    def _shown(self, bins: int) -> Ticks:
        low, high = sorted(self.limits())
        own = self._own_ticks()
        slack = 0 if self.is_log else 1e-10 * (high - low)
        ticks = choose_ticks(low, high, self.is_log, bins) if own is None else own
        return [(value, text) for value, text in ticks if low - slack <= value <= high + slack]

    def _fit(self) -> tuple[float, float]:
        values = self._bounded(self.extremes[(self.extremes > 0) | (not self.is_log)])
        if not len(values):
            values = np.array([1.0, 10.0] if self.is_log else [0.0])
        low, high = self._widen(values.min(), values.max())
        with np.errstate(all="ignore"):
            if self.is_log:
                factor = high**self.margin / low**self.margin
                below, above = max(low / factor, 1 / _LARGEST), min(high * factor, _LARGEST)
            else:
                below, above = low - (high - low) * self.margin, high + (high - low) * self.margin
        slack = 0 if self.is_log else 1e-5 * (high - low)
        below = max([below, *(edge for edge in self.edges if edge <= low + slack)])
        above = min([above, *(edge for edge in self.edges if edge >= high - slack)])
        return float(below), float(above)

    def _bounded(self, values: Any) -> Any:
        return np.clip(values, 1 / _LARGEST if self.is_log else -_LARGEST, _LARGEST)

    def _widen(self, low: float, high: float) -> tuple[float, float]:
        """Gives a single value some room."""
        if abs(high - low) > 1e-15 * max(abs(low), abs(high), 0 if self.is_log else _SMALLEST):
            return low, high
        if self.is_log:
            return 10 ** float(np.ceil(np.log10(low)) - 1), 10 ** float(np.floor(np.log10(high)) + 1)
        room = abs(low) * _MARGIN if abs(low) > _SMALLEST else _MARGIN
        return low - room, high + room
