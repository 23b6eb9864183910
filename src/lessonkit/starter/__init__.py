"""Writes a course that can be published as it is, for `lessonkit new`."""

import json
import re
import shutil
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from string import Template

import click

from lessonkit.program.find import FOLDER
from lessonkit.starter.blank import write_blank

HERE = Path(__file__).parent
PACKAGE = HERE.parent
SOURCE = HERE / "course" if (HERE / "course").is_dir() else PACKAGE.parents[1]  # in a wheel, or in a clone
VENDOR = "vendor/lessonkit"  # lessonkit is in no package index, so a course carries the version that builds it
_COURSE = {name: SOURCE / name for name in ("mkdocs.yml", "lessons", "docs", FOLDER)}
_MACHINERY = {
    ".github/workflows/publish.yml": SOURCE / ".github/workflows/publish.yml",
    "manual": SOURCE / "docs/maintaining",
    "README.md": HERE / "files/README.md",
    ".gitignore": HERE / "files/gitignore",
    ".github/workflows/site.yml": HERE / "files/site.yml",
    f"{VENDOR}/lessonkit": PACKAGE,
}
_LEFT_OUT = shutil.ignore_patterns("__pycache__", ".*", "maintaining", "course")


def write_course(folder: Path, blank_in: list[str]) -> None:
    """A blank one in those languages, or with none a copy of ours."""
    if not (SOURCE / "mkdocs.yml").is_file():
        raise click.ClickException("This lessonkit came with a course, and holds no other. Copy that course's folder.")
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise click.ClickException(f"{folder} exists and is not an empty folder. Nothing was written.")
        for name, source in (_MACHINERY if blank_in else _COURSE | _MACHINERY).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if source.is_dir():
                shutil.copytree(source, folder / name, ignore=_LEFT_OUT)
            else:
                shutil.copyfile(source, folder / name)
        if blank_in:
            write_blank(folder, blank_in)
        (folder / VENDOR / "pyproject.toml").write_text(_project(), encoding="utf-8")
        (folder / "requirements.txt").write_text(_requirements(), encoding="utf-8")
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be written: {error}") from None


def _project() -> str:
    about = metadata.metadata("lessonkit")
    dependencies = json.dumps(_needs("lessonkit"))
    template = Template((HERE / "files/pyproject.toml.in").read_text("utf-8"))
    return template.substitute(version=about["Version"], python=about["Requires-Python"], dependencies=dependencies)


def _requirements() -> str:
    """Our own pins, for the packages that a build needs."""
    needed, waiting = set(), ["lessonkit"]
    while waiting:
        if (name := waiting.pop()) not in needed:
            needed.add(name)
            waiting += map(_name, _needs(name))
    pins = [line for line in (SOURCE / "requirements.txt").read_text("utf-8").splitlines() if _name(line) in needed]
    return "\n".join(["# Add any library that your programs import.", *pins, f"./{VENDOR}", ""])


def _needs(package: str) -> list[str]:
    with suppress(metadata.PackageNotFoundError):  # one for another system
        return [line for line in metadata.requires(package) or () if "extra ==" not in line]
    return []


def _name(requirement: str) -> str:
    return re.sub(r"[_.]", "-", re.split(r"[^\w.-]", requirement)[0]).lower()
