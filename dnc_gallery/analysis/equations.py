"""A recurrence or a base case as a whole: its left side, its condition, and its right side."""

from __future__ import annotations

import re
from typing import NamedTuple

from dnc_gallery.analysis.cases import on_one_line
from dnc_gallery.analysis.expressions import Node, formula, shifted
from dnc_gallery.analysis.parser import Parser
from dnc_gallery.analysis.sigmas import with_one_sigma_spelling
from dnc_gallery.analysis.tokens import mistake, plain_text, tokens_of
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import phrase

_LETTERS = r"[^\W\d_]+"
_HEAD = re.compile(
    rf"(?P<rule>{_LETTERS}[0-9']?) ?(?:_(?P<subscript>{_LETTERS})"
    rf"|_? ?[(\[{{] ?(?P<variable>{_LETTERS}) ?(?P<shift>[-+] ?[0-9]{{1,9}})? ?[)\]}}]) ?"
)


class Equation(NamedTuple):
    """A parsed recurrence. `bases` are the texts of any base cases that were typed with it.

    `shift` is k, if it was typed for T(n + k). `right` is always the side that gives T(n).
    """

    rule: str
    variable: str
    relation: str
    right: Node
    bases: list[str]
    shift: int = 0

    @property
    def left(self) -> str:
        return f"{self.rule}({self.variable})"

    @property
    def n(self) -> Node:
        """The variable as an expression."""
        return Node("variable", (), self.variable)

    @property
    def is_exact(self) -> bool:
        """Whether it gives numbers, once its base cases do."""
        return self.relation == "=" and not self.right.has("constant", "bound")

    @property
    def as_typed(self) -> str:
        if not self.shift:
            return str(self)
        right = formula(shifted(self.right, self.shift))
        return f"{self.rule}({self.size_plus(self.shift)}) {self.relation} {right}"

    def size_plus(self, offset: int) -> str:
        return formula(shifted(self.n, offset))

    def __str__(self) -> str:
        return f"{self.left} {self.relation} {formula(self.right)}"


def parse_recurrence(typed: str) -> Equation:
    text = on_one_line(typed)
    if not (head := _HEAD.match(text)) or head["rule"] in (head["variable"], head["subscript"]):
        raise mistake(text, 0, phrase("solve-errors.typing.no-function"))
    rule, variable = head["rule"], head["variable"] or head["subscript"]
    start = head.end() + 1
    text = text[:start] + with_one_sigma_spelling(text[start:], rule, variable)
    text, *bases = re.split(
        rf" ?[,;] ?(?:with |and )?(?={re.escape(rule)}\W|{re.escape(rule)}_)", text
    )
    relation = text[head.end() : head.end() + 1]
    if relation in ("≥", ">"):
        raise mistake(text, head.end(), phrase("solve-errors.typing.lower-bound"))
    if relation not in ("=", "≤", "<"):
        raise mistake(text, head.end(), phrase("solve-errors.typing.no-relation"))
    tokens = tokens_of(text, rule, variable, start)
    right, shift = Parser(text, tokens).whole(), int((head["shift"] or "0").replace(" ", ""))
    if shift:
        right = shifted(right, -shift)
    return Equation(rule, variable, relation.replace("<", "≤"), right, bases, shift)


def parse_base(typed: str, rule: str) -> dict[int, Node]:
    """Read base cases: T(1) = 1, or T(0) = T(1) = 1, or several of them with commas."""
    found: dict[int, Node] = {}
    for text in re.split(" ?[,;] ?", plain_text(typed)):
        place = rf"{re.escape(rule)} ?_?[(\[{{]? ?([0-9]{{1,18}}) ?[)\]}}]? ?= ?"
        if not (heads := re.match(f"(?:{place})+", text)):
            raise BadInput(phrase("solve-errors.base.malformed", text=quoted(text), rule=rule))
        value = Parser(text, tokens_of(text, rule, "", heads.end())).whole()
        if value.has("call"):
            raise BadInput(phrase("solve-errors.base.recursive", text=quoted(text), rule=rule))
        found |= dict.fromkeys(map(int, re.findall(place, heads[0])), value)
    return found
