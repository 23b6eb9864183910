"""Writes a course that can be published as it is, for `lessonkit new`."""

import json
import shutil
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
    ".python-version": SOURCE / ".python-version",
    "manual": SOURCE / "docs/maintaining",
    "README.md": HERE / "files/README.md",
    ".gitignore": HERE / "files/gitignore",
    ".github/workflows/site.yml": HERE / "files/site.yml",
    "requirements.txt": HERE / "files/requirements.txt",
    f"{VENDOR}/pins.txt": SOURCE / "requirements.txt",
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
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be written: {error}") from None


def _project() -> str:
    about = metadata.metadata("lessonkit")
    dependencies = json.dumps([line for line in metadata.requires("lessonkit") or () if "extra ==" not in line])
    template = Template((HERE / "files/pyproject.toml.in").read_text("utf-8"))
    return template.substitute(version=about["Version"], python=about["Requires-Python"], dependencies=dependencies)
