"""Code that carries a program's declared files, for a notebook or a copy that must run in an empty folder."""

import base64
import zlib

CARRIED_BYTES = 1_000_000
_UNPACK = """\
import base64, pathlib, sys, zlib

for name, packed in {files!r}.items():
    if not pathlib.Path(name).exists():
        pathlib.Path(name).parent.mkdir(parents=True, exist_ok=True)
        pathlib.Path(name).write_bytes(zlib.decompress(base64.b64decode(packed)))
sys.path.append(".")  # the helpers are here, wherever this code is"""


def unpacking_code(files: dict[str, bytes]) -> str:
    """It writes each file that the working folder lacks. Empty if there are none, or they are too large to carry."""
    if not files or sum(map(len, files.values())) > CARRIED_BYTES:
        return ""
    packed = {name: base64.b64encode(zlib.compress(content)).decode() for name, content in files.items()}
    return _UNPACK.format(files=packed)
