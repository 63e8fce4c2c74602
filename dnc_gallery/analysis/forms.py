"""Which form a recurrence has: its calls, what each does to n, and its work."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, NamedTuple

from dnc_gallery.analysis.equations import Equation
from dnc_gallery.analysis.expressions import Node, added_up, formula, number, of, whole_number
from dnc_gallery.analysis.growth import CONSTANT, LINEAR, ONE, ZERO, Growth
from dnc_gallery.analysis.history import History, history_of
from dnc_gallery.analysis.reals import Real, Undefined
from dnc_gallery.analysis.series import Outside, Series, series_of
from dnc_gallery.errors import BadInput
from dnc_gallery.words.phrases import phrase

Shape = Literal["direct", "dividing", "subtracting", "cancelling", "roots", "factorial", "history"]


class Branch(NamedTuple):
    """A term: `times` calls on n · step, n − step or n^step, by the recurrence's shape."""

    times: Real
    step: Real


class Form(NamedTuple):
    """A recurrence sorted into its calls and its work. `work` is None if a call has none.

    `extra` is s for a factor of n^(s − s · step) on a root, and k for (n + k) on T(n − 1).
    A "cancelling" form is a subtracting one in which some call has a negative factor.
    """

    equation: Equation
    shape: Shape
    branches: list[Branch]
    work: Growth | None
    series: Series
    bound: str
    extra: Real = ZERO
    is_ragged: bool = False  # an argument is rounded, or has a constant added
    history: History | None = None  # in place of branches, for a sum over all smaller sizes
    shares: tuple[str, ...] = ()  # each branch's share, if in letters; its step is an example

    @property
    def order(self) -> int:
        """The most that a call subtracts from n."""
        return max(step for _, step in self.branches).floor()


@contextmanager
def with_meaning() -> Iterator[None]:
    """Reports a division by zero, or the like, as a fault of the recurrence."""
    try:
        yield
    except Undefined as error:
        raise BadInput(phrase("solve-errors.undefined.recurrence", cause=error)) from None


def _fixed_size(node: Node) -> int | None:
    """The size of a call such as T(0), which is the same whatever n is."""
    size = whole_number(node.parts[0]) if node.operation == "call" else None
    return size if size is not None and size >= 0 else None


def fixed_sizes(node: Node) -> list[int]:
    return sorted({size for part in node.walk() if (size := _fixed_size(part)) is not None})


def without_fixed_calls(node: Node, bases: Mapping[int, Node]) -> Node:
    """Replace each call such as T(0) by its base case, or else by an unnamed constant."""
    if (size := _fixed_size(node)) is not None:
        return bases.get(size, Node("constant", (), formula(node)))
    return node._replace(parts=tuple(without_fixed_calls(part, bases) for part in node.parts))


@with_meaning()
def form_of(equation: Equation, bases: Mapping[int, Node]) -> Form:
    calls, work = split_calls(without_fixed_calls(equation.right, bases))
    series = series_of(work) if work else Series({})
    if work and series.leading is None and series.remainder:
        raise Outside(work, "solve-errors.outside.may-cancel")
    if not calls and not series.leading:
        raise Outside(equation.right, "solve-errors.outside.empty")
    growth, factor = series.leading or (None, None)
    bound = "O" if equation.relation == "≤" or (factor and factor.at_most) else "Θ"
    form = Form(equation, "direct", [], growth, series, bound)
    if any(call.operation == "sigma" for _, call in calls):
        form = form._replace(shape="history", history=history_of(equation.right, calls, work))
    elif calls:
        form = _with_branches(form, calls)
    if work and factor and factor.value < 0 and form.shape != "cancelling":
        raise Outside(work, "solve-errors.outside.negative", n=equation.variable)
    return form


def _with_branches(form: Form, calls: list[tuple[Node, Node]]) -> Form:
    shapes, steps, ragged = zip(*(step_of(call) for _, call in calls), strict=True)
    if len(set(shapes)) > 1:
        raise Outside(form.equation.right, "solve-errors.outside.mixed-calls")
    form = form._replace(shape=shapes[0], is_ragged=any(ragged))
    merged: dict[Real, Real] = {}
    for (factor_node, call), step in zip(calls, steps, strict=True):
        times = series_of(factor_node)
        if times.constant is None:
            if len(calls) == 1 and (found := _with_variable_factor(form, times, step)):
                return found
            raise Outside(of("times", factor_node, call), "solve-errors.outside.unknown-count")
        merged[step] = merged.get(step, ZERO) + times.constant
    if any(times < 0 for times in merged.values()):
        if form.shape != "subtracting":
            raise Outside(form.equation.right, "solve-errors.outside.subtracted-call")
        form = form._replace(shape="cancelling")
    if any(times == 0 for times in merged.values()):
        raise Outside(form.equation.right, "solve-errors.outside.zero-calls")
    return form._replace(branches=[Branch(times, step) for step, times in merged.items()])


