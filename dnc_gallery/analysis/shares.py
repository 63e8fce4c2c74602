"""Calls that share out n by letters, as in T(n) = T(pn) + T((1 − p)n) + n.

If the shares add up to 1, Akra and Bazzi's exponent is 1 whatever the letters are. The growth is
then the same for all their values, so it is found for one example of them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product

from dnc_gallery.analysis.equations import Equation
from dnc_gallery.analysis.expressions import Node, formula, letters_of, number, of
from dnc_gallery.analysis.forms import Form, form_of, split_calls, without_fixed_calls
from dnc_gallery.analysis.growth import ZERO
from dnc_gallery.analysis.reals import Real, Undefined
from dnc_gallery.analysis.series import Outside
from dnc_gallery.analysis.symbolic import is_one, share_in
from dnc_gallery.analysis.values import value_of

MOST_LETTERS = 3
EXAMPLES = Fraction(1, 3), Fraction(1, 5), Fraction(1, 11), Fraction(3), Fraction(11)


def form_with_shares(equation: Equation, bases: Mapping[int, Node]) -> Form | None:
    """The form of a recurrence such as T(αn) + T((1 − α)n) + n, or None for any other."""
    calls, _ = split_calls(without_fixed_calls(equation.right, bases))
    letters = letters_of(of("sum", *(call for _, call in calls)))
    if len(calls) < 2 or not 0 < len(letters) <= MOST_LETTERS or equation.right.has("sigma"):
        return None
    shares = [share for _, call in calls if (share := share_in(call.parts[0]))]
    if len(shares) < len(calls) or not any(share.has("constant") for share in shares):
        return None
    weighted = (of("times", times, share) for (times, _), share in zip(calls, shares, strict=True))
    if not is_one(of("sum", *weighted)):
        raise Outside(equation.right, "solve-errors.outside.unknown-shares")
    for example in product(map(number, map(Real, EXAMPLES)), repeat=len(letters)):
        put = partial(_with_values, dict(zip(letters, example, strict=True)))
        if names := _names_by_value(shares, put):
            # The work may use the same letters, and keeps them.
            form = form_of(equation._replace(right=equation.right.replaced("call", put)), bases)
            named = tuple(names[step] for _, step in form.branches)
            return form._replace(equation=equation, shares=named)
    return None


def _names_by_value(shares: list[Node], put: Callable[[Node], Node]) -> dict[Real, str] | None:
    """Each share's formula by its value, or None unless all are distinct and between 0 and 1."""
    with suppress(Undefined):
        names = {value_of(put(share), ZERO): formula(share, stacked=False) for share in shares}
        if len(names) == len(set(shares)) and all(0 < step < 1 for step in names):
            return names
    return None


def _with_values(values: Mapping[str, Node], node: Node) -> Node:
    return node.replaced("constant", lambda letter: values[letter.text])
