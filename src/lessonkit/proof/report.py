"""What `lessonkit prove` says about an exercise."""

from functools import partial

from lessonkit.exercise.judge import sentence
from lessonkit.exercise.prove import make_key, verdict
from lessonkit.exercise.source import Version, parse_source
from lessonkit.faults import Fault, FaultError
from lessonkit.program.find import Program
from lessonkit.proof.prover import Python
from lessonkit.strings import STRINGS


def describe(file: Program | Fault, python: Python, attempt: str) -> str:
    """Its mistakes, and what a reader is told for the starter and for an attempt. Raises its fault, if it has one."""
    if isinstance(file, Fault):
        raise FaultError(file.message, file.path, file.line)
    source = parse_source(file.source, file.path, file.files)
    run = partial(python.run, timeout=source.timeout)
    key = make_key(source, run)
    mistakes = {name: f"the sentence of '{name}'" for name in key["mistakes"]}
    lines = [f"{file.path}: ok, with the mistakes {', '.join(mistakes) or '(none)'}"]
    for name, version in (("starter", source.starter), ("attempt", Version("The attempt", attempt, 1, "attempt"))):
        if version.code:
            lines.append(f"    {name}: {sentence(verdict(source, version, key, run), STRINGS['en'], mistakes)}")
    return "\n".join(lines)
