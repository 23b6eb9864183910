"""Lays our templates between the author's and Material's, and gives Material's settings their defaults."""

import re
from os.path import relpath
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader
from mkdocs import utils
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files

from lessonkit.mkdocs.release import ASSETS
from lessonkit.sheet import Sheet

THEME = Path(__file__).with_name("theme")
MATERIAL = utils.get_theme_dir("material")
MATERIAL_FILES = ("javascripts/*.js", "stylesheets/*.css", "images/*")  # not its search, nor its source maps
STYLES = [
    "frame/site.css",
    "frame/frame.css",
    "frame/text.css",
    "frame/controls.css",
    "fonts/maths.css",
    "code/cells.css",
    "code/run.css",
    "exercise/exercises.css",
    "explorer/explorer.css",
    "search/dialog.css",
    "frame/print.css",
]
FEATURES = ["navigation.sections", "navigation.footer", "content.code.copy"]
PALETTE = [
    {"media": media, "scheme": scheme, "primary": "paper", "accent": "warm", "toggle": {"icon": icon, "name": word}}
    for media, scheme, icon, word in [
        ("(prefers-color-scheme)", "system", "material/brightness-auto", "to_dark"),
        ("(prefers-color-scheme: dark)", "slate", "material/weather-night", "to_light"),
        ("(prefers-color-scheme: light)", "default", "material/white-balance-sunny", "to_system"),
    ]
]
_COMMENT = re.compile(r"^ *(?://.*|/\*(?s:.*?)\*/)", re.MULTILINE)


def configure(config: MkDocsConfig, is_first_language: bool) -> None:
    # The author's own templates come first, then ours, then i18n's sitemap and Material.
    first = [*filter(None, [config.theme.custom_dir]), str(THEME)]
    # MkDocs would list Material's 14,000 icons for each language, so we add its folder after that.
    config.theme.dirs = [folder for folder in dict.fromkeys(first + config.theme.dirs) if folder != MATERIAL]
    if not is_first_language:
        config.theme.static_templates.discard("404.html")  # the first is in every language
    _set_defaults(config)


def _set_defaults(config: MkDocsConfig) -> None:
    theme = config.theme
    theme.setdefault("palette", PALETTE)
    theme["features"] = theme["features"] or FEATURES
    if "navigation.instant" in theme["features"]:
        raise PluginError("Take navigation.instant out of theme.features: with it, no page's code would run.")
    if theme["font"] == {"text": "Roboto", "code": "Roboto Mono"}:  # Material's default, which it asks Google for
        theme["font"] = False
    if config.edit_uri == "edit/master/docs/":  # MkDocs' guess, which needs a branch of that name and a login
        config.edit_uri = f"blob/HEAD/{_relative(config.docs_dir, Path(config.config_file_path).parent)}/"
    locale = config.plugins["i18n"].current_language.replace("_", "-")  # type: ignore[attr-defined]
    known = (code for code in (locale, locale[:2]) if Path(MATERIAL, f"partials/languages/{code}.html").exists())
    theme["language"] = next(known, "en")


def _relative(path: Path | str, start: Path | str) -> str:
    return Path(relpath(path, start)).as_posix()


def prepare_files(files: Files, config: MkDocsConfig, sheets: dict[str, Sheet]) -> None:
    root = Path(config.config_file_path).parent
    for file in files:
        if sheet := sheets.get(file.src_uri):
            file.edit_uri = _relative(root / sheet.path, config.docs_dir)  # lessons lie outside it
    for pattern in MATERIAL_FILES:
        for path in Path(MATERIAL, "assets").glob(pattern):
            if (uri := path.relative_to(MATERIAL).as_posix()) not in files.src_uris:
                files.append(File(uri, MATERIAL, config.site_dir, True))
    _lighten_assets(files, config)


def _lighten_assets(files: Files, config: MkDocsConfig) -> None:
    """Joins the style sheets, whose addresses are thus from the assets' folder, and drops whole-line comments."""
    styles = "".join(files.src_uris[ASSETS + name].content_string for name in STYLES)
    files.append(File.generated(config, f"{ASSETS}style.css", content=_COMMENT.sub("", styles)))
    for file in files:
        if file.src_dir == str(THEME) and file.is_javascript():
            file.content_string = _COMMENT.sub("", file.content_string)


def prepare_templates(env: Environment, config: MkDocsConfig) -> None:
    """A template that replaces one of Material's reaches it as `material/NAME`."""
    material = FileSystemLoader(MATERIAL)
    env.loader = ChoiceLoader([FileSystemLoader(config.theme.dirs), material, PrefixLoader({"material": material})])
    env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}  # a lighter Korean page
