"""Fetches and prepares what runs code in the page, once for each user."""

import json
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from platformdirs import user_cache_path

from lessonkit.digests import digest
from lessonkit.figures import catalogue

RECIPE = Path(__file__).with_name("recipe")
MISSING = "The site has no Run buttons. To get them, install Node.js with npm, and run `lessonkit runtime`."
OWN_MODULES = "python/modules.json"  # where, among the scripts, the worker looks for `own_modules()`
_IN_THE_PAGE = ("execute.py", "pasted.py", "put_off.py", "terminal.py", "pyplot/*.py")
_CONTENTS = "contents.json"  # the size of each other file of the runtime
_WHEEL_PLATFORM = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")


@cache
def version() -> str:
    """The digest of the recipe, and so of every file that it makes."""
    return digest(sorted((path.name, path.read_text("utf-8")) for path in RECIPE.glob("[!.]*.*")))[:16]


def folder() -> Path:
    """Named after the recipe, so that courses share a runtime and never get a stale one."""
    return user_cache_path("lessonkit") / f"runtime-{version()}"


def files() -> dict[str, Path]:
    """What a site publishes of the runtime, by name."""
    return {path.name: path for path in map(folder().joinpath, json.loads((folder() / _CONTENTS).read_bytes()))}


def own_modules() -> bytes:
    """Our Python that runs in the page, as JSON. It is apart from the runtime, which changes far less often."""
    here = Path(__file__).parent
    paths = sorted(path for pattern in _IN_THE_PAGE for path in here.glob(pattern))
    texts = {path.relative_to(here.parents[1]).as_posix(): path.read_text("utf-8") for path in paths}
    return json.dumps(texts | catalogue.modules_for_the_page()).encode()


def is_ready() -> bool:
    """Every file must be there at its full size, since a cleaner of caches may take any of them."""
    try:
        sizes = json.loads((folder() / _CONTENTS).read_bytes())
        return all((folder() / name).stat().st_size == size for name, size in sizes.items())
    except OSError, ValueError:
        return False


def fetch(work: Path) -> None:
    """Copies the recipe into a folder, and downloads there what it pins. npm and pip check the hashes."""
    shutil.copytree(RECIPE, work, ignore=shutil.ignore_patterns("__pycache__"), dirs_exist_ok=True)
    _call(work, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    download = ("download", "--no-deps", "--require-hashes", "--requirement=wheels.txt", "--dest=wheels")
    _call(work, sys.executable, "-m", "pip", *download, *_WHEEL_PLATFORM)


def prepare() -> None:
    folder().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder().parent) as name:
        work = Path(name)
        fetch(work)
        _call(work, "node", "prepare.js")
        made = work / "out"
        (made / _CONTENTS).write_text(json.dumps({path.name: path.stat().st_size for path in sorted(made.iterdir())}))
        if not is_ready():  # another set-up may have finished first
            shutil.rmtree(folder(), ignore_errors=True)
            made.rename(folder())


def program(name: str) -> str:
    path = shutil.which(name)
    if not path:
        raise click.ClickException(f"{name} is not installed. Install Node.js 26 or later with npm, and try again.")
    return path


def _call(work: Path, name: str, *arguments: str) -> None:
    done = subprocess.run(
        [program(name), *arguments], cwd=work, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        step = " ".join([Path(name).name, *arguments[:3]])
        raise click.ClickException(f"`{step}` failed, so there is no runtime yet:\n{done.stderr.strip()[-2000:]}")


@click.command("runtime")
def command() -> None:
    """Fetch and prepare what runs code in the page. Needs npm and the network, once."""
    if not is_ready():
        click.echo("Fetching and preparing Python for the browser. This is done once, and takes a minute or two.")
        try:
            prepare()
        except OSError as error:
            raise click.ClickException(f"The runtime cannot be written: {error}") from None
    click.echo(f"The runtime is in {folder()}")