def _with_variable_factor(form: Form, times: Series, step: Real) -> Form | None:
    """The form of n T(n − 1) or √n T(√n), whose number of calls depends on n."""
    if not times.is_exact or not times.leading or times.leading[1].value < 0:
        return None
    growth, factor = times.leading
    branches = [Branch(factor.value, step)]
    if form.shape == "subtracting" and step == 1 and times.terms.keys() <= {LINEAR, CONSTANT}:
        shift = times.coefficient(CONSTANT) / factor.value
        return form._replace(shape="factorial", branches=branches, extra=shift)
    if form.shape == "roots" and len(times.terms) == 1 and growth.is_power:
        return form._replace(branches=branches, extra=growth.power / (ONE - step))
    return None


def split_calls(node: Node) -> tuple[list[tuple[Node, Node]], Node | None]:
    """Split an expression into its calls or sums of calls, with their factors, and its work."""
    if not node.has("call"):
        return [], node
    if node.operation == "call" and not node.parts[0].has("call"):
        return [(number(1), node)], None
    if node.operation == "sum":
        splits = [split_calls(part) for part in node.parts]
        works = [work for _, work in splits if work]
        calls = [call for calls, _ in splits for call in calls]
        return calls, added_up(works) if works else None
    if node.operation == "sigma" and not any(limit.has("call") for limit in node.parts[1:]):
        body, low, high = node.parts
        calls, work = split_calls(body)
        count = of("sum", high, of("minus", low), number(1))
        sums = [(factor, node._replace(parts=(call, low, high))) for factor, call in calls]
        return sums, work and of("times", count, work)
    places = [at for at, part in enumerate(node.parts) if part.has("call")]
    if (
        node.operation not in ("minus", "times", "over")
        or places not in ([0], [1])
        or (node.operation, places) == ("over", [1])
    ):
        raise Outside(node, "solve-errors.outside.not-linear")

    def in_place(part: Node) -> Node:
        if node.operation == "times" and part == number(1):
            return node.parts[1 - places[0]]
        return node._replace(parts=(*node.parts[: places[0]], part, *node.parts[places[0] + 1 :]))

    calls, work = split_calls(node.parts[places[0]])
    return [(in_place(factor), call) for factor, call in calls], work and in_place(work)


def step_of(call: Node) -> tuple[Shape, Real, bool]:
    """How the call shrinks n, by how much, and whether only roughly."""
    argument = series_of(call.parts[0])
    letters_may_cancel = call.has("constant") and not argument.terms
    if letters_may_cancel or not all(factor.known for factor in argument.terms.values()):
        raise Outside(call, "solve-errors.outside.letter")
    growth, factor = argument.leading or (CONSTANT, None)
    if not factor or growth <= CONSTANT or factor.value < 0:
        raise Outside(call, "solve-errors.outside.size-does-not-grow")
    # Dropped and not subtracted, since an irrational share such as 1/√2 would not cancel exactly.
    rest = Series(dict(list(argument.terms.items())[1:]), argument.remainder)
    is_small = rest.remainder is None or rest.remainder.growth <= CONSTANT
    is_bounded = is_small and rest.terms.keys() <= {CONSTANT}
    is_ragged = rest != Series({})
    share, added = factor.value, rest.constant
    if growth > LINEAR or (growth == LINEAR and share > 1):
        raise Outside(call, "solve-errors.outside.no-smaller")
    if growth == LINEAR and share == 1 and added is not None:
        if added >= 0:
            raise Outside(call, "solve-errors.outside.no-smaller")
        if added.is_integer:
            return "subtracting", -added, False
    if growth == LINEAR and share < 1 and is_bounded:
        return "dividing", share, is_ragged
    if growth < LINEAR and growth.is_power and share == 1 and is_bounded:
        return "roots", growth.power, is_ragged
    raise Outside(call, "solve-errors.outside.strange-size")
