"""The lesson's figures in letters: the eight products, the seven, and why the seven suffice."""

import re
from collections.abc import Mapping

from dnc_gallery import Picture, picture
from dnc_gallery.toolkit import Tone, cancelling, lowered, parted

PLACES = "11", "12", "21", "22"


def usual_formulas() -> list[str]:
    return [lowered(f"C{i}{j} = A{i}1B1{j} + A{i}2B2{j}") for i in (1, 2) for j in (1, 2)]


def _blocks(tones: Mapping[str, Tone], size: float) -> Picture:
    """C = A × B, with each matrix as its four blocks. `tones` has names such as A12."""

    def matrix(letter: str) -> Picture:
        names = [letter + place for place in PLACES]
        cells = [parted([[lowered(n)]], (0, 0), size, tones.get(n, "plain")) for n in names]
        return picture.rows_of(cells, 2, 0)

    equals, times = (picture.centred(sign, size) for sign in "=×")
    return picture.row([matrix("C"), equals, matrix("A"), times, matrix("B")], size / 3)


def eight_products(width: float, height: float) -> Picture:
    """Each block of C, with the row of A and the column of B that make it."""
    panels = []
    for place, formula in zip(PLACES, usual_formulas(), strict=True):
        i, j = place[0], place[1]
        tones: dict[str, Tone] = {f"C{place}": "key"}
        tones[f"A{i}1"] = tones[f"B1{j}"] = "left"
        tones[f"A{i}2"] = tones[f"B2{j}"] = "right"
        panels.append(picture.column([_blocks(tones, 48), picture.centred(formula, 52)], 6, 0.5))
    rows = [picture.row(panels[start : start + 2], 160) for start in (0, 2)]
    return picture.fit(picture.column(rows, 36), width, height)


def seven_products(products: list[str], joins: list[str], width: float, height: float) -> Picture:
    left = picture.column([picture.label(text, 56, "accent-a") for text in products], 16)
    right = picture.column([picture.label(text, 56) for text in joins], 16)
    figure = picture.row([left, picture.column([_blocks({}, 52), right], 70)], 120, 1)
    return picture.fit(figure, width, height)


def _signs(text: str, letter: str) -> dict[str, int]:
    """The names in a formula that begin with a letter, each with the sign before it."""
    found = re.findall(f"(− )?({letter}[₁-₇]+)", text)
    return {name: -1 if minus else 1 for minus, name in found}


def multiplied_out(products: list[str], join: str, width: float, height: float) -> Picture:
    """One block of C, with each of its products defined, and then as a row of terms."""
    factors, rows, given = dict(product.split(" = ") for product in products), {}, []
    for name, sign in _signs(join, "M").items():
        given.append(picture.label(f"{name} = {factors[name]}", 48, "accent-a"))
        rows[f"{'+' if sign > 0 else '−'} {name}"] = {
            a + b: sign * left * right
            for a, left in _signs(factors[name], "A").items()
            for b, right in _signs(factors[name], "B").items()
        }
    above = picture.row([picture.column(given[start::2], 0) for start in (0, 1)], 120)
    table = cancelling(rows, join.partition(" = ")[0], 48)
    return picture.fit(picture.column([above, table], 20, 0.5), width, height)
