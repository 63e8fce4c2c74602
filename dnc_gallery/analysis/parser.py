"""A small parser for the side of an equation. No text of the user's is ever evaluated."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

from dnc_gallery.analysis.ambiguity import may_be_in_divisor, may_be_in_exponent
from dnc_gallery.analysis.expressions import Node, added_up, number, of
from dnc_gallery.analysis.reals import E, Real
from dnc_gallery.analysis.tokens import Token, mistake, two_readings
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.words.phrases import phrase

DEEPEST, MOST_TOKENS = 12, 160
_CLOSING = dict(zip("([{⌊⌈", ")]}⌋⌉", strict=True))
_NAMES_OF_WORK = "f", "g", "h"  # another, such as o(n) or t(n), is more likely a slip


class _BarePower(NamedTuple):
    """A power with no brackets around its exponent, and the places of its tokens."""

    exponent: Node
    start: int
    caret: int
    end: int


class Parser:
    """A recursive-descent parser. A product may omit its sign, unless a slash is then in doubt."""

    def __init__(self, text: str, tokens: list[Token]) -> None:
        if len(tokens) > MOST_TOKENS:
            raise TooLarge(phrase("solve-errors.limit.symbols", limit=MOST_TOKENS))
        self._text, self._tokens = text, tokens
        self._at = self._depth = self._open_calls = 0
        self._bare_power: _BarePower | None = None
        self._index = ""  # of the sum that is being read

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

    def _typed(self, start: int, end: int) -> str:
        """The text of the tokens from one place up to another."""
        text = self._text[self._tokens[start].at : self._tokens[end].at]
        return re.sub(" ?sqrt ", "√", text).strip()

    def _ambiguous(self, slash: int, one: str, other: str) -> BadInput:
        return mistake(self._text, self._tokens[slash].at, two_readings(one, other))

    def whole(self) -> Node:
        node = self._sum()
        if self._next.text in _CLOSING.values():
            raise self._mistake(phrase("solve-errors.typing.unopened-bracket"))
        if self._next.kind != "end":
            raise self._mistake(phrase("solve-errors.typing.misplaced"))
        return node

    def _sum(self) -> Node:
        terms, sign = [], self._take("-") or "+"
        while sign:
            term = self._product()
            terms.append(of("minus", term) if sign == "-" else term)
            sign = self._take("+", "-")
        return added_up(terms)

    def _starts_factor(self) -> bool:
        return self._next.kind not in ("sign", "end") or self._next.text in _CLOSING

    def _product(self) -> Node:
        start, slash = self._at, None
        node = self._power()
        while (sign := self._take("*", "/")) or self._starts_factor():
            # n2 may be a pasted n², but n2^n is a product.
            if not sign and self._next.kind == "number" and self._tokens[self._at + 1].text != "^":
                raise self._mistake(phrase("solve-errors.typing.no-sign"))
            if sign == "/":
                slash = self._at - 1
                node = of("over", node, self._divisor())
                continue
            place, factor = self._at, self._power()
            if sign or factor.has("call"):
                slash = None
            if slash is not None and may_be_in_divisor(node, factor, self._open_calls > 0):
                above, below = self._typed(start, slash), self._typed(slash + 1, self._at)
                quotient, rest = self._typed(start, place), self._typed(place, self._at)
                raise self._ambiguous(slash, f"{above}/({below})", f"({quotient}){rest}")
            node = of("times", node, factor)
        return node

    def _divisor(self) -> Node:
        """What follows the slash that was just taken."""
        slash, power = self._at - 1, self._bare_power
        divisor = self._power()
        if power and power.end == slash and may_be_in_exponent(power.exponent, divisor):
            base = self._typed(power.start, power.caret)
            exponent, below = self._typed(power.caret + 1, slash), self._typed(slash + 1, self._at)
            raise self._ambiguous(
                slash, f"{base}^({exponent}/{below})", f"({base}^{exponent})/{below}"
            )
        return divisor

    def _power(self) -> Node:
        self._depth += 1
        if self._depth > DEEPEST:
            raise TooLarge(phrase("solve-errors.limit.nesting", limit=DEEPEST))
        start, node = self._at, self._primary()
        if self._take("!"):
            node = of("factorial", node)
        if self._take("^"):
            caret, is_bare = self._at - 1, self._next.text not in _CLOSING
            is_bare = is_bare and self._next.text != "frac"
            exponent = of("minus", self._power()) if self._take("-") else self._power()
            node = of("power", node, exponent)
            if is_bare:
                self._bare_power = _BarePower(exponent, start, caret, self._at)
        self._depth -= 1
        return node

    def _bracketed(self) -> Node:
        if not (opening := self._take(*_CLOSING)):
            raise self._mistake(phrase("solve-errors.typing.no-opening-bracket"))
        node = self._sum()
        if not self._take(_CLOSING[opening]):
            raise self._mistake(
                phrase("solve-errors.typing.no-closing-bracket", bracket=_CLOSING[opening])
            )
        return of("floor", node) if opening == "⌊" else of("ceil", node) if opening == "⌈" else node

    def _primary(self) -> Node:
        token = self._next
        if not self._starts_factor():
            raise self._mistake(phrase("solve-errors.typing.no-term"))
        if token.kind == "sign":
            return self._bracketed()
        self._at += 1
        if token.kind == "number":
            return Node("number", (), token.text, Real(Fraction(token.text)))
        if token.kind == "function":
            return self._function(token.text.lower())
        if token.kind == "rule":
            return self._call(token.text)
        if token.kind == "bound":
            return of("bound", self._bracketed(), text="O" if token.text == "O" else "Θ")
        if token.kind == "variable":
            return Node("variable", (), token.text)
        if token.kind == "sigma":
            return self._sigma()
        if self._is_index(token):
            return Node("index", (), token.text)
        if token.text == "e" and self._next.text == "^":
            return number(E)
        if self._next.text == "(" and token.text[0] not in "abcdkC":
            return self._named_work(token)
        return Node("constant", (), re.sub(r"_?[({]?([0-9])[)}]?", r"_{\1}", token.text))

    def _named_work(self, name: Token) -> Node:
        argument = self._bracketed()
        if name.text not in _NAMES_OF_WORK or argument.operation != "variable":
            raise mistake(
                self._text, name.at, phrase("solve-errors.typing.unknown-function", name=name.text)
            )
        return of("function", argument, text=name.text)

    def _is_index(self, token: Token) -> bool:
        return token.kind == "constant" and token.text == self._index

    def _call(self, rule: str) -> Node:
        if self._take("_") and (
            self._next.kind in ("variable", "number") or self._is_index(self._next)
        ):
            return of("call", self._primary(), text=rule)
        self._open_calls += 1
        size = self._bracketed()
        self._open_calls -= 1
        return of("call", size, text=rule)

    def _sigma(self) -> Node:
        """Parse a Σ. Its term is the product that follows, so a sum of terms needs brackets."""
        high = self._primary() if self._take("^") else None
        opening = self._take("_") and self._take("(", "{")
        if not opening or self._next.kind != "constant" or self._tokens[self._at + 1].text != "=":
            raise self._mistake(phrase("solve-errors.typing.sum-without-limits"))
        index, self._at = self._next.text, self._at + 2
        low = self._sum()
        if not self._take(_CLOSING[opening]) or not (high or self._take("^")):
            raise self._mistake(phrase("solve-errors.typing.sum-without-limits"))
        high = high or self._primary()
        outer, self._index = self._index, index
        term, self._index = self._product(), outer
        return of("sigma", term, low, high, text=index)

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
            radicand = self._bracketed() if self._next.text in _CLOSING else self._power()
            return of("root", radicand, degree)
        return self._logarithm(name)

    def _logarithm(self, name: str) -> Node:
        """Parse a logarithm. log_2 n and log2(n) have a base, but log 2n is the log of 2n."""
        base, power = number(E if name == "ln" else 2), None
        is_joined = name == "log" and self._next.kind == "number" and not self._next.follows_space
        if is_joined and self._tokens[self._at + 1].text not in ("", *"+-*/)]}"):
            base, name = self._small(), ""
        for _ in range(2):
            if self._take("_"):
                base, name = self._script(), ""
            elif self._take("^"):
                power = of("minus", self._script()) if self._take("-") else self._script()
        if self._next.text == "*":
            raise self._mistake(phrase("solve-errors.typing.log-star"))
        if self._next.text in _CLOSING:
            argument = self._bracketed()
        else:
            argument = self._power()
            if argument.operation == "number" and self._next.kind == "variable":
                argument = of("times", argument, self._power())
            if argument.has("variable"):
                self._bare_power = None  # log n^3/2 is (3/2) log n by either reading
        node = of("log", argument, base, text=name)
        return of("power", node, power) if power else node

    def _script(self) -> Node:
        """Parse the base or the exponent of a log, which may be a fraction.

        In log^1/2 n the log has no argument yet, so the slash can only be the exponent's.
        """
        node = self._small()
        return of("over", node, self._small()) if self._take("/") else node

    def _small(self) -> Node:
        """A base or an exponent written on a log."""
        if self._next.kind == "constant":
            self._at += 1
            name = self._tokens[self._at - 1].text
            return number(E) if name == "e" else Node("constant", (), name)
        if self._next.kind != "number" and self._next.text not in _CLOSING:
            raise self._mistake(phrase("solve-errors.typing.no-number"))
        return self._primary()
