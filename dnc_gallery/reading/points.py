"""Points in the plane, as typed, as a Python value, or from a table or a TSPLIB file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.reading import entries
from dnc_gallery.reading.columns import Column, columns_of
from dnc_gallery.reading.items import given_number, number_of
from dnc_gallery.reading.lists import inside_brackets
from dnc_gallery.reading.places import Place, PlaceAt, named, on_lines, point_at, refusal
from dnc_gallery.reading.tables import TableFile
from dnc_gallery.words.phrases import phrase

Spot = tuple[float, float]
_AXES = (
    re.compile(r"(?i)x|x[ _-]?(coord\w*|坐标)|横坐标|lon(gitude)?|lng|经度|east(ing)?"),
    re.compile(r"(?i)y|y[ _-]?(coord\w*|坐标)|纵坐标|lat(itude)?|纬度|north(ing)?"),
)
_ANGLES_AS_ROUND = str.maketrans("⟨<\u3008⟩>\u3009", "((()))")
_BRACKETED = r"[(\[{]([^()\[\]{}]*)[)\]}]"


def parse_points(value: Any) -> list[Spot]:
    if isinstance(value, str):
        return _spots(_typed_pairs(entries.folded(value)))
    if not isinstance(value, Iterable):
        raise BadInput(phrase("values.points.not-a-list", value=quoted(value)))
    listed = value.tolist() if hasattr(value, "tolist") else value
    return _spots(list(islice(listed, limits.POINTS + 1)))


def _typed_pairs(text: str) -> list[list[str]]:
    """Split typed points at brackets, or else at whichever separator does not part x from y."""
    text = text.translate(_ANGLES_AS_ROUND)
    if (inner := inside_brackets(text)) is not None:
        text = f"({inner})"  # without the list's name
    if len(bracketed := re.findall(_BRACKETED, text)) > 1:
        if stray := re.sub(rf"{_BRACKETED}|[\s,;、()\[\]{{}}]", "", text):
            raise BadInput(phrase("values.points.stray", value=quoted(stray)))
        return [re.split(r"[\s,;]+", group.strip()) for group in bracketed]
    text = re.sub(r" *, *", ",", text.strip().strip("()[]{} "))
    words = re.findall(r"[^\s,;、]+", text)
    for between in (r"[;\n、]", r"[\s;、]", r"[,;\n、]"):
        groups = [re.findall(r"[^\s,]+", group) for group in re.split(between, text)]
        if all(len(group) in (0, 2) for group in groups):
            return list(filter(None, groups))
    if "," in text and re.search(r"[\s;]", text):
        return [group.split(",") for group in re.split(r"[\s;]+", text)]
    return [words[at : at + 2] for at in range(0, len(words), 2)]


def _spots(pairs: Sequence[Any], place_at: PlaceAt = point_at) -> list[Spot]:
    if len(pairs) > limits.POINTS:
        raise TooLarge(phrase("values.points.too-many", most=limits.POINTS))
    spots, largest = [], limits.COORDINATE
    for at, pair in enumerate(pairs):
        try:
            x, y = pair
            is_plain = type(x) in (int, float) and type(y) in (int, float)
        except (TypeError, ValueError):
            is_plain = False
        if not (is_plain and -largest <= x <= largest and -largest <= y <= largest):
            x, y = _spot(pair, partial(place_at, at))
        spots.append((x, y))
    return spots


def _spot(pair: Any, place: Place) -> Spot:
    values = list(pair) if isinstance(pair, Iterable) and not isinstance(pair, str) else [pair]
    if len(values) != 2:
        raise refusal("values.points.not-a-pair", place, ",".join(map(str, values)))
    x, y = ((number_of if isinstance(v, str) else given_number)(v, place) for v in values)
    if max(abs(x), abs(y)) > limits.COORDINATE:
        raise TooLarge(phrase("values.points.too-far", place=named(place), most=limits.COORDINATE))
    return x, y


def read_points(file: TableFile, has_header: bool | None) -> list[Spot]:
    text = file.text.strip()
    if re.search(r"(?m)^\s*(NODE_COORD_SECTION|EDGE_WEIGHT_\w+)", text):
        spots, details = _tsplib(file)
    elif "\n" not in text and not re.search(r"\d", text):  # it is empty, or has only a heading
        spots, details = _table(file, has_header is not False)
    elif not file.is_workbook and (text[:1] in "([{" or "\n" not in text or inside_brackets(text)):
        spots, details = file._replace(text=text).parsed(parse_points), []
    else:
        spots, details = _table(file, has_header)
    ends = ""
    if spots:
        first, last = (f"{x},{y}" for x, y in (spots[0], spots[-1]))
        ends = phrase("reports.ends", first=first, last=last)
    file.report(phrase("reports.points", n=len(spots)), ends, *details)
    return spots


def _table(file: TableFile, has_header: bool | None) -> tuple[list[Spot], list[str]]:
    count = re.match(r"\s*([0-9]{1,9})[ \t,]*\n", file.text)
    if count:  # as a judge's input begins
        file = file._replace(text=file.text.replace(count[0].strip("\n"), "", 1))
    table = columns_of(file, None if count and has_header else has_header, "all", is_wide=True)
    headed = [[column for column in table.columns if axis.fullmatch(column.head)] for axis in _AXES]
    if any(column.head.casefold() == "z" for column in table.columns):
        raise BadInput(phrase("reading.points.has-z", name=file.name))
    if all(len(found) == 1 for found in headed):
        axes = [found[0] for found in headed]
    else:
        axes = [column for column in table.columns if column.has_numbers]
        axes = [column for column in axes if not (column.head and column.numbers_the_rows)]
        axes = axes[1:] if len(axes) == 3 and _only_counts(axes[0]) else axes
    if len(axes) != 2:
        raise BadInput(phrase("reading.points.columns", name=file.name, n=len(axes)))
    xs, ys = axes
    if count and int(count[1]) != len(xs.cells):
        raise _miscounted(file, int(count[1]), len(xs.cells))
    details = [phrase("reports.columns", x=xs.title, y=ys.title)] if len(table.columns) > 2 else []
    pairs = [[_quick(x), _quick(y)] for x, y in zip(xs.cells, ys.cells, strict=True)]
    spots = _spots(pairs, on_lines(file.name, xs.lines))
    return spots, [*details, *table.details, phrase("reports.count") if count else ""]


def _quick(cell: str) -> Any:
    """The commonest numbers, read without the care that the others need."""
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", cell):
        return float(cell) if "." in cell else int(cell)
    return cell


def _only_counts(column: Column) -> bool:
    return any(column.cells == [str(n + base) for n in range(len(column.cells))] for base in (0, 1))


def _miscounted(file: TableFile, stated: int, found: int) -> BadInput:
    return BadInput(phrase("reading.points.miscounted", name=file.name, stated=stated, found=found))


def _tsplib(file: TableFile) -> tuple[list[Spot], list[str]]:
    lines = file.text.split("\n")
    starts = [
        at
        for at, line in enumerate(lines)
        if re.match(r"\s*(NODE_COORD|DISPLAY_DATA)_SECTION", line)
    ]
    if not starts:
        raise BadInput(phrase("reading.points.only-distances", name=file.name))
    pairs, numbers = [], []
    for number, line in enumerate(lines[starts[0] + 1 :], starts[0] + 2):
        if re.match(r"\s*(EOF|\w+_SECTION)", line):
            break
        if words := line.split():
            pairs.append(list(map(_quick, words[1:])))
            numbers.append(number)
    stated = re.search(r"(?m)^\s*DIMENSION\s*:?\s*([0-9]{1,9})", file.text)
    if stated and int(stated[1]) != len(pairs):
        raise _miscounted(file, int(stated[1]), len(pairs))
    measure = re.search(r"EDGE_WEIGHT_TYPE\s*:?\s*(\w+)", file.text)
    details: list[str] = [phrase("reports.tsplib")]
    if measure and measure[1] != "EUC_2D":
        details.append(phrase("reports.own-distance", measure=measure[1]))
    return _spots(pairs, on_lines(file.name, numbers)), details
