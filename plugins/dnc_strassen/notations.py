"""Matrices as programs print them and as people type them, turned into plain rows."""

import re

from dnc_gallery import BadInput, Row, TooLarge
from dnc_strassen.bounds import MATRIX_SIDE
from dnc_strassen.words import WORDS

_NAME = r"\w++(?:\[\w*\]| \w++){0,6}"  # with its type, as in int a[2][2]
_CALL = r"(?:(?:np\.|numpy\.|torch\.)?(?:array|matrix|Matrix|tensor)\s*\(\s*)?"
_BRACKETED = re.compile(
    rf"\s*(?:{_NAME}\s*:?=\s*)?{_CALL}([\[{{].*[\]}}])(?:\s*,\s*dtype=[\w.]+)?\s*\)?\s*;?\s*", re.S
)
_LATEX = re.compile(
    r"(?:[\s$]|\\\[|\\left[(\[])*(?:\w+\s*=\s*(?:\\left[(\[]\s*)?)?"
    r"\\begin\{(?:[bpB]?matrix|array\}\{[lcr| ]+)\}([^\0]*?)\\end\{\w+\}"
    r"(?:[\s$.,]|\\\]|\\right[)\]])*"
)
_LATEX_FRACTION = r"(?<![0-9.])\\[dt]?frac(?:\{(-?[0-9]+)\}|([0-9]))(?:\{([0-9]+)\}|([0-9]))"
_EXPRESSION = re.compile(r"\\begin\{|[\[{(⎡]\s*-?[0-9][^\n]*[\s,][0-9-][^\n]*[\]})⎤]")
_PLAIN_ROW = re.compile(r"(?m)^\s*-?[0-9.]+[\s,;]+-?[0-9]")
_R_LABEL = re.compile(r"\[(?:,[0-9]+|[0-9]+,)\]")
_PART_ONLY = re.compile(r"(?m)(?:^|[\s,\[])\.\.\.[\s,\]]|^\s*Columns? [0-9]+|e[-+][0-9]+ \*$")


def rows_in_notation(text: str, name: str) -> tuple[list[Row], str] | None:
    """The rows and the notation's name (or that name's key), or None for a plain table."""
    if text.lstrip().lower().startswith("%%matrixmarket"):
        return _matrix_market(text, name), "Matrix Market"
    if found := _PART_ONLY.search(text):
        raise _fault("errors.cut-short", name, _line_at(text, found.end() - 1))
    if _R_LABEL.search(text) and re.search(r"\[,1\]", text):
        return _printed_by_r(text, name), "read.r"
    if found := _LATEX.fullmatch(text):
        body = re.sub(_LATEX_FRACTION, _as_fraction, re.sub(r"(?<=\\\\)\[[^\]]*\]", "", found[1]))
        return _split(text, found.start(1), body, r"\\\\", "&"), "LaTeX"
    if found := _BRACKETED.fullmatch(text):
        # Where each row has its own brackets, a line may end in the middle of one.
        is_nested = re.match(r"[\[{]\s*[\[{]", found[1])
        body = re.sub(r"[\[{]", " ", found[1])
        ends = r"[\]}]" if is_nested else r"[\]};\n]"
        return _split(text, found.start(1), body, ends, r"[\s,]+"), "read.brackets"
    if (found := _EXPRESSION.search(text)) and not _PLAIN_ROW.search(text):
        raise _fault("errors.formula", name, _line_at(text, found.start()))
    return None


def _as_fraction(found: re.Match[str]) -> str:
    return f"{found[1] or found[2]}/{found[3] or found[4]}"


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _split(text: str, start: int, body: str, row_end: str, separator: str) -> list[Row]:
    rows, line = list[Row](), _line_at(text, start)
    for piece in re.split(f"({row_end})", body):
        content = piece.strip(", \t\n")
        if content and not re.fullmatch(row_end, piece) and len(rows) <= MATRIX_SIDE:
            cells = [cell.strip() for cell in re.split(separator, content)]
            rows.append(Row(line + piece.count("\n", 0, piece.index(content)), cells))
        line += piece.count("\n")
    return rows


def _printed_by_r(text: str, name: str) -> list[Row]:
    """Read a matrix as R prints it: a few columns at a time, with each row labelled again."""
    rows: dict[str, Row] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.match(r"\s*\[([0-9]+),\](.*)", line):
            rows.setdefault(found[1], Row(number, [])).cells.extend(found[2].split())
        elif _R_LABEL.sub("", line).strip() and rows:
            raise _fault("errors.not-a-row", name, number)
    return list(rows.values())


def _matrix_market(text: str, name: str) -> list[Row]:
    banner = text.split(None, 5)[:5]
    layout, field, symmetry = [word.lower() for word in [*banner, "", "", "", ""][2:5]]
    lines = [
        Row(number, line.split())
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip() and not line.lstrip().startswith("%")
    ]
    is_sparse = layout == "coordinate"
    if (
        layout not in ("coordinate", "array")
        or field not in ("integer", "real", "pattern")
        or symmetry not in ("general", "symmetric", "skew-symmetric")
        or not lines
    ):
        raise BadInput(WORDS("errors.market-kind", file=name))
    size, *entries = lines
    count = 3 if is_sparse else 2
    height, width, *stated = _whole_numbers(name, size, count, count)
    if max(height, width) > MATRIX_SIDE:
        raise TooLarge(WORDS("errors.too-large", file=name, limit=MATRIX_SIDE))
    if not is_sparse:  # column by column; of a symmetric matrix, only the lower triangle
        below = {"general": -width, "symmetric": 0, "skew-symmetric": 1}[symmetry]
        places = [(r, c) for c in range(width) for r in range(max(0, c + below), height)]
        stated = [len(places)]
    if len(entries) != stated[0]:
        raise _fault("errors.market-count", name, size.line, stated=stated[0], found=len(entries))
    if not is_sparse:
        pairs = zip(places, entries, strict=True)
        entries = [Row(e.line, [str(r + 1), str(c + 1), *e.cells]) for (r, c), e in pairs]
    values: dict[tuple[int, int], str] = {}
    for entry in entries:
        row, col = _whole_numbers(name, entry, 2, 2 if field == "pattern" else 3)
        value = "1" if field == "pattern" else entry.cells[2]
        cells = {(row, col): value}
        if symmetry != "general" and row != col:
            negated = value[1:] if value.startswith("-") else "-" + value.lstrip("+")
            cells[col, row] = value if symmetry == "symmetric" else negated
        if any(at in values or not (0 < at[0] <= height and 0 < at[1] <= width) for at in cells):
            where = {"row": row, "col": col, "height": height, "width": width}
            raise _fault("errors.market-place", name, entry.line, **where)
        values |= cells
    return [
        Row(size.line, [values.get((row, col), "0") for col in range(1, width + 1)])
        for row in range(1, height + 1)
    ]


def _whole_numbers(name: str, row: Row, count: int, cells: int) -> list[int]:
    words = row.cells[:count]
    if len(row.cells) != cells or not all(re.fullmatch("[0-9]{1,9}", word) for word in words):
        raise _fault("errors.market-numbers", name, row.line, n=cells)
    return [int(word) for word in words]


def _fault(key: str, name: str, line: int, **fields: int) -> BadInput:
    return BadInput(WORDS(key, file=name, line=line, **fields))
