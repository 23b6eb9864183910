"""Reads what lessonkit needs of MkDocs' configuration."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError

from lessonkit.browser import runtime
from lessonkit.faults import FaultError, report
from lessonkit.page.sources import PAGE, page_name
from lessonkit.site import Site
from lessonkit.strings import read_strings


def load(root: Path) -> MkDocsConfig:
    """As a build would see it."""
    config = load_config(str(root / "mkdocs.yml"))
    if "lessonkit" not in config.plugins:
        raise PluginError("mkdocs.yml does not list the plugin lessonkit.")
    return config.plugins.on_config(config)


def i18n(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]


def read_site(config: MkDocsConfig, log: Callable[[str], None]) -> Site:
    root = Path(config.config_file_path).parent.resolve()
    languages = dict.fromkeys([i18n(config).default_language, *i18n(config).build_languages])
    try:
        strings = read_strings(root, list(languages), log)
    except FaultError as error:
        raise PluginError(report([error.fault])) from None
    return Site(
        root,
        Path(config.docs_dir),
        strings,
        extensions=list(config.markdown_extensions),
        extension_settings=dict(config.mdx_configs),
        macros=dict(config.plugins["lessonkit"].config["macros"]),
        url=config.site_url,
        repository=config.repo_url,
        has_runtime=runtime.is_ready(),
        order=tuple(_pages_of(config.nav)),
    )


def excluded(config: MkDocsConfig, with_drafts: bool) -> Callable[[str], bool]:
    hidden = [config.exclude_docs, None if with_drafts else config.draft_docs]
    return lambda uri: any(patterns.match_file(uri) for patterns in hidden if patterns)


def _pages_of(nav: object) -> Iterator[str]:
    if isinstance(nav, dict | list):
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _pages_of(entry)
    elif page := PAGE.fullmatch(str(nav)):
        yield page_name(page)
