"""Writes all that comes of one page: its HTML, its part of the search, its notebook and the notebook's view."""

from collections.abc import Callable
from html import escape
from typing import Any
from urllib.parse import quote

from lessonkit.output import search
from lessonkit.output.notebook import Notebook
from lessonkit.output.view import write_view
from lessonkit.page.blocks.cell import page_data
from lessonkit.page.html import HEADINGS, inner_html
from lessonkit.page.page import Page
from lessonkit.page.sources import ENGLISH_ONLY
from lessonkit.sheet import Sheet
from lessonkit.site import Site


def write_sheet(page: Page, read: Callable[[str], bytes | None]) -> Sheet:
    """`read` gives a file of the site."""
    source, site = page.source, page.site
    titles = {str(tag.get("id")): escape(page.plain(tag), quote=False) for tag in page.tree.find_all(HEADINGS)}
    language = (
        "en" if source.name.startswith(ENGLISH_ONLY) and f".{source.language}." not in source.uri else source.language
    )
    meta = page.meta | _place(site, source.name) | {"language": language, "classes": " ".join(sorted(page.classes))}
    sheet = Sheet(
        source.path,
        page.address,
        str(inner_html(page, page.tree)) + page_data(page),
        meta,
        name=source.name,
        title=titles[str(page.tree.h1.get("id"))] if page.tree.h1 else "",
        contents=_contents(page.contents, titles),
        ids=frozenset(page.ids),
        sections=[] if source.name.startswith(ENGLISH_ONLY) else search.sections(page),
        landmarks=page.landmarks,
        for_review=page.sections,
        files=page.files,
        faults=page.faults,
    )
    if "program" in page.meta:
        _add_notebook(sheet, page, read)
    return sheet


def _add_notebook(sheet: Sheet, page: Page, read: Callable[[str], bytes | None]) -> None:
    """The view is there even while its program is at fault, so that an open one reloads when it is mended."""
    site, source, program, name = page.site, page.source, page.program, str(page.meta["program"])
    notebook = sheet.address + page.notebook
    view = site.address(f"{source.name}/notebook", source.language)
    downloads = {name: program.source.encode()} | program.files if program else {}
    sheet.files |= {f"programs/{file}": content for file, content in downloads.items()}
    sheet.meta["links"] = {
        "files": {file: quote(f"programs/{file}") for file in downloads},
        "notebook": quote(notebook),
        "page": quote(sheet.address) or ".",
        "view": quote(view),
    }
    meta = _place(site, f"{source.name}/notebook") | {
        "template": "notebook.html",
        "title": f"{name} · {page.strings['notebook_view']}",
        "description": f"{name}: {page.strings['notebook_intro']}",
        "hide": ["toc"],
        "links": sheet.meta["links"],
    }
    sheet.view = Sheet(
        source.path, view, "", meta, contents=[{"id": "title", "level": 1, "name": name, "children": []}]
    )
    if program:
        run = page.lookup.facts.runs[name]
        sheet.view.html = write_view(page, program, run, page.lookup.facts.views[name])
        if not run.fault:
            sheet.files[notebook] = Notebook(page, program, run, read).write()


def _place(site: Site, name: str) -> dict[str, Any]:
    return {"addresses": {language: quote(site.address(name, language)) or "." for language in site.languages}}


def _contents(entries: list[dict[str, Any]], titles: dict[str, str]) -> list[dict[str, Any]]:
    return [
        {
            "id": entry["id"],
            "level": entry["level"],
            "name": entry["data-toc-label"] or titles.get(entry["id"], ""),
            "children": _contents(entry["children"], titles),
        }
        for entry in entries
    ]
