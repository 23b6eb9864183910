"""Where Colab opens a notebook."""

import re
from urllib.parse import quote

_GITHUB = re.compile(r"https?://(?:www\.)?github\.com/(?P<name>[\w.-]+/[\w.-]+?)(?:\.git)?/?", re.IGNORECASE)


def colab_address(repository: str | None, notebook: str) -> str | None:
    """Colab opens notebooks from GitHub alone. They are published on the branch `notebooks`."""
    if not (found := _GITHUB.fullmatch(repository or "")):
        return None
    return f"https://colab.research.google.com/github/{found['name']}/blob/notebooks/{quote(notebook)}"
