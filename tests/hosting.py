"""A folder on a local port, whose downloads can be made to fail."""

import json
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        trouble = self.server.troubles.get(self.path.partition("?")[0].rpartition("/")[2])
        if trouble == "refused":
            self.send_error(503)
        elif trouble == "cut short":
            with self.send_head() as file:
                self.wfile.write(file.read(100_000))
        else:
            super().do_GET()

    def end_headers(self):
        self.send_header("Cache-Control", self.server.cache_control)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, port=0, cache_control="no-store"):
    """The server has a `url`, a list of `requests`, and `troubles`: "refused" or "cut short", by a file's name."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder)) as server:
        server.url, server.requests, server.troubles = f"http://127.0.0.1:{server.server_port}/", [], {}
        server.cache_control = cache_control
        server.handle_error = lambda *_: None  # a browser that hangs up
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def release_of(site, prefix=""):
    """What the pages of a built site's language are told: the addresses of `runtime`, `search` and `progress`."""
    return json.loads(
        re.search(r'json" id="release">(.*?)</script>', (site / prefix / "index.html").read_text("utf-8"))[1]
    )


def assets_of(site):
    """The folder of a built site's scripts and style, from its root, as in "assets/v-0123456789ab/"."""
    return re.search(r'src="(assets/[\w-]+/)main\.js"', (site / "index.html").read_text("utf-8"))[1]
