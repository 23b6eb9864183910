"""Mends code that was copied from a page, a slide or a chat, and names the lines that are not Python at all."""

import ast
import re
import warnings
from unicodedata import category, normalize

_QUOTES = {'"': '"“”„‟″＂', "'": "'‘’‚‛′＇"}
_LOOK_ALIKES = dict.fromkeys("−‐‑‒–—―", "-") | dict.fromkeys("×∗⋅", "*") | dict.fromkeys("÷∕⁄", "/")
_LOOK_ALIKES |= {"≤": "<=", "≥": ">=", "≠": "!="}
_UNSEEN_LETTERS = "\u200c\u200d\u3164"  # which Python takes as part of a name
_PROMPT = re.compile(r" *(?:(?P<first>>>>)|\.\.\.)(?: |$)")
_NOT_PYTHON = {
    "no_install": r"[!%]?\s*(python3? -m )?(pip3?|conda|mamba|apt|apt-get) +install",
    "no_magic": r"%%?[a-z]",
    "no_shell": r"(\w+\s*=\s*)?!(?!=)",
}


def _strings(kinds: list[str]) -> str:
    """A pattern for a string whose quotes are all of one kind."""
    long = [rf"[{quotes}]{{3}}(?:\\.|[^\\])*?[{quotes}]{{3}}" for quotes in kinds]
    return "|".join(long + [rf"(?![{quotes}]{{3}})[{quotes}](?:\\.|[^\\\n])*?[{quotes}]" for quotes in kinds])


_PIECE = re.compile(
    rf"(?P<comment>#[^\n]*)|(?P<f>\b[rR]?[fF][rR]?)?"
    rf"(?:(?P<string>{_strings([*_QUOTES])})|(?P<curly>{_strings([*_QUOTES.values()])}))|[^\x00-\x7f]",
    re.DOTALL,
)
_EXPRESSION = re.compile(r"""\{\{|\{[^{}:'"]*""")  # in an f-string


def mend(code: str) -> tuple[str, dict[str, list[int]]]:
    """Returns the code, and for each sentence that tells of a change, its lines. Code that is right is left alone."""
    if code.isascii() and ">>>" not in code:
        return code, {}
    if _parses(code) and not any(letter in code for letter in _UNSEEN_LETTERS):
        return code, {}
    plain = _PIECE.sub(_plain_piece, code)
    pairs = enumerate(zip(code.split("\n"), plain.split("\n"), strict=True), 1)
    characters = [number for number, (old, new) in pairs if old != new]
    mended, prompts, outputs = _without_prompts(plain)
    changes = {"pasted_characters": characters, "pasted_prompts": prompts, "pasted_output": outputs}
    return mended, {key: lines for key, lines in changes.items() if lines}


def sentence_for(line: str) -> str | None:
    """The key of what to say about a line with a syntax error, if it is meant for a terminal or a notebook."""
    return next((key for key, pattern in _NOT_PYTHON.items() if re.match(pattern, line.strip())), None)


def _parses(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):  # the run gives them
            ast.parse(code)
    except SyntaxError:
        return False
    return True


def _plain_piece(piece: re.Match[str]) -> str:
    if piece["comment"]:
        return piece[0]
    text = piece["string"] or piece["curly"]
    if not text:
        return _plain(piece[0])
    if piece["curly"]:
        quote, quotes = next(kind for kind in _QUOTES.items() if text[0] in kind[1])
        count = 3 if re.match(f"[{quotes}]{{3}}", text) else 1
        text = quote * count + text[count:-count] + quote * count
    if piece["f"]:
        return piece["f"] + _EXPRESSION.sub(lambda expression: "".join(map(_plain, expression[0])), text)
    return text


def _plain(character: str) -> str:
    if character in _UNSEEN_LETTERS or category(character) == "Cf":
        return ""
    if category(character).startswith("Z"):
        return " "
    if "！" <= character <= "～":  # full width
        return normalize("NFKC", character)
    return _LOOK_ALIKES.get(character, character)


def _without_prompts(code: str) -> tuple[str, list[int], list[int]]:
    """As doctest reads a transcript: what follows a prompt, up to an empty line, is its output."""
    in_strings = {
        number
        for piece in _PIECE.finditer(code)
        if "\n" in piece[0]
        for number in range(code.count("\n", 0, piece.start()) + 2, code.count("\n", 0, piece.end()) + 2)
    }
    lines, prompts, outputs = [], [], []
    in_transcript = False
    for number, line in enumerate(code.split("\n"), 1):
        prompt = _PROMPT.match(line)
        in_transcript = bool(line.strip()) and (
            in_transcript or bool(prompt and prompt["first"] and number not in in_strings)
        )
        if in_transcript and prompt:
            prompts.append(number)
            line = line[prompt.end() :]
        elif in_transcript and number not in in_strings:
            outputs.append(number)
            line = f"# {line}"
        lines.append(line)
    return "\n".join(lines), prompts, outputs
