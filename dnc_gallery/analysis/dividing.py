"""The working for calls that divide n: the master theorem, or Akra and Bazzi's."""

from __future__ import annotations

from collections.abc import Iterator

from dnc_gallery.analysis.expressions import grouped, unused_letter
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import CONSTANT, ZERO, Growth
from dnc_gallery.analysis.phrases import Line, Say, equals, method_step, step
from dnc_gallery.analysis.solver import Answer


def _has_master_form(form: Form) -> bool:
    return len(form.branches) == 1 and form.branches[0].times >= 1


def uses_master_theorem(form: Form, answer: Answer) -> bool:
    """Whether the master theorem applies, with case 2 extended to n^d log^k n, for k ≥ 0."""
    if not _has_master_form(form):
        return False
    work = form.work
    return answer.sum is None or (work is not None and work.log >= 0 and work.loglog == 0)


def sum_of_shares(form: Form, power: str) -> str:
    """Each call's share of n to a power, added up."""
    shares = form.shares or [str(branch.step) for branch in form.branches]
    terms = []
    for (times, _), share in zip(form.branches, shares, strict=True):
        raised = f"{grouped(share)}^{{{power}}}"
        terms.append(raised if times == 1 else f"{grouped(str(times))} · {raised}")
    return " + ".join(terms)


def _exponent_letter(form: Form) -> str:
    return unused_letter(form.equation.right, "pxyz")


def dividing_lines(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    leaves, power = answer.leaves.formula(n), answer.leaves.power
    cost, applies = f"Θ({leaves})", say("solve.akra-bazzi.applies", n=n)
    if _has_master_form(form):
        a, b = form.branches[0].times, form.branches[0].step ** -1
        yield method_step(say, form, n, say("solve.master.form-with-numbers", a=a, b=b))
        critical = f"log_{{b}} a = log_{{{b}}} {grouped(str(a))}"
        critical += f" = {power}" if power.exact is not None else f" ≈ {power.rounded()}"
        text = say("solve.master.leaves-and-why", critical=critical, leaves=cost)
        yield step(say, "leaves", text)
        if uses_master_theorem(form, answer):
            yield step(say, "comparison", _master_case(say, form, answer, n))
            return
        yield step(say, "method", say("solve.not-master.gap", leaves=leaves, n=n), applies)
    else:
        yield method_step(say, form, n, _why_not_master(say, form), applies)
        p = _exponent_letter(form)
        equation, root = f"{sum_of_shares(form, p)} = 1", f"{p} {equals(power)}"
        text = say("solve.akra-bazzi.leaves", equation=equation, root=root, leaves=cost)
        yield step(say, "leaves", text)
    if form.work is not None:
        yield step(say, "comparison", _akra_bazzi_case(say, form, answer, n))


def _why_not_master(say: Say, form: Form) -> str:
    if form.shares:
        return say("solve.not-master.unknown-sizes")
    if len(form.branches) > 1:
        return say("solve.not-master.different-sizes")
    return say("solve.not-master.too-few-calls")


def _akra_bazzi_case(say: Say, form: Form, answer: Answer, n: str) -> str:
    if form.work and form.work.speed > 0:
        return say("solve.akra-bazzi.fast-work", n=n)
    total, p = answer.growth.over(answer.leaves), _exponent_letter(form)
    # From 1, a log in the work could make the integral diverge at its lower end.
    theorem = say(
        "solve.akra-bazzi.integral",
        root=f"{p} {equals(answer.leaves.power)}",
        leaves=f"{n}^{{{p}}}",
        integral=f"∫_{{{n}₀}}^{{{n}}} \\frac{{f(u)}}{{u^{{{p}+1}}}} du",
        start=f"{n}₀",
    )
    if answer.dominant == "root":
        verdict = say("solve.akra-bazzi.work-decides", p=p)
    elif total == CONSTANT:
        verdict = say("solve.akra-bazzi.leaves-decide")
    else:
        verdict = say("solve.akra-bazzi.tie", p=p, total=f"{form.bound}({total.formula(n)})")
    return say.sentences([theorem, verdict])


def _master_case(say: Say, form: Form, answer: Answer, n: str) -> str:
    work, leaves = form.work, answer.leaves
    if work is None:
        return say("solve.master.no-work")
    edge = f"{n}^{{{leaves.power} {'−' if answer.dominant == 'leaves' else '+'} ε}}"
    if answer.dominant == "leaves":
        return say(
            "solve.master.case-one",
            formula=f"f({n}) = O({edge})",
            epsilon=_epsilon(work, leaves),
        )
    if answer.dominant == "levels" and work.log == 0:
        return say("solve.master.case-two", depths=f"Θ(log {n})")
    if answer.dominant == "levels":
        return say("solve.master.case-two-extended", logs=Growth(log=work.log).formula(n), n=n)
    name = f"f({n})" if form.bound == "Θ" else work.formula(n)
    larger = say(
        "solve.master.case-three",
        formula=f"{name} = Ω({edge})",
        epsilon=_epsilon(work, leaves),
    )
    ratio = answer.ratio or ZERO
    regular = say("solve.master.regular", ratio=f"\\frac{{a f({n}/b)}}{{f({n})}}", limit=ratio)
    return say.sentences([larger, regular])


def _epsilon(work: Growth, leaves: Growth) -> str:
    """A round number that is less than the gap between the two powers."""
    gap = abs((work.power - leaves.power).decimal) if not work.speed else None
    if gap is None or gap > 1:
        return "ε = 1"
    place = (gap / 2).adjusted()
    first_digit = (gap / 2).scaleb(-place).to_integral("ROUND_DOWN")
    return f"ε = {first_digit.scaleb(place):f}"
