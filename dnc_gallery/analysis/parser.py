"""A small parser for the side of an equation. No text of the user's is ever evaluated."""

from __future__ import annotations

import re
from fractions import Fraction

from dnc_gallery.analysis.expressions import Node, number, of
from dnc_gallery.analysis.reals import E, Real
from dnc_gallery.analysis.tokens import Token, mistake
from dnc_gallery.errors import BadInput, TooLarge

DEEPEST, MOST_TOKENS = 12, 160
_CLOSING = dict(zip("([{⌊⌈", ")]}⌋⌉", strict=True))


class Parser:
    """By recursive descent. A product may leave its sign out, and then binds as * does."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        if len(tokens) > MOST_TOKENS:
            raise TooLarge(f"this has over {MOST_TOKENS} symbols, which is the limit; simplify it.")
        self._text, self._tokens = text, tokens
        self._at = self._depth = 0

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self, *signs: str) -> str:
        if self._next.kind == "sign" and self._next.text in signs:
            self._at += 1
            return self._tokens[self._at - 1].text
        return ""

    def _mistake(self, problem: str) -> BadInput:
        return mistake(self._text, self._next.at, problem)

    def whole(self) -> Node:
        node = self._sum()
        if self._next.kind != "end":
            is_bracket = self._next.text in _CLOSING.values()
            raise self._mistake(
                "this bracket was never opened" if is_bracket else "this does not belong here"
            )
        return node

    def _sum(self) -> Node:
        terms, sign = [], self._take("-") or "+"
        while sign:
            term = self._product()
            terms.append(of("minus", term) if sign == "-" else term)
            sign = self._take("+", "-")
        return terms[0] if len(terms) == 1 else of("sum", *terms)

    def _starts_factor(self) -> bool:
        return self._next.kind not in ("sign", "end") or self._next.text in _CLOSING

    def _product(self) -> Node:
        node = self._power()
        while (sign := self._take("*", "/")) or self._starts_factor():
            # n2 may be a pasted n², but n2^n is a product.
            if not sign and self._next.kind == "number" and self._tokens[self._at + 1].text != "^":
                raise self._mistake("a sign is missing before this number")
            node = of("over" if sign == "/" else "times", node, self._power())
        return node

    def _power(self) -> Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise TooLarge(f"this is nested over {DEEPEST} deep, which is the limit; simplify it.")
        node = self._primary()
        if self._take("!"):
            node = of("factorial", node)
        if self._take("^"):
            node = of(
                "power", node, of("minus", self._power()) if self._take("-") else self._power()
            )
        self._depth -= 1
        return node

    def _bracketed(self) -> Node:
        if not (opening := self._take(*_CLOSING)):
            raise self._mistake("an opening bracket is needed")
        node = self._sum()
        if not self._take(_CLOSING[opening]):
            raise self._mistake(f"{_CLOSING[opening]} is needed")
        return of("floor", node) if opening == "⌊" else of("ceil", node) if opening == "⌈" else node

    def _primary(self) -> Node:
        token = self._next
        if not self._starts_factor():
            raise self._mistake("a number, a letter or a bracket is needed")
        if token.kind == "sign":
            return self._bracketed()
        self._at += 1
        if token.kind == "number":
            return Node("number", (), token.text, Real(Fraction(token.text)))
        if token.kind == "function":
            return self._function(token.text.lower())
        if token.kind == "rule":
            self._take("_")
        if token.kind in ("rule", "bound"):
            name = token.text if token.kind == "rule" or token.text == "O" else "Θ"
            return of("call" if token.kind == "rule" else "bound", self._bracketed(), text=name)
        if token.kind == "variable":
            return Node("variable", (), token.text)
        if token.text == "e" and self._next.text == "^":
            return number(E)
        if self._next.text == "(" and token.text[0] not in "abcdkC":
            raise mistake(
                self._text, token.at, f"the function {token.text} is not known; write out the work"
            )
        return Node("constant", (), re.sub(r"_?[({]?([0-9])[)}]?", r"_{\1}", token.text))

    def _function(self, name: str) -> Node:
        if name == "frac":
            return of("over", self._bracketed(), self._bracketed())
        if name in ("floor", "ceil"):
            return of("floor" if name == "floor" else "ceil", self._bracketed())
        if name == "exp":
            return of("power", number(E), self._bracketed())
        if name in ("sqrt", "cbrt"):
            degree = number(2 if name == "sqrt" else 3)
            if self._next.text == "[" and self._tokens[self._at + 1].kind == "number":
                degree = self._bracketed()
            return of(
                "root", self._bracketed() if self._next.text in _CLOSING else self._power(), degree
            )
        return self._logarithm(name)

    def _logarithm(self, name: str) -> Node:
        """log_2 n and log2(n) have a base. log 2n has none, and takes 2n."""
        base, power = number(E if name == "ln" else 2), None
        is_joined = name == "log" and self._next.kind == "number" and not self._next.follows_space
        if is_joined and self._tokens[self._at + 1].text not in ("", *"+-*/)]}"):
            base, name = self._small(), ""
        for _ in range(2):
            if self._take("_"):
                base, name = self._small(), ""
            elif self._take("^"):
                power = of("minus", self._small()) if self._take("-") else self._small()
        if self._next.text == "*":
            raise self._mistake("log* is not among the forms that dnc solves")
        if self._next.text in _CLOSING:
            argument = self._bracketed()
        else:
            argument = self._power()
            if argument.operation == "number" and self._next.kind == "variable":
                argument = of("times", argument, self._power())
        node = of("log", argument, base, text=name)
        return of("power", node, power) if power else node

    def _small(self) -> Node:
        """A base or an exponent written on a log."""
        if self._next.kind == "constant":
            self._at += 1
            name = self._tokens[self._at - 1].text
            return number(E) if name == "e" else Node("constant", (), name)
        if self._next.kind != "number" and self._next.text not in _CLOSING:
            raise self._mistake("a number is needed")
        return self._primary()
