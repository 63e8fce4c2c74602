"""Set a lecturer's own text, with its emphasis, code, formulas, lists and tables."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import fsum
from operator import itemgetter

from dnc_gallery.reading.blocks import BULLET, Grid, Inlines, Paragraph
from dnc_gallery.scene.equations import ANCHORS, notation_of
from dnc_gallery.scene.formulas import formula, unbroken_parts
from dnc_gallery.scene.lettering import packed, printable, text_width, words_of
from dnc_gallery.scene.marks import ANCHOR_SHARE, Box, Colour, Text
from dnc_gallery.scene.meanings import (
    PARAGRAPH_GAP,
    Entry,
    Item,
    Passage,
    Run,
    Tabular,
    plain_text,
)
from dnc_gallery.scene.picture import LINE_HEIGHT, Picture, column, label, line, rectangle, row

INDENT, MOST_DEPTH = 1.4, 5  # in ems, for each list that a paragraph is in
BOLD_WIDTH = 1.04
CELL_PADDING, ROW_PADDING = 0.5, 0.2  # in ems
FORMULAS_SHARE = 0.65  # of a table's width, up to which its formulas stay on one line
_INNER_BULLET = "–"
_NEVER_FIRST = tuple("，。：；、？！）”》")

Atom = tuple[Run, str]  # a character or an unbroken part of a formula, with the run that it is in


def runs_of(inlines: Inlines, bold: bool = False) -> list[Run]:
    runs = []
    for text, is_bold, italic, mono, own, link in inlines:
        shown = text if text == "\n" else printable(notation_of(own.tree) if own else text)
        runs.append(Run(shown, bold or is_bold, italic, mono, own is not None, link))
    return runs


def item_of(paragraph: Paragraph) -> Item:
    depth, marker = min(paragraph.depth, MOST_DEPTH), paragraph.marker
    marker = _INNER_BULLET if marker == BULLET and depth > 1 else marker
    return Item(runs_of(paragraph.inlines), marker, depth, depth * INDENT)


def passage(
    items: Sequence[Item], width: float, size: float, colour: Colour = "ink", body: bool = False
) -> Picture:
    """Paragraphs at a width. A `body` is a slide's main text."""
    parts = [column(lines_of(item, width, size, colour), 0) for item in items]
    meaning = Passage(items, size, colour, body, hangs=INDENT)
    return column(parts, PARAGRAPH_GAP * size).meant(meaning)


def lines_of(item: Item, width: float, size: float, colour: Colour = "ink") -> list[Picture]:
    """A paragraph's lines, each as wide as `width`."""
    indent, lines = item.indent * size, []
    for atoms in _lines(item.runs, width - indent, size):
        words = _set(atoms, size, colour)
        x = indent + (width - indent - words.width) * ANCHOR_SHARE[item.anchor]
        lines.append(Picture(width, words.height).put(words, x, 0))
    if item.marker:
        marker = label(item.marker, size, colour)
        x = indent - max(INDENT * size, marker.width)
        lines[0].put(marker, x, (lines[0].height - marker.height) / 2)
    return lines


def divided(item: Item, width: float, size: float, most_lines: int) -> list[Item]:
    """A paragraph as several, if it has more lines than a page holds."""
    lines = _lines(item.runs, width - item.indent * size, size)
    if len(lines) <= most_lines:
        return [item]
    parts = []
    for start in range(0, len(lines), most_lines):
        atoms = (atom for one in lines[start : start + most_lines] for atom in one)
        runs = [run._replace(text=text) for run, text in _joined(list(atoms))]
        parts.append(item._replace(runs=runs, marker="" if start else item.marker))
    return parts


def _words(runs: Sequence[Run]) -> list[list[Atom]]:
    """The pieces between which a line may break."""
    atoms = [
        (run, part)
        for run in runs
        for part in (unbroken_parts(run.text) if run.formula else run.text)
    ]
    # Each part of a formula stands as one letter while the breaks are found.
    text = "".join(part if len(part) == 1 else "x" for _, part in atoms)
    words: list[list[Atom]] = []
    at = 0
    for word in words_of(text):
        if not words or not word.startswith(_NEVER_FIRST):
            words.append([])
        words[-1] += atoms[at : at + len(word)]
        at += len(word)
    return words


def _lines(runs: Sequence[Run], width: float, size: float) -> list[list[Atom]]:
    def measured(atoms: list[Atom]) -> tuple[list[Atom], float]:
        return atoms, fsum(_width(run, text, size) for run, text in _joined(atoms))

    def fits(words: list[tuple[list[Atom], float]]) -> bool:
        return fsum(map(itemgetter(1), words)) <= width

    lines: list[list[Atom]] = []
    for is_break, part in groupby(runs, lambda run: run.text == "\n"):
        if is_break:
            lines[-1:] = [[*(lines[-1] if lines else ()), (next(part), "\n")]]
            continue
        pieces = []
        for word in map(measured, _words(list(part))):
            pieces += [word] if fits([word]) else [measured([atom]) for atom in word[0]]
        lines += [[atom for word, _ in one for atom in word] for one in packed(pieces, fits)]
    return lines or [[]]


