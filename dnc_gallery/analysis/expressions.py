"""An expression as a tree, and the formula that writes it back."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator
from typing import Any, Literal, NamedTuple

from dnc_gallery.analysis.reals import Real, real

Operation = Literal[
    "number", "variable", "constant", "call", "bound", "sum", "minus", "times", "over", "power",
    "root", "log", "factorial", "floor", "ceil", "sigma", "index", "harmonic", "function",
]  # fmt: skip

# What an operation does to the values of its parts, whether they are Reals or sympy's.
ARITHMETIC: dict[Operation, Callable[..., Any]] = {
    "sum": lambda first, *others: sum(others, first),
    "minus": operator.neg,
    "times": operator.mul,
    "over": operator.truediv,
    "power": operator.pow,
    "root": lambda value, degree: value ** (degree**-1),
}


class Node(NamedTuple):
    """A node of an expression. `text` is a leaf, or the name of a call, a bound or a logarithm.

    A "log" has its argument and then its base, and a "root" its argument and then its degree.
    A "sigma" has its term and then its two limits, and the letter of its index as `text`.
    A "function" is work that is only named, as f(n) is.
    """

    operation: Operation
    parts: tuple[Node, ...] = ()
    text: str = ""
    value: Real = Real(0)

    def walk(self) -> Iterator[Node]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def has(self, *operations: Operation) -> bool:
        return any(node.operation in operations for node in self.walk())

    def replaced(self, operation: Operation, by: Callable[[Node], Node]) -> Node:
        """The expression with `by(node)` in place of each outermost node of one operation."""
        if self.operation == operation:
            return by(self)
        return self._replace(parts=tuple(part.replaced(operation, by) for part in self.parts))


def number(value: Real | int) -> Node:
    value = real(value)
    return Node("number", (), str(value), value)


def of(operation: Operation, *parts: Node, text: str = "") -> Node:
    return Node(operation, parts, text)


def added_up(terms: list[Node]) -> Node:
    return of("sum", *terms) if len(terms) > 1 else terms[0]


def letters_of(node: Node) -> list[str]:
    """The unnamed constants in an expression, each once, in the order in which they are written."""
    return [*dict.fromkeys(part.text for part in node.walk() if part.operation == "constant")]


def unused_letter(node: Node, choices: str) -> str:
    """The first of the choices that stands for nothing in the node, or else the last."""
    used = {part.text for part in node.walk()}
    return next((letter for letter in choices if letter not in used), choices[-1])


def offset_of(node: Node) -> int | None:
    """The whole number k, if the node is n + k as it is written."""
    terms = node.parts if node.operation == "sum" else (node,)
    numbers = [whole_number(term) for term in terms if term.operation != "variable"]
    if len(numbers) != len(terms) - 1 or None in numbers:
        return None
    return sum(filter(None, numbers))


def whole_number(node: Node) -> int | None:
    if node.operation == "minus" and (size := whole_number(node.parts[0])) is not None:
        return -size
    return node.value.floor() if node.operation == "number" and node.value.is_integer else None


def shifted(node: Node, by: int) -> Node:
    """The expression with n + by in place of n."""
    if (offset := offset_of(node)) is None:
        return node._replace(parts=tuple(shifted(part, by) for part in node.parts))
    variable = next(part for part in node.walk() if part.operation == "variable")
    size = number(abs(offset + by))
    if offset + by == 0:
        return variable
    return of("sum", variable, size if offset + by > 0 else of("minus", size))


def is_simple(text: str) -> bool:
    """Whether a formula can take an exponent without brackets."""
    return bool(re.fullmatch(r"[0-9.…]+|[^\W\d_]+|\([^()]*\)|⌊[^⌊]*⌋|⌈[^⌈]*⌉", text))


def grouped(text: str) -> str:
    return text if is_simple(text) else f"({text})"


def as_divisor(text: str) -> str:
    return text if re.fullmatch(r"√\w+", text) else grouped(text)


def _ends_in_exponent(text: str) -> bool:
    """Whether, on one line, it ends as 2^n does, so that a slash after it would be in doubt."""
    return bool(re.search(r"\^\{[^\W\d]\}$", text))


def _is_stacked(quotient: Node) -> bool:
    above, below = quotient.parts
    text = formula(below, stacked=False)
    if below.operation in ("times", "over") and (" " not in text or text.startswith("log")):
        return False  # on one line, it would lose its brackets, as in 1/2n
    return below.operation != "number" or above.has("root")


def formula(node: Node, stacked: bool = True) -> str:
    """The expression as a formula, with every bracket that shows how it was read.

    Fractions are `stacked`, except in arguments and exponents.
    """
    parts = node.parts

    def inner(at: int = 0) -> str:
        return formula(parts[at], stacked=False)

    def factor(part: Node) -> str:
        text = formula(part, stacked)
        return f"({text})" if part.operation in ("sum", "minus") or ("/" in part.text) else text

    match node.operation:
        case "call" | "bound" | "function":
            return f"{node.text}({formula(parts[0], stacked and node.operation == 'bound')})"
        case "sum":
            terms = (factor(p) if p.operation == "sum" else formula(p, stacked) for p in parts)
            return " + ".join(terms).replace("+ −", "− ")
        case "minus":
            return "−" + (parts[0].text if parts[0].operation == "number" else factor(parts[0]))
        case "times":
            left, right = map(factor, parts)
            if parts[0].operation == "over" and not (left.endswith("}") and parts[1].has("call")):
                left = f"({inner()})"
            if parts[0].operation == "sigma":
                left = f"({left})"
            if parts[1].operation == "over":
                right = f"({inner(1)})"
            may_run_on = parts[0].has("log", "root") and not left.endswith(")")
            starts_number = right[0].isdigit() or right[0] == "."
            if starts_number or (may_run_on and not right.startswith("log")):
                return f"{left} · {right}"
            is_short = parts[0].operation in ("number", "constant") and parts[1].operation != "log"
            if is_short and not right.startswith(("log", "lg", "ln")):
                return left + right
            return f"{left} {right}"
        case "over" if _ends_in_exponent(inner()) and not parts[1].has("variable"):
            return f"({inner()})/{grouped(inner(1))}"
        case "over" if stacked and _is_stacked(node):
            return f"\\frac{{{inner()}}}{{{inner(1)}}}"
        case "over":
            above = inner() if parts[0].operation == "over" else factor(parts[0])
            below = f"({inner(1)})" if parts[1].operation == "times" else as_divisor(inner(1))
            return f"{above}/{below}"
        case "power":
            return f"{grouped(inner())}^{{{inner(1)}}}"
        case "root" if parts[1].value == 2:
            return f"√{grouped(inner())}"
        case "root":
            return f"{grouped(inner())}^{{1/{inner(1)}}}"
        case "log":
            name = node.text or f"log_{{{inner(1)}}}"
            is_bare = is_simple(inner()) or parts[0].operation == "log"
            return f"{name} {inner()}" if is_bare else f"{name}({inner()})"
        case "factorial":
            return f"{grouped(inner())}!"
        case "sigma":
            return f"Σ_{{{node.text}={inner(1)}}}^{{{inner(2)}}} {factor(parts[0])}"
        case "harmonic":
            return f"H_{{{inner()}}}"
        case "floor":
            return f"⌊{inner()}⌋"
        case "ceil":
            return f"⌈{inner()}⌉"
    return node.text
