"""All that is found of one recurrence: its growth and, with base cases, its exact values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from dnc_gallery.analysis.cancelling import solve_cancelling
from dnc_gallery.analysis.closed_forms import ClosedForm, closed_form
from dnc_gallery.analysis.equations import Equation, parse_base, parse_recurrence
from dnc_gallery.analysis.expressions import Node
from dnc_gallery.analysis.forms import Form, form_of
from dnc_gallery.analysis.master import MasterCases, master_cases
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.shares import form_with_shares
from dnc_gallery.analysis.solver import Answer, solve_form
from dnc_gallery.analysis.values import (
    MissingBase,
    base_values,
    too_many_steps,
    value_of,
    values_of,
)
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.words.phrases import phrase

LONG_WAY = 2000  # beyond this size, a subtracting form takes its value from its closed form
MOST_STEPS = 30_000  # that it is followed down without one


class Analysis(NamedTuple):
    form: Form
    answer: Answer
    bases: Mapping[int, Node]
    closed: ClosedForm | None = None
    at: int | None = None
    value: Real | None = None
    has_rounded: bool = False

    @property
    def equation(self) -> Equation:
        return self.form.equation

    @property
    def is_exact(self) -> bool:
        """Whether the recurrence and its base cases give numbers."""
        is_vague = any(node.has("constant", "bound") for node in self.bases.values())
        return self.equation.is_exact and not is_vague

    @property
    def conclusion(self) -> str:
        """The answer as a formula, with a rounded form beside one that has an irrational rate."""
        growth, variable, bound = self.answer.growth, self.equation.variable, self.form.bound
        exact, rounded = growth.formula(variable), growth.formula(variable, rounded=True)
        aside = f" ≈ {bound}({rounded})" if rounded != exact and "…" not in exact else ""
        return f"{self.equation.left} = {bound}({exact}){aside}"

    @property
    def value_text(self) -> str:
        assert self.value is not None
        if self.value.is_integer:
            return f"= {Decimal(self.value.floor()):f}"
        if self.value.exact is not None and len(str(self.value)) < 60:
            return f"= {self.value} ≈ {self.value.decimal:.10g}"
        return f"≈ {self.value.decimal:.15g}"


def analyse(text: str, bases: Iterable[str] = (), at: int | None = None) -> Analysis:
    equation = parse_recurrence(text)
    return _analysis(equation, _bases(equation, bases), at)


def analyse_or_list_cases(
    text: str, bases: Iterable[str], at: int | None
) -> Analysis | MasterCases:
    """Analyse a recurrence, or list the master theorem's cases for one such as aT(n/b) + f(n)."""
    equation = parse_recurrence(text)
    given = _bases(equation, bases)
    cases = master_cases(equation, given)
    if cases and at is not None:
        raise _not_exact(equation)
    return cases or _analysis(equation, given, at)


def _not_exact(equation: Equation) -> BadInput:
    return BadInput(phrase("solve-errors.base.needed-for-value", rule=equation.rule))


def _analysis(equation: Equation, given: Mapping[int, Node], at: int | None) -> Analysis:
    form = form_with_shares(equation, given) or form_of(equation, given)
    if form.shape == "cancelling":
        answer, closed = solve_cancelling(form, given)
    else:
        answer, closed = solve_form(form), None
    found = Analysis(form, answer, given, closed, at)
    if not ((numbers := base_values(given)) and equation.is_exact):
        if at is not None:
            raise _not_exact(equation)
        return found
    if not closed:
        _check_positive(found, numbers)
        found = found._replace(closed=closed_form(form, answer.leaves, numbers))
    return found if at is None else _with_value(found, numbers, at)


def _bases(equation: Equation, texts: Iterable[str]) -> dict[int, Node]:
    bases: dict[int, Node] = {}
    for text in (*equation.bases, *texts):
        for size, value in parse_base(text, equation.rule).items():
            if bases.setdefault(size, value) != value:
                raise BadInput(phrase("solve-errors.base.twice", rule=equation.rule, size=size))
    return dict(sorted(bases.items()))


def _check_positive(found: Analysis, bases: Mapping[int, Real]) -> None:
    """Refuse base cases that keep T from being positive in the end, as every method assumes."""
    form, values = found.form, values_of(found.form, bases)
    top = max(bases)
    if form.shape in ("subtracting", "factorial"):
        sizes = [top + 40 * form.order + k for k in range(min(form.order, 12))]
    elif form.history:
        sizes = [top + 40, top + 200]
    else:
        sizes = [(top + 1) * size for size in (256, 343, 500, 625, 729)]
    for size in sizes:
        with suppress(MissingBase, TooLarge):
            if (value := values.at(size)) <= 0:
                raise BadInput(
                    phrase(
                        "solve-errors.base.not-positive",
                        rule=found.equation.rule,
                        size=size,
                        value=value.rounded(),
                    )
                )


def _with_value(found: Analysis, bases: Mapping[int, Real], at: int) -> Analysis:
    closed, values = found.closed, values_of(found.form, bases)
    is_far = closed and at > max(LONG_WAY, closed.first)
    if closed and closed.stride and is_far and (at - closed.first) % closed.stride == 0:
        value = value_of(closed.right, Real(at))
        if value.exact is not None:
            return found._replace(value=value)
    if found.form.shape in ("subtracting", "cancelling", "factorial"):
        steps = (at - max(bases)) // found.form.order
        if steps > MOST_STEPS:
            raise too_many_steps()
    return found._replace(value=values.at(at), has_rounded=values.has_rounded)
