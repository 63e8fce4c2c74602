"""Set formulas with real exponents, subscripts and fractions, as plain marks."""

import re

from dnc_gallery.notation import Piece, pieces, with_small_digits
from dnc_gallery.scene.lettering import packed, printable, text_width, words_of
from dnc_gallery.scene.marks import Colour, Text
from dnc_gallery.scene.meanings import Prose
from dnc_gallery.scene.picture import LINE_HEIGHT, SMALLEST_SIZE, Picture, column, label, line

SCRIPT, FRACTION, SMALLEST = 0.7, 0.85, SMALLEST_SIZE
_GLUE = "\xa0"


def formula(text: str, size: float, colour: Colour = "ink") -> Picture:
    """A formula on one line, whose middle is the middle of its ordinary letters."""
    parts = pieces(with_small_digits(printable(text).replace(_GLUE, " ")))
    if len(parts) == 1 and not parts[0].mark:
        return label(parts[0].text, size, colour)
    placed: list[tuple[Picture, float, float]] = []  # each with its left edge and its middle
    x = script_x = 0.0
    for at, piece in enumerate(parts):
        if not piece.mark:
            is_held = any(after.mark in "^_" for after in parts[at + 1 : at + 2])
            picture, rise = _letters(piece.text, size, colour, is_held), 0.0
        elif piece.mark == "\\frac":
            picture, rise = _fraction(piece, size, colour), 0
        else:
            picture = formula(piece.text, max(min(size, SMALLEST), size * SCRIPT), colour)
            rise = size * (0.42 if piece.mark == "^" else -0.32)
        is_stacked = at and {parts[at - 1].mark, piece.mark} == {"^", "_"}
        script_x = script_x if is_stacked else x
        placed.append((picture, script_x, -rise))
        x = max(x, script_x + picture.width)
    half = max(
        [size * LINE_HEIGHT / 2, *(abs(y) + p.height / 2 - 0.15 * size for p, _, y in placed)]
    )
    whole = Picture(x, 2 * half)
    for picture, left, y in placed:
        whole.put(picture, left, half + y - picture.height / 2)
    return whole.meant(Prose([printable(text)], size, colour, formulas=True, wraps=False))


def _letters(text: str, size: float, colour: Colour, is_held: bool) -> Picture:
    """Text set word by word, since fonts are narrower than is allowed for, and gaps add up.

    A word before an exponent `is_held` against it.
    """
    picture, middle = Picture(text_width(text) * size, size * LINE_HEIGHT), size * LINE_HEIGHT / 2
    for word in re.finditer("[^ ]+", text):
        if is_held and word.end() == len(text):
            picture.add([Text(word[0], picture.width, middle, size, colour, "end")])
        else:
            x = (text_width(text[: word.start()]) + text_width(word[0]) / 2) * size
            picture.add([Text(word[0], x, middle, size, colour)])
    return picture


def _fraction(piece: Piece, size: float, colour: Colour) -> Picture:
    top, bottom = (formula(text, size * FRACTION, colour) for text in piece[1:])
    width, half = max(top.width, bottom.width) + 0.3 * size, max(top.height, bottom.height)
    whole = Picture(
        width, 2 * half, [line([(0.1 * size, half), (width - 0.1 * size, half)], colour, size / 18)]
    )
    whole.put(top, (width - top.width) / 2, half - top.height)
    return whole.put(bottom, (width - bottom.width) / 2, half)


def unbroken_parts(text: str) -> list[str]:
    """A formula's spaces at which a line may break, and the parts between them."""
    return [part.replace(_GLUE, " ") for part in re.findall("[^ ]+| ", _glued(text))]


def _glued(text: str) -> str:
    """The text with no ordinary space within brackets or beside a relation."""
    depth, glued = 0, ""
    for character in text:
        if character in "({":
            depth += 1
        elif character in ")}" and depth:
            depth -= 1
        glued += _GLUE if character == " " and depth else character
    return re.sub(" ([=≈≥≤]) ", rf"{_GLUE}\1{_GLUE}", glued)


def formula_paragraph(text: str, width: float, size: float) -> Picture:
    """Sentences with formulas among them. A line never breaks within brackets."""
    lines = packed(
        words_of(_glued(text)), lambda words: formula("".join(words).rstrip(), size).width <= width
    )
    whole = column([formula("".join(words).strip(), size) for words in lines or [[]]], 0)
    return whole.meant(Prose([printable(text)], size, formulas=True))
