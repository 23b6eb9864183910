"""What the page's pyplot knows of Matplotlib: our style, and its colours, colour maps, markers and names."""

import json
import subprocess
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.figures import STYLE_FILE

_SURVEY = Path(__file__).with_name("survey.py")


@cache
def catalogue() -> Any:
    """Made once for each user. It takes another process, since here `matplotlib` may be the stand-in."""
    key = digest(version("matplotlib"), _SURVEY.read_bytes(), STYLE_FILE.read_bytes())
    kept = Cache(user_cache_path("lessonkit") / "pyplot", key)
    if not (surveyed := kept.get(key, key)):
        surveyed = json.loads(subprocess.check_output([sys.executable, "-P", _SURVEY, STYLE_FILE]))
        kept.put(key, key, surveyed)
    return surveyed


def modules_for_the_page() -> dict[str, str]:
    """What the page's pyplot imports from this package. There, this module only holds its answer."""
    text = json.dumps(catalogue(), separators=(",", ":"))
    answer = f"import functools, json\ncatalogue = functools.cache(lambda: json.loads({text!r}))\n"
    words = Path(__file__).with_name("words.py").read_text("utf-8")
    return {"lessonkit/figures/catalogue.py": answer, "lessonkit/figures/words.py": words}
