"""The key to colours that stand for values: bands of equal height, and an axis beside them."""

from .arguments import Json
from .colours import Shading
from .labels import Label
from .refusals import Handle, PassedOver
from .scales import Scale
from .ticks import labelled

_MOST_TICKS = 8


class ColourBar(Handle):
    outline = PassedOver()

    def __init__(self, shading: Shading) -> None:
        self._shading, self._label = shading, Label()
        self.set_label = self._label.set_text

    def record(self) -> Json:
        scale, levels = Scale(), self._shading.levels
        if levels is None:
            scale.set_limits(self._shading.low, self._shading.high)
        else:
            stride = -(-len(levels) // _MOST_TICKS)
            scale.set_limits(0, len(levels) - 1)
            scale.set_ticks(range(0, len(levels), stride), [text for _, text in labelled(levels[::stride].tolist())])
        return {"bands": self._shading.bands, **scale.record(self._label.text, _MOST_TICKS)}
