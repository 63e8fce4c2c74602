"""The steps of a working, and the sentences that several methods share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, Protocol

from dnc_gallery.analysis.equations import Equation
from dnc_gallery.analysis.expressions import Node, formula
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import Growth
from dnc_gallery.analysis.reals import Real

Heading = Literal[
    "recurrence", "method", "leaves", "comparison", "limits", "running-sum", "characteristic",
    "substitution", "growth", "exact", "value",
]  # fmt: skip


class Say(Protocol):
    """What the working needs of `Words`."""

    def __call__(self, english: str, /, **fields: Any) -> str: ...

    def sentences(self, texts: Iterable[str]) -> str: ...


class Line(NamedTuple):
    """One step: a few words for its heading, and its sentences, with formulas in them."""

    heading: str
    text: str


def step(say: Say, heading: Heading, *sentences: str) -> Line:
    return Line(say(f"solve.heading.{heading}"), say.sentences(sentences))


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


def method_step(say: Say, form: Form, n: str, *reasons: str) -> Line:
    """The step that gives the reasons for a method, and then a call's own work."""
    if form.work is None:
        return step(say, "method", *reasons, say("solve.reading.no-work"))
    work = f"f({n}) = {form.bound}({form.work.formula(n)})"
    return step(say, "method", *reasons, say("solve.reading.own-work", formula=work))


def unrolled_sum(say: Say, share: Growth, n: str) -> str:
    """The sentence that adds up the work's `share` over all the sizes up to n."""
    i = "j" if n == "i" else "i"
    return say("solve.unrolling.total", total=f"Σ_{{{i} ≤ {n}}} {share.formula(i)}")


def equals(value: Real) -> str:
    """The end of an equation: "= value", with the rounded value if that is irrational."""
    text = str(value)
    if "…" in text:
        return f"≈ {value.rounded()}"
    return f"= {text} ≈ {value.rounded()}" if value.exact is None else f"= {text}"
