"""The working for a sum over all smaller sizes, by way of a recurrence for the sum itself.

Textbooks often subtract the equation for n − 1, but that proves nothing where the work is a Θ.
"""

from __future__ import annotations

from collections.abc import Iterator

from dnc_gallery.analysis.expressions import grouped
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import CONSTANT, Growth
from dnc_gallery.analysis.history import History
from dnc_gallery.analysis.phrases import Line, Say, method_step, step, unrolled_sum
from dnc_gallery.analysis.series import series_of
from dnc_gallery.analysis.solver import Answer


def running_sum_lines(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    history, equation = form.history, form.equation
    assert history
    yield method_step(say, form, n, say("solve.not-master.all-sizes"))
    s = "U" if equation.rule == "S" else "S"
    weight, total = _weight(history, n), f"{s}({n})"
    work = f" + f({n})" if form.work else ""
    weighted = total if weight == "1" else f"{grouped(weight)}{total}"
    factor = f"(1 + {weight})" if history.is_mean else grouped(str(history.times + 1))
    first, last = f"{equation.rule}({history.lowest})", f"{equation.rule}({n} − 1)"
    text = say(
        "solve.running-sum.definition",
        sum=f"{total} = {first} + … + {last}",
        recurrence=f"{equation.left} {equation.relation} {weighted}{work}",
        next=f"{s}({n} + 1) = {total} + {equation.left}",
        new=f"{s}({n} + 1) {equation.relation} {factor}{total}{work}",
    )
    yield step(say, "running-sum", text)
    product = Growth(power=history.times) if history.is_mean else answer.leaves
    factors = say("solve.running-sum.factors", product=f"Θ({product.formula(n)})")
    sums = _unrolled(say, form.work, answer, product, n) if form.work else []
    if answer.dominant == "root":
        result = say("solve.running-sum.work-decides", weighted=weighted)
    else:
        grown = f"{total} = {form.bound}({product.times(answer.sum or CONSTANT).formula(n)})"
        result = say(
            "solve.running-sum.result", formula=grown, left=equation.left, weighted=weighted
        )
    yield step(say, "comparison", factors, *sums, result)


def _weight(history: History, n: str) -> str:
    if not history.is_mean:
        return str(history.times)
    mean, series = f"{grouped(str(history.times))}/{n}", series_of(history.weight)
    return mean if series.is_exact and len(series.terms) == 1 else f"{mean} + O(1/{n}^{{2}})"


def _unrolled(say: Say, work: Growth, answer: Answer, product: Growth, n: str) -> Iterator[str]:
    yield say("solve.unrolling.divided", leaves=product.formula(n))
    yield unrolled_sum(say, work.over(product), n)
    if answer.dominant == "root":
        yield say("solve.unrolling.later-terms")
    elif answer.dominant == "leaves":
        yield say("solve.unrolling.converges")
    else:
        yield say("solve.unrolling.sum", sum=f"Θ({(answer.sum or CONSTANT).formula(n)})")
