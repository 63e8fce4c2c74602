"""A lecturer's formula, from its MathML: in dnc's notation, or set on lines of its own."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from math import fsum
from typing import TYPE_CHECKING

from dnc_gallery.scene.formulas import SCRIPT, formula
from dnc_gallery.scene.marks import ANCHOR_SHARE, Anchor, Point
from dnc_gallery.scene.meanings import Item, Passage, Run
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture, column, line, row

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

ANCHORS: dict[str, Anchor] = {"left": "start", "center": "middle", "right": "end"}
_RELATIONS = set("=≠<>≤≥≦≧⩽⩾≈∼≡≪≫∈∉⊂⊆⊃⊇→←↔⇒⇐⇔⟹⟸⟺∝")
_OPERATIONS = set("+−±∓×·⋅÷∪∩∧∨⊕⊗∗")
_LARGE = set("∑∏⋃⋂")
_OPENING = set("([{⌊⌈⟨,")
_SCRIPTS = {
    **dict.fromkeys(("msub", "munder"), "_"),
    **dict.fromkeys(("msup", "mover"), "^"),
    **dict.fromkeys(("msubsup", "munderover"), "_^"),
}
_UNDERBRACE, _OVERBRACE = "⏟", "⏞"
_ACCENTS = {"^": "\u0302", "~": "\u0303", "―": "\u0305", "¯": "\u0304", "→": "\u20d7"}
# The outline of each bracket that opens, within a box of side 1.
_BRACKETS: dict[str, Sequence[Point]] = {
    "(": [(1, 0), (0.4, 0.1), (0.1, 0.28), (0, 0.5), (0.1, 0.72), (0.4, 0.9), (1, 1)],
    "[": [(1, 0), (0.2, 0), (0.2, 1), (1, 1)],
    "⌊": [(0.2, 0), (0.2, 1), (1, 1)],
    "⌈": [(1, 0), (0.2, 0), (0.2, 1)],
    "|": [(0.5, 0), (0.5, 1)],
    "{": [(1, 0), (0.5, 0.06), (0.5, 0.44), (0, 0.5), (0.5, 0.56), (0.5, 0.94), (1, 1)],
}
_CLOSING = dict(zip(")]⌋⌉}", "([⌊⌈{", strict=True))


def _flat(elements: Iterable[Element]) -> Iterator[Element]:
    """The elements, without the rows and styles that only group them."""
    for element in elements:
        if element.tag in ("math", "mrow", "mstyle", "mtd", "mpadded"):
            yield from _flat(element)
        else:
            yield element


def _sign(element: Element) -> str:
    """An element's own text, or that of what its exponent or subscript belongs to."""
    return _sign(element[0]) if element.tag in _SCRIPTS else element.text or ""


def notation_of(*elements: Element, is_tight: bool = False) -> str:
    """On one line, spaced as TeX would. Within an exponent, signs are `is_tight`."""
    text, flat = "", list(_flat(elements))
    for before, element, after in zip([None, *flat], flat, [*flat[1:], None], strict=False):
        sign, own = _sign(element), _notation(element, is_tight)
        earlier = "" if before is None else _sign(before)
        is_unary = before is None or earlier in _RELATIONS | _OPERATIONS | _OPENING
        if sign in _RELATIONS or (sign in _OPERATIONS and not is_unary):
            own = own if is_tight else f" {own} "
        elif sign in (",", ";"):
            own += "" if is_tight else " "
        elif sign in _LARGE or (re.fullmatch("[a-zA-Z]{2,}", sign) and element.tag != "mtext"):
            is_applied = after is not None and _sign(after) in _OPENING and not len(element)
            own = ("" if is_unary or earlier == "/" else " ") + own + ("" if is_applied else " ")
        elif element.tag in ("msqrt", "mroot") and after is not None and _sign(after).isalnum():
            own += " "  # so that the root does not seem to cover what follows
        text += own
    return re.sub(" +", " ", text).strip()


def _braced(element: Element) -> tuple[Element, Sequence[Element], str] | None:
    """What a brace lies under or over, with its label if it has one, and the brace."""
    if element.tag not in _SCRIPTS:
        return None
    if element[1].text in (_UNDERBRACE, _OVERBRACE):
        return element[0], [], element[1].text
    inner = _braced(element[0])
    return inner and (inner[0], element[1:], inner[2])


