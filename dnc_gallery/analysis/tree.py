"""The top of a recurrence's tree, and the work at each depth, as formulas."""

from __future__ import annotations

import operator
from functools import reduce
from typing import NamedTuple

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.dividing import sum_of_shares
from dnc_gallery.analysis.expressions import grouped
from dnc_gallery.analysis.growth import CONSTANT, ONE, ZERO, Growth
from dnc_gallery.analysis.phrases import Say
from dnc_gallery.analysis.reals import Real
from dnc_gallery.analysis.working import share_of
from dnc_gallery.errors import BadInput
from dnc_gallery.words.phrases import phrase

DEPTHS, MOST_CHILDREN = 3, 9


class Depth(NamedTuple):
    """One depth of a recursion tree. `weight` is its work against the first's, for a large n."""

    label: str
    calls: str
    work: str
    weight: float


def why_no_tree(found: Analysis) -> BadInput | None:
    """The error that says why the recurrence has no tree, or None if it has one."""
    if found.form.shape == "direct":
        return BadInput(phrase("solve-errors.tree.no-call"))
    if found.form.shape == "cancelling":
        return BadInput(phrase("solve-errors.tree.subtracted-call"))
    if found.form.shape == "history":
        return BadInput(phrase("solve-errors.tree.sum"))
    return None


def children_of(found: Analysis) -> list[Real | None]:
    """The step of each of a node's calls. None stands for more calls than can be drawn."""
    form = found.form
    if form.shape == "factorial" or form.extra != 0:
        return [form.branches[0].step] * 2 + [None]
    counts = [min(MOST_CHILDREN + 1, max(1, times.floor())) for times, _ in form.branches]
    steps: list[Real | None] = [
        b.step for b, n in zip(form.branches, counts, strict=True) for _ in range(n)
    ]
    return steps if len(steps) <= MOST_CHILDREN else [*steps[:2], None]


def size_after(found: Analysis, steps: list[Real]) -> str:
    n, shape = found.equation.variable, found.form.shape
    if not steps:
        return n
    if shape in ("subtracting", "factorial"):
        return f"{n} − {sum(steps, ZERO)}"
    if found.form.shares:
        counts = [steps.count(step) for _, step in found.form.branches]
        return "".join(map(_raised, found.form.shares, counts)) + n
    share = reduce(operator.mul, steps)
    return share_of(share, n) if shape == "dividing" else Growth(power=share).formula(n)


def _raised(factor: str, power: int) -> str:
    if power == 0:
        return ""
    return grouped(factor) if power == 1 else f"{grouped(factor)}^{{{power}}}"


def _ratio_text(found: Analysis) -> str:
    """A depth's work over that of the one above."""
    form = found.form
    # At the powers 0 and 1 the letters drop out, so the example's ratio is everyone's.
    if form.shares and form.work and form.work.power not in (ZERO, ONE):
        return sum_of_shares(form, str(form.work.power))
    return str(found.answer.ratio)


def depths_of(found: Analysis) -> list[Depth]:
    """The first few depths, and then the leaves."""
    top = [_depth(found, depth) for depth in range(DEPTHS)]
    answer, work = found.answer, found.form.work
    leaves = answer.leaves.formula(found.equation.variable)
    if answer.dominant == "leaves":
        weight = 2.5 * max(1, *(depth.weight for depth in top))
    elif answer.dominant == "root":
        weight = min(0.04, top[-1].weight / 3)
    else:
        weight = 1 if work == answer.leaves else 0.25 if work and work > answer.leaves else 2
    is_even = len(found.form.branches) == 1 and found.form.extra == 0
    calls, cost = leaves if is_even else f"Θ({leaves})", f"Θ({leaves})"
    height = f"≤ {_height(found)}" if len(found.form.branches) > 1 else _height(found)
    return [*top, Depth(height, calls, cost, weight)]


