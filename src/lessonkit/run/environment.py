"""What a run may depend on besides its own files, and the key that covers it."""

import hashlib
import os
import platform
import sys
from functools import cache
from pathlib import Path

from lessonkit.cache import Cache
from lessonkit.digests import digest
from lessonkit.figures import STYLE_FILE

PACKAGE = Path(__file__).parents[1]
CORES = os.process_cpu_count() or 1
TEMPORARY = ("TMPDIR", "TEMP", "TMP")
ANOTHER_DAY = 400 * 86_400 + 3_661  # seconds, which change every field of a date and a time

# What Python and native libraries need in order to start. Any other variable could change a result unseen.
_INHERITED = {
    *("PATH", "HOME", "XDG_CACHE_HOME", "MPLCONFIGDIR", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
    *("PYTHONHOME", "PYTHONUSERBASE", "PYTHONPYCACHEPREFIX"),
    *("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
    "PROCESSOR_ARCHITECTURE",
}


def variables(scratch: Path) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name in _INHERITED} | {
        **dict.fromkeys(TEMPORARY, str(scratch)),
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",  # C's streams too, so that mixed output keeps its order
        "PYTHONHASHSEED": "0",
        "OPENBLAS_NUM_THREADS": "1",  # threads do not survive a fork
        "LOKY_MAX_CPU_COUNT": "1",  # or scikit-learn starts a process to count the cores
        "TF_CPP_MIN_LOG_LEVEL": "3",
        "TF_ENABLE_ONEDNN_OPTS": "0",
        "CUDA_VISIBLE_DEVICES": "-1",
        "KERAS_HOME": str(scratch / "keras"),  # not the user's keras.json
        "MPLBACKEND": "module://lessonkit.run.child.capture",
        "MATPLOTLIBRC": str(STYLE_FILE),
    }


def python_command(module: str, *arguments: str) -> list[str]:
    """Calls a module's main(), with neither the current folder nor lessonkit's neighbours importable."""
    start = (
        "import sys; sys.path.insert(0, sys.argv[1]); import lessonkit; del sys.path[0];"
        f"from lessonkit.run.{module} import main; main(*sys.argv[2:])"
    )
    return [sys.executable, "-P", "-c", start, str(PACKAGE.parent), *arguments]


def installed_versions() -> dict[str, str]:
    """Read from folder names on each call: importlib.metadata takes a hundred times as long."""
    versions: dict[str, str] = {}
    for folder in map(Path, sys.path):
        for path in sorted(folder.glob("*.dist-info")):
            name, _, version = path.stem.partition("-")
            versions.setdefault(name.lower(), version)
    return versions


def open_cache(root: Path) -> Cache:
    """A course's, under a digest of all the code that anything in it was made by."""
    libraries = sorted(installed_versions().items())
    made_by = digest(_package_digest(), sys.version, sys.platform, platform.machine(), libraries)
    return Cache(root / ".cache/lessonkit", made_by)


@cache
def _package_digest() -> str:
    """Of every file, so that none can be forgotten. It is taken once, as this process keeps the code that it loaded."""
    whole = hashlib.sha256()
    for folder, folders, names in os.walk(PACKAGE):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for name in sorted(names):
            whole.update(name.encode() + Path(folder, name).read_bytes())
    return whole.hexdigest()
