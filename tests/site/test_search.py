import ast
import re
from collections import defaultdict
from contextlib import suppress
from itertools import cycle

import pytest
import yaml
from hosting import release_of
from playwright.sync_api import expect
from support import LANGUAGES, ROOT, Course, soup

TRACEBACK = """Traceback (most recent call last):
  File "C:\\Users\\me\\lab03.py", line 12, in <module>
    X = tf.placeholder(tf.float32, shape=[None])
AttributeError: module 'tensorflow' has no attribute 'placeholder'"""
ROWS = ", ".join(str([73.5 + row + column for column in range(8)]) for row in range(6))
LONG_LIST = f"ValueError: Unrecognized data type: x=[{ROWS}] (of type <class 'list'>)"
FRAMES = " ".join(f'File "/home/me/work/part_{n}.py", line {n}, in helper_{n} return inner_{n}()' for n in range(30))
MESSAGES = [
    (TRACEBACK, "errors/#placeholder", 1),
    (f"{FRAMES} {TRACEBACK} {FRAMES}", "errors/#placeholder", 1),
    (LONG_LIST, "errors/#unrecognized-data-type", 1),
    ("has no attribute 'assign'", ("tf1-to-tf2/", "errors/#assign"), 1),
    ("ModuleNotFoundError: No module named 'tensorflow.contrib'", ("tf1-to-tf2/#imports", "errors/#contrib"), 1),
    ("No module named 'numpy'", "errors/#no-module", 1),
    ("no attribute 'contrib'", "errors/#contrib", 1),
    ("invalid value encountered in scalar subtract", "errors/#nan", 1),
    ("NameError: name 'learning_rate' is not defined", "errors/#name-error", 1),
    ("AttributeError: module 'tensorflow' has no attribute 'set_random_seed'", "tf1-to-tf2/", 3),
]
# The query, the page or section that must be found, and its lowest allowed rank.
ENGLISH = [
    ("learning rate", "lessons/learning-rate/", 1),
    ("learning rates", "lessons/learning-rate/", 1),
    ("learning rate too high", "lessons/learning-rate/", 1),
    ("install tensorflow", "setup/", 3),
    ("weight update", "lessons/gradient/#update", 1),
    ("step size", "lessons/learning-rate/", 2),
    ("optimizer", "lessons/optimizers/", 2),
    ("optimisers", "lessons/optimizers/", 2),
    ("diverging", "lessons/learning-rate/", 3),
    ("standardized", "lessons/real-data/", 3),
    ("minibatch", "lessons/mini-batches/", 1),
    ("mini batches", "lessons/mini-batches/", 1),
    ("what is momentum?", "lessons/momentum-adam/", 2),
    ("momen", "lessons/momentum-adam/", 2),
    ("reduce_mean", "lessons/cost-tensorflow/", 2),
    ("tf.GradientTape", "lessons/optimizers/", 3),
    ("feed_dict", "lessons/sessions/", 2),
    ("gradient none", "errors/#none", 1),
    ("lstsq", "lessons/many-features/", 3),
    ("lesson 7", "lessons/learning-rate/", 1),
    ("lesson 7 exercises", "lessons/learning-rate/#exercises", 1),
    *MESSAGES,
    ("ValueError: Argument(s) not recognized: {'lr': 0.001}", "errors/#lr", 1),
    ("'utf-8' codec can't decode byte 0xc0 in position 14: invalid start byte", "errors/#cp949", 1),
]
KOREAN = [
    ("경사하강법", "lessons/descent/", 2),
    ("경사 하강법", "lessons/descent/", 2),
    ("경사 하 강법을", "lessons/descent/", 2),
    ("선형회귀", "lessons/cost/", 4),
    ("학습률이", "lessons/learning-rate/", 1),
    ("학습율", "lessons/learning-rate/", 1),
    ("러닝레이트", "lessons/learning-rate/", 1),
    ("learning rate", "lessons/learning-rate/", 1),
    ("제곱", "lessons/cost/", 4),
    ("그래디언트", "lessons/gradient/", 2),
    ("에폭", "lessons/mini-batches/", 2),
    ("미니 배치란", "lessons/mini-batches/", 1),
    ("발산하는", "lessons/learning-rate/", 3),
    ("feed_dict를", "lessons/sessions/", 2),
    ("7강", "lessons/learning-rate/", 1),
    ("가중치갱신", "lessons/gradient/#update", 1),
    ("학습률발산", "lessons/learning-rate/", 1),
    ("Adam 공식", "lessons/momentum-adam/#adam", 1),
    ("과적합 방지", "lessons/overfitting/", 1),
    ("선형회귀분석", "lessons/cost/", 1),
    ("인코딩 에러", ("lessons/real-data/#your-file", "errors/#cp949"), 1),
    ("경사하강법 공식", ("lessons/gradient/#update", "lessons/descent/"), 1),
    ("학습률 설정", "lessons/learning-rate/", 1),
    ("시그모이드 함수", "lessons/classification/#sigmoid", 1),
    ("텐서플로설치", "setup/", 1),
    *MESSAGES,
]
ORDINARY_WORDS = {
    "en": ["formula", "meaning", "explained", "too high", "problem", "definition", "in python", "choose", "zzzqqq"],
    "ko": ["공식", "설정", "방지", "뜻", "예제", "방법", "이유", "함수", "뷁뷁"],
}
COMMAND = re.compile(r"[%!]?(python|py|pip|sudo|conda|uv|source|import|from|for|with|if|def)\b")
SEARCH_ALL = """async ([script, index, queries]) => {
  const search = (await import(script)).searcher(await (await fetch(index)).json());
  return queries.map((query) => search(query).map((result) => result.address));
}"""


