"""The working for a sum over all smaller sizes, by way of a recurrence for the sum itself.

Textbooks often subtract the equation for n − 1, but that proves nothing where the work is a Θ.
"""

from __future__ import annotations

from collections.abc import Iterator

from dnc_gallery.analysis.expressions import grouped
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import CONSTANT, Growth
from dnc_gallery.analysis.history import History
from dnc_gallery.analysis.phrases import Line, Say, own_work
from dnc_gallery.analysis.series import series_of
from dnc_gallery.analysis.solver import Answer


def running_sum_lines(say: Say, form: Form, answer: Answer, n: str) -> Iterator[Line]:
    history, equation = form.history, form.equation
    assert history
    why = say("solve.not-master.all-sizes")
    yield Line(say("solve.heading.method"), say.sentences([why, own_work(say, form, n)]))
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
    yield Line(say("solve.heading.running-sum"), text)
    product = Growth(power=history.times) if history.is_mean else answer.leaves
    texts = [
        say("solve.running-sum.factors", product=f"Θ({product.formula(n)})"),
        *_unrolled(say, form, answer, product, n),
    ]
    if answer.dominant == "root":
        texts.append(say("solve.running-sum.work-decides", weighted=weighted))
    else:
        growth = product.times(answer.sum or CONSTANT)
        texts.append(
            say(
                "solve.running-sum.result",
                formula=f"{total} = {form.bound}({growth.formula(n)})",
                left=equation.left,
                weighted=weighted,
            )
        )
    yield Line(say("solve.heading.comparison"), say.sentences(texts))


def _weight(history: History, n: str) -> str:
    if not history.is_mean:
        return str(history.times)
    mean, series = f"{grouped(str(history.times))}/{n}", series_of(history.weight)
    return mean if series.is_exact and len(series.terms) == 1 else f"{mean} + O(1/{n}^{{2}})"


def _unrolled(say: Say, form: Form, answer: Answer, product: Growth, n: str) -> Iterator[str]:
    if form.work is None:
        return
    i = "j" if n == "i" else "i"
    yield say("solve.unrolling.divided", leaves=product.formula(n))
    total = f"Σ_{{{i} ≤ {n}}} {form.work.over(product).formula(i)}"
    yield say("solve.unrolling.total", total=total)
    if answer.dominant == "root":
        yield say("solve.unrolling.later-terms")
    elif answer.dominant == "leaves":
        yield say("solve.unrolling.converges")
    else:
        yield say("solve.unrolling.sum", sum=f"Θ({(answer.sum or CONSTANT).formula(n)})")
