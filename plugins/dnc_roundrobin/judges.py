"""An online judge's form of the problem."""

from collections.abc import Iterator

from dnc_gallery import Dialect, Tokens, Trial, table_text
from dnc_roundrobin.rule import doubling
from dnc_roundrobin.words import WORDS

LARGEST_K = 13


def ybt_1325(tokens: Tokens) -> Iterator[bytes]:
    return table_text(doubling(1 << tokens.integer("k", 0, LARGEST_K)))


def powers_of_two(largest: int) -> Iterator[Trial]:
    for k in range(1, largest.bit_length()):
        yield Trial(f"{k}\n", [{"players": 1 << k}], {"k": k, "players": 1 << k, "side": 1 << k})


DIALECTS = (Dialect("ybt-1325", WORDS("judges.ybt-1325"), ybt_1325, powers_of_two),)