def work_heading(say: Say, found: Analysis) -> str:
    """The heading of the work at each depth, which leaves out any factor and any lower terms."""
    series, work = found.form.series, found.form.work
    is_whole = work is None or (len(series.terms) == 1 and series.coefficient(work) == 1)
    return say("tree.work") if is_whole or not series.is_exact else say("tree.order-of-work")


def _height(found: Analysis) -> str:
    """The depth of the deepest leaves."""
    n, shape = found.equation.variable, found.form.shape
    steps = [branch.step for branch in found.form.branches]
    if found.form.shares:
        return f"Θ(log {n})"
    if shape == "dividing":
        return f"log_{{{max(steps) ** -1}}} {n}"
    return f"Θ(log log {n})" if shape == "roots" else share_of(min(steps) ** -1, n)


def _calls(found: Analysis, depth: int) -> str:
    form, n = found.form, found.equation.variable
    times = sum((branch.times for branch in form.branches), ZERO) ** depth
    if not depth or (form.shape != "factorial" and form.extra == 0):
        return str(times)
    if form.shape == "factorial":
        shifts = [form.extra - k for k in range(depth)]
        varying = "".join(n if s == 0 else f"({n} + {s})".replace("+ −", "− ") for s in shifts)
    else:
        varying = Growth(power=form.extra * (ONE - form.branches[0].step ** depth)).formula(n)
    return f"{times} {varying}" if times != 1 else varying


def _depth(found: Analysis, depth: int) -> Depth:
    form, work, n = found.form, found.form.work, found.equation.variable
    calls, ratio = _calls(found, depth), found.answer.ratio
    if work is None:
        return Depth(str(depth), calls, "0", 0)
    if ratio is not None:
        weight = min(1e6, float(ratio)) ** depth
    else:  # the work changes faster than any fixed ratio
        ratios = {"root": 0.05, "levels": 1, "leaves": 3 if form.shape == "factorial" else 0.05}
        weight = ratios[found.answer.dominant] ** depth
    is_power = form.shape == "dividing" and work.is_power
    if not depth:
        text = work.formula(n)
    elif ratio is not None and (is_power or len(form.branches) > 1):
        factor = _raised(_ratio_text(found), depth)
        is_exact = is_power or work == Growth(base=work.base)
        text = _times("1" if ratio == 1 else factor, work, n)
        if not is_exact:
            text = f"≈ {text}"
    elif len(form.branches) > 1:
        text = f"o({work.formula(n)})"
    else:
        text = _times(calls, work, size_after(found, [form.branches[0].step] * depth))
    return Depth(str(depth), calls, text, weight)


def _times(factor: str, work: Growth, size: str) -> str:
    if work == CONSTANT or factor == "1":
        return factor if work == CONSTANT else work.formula(size)
    each = work.formula(size)
    return f"{factor} · {grouped(each) if each == size and ' ' in size else each}"


def verdict(say: Say, found: Analysis) -> tuple[str, str]:
    """Where the work lies, in a few words and in a sentence."""
    answer, work = found.answer, found.form.work
    ratio = answer.ratio if answer.ratio is not None and answer.sum is None else None
    is_exact = work is not None and work == (
        Growth(power=work.power) if found.form.shape == "dividing" else Growth(base=work.base)
    )
    times = grouped(_ratio_text(found)) if found.form.shares else str(ratio)
    times = times if is_exact else f"≈ {times}"
    if answer.dominant == "levels":
        why = say("solve.tree.even-why" if work == answer.leaves else "solve.tree.slow-why")
        return say("solve.tree.even"), why
    if answer.dominant == "root":
        why = say("solve.tree.root-why" if ratio else "solve.tree.root-outweighs", ratio=times)
        return say("solve.tree.root"), why
    is_steady = ratio and len(found.form.branches) == 1  # uneven branches end at many depths
    why = say("solve.tree.leaves-why" if is_steady else "solve.tree.leaves-outweigh", ratio=times)
    return say("solve.tree.leaves"), why