def open_search(visit, address):
    page = visit(address)
    page.locator(".search-open").click()
    page.locator(".search input").fill("cost")
    page.locator(".search li").first.wait_for()  # from here on, results come before fill() returns
    return page


def results(page, query, base):
    page.locator(".search input").fill(query.replace("\n", " "))
    links = page.locator(".search li a").evaluate_all("(links) => links.map((link) => link.href)")
    return [re.sub(r"\?[^#]*", "", link.removeprefix(base)) for link in links]


@pytest.mark.parametrize(("prefix", "cases"), [("", ENGLISH), ("ko/", KOREAN)], ids=["en", "ko"])
def test_queries_find_their_page_in_the_readers_language(visit, base, prefix, cases):
    page = open_search(visit, f"{prefix}lessons/cost/")
    missed = {}
    for query, wanted, rank in cases:
        found = results(page, query, base)
        assert all(link.startswith("ko/") == bool(prefix) and "/notebook/" not in link for link in found)
        if not any(link.removeprefix(prefix).startswith(wanted) for link in found[:rank]):
            missed[query] = found[:5]
    assert missed == {}


@pytest.fixture
def search_all(visit, base, site, assets):
    """The addresses that each query finds in a language, without its folder."""

    def search(prefix, queries):
        index = base + release_of(site, prefix)["search"]
        found = visit(prefix).evaluate(SEARCH_ALL, [f"{base}{assets}search/results.js", index, list(queries)])
        return {
            query: [a.removeprefix(prefix) for a in addresses] for query, addresses in zip(queries, found, strict=True)
        }

    return search


def taught_terms(language):
    """Each term, and the addresses that its `lesson:` may stand for. The first heading's is the page's."""
    terms = yaml.safe_load((ROOT / "docs/terms.yml").read_text("utf-8"))
    places = {term[language]: term["lesson"].partition("#") for term in terms if "lesson" in term}
    return {name: f"lessons/{slug}/" + f"#{id_}" * (id_ not in ("", slug)) for name, (slug, _, id_) in places.items()}


@pytest.mark.parametrize(("language", "prefix"), LANGUAGES.items(), ids=LANGUAGES)
def test_the_place_that_teaches_a_term_comes_first_and_no_page_fills_the_top(search_all, language, prefix):
    terms = taught_terms(language)
    found = search_all(prefix, terms)
    assert {name: addresses[0] for name, addresses in found.items()} == terms
    for name, addresses in found.items():
        pages = [address.partition("#")[0] for address in addresses]
        assert len(set(pages[:4])) >= min(2, len(set(pages))), name


@pytest.mark.parametrize(("language", "prefix"), LANGUAGES.items(), ids=LANGUAGES)
def test_a_term_beside_an_ordinary_word_still_finds_its_section(search_all, language, prefix):
    words = cycle(ORDINARY_WORDS[language])
    wanted = {f"{name} {next(words)}": address for name, address in taught_terms(language).items() for _ in range(2)}
    found = search_all(prefix, wanted)
    # Other sections may well say more of both words, as those on the cost do of "error formula".
    assert [query for query, address in wanted.items() if address not in found[query][:10]] == []
    assert sum(found[query][0] == address for query, address in wanted.items()) > 0.85 * len(wanted)


def is_message(code):
    """And not Python or a command."""
    if re.match(r"\w+(Error|Warning):", code):
        return True
    with suppress(SyntaxError):
        return not ast.parse(code)
    return len(re.findall(r"[^\W\d]{2,}\W* ", f"{code} ")) >= 3 and not COMMAND.match(code)


def quoted_messages(page):
    """Each message in a heading, a sentence or an output, with the entries that hold it."""
    entries = defaultdict(set)
    for quote in page.select("article :is(h3, p, li, td) code, article samp"):
        text = " ".join(quote.text.split())
        messages = re.findall(r"\w+(?:Error|Warning):.*", text) if quote.name == "samp" else filter(is_message, [text])
        for message in messages:
            entries[message].add(f"errors/#{quote.find_previous(['h1', 'h2', 'h3'])['id']}")
    return entries


