"""Numbers the lessons in the order of the nav."""

import re

from lessonkit.faults import Fault
from lessonkit.page.sources import Source

NUMBER = re.compile(r"\{\{ number(?::(?P<lesson>[^\s{}]+))? \}\}")
_TITLE = re.compile(r"^# +(?:(?P<typed>\d+)\.\s|(?P<asked>.*\{\{ number \}\}))?", re.MULTILINE)


def number_lessons(order: tuple[str, ...], sources: dict[str, list[Source]], faults: list[Fault]) -> dict[str, int]:
    """By page, for each lesson whose title asks for the next number or has one typed."""
    numbers: dict[str, int] = {}
    number = 0
    for name in dict.fromkeys([*order, *sources]):
        if not (name.startswith("lessons/") and name in sources):
            continue
        source = sources[name][0]
        if not ((title := _TITLE.search(source.text)) and title.lastgroup):
            continue
        number = int(title["typed"] or number + 1)
        for other in (other for other, taken in numbers.items() if taken == number):
            message = f"{sources[other][0].path} is lesson {number} too. Start both titles with '{{{{ number }}}}.'"
            faults.append(Fault(source.path, source.text.count("\n", 0, title.start()) + 1, message))
        numbers[name] = number
    return numbers
