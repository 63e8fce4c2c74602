"""A formula in TeX, as a lecturer writes it between dollar signs."""

from __future__ import annotations

import html
import re
from typing import TYPE_CHECKING, NamedTuple

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import phrase

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

# How many parts each of MathML's elements must have. The library passes over a missing one.
_PARTS = {
    **dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2),
    **dict.fromkeys(("msubsup", "munderover"), 3),
}
_ENVIRONMENTS = "cases", "matrix", "pmatrix", "bmatrix", "Bmatrix", "vmatrix", "array", "align*"


class Formula(NamedTuple):
    """The TeX as it was typed, and the same as a tree of MathML."""

    tex: str
    tree: Element


def read_formula(tex: str) -> Formula:
    from latex2mathml.converter import convert_to_element

    tex = " ".join(tex.split())
    unreadable = BadInput(phrase("markdown.formula.unreadable", formula=quoted(tex)))
    braces = re.sub(r"\\.|[^{}]", "", tex)
    if braces.count("{") != braces.count("}"):
        raise unreadable
    usual = re.sub(r"(\\begin|\\end)\{(aligned|align|split)\}", r"\1{align*}", tex)
    # The library loses a power of a matrix, unless the matrix is in braces.
    usual = re.sub(r"\\begin\{(\w?matrix)\}(?:(?!\\begin).)*?\\end\{\1\}", r"{\g<0>}", usual)
    for name in re.findall(r"\\begin\{(.*?)\}", usual):
        if name not in _ENVIRONMENTS:
            raise BadInput(phrase("markdown.formula.unknown", command=f"\\begin{{{name}}}"))
    try:
        tree = convert_to_element(usual)
    except Exception:  # its errors have no common base
        raise unreadable from None
    for element in tree.iter():
        if len(element) != _PARTS.get(element.tag, len(element)):
            raise unreadable
        if element.tag != "mtext" and re.fullmatch(r"\\.+", element.text or ""):
            raise BadInput(phrase("markdown.formula.unknown", command=element.text))
        element.text = html.unescape(element.text or "").replace("\xa0", " ")
    return Formula(tex, tree)
