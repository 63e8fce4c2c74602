"""Measure and wrap text without a font.

SVG, pptx and TikZ are read with the reader's own fonts, and loading one would slow every run.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import fsum
from typing import TypeVar

from dnc_gallery.words.phrases import phrase

Thing = TypeVar("Thing")
MONO_WIDTH = 0.6
ISOLATES = "\u2068\u2069"  # around text that has a direction of its own
# In ems, at the wide end of the common sans-serif fonts.
_WIDTHS = {
    **dict.fromkeys("0123456789", 0.58),
    **dict.fromkeys(" ijl.,:;'!", 0.28),
    **dict.fromkeys("frtI()[]-/", 0.39),
    **dict.fromkeys("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉", 0.42),
    **dict.fromkeys("acekszvxyJ", 0.56),
    **dict.fromkeys("mwMW@%", 0.94),
    **dict.fromkeys("…—→←∑∏∞⇒⇔", 1.0),
}
# Patterns are compiled on first use, since those with wide ranges take milliseconds.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]"
# A Chinese line may break after any character, but never before closing punctuation.
_HAN = "\u2e80-\u9fff"
_COUNT = rf"(?<![\x00\d/.])[\d,]+\x00(?=[{_HAN}])"
_UNBROKEN = (
    rf"(?:{_COUNT}|（|L\x00?(?=型))?[{_HAN}](?:\x00\d+)?[，。：；、？！）]* *"
    rf"|(?:(?!{_COUNT})[^{_HAN} ])+ *| +"
)
# A size, a position, or a count with its noun stays on one line.
_NO_BREAK = (
    r"(?<=L) (?=型)|(?<=情形) (?=\d)| (?=[×=±] )|(?<=[×=±]) "
    r"|(?<=\d,) (?=[\d.]+\))|(?<=\d) (?=[a-z]+s\b|[\u2e80-\u9fff])"
)


def printable(text: str) -> str:
    """One line with no control character: white space becomes a space, the rest U+FFFD."""
    if not text.isprintable():
        text = re.sub(_UNPRINTABLE, lambda found: " " if found[0].isspace() else "\ufffd", text)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def is_right_to_left(text: str) -> bool:
    """Whether any of the text reads from right to left."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def isolated(text: str) -> str:
    """The text, marked off if it reads from the right, so that it does not move its neighbours."""
    if ISOLATES[0] in text or not is_right_to_left(text):
        return text
    return text.join(ISOLATES)


def columns(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    spacing = (one for one in text if unicodedata.category(one) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(one) in "WF" else 1 for one in spacing)


def _character_width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if columns(character) != 1:
        return columns(character) / 2
    return 0.76 if character.isupper() else 0.63


@lru_cache(maxsize=4096)
def text_width(text: str, mono: bool = False) -> float:
    """The width of a line of text, in ems."""
    return columns(text) * MONO_WIDTH if mono else fsum(map(_character_width, text))


def within(text: str, ems: float) -> str:
    """The text, cut short with an ellipsis if it is wider than this."""
    if text_width(text) <= ems:
        return text
    text = text[: int(ems * 4)]
    while text and text_width(text + "…") > ems:
        text = text[:-1]
    return text + "…"


def wrapped(text: str, ems: float) -> list[str]:
    """Lines no wider than `ems`, evened out so that the last is not a stray word."""
    lines = _filled(text, ems)
    for share in (0.94, 0.88, 0.82, 0.76):
        if len(lines) > 1 and text_width(lines[-1]) < ems / 4:
            narrower = _filled(text, ems * share)
            lines = narrower if len(narrower) == len(lines) else lines
    return lines


def words_of(text: str) -> list[str]:
    """The pieces between which a line may break, each with the spaces after it."""
    text = re.sub(r"[(\[][^()\[\]]{1,12}[)\]]", lambda held: held[0].replace(" ", "\0"), text)
    return [
        word.replace("\0", " ") for word in re.findall(_UNBROKEN, re.sub(_NO_BREAK, "\0", text))
    ]


def packed(things: Iterable[Thing], fits: Callable[[list[Thing]], bool]) -> list[list[Thing]]:
    """Group things in order, as words fill lines. A group has as many as fit, and at least one."""
    groups: list[list[Thing]] = []
    for thing in things:
        if not groups or not fits([*groups[-1], thing]):
            groups.append([])
        groups[-1].append(thing)
    return groups


def _filled(text: str, ems: float) -> list[str]:
    def fits(pieces: list[str]) -> bool:
        return text_width("".join(pieces).rstrip()) <= ems

    pieces = (piece for word in words_of(text) for piece in ([word] if fits([word]) else word))
    return ["".join(line).strip() for line in packed(pieces, fits)] or [""]


def padded(text: str, width: int, right: bool = True) -> str:
    gap = " " * (width - columns(text))
    return gap + text if right else text + gap


def aligned(rows: list[list[str]], right: bool = True) -> list[str]:
    """Rows as lines of a terminal, with their columns lined up."""
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(padded(*pair, right) for pair in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]


def named_characters(characters: set[str]) -> str:
    """The characters with their code points, for a message that they cannot be drawn."""
    names = [f"{character} (U+{ord(character):04X})" for character in sorted(characters)]
    shown = ", ".join(names[:10])
    if len(names) <= 10:
        return shown
    return phrase("formats.font.more-characters", characters=shown, n=len(names) - 10)