def _notation(element: Element, is_tight: bool) -> str:
    if braced := _braced(element):  # its label goes below, where it cannot pass for a power
        inner, label = notation_of(braced[0]), notation_of(*braced[1], is_tight=True)
        return f"[{inner}]_{{{label}}}" if label else f"[{inner}]"
    parts = [notation_of(part, is_tight=is_tight) for part in element]
    if element.tag in _SCRIPTS:
        base, scripts = parts[0], [notation_of(part, is_tight=True) for part in element[1:]]
        if element.tag == "mover" and scripts[0] in _ACCENTS:
            return "".join(letter + _ACCENTS[scripts[0]] for letter in base)
        if not scripts[0].strip("′″"):
            return base + "".join(scripts)
        marked = zip(_SCRIPTS[element.tag], scripts, strict=True)
        return base + "".join(f"{mark}{{{script}}}" for mark, script in marked)
    match element.tag:
        case "mfrac" if element.get("linethickness") == "0":  # a binomial coefficient
            return "^{{{}}}_{{{}}}".format(*parts)
        case "mfrac":
            return "\\frac{{{}}}{{{}}}".format(*(notation_of(part) for part in element))
        case "msqrt":
            return _root(notation_of(*element, is_tight=is_tight))
        case "mroot":
            return f"^{{{parts[1]}}}{_root(parts[0])}"
        case "mtable":
            return "; ".join(", ".join(filter(None, map(notation_of, cells))) for cells in element)
        case "mspace" | "mphantom":
            return "\u2003" if element.get("width") in ("1em", "2em") else " "
    return (element.text or "") + "".join(parts)


def _root(radicand: str) -> str:
    return f"√{radicand}" if re.fullmatch(r"\w|[\d.]+", radicand) else f"√({radicand})"


def _is_line_break(element: Element) -> bool:
    return "linebreak" in element.attrib


def _is_tall(element: Element) -> bool:
    if element.tag in _SCRIPTS:
        return _sign(element) in _LARGE or bool(_braced(element)) or not is_one_line(element[0])
    if element.tag == "msqrt":
        return not is_one_line(*element)
    return element.tag in ("mfrac", "mtable") or _is_line_break(element)


def is_one_line(*elements: Element) -> bool:
    """Whether a formula loses nothing by being set as a line of text."""
    return not any(map(_is_tall, _flat(elements)))


def equation(tree: Element, size: float) -> Picture:
    """A formula with its fractions, sums, cases and matrices stacked."""
    runs = groupby(_flat([tree]), _is_line_break)
    return column([_set(size, *run) for is_break, run in runs if not is_break], 0.2 * size, 0.5)


def _set(size: float, *elements: Element, anchor: Anchor = "middle") -> Picture:
    """A row of parts, whose middles are in line. Brackets round a tall part grow with it."""
    flat = list(_flat(elements))
    tall = {at: _tall(element, size) for at, element in enumerate(flat) if _is_tall(element)}
    if not tall:
        return _text(notation_of(*flat), size, anchor)
    for opening, closing in _pairs([element.text or "" for element in flat]):
        if heights := [tall[at].height for at in range(opening, closing) if at in tall]:
            for at in (at for at in (opening, closing) if at < len(flat)):
                tall[at] = _bracket(flat[at].text or "", at == closing, max(heights), size)
    pictures: list[Picture] = []
    for is_tall, run in groupby(range(len(flat)), tall.__contains__):
        places = list(run)
        if is_tall:
            pictures += map(tall.__getitem__, places)
        else:
            text = notation_of(*map(flat.__getitem__, places))
            is_binary = places[0] and text[:1] in _OPERATIONS
            pictures.append(_text(f"{text[0]} {text[1:]}" if is_binary else text, size))
    return row(pictures, 0.2 * size)


