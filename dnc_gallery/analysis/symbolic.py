"""Exact algebra, for closed forms and letters. Only this file uses sympy, which parses no text."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, reduce
from typing import Any

from dnc_gallery.analysis.expressions import ARITHMETIC, Node, number, of
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.reals import E, Real
from dnc_gallery.analysis.values import value_of, values_of
from dnc_gallery.errors import BadInput
from dnc_gallery.words.phrases import phrase

MOST_IRRATIONAL = 4  # unknowns; simplifying more than this can take sympy minutes
_VARIABLE = "size"  # no constant has a name so long


def coefficients(
    form: Form, bases: Mapping[int, Real], functions: list[Node], sizes: list[int]
) -> list[Node] | None:
    """The factors with which the functions add up to the recurrence's values at these sizes."""
    import sympy

    values = values_of(form, bases)

    @cache
    def exact(size: int) -> Any:
        if (value := values.at(size)).exact is not None:
            return _symbolic(number(value), 0)
        if size in bases:
            raise BadInput(phrase("solve-errors.undefined.not-a-fraction"))
        return _symbolic(form.equation.right, size, exact)

    rows = [[_symbolic(function, size) for function in functions] for size in sizes]
    system = sympy.Matrix([[*row, exact(size)] for row, size in zip(rows, sizes, strict=True)])
    system = system.applyfunc(lambda entry: sympy.expand(sympy.expand_log(entry, force=True)))
    if len(functions) > MOST_IRRATIONAL and not all(entry.is_Rational for entry in system):
        return None
    if len(system.atoms(sympy.Pow, sympy.log)) > MOST_IRRATIONAL:
        return None
    reduced, pivots = system.rref(simplify=sympy.radsimp)
    if pivots != tuple(range(len(functions))):
        return None
    return [
        _node(sympy.together(sympy.expand(sympy.radsimp(sympy.cancel(f))))) for f in reduced[:, -1]
    ]


def characteristic_roots(form: Form) -> list[Node] | None:
    """The characteristic roots with repeats, if all are real and at worst square roots."""
    import sympy

    if any(times.exact is None for times, _ in form.branches):
        return None
    x, order = sympy.Symbol("x"), form.order
    lower = sum(_symbolic(number(a), 0) * x ** (order - step.floor()) for a, step in form.branches)
    found = []
    for factor, repeats in sympy.factor_list(x**order - lower)[1]:
        if sympy.degree(factor, x) > 2 or not all(root.is_real for root in sympy.roots(factor, x)):
            return None
        found += [_node(sympy.together(root)) for root in sympy.roots(factor, x)] * repeats
    return found


def share_in(size: Node) -> Node | None:
    """The s for which a size is s · n, but for rounding and an added constant."""
    import sympy

    if (expression := _in_letters(size)) is None:
        return None
    n = sympy.Symbol(_VARIABLE, positive=True)
    share = sympy.cancel(sympy.diff(expression, n))
    return None if share.has(n) or share == 0 else _node(share)


def is_one(node: Node) -> bool:
    """Whether it is 1 for all values of its letters."""
    import sympy

    return (expression := _in_letters(node)) is not None and bool(sympy.cancel(expression) == 1)


def _in_letters(node: Node) -> Any:
    """An expression in sympy without its roundings, if it is a quotient of small polynomials."""
    import sympy

    parts = [_in_letters(part) for part in node.parts]
    if any(part is None for part in parts):
        return None
    match node.operation:
        case "number" if (value := node.value.exact) is not None:
            return sympy.Rational(value.numerator, value.denominator)
        case "constant":
            return sympy.Symbol(node.text, positive=True)
        case "variable":
            return sympy.Symbol(_VARIABLE, positive=True)
        case "floor" | "ceil" if node.has("variable"):
            return parts[0]
        case "sum" | "minus" | "times":
            return ARITHMETIC[node.operation](*parts)
        case "over" if sympy.cancel(parts[1]) != 0:
            return parts[0] / parts[1]
        case "power" if node.parts[0].operation == "constant" and parts[1] in (2, 3):
            return parts[0] ** parts[1]
    return None


def _symbolic(node: Node, size: int, call: Any = None) -> Any:
    import sympy

    if not node.has("call") and (value := value_of(node, Real(size)).exact) is not None:
        return sympy.Rational(value.numerator, value.denominator)
    if node.operation == "call":
        return call(value_of(node.parts[0], Real(size)).floor())
    parts = [_symbolic(part, size, call) for part in node.parts]
    if node.operation in ARITHMETIC:
        return ARITHMETIC[node.operation](*parts)
    if node.operation == "log":
        return sympy.log(parts[0]) / sympy.log(parts[1])
    if node.value is E:
        return sympy.E
    raise BadInput(phrase("solve-errors.undefined.no-exact-form"))


def _node(value: Any) -> Node:
    import sympy

    if value.could_extract_minus_sign() and not sympy.fraction(value)[0].is_Add:
        return of("minus", _node(-value))
    if value.is_Rational:
        return number(Real(Fraction(int(value.p), int(value.q))))
    top, bottom = sympy.fraction(value)
    if bottom != 1:
        return of("over", _node(top), _node(bottom))
    if value is sympy.E:
        return number(E)
    if value.is_Symbol:
        return Node("constant", (), value.name)
    if value.is_Add:
        return of("sum", *map(_node, sorted(value.args, key=lambda term: bool(term.is_negative))))
    if value.is_Mul:
        factors = (_node(part * sympy.sign(part)) for part in value.args if part != -1)
        return reduce(lambda one, other: of("times", one, other), factors)
    if value.func == sympy.log:
        return of("log", _node(value.args[0]), number(E), text="ln")
    base, power = value.as_base_exp()
    if power == 1:
        raise BadInput(phrase("solve-errors.undefined.no-exact-form"))
    if 2 * power == 1:
        return of("root", _node(base), number(2))
    return of("power", _node(base), _node(power))
