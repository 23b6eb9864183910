"""Writes a course of one small lesson, in any languages. A language that we have no words for starts as English."""

import json
import re
import shutil
from pathlib import Path
from string import Template

import click
import yaml

from lessonkit.strings import OWN_WORDS, STRINGS

SAMPLE = Path(__file__).with_name("sample")
_TERM = {
    "en": ("decay", "Shrinking by the same share at each step."),
    "ko": ("감쇠", "단계마다 같은 비율로 줄어드는 것입니다."),
}


def read_languages(text: str) -> list[str]:
    languages = list(dict.fromkeys(text.replace(",", " ").split()))
    for language in languages or [text]:
        if not re.fullmatch(r"[a-z]{2}(-[A-Z]{2})?", language):
            raise click.BadParameter(f"'{language}' is no language code, such as en, ko or pt-BR.")
    return languages


def write_blank(folder: Path, languages: list[str]) -> None:
    shutil.copytree(SAMPLE / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    worded_in = {language: language if language in STRINGS else "en" for language in languages}
    for page in SAMPLE.rglob("*.en.md"):
        target = folder / page.relative_to(SAMPLE)
        target.parent.mkdir(exist_ok=True)
        for language, known in worded_in.items():
            shutil.copyfile(_in_language(page, known), _in_language(target, language))

    names = {language: STRINGS.get(language, {}).get("language", language) for language in languages}
    listed = (
        f'        - {{locale: "{code}", name: "{name}"{", default: true" * (code == languages[0])}}}'
        for code, name in names.items()
    )
    config = Template((SAMPLE / "mkdocs.yml.in").read_text("utf-8")).substitute(languages="\n".join(listed))
    term = {"id": "decay", **{language: _TERM[known][0] for language, known in worded_in.items()}}
    meaning = {language: _TERM[known][1] for language, known in worded_in.items()}
    terms = [{**term, "lesson": "cooling#formula", "meaning": meaning}]
    (folder / "mkdocs.yml").write_text(config, "utf-8")
    (folder / "docs/terms.yml").write_text(yaml.safe_dump(terms, allow_unicode=True, sort_keys=False), "utf-8")
    if others := [language for language in languages if language not in STRINGS]:
        words = [f"{key} = {json.dumps(word, ensure_ascii=False)}" for key, word in STRINGS["en"].items()]
        (folder / OWN_WORDS).write_text("\n".join("\n".join([f"[{other}]", *words, ""]) for other in others), "utf-8")


def _in_language(page: Path, language: str) -> Path:
    return page.with_name(page.name.replace(".en.", f".{language}."))
