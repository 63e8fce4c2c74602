"""The working, in steps that a student could hand in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.dividing import dividing_lines, uses_master_theorem
from dnc_gallery.analysis.expressions import as_divisor, formula, grouped, letters_of
from dnc_gallery.analysis.forms import Form, fixed_sizes
from dnc_gallery.analysis.growth import CONSTANT, Growth
from dnc_gallery.analysis.master import MasterCases
from dnc_gallery.analysis.master_working import master_conclusion, master_lines
from dnc_gallery.analysis.phrases import (
    Line,
    Say,
    equals,
    method_step,
    positive_constants,
    read_as,
    step,
    unrolled_sum,
)
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.running_sum import running_sum_lines
from dnc_gallery.analysis.solver import Answer, in_logs
from dnc_gallery.analysis.symbolic import characteristic_roots
from dnc_gallery.notation import plain

_METHODS = {
    "dividing": "solve.method.akra-bazzi",
    "subtracting": "solve.method.characteristic",
    "cancelling": "solve.method.characteristic",
    "history": "solve.method.running-sum",
    "roots": "solve.method.substitution",
    "factorial": "solve.method.summation-factor",
    "direct": "solve.method.direct",
}


def conclusion_of(say: Say, found: Analysis | MasterCases) -> str:
    return master_conclusion(say, found) if isinstance(found, MasterCases) else found.conclusion


def method_of(say: Say, found: Analysis | MasterCases) -> str:
    if isinstance(found, MasterCases):
        return say("solve.method.master")
    form, answer = found.form, found.answer
    if form.shape == "dividing" and uses_master_theorem(form, answer):
        if answer.sum and form.work and form.work.log != 0:
            return say("solve.method.master-extended")
        return say(
            "solve.method.master-case", n=("leaves", "levels", "root").index(answer.dominant) + 1
        )
    return say(_METHODS[form.shape])


def working(say: Say, found: Analysis | MasterCases) -> list[Line]:
    return [*(master_lines(say, found) if isinstance(found, MasterCases) else _lines(say, found))]


def _lines(say: Say, found: Analysis) -> Iterator[Line]:
    form, answer, n = found.form, found.answer, found.equation.variable
    yield step(say, "recurrence", *_reading(say, found))
    if form.shape == "cancelling":
        yield from _cancelling(say, found)
    elif form.shape == "dividing":
        yield from dividing_lines(say, form, answer, n)
    elif form.shape == "history":
        yield from running_sum_lines(say, form, answer, n)
    elif form.shape == "roots":
        yield from _roots(say, form, answer, n)
    elif form.shape != "direct":
        yield from _subtracting(say, form, answer, n)
    conclusion = [say("solve.answer.growth", formula=found.conclusion)]
    if form.shares:
        conclusion.append(say("solve.answer.any-shares"))
    if form.bound == "O":
        conclusion.append(say("solve.answer.upper-bound"))
    yield step(say, "growth", *conclusion)
    if found.bases and form.shape != "cancelling":  # whose closed form came before its growth
        yield step(say, "exact", *_closed_form(say, found))
    if found.value is not None:
        value = f"{found.equation.rule}({found.at}) {found.value_text}" + say("common.full-stop")
        rounding = [say("solve.answer.rounded-down")] if found.has_rounded else []
        yield step(say, "value", value, *rounding)


def _reading(say: Say, found: Analysis) -> Iterator[str]:
    equation, form = found.equation, found.form
    yield from read_as(say, equation, found.bases)
    if fixed := {size: f"{equation.rule}({size})" for size in fixed_sizes(equation.right)}:
        yield say(
            "solve.reading.fixed-calls",
            calls=say("common.comma").join(fixed.values()),
            count=len(fixed),
            n=equation.variable,
        )
    letters = letters_of(equation.right)
    if found.bases:
        letters += [call for size, call in fixed.items() if size not in found.bases]
    if letters:
        yield positive_constants(say, letters)
    if form.shares:
        yield say("solve.reading.shares", shares=say("common.comma").join(form.shares))
    exponents = (node.parts[1] for node in equation.right.walk() if node.operation == "power")
    places = [equation.right] if found.closed or found.value is not None else exponents
    if any(node.text in ("log", "lg") for place in places for node in place.walk()):
        yield say("solve.reading.log-base")
    if not found.bases and form.shape != "direct":
        yield say("solve.reading.positive-base-cases")
    if form.is_ragged:
        yield say("solve.reading.rounding")


def _characteristic(form: Form) -> str:
    def term(times: Real, power: int) -> str:
        if times < 0:
            return "−" + term(-times, power)
        letter = "x" if power == 1 else f"x^{{{power}}}"
        return f"{grouped(str(times)) if times != 1 else ''}{letter}" if power else str(times)

    by_step = sorted(form.branches, key=lambda branch: branch.step)
    terms = (term(times, form.order - less.floor()) for times, less in by_step)
    return f"{term(Real(1), form.order)} = {' + '.join(terms)}".replace("+ −", "− ")


def _subtracting(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    """The working for calls that subtract from n, whether or not their number depends on n."""
    cost = f"Θ({answer.leaves.formula(n)})"
    if form.shape == "factorial":
        why = say("solve.not-master.varying-calls", n=n)
        leaves = say("solve.unrolling.leaves", leaves=cost)
    else:
        why = say("solve.not-master.subtracts", n=n)
        equation, root = _characteristic(form), f"ρ {equals(answer.leaves.base)}"
        leaves = say("solve.characteristic.leaves", equation=equation, root=root, leaves=cost)
    yield method_step(say, form, n, why)
    yield step(say, "leaves", leaves)
    if form.work is None:
        return
    if answer.leaves == CONSTANT:
        unroll = say("solve.unrolling.plain")
    else:
        unroll = say("solve.unrolling.divided", leaves=answer.leaves.formula(n))
    total = unrolled_sum(say, form.work.over(answer.leaves), n)
    if answer.dominant == "root":
        verdict = say("solve.unrolling.last-term")
    elif answer.dominant == "leaves":
        verdict = say("solve.unrolling.leaves-decide")
    else:
        verdict = say("solve.unrolling.sum", sum=f"Θ({(answer.sum or CONSTANT).formula(n)})")
    yield step(say, "comparison", unroll, total, verdict)


def _cancelling(say: Say, found: Analysis) -> Iterator[Line]:
    form, closed = found.form, found.closed
    assert closed
    yield step(say, "method", say("solve.characteristic.may-cancel"))
    roots = [formula(root, stacked=False) for root in characteristic_roots(form) or ()]
    solved = say(
        "solve.characteristic.roots",
        equation=_characteristic(form),
        count=len(roots),
        roots=say("common.comma").join(roots),
    )
    made = say(
        "solve.characteristic.form-with-work" if form.work else "solve.characteristic.form",
        left=found.equation.left,
        functions=say("common.comma").join(map(formula, closed.functions)),
    )
    yield step(say, "characteristic", solved, made)
    settled = [say("solve.characteristic.multiples"), *_closed_form(say, found)]
    yield step(say, "exact", *settled, say("solve.characteristic.largest-term"))


def _roots(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    assert answer.inner
    rule, m = form.equation.rule, "u" if n == "m" else "m"
    s = "U" if rule == "S" else "S"
    yield method_step(say, form, n, say("solve.not-master.root", n=n))
    scale, work = Growth(power=form.extra), in_logs(form)
    if work and work.factorial > 0:
        yield step(say, "comparison", say("solve.akra-bazzi.fast-work", n=n))
        return
    if scale == CONSTANT:
        new = f"{s}({m}) = {rule}(2^{{{m}}})"
    else:
        new = f"{s}({m}) = \\frac{{{rule}({n})}}{{{scale.formula(n)}}}"
    terms = [
        (grouped(str(a)) if a != 1 else "") + f"{s}({share_of(share, m)})"
        for a, share in form.branches
    ]
    if work and work.factorial < 0:  # it dies away faster than this bound, which will do
        terms.append(f"O(2^{{−{m}}})")
        work = Growth(base=Real(2) ** -1)
    elif work:
        terms.append(f"{form.bound}({work.formula(m)})")
    changed = f"{s}({m}) {form.equation.relation} {' + '.join(terms)}"
    forth = say("solve.substitution.forth", m=m, n=n, new=new, changed=changed)
    yield step(say, "substitution", forth)
    yield from dividing_lines(say, form._replace(work=work), answer.inner, m)
    inner = f"{s}({m}) = {form.bound}({answer.inner.growth.formula(m)})"
    yield step(say, "substitution", say("solve.substitution.back", inner=inner, m=m, n=n))


def share_of(share: Real, n: str) -> str:
    """A share of n as a formula, such as 2n/3."""
    if share.exact is None or share.exact.denominator > 999:
        return f"{n}/{as_divisor(str(share**-1))}"
    top, bottom = share.exact.as_integer_ratio()
    multiple = f"{top}{n}" if top > 1 else n
    return f"{multiple}/{bottom}" if bottom > 1 else multiple


def _closed_form(say: Say, found: Analysis) -> Iterator[str]:
    """The sentences that give the closed form, or say why there is none."""
    if not (closed := found.closed):
        yield say("solve.answer.no-closed-form" if found.is_exact else "solve.answer.not-exact")
        return
    yield say(
        "solve.answer.closed-form",
        condition=closed.condition,
        formula=f"{found.equation.left} = {closed}",
        n=closed.checked,
    )
    if closed.right.has("harmonic"):
        n = found.equation.variable
        yield say("solve.answer.where", formula=f"H_{{{n}}} = 1 + 1/2 + … + 1/{n}")


def record_of(say: Say, found: Analysis | MasterCases) -> dict[str, Any]:
    if isinstance(found, MasterCases):
        growth = found.growth_in(found.cases[0]) if len(found.cases) == 1 else None
        bound, closed, value = found.bound, None, None
    else:
        growth = found.answer.growth
        bound, closed, value = found.form.bound, found.closed, found.value
    return {
        "recurrence": plain(str(found.equation)),
        "solution": plain(conclusion_of(say, found)),
        "bound": bound,
        "growth": growth and growth.numbers(),
        "method": method_of(say, found),
        "steps": [plain(line.text) for line in working(say, found)],
        "closed_form": closed
        and plain(f"{found.equation.left} = {closed}, for {closed.condition}"),
        "value": None if value is None else value.as_plain(),
    }
