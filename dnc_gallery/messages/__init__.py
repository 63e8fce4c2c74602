"""Errors and help in the reader's language.

They are raised in English, which is what Python's callers and their tests see. Where one is shown,
it is matched against a catalogue whose keys have {} for each part that varies.

A part is translated in its turn, since it may be a message too. Three things keep that from the
user's own text. In a key, {:d} matches only a number and {:w} only one word, so that a short key
fits little. In a translation, {!s} takes its part as it is. And a lone word, which may be a file's
name, is translated only where the key calls for a noun, as in "cannot read the {} {}".
"""

import re
from collections.abc import Iterable, Mapping
from string import Formatter

from dnc_gallery.words.phrases import Phrase, message_of

DEEPEST = 6  # messages within messages
_PARTS = {"{}": "(.*?)", "{:d}": "([0-9][0-9,]*)", "{:w}": r"(\S+)"}
_PART = re.compile(r"(\{(?::[dw])?\})")


class Messages:
    """`own` holds plugins' translations. A message that no key fits stays as it is."""

    def __init__(self, lang: str, own: Iterable[Mapping[str, Mapping[str, str]]] = ()) -> None:
        self._lang = lang
        self.catalogue: dict[str, str] = {}
        if lang == "zh":
            from dnc_gallery.messages.chinese_errors import ERRORS
            from dnc_gallery.messages.chinese_page import PAGE

            self.catalogue = dict(PAGE)
            self._known = {**ERRORS, **PAGE}
        else:
            self._known = {}
        for translations in own:
            self._known |= translations.get(lang, {})
        # The key that says most is tried first.
        keys = filter(_PART.search, self._known)
        self._patterns = sorted(keys, key=lambda key: -len(_PART.sub("", key)))

    def of(self, error: BaseException) -> str:
        if isinstance(message := message_of(error), Phrase):
            return message.worded(self._lang, getattr(error, "base", 0), self)
        return self(message)

    def __call__(self, text: str, depth: int = 0) -> str:
        if isinstance(text, Phrase):
            return text.worded(self._lang, foreign=self)
        if text in self._known and not _PART.search(text):
            return self._known[text]
        if depth > DEEPEST or not self._patterns or re.fullmatch(r"'[^']*'|\"[^\"]*\"", text):
            return text  # the user's own words are in quotation marks
        if flagged := re.fullmatch(r"(?s)(--[\w-]+): (.*)", text):
            return f"{flagged[1]}：{self(flagged[2], depth + 1)}"
        # A whole sentence may follow the name of the file that it is about.
        placed = re.fullmatch(r"(?s)(\S+): (.*\.)", text)
        if placed and (sentence := self(placed[2], depth + 1)) != placed[2]:
            return f"{placed[1]}：{sentence}"
        for key in self._patterns:
            pieces = _PART.split(key)
            found = all(fixed in text for fixed in pieces[::2]) and re.fullmatch(
                "(?s)" + "".join(_PARTS.get(piece) or re.escape(piece) for piece in pieces), text
            )
            if found and text not in found.groups():
                return self._filled(key, found.groups(), depth)
        return text

    def _filled(self, key: str, parts: tuple[str, ...], depth: int) -> str:
        """The translation of the key, with the parts that the message has for it."""
        fields = [field for field in Formatter().parse(self._known[key]) if field[1] is not None]
        as_they_are = {int(name or at) for at, (_, name, _, how) in enumerate(fields) if how}
        worded = []
        for at, (before, part) in enumerate(zip(_PART.split(key)[::2], parts, strict=False)):
            may_be_file = " " not in part and not before.endswith(("the ", "this ", "unknown "))
            worded.append(part if at in as_they_are or may_be_file else self(part, depth + 1))
        return self._known[key].format(*worded)
