"""A program's output, line by line: its cases, and the runs of lines that end in numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import numpy as np

from dnc_gallery.geometry import Array

_CASE = re.compile(r"^\W*(?:test ?case|case|测试用例|用例|样例) *[:#]* *([0-9]{1,9}) *[:.]?", re.I)
_DECORATION = str.maketrans(dict.fromkeys("[](){}|│┃║,;、\"'\u200b", " ") | {"−": "-"})
_RULED = re.compile(r"[-=_+*#~:\s\u2500-\u257f]*")
_PLAIN_NUMBERS = re.compile(r"[-0-9\s]*")
_NUMBER = re.compile(r"[-+]?[0-9]{1,60}(\.[0-9]{0,30})?([eE][-+]?[0-9]{1,2})?")
_NOTHING = {"-", "--", "–", "—", "x", "*", "#", "/", "■", "rest", "bye", "轮空", "休息", "空"}


class NumberLine(NamedTuple):
    line: int
    numbers: Array
    prefix: str = ""  # words before the numbers: a prompt, or a label such as "Player 1:"
    after_gap: bool = False


def cases_of(text: str) -> list[tuple[int | None, list[tuple[int, str]]]]:
    cases: list[tuple[int | None, list[tuple[int, str]]]] = [(None, [])]
    for number, line in enumerate(text.split("\n"), 1):
        # A prompt that no typed line ended may come before the heading.
        if found := _CASE.match(line) or re.search(r"CASE: ?([0-9]{1,9})\s*$", line):
            cases.append((int(found[1]), [(number, ":" + line[found.end() :])]))
        else:
            cases[-1][1].append((number, line))
    return cases[1:] or cases


def array_of(numbers: list[str] | list[int]) -> Array:
    try:
        return np.array(numbers, np.int64)
    except OverflowError:
        return np.array([int(number) for number in numbers], object)


def whole_number(word: str) -> int | None:
    """7, 7.0 and 7.0e+00 alike; 0 for a sign of a hole or a rest."""
    if _NUMBER.fullmatch(word) and (number := Decimal(word)) == int(number):
        return int(number)
    return 0 if word.lower() in _NOTHING else None


def _parsed(line: str) -> tuple[str, Array]:
    """The words at the start of a line, and the numbers that end it."""
    if _PLAIN_NUMBERS.fullmatch(line):
        try:
            return "", array_of(line.split())
        except ValueError:
            pass
    prefix, colon, rest = re.sub("[?>=]", ":", line).rpartition(":")
    words = rest.split()
    numbers: list[int] = []
    while words and (number := whole_number(words[-1])) is not None:
        numbers.append(number)
        words.pop()
    return " ".join([prefix + colon, *words]).strip(), array_of(numbers[::-1])


def blocks_of(lines: list[tuple[int, str]]) -> Iterator[list[NumberLine]]:
    """Runs of lines that end in numbers."""
    block: list[NumberLine] = []
    gap = False
    for number, line in lines:
        line = line.translate(_DECORATION)
        if _RULED.fullmatch(line):
            gap = gap or not line.strip()
            continue
        prefix, numbers = _parsed(line)
        if prefix and len(block) > 1:  # a last row, with words straight after it
            width = len(block[-1].numbers)
            words, first = _parsed(" ".join(line.split()[:width]))
            if not words and len(first) == width > 1:
                prefix, numbers = "", first
        if block and (not len(numbers) or (prefix and _form(prefix) != _form(block[-1].prefix))):
            yield block
            block = []
        if len(numbers):
            block.append(NumberLine(number, numbers, prefix, gap))
        gap = False
    if block:
        yield block


def _form(prefix: str) -> str:
    return re.sub(r"[0-9\s]", "", prefix)