def _joined(atoms: Sequence[Atom]) -> Iterator[Atom]:
    for run, own in groupby(atoms, itemgetter(0)):
        yield run, "".join(text for _, text in own)


def _width(run: Run, text: str, size: float) -> float:
    if run.formula and "{" in text:
        return formula(text, size).width
    is_wider = run.bold and not run.mono and text.isascii()
    return text_width(text, run.mono) * size * (BOLD_WIDTH if is_wider else 1)


def _set(atoms: Sequence[Atom], size: float, colour: Colour) -> Picture:
    """One line. If it has several styles it is set word by word, since gaps would add up."""
    looks = [
        (run._replace(text="", formula=run.formula and "{" in run.text), text)
        for run, text in atoms
        if text != "\n"
    ]
    height, pieces = size * LINE_HEIGHT, list(_joined(looks))
    pictures = [Picture(0, height)]
    for at, (run, text) in enumerate(pieces):
        text = text.rstrip() if at == len(pieces) - 1 else text
        text = text if at else text.lstrip()
        if run.formula and "{" in text:
            pictures.append(formula(text, size, colour))
            continue
        is_alone, ink = len(pieces) == 1, "accent-a" if run.link else colour
        for word in [text] if is_alone else re.findall(" +|[^ ]+", text):
            width = _width(run, word, size)
            mark = Text(word, 0, height / 2, size, ink, "start", run.mono, run.bold, run.italic)
            mark = mark if is_alone else mark._replace(x=width / 2, anchor="middle")
            pictures.append(Picture(width, height, [mark] if word.strip() else []))
    return row(pictures, 0)


def grid_cells(grid: Grid) -> list[list[Item]]:
    return [
        [
            Item(runs_of(cell, bold=not number), anchor=ANCHORS[alignment])
            for cell, alignment in zip(cells, grid.alignments, strict=True)
        ]
        for number, cells in enumerate(grid.rows)
    ]


def column_widths(rows: Sequence[Sequence[Item]], width: float, size: float) -> list[float]:
    """Widths that fill `width`. Text wraps in the widest columns, and before formulas do."""

    def wanted(item: Item) -> float:
        text = fsum(_width(run, run.text, size) for run in item.runs)
        return text + (2 * CELL_PADDING + 0.3) * size

    widths = [max(map(wanted, items)) for items in zip(*rows, strict=True)]
    if fsum(widths) <= width:
        return [own * width / fsum(widths) for own in widths]
    formulas = {at for items in rows for at, item in enumerate(items) if _is_formula(item)}
    kept = fsum(widths[at] for at in formulas)
    if kept > FORMULAS_SHARE * width:
        return shared_out(width, widths)
    others = [own for at, own in enumerate(widths) if at not in formulas]
    shares = iter(shared_out(width - kept, others))
    return [own if at in formulas else next(shares) for at, own in enumerate(widths)]


def breaks_a_number(rows: Sequence[Sequence[Item]], widths: Sequence[float], size: float) -> bool:
    """Whether a table has a number that is wider than its column."""
    return any(
        _width(run, number, size) > width - 2 * CELL_PADDING * size
        for items in rows
        for item, width in zip(items, widths, strict=True)
        for run in item.runs
        for number in re.findall(r"[0-9][0-9.,]*", run.text)
    )


def shared_out(room: float, wanted: Sequence[float]) -> list[float]:
    """Widths for columns. A narrow one has what it wants, and the wide ones share the rest."""
    widths = list(wanted)
    for done, at in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[at] = min(widths[at], room / (len(widths) - done))
        room -= widths[at]
    return widths


def _is_formula(item: Item) -> bool:
    return len(item.runs) == 1 and item.runs[0].formula


def ruled_table(rows: Sequence[Sequence[Item]], widths: Sequence[float], size: float) -> Picture:
    """A table whose first row is its heading, and whose cells wrap."""
    padding, whole, heights = CELL_PADDING * size, Picture(fsum(widths), 0), []
    for number, items in enumerate(rows):
        cells = [
            column(lines_of(item, width - 2 * padding, size), 0)
            for item, width in zip(items, widths, strict=True)
        ]
        top, height = whole.height, max(cell.height for cell in cells) + 2 * ROW_PADDING * size
        if not number:
            whole.add([rectangle(Box(0, 0, whole.width, height), "panel")])
        for at, cell in enumerate(cells):
            whole.put(cell, fsum(widths[:at]) + padding, top + (height - cell.height) / 2)
        whole.height = top + height
        whole.add([line([(0, whole.height), (whole.width, whole.height)], "outline")])
        heights.append(height)
    entries = [
        [Entry(plain_text(item.runs), "ink", None if number else "panel", item) for item in items]
        for number, items in enumerate(rows)
    ]
    return whole.meant(Tabular(entries, widths, heights, size, "start", range(len(rows)), padding))
