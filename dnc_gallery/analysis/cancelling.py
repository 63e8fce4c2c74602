"""Recurrences that subtract a call, such as T(n) = 3T(n − 1) − 2T(n − 2).

The fastest root of the characteristic equation may have the factor 0, so the growth is read from
the closed form, which the base cases settle.
"""

from __future__ import annotations

from collections.abc import Mapping

from dnc_gallery.analysis.closed_forms import ClosedForm, Term, closed_form
from dnc_gallery.analysis.expressions import Node
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import CONSTANT, ZERO, Growth
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.solver import Answer
from dnc_gallery.analysis.values import Values, base_values
from dnc_gallery.errors import BadInput
from dnc_gallery.notation import plain
from dnc_gallery.words.phrases import phrase


def solve_cancelling(form: Form, bases: Mapping[int, Node]) -> tuple[Answer, ClosedForm]:
    equation, numbers = form.equation, base_values(bases)
    if not equation.is_exact or numbers is None:
        raise BadInput(phrase("solve-errors.subtracted.not-exact"))
    if len(numbers) < form.order:
        raise BadInput(
            phrase(
                "solve-errors.subtracted.too-few-base-cases", count=form.order, rule=equation.rule
            )
        )
    Values(equation, numbers).at(max(numbers) + 1)  # names a base case that is missing
    if not (closed := closed_form(form, CONSTANT, numbers)):
        raise BadInput(phrase("solve-errors.subtracted.no-closed-form"))
    if not (growth := _growth_of(closed.terms)):
        raise BadInput(
            phrase(
                "solve-errors.subtracted.not-positive",
                left=equation.left,
                formula=plain(str(closed)),
            )
        )
    return Answer(growth, "leaves", growth), closed


def _growth_of(terms: list[Term]) -> Growth | None:
    """The growth of a sum, or None unless its largest terms are positive at odd and even sizes."""

    def size(term: Term) -> Growth:
        return Growth(base=max(term.rate, -term.rate), power=Real(term.power))

    largest = max((size(term) for term in terms if term.factor != 0), default=None)
    leading = [term for term in terms if size(term) == largest]
    steady = sum((term.factor for term in leading if term.rate > 0), ZERO)
    swinging = sum((term.factor for term in leading if term.rate < 0), ZERO)
    return largest if steady > max(swinging, -swinging) else None
