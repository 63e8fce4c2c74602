"""The working, in steps that a student could hand in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.closed_forms import ClosedForm
from dnc_gallery.analysis.dividing import dividing_lines, uses_master_theorem
from dnc_gallery.analysis.expressions import as_divisor, formula, grouped, letters_of
from dnc_gallery.analysis.forms import Form, fixed_sizes
from dnc_gallery.analysis.growth import CONSTANT, ZERO, Growth
from dnc_gallery.analysis.master import MasterCases
from dnc_gallery.analysis.master_working import master_conclusion, master_lines
from dnc_gallery.analysis.phrases import Line, Say, equals, own_work, positive_constants, read_as
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.running_sum import running_sum_lines
from dnc_gallery.analysis.solver import Answer, in_logs
from dnc_gallery.analysis.symbolic import characteristic_roots
from dnc_gallery.notation import plain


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
    return {
        "dividing": say("solve.method.akra-bazzi"),
        "subtracting": say("solve.method.characteristic"),
        "cancelling": say("solve.method.characteristic"),
        "history": say("solve.method.running-sum"),
        "roots": say("solve.method.substitution"),
        "factorial": say("solve.method.summation-factor"),
        "direct": say("solve.method.direct"),
    }[form.shape]


def working(say: Say, found: Analysis | MasterCases) -> list[Line]:
    if isinstance(found, MasterCases):
        return [*master_lines(say, found)]
    form, answer, n = found.form, found.answer, found.equation.variable
    lines = [Line(say("solve.heading.recurrence"), say.sentences(_reading(say, found)))]
    if form.shape == "dividing":
        lines += dividing_lines(say, form, answer, n)
    elif form.shape == "history":
        lines += running_sum_lines(say, form, answer, n)
    elif form.shape == "cancelling":
        lines += _cancelling(say, found)
    elif form.shape != "direct":
        method = {"subtracting": _subtracting, "roots": _roots, "factorial": _factorial}[form.shape]
        lines += method(say, form, answer, n)
    conclusion = say("solve.answer.growth", formula=found.conclusion)
    if form.shares:
        same = say("solve.answer.any-shares")
        conclusion = say.sentences([conclusion, same])
    if form.bound == "O":
        why = say("solve.answer.upper-bound")
        conclusion = say.sentences([conclusion, why])
    return [
        *lines,
        Line(say("solve.heading.growth"), conclusion),
        *_exact(say, found),
        *_value(say, found),
    ]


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
        yield say(
            "solve.reading.shares",
            shares=say("common.comma").join(form.shares),
        )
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
    terms = (term(times, form.order - step.floor()) for times, step in by_step)
    return f"{term(Real(1), form.order)} = {' + '.join(terms)}".replace("+ −", "− ")


def _subtracting(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    why = say(
        "solve.not-master.subtracts",
        n=n,
    )
    yield Line(say("solve.heading.method"), say.sentences([why, own_work(say, form, n)]))
    equation = _characteristic(form)
    text = say(
        "solve.characteristic.leaves",
        equation=equation,
        root=f"ρ {equals(answer.leaves.base)}",
        leaves=f"Θ({answer.leaves.formula(n)})",
    )
    yield Line(say("solve.heading.leaves"), text)
    yield from _against_leaves(say, form, answer, n)


def _cancelling(say: Say, found: Analysis) -> Iterator[Line]:
    form, closed = found.form, found.closed
    assert closed
    why = say("solve.characteristic.may-cancel")
    yield Line(say("solve.heading.method"), why)
    roots = [formula(root, stacked=False) for root in characteristic_roots(form) or ()]
    solved = say(
        "solve.characteristic.roots",
        equation=_characteristic(form),
        count=len(roots),
        roots=say("common.comma").join(roots),
    )
    fields = {
        "left": found.equation.left,
        "functions": say("common.comma").join(map(formula, closed.functions)),
    }
    if form.work is None:
        made = say("solve.characteristic.form", **fields)
    else:
        made = say("solve.characteristic.form-with-work", **fields)
    yield Line(say("solve.heading.characteristic"), say.sentences([solved, made]))
    texts = [
        say("solve.characteristic.multiples"),
        _closed_form(say, found, closed),
        say("solve.characteristic.largest-term"),
    ]
    yield Line(say("solve.heading.exact"), say.sentences(texts))


def _against_leaves(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    if form.work is None:
        return
    i = "j" if n == "i" else "i"
    share = form.work.over(answer.leaves)
    total = f"Σ_{{{i} ≤ {n}}} {share.formula(i)}"
    unroll = (
        say("solve.unrolling.divided", leaves=answer.leaves.formula(n))
        if answer.leaves != CONSTANT
        else say("solve.unrolling.plain")
    )
    adds_up = say("solve.unrolling.total", total=total)
    if answer.dominant == "root":
        verdict = say("solve.unrolling.last-term")
    elif answer.dominant == "leaves":
        verdict = say("solve.unrolling.leaves-decide")
    else:
        verdict = say("solve.unrolling.sum", sum=f"Θ({(answer.sum or CONSTANT).formula(n)})")
    text = say.sentences([unroll, adds_up, verdict])
    yield Line(say("solve.heading.comparison"), text)


def _factorial(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    why = say("solve.not-master.varying-calls", n=n)
    yield Line(say("solve.heading.method"), say.sentences([why, own_work(say, form, n)]))
    yield Line(
        say("solve.heading.leaves"),
        say(
            "solve.unrolling.leaves",
            leaves=f"Θ({answer.leaves.formula(n)})",
        ),
    )
    yield from _against_leaves(say, form, answer, n)


def _roots(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    assert answer.inner
    rule, m = form.equation.rule, "u" if n == "m" else "m"
    s = "U" if rule == "S" else "S"
    why = say("solve.not-master.root", n=n)
    yield Line(say("solve.heading.method"), say.sentences([why, own_work(say, form, n)]))
    scale, work = Growth(power=form.extra), in_logs(form)
    if work and work.factorial > 0:
        yield Line(
            say("solve.heading.comparison"),
            say(
                "solve.akra-bazzi.fast-work",
                n=n,
            ),
        )
        return
    named = (
        f"{rule}(2^{{{m}}})"
        if scale == CONSTANT
        else f"\\frac{{{rule}({n})}}{{{scale.formula(n)}}}"
    )
    calls = [
        (grouped(str(a)) if a != 1 else "") + f"{s}({share_of(step, m)})"
        for a, step in form.branches
    ]
    own = (
        [f"O(2^{{−{m}}})" if work.factorial < 0 else f"{form.bound}({work.formula(m)})"]
        if work
        else []
    )
    changed = f"{s}({m}) {form.equation.relation} {' + '.join([*calls, *own])}"
    yield Line(
        say("solve.heading.substitution"),
        say(
            "solve.substitution.forth",
            m=m,
            n=n,
            new=f"{s}({m}) = {named}",
            changed=changed,
        ),
    )
    yield from dividing_lines(
        say,
        form._replace(
            work=work
            and work._replace(
                factorial=ZERO, base=work.base if work.factorial == 0 else Real(2) ** -1
            )
        ),
        answer.inner,
        m,
    )
    inner = f"{s}({m}) = {form.bound}({answer.inner.growth.formula(m)})"
    yield Line(
        say("solve.heading.substitution"),
        say("solve.substitution.back", inner=inner, m=m, n=n),
    )


def share_of(share: Real, n: str) -> str:
    """2n/3, for a share of 2/3."""
    if share.exact is None or share.exact.denominator > 999:
        return f"{n}/{as_divisor(str(share**-1))}"
    top, bottom = share.exact.as_integer_ratio()
    multiple = f"{top}{n}" if top > 1 else n
    return f"{multiple}/{bottom}" if bottom > 1 else multiple


def _closed_form(say: Say, found: Analysis, closed: ClosedForm) -> str:
    text = say(
        "solve.answer.closed-form",
        condition=closed.condition,
        formula=f"{found.equation.left} = {closed}",
        n=closed.checked,
    )
    if not closed.right.has("harmonic"):
        return text
    n = found.equation.variable
    harmonic = f"H_{{{n}}} = 1 + 1/2 + … + 1/{n}"
    return say.sentences([text, say("solve.answer.where", formula=harmonic)])


def _exact(say: Say, found: Analysis) -> Iterator[Line]:
    heading = say("solve.heading.exact")
    if found.form.shape == "cancelling":
        return  # its closed form came before its growth
    if found.closed:
        yield Line(heading, _closed_form(say, found, found.closed))
    elif found.bases and found.is_exact:
        yield Line(heading, say("solve.answer.no-closed-form"))
    elif found.bases:
        yield Line(
            heading,
            say("solve.answer.not-exact"),
        )


def _value(say: Say, found: Analysis) -> Iterator[Line]:
    if found.value is not None:
        text = f"{found.equation.rule}({found.at}) {found.value_text}" + say("common.full-stop")
        if found.has_rounded:
            text = say.sentences([text, say("solve.answer.rounded-down")])
        yield Line(say("solve.heading.value"), text)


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
