"""The ways in which a printed line may fall into cells."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from dnc_gallery.marking.cells import is_mark, looks_like_cell
from dnc_gallery.marking.printout import Line, Printout
from dnc_gallery.scene.words import Words

BARS = "|│┃║"
LONGEST_CHOPPED = 2**18  # characters; only small tables are printed in colour or without gaps
WIDEST_CELL = 6
_DECORATION = str.maketrans(dict.fromkeys("[](){},;、\"'" + BARS, " "))
_COLON = r"[:=>]|(?<=[^\W\d])\?"
_COLOUR = r"\x1b\[([0-9;]*)m"


class Splitting(NamedTuple):
    """One way to split lines. `parts` gives a list of words for each stretch between colons.

    A word that `is_cell` needs no other evidence to be taken for one. If the way `pads`, a blank
    cell at the end of a line may have been lost. A way that `is_guess` makes cells of anything.
    """

    name: str
    parts: Callable[[Line], list[list[str]]]
    is_cell: Callable[[str], bool] = looks_like_cell
    pads: bool = False
    is_guess: bool = False


def words_in(line: Line) -> list[list[str]]:
    text = line.text.translate(_DECORATION)
    if not text.isascii():  # Chinese needs no space between a prompt and a number
        text = re.sub(r"(?<=[\u4e00-\u9fff])(?=-?[0-9]+\b)", " ", text)
    return [part.split() for part in re.split(_COLON, text)]


BY_WORDS = Splitting("", words_in)


def other_splittings(printout: Printout, say: Words) -> Iterator[Splitting]:
    """Yield splittings for a table whose cells are not parted by spaces, or may be blank."""
    text = printout.text
    for delimiter in ("\t", f"[{BARS}]", ",", ";", " {2,}", r"(?<=\w)[-/_](?=\w)"):
        if re.search(delimiter, text):
            yield Splitting("", partial(_fields, delimiter), pads=delimiter in "\t,;")
    yield Splitting(say("printouts.cells.characters"), _characters, _is_digit)
    for width in range(2, WIDEST_CELL + 1) if len(text) <= LONGEST_CHOPPED else ():
        name = say("printouts.cells.fixed-width", n=width)
        yield Splitting(name, partial(_chopped, width), is_guess=True)


def colour_splittings(printout: Printout, say: Words) -> Iterator[Splitting]:
    inked = "".join(line.inked for line in printout.lines)
    if len(inked) <= 16 * LONGEST_CHOPPED and re.search(_COLOUR, inked):
        for width in range(1, WIDEST_CELL + 1):
            parts = partial(_coloured, width, {})
            yield Splitting(say("printouts.cells.colours"), parts, lambda word: " " not in word)


def _is_digit(word: str) -> bool:
    return word.lstrip("-").isdecimal() or is_mark(word)


def _fields(delimiter: str, line: Line) -> list[list[str]]:
    *heads, text = re.split(":", line.text)
    text = re.sub(r"[\[\]{}\"']", "", text).strip(" ")
    fields = [field.strip() for field in re.split(delimiter, text)]
    if not fields[0] and (heads or BARS in delimiter):
        del fields[0]
    if fields and not fields[-1]:  # many programs end each cell with the delimiter
        del fields[-1]
    return [*(head.split() for head in heads), fields]


def _characters(line: Line) -> list[list[str]]:
    *heads, words = words_in(line)
    return [*heads, re.findall("-1|.", "".join(words))]


def _chopped(width: int, line: Line) -> list[list[str]]:
    text = line.text if len(line.text) % width == 0 else line.text.rstrip()
    cells = [text[at : at + width].strip() for at in range(0, len(text), width)]
    return [cells if all(len(cell.split()) < 2 for cell in cells) else []]


def _coloured(width: int, names: dict[str, str], line: Line) -> list[list[str]]:
    """Split a line into labels: each cell's text, and its colour's letter from `names`."""
    first, *others = re.split(_COLOUR, line.inked)
    inks, characters, ink = [""] * len(first), first, ""
    for code, text in zip(others[::2], others[1::2], strict=True):
        ink = _changed(ink, code)
        inks += [ink] * len(text)
        characters += text
    while characters.endswith(" ") and not inks[len(characters) - 1]:
        characters = characters[:-1]
    cells = []
    for at in range(0, len(characters) if others else 0, width):
        if len(characters[at : at + width].split()) > 1 or len({*inks[at : at + width]} - {""}) > 1:
            return [[f"{line.text} "]]  # no cell has two labels, so the cells are of another width
        ink = max(inks[at : at + width])
        colour = names.setdefault(ink, f"c{len(names) + 1}") if ink else ""
        cells.append(colour + characters[at : at + width].strip())
    return [cells] if others else [[f"{line.text} "]]


def _changed(ink: str, code: str) -> str:
    """The colours in force after a code: that of the text, then a slash, then the one behind."""
    front, _, back = ink.partition("/")
    for part in re.findall(r"[34]8;5;[0-9]+|[34]8;2(?:;[0-9]+){3}|[0-9]+", code or "0"):
        if not part.strip("0"):
            front = back = ""
        elif re.match(r"[39][0-9]", part):
            front = "" if part == "39" else part
        elif re.match(r"4[0-9]|10[0-7]", part):
            back = "" if part == "49" else part
    return f"{front}/{back}" if front or back else ""
