"""What can go wrong, and the exit status that each kind stands for."""

import warnings
from collections.abc import Iterable

from dnc_gallery.words.phrases import Phrase


class BadInput(ValueError):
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
            return self.message.worded("en", self.base)
        text = self.message
        for name, (row, col) in self.positions.items():
            text = text.replace(f"{{{name}}}", f"{row + self.base},{col + self.base}")
        return text


class TooLarge(BadInput):
    """Input past one of the stated limits (exit 2)."""


class RunawayRule(TooLarge):
    """A rule that goes too deep, has too many sub-problems or takes too long (exit 2)."""


class RunFailed(RuntimeError):
    """A fault that is not in the user's input, such as a plugin's or the disk's (exit 1)."""


class Notice(UserWarning):
    """Something that the user should know, though the run goes on."""


def notify(message: str) -> None:
    """Tell the user: a line on standard error from `dnc`, a warning from Python."""
    warnings.warn(message, Notice, stacklevel=2)


def quoted(value: object) -> str:
    """The user's value as an error shows it: short, and with no control character."""
    if isinstance(value, int) and value.bit_length() > 200:
        return f"a number of {value.bit_length():,} bits"
    text = str(value)
    return repr(text if len(text) <= 60 else text[:57] + "...")


def unknown(kind: str, name: object, known: Iterable[str]) -> BadInput:
    """The error for a misspelt name, with the nearest known one."""
    from difflib import get_close_matches

    choices = list(known)
    close = get_close_matches(str(name)[:100].lower(), choices, n=1)
    hint = f" Did you mean {close[0]!r}?" if close else ""
    return BadInput(f"unknown {kind} {quoted(name)}.{hint} Choose from: {', '.join(choices)}.")
