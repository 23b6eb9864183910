"""Lays our templates between the author's and Material's."""

from os.path import relpath
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs import utils
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from lessonkit.sheet import Sheet

THEME = Path(__file__).with_name("theme")
MATERIAL = utils.get_theme_dir("material")
MATERIAL_FILES = ("javascripts/*.js", "stylesheets/*.css", "images/*")  # not its search, nor its source maps


def configure(config: MkDocsConfig, is_first_language: bool) -> None:
    # The author's own templates come first, then ours, then i18n's sitemap and Material.
    first = [*filter(None, [config.theme.custom_dir]), str(THEME)]
    # MkDocs would list Material's 14,000 icons for each language, so we add its folder after that.
    config.theme.dirs = [folder for folder in dict.fromkeys(first + config.theme.dirs) if folder != MATERIAL]
    if not is_first_language:
        config.theme.static_templates.discard("404.html")  # the first is in every language


def prepare_files(files: Files, config: MkDocsConfig, sheets: dict[str, Sheet]) -> None:
    root = Path(config.config_file_path).parent
    for file in files:
        if sheet := sheets.get(file.src_uri):
            file.edit_uri = Path(relpath(root / sheet.path, config.docs_dir)).as_posix()  # lessons lie outside it
    for pattern in MATERIAL_FILES:
        for path in Path(MATERIAL, "assets").glob(pattern):
            if (uri := path.relative_to(MATERIAL).as_posix()) not in files.src_uris:
                files.append(File(uri, MATERIAL, config.site_dir, True))


def prepare_templates(env: Environment, config: MkDocsConfig) -> None:
    env.loader = FileSystemLoader([*config.theme.dirs, MATERIAL])
