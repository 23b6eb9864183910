"""Save for offline, with the server really stopped."""

import shutil
from urllib.parse import quote

import pytest
from hosting import hosted
from releases import LESSON, ODD_NAME, PAGES_CACHE, deploy
from support import PAGES, wait_for, wait_until_quiet

from lessonkit.strings import STRINGS

STATUS, SAVE, REMOVE = ".offline [role=status]", ".offline button:first-of-type", ".offline button:last-of-type"


def save(tab, home, language="en"):
    tab.open(home)
    tab.click(SAVE)
    tab.wait_for_text(STATUS, STRINGS[language]["offline_saved"].partition("{")[0])


def copies(tab):
    return [name for name in tab.caches() if " saved " in name]


def edition(tab, address):
    tab.open(address)
    return next(word for word in ("First", "Second") if f"{word} edition" in tab.text("article"))


def test_the_real_course_works_in_the_saved_language(tab, site):
    with hosted(site) as server:
        tab.open(f"{server.url}ko/")
        tab.wait_for_text(STATUS, "MB")
        promised = int("".join(filter(str.isdigit, tab.text(STATUS))))
        server.requests.clear()
        tab.run("window.shares = new Set(); const bar = document.querySelector('.offline progress');"
                "new MutationObserver(() => shares.add(bar.value)).observe(bar, { attributes: true })")  # fmt: skip
        tab.click(SAVE)
        tab.wait_for_text(REMOVE, STRINGS["ko"]["offline_remove"])
        assert tab.run("return shares.size > 20 && shares.has(1)")
        files = [site / (path[1:] + "index.html" * path.endswith("/")) for path in set(server.requests)]
        assert sum(file.stat().st_size for file in files) / 1e6 == pytest.approx(promised, abs=1)
        assert not [path for path in server.requests if path.startswith("/lessons/")]

    pages = [page for page in PAGES if page.startswith("ko/")]
    assert tab.run(f"return Promise.all({pages}.map(async (page) => (await fetch('/' + page)).ok))") == [True] * len(
        pages
    )
    tab.open(f"{server.url}ko/lessons/cost/?mark=x#explore")
    tab.find(".explorer", "it.scrollIntoView()")
    tab.text(".explorer input[type=range]")
    code = "import numpy.random, csv, doctest, matplotlib.pyplot as plt; plt.plot([1, 2]); plt.show(); print(6 * 7)"
    tab.write(".write", code)
    tab.click(".write [name=run]")
    tab.wait_for_text(".write-result", "42")
    tab.text(".write-result .plots svg")
    tab.check(
        tab.run("return document.querySelector('.solution code').textContent")
        .join(["exec('''", "''')"])
        .replace("\n", "\\n")
    )
    tab.text(".write output[data-verdict=right]")
    tab.search("학습률")
    assert "학습률" in tab.text(".search li")


def test_other_forms_of_an_address_lead_to_the_saved_page(tab, releases):
    with hosted(releases[0]) as server:
        save(tab, f"{server.url}ko/", "ko")
    for address in ("ko/lessons/p/index.html", "ko/lessons/p", LESSON):
        assert edition(tab, server.url + address) == "First"
        assert tab.run("return location.pathname").startswith(f"/ko/{LESSON}")


def test_online_is_always_the_new_release_and_the_copy_follows(tab, releases, tmp_path):
    with hosted(deploy(releases[0], tmp_path / "site"), cache_control=PAGES_CACHE) as server:
        save(tab, server.url)
        save(tab, f"{server.url}ko/", "ko")
        (old,) = copies(tab)
        assert edition(tab, server.url + LESSON) == "First"
        deploy(releases[1], tmp_path / "site")
        server.requests.clear()
        assert edition(tab, server.url + LESSON) == "Second"
        wait_for(lambda: old not in copies(tab))
        assert len(copies(tab)) == 1
        assert not [path for path in server.requests if "/runtime/" in path or path.endswith("p.py")]
    assert edition(tab, f"{server.url}ko/{LESSON}") == edition(tab, server.url + LESSON) == "Second"
    tab.check("def twice(x): return x + x")
    tab.text(".write output[data-verdict=right]")


def test_an_update_that_is_cut_short_leaves_the_old_copy_whole(tab, releases, tmp_path):
    with hosted(deploy(releases[0], tmp_path / "site")) as server:
        save(tab, server.url)
        deploy(releases[1], tmp_path / "site")
        server.troubles["my_double.json"] = "refused"
        server.requests.clear()
        tab.open(server.url)
        wait_for(lambda: any("my_double.json" in path for path in server.requests))
        tab.run("await navigator.locks.request('lessonkit / saved ', () => {})")
    assert edition(tab, server.url + LESSON) == "First"
    tab.check("def double(x): return x + x")
    tab.text(".write output[data-verdict=right]")


def test_a_page_of_another_release_is_not_saved(tab, releases, tmp_path):
    site = shutil.copytree(releases[0], tmp_path / "site")
    shutil.copy(releases[1] / LESSON / "index.html", site / LESSON)  # as halfway through an upload
    with hosted(site) as server:
        tab.open(server.url)
        tab.click(SAVE)
        tab.wait_for_text(STATUS, STRINGS["en"]["offline_failed"])
        shutil.copy(releases[0] / LESSON / "index.html", site / LESSON)
        server.requests.clear()
        save(tab, server.url)
        assert not [path for path in server.requests if "/runtime/" in path]  # it went on where it stopped
    assert edition(tab, server.url + LESSON) == "First"


def test_removing_one_course_leaves_another_on_the_same_origin(tab, releases, tmp_path):
    outer = shutil.copytree(releases[0], tmp_path / "site")
    deploy(releases[1], outer / "inner")
    with hosted(outer) as server:
        save(tab, server.url)
        save(tab, f"{server.url}inner/")
    assert edition(tab, f"{server.url}inner/{LESSON}") == "Second"
    tab.open(f"{server.url}inner/")
    tab.click(REMOVE)
    tab.text(SAVE)
    assert [name.split()[1] for name in tab.caches()] == ["/"]
    assert tab.run("return (await navigator.serviceWorker.getRegistrations()).map((it) => it.scope)") == [server.url]
    assert edition(tab, server.url + LESSON) == "First"


def test_a_hosts_own_files_are_not_asked_for_and_odd_names_are_saved(tab, releases):
    with hosted(releases[0]) as server:
        server.troubles |= {"CNAME": "refused", "_headers": "refused"}
        save(tab, server.url)
    assert tab.run(f"return (await fetch('{quote(ODD_NAME)}')).text()") == "1, 2"


@pytest.mark.parametrize("tab", ["chromium"], indirect=True)
def test_a_lessons_notebook_downloads_offline(tab, releases):
    with hosted(releases[0]) as server:
        save(tab, server.url)
    tab.open(server.url + LESSON)
    wait_until_quiet(tab.page)
    with tab.page.expect_download() as download:
        tab.click("a[download][href$='.ipynb']")
    assert download.value.suggested_filename == "p.ipynb"
    assert download.value.path().read_bytes() == (releases[0] / LESSON / "p.ipynb").read_bytes()


@pytest.mark.parametrize("tab", ["chromium"], indirect=True)
def test_serve_has_no_service_worker(tab, course):
    with course.serve() as server:
        assert server.get("offline-worker.js") == ""
        tab.open(server.url)
        tab.text("#your-work")
        assert tab.run(
            "return [document.querySelector('.offline'), await navigator.serviceWorker.getRegistrations()]"
        ) == [None, []]
