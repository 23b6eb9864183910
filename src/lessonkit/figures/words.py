"""Puts a figure's labels into a page's language. The build and the page's pyplot both use this."""

import re
from collections.abc import Callable


def translator(words: dict[str, str]) -> Callable[[str], str]:
    """Whole words are replaced, and the longest phrase first."""
    if not words:
        return str
    any_word = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})(?!\w)")
    return lambda label: any_word.sub(lambda word: words[word[0]], label)
