"""T(n) = aT(n/b) + f(n) with a letter for a, for b or for the work: the master theorem's cases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple

from dnc_gallery.analysis.equations import Equation
from dnc_gallery.analysis.expressions import Node, formula, grouped, letters_of, number, of
from dnc_gallery.analysis.forms import fixed_sizes, form_of, split_calls, step_of, with_meaning
from dnc_gallery.analysis.growth import LOG, ONE, ZERO, Growth
from dnc_gallery.analysis.reals import Real, log
from dnc_gallery.analysis.series import Series, series_of
from dnc_gallery.analysis.symbolic import share_in


class Work(NamedTuple):
    """The order of the work, which is `text`. It is a function's name, n^d, or a known `growth`."""

    kind: Literal["function", "power", "known"]
    text: str
    bound: str
    power: str = ""  # of n
    growth: Growth | None = None


class MasterCases(NamedTuple):
    """One call of `size`, made a times. `critical` is log_b a, if it is the same for all letters.

    `assumed` holds what the theorem needs of each letter in a and b.
    """

    equation: Equation
    bases: Mapping[int, Node]
    a: Node
    b: Node
    size: Node
    assumed: dict[str, str]
    critical: Real | None
    work: Work

    @property
    def bound(self) -> str:
        return "O" if self.equation.relation == "≤" else self.work.bound

    @property
    def logarithm(self) -> str:
        a, b = formula(self.a, stacked=False), formula(self.b, stacked=False)
        return f"log_{{{b}}} {grouped(a)}"

    @property
    def exponent(self) -> str:
        """log_b a, as a fraction where it is one."""
        if self.critical is not None and self.critical.exact is not None:
            return str(self.critical)
        return self.logarithm

    @property
    def leaves(self) -> str:
        n = self.equation.variable
        if self.critical is not None and self.critical.exact is not None:
            return Growth(power=self.critical).formula(n)
        return f"{n}^{{{self.logarithm}}}"

    @property
    def cases(self) -> list[int]:
        """Which of the cases 1, 2 and 3 can hold, for some values of the letters."""
        if (growth := self.work.growth) is None:
            return [1, 2, 3]
        if growth.speed:
            return [3] if growth.speed > 0 else [1]
        if self.critical is not None:
            return [_case(growth.power, self.critical)]
        if growth.power < 0 or (growth.power == 0 and self.a.operation == "number"):
            return [1]
        return [1, 2] if growth.power == 0 else [1, 2, 3]

    def growth_in(self, case: int) -> Growth | None:
        """The solution's growth in one case, or None where it has a letter in it."""
        if case == 1:
            return None if self.critical is None else Growth(power=self.critical)
        if (work := self.work.growth) is None:
            return None
        return work.times(LOG) if case == 2 else work

    def formula_in(self, case: int) -> str:
        n = self.equation.variable
        if case == 1:
            text = self.leaves
        elif growth := self.growth_in(case):
            text = growth.formula(n)
        elif case == 3:
            text = self.work.text
        else:
            tied = self.leaves if self.work.kind == "function" else self.work.text
            text = f"log {n}" if tied == "1" else f"{tied} log {n}"
        return f"{self.equation.left} = {self.bound}({text})"


def _case(power: Real, critical: Real) -> int:
    if power == critical:
        return 2
    return 1 if power < critical else 3


@with_meaning()
def master_cases(equation: Equation, bases: Mapping[int, Node]) -> MasterCases | None:
    """The master theorem's cases, for a recurrence of its form whose growth hangs on a letter."""
    if fixed_sizes(equation.right) or not equation.right.has("constant", "function"):
        return None
    calls, rest = split_calls(equation.right)
    if len(calls) != 1 or calls[0][1].operation != "call" or rest is None:
        return None
    a, b = _count(calls[0][0]), _divisor(calls[0][1])
    if a is None or b is None or not (work := _work(equation, rest)):
        return None
    if work.kind == "known" and a.operation == b.operation == "number":
        return None
    if work.power in (*letters_of(a), *letters_of(b)):
        return None
    assumed = {a.text: f"{a.text} ≥ 1"} if a.operation == "constant" else {}
    for letter in letters_of(b):
        if b.operation == "over" and letter in assumed:
            return None
        assumed[letter] = f"0 < {letter} < 1" if b.operation == "over" else f"{letter} > 1"
    size = calls[0][1].parts[0]
    return MasterCases(equation, bases, a, b, size, assumed, _critical(a, b), work)


def _count(factor: Node) -> Node | None:
    """The theorem's a: a letter, or a number of 1 or more."""
    if factor.operation == "constant":
        return factor
    value = series_of(factor).constant
    return number(value) if value is not None and value >= 1 else None


def _divisor(call: Node) -> Node | None:
    """The theorem's b: a number, a letter, or 1/p for a call of the size pn."""
    if not (letters := letters_of(call)):
        shape, step, _ = step_of(call)
        return number(step**-1) if shape == "dividing" else None
    letter = Node("constant", (), letters[0])
    inverse = of("over", number(1), letter)
    share = share_in(call.parts[0]) if len(letters) == 1 else None
    if share == inverse:
        return letter
    return inverse if share == letter else None


def _critical(a: Node, b: Node) -> Real | None:
    if a.operation == b.operation == "number":
        return log(a.value, b.value)
    if a == number(1):
        return ZERO
    return ONE if a == b else None


def _work(equation: Equation, node: Node) -> Work | None:
    """The order of a call's own work, or None if the theorem cannot be stated for it."""
    core, bound = _without_constants(node)
    if core.operation == "function":
        return Work("function", formula(core), bound)
    if core.operation == "power" and [p.operation for p in core.parts] == ["variable", "constant"]:
        return Work("power", formula(core), bound, core.parts[1].text)
    if series_of(node) == Series({}):
        return None
    alone = form_of(equation._replace(right=node), {})
    growth = alone.work
    if growth is None or growth.log < 0 or growth.loglog != 0:
        return None
    return Work("known", growth.formula(equation.variable), alone.bound, str(growth.power), growth)


def _without_constants(node: Node) -> tuple[Node, str]:
    """What is left of cf(n) or Θ(f(n)), and O if only an upper bound was given."""
    if node.operation == "bound":
        core, bound = _without_constants(node.parts[0])
        return core, "O" if node.text == "O" else bound
    if node.operation == "times":
        factor, rest = node.parts
        if factor.operation == "constant" or (factor.operation == "number" and factor.value > 0):
            return _without_constants(rest)
    return node, "Θ"
