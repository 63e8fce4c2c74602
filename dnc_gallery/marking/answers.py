"""Find the tables of numbers in a program's output, among its prompts and headings."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

import numpy as np

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.geometry import Array
from dnc_gallery.marking.printout import NumberLine, array_of, blocks_of, cases_of, whole_number
from dnc_gallery.reading.text import check_lines

_PARTIAL = "--format tsv"  # in the note under a corner of our own text, in any language
LONGEST_ECHO = 3  # numbers on a line of input that a terminal repeats


class Answer(NamedTuple):
    """One table. Where it is unclear what is a heading, each reading is given, likeliest first."""

    case: str
    readings: list[Array]
    ragged: str = ""


def answers_in(text: str) -> list[Answer]:
    if re.match(r'\s*\{\s*"', text) or ('"table"' in text and "{" in text):
        return [_from_json(text[text.index("{") :])]
    if _PARTIAL in text:
        raise BadInput("it shows only a corner of its table; save the whole with --format tsv")
    if text.count("\n") > limits.ANSWER_LINES:
        raise TooLarge(f"it has more than {limits.ANSWER_LINES:,} lines, which is the limit")
    text = text if text.isascii() else unicodedata.normalize("NFKC", text)
    text = re.sub(r"\], *\[", "\n", re.sub(r"np\.u?int[0-9]+", "", text))  # Python's lists
    check_lines(text, "it")
    answers = []
    due = None
    for number, lines in cases_of(text):
        case = "" if number is None else f"case {number}"
        if number and due and number > due:
            answers.append(Answer(f"case {due}", [], "it is missing"))
        due = None if number is None else number + 1
        blocks = list(blocks_of(lines))
        # A lone number among words is not a board of one cell.
        if case or sum(len(r.numbers) for b in blocks for r in b) > 1 or len(text.split()) == 1:
            found = [_answer(case, rows) for rows in _tables(blocks)]
            answers += found or [Answer(case, [], "there is no table")] * bool(case)
    if not answers:
        raise BadInput("it has no table of whole numbers")
    if len(answers) > 1:
        answers = [a._replace(case=a.case or f"table {n}") for n, a in enumerate(answers, 1)]
    return answers


def _from_json(text: str) -> Answer:
    try:
        saved = json.loads(text)
        table, window = saved["table"], saved.get("options", {}).get("window")
        table = [[v if type(v) is int else whole_number(str(v)) for v in row] for row in table]
        numbers = not any(None in row for row in table)
        rows = [NumberLine(at, array_of(row)) for at, row in enumerate(table, 1)] if numbers else []
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise BadInput('it is not JSON with rows of numbers under "table"') from None
    if window or not rows or not len(rows[0].numbers):
        raise BadInput("it holds a window or another view, not a whole table")
    return _stacked("", rows, "row")


def _tables(blocks: list[list[NumberLine]]) -> list[list[NumberLine]]:
    """The largest block, and any other that is square. The rest is talk."""
    pieces = [_trimmed(piece) for block in blocks for piece in _parted(block)]
    pieces = [rows for rows in pieces if len(rows) > 1 or not rows[0].prefix]
    # A trace has words on every line, and a board before it is covered is nearly all alike.
    pieces = [rows for rows in pieces if len(rows) > 1 and not rows[-1].prefix] or pieces
    pieces = [rows for rows in pieces[:-1] if not _is_empty(rows)] + pieces[-1:]
    largest = max(reversed(pieces), key=lambda rows: sum(len(r.numbers) for r in rows), default=[])
    return [rows for rows in pieces if rows is largest or (len(rows) > 1 and _is_square(rows))]


def _is_square(rows: list[NumberLine]) -> bool:
    return 0 <= _width(rows) - len(rows) <= 1


def _is_empty(rows: list[NumberLine]) -> bool:
    return sum(int(np.count_nonzero(row.numbers)) for row in rows) <= 1


def _parted(block: list[NumberLine]) -> list[list[NumberLine]]:
    """A blank line, or typed input after a square, parts two tables; unless it spaces out one."""
    pieces: list[list[NumberLine]] = [[]]
    alike = 0  # rows in a row of one length
    for before, row in zip([block[0], *block], block, strict=False):
        changes = len(row.numbers) != len(before.numbers)
        is_input = changes and len(row.numbers) <= LONGEST_ECHO and alike == len(before.numbers) > 1
        if pieces[-1] and (row.after_gap or is_input):
            pieces.append([])
        pieces[-1].append(row)
        alike = 1 if changes or row.after_gap else alike + 1
    tall = [rows for rows in map(_trimmed, pieces) if len(rows) > 1]
    widths = {_width(rows) for rows in tall}
    has_stray_row = any(len(rows) == 1 and _width(rows) in widths for rows in pieces)
    are_whole = all(len(rows) >= _width(rows) - 1 for rows in tall)
    return pieces if tall and are_whole and not has_stray_row else [block]


def _width(rows: list[NumberLine]) -> int:
    cells: Counter[int] = Counter()
    for row in reversed(rows):
        cells[len(row.numbers)] += len(row.numbers)
    return cells.most_common(1)[0][0]


def _counts_up(numbers: Array) -> bool:
    return bool(numbers[0] in (0, 1) and (np.diff(numbers) == 1).all())


def _trimmed(rows: list[NumberLine]) -> list[NumberLine]:
    """Without the typed input or the column numbers before a table, or a total after it."""
    width, start, stop = _width(rows), 0, len(rows)
    while len(numbers := rows[start].numbers) != width and (
        rows[start].prefix
        or len(numbers) <= LONGEST_ECHO
        or (len(numbers) == width - 1 and _counts_up(numbers))
    ):
        start += 1
    while len(rows[stop - 1].numbers) == 1 < width:
        stop -= 1
    kept = rows[start:stop]
    if start and width <= LONGEST_ECHO and not kept[0].prefix:  # the input may go on a line more
        kept[0] = kept[0]._replace(prefix=":")
    return kept


def _labels(rows: list[NumberLine]) -> list[int]:
    """The number in each row's label, if all have one."""
    found = [re.fullmatch(r"[^0-9]*([0-9]{1,9})[^0-9]*", row.prefix) for row in rows]
    return [int(label[1]) for label in found if label] if all(found) and len(rows) > 1 else []


