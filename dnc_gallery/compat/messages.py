"""Errors, notices and help in the reader's language, though some come as plain English.

A Phrase knows its own translations. Plain English comes from typer, from the system, and from
plugins that have no file of words. It is matched against patterns, which have {} for each part that
varies: those in the plugins' `translations`, and the host's own entries, which a plugin may have
made part of its text.

A part is translated in its turn, since it may be a message too. Three things keep that from the
user's own text. In a pattern, {:d} matches only a number and {:w} only one word, so that a short
one fits little. In a translation, {!s} takes its part as it is. And a lone word, which may be a
file's name, is translated only where the pattern calls for a noun, as in "cannot read the {} {}".
"""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from string import Formatter

from dnc_gallery.words.phrases import (
    ENGLISH,
    HOST_BOOKS,
    Phrase,
    Translations,
    as_pattern,
    message_of,
)

DEEPEST = 6  # messages within messages
FEWEST_WORDS = 3  # that a pattern needs if it is not to fit other people's text by chance
_PARTS = {"{}": "(.*?)", "{:d}": "([0-9][0-9,]*)", "{:w}": r"(\S+)"}
_PART = re.compile(r"(\{(?::[dw])?\})")


@cache
def _host_patterns(lang: str) -> dict[str, str]:
    """Each of the host's entries that can be told from its English, with its translation."""
    found = {}
    # The nouns come last, so that "list" is the kind of file and not a word in some figure.
    for name in sorted(HOST_BOOKS.keys() - {"page"}, key=lambda name: name == "nouns"):
        for texts in HOST_BOOKS[name].entries.values():
            if lang in texts:
                pattern, translation = as_pattern(texts[ENGLISH], texts[lang])
                if name == "foreign" or _is_distinct(pattern):
                    found[pattern] = translation
    return found


def _is_distinct(pattern: str) -> bool:
    words = re.findall("[A-Za-z]+", _PART.sub(" ", pattern))
    if "{:d}" in pattern:  # a place, such as "{}, line {:d}"
        return bool(words)
    return "{}" not in pattern or len(words) >= FEWEST_WORDS


class Messages:
    """Translate a message by its pattern, if one fits. `own` holds plugins' translations."""

    def __init__(self, lang: str, own: Iterable[Translations] = ()) -> None:
        self._lang, self._own = lang, list(own)

    def __call__(self, message: str | BaseException) -> str:
        text = message if isinstance(message, str) else message_of(message)
        if isinstance(text, Phrase):
            return text.worded(self._lang, getattr(message, "base", 0), self._matched)
        return self._matched(text)

    @cached_property
    def _known(self) -> dict[str, str]:
        if self._lang == ENGLISH:
            return {}
        known = dict(_host_patterns(self._lang))
        for translations in self._own:
            known |= translations.get(self._lang, {})
        return known

    @cached_property
    def _patterns(self) -> list[str]:
        """The patterns in the order in which they are tried, with the one that says most first."""
        return sorted(filter(_PART.search, self._known), key=lambda key: -len(_PART.sub("", key)))

    def _matched(self, text: str, depth: int = 0) -> str:
        if text in self._known and not _PART.search(text):
            return self._known[text]
        if depth > DEEPEST or not self._patterns or re.fullmatch(r"'[^']*'|\"[^\"]*\"", text):
            return text  # the user's own words are in quotation marks
        if flagged := re.fullmatch(r"(?s)(--[\w-]+): (.*)", text):
            return self._named(flagged[1], self._matched(flagged[2], depth + 1))
        # A whole sentence may follow the name of the file that it is about.
        placed = re.fullmatch(r"(?s)(\S+): (.*\.)", text)
        if placed and (sentence := self._matched(placed[2], depth + 1)) != placed[2]:
            return self._named(placed[1], sentence)
        for key in self._patterns:
            pieces = _PART.split(key)
            found = all(fixed in text for fixed in pieces[::2]) and re.fullmatch(
                "(?s)" + "".join(_PARTS.get(piece) or re.escape(piece) for piece in pieces), text
            )
            if found and text not in found.groups():
                return self._filled(key, found.groups(), depth)
        return text

    def _named(self, name: str, text: str) -> str:
        return HOST_BOOKS["common"]("named", name=name, subject=text).worded(self._lang)

    def _filled(self, key: str, parts: tuple[str, ...], depth: int) -> str:
        """The translation of the pattern, with the parts that the message has for it."""
        fields = [field for field in Formatter().parse(self._known[key]) if field[1] is not None]
        as_they_are = {int(name or at) for at, (_, name, _, how) in enumerate(fields) if how}
        worded = []
        for at, (before, part) in enumerate(zip(_PART.split(key)[::2], parts, strict=False)):
            may_be_file = " " not in part and not before.endswith(("the ", "this ", "unknown "))
            is_kept = at in as_they_are or may_be_file
            worded.append(part if is_kept else self._matched(part, depth + 1))
        return self._known[key].format(*worded)
