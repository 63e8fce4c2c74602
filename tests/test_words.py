"""Words are data: each key exists, each entry is used, and each has its Chinese."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from dnc_gallery.host.slips import slips_in
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import HOST_BOOKS, host_texts, host_translation
from support import BUNDLED, ROOT, bundled, nodes_of

BOOKS = {name: bundled(name).dnc_algorithms()[0].words for name in BUNDLED}
KEY = re.compile(r"[a-z][a-z-]*(\.[a-z0-9][a-z0-9_-]*)+")
READ_BY_THE_HOST = (
    "subject",
    "count.name",
    "count.amount",
    "title",
    "description",
    "card",
    "outcome",
    "choice.cost",
    "choice.idea.",
    "choice.mistake.",
    "help.",
    "lab.",
    "lesson.",
    "steps.",
    *("inputs.", "choices.", "tabs.", "pages."),
)
HOST = ROOT / "dnc_gallery"


def fields(template):
    names = (name for _, name, _, _ in Formatter().parse(template) if name)
    return {re.match(r"\w+", name)[0] for name in names}


def nodes_in(folder):
    for path in folder.rglob("*.py"):
        yield from nodes_of(path)


def said_in(folder, callers=("say", "say.each", "WORDS")):
    """The first argument of each call that words something, where that is written out."""
    for node in nodes_in(folder):
        if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(callers) and node.args:
            first = node.args[0]
            choices = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
            yield from (choice.value for choice in choices if isinstance(choice, ast.Constant))


def has_words(text):
    return bool(re.search("[a-z]", re.sub(r"\{.*?\}", "", text)))


@pytest.mark.parametrize("name", BOOKS)
def test_each_of_a_plugins_entries_has_its_chinese_with_the_same_fields(name):
    for key, texts in BOOKS[name].entries.items():
        english, chinese = fields(texts["en"]), fields(texts["zh"])
        assert english - {"unit"} <= chinese <= english, key


@pytest.mark.parametrize("name", BOOKS)
def test_a_plugin_says_only_what_is_in_its_words(name):
    book = BOOKS[name]
    said = set(filter(has_words, said_in(book.path.parent)))
    assert {key for key in said if key not in book and f"{key}.1" not in book} == set()


@pytest.mark.parametrize("name", BOOKS)
def test_each_of_a_plugins_entries_is_used(name):
    """By its key, by the section of a key that is put together, or as a comment in the C++."""
    folder = BOOKS[name].path.parent
    texts = {node.value for node in nodes_in(folder) if isinstance(node, ast.Constant)}
    sections = tuple(text for text in texts if isinstance(text, str) and text.endswith("."))
    cpp = "".join(path.read_text("utf-8") for path in folder.glob("*.cpp"))
    assert [
        key
        for key, entry in BOOKS[name].entries.items()
        if re.sub(r"\.\d+$", "", key) not in texts
        and not key.startswith(READ_BY_THE_HOST + sections)
        and f"// {entry['en']}" not in cpp
    ] == []


@cache
def texts_in(folder):
    constants = (node.value for node in nodes_in(folder) if isinstance(node, ast.Constant))
    return {text for text in constants if isinstance(text, str)}


@pytest.mark.parametrize("name", HOST_BOOKS)
def test_each_of_the_hosts_entries_has_its_chinese_with_the_same_fields(name):
    for key, texts in HOST_BOOKS[name].entries.items():
        english, chinese = fields(texts["en"]), fields(texts["zh"])
        assert english - {"unit"} <= chinese <= english, key


@pytest.mark.parametrize("name", BUNDLED)
def test_no_bundled_plugin_is_told_of_a_slip(name):
    assert slips_in(bundled(name).dnc_algorithms()[0], frozenset()) == []


def test_the_host_says_only_what_is_in_its_words():
    said = set(filter(has_words, said_in(HOST, ("say", "phrase"))))
    assert {key for key in said if not host_texts(key)} == set()


def test_each_key_in_the_host_exists():
    """Also one that reaches its phrase through a variable."""
    keys = {text for text in texts_in(HOST) if KEY.fullmatch(text)}
    keys -= {"gallery.html"}  # which is a file
    assert {key for key in keys if key.split(".")[0] in HOST_BOOKS and not host_texts(key)} == set()


def test_each_phrase_in_the_host_is_given_its_fields():
    """Most are errors, which few runs reach."""
    for node in nodes_in(HOST):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "phrase":
            key, given = node.args[0], {keyword.arg for keyword in node.keywords}
            if isinstance(key, ast.Constant) and KEY.fullmatch(key.value) and None not in given:
                assert fields(host_texts(key.value)["en"]) <= given, key.value


# These are read by the page's scripts, as a plugin's words are, or for other people's English.
@pytest.mark.parametrize(
    "name", sorted(HOST_BOOKS.keys() - {"page", "solve-command", "foreign", "nouns", "released"})
)
def test_each_of_the_hosts_entries_is_used(name):
    """By its key, by the section of a key that is put together, or by its English."""
    texts = texts_in(HOST) | {bundled(one).dnc_algorithms()[0].topic for one in BUNDLED}
    texts |= {"common.language"}  # which names the languages, and is not said
    sections = tuple(text for text in texts if text.startswith(f"{name}.") and text.endswith("."))
    assert [
        key
        for key, entry in HOST_BOOKS[name].entries.items()
        if not {f"{name}.{key}", entry["en"]} & texts and not f"{name}.{key}".startswith(sections)
    ] == []


@pytest.mark.parametrize("name", BOOKS)
def test_no_key_of_a_plugin_hides_one_of_the_hosts(name):
    assert [key for key in BOOKS[name].entries if host_texts(key)] == []


@pytest.mark.parametrize(
    ("english", "chinese"),
    [("The answer", "练习答案"), ("comparisons", "比较次数"), ("Multiplying", "乘法")],
)
def test_a_sentence_of_the_host_is_still_found_by_its_english(english, chinese):
    assert host_translation(english, "zh") == chinese


@pytest.mark.parametrize(
    ("items", "joined"), [(["排序", "查找"], "排序和查找"), (["排序", "FFT"], "排序 和 FFT")]
)
def test_a_chinese_list_has_spaces_only_beside_other_writing(items, joined):
    assert Words("zh").listed(items) == joined
