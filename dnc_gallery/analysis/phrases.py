"""What the steps of any working are made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, Protocol

from dnc_gallery.analysis.equations import Equation
from dnc_gallery.analysis.expressions import Node, formula
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.reals import Real


class Say(Protocol):
    """What the working needs of `Words`."""

    def __call__(self, english: str, /, **fields: Any) -> str: ...

    def sentences(self, texts: Iterable[str]) -> str: ...


class Line(NamedTuple):
    """One step: a few words for its heading, and its sentences, with formulas in them."""

    heading: str
    text: str


def read_as(say: Say, equation: Equation, bases: Mapping[int, Node]) -> Iterator[str]:
    given = [f"{equation.rule}({size}) = {formula(value)}" for size, value in bases.items()]
    yield say("solve.reading.as", formula=say("common.comma").join([equation.as_typed, *given]))
    if equation.shift:
        yield say(
            "solve.reading.shifted",
            size=equation.size_plus(-equation.shift),
            n=equation.variable,
            formula=str(equation),
        )


def positive_constants(say: Say, letters: list[str]) -> str:
    return say(
        "solve.reading.positive-constants",
        letters=say("common.comma").join(letters),
        n=len(letters),
    )


def own_work(say: Say, form: Form, n: str) -> str:
    if form.work is None:
        return say("solve.reading.no-work")
    return say("solve.reading.own-work", formula=f"f({n}) = {form.bound}({form.work.formula(n)})")


def equals(value: Real) -> str:
    """The end of an equation: "= value", with the rounded value if that is irrational."""
    text = str(value)
    if "…" in text:
        return f"≈ {value.rounded()}"
    return f"= {text} ≈ {value.rounded()}" if value.exact is None else f"= {text}"
