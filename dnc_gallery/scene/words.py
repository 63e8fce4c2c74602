"""Sentences in the reader's language. A key's English is the fallback."""

import re
import sys
from collections.abc import Iterable
from copy import copy
from decimal import Decimal
from itertools import count, takewhile
from typing import Any

from dnc_gallery.geometry import Cell
from dnc_gallery.notation import raised
from dnc_gallery.scene.lettering import columns, isolated
from dnc_gallery.words.phrases import (
    ENGLISH,
    Filler,
    Phrase,
    Phrasebook,
    Translations,
    host_texts,
    host_translation,
)

LONG = 10**7


def number_text(value: Any) -> str:
    """A number with all its digits. `str` refuses an integer of more than 4,300."""
    if isinstance(value, Decimal) or (isinstance(value, int) and value.bit_length() > 2000):
        return format(Decimal(value), "f")
    return str(value)


def short_number(value: int) -> str:
    """A long number as a figure has room for: 2⁶⁰, 10¹⁸ or ≈4.4×10³⁵."""
    if abs(value) < LONG:
        return str(value)
    if value.bit_count() == 1 and value > 0:
        return "2" + raised(value.bit_length() - 1)
    mantissa, exponent = f"{Decimal(value):.1e}".split("e+")
    power = "10" + raised(exponent)
    return power if value == 10 ** int(exponent) else f"≈{mantissa}×{power}"


class Words(Filler):
    """`say("steps.place", n=85, at=Cell(0, 0))`: an entry of the plugin's words or the host's.

    Any other text is taken for English, and translated if any entry has that English.
    A Cell is counted as the user counts, and a tuple of lengths reads "4 × 4".
    """

    def __init__(
        self, lang: str = "en", own: Translations | None = None, base: int = 0, exact: bool = True
    ) -> None:
        self.lang = lang
        self.base = base
        self.exact = exact
        self._keys = (own or {}).get(ENGLISH, {})
        self._own = {**self._keys, **(own or {}).get(lang, {})}
        self.unborrowed = self

    def borrowing(self, *authors: object) -> "Words":
        """These words, and the `WORDS` of each plugin that defines one of the classes or functions.

        One plugin may use another's drawing or checker, which still says its own sentences.
        """
        both = copy(self)
        both._keys, both._own = dict(self._keys), dict(self._own)
        modules = (getattr(author, "__module__", None) or "" for author in authors)
        for package in dict.fromkeys(module.partition(".")[0] for module in modules):
            book = getattr(sys.modules.get(package), "__dict__", {}).get("WORDS")
            if not isinstance(book, Phrasebook) or book.entries.keys() <= both._own.keys():
                continue
            taken = {re.sub(r"\.\d+$", "", key) for key in both._own}  # a list is taken whole
            for key, texts in book.entries.items():
                if re.sub(r"\.\d+$", "", key) not in taken:
                    english = both._keys[key] = texts[ENGLISH]
                    both._own[key] = self._own.get(english) or texts.get(self.lang, english)
        return both

    def __call__(self, english: str, /, **fields: Any) -> str:
        if isinstance(english, Phrase):
            return english.worded(self.lang, self.base)
        template = self._template(english)
        is_key = english in self._keys or host_texts(english) is not None
        return self.filled(english, template, fields) if fields or is_key else template

    def _template(self, key: str) -> str:
        if key in self._own:
            return self._own[key]
        if texts := host_texts(key):
            return self._own.get(texts[ENGLISH]) or texts.get(self.lang, texts[ENGLISH])
        return host_translation(key, self.lang) or key

    def has(self, key: str) -> bool:
        """Whether the plugin's words have this entry."""
        return key in self._own

    def has_any(self, section: str) -> bool:
        return any(key.startswith(f"{section}.") for key in self._own)

    def names_in(self, section: str) -> list[str]:
        """The part of each of the plugin's keys that follows the section's, in the file's order."""
        rests = (k.removeprefix(f"{section}.") for k in self._own if k.startswith(f"{section}."))
        return list(dict.fromkeys(rest.partition(".")[0] for rest in rests))

    def each(self, key: str, /, **fields: Any) -> list[str]:
        """The sentences of one of the plugin's entries: none, one, or all of a list."""
        keys = [key] if self.has(key) else takewhile(self.has, (f"{key}.{n}" for n in count(1)))
        return [self.filled(one, self._own[one], fields) for one in keys]

    def written(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            value = self(value)
        if format_spec == "index":  # a position, which --one-based shifts
            return self.value(int(value) + self.base if str(value).isdecimal() else value)
        if isinstance(value, Cell):
            return f"({self.value(value.row + self.base)}, {self.value(value.col + self.base)})"
        if isinstance(value, tuple) and all(isinstance(side, int) for side in value):
            return " × ".join(self.value(side) for side in value)
        if isinstance(value, int) and not self.exact and abs(value) >= LONG:
            return ("+" if "+" in format_spec and value > 0 else "") + short_number(value)
        if isinstance(value, str):
            return format(isolated(value), format_spec)
        return format(value, format_spec) if format_spec else number_text(value)

    def value(self, value: Any) -> str:
        return self.format_field(value, "")

    def listed(self, items: Iterable[Any]) -> str:
        """Join items as in "a, b and c"."""
        *others, last = map(self.value, items)
        if not others:
            return last
        # Chinese puts no space between two of its own characters.
        is_wide = columns(others[-1][-1:] + last[:1]) == 4
        key = "common.and-between-wide" if is_wide else "common.and"
        return self(key, others=self("common.comma").join(others), last=last)

    def sentence(self, text: str) -> str:
        """Give a text a full stop, and a capital unless it begins with a formula."""
        return self(
            "common.sentence", text=re.sub("^[a-z](?=[a-z]* [a-z])", lambda m: m[0].upper(), text)
        )

    def sentences(self, texts: Iterable[str]) -> str:
        return self("common.between-sentences").join(texts)
