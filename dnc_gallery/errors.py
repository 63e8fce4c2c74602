"""What can go wrong, and the exit status that each kind stands for."""

import warnings
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from dnc_gallery.words.phrases import ENGLISH, Phrase, foreign, message_of, phrase


class _Keyed(Exception):
    """An error that tells which entry of the words it was raised with."""

    @cached_property
    def key(self) -> str | None:
        """The entry's key, such as "values.too-small". An error in plain text has none."""
        message = message_of(self)
        return message.key if isinstance(message, Phrase) else None

    @cached_property
    def fields(self) -> Mapping[str, Any]:
        """The values that fill in the entry. One of them may be the error that this one wraps."""
        message = message_of(self)
        return dict(message.fields) if isinstance(message, Phrase) else {}


class BadInput(_Keyed, ValueError):
    """Input that is wrong or impossible (exit 2). The message gives the cause and a remedy.

    Positions passed as keywords fill `{name}` with `ROW,COL`, counted as the user counts.
    """

    def __init__(self, message: str, **positions: tuple[int, int]) -> None:
        super().__init__(message)
        self.message = message
        self.positions = positions
        self.base = 0

    def __str__(self) -> str:
        if isinstance(self.message, Phrase):
            return self.message.worded(ENGLISH, self.base)
        text = self.message
        for name, (row, col) in self.positions.items():
            text = text.replace(f"{{{name}}}", f"{row + self.base},{col + self.base}")
        return text


class TooLarge(BadInput):
    """Input past one of the stated limits (exit 2)."""


class RunawayRule(TooLarge):
    """A rule that goes too deep, has too many sub-problems or takes too long (exit 2)."""


class NotCompiled(BadInput):
    """A program that its compiler refuses (exit 2). The message has the compiler's own lines."""


class RunFailed(_Keyed, RuntimeError):
    """A fault that is not in the user's input, such as a plugin's or the disk's (exit 1)."""


class Notice(UserWarning):
    """Something that the user should know, though the run goes on."""


def notify(message: str) -> None:
    """Tell the user: a line on standard error from `dnc`, a warning from Python."""
    warnings.warn(message, Notice, stacklevel=2)


def quoted(value: object) -> str:
    """The user's value as an error shows it: short, and with no control character."""
    if isinstance(value, int) and value.bit_length() > 200:
        return phrase("options.long-number", n=value.bit_length())
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def unknown(kind: str, name: object, known: Iterable[str]) -> BadInput:
    """The error for a misspelt name, with the nearest known one."""
    from difflib import get_close_matches

    choices = list(known)
    close = get_close_matches(str(name)[:100].lower(), choices, n=1)
    noun = phrase("options.value-of", flag=kind) if kind.startswith("--") else foreign(kind)
    fields = {"kind": noun, "name": quoted(name), "choices": ", ".join(choices)}
    if close:
        return BadInput(phrase("options.misspelt", nearest=repr(close[0]), **fields))
    return BadInput(phrase("options.unknown", **fields))


def either(words: Iterable[object]) -> str:
    """The words as alternatives: a or b or c."""
    first, *others = map(str, words)
    return phrase("options.or", one=first, other=either(others)) if others else first
