"""A folder served as GitHub Pages would serve it, over a link of a given speed."""

import gzip
import threading
import time
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from hosting import hosted

BITS_PER_SECOND = 20e6
ROUND_TRIP_SECONDS = 0.04
PIECE = 16_384
PACKED_ALREADY = (".bin", ".whl", ".zip", ".woff2")


@cache
def as_sent(path):
    return path.read_bytes() if path.suffix in PACKED_ALREADY else gzip.compress(path.read_bytes(), 6)


class Link:
    """All connections take turns on it."""

    def __init__(self):
        self._lock, self._free_at = threading.Lock(), 0

    def book(self, size, not_before):
        """Returns when that many bytes have passed."""
        with self._lock:
            self._free_at = max(self._free_at, not_before) + 8 * size / BITS_PER_SECOND
            return self._free_at


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        due = time.monotonic() + ROUND_TRIP_SECONDS
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        content = as_sent(path)
        self.server.sent[path] = len(content)
        time.sleep(ROUND_TRIP_SECONDS)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", len(content))
        self.send_header("Cache-Control", "max-age=600")
        if path.suffix not in PACKED_ALREADY:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for start in range(0, len(content), PIECE):
            piece = content[start : start + PIECE]
            due = self.server.link.book(len(piece), due)
            time.sleep(max(0, due - time.monotonic()))
            self.wfile.write(piece)

    def log_message(self, *_):
        pass


@contextmanager
def over_a_link(folder):
    """The server has a `url`, and `sent`: the bytes of each file that was asked for."""
    with hosted(folder) as server:
        server.RequestHandlerClass, server.sent, server.link = partial(Handler, directory=folder), {}, Link()
        server.socket.listen(64)  # a connection that finds no room waits a second
        yield server
