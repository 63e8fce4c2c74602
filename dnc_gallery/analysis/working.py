"""The working, in steps that a student could hand in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.expressions import formula, grouped
from dnc_gallery.analysis.forms import Branch, Form
from dnc_gallery.analysis.growth import CONSTANT, ZERO, Growth
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.solver import Answer, in_logs
from dnc_gallery.notation import plain


class Say(Protocol):
    """What the working needs of `Words`."""

    def __call__(self, english: str, /, **fields: Any) -> str: ...

    def sentences(self, texts: Iterable[str]) -> str: ...


class Line(NamedTuple):
    """One step: a few words for its heading, and its sentences, with formulas in them."""

    heading: str
    text: str


def uses_master_theorem(form: Form, answer: Answer) -> bool:
    """With the extension of case 2 to n^d log^k n, for k ≥ 0."""
    if len(form.branches) > 1 or form.branches[0].times < 1:
        return False
    work = form.work
    return answer.sum is None or (work is not None and work.log >= 0 and work.loglog == 0)


def method_of(say: Say, found: Analysis) -> str:
    form, answer = found.form, found.answer
    if form.shape == "dividing" and uses_master_theorem(form, answer):
        if answer.sum and form.work and form.work.log != 0:
            return say("master theorem, extended case 2")
        return say(
            "master theorem, case {n}", n=("leaves", "levels", "root").index(answer.dominant) + 1
        )
    return {
        "dividing": say("Akra-Bazzi theorem"),
        "subtracting": say("characteristic equation"),
        "roots": say("change of variable"),
        "factorial": say("summation factor"),
        "direct": say("no recursion"),
    }[form.shape]


def working(say: Say, found: Analysis) -> list[Line]:
    form, answer, n = found.form, found.answer, found.equation.variable
    lines = [Line(say("The recurrence"), say.sentences(_reading(say, found)))]
    if form.shape == "dividing":
        lines += _dividing(say, form, answer, n)
    elif form.shape != "direct":
        method = {"subtracting": _subtracting, "roots": _roots, "factorial": _factorial}[form.shape]
        lines += method(say, form, answer, n)
    conclusion = say("So {formula}.", formula=found.conclusion)
    if form.bound == "O":
        why = say("Only an upper bound was given, so only an upper bound follows.")
        conclusion = say.sentences([conclusion, why])
    return [*lines, Line(say("The growth"), conclusion), *_exact(say, found)]


def _reading(say: Say, found: Analysis) -> Iterator[str]:
    equation, form = found.equation, found.form
    bases = [f"{equation.rule}({size}) = {formula(value)}" for size, value in found.bases.items()]
    yield say("Read as {formula}.", formula=say(", ").join([str(equation), *bases]))
    if letters := dict.fromkeys(n.text for n in equation.right.walk() if n.operation == "constant"):
        yield say(
            "{letters} {n:is a positive constant|are positive constants}.",
            letters=say(", ").join(letters),
            n=len(letters),
        )
    exponents = (node.parts[1] for node in equation.right.walk() if node.operation == "power")
    places = [equation.right] if found.closed or found.value is not None else exponents
    if any(node.text in ("log", "lg") for place in places for node in place.walk()):
        yield say("A log with no base is taken to the base 2.")
    if not found.bases and form.branches:
        yield say("The base cases are taken to be positive constants.")
    if form.is_ragged:
        yield say("Rounding an argument, or adding a constant to it, does not change the growth.")


def _work(say: Say, form: Form, n: str) -> str:
    if form.work is None:
        return say("A call does no work of its own.")
    return say(
        "A call's own work is {formula}.", formula=f"f({n}) = {form.bound}({form.work.formula(n)})"
    )


def _is(value: Real) -> str:
    """With its rounded value, where that is not plain."""
    text = str(value)
    return (
        f"≈ {value.rounded()}"
        if "…" in text
        else f"= {text}" + f" ≈ {value.rounded()}" * (value.exact is None)
    )


def _equation(branches: list[Branch], term: Callable[[Real], str]) -> str:
    return (
        " + ".join(f"{grouped(str(a))} · " * (a != 1) + term(step) for a, step in branches) + " = 1"
    )


def _characteristic(branches: list[Branch]) -> str:
    order = max(branch.step for branch in branches).floor()

    def term(times: Real, power: int) -> str:
        letter = "x" if power == 1 else f"x^{{{power}}}"
        return f"{grouped(str(times)) if times != 1 else ''}{letter}" if power else str(times)

    by_step = sorted(branches, key=lambda branch: branch.step)
    terms = (term(times, order - step.floor()) for times, step in by_step)
    return f"{term(Real(1), order)} = {' + '.join(terms)}"


def _dividing(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    work, leaves, (a, step) = form.work, answer.leaves.formula(n), form.branches[0]
    power, heading = answer.leaves.power, say("The method")
    is_plain = len(form.branches) == 1 and a >= 1
    if is_plain:
        b = step**-1
        shape = say("It has the master theorem's form, with a = {a} ≥ 1 and b = {b} > 1.", a=a, b=b)
        yield Line(heading, say.sentences([shape, _work(say, form, n)]))
        critical = f"log_{{b}} a = log_{{{b}}} {grouped(str(a))}"
        critical += f" = {power}" if power.exact is not None else f" ≈ {power.rounded()}"
        yield Line(
            say("The leaves"),
            say(
                "Since {critical}, the leaves cost {leaves}.",
                critical=critical,
                leaves=f"Θ({leaves})",
            ),
        )
    if is_plain and uses_master_theorem(form, answer):
        yield Line(say("The comparison"), _master_case(say, form, answer, n))
        return
    if is_plain:
        why = say(
            "The master theorem does not apply: the work is not polynomially smaller or larger "
            "than {leaves}, and it is not {leaves} times a power of log {n} of 0 or more.",
            leaves=leaves,
            n=n,
        )
    elif len(form.branches) > 1:
        why = say("The master theorem does not apply, because the calls have different sizes.")
    else:
        why = say("The master theorem does not apply, because it needs a ≥ 1.")
    holds = say(
        "The Akra-Bazzi theorem does: each call has a positive weight and a fixed share of {n} "
        "under 1.",
        n=n,
    )
    yield Line(heading, say.sentences([why, holds, *[_work(say, form, n)] * (not is_plain)]))
    if not is_plain:
        equation = _equation(form.branches, lambda share: f"{grouped(str(share))}^{{p}}")
        yield Line(
            say("The leaves"),
            say(
                "{equation} gives {root}, so the leaves cost {leaves}.",
                equation=equation,
                root=f"p {_is(power)}",
                leaves=f"Θ({leaves})",
            ),
        )
    if work is not None:
        yield Line(say("The comparison"), _akra_bazzi_case(say, form, answer, n))


def _akra_bazzi_case(say: Say, form: Form, answer: Answer, n: str) -> str:
    if form.work and form.work.speed > 0:
        return say(
            "The work grows faster than any power of {n}, so all the calls below the first add "
            "less than it does.",
            n=n,
        )
    total = answer.growth.over(answer.leaves)
    # From 1, a log in the work could make the integral diverge at its lower end.
    theorem = say(
        "With {root}, the theorem multiplies {leaves} by 1 + {integral}, where {start} is a large "
        "enough constant.",
        root=f"p {_is(answer.leaves.power)}",
        leaves=f"{n}^{{p}}",
        integral=f"∫_{{{n}₀}}^{{{n}}} \\frac{{f(u)}}{{u^{{p+1}}}} du",
        start=f"{n}₀",
    )
    if answer.dominant == "root":
        verdict = say(
            "The work has a higher power than p, so the product is of the order of the work."
        )
    elif total == CONSTANT:
        verdict = say("The integral converges, so the leaves decide.")
    else:
        verdict = say(
            "The work has the power p exactly, and the integral is {total}.",
            total=f"{form.bound}({total.formula(n)})",
        )
    return say.sentences([theorem, verdict])


def _master_case(say: Say, form: Form, answer: Answer, n: str) -> str:
    work, leaves = form.work, answer.leaves
    if work is None:
        return say("With no work, only the leaves count. This is case 1.")
    edge = f"{n}^{{{leaves.power} {'−' if answer.dominant == 'leaves' else '+'} ε}}"
    if answer.dominant == "leaves":
        return say(
            "The work is polynomially smaller: {formula}, with {epsilon}. This is case 1.",
            formula=f"f({n}) = O({edge})",
            epsilon=_epsilon(work, leaves),
        )
    if answer.dominant == "levels" and work.log == 0:
        return say(
            "The work is of the same order as the leaves, so each of the {depths} depths costs as "
            "much. This is case 2.",
            depths=f"Θ(log {n})",
        )
    if answer.dominant == "levels":
        return say(
            "The work is the leaves' order times {logs}. The extension of case 2 adds one more "
            "factor of log {n}; textbooks that lack the extension say that the theorem does not "
            "apply.",
            logs=Growth(log=work.log).formula(n),
            n=n,
        )
    name = f"f({n})" if form.bound == "Θ" else work.formula(n)
    larger = say(
        "The work is polynomially larger: {formula}, with {epsilon}.",
        formula=f"{name} = Ω({edge})",
        epsilon=_epsilon(work, leaves),
    )
    ratio = answer.ratio or ZERO
    regular = say(
        "It is regular: {ratio} tends to {limit}, which is under 1. This is case 3.",
        ratio=f"\\frac{{a f({n}/b)}}{{f({n})}}",
        limit=ratio,
    )
    return say.sentences([larger, regular])


def _epsilon(work: Growth, leaves: Growth) -> str:
    """A round number that is less than the gap between the two powers."""
    gap = abs((work.power - leaves.power).decimal) if not work.speed else None
    if gap is None or gap > 1:
        return "ε = 1"
    place = (gap / 2).adjusted()
    first_digit = (gap / 2).scaleb(-place).to_integral("ROUND_DOWN")
    return f"ε = {first_digit.scaleb(place):f}"


def _subtracting(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    why = say(
        "The master theorem does not apply, because a call subtracts from {n} and does not divide "
        "it.",
        n=n,
    )
    yield Line(say("The method"), say.sentences([why, _work(say, form, n)]))
    equation = _characteristic(form.branches)
    text = say(
        "The characteristic equation {equation} has the positive root {root}, so the leaves cost "
        "{leaves}.",
        equation=equation,
        root=f"ρ {_is(answer.leaves.base)}",
        leaves=f"Θ({answer.leaves.formula(n)})",
    )
    yield Line(say("The leaves"), text)
    yield from _against_leaves(say, form, answer, n)


def _against_leaves(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    if form.work is None:
        return
    i = "j" if n == "i" else "i"
    share = form.work.over(answer.leaves)
    total = f"Σ_{{{i} ≤ {n}}} {share.formula(i)}"
    unroll = (
        say("Divide by {leaves} and unroll.", leaves=answer.leaves.formula(n))
        if answer.leaves != CONSTANT
        else say("Unroll it.")
    )
    adds_up = say("The work then adds up to the order of {total}.", total=total)
    if answer.dominant == "root":
        verdict = say("Those terms grow at least geometrically, so the last one decides.")
    elif answer.dominant == "leaves":
        verdict = say("That sum converges, so the leaves decide.")
    else:
        verdict = say("That sum is {sum}.", sum=f"Θ({(answer.sum or CONSTANT).formula(n)})")
    text = say.sentences([unroll, adds_up, verdict])
    yield Line(say("The comparison"), text)


def _factorial(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    why = say("The master theorem does not apply, because the number of calls depends on {n}.", n=n)
    yield Line(say("The method"), say.sentences([why, _work(say, form, n)]))
    yield Line(
        say("The leaves"),
        say(
            "The numbers of calls multiply, so the leaves cost {leaves}.",
            leaves=f"Θ({answer.leaves.formula(n)})",
        ),
    )
    yield from _against_leaves(say, form, answer, n)


def _roots(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    assert answer.inner
    rule, m = form.equation.rule, "u" if n == "m" else "m"
    s = "U" if rule == "S" else "S"
    why = say(
        "The master theorem does not apply as it stands, because a call takes a root of {n}.", n=n
    )
    yield Line(say("The method"), say.sentences([why, _work(say, form, n)]))
    scale, work = Growth(power=form.extra), in_logs(form)
    if work and work.factorial > 0:
        yield Line(
            say("The comparison"),
            say(
                "The work grows faster than any power of {n}, so all the calls below the first "
                "add less than it does.",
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
        f"{grouped(str(a))}" * (a != 1) + f"{s}({share_of(step, m)})" for a, step in form.branches
    ]
    own = (
        [f"O(2^{{−{m}}})" if work.factorial < 0 else f"{form.bound}({work.formula(m)})"]
        if work
        else []
    )
    changed = f"{s}({m}) {form.equation.relation} {' + '.join([*calls, *own])}"
    yield Line(
        say("A change of variable"),
        say(
            "Put {m} = log {n} and {new}. Then {changed}.",
            m=m,
            n=n,
            new=f"{s}({m}) = {named}",
            changed=changed,
        ),
    )
    yield from _dividing(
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
        say("A change of variable"),
        say("That gives {inner}. Put log {n} back for {m}.", inner=inner, m=m, n=n),
    )


def share_of(share: Real, n: str) -> str:
    """2n/3, for a share of 2/3."""
    if share.exact is None or share.exact.denominator > 999:
        return f"{n}/{grouped(str(share**-1))}"
    top, bottom = share.exact.as_integer_ratio()
    return f"{top if top > 1 else ''}{n}" + f"/{bottom}" * (bottom > 1)


def _exact(say: Say, found: Analysis) -> Iterator[Line]:
    left, heading = found.equation.left, say("The exact answer")
    if closed := found.closed:
        text = say(
            "For {condition}, {formula}. This was checked against the recurrence at {n} sizes.",
            condition=closed.condition,
            formula=f"{left} = {closed}",
            n=closed.checked,
        )
        yield Line(heading, text)
    elif found.bases and found.is_exact:
        yield Line(heading, say("dnc finds no closed form for it."))
    elif found.bases:
        yield Line(
            heading,
            say("A closed form needs =, and exact numbers for the work and the base cases."),
        )
    if found.value is not None:
        text = f"{found.equation.rule}({found.at}) {found.value_text}" + say(".")
        if found.has_rounded:
            text = say.sentences([text, say("An argument that is not whole is rounded down.")])
        yield Line(say("The value"), text)


def record_of(say: Say, found: Analysis) -> dict[str, Any]:
    closed, value = found.closed, found.value
    return {
        "recurrence": plain(str(found.equation)),
        "solution": plain(found.conclusion),
        "bound": found.form.bound,
        "growth": found.answer.growth.numbers(),
        "method": method_of(say, found),
        "steps": [plain(line.text) for line in working(say, found)],
        "closed_form": closed
        and plain(f"{found.equation.left} = {closed}, for {closed.condition}"),
        "value": None if value is None else value.as_plain(),
    }
