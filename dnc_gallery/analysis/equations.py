"""A recurrence or a base case as a whole: its left side, its condition, and its right side."""

from __future__ import annotations

import re
from typing import NamedTuple

from dnc_gallery.analysis.cases import on_one_line
from dnc_gallery.analysis.expressions import Node, formula
from dnc_gallery.analysis.parser import Parser
from dnc_gallery.analysis.tokens import mistake, plain_text, tokens_of
from dnc_gallery.errors import BadInput, quoted

_LETTERS = r"[^\W\d_]+"
_HEAD = re.compile(rf"({_LETTERS}[0-9']?) ?(?:_? ?[(\[{{] ?({_LETTERS}) ?[)\]}}]|_({_LETTERS})) ?")


class Equation(NamedTuple):
    """`bases` are the texts of any base cases that were typed after it."""

    rule: str
    variable: str
    relation: str
    right: Node
    bases: list[str]

    @property
    def left(self) -> str:
        return f"{self.rule}({self.variable})"

    def __str__(self) -> str:
        return f"{self.left} {self.relation} {formula(self.right)}"


def parse_recurrence(typed: str) -> Equation:
    text = on_one_line(typed)
    if shifted := re.match(rf"({_LETTERS}) ?\( ?({_LETTERS}) ?[-+]", text):
        left = f"{shifted[1]}({shifted[2]})"
        raise mistake(
            text, shifted.end() - 1, f"the left side must be {left}, so shift both sides to match"
        )
    if not (head := _HEAD.match(text)) or head[1] == (head[2] or head[3]):
        raise mistake(
            text,
            0,
            'a recurrence starts with a function of one letter or word, as in "T(n) = 2T(n/2) + n"',
        )
    rule, variable = head[1], head[2] or head[3]
    text, *bases = re.split(
        rf" ?[,;] ?(?:with |and )?(?={re.escape(rule)}\W|{re.escape(rule)}_)", text
    )
    relation = text[head.end() : head.end() + 1]
    if relation not in ("=", "≤", "<"):
        why = (
            "dnc finds no lower bound, so = or ≤ is needed"
            if relation in ("≥", ">")
            else "= or ≤ is needed"
        )
        raise mistake(text, head.end(), why)
    tokens = tokens_of(text, rule, variable, head.end() + 1)
    return Equation(rule, variable, relation.replace("<", "≤"), Parser(text, tokens).whole(), bases)


def parse_base(typed: str, rule: str) -> dict[int, Node]:
    """T(1) = 1, or T(0) = T(1) = 1, or several of them with commas."""
    found: dict[int, Node] = {}
    for text in re.split(" ?[,;] ?", plain_text(typed)):
        place = rf"{re.escape(rule)} ?_?[(\[{{]? ?([0-9]{{1,18}}) ?[)\]}}]? ?= ?"
        if not (heads := re.match(f"(?:{place})+", text)):
            raise BadInput(
                f'{quoted(text)} is not a base case of {rule}; write one such as "{rule}(1) = 1".'
            )
        value = Parser(text, tokens_of(text, rule, "", heads.end())).whole()
        if value.has("call"):
            raise BadInput(f"the base case {quoted(text)} uses {rule} itself; give it a number.")
        found |= dict.fromkeys(map(int, re.findall(place, heads[0])), value)
    return found