def _stacked(case: str, rows: list[NumberLine], unit: str = "line") -> Answer:
    width = _width(rows)
    for row in rows:
        if len(row.numbers) != width:
            count = f"{len(row.numbers)} number{'s' * (len(row.numbers) != 1)}"
            return Answer(case, [], f"{unit} {row.line} has {count}, but others have {width}")
    return Answer(case, [np.vstack([row.numbers for row in rows])])


def _answer(case: str, rows: list[NumberLine]) -> Answer:
    answer = _stacked(case, rows)
    if answer.ragged:
        return answer
    readings = answer.readings
    table = readings[0]
    if labels := _labels(rows):
        readings.insert(0, np.column_stack([labels, table]))
        del readings[1 + _counts_up(np.array(labels)) :]  # only row numbers may be passed over
    elif len(table) > 1 and table.shape[1] > 1:
        heading = bool(rows[0].prefix and not rows[1].prefix) or _counts_up(table[0, 1:])
        readings += [table[1:]] * heading
        readings += [t[:, 1:] for t in readings if len(t) > 1 and _counts_up(t[:, 0])]
        readings += [table[1:, 1:]] * (heading and _counts_up(table[1:, 0]))
    # Most answers are square, or have one column more.
    readings.sort(key=lambda t: max(len(t) - t.shape[1], t.shape[1] - len(t) - 1, 0))
    if len(table) == table.shape[1] + 1 > 2 and _counts_up(table[0]):  # perhaps numbered columns
        readings.append(table[1:])
    return answer
