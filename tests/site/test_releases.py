"""A page meets only the files of its own release, or says that there is a new one."""

import shutil
from collections import Counter

import pytest
from hosting import assets_of, hosted, release_of
from releases import LESSON, PAGES_CACHE, REPLACED_SCRIPT, ChromiumTab, deploy
from support import wait_for

from lessonkit.strings import STRINGS

WORDS = STRINGS["en"]
NOTICE = ".release-notice"
RIGHT = ".write output[data-verdict=right]"
RUN = ".cell[data-cell=main] [name=run]"


def has_notice(tab):
    return tab.run(f"return document.querySelector('{NOTICE}').textContent !== ''")


def runtime_requests(server):
    return Counter(path for path in server.requests if "/runtime/" in path)


def test_an_authors_script_replaces_ours_and_only_what_changed_moves(releases):
    first, second = releases
    script = REPLACED_SCRIPT.removeprefix("assets/lessonkit/")
    assert (second / assets_of(second) / script).read_text("utf-8").endswith("// the author's\n")
    assert not (second / assets_of(first)).exists()
    same = {name for name, address in release_of(first).items() if release_of(second)[name] == address}
    assert same == {"runtime", "progress", "home", "offline"}
    assert [path.name for path in (first / "assets/lessonkit").iterdir()] == ["logo.svg"]
    assert (first / "programs/p.py").is_file()
    assert (first / LESSON / "p.ipynb").is_file()


def test_an_open_tab_says_that_there_is_a_new_release_and_a_reload_keeps_the_work(tab, releases, tmp_path):
    with hosted(deploy(releases[0], tmp_path / "site"), cache_control=PAGES_CACHE) as server:
        tab.open(server.url + LESSON)
        tab.click(RUN)
        tab.wait_for_text(".cell[data-cell=main] .run-result", "42")
        tab.write(".write", "def twice(x): return x + x")
        deploy(releases[1], tmp_path / "site")
        tab.click(".write [name=check]")
        tab.wait_for_text(NOTICE, WORDS["new_release"])
        tab.wait_for_text(".write", WORDS["new_release"])

        tab.press_and_load(f"{NOTICE} button")
        assert "Second edition" in tab.text("article")
        tab.wait_for_text(".write [role=textbox]", "x + x")
        tab.click(".write [name=check]")
        tab.text(RIGHT)
        assert not has_notice(tab)
        if isinstance(tab, ChromiumTab):  # WebKit is driven in a private window, where a reload empties every cache
            assert set(runtime_requests(server).values()) == {1}


def test_a_script_that_loads_on_demand_says_so_too(tab, releases, tmp_path):
    with hosted(deploy(releases[0], tmp_path / "site"), cache_control=PAGES_CACHE) as server:
        tab.open(f"{server.url}ko/{LESSON}")
        deploy(releases[1], tmp_path / "site")
        tab.search("edition")
        tab.wait_for_text(".search [role=status]", STRINGS["ko"]["new_release"])
        assert tab.text(f"{NOTICE} button") == STRINGS["ko"]["reload"]


@pytest.mark.parametrize("still_cached", ["*.css", "*.js"])
def test_a_cached_page_that_has_outlived_its_scripts_or_style_says_so(tab, releases, tmp_path, still_cached):
    first, second = releases
    site = shutil.copytree(second, tmp_path / "site", ignore=shutil.ignore_patterns("runtime"))
    shutil.copy(first / LESSON / "index.html", site / LESSON)
    gone = shutil.ignore_patterns(*{"*.css", "*.js"} - {still_cached})
    shutil.copytree(first / assets_of(first), site / assets_of(first), ignore=gone)
    with hosted(site) as server:
        tab.open(server.url + LESSON)
        tab.wait_for_text(NOTICE, WORDS["new_release"])


def test_being_offline_is_no_new_release(tab, releases):
    with hosted(releases[0], cache_control=PAGES_CACHE) as server:
        tab.open(server.url + LESSON)
        assert not [path for path in server.requests if "release.json" in path]
    tab.click(RUN)
    tab.wait_for_text(".cell[data-cell=main]", WORDS["download_failed"])
    assert not has_notice(tab)


def test_the_runtime_is_fetched_once_on_a_host_that_lets_nothing_be_cached(tab, releases):
    with hosted(releases[0], cache_control="no-store") as server:
        tab.open(server.url + LESSON)
        earlier = ["lessonkit / runtime runtime/v-0/", "lessonkit /other/ runtime runtime/v-0/"]
        tab.run(f"for (const name of {earlier}) await caches.open(name)")
        tab.write(".write", "while not print('Going', flush=True): sum(range(10**7))")
        tab.click(".write [name=run]")
        tab.wait_for_text(".write-result", "Going")
        tab.click(".write [name=stop]")
        for _ in ("after Stop", "on the next visit"):
            tab.check("def double(x): return x + x")
            tab.text(RIGHT)
            tab.open(server.url + LESSON)
        assert set(runtime_requests(server).values()) == {1}
        wait_for(lambda: tab.caches() == [earlier[1], f"lessonkit / runtime {release_of(releases[0])['runtime']}"])


def test_opened_from_a_folder_a_page_says_how_to_serve_it_and_shows_no_dead_button(tab, releases):
    tab.open((releases[0] / LESSON / "index.html").as_uri())
    assert "python -m http.server" in tab.text(NOTICE)
    buttons = "[...document.querySelectorAll('article button, .search-open')]"
    assert tab.run(f"return {buttons}.length") > 3
    assert tab.run(f"return {buttons}.filter((it) => it.checkVisibility()).map((it) => it.outerHTML)") == []