def _pairs(signs: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Where each bracket opens and closes. One that never closes reaches past the end."""
    opened: list[int] = []
    for at, sign in enumerate(signs):
        if opened and (sign in _CLOSING or sign == signs[opened[-1]] == "|"):
            yield opened.pop(), at
        elif sign in _BRACKETS:
            opened.append(at)
    yield from ((at, len(signs)) for at in opened)


def _bracket(sign: str, closes: bool, height: float, size: float) -> Picture:
    width, outline = 0.35 * size, _BRACKETS[_CLOSING.get(sign, sign)]
    points = [((1 - x if closes else x) * width, y * height) for x, y in outline]
    return Picture(width, height, [line(points, "ink", size / 16)])


def _text(notation: str, size: float, anchor: Anchor = "middle") -> Picture:
    picture = formula(notation.strip(), size)
    item = Item([Run(notation.strip(), formula=True)], anchor=anchor)
    return picture.meant(Passage([item], size, wraps=False))


def _tall(element: Element, size: float) -> Picture:
    if element.tag == "mtable":
        return _table(element, size)
    if element.tag == "msqrt":
        inner, sign = _set(size, *element), 0.7 * size
        width, height = inner.width + sign, inner.height
        points = [(0, 0.6 * height), (sign / 2, height), (sign, 0), (width, 0)]
        return Picture(width, height, [line(points, "ink", size / 16)]).put(inner, sign, 0)
    if element.tag == "mfrac":
        top, bottom = (_set(size, part) for part in element)
        bar = Picture(max(top.width, bottom.width) + 0.3 * size, 0)
        if element.get("linethickness") != "0":
            bar.add([line([(0, 0), (bar.width, 0)], "ink", size / 16)])
        return _about(top, bar, bottom)
    if element.tag not in _SCRIPTS:  # a line break within another part
        return Picture(size, 0)
    small = max(min(size, SMALLEST_SIZE), SCRIPT * size)
    if braced := _braced(element):
        return _with_brace(*braced, size, small)
    scripts = dict.fromkeys("^_", Picture(0, 0))
    for mark, part in zip(_SCRIPTS[element.tag], element[1:], strict=True):
        scripts[mark] = _text(notation_of(part, is_tight=True), small)
    if _sign(element) in _LARGE:
        sign_alone = _text(_sign(element), 1.4 * size)
        close = Picture(sign_alone.width, 1.4 * size).put(sign_alone, 0, -0.28 * size)
        return _about(scripts["^"], close, scripts["_"])
    base = _set(size, element[0])
    between = Picture(0, max(0, base.height - 2 * small))
    return row([base, _about(scripts["^"], between, scripts["_"])], 0)


def _with_brace(
    inner: Element, label: Sequence[Element], sign: str, size: float, small: float
) -> Picture:
    base, depth, is_under = _set(size, inner), 0.35 * size, sign == _UNDERBRACE
    points = [(y * base.width, (1 - x if is_under else x) * depth) for x, y in _BRACKETS["{"]]
    parts = [Picture(base.width, depth, [line(points, "ink", size / 16)])]
    parts += [_text(notation_of(*label), small)] if label else []
    if is_under:
        return _about(Picture(0, 0), base, column(parts, 0, 0.5))
    return _about(column(parts[::-1], 0, 0.5), base, Picture(0, 0))


def _about(above: Picture, middle: Picture, below: Picture) -> Picture:
    """Three pictures in a column, with the second at its centre."""
    spare = above.height - below.height
    pads = Picture(0, max(0, -spare)), Picture(0, max(0, spare))
    return column([pads[0], above, middle, below, pads[1]], 0, 0.5)


def _table(table: Element, size: float) -> Picture:
    def anchor(cell: Element) -> Anchor:
        return ANCHORS.get(cell.get("columnalign", ""), "middle")

    rows = [[_set(size, cell, anchor=anchor(cell)) for cell in cells] for cells in table]
    columns = zip_longest(*rows, fillvalue=Picture(0, 0))
    widths = [max(picture.width for picture in pictures) for pictures in columns]
    gap = 0.25 * size if table.get("columnspacing", "").startswith("0") else size
    lines = []
    for cells, pictures in zip(table, rows, strict=True):
        height = max((picture.height for picture in pictures), default=0)
        one, x = Picture(fsum(widths) + gap * (len(widths) - 1), height), 0.0
        for cell, picture, width in zip(cells, pictures, widths, strict=False):
            left = x + (width - picture.width) * ANCHOR_SHARE[anchor(cell)]
            one.put(picture, left, (height - picture.height) / 2)
            x += width + gap
        lines.append(one)
    return column(lines, 0.1 * size)
