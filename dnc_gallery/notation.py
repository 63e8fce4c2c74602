"""Formulas are text with three marks: ^{…}, _{…} and \\frac{…}{…}. Here they are taken apart."""

from __future__ import annotations

import re
from typing import NamedTuple

_MARK = re.compile(r"(\^|_|\\frac)\{")
_FUNCTION = r"(?<![a-z])(?:log|lg|ln|sin|cos|tan|exp)(?![a-z])"  # which needs no brackets itself
SUPERSCRIPTS, SUBSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_FACTOR = rf"[0-9a-zA-Zα-ωΑ-Ω(√{SUPERSCRIPTS}]| {_FUNCTION}"
_RAISED = str.maketrans("0123456789-", SUPERSCRIPTS + "⁻")
_LOWERED = str.maketrans("0123456789", SUBSCRIPTS)


def raised(number: object) -> str:
    return str(number).translate(_RAISED)


def lowered(text: object) -> str:
    """The text with its digits as subscripts."""
    return str(text).translate(_LOWERED)


class Piece(NamedTuple):
    """A run of a formula. `mark` is ^, _, \\frac or empty, and only a fraction has `below`."""

    mark: str
    text: str
    below: str = ""


def pieces(formula: str) -> list[Piece]:
    found, at = [], 0
    while mark := _MARK.search(formula, at):
        found.append(Piece("", formula[at : mark.start()]))
        text, at = _group(formula, mark.end())
        below, at = _group(formula, at + 1) if mark[1] == "\\frac" else ("", at)
        found.append(Piece(mark[1], text, below))
    return [piece for piece in [*found, Piece("", formula[at:])] if piece.text]


def _group(formula: str, start: int) -> tuple[str, int]:
    """What stands up to the matching brace, and where the formula goes on."""
    depth = 1
    for at in range(start, len(formula)):
        depth += {"{": 1, "}": -1}.get(formula[at], 0)
        if not depth:
            return formula[start:at], at + 1
    return formula[start:], len(formula)


def with_small_digits(formula: str) -> str:
    """Write exponents and subscripts that are only digits in their own characters, as in n²."""
    formula = re.sub(r"\^\{([0-9]+)\}", lambda found: raised(found[1]), formula)
    return re.sub(r"(?<!∫)_\{([0-9]+)\}", lambda found: lowered(found[1]), formula)


def plain(formula: str) -> str:
    """A formula on one line, for a terminal or JSON: n², log₂ n, n^(1/3), n/log n."""
    return "".join(map(_plain, pieces(without_fractions(formula))))


def without_fractions(formula: str) -> str:
    """The formula with a slash for each fraction, and the brackets that it then needs."""
    found, text = pieces(formula), ""
    for piece, after in zip(found, [*found[1:], Piece("", "")], strict=False):
        if piece.mark == "\\frac":
            touches = after.mark or re.match(_FACTOR, after.text)
            is_held = touches or re.search(rf"([0-9/√]|{_FUNCTION}\S* )$", text)
            text += ("({})" if is_held else "{}").format(_slashed(piece.text, piece.below))
        else:
            text += f"{piece.mark}{{{piece.text}}}" if piece.mark else piece.text
    return text


def _slashed(top: str, below: str) -> str:
    top, below = without_fractions(top), without_fractions(below)
    top = f"({top})" if re.search(rf" [+−] |{_FUNCTION}\S* ", plain(top)) else top
    is_bare = re.fullmatch(r"[^ /]+|(log[^ ]* )+[^ ]+", plain(below))
    is_product = re.fullmatch(r"[0-9]+[a-z].*|[a-z]{2}|[a-z]\(.* [+−] .*", plain(below))
    return f"{top}/{below}" if is_bare and not is_product else f"{top}/({below})"


def _plain(piece: Piece) -> str:
    if not piece.mark:
        return piece.text
    text = plain(piece.text)
    if text.isdecimal():
        return raised(text) if piece.mark == "^" else lowered(text)
    is_bare = re.fullmatch(r"[0-9.…]+|\w", text)
    return piece.mark + (text if is_bare else f"({text})")
