"""The MkDocs adapter.

mkdocs-static-i18n builds each language in turn, inside the first one's last event, so every event
but start-up and shutdown fires once per language. The course is made once, for the first.
"""

import gc
import logging
from functools import partial
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment
from markupsafe import escape
from mkdocs import utils
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from lessonkit.browser import runtime
from lessonkit.build import Builder, Course
from lessonkit.cache import Cache
from lessonkit.faults import Fault, report
from lessonkit.mkdocs import theming
from lessonkit.mkdocs.links import Links
from lessonkit.mkdocs.release import Release
from lessonkit.mkdocs.settings import excluded, i18n, read_site
from lessonkit.page.slots import fill
from lessonkit.page.templates import compiled_templates, macros
from lessonkit.program.find import FOLDER
from lessonkit.review.standing import report_open
from lessonkit.run.environment import open_cache
from lessonkit.site import Site
from lessonkit.strings import OWN_WORDS

log = get_plugin_logger("lessonkit")
AFTER_I18N = -110
_CLEAN_DIRECTORY = utils.clean_directory


class Options(Config):  # type: ignore[no-untyped-call]
    macros = config_options.DictOfItems(config_options.Type(str), default={})


class LessonkitPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _serving = _deploying = False
    _builder: Builder | None = None
    _site: Site
    _cache: Cache
    _course: Course
    _links: Links
    _release: Release

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        """Having this event makes MkDocs keep the plugin, and so the warm launchers, between rebuilds."""
        self._serving, self._deploying = command == "serve", command == "gh-deploy"
        gc.set_threshold(100_000)  # a build makes many objects and little garbage

    def on_shutdown(self) -> None:
        self._close()
        gc.freeze()  # spares Python a last search of a large heap, a tenth of a second

    def _close(self) -> None:
        if self._builder:
            self._builder.close()
            self._builder = None

    @event_priority(AFTER_I18N)
    def on_config(self, config: MkDocsConfig) -> None:
        if not ("i18n" in config.plugins and config.use_directory_urls):
            raise PluginError("lessonkit needs directory URLs, and the i18n plugin with one language or more.")
        theming.configure(config, not i18n(config).building)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Faults are reported here, as MkDocs empties the site right afterwards."""
        if i18n(config).building:
            return
        self._site = site = read_site(config, log.info)
        if not site.has_runtime:
            if self._deploying or (site.url and not self._serving):
                raise PluginError(f"A published site needs its Run buttons. {runtime.MISSING}")
            log.info(runtime.MISSING)
        self._cache = cache = open_cache(site.root)
        if not (self._serving and self._builder and self._builder.suits(site, cache)):
            self._close()
            self._builder = Builder(site, cache, log.info, self._serving)
        self._course = course = self._builder.build(site, cache, excluded(config, with_drafts=self._serving))
        self._release = Release(site, course, self._serving)
        if course.faults and not self._serving:
            raise PluginError(report(course.faults))
        if course.faults:
            log.info(report(course.faults))  # a warning would end `serve --strict`
        if course.open_sections:
            log.log(logging.INFO if self._serving else logging.WARNING, report_open(course.open_sections.values()))

    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """As if they lay under docs_dir, which is where i18n looks."""
        for uri in (*self._course.sheets, *self._course.attachments):
            if uri not in files.src_uris:
                is_view = uri in self._course.sheets and "template" in self._course.sheets[uri].meta
                inclusion = InclusionLevel.NOT_IN_NAV if is_view else InclusionLevel.UNDEFINED
                files.append(File(uri, config.docs_dir, config.site_dir, True, inclusion=inclusion))
        return files

    @event_priority(AFTER_I18N)
    def _locate_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for file in files:
            if file.src_uri in self._course.sheets:
                file.content_string = ""  # already read
            elif file.src_uri in self._course.attachments:
                file.abs_src_path = str(self._course.attachments[file.src_uri])
        theming.prepare_files(files, config, self._course.sheets)
        self._links = Links(self._course.sheets, files, config)
        return files

    on_files = CombinedEvent(_add_files, _locate_files)

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        if sheet := self._course.sheets.get(page.file.src_uri):
            page.meta.update(sheet.meta)
            if "title" in page.meta:
                page.meta["title"] = escape(page.meta["title"])  # Material takes it for HTML
            page.render = lambda *_: None  # type: ignore[method-assign]
            page.content = fill(
                sheet.html,
                link=partial(self._links.attribute, page.file),
                faults=self._at_cell,
                review=partial(self._at_heading, sheet.name, i18n(config).current_language),
            )
            page.toc = get_toc(sheet.contents)  # type: ignore[arg-type]
            page.present_anchor_ids = set(sheet.ids)
            if sheet.title and "title" not in sheet.meta:
                vars(page).setdefault("title", sheet.title)  # unless the nav gave one

    def _at_cell(self, program: str, cell: str) -> str:
        return self._shown([fault for fault in self._course.faults if (fault.program, fault.cell) == (program, cell)])

    def _at_heading(self, page: str, language: str, heading: str) -> str:
        fault = self._course.open_sections.get((f"{page}#{heading}", language))
        return self._shown([fault]) if fault and self._serving else ""

    def _shown(self, faults: list[Fault]) -> str:
        return str(macros("faults.html").at_cell(faults)) if faults else ""

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        for fault, level in self._links.dead.items():
            log.log(min(level, logging.INFO) if self._serving else level, fault.headline)
        theming.prepare_templates(env, config)
        env.bytecode_cache = compiled_templates()
        site, language = self._site, i18n(config).current_language
        self._release.take_assets(files)
        env.globals.update(
            self._release.template_globals(language),
            language=language,
            strings=site.strings[language],
            all_strings=site.strings,
            homes={other: site.folder(other) or "." for other in site.languages},
            made_with=self._course.made_with,
            faults=self._placed_faults(files) if self._serving else {},
        )

    def _placed_faults(self, files: Files) -> dict[Fault, str]:
        """Each fault, with the address that shows it, if there is one."""
        faults = [
            *self._course.faults,
            *(fault for fault, level in self._links.dead.items() if level >= logging.WARNING),
            *self._course.open_sections.values(),
        ]
        pages = [file.page for file in files.documentation_pages() if file.page and file.page.content]
        sources = {sheet.path: sheet.address or "." for sheet in self._course.sheets.values() if sheet.name}

        def address(fault: Fault) -> str:
            homes = [page for page in pages if fault.program and fault.program == page.meta.get("program")]
            shown = (f"{page.url or '.'}#{fault.anchor}" for page in homes + pages if fault.anchor in str(page.content))
            return next(shown, sources.get(fault.path, ""))

        return {fault: address(fault) for fault in faults}

    @event_priority(AFTER_I18N)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not i18n(config).building:
            self._release.write(Path(config.site_dir))
            self._cache.drop_unused()

    def on_build_error(self, *, error: Exception) -> None:
        utils.clean_directory = _CLEAN_DIRECTORY  # i18n leaves it disabled if the second language fails
        self._close()
        if isinstance(error, OSError):  # such as a full disk
            raise Abort(f"The site cannot be built: {error}")

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        for name in ("lessons", FOLDER, OWN_WORDS):
            if (path := self._site.root / name).exists():
                server.watch(str(path))
