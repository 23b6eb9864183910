"""Puts what the pages fetch into the site, at addresses that change with the content, and tells the templates where."""

import json
import os
import shutil
from pathlib import Path
from typing import Any

from mkdocs import utils
from mkdocs.structure.files import Files

from lessonkit.browser import runtime
from lessonkit.build import Course
from lessonkit.digests import short_digest, versioned
from lessonkit.mkdocs.offline import list_files
from lessonkit.site import Site

ASSETS = "assets/lessonkit/"  # in the theme
LOGO = f"{ASSETS}logo.svg"  # courses name it as their favicon, and 404.html finds the site's root by it
OFFLINE_LIST, OFFLINE_WORKER = "offline.json", "offline-worker.js"


class Release:
    def __init__(self, site: Site, course: Course, is_serving: bool) -> None:
        self._site, self._is_serving = site, is_serving
        self._files = dict(course.files)
        self._progress = self._version("progress.json")
        self._indexes = {language: self._version(f"{site.folder(language)}search.json") for language in site.languages}
        self._runtime = f"runtime/v-{runtime.version()}/" if site.has_runtime else None
        self._assets = ""

    def _version(self, address: str) -> str:
        content = self._files.pop(address)
        self._files[new := versioned(address, content)] = content
        return new

    def take_assets(self, files: Files) -> None:
        """Moves our scripts and style, or an author's in their place, into one folder that is named after them all."""
        found = [file for file in files if file.src_uri.startswith(ASSETS)]
        if not self._assets:  # every language has the same
            assets = {file.src_uri.removeprefix(ASSETS): file.content_bytes for file in found}
            assets[runtime.OWN_MODULES] = runtime.own_modules()
            whole = b"".join(b"%b %d %b" % (name.encode(), len(assets[name]), assets[name]) for name in sorted(assets))
            self._assets = versioned("assets/", whole)
            self._files |= {self._assets + name: content for name, content in assets.items()}
        for file in found:
            is_ours = not file.src_dir or Path(file.src_dir).parent == Path(__file__).parent
            if is_ours and file.src_uri != LOGO:  # an author may link to a file of their own
                files.remove(file)

    @property
    def _id(self) -> str:
        return short_digest(" ".join([*sorted(self._files), self._runtime or ""]))

    def template_globals(self, language: str) -> dict[str, Any]:
        release = {
            "id": self._id,
            "runtime": self._runtime,
            "search": self._indexes[language],
            "progress": self._progress,
            "home": self._site.folder(language),
            "offline": None if self._is_serving else OFFLINE_LIST,
        }
        return {"assets": self._assets, "release": release}

    def write(self, folder: Path) -> None:
        """After every page of every language."""
        for address, content in self._files.items():
            utils.write_file(content, str(folder / address))
        if self._runtime:
            for name, source in runtime.files().items():
                _link(source, folder / self._runtime / name)
        utils.write_file(json.dumps({"id": self._id}).encode(), str(folder / "release.json"))
        if not self._is_serving:
            (folder / OFFLINE_WORKER).write_bytes(self._files[f"{self._assets}release/{OFFLINE_WORKER}"])
            homes = [self._site.folder(language) for language in self._site.languages]
            (folder / OFFLINE_LIST).write_bytes(list_files(folder, homes, self._id))


def _link(source: Path, target: Path) -> None:
    """Quicker than a copy, and every rebuild empties the site."""
    target.parent.mkdir(parents=True, exist_ok=True)
    target.unlink(missing_ok=True)
    try:
        os.link(source, target)
    except OSError:  # another file system
        shutil.copyfile(source, target)
