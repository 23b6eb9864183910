"""What a terminal would show of a stream of text."""

import re

_CODE = r"\x1b\[[0-9;?]*[A-Za-z]"
_PIECE = re.compile(rf"({_CODE}|\r|\x08+)")
_CONTROL_PICTURES = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n"}


def as_on_terminal(stream: str) -> str:
    return "\n".join(map(_line, stream.replace("\r\n", "\n").split("\n"))).translate(_CONTROL_PICTURES)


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
