"""An exercise, and the hints and the answer that are folded below it."""

import math
from itertools import takewhile
from typing import Any, ClassVar

from lessonkit.exercise.source import Source
from lessonkit.faults import FaultError, suggest
from lessonkit.page.blocks.block import Block, choice
from lessonkit.page.for_scripts import about_exercise
from lessonkit.page.highlight import highlight
from lessonkit.page.html import inner_html
from lessonkit.page.parity import RECORD, record_keys
from lessonkit.page.templates import macros

_KINDS = ("predict", "change", "write", "explain")
_NEEDS = {"decimals": "check", "within": "check", "label": "check", "mistakes": "code"}
MOST_DECIMALS = 12


class Exercise(Block):
    OPTIONS: ClassVar = {
        "check": (str,),
        "decimals": (int,),
        "within": (int, float, str),  # YAML takes 1e-4 for a string
        "label": (str,),
        "code": (str,),
        "mistakes": (dict,),
    }
    TRANSLATED = ("label", "mistakes")
    PASSAGES = ("mistakes",)
    TAKES_ABOUT = True
    question: dict[str, float] | None = None  # for the script that judges a typed answer
    source: Source | None = None  # of a write exercise
    key = ""  # of the reader's record. It must outlast releases, so it holds no number and no language

    @property
    def number(self) -> int:
        return [block for block in self.page.blocks() if isinstance(block, Exercise)].index(self) + 1

    @property
    def title(self) -> str:
        return self.page.strings["exercise"].format(number=self.number)

    @property
    def folds(self) -> list[Hint]:
        blocks = self.page.blocks()
        below = takewhile(lambda block: not isinstance(block, Exercise), blocks[blocks.index(self) + 1 :])
        return [block for block in below if isinstance(block, Hint)]

    def check(self) -> None:
        super().check()
        self.anchor = self.page.claim_id(f"exercise-{self.number}")
        self.kind = choice("kind of exercise", self.about, _KINDS)
        for option, needed in _NEEDS.items():
            if option in self.options and needed not in self.options:
                raise FaultError(f"The option '{option}' needs the option '{needed}'.")
        if self.kind == "write":
            self._check_writing()
        elif "code" in self.options:
            raise FaultError("The option 'code' is for '/// exercise | write'.")
        elif "check" in self.options:
            self._check_question(self.options["check"])

    def _check_writing(self) -> None:
        if "code" not in self.options or "check" in self.options:
            raise FaultError("A write exercise takes no 'check', and names its file, as in 'code: my_cost.py'.")
        for mistake, sentence in self.options.get("mistakes", {}).items():
            if not (isinstance(sentence, str) and sentence.strip()):
                raise FaultError(f"The mistake '{mistake}' needs a sentence. Put one that holds ': ' in quotes.")
        name, self.sentences = self.options["code"], self.passages.get("mistakes", {})
        self.source = self.page.lookup.exercise(name)
        mistakes = self.source.mistakes
        for mistake in [*self.sentences, *mistakes]:
            if mistake not in mistakes:
                raise FaultError(f"{name} has no mistake '{mistake}'. {suggest(mistake, mistakes)}")
            if mistake not in self.sentences:
                raise FaultError(f"The mistake '{mistake}' of {name} has no sentence. Add one under 'mistakes:'.")
        if not any(isinstance(fold, Answer) for fold in self.folds):
            raise FaultError("A write exercise needs an '/// answer' below it, which will show its solution.")
        self._claim(f"write/{name}")

    def _check_question(self, reference: str) -> None:
        right = self.page.lookup.value(reference).raw
        if isinstance(right, str | bool) or not math.isfinite(right):
            raise FaultError(f"`check` needs a finite number, and {reference} is {right!r}.")
        self.question = {"right": right, **_precision(self.options)}
        program, _, value = reference.rpartition(":")
        self._claim(f"answer/{program or self.page.meta['program']}/{value}")

    def _claim(self, key: str) -> None:
        if key in record_keys(self.page.landmarks):
            raise FaultError("An exercise above has the same 'check' or 'code', so the two would share their answer.")
        self.key = key
        self.page.landmarks.append((RECORD, key, self.place))

    def html(self) -> str:
        page, template, work = self.page, macros("exercise.html"), ""
        if source := self.source:
            about = about_exercise(self.options["code"], source, page.publish)
            sentences = {mistake: inner_html(page, tag) for mistake, tag in self.sentences.items()}
            work = template.work(page.strings, about, highlight(source.starter.code), sentences, page.site.has_runtime)
        return str(template.exercise(page.strings, self, work))

    def searched(self) -> str:
        return self.source.starter.code if self.source else ""


def _precision(options: dict[str, Any]) -> dict[str, float]:
    if "decimals" in options and "within" in options:
        raise FaultError("Give 'decimals' for a rounded answer, or 'within' for an estimate, but not both.")
    if "decimals" in options:
        if not 0 <= options["decimals"] <= MOST_DECIMALS:
            raise FaultError(f"The option 'decimals' takes 0 to {MOST_DECIMALS}, not {options['decimals']}.")
        return {"decimals": options["decimals"]}
    if "within" in options:
        try:
            within = float(options["within"])
        except ValueError:
            within = math.nan
        if not 0 <= within < math.inf:
            raise FaultError(f"The option 'within' takes a number, zero or more, not '{options['within']}'.")
        return {"within": within}
    return {}


class Hint(Block):
    solution = ""

    def check(self) -> None:
        super().check()
        blocks = self.page.blocks()
        if not (above := [block for block in blocks[: blocks.index(self)] if isinstance(block, Exercise)]):
            raise FaultError(f"This {self.tag['kind']} follows no exercise.")
        self.exercise = above[-1]

    @property
    def summary(self) -> str:
        stages = [fold for fold in self.exercise.folds if type(fold) is Hint]
        strings = self.page.strings
        return strings["numbered_hint"].format(number=stages.index(self) + 1) if len(stages) > 1 else strings["hint"]

    def html(self) -> str:
        return str(macros("exercise.html").fold(self.page.strings, self, self.solution and highlight(self.solution)))


class Answer(Hint):
    def check(self) -> None:
        super().check()
        self.solution = self.exercise.source.solution.code if self.exercise.source else ""

    @property
    def summary(self) -> str:
        return self.page.strings["answer"]
