"""An author's YAML, with its faults at their lines."""

from typing import Any

import yaml

from lessonkit.faults import FaultError


def read_yaml(text: str, what: str, path: str, first_line: int) -> Any:
    try:
        return yaml.load(text, yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        message = f"Bad YAML in the {what}: {getattr(error, 'problem', error)}. Does a text need quotation marks?"
        raise FaultError(message, path, first_line + min(mark.line if mark else 0, text.count("\n"))) from None
