"""A program's output as lines of plain text, and the cases that they fall into."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.marking.padding import without_padding
from dnc_gallery.reading.entries import plain
from dnc_gallery.reading.text import check_lines, without_colours
from dnc_gallery.words.phrases import phrase

_CASE = r"(?i)^\W*(?:test ?case|case|测试用例|用例|样例) *[:#]* *([0-9]{1,9}) *[:.]?"
_CASE_AFTER_PROMPT = r"CASE: ?([0-9]{1,9})\s*$"
_PARTIAL = "--format tsv"  # in the note under a corner of our own text, in any language
_REWRITTEN = {
    r"np\.(?:u?int[0-9]*|float[0-9]*|str_)": "",
    r"(?<=\d)[₀-₉]++(?!\d)": "",  # that tell equal items apart
    r"\A\[?(?:[0-9]{4}-[0-9-]{5}[ T])?[0-9]{2}:[0-9]{2}:[0-9]{2}\S*": "",  # a log's time stamp
    r"\A(?: *>)+(?= )": "",  # a quotation in a letter
    r"(?<=\s)&(?=\s.*\\\\)|\\\\(?= *(?:\\hline)? *$)|\\hline": " ",  # a table in LaTeX
}


class Line(NamedTuple):
    """One line of a printout. `inked` is the same text with its colour codes."""

    number: int
    text: str
    inked: str = ""


class Printout(NamedTuple):
    """All of an output, or one `case` of it. One that `is_followed` may end in the next's input."""

    lines: list[Line]
    case: int | None = None
    is_followed: bool = False

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.lines if line.text.strip()]

    @property
    def is_one_word(self) -> bool:
        """Whether it is a single word, or a short case. Only then is a lone number a table."""
        words = self.text.replace(":", " ").split()
        return len(words) == 1 or (self.case is not None and len(words) <= 4)

    def without(self, lines: list[Line]) -> Printout:
        left_out = set(lines)
        return self._replace(lines=[line for line in self.lines if line not in left_out])

    def cases(self) -> list[Printout]:
        """Split it into cases, at headings such as CASE:1, or else at a judge's YES or NO."""
        found = list(_under_headings(self.lines)) or list(_under_verdicts(self.lines))
        return [case._replace(is_followed=True) for case in found[:-1]] + (found[-1:] or [self])


def printout_of(text: str) -> Printout:
    if "{" in text and '"table"' in text:
        text = _saved_table(text[text.index("{") :])
    if _PARTIAL in text:
        raise BadInput(phrase("judging.answer.corner"))
    if text.count("\n") > limits.ANSWER_LINES:
        raise TooLarge(phrase("judging.answer.too-long", most=limits.ANSWER_LINES))
    text = text.replace("\0", "␀")  # a character that was never set, which numpy would drop
    text = without_padding(text)
    text = re.sub(r"\], *(?=\[|['\"]?\w+['\"]?:)", "]\r", text)  # each inner list is a line
    check_lines(text.replace("\r", "\n"), phrase("nouns.it"))
    rewrites = {old: new for old, new in _REWRITTEN.items() if _may_occur(old, text)}
    return Printout(
        [
            _line(number, part, rewrites)
            for number, line in enumerate(text.split("\n"), 1)
            for part in line.split("\r")
        ]
    )


def _may_occur(pattern: str, text: str) -> bool:
    is_numbers = re.fullmatch(r"[-0-9\s,]*", text)
    return not is_numbers and bool(re.search("(?m)" + pattern.replace(r"\A", "^"), text))


def _line(number: int, text: str, rewrites: dict[str, str]) -> Line:
    for old, new in rewrites.items():
        text = re.sub(old, new, text)
    if "empty item" in text:  # as Node prints the cells that were never set
        text = re.sub(r"<([0-9]{1,4}) empty items?>", lambda m: "null, " * int(m[1]), text)
    if text.isascii():
        return Line(number, without_colours(text), text)
    text = re.sub("[\u200b\ufe0f]", "", text)
    return Line(number, plain(without_colours(text)), plain(text))


def _saved_table(text: str) -> str:
    """The table of a JSON result, with tabs."""

    def written(value: Any) -> str:
        return "" if value is None else str(value)

    try:
        saved = json.loads(text, parse_int=str, parse_float=str)
        rows, window = saved["table"], saved.get("options", {}).get("window")
        if rows and isinstance(rows[0], dict):
            rows = [list(rows[0]), *(record.values() for record in rows)]
        lines = ["\t".join(map(written, row)) for row in rows]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise BadInput(phrase("judging.answer.not-json")) from None
    if window:
        raise BadInput(phrase("judging.answer.not-whole"))
    return "\n".join(lines)


def _under_headings(lines: list[Line]) -> Iterator[Printout]:
    case = None
    for line in lines:
        found = re.match(_CASE, line.text) or re.search(_CASE_AFTER_PROMPT, line.text)
        if found:
            yield from [case] if case else []
            case = Printout([Line(line.number, ":" + line.text[found.end() :])], int(found[1]))
        elif case:
            case.lines.append(line)
    yield from [case] if case else []


def _under_verdicts(lines: list[Line]) -> Iterator[Printout]:
    starts = [at for at, line in enumerate(lines) if line.text.strip().upper() in ("YES", "NO")]
    if starts and not any(line.text.strip() for line in lines[: starts[0]]):
        for number, (start, stop) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
            yield Printout(lines[start:stop], number if len(starts) > 1 else None)
