"""Sentences in the reader's language. The English text is the key, and the fallback."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from string import Formatter
from typing import Any

from dnc_gallery.geometry import Cell
from dnc_gallery.notation import raised
from dnc_gallery.scene.chinese import CHINESE
from dnc_gallery.scene.lettering import isolated

Translations = Mapping[str, Mapping[str, str]]
LONG = 10**7


def number_text(value: Any) -> str:
    """Every digit, however many: `str` refuses an integer of more than 4,300."""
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


class Words(Formatter):
    """`say("{n:,} {n:tile|tiles} at {at}", n=85, at=Cell(0, 0))`, translated.

    A Cell is counted as the user counts, and a tuple of lengths reads "4 × 4".
    """

    def __init__(
        self, lang: str = "en", own: Translations | None = None, base: int = 0, exact: bool = True
    ) -> None:
        self.lang = lang
        self.base = base
        self.exact = exact
        self._catalogue = {**(CHINESE if lang == "zh" else {}), **(own or {}).get(lang, {})}

    def __call__(self, english: str, /, **fields: Any) -> str:
        template = self._catalogue.get(english, english)
        return self.vformat(template, (), fields) if fields else template

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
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
        """a, b and c"""
        *others, last = map(self.value, items)
        if not others:
            return last
        return self("{others} and {last}", others=self(", ").join(others), last=last)

    def sentence(self, text: str) -> str:
        """With a capital, unless it begins with a formula, and a full stop."""
        return self("{text}.", text=re.sub("^[a-z](?=[a-z]* [a-z])", lambda m: m[0].upper(), text))

    def sentences(self, texts: Iterable[str]) -> str:
        return ("" if self.lang == "zh" else " ").join(texts)
