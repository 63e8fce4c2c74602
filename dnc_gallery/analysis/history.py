"""The form of a recurrence that sums over all smaller sizes, as the average cost of a sort may."""

from __future__ import annotations

from typing import NamedTuple

from dnc_gallery.analysis.expressions import Node, added_up
from dnc_gallery.analysis.growth import CONSTANT, LINEAR, ONE, ZERO, Growth
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.series import Factor, Outside, series_of, term

_LINEAR = "number", "variable", "index", "sum", "minus"
_ARITHMETIC = "number", "variable", "sum", "minus", "times", "over"


class History(NamedTuple):
    """T(n) = weight · (T(lowest) + … + T(n − 1)) + work.

    The weight is `times`, or if it `is_mean`, times/n to within O(1/n²).
    """

    weight: Node
    times: Real
    is_mean: bool
    lowest: int
    work: Node | None


def history_of(right: Node, sums: list[tuple[Node, Node]], work: Node | None) -> History:
    """Read a recurrence that sums over smaller sizes. `sums` are its calls, after their factors."""
    if any(call.operation != "sigma" for _, call in sums):
        raise Outside(right, "solve-errors.outside.mixed-calls")
    if len(lowest := {_lowest_size(sigma) for _, sigma in sums}) > 1:
        raise Outside(right, "solve-errors.outside.sums-differ")
    weight = added_up([factor for factor, _ in sums])
    series = series_of(weight)
    growth, factor = series.leading or (CONSTANT, Factor(ZERO))
    # A quotient of polynomials differs from its leading term by a whole power of n.
    is_rational = all(node.operation in _ARITHMETIC for node in weight.walk())
    is_mean = growth == Growth(power=-ONE) and is_rational
    if factor.value <= 0 or not (is_mean or series.constant is not None):
        raise Outside(weight, "solve-errors.outside.weight-of-sum")
    return History(weight, factor.value, is_mean, lowest.pop(), work)


def _lowest_size(sigma: Node) -> int:
    """The lowest size in a sum of one call, which must take every size from there to n − 1."""
    call, low, high = sigma.parts
    size = call.parts[0]
    is_linear = all(node.operation in _LINEAR for node in size.walk())
    if call.operation == "call" and is_linear and _slope(size) in (1, -1):
        ends = size.replaced("index", lambda _: low), size.replaced("index", lambda _: high)
        first, last = map(series_of, ends[:: _slope(size)])
        beyond = last.plus(term(LINEAR, -ONE)).constant
        if beyond is not None and beyond >= 0:
            raise Outside(sigma, "solve-errors.outside.no-smaller")
        lowest = first.constant
        if beyond == -1 and lowest is not None and lowest.is_integer and lowest >= 0:
            return lowest.floor()
    raise Outside(sigma, "solve-errors.outside.partial-sum")


def _slope(size: Node) -> int:
    """How much the size grows when the index grows by one."""
    if size.operation == "index":
        return 1
    total = sum(map(_slope, size.parts))
    return -total if size.operation == "minus" else total
