"""Lays our templates between the author's and Material's."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs import utils
from mkdocs.config.defaults import MkDocsConfig

THEME = Path(__file__).with_name("theme")
MATERIAL = utils.get_theme_dir("material")


def configure(config: MkDocsConfig, is_first_language: bool) -> None:
    # The author's own templates come first, then ours, then i18n's sitemap and Material.
    first = [*filter(None, [config.theme.custom_dir]), str(THEME)]
    # MkDocs would list Material's 14,000 icons for each language, so we add its folder after that.
    config.theme.dirs = [folder for folder in dict.fromkeys(first + config.theme.dirs) if folder != MATERIAL]
    if not is_first_language:
        config.theme.static_templates.discard("404.html")  # the first is in every language


def prepare_templates(env: Environment, config: MkDocsConfig) -> None:
    env.loader = FileSystemLoader([*config.theme.dirs, MATERIAL])