@pytest.mark.parametrize("prefix", LANGUAGES.values(), ids=LANGUAGES)
def test_every_message_that_the_errors_page_quotes_finds_its_entry_first(search_all, site, prefix):
    entries = quoted_messages(soup((site / prefix / "errors/index.html").read_text("utf-8")))
    assert len(entries) > 50
    found = search_all(prefix, entries)
    assert {message: found[message][:3] for message in entries if found[message][0] not in entries[message]} == {}


def test_the_match_is_marked_inside_a_compound_and_across_a_space(visit, base):
    page = open_search(visit, "ko/")
    results(page, "경사하강법", base)
    assert "경사 하강법" in page.locator(".search mark").all_text_contents()
    results(page, "소제곱", base)
    assert re.search("최<mark>소제곱</mark>법", page.locator(".search ol").inner_html())


@pytest.mark.parametrize("query", ["zzzqqq", "(*[\\", "<zzz onqqq=zzz(`qqq`)>", "뷁뷁", "   "])
def test_nonsense_finds_nothing_and_breaks_nothing(visit, base, query):
    assert results(open_search(visit, "ko/"), query, base) == []


def test_the_keyboard_is_enough(visit, base):
    page = visit("", width=1280)
    page.keyboard.press("/")
    page.keyboard.type("learning rate")
    expect(page.locator(".search mark").first).to_have_text("learning rate")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"{base}lessons/learning-rate/(#.*)?$"))


def test_the_dialog_says_that_the_index_is_loading_and_enter_waits_for_it(visit):
    page, held = visit(""), []
    page.route("**/search.json", lambda route: held.append(route))
    with page.expect_request("**/search.json"):
        page.keyboard.press("/")
    page.keyboard.type("learning rate\n")
    expect(page.locator(".search [role=status]")).to_have_text("Loading the search index…")
    held[0].continue_()
    expect(page).to_have_url(re.compile("lessons/learning-rate/"))


def test_results_stay_while_a_syllable_is_composed(visit):
    page = open_search(visit, "ko/")
    page.locator(".search input").fill("")
    ime = page.context.new_cdp_session(page)
    for text in ("학", "학ㅅ", "학스", "학습", "학습ㄹ", "학습류", "학습률"):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        assert page.locator(".search li").count(), text
    ime.send("Input.insertText", {"text": "뷁뷁"})
    expect(page.locator(".search [role=status]")).to_have_text("검색 결과가 없습니다.")


HIDING_PLACES = """
## Okapi {#okapi}

/// cell | main
    fold: true
///

## Far {#far}

PADDING

The last word is *zebra* crossing.

=== "One"
    Nothing.

=== "Two"
    A walrus.

??? note "Closed"
    A lemur.
""".replace("PADDING", "A paragraph.\n\n" * 60)
IS_IN_SIGHT = """const mark = document.querySelector("mark.found");
const box = mark?.getBoundingClientRect();
return box && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === mark && mark.textContent;"""


@pytest.fixture(scope="module")
def hidden_words(tmp_path_factory, publish):
    course = Course(tmp_path_factory.mktemp("hidden"))
    course.program("p", "# %% main\nquokka = 1\nfor n in range(30):\n    print('ya' + 'ks' if n == 15 else n)\n")
    course.lesson("p", HIDING_PLACES)
    term = {"id": "t", "en": "okapi", "ko": "오카피", "lesson": "p#far", "meaning": {"en": "A.", "ko": "가."}}
    course.write("docs/terms.yml", yaml.safe_dump([term]))
    course.accept()
    course.build()
    return publish(course.root / "site")


@pytest.mark.parametrize("start", ["", "lessons/p/"], ids=["from another page", "in the same page"])
@pytest.mark.parametrize("word", ["zebra", "walrus", "lemur", "quokka", "yaks"])
def test_a_result_opens_at_its_match(visit, hidden_words, start, word):
    page = visit(hidden_words + start)
    page.keyboard.press("/")
    page.keyboard.type(f"{word}\n")
    page.wait_for_url("**/lessons/p/*")
    assert page.wait_for_function(f"() => {{ {IS_IN_SIGHT} }}").json_value() == word
    assert "?" not in page.url


def test_a_result_opens_at_its_match_in_other_browsers(visit_elsewhere, hidden_words):
    page = visit_elsewhere(hidden_words)
    page.find_element("css selector", ".search-open").click()
    page.find_element("css selector", ".search input").send_keys("walrus")
    page.wait_for(lambda: page.find_elements("css selector", ".search a[href*=walrus]"))[0].click()
    assert page.wait_for(lambda: page.execute_script(IS_IN_SIGHT)) == "walrus"


def test_the_section_that_the_glossary_names_comes_before_a_heading_with_the_term(visit, hidden_words):
    page = visit(hidden_words)
    page.keyboard.press("/")
    page.keyboard.type("오카피")
    page.locator(".search li").nth(1).wait_for()
    assert results(page, "okapi", hidden_words) == ["lessons/p/#far", "lessons/p/#okapi"]
