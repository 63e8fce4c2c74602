"""What the steps of any working are made of."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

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


def own_work(say: Say, form: Form, n: str) -> str:
    if form.work is None:
        return say("A call does no work of its own.")
    return say(
        "A call's own work is {formula}.", formula=f"f({n}) = {form.bound}({form.work.formula(n)})"
    )


def equals(value: Real) -> str:
    """With its rounded value, where that is not plain."""
    text = str(value)
    return (
        f"≈ {value.rounded()}"
        if "…" in text
        else f"= {text}" + f" ≈ {value.rounded()}" * (value.exact is None)
    )
