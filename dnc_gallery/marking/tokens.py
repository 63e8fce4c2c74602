"""A judge's input, one number at a time."""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterator

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted

_TOKEN = r"[^\s,;，；、\"]+"
_NUMBER = r"([-+]?[0-9]{1,60})(\.0*)?"


class Tokens:
    """Numbers between any white space. When `text` runs out, `ask(prompt)` may supply more."""

    def __init__(self, text: str, ask: Callable[[str], str | None] | None = None) -> None:
        self._pending = re.finditer(_TOKEN, text)
        self._ask = ask
        self._case = ""
        self._cells = 0

    def integer(self, name: str, least: int, most: int) -> int:
        """The next number. `name` is what the prompt and any error call it."""
        token = self._next(f"{self._case}{name} ({least} to {most}): ")
        if token is None:
            raise BadInput(f"{self._case}the input ends before {name}; add that value.")
        found = re.fullmatch(_NUMBER, unicodedata.normalize("NFKC", token).replace("−", "-"))
        if not found or not least <= int(found[1]) <= most:
            problem = "is out of range" if found else "is not a whole number"
            raise self.error(f"{name} is {quoted(token)}, which {problem}; give {least} to {most}.")
        return int(found[1])

    def _next(self, prompt: str) -> str | None:
        while (found := next(self._pending, None)) is None:
            if self._ask is None or (line := self._ask(prompt)) is None:
                return None
            self._pending = re.finditer(_TOKEN, line)
        return found[0]

    def cases(self) -> Iterator[int]:
        """Read a count, then number the cases from 1."""
        for number in range(1, self.integer("the number of cases", 0, limits.JUDGE_CASES) + 1):
            self._case = f"case {number}: "
            yield number
        self._case = ""

    def reserve(self, cells: int) -> None:
        """Declare the size of an answer, so that too much output is refused before any is made."""
        self._cells += cells
        if self._cells > limits.JUDGE_CELLS:
            raise TooLarge(
                f"{self._case}the answers would have more than {limits.JUDGE_CELLS:,} cells, which "
                "is the limit; give fewer or smaller cases."
            )

    def error(self, message: str) -> BadInput:
        """An error that names the current case."""
        return BadInput(self._case + message)

    def left_over(self) -> str | None:
        found = next(self._pending, None)
        return found[0] if found else None


def ask_on_terminal(prompt: str) -> str | None:
    print(prompt[0].upper() + prompt[1:], end="", file=sys.stderr, flush=True)
    return sys.stdin.readline() or None
