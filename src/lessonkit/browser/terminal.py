"""What a terminal would show of a stream of text."""

import io
import re

ERASE_LINE = "\r\x1b[K"
_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
_PIECE = re.compile(rf"({_CODE}|\r|\x08+)")
_CONTROL_PICTURES = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n"}


def as_on_terminal(stream: str) -> str:
    return "\n".join(map(_line, stream.replace("\r\n", "\n").split("\n"))).translate(_CONTROL_PICTURES)


class Screen:
    """Takes a stream piece by piece, and says how what is shown changes."""

    def __init__(self) -> None:
        self.lines = 0
        self._above = 0  # characters in the lines that have ended
        self._unfinished = io.StringIO()
        self._is_plain = True  # whether the unfinished line is shown just as it was written

    @property
    def characters(self) -> int:
        return self._above + self._unfinished.tell()

    def write(self, text: str) -> str:
        """Returns text to add. If that starts with ERASE_LINE, the rest takes the place of the unfinished line."""
        self._is_plain &= text.translate(_CONTROL_PICTURES) == text
        if self._is_plain and "\n" not in text:
            self._unfinished.write(text)
            return text
        stream = self._unfinished.getvalue() + text
        change = text if self._is_plain else ERASE_LINE + as_on_terminal(stream)
        ended, newline, unfinished = stream.rpartition("\n")
        self.lines += text.count("\n")
        self._above += len(as_on_terminal(ended + newline)) if not self._is_plain else len(ended + newline)
        earlier, back, last = unfinished.rpartition("\r")
        self._unfinished = io.StringIO()
        self._unfinished.write(as_on_terminal(earlier + back) + back + last)  # so that a progress line stays short
        self._is_plain = unfinished.translate(_CONTROL_PICTURES) == unfinished
        return change


def _line(stream: str) -> str:
    shown: list[str] = []
    column = 0
    has_gone_back = False
    for piece in _PIECE.split(stream):
        if piece.startswith(("\r", "\b")):
            column = 0 if piece == "\r" else max(0, column - len(piece))
            has_gone_back = True
        elif piece in ("\x1b[K", "\x1b[0K"):  # erase to the line's end
            del shown[column:]
        elif piece == "\x1b[2K":  # erase the line
            shown = [" "] * column
        elif not re.fullmatch(_CODE, piece):
            shown[column : column + len(piece)] = piece
            column += len(piece)
    line = "".join(shown)
    return line.rstrip(" ") if has_gone_back else line  # those spaces only wiped older text
