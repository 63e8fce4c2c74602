"""Recurrences and counts: find one that exact counts bear out, and hold a stated one to them."""

from __future__ import annotations

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.forms import Form
from dnc_gallery.analysis.growth import Growth
from dnc_gallery.analysis.phrases import Say
from dnc_gallery.analysis.reals import Real
from dnc_gallery.record.calls import Call, Extent, distinct_calls
from dnc_gallery.words.phrases import phrase

FEWEST_SIZES, SURE_SIZES, HIGHEST_DEGREE, MOST_PARTS = 3, 4, 4, 16
SPAN, SMALLEST_SIZE, DRIFT = 8, 4, 1.8  # sizes this far apart may differ so much from a growth


class Split(NamedTuple):
    """What one call did: the sizes of its calls, its own work, and all the work under it."""

    parts: tuple[int, ...]
    work: int
    total: int


Counts = dict[int, set[Split]]  # by the size of the call


def counts_of(
    root: Call, size_of: Callable[[Call], Extent], work_of: Callable[[Call], int]
) -> Counts:
    """What the calls of each size did. Empty unless each has a length or a square's side."""
    counts: Counts = defaultdict(set)
    sizes: dict[Call, int] = {}
    totals: dict[Call, int] = {}
    for call in sorted(distinct_calls(root), key=lambda call: call.height):
        if len(sides := set(size_of(call))) != 1:
            return {}
        sizes[call], work = sides.pop(), work_of(call)
        totals[call] = max(1, work) + sum(totals[child] for child in call.children)
        parts = tuple(sorted(sizes[child] for child in call.children))
        counts[sizes[call]].add(Split(parts, work, totals[call]))
    return dict(counts)


def merged(several: Iterable[Counts]) -> Counts:
    whole: Counts = defaultdict(set)
    for counts in several:
        for size, splits in counts.items():
            whole[size] |= splits
    return dict(sorted(whole.items()))


def _splitting(counts: Counts) -> dict[int, Split] | None:
    """The one thing that is done at each size above the base cases, if it is always the same."""
    sizes = [size for size, splits in counts.items() if any(split.parts for split in splits)]
    above = {
        size: {split[:2] for split in counts[size]} for size in counts if sizes and size >= sizes[0]
    }
    if not above or any(len(found) > 1 or not min(found)[0] for found in above.values()):
        return None
    return {size: min(counts[size]) for size in above}


def _divisor(splits: dict[int, Split]) -> int | None:
    """The b for which every call makes the same number of calls of size n/b, rounded."""
    if len({len(split.parts) for split in splits.values()}) > 1:
        return None
    pairs = [(size, part) for size, split in splits.items() for part in split.parts]
    return next(
        (b for b in range(2, MOST_PARTS) if all(abs(part * b - n) < b for n, part in pairs)), None
    )


def _differences(splits: dict[int, Split]) -> tuple[int, ...] | None:
    found = {tuple(size - part for part in reversed(split.parts)) for size, split in splits.items()}
    return min(found) if len(found) == 1 and min(min(found)) > 0 else None


def _degree(splits: dict[int, Split]) -> int | None:
    """The degree of the polynomial that fits the work, with two sizes to spare as a check."""
    sizes, values = list(splits), [Fraction(split.work) for split in splits.values()]
    for degree in range(HIGHEST_DEGREE + 1):
        if len({split.work / Fraction(size) ** degree for size, split in splits.items()}) == 1:
            return degree
    for degree in range(min(HIGHEST_DEGREE + 1, len(sizes) - 2)):
        if len(set(values)) == 1:
            return degree if values[0] > 0 else None
        steps = enumerate(pairwise(values))
        values = [(b - a) / (sizes[at + degree + 1] - sizes[at]) for at, (a, b) in steps]
    return None


def derived(counts: Counts, depends_on_data: bool) -> tuple[str, list[int]] | None:
    """A recurrence that every count agrees with, and the sizes at which it was seen to hold.

    A rule that looks at data may shrink by one, or follow one branch, on this input alone.
    """
    splits = _splitting(counts)
    if not splits or len(splits) < FEWEST_SIZES or min(splits) < 1:
        return None
    if (degree := _degree(splits)) is None:
        return None
    count, work = len(splits[max(splits)].parts), f"Θ({Growth(power=Real(degree)).formula('n')})"
    if (divisor := _divisor(splits)) and (count > 1 or not depends_on_data):
        calls = [f"{count if count > 1 else ''}T(n/{divisor})"]
    elif (steps := _differences(splits)) and not depends_on_data:
        calls = [f"{n if n > 1 else ''}T(n - {step})" for step, n in Counter(steps).items()]
    else:
        return None
    return f"T(n) = {' + '.join([*calls, work])}", list(splits)


def what_was_seen(say: Say, counts: Counts) -> str:
    """How the calls divided in this run, if all did alike. It claims nothing of other runs."""
    if not (splits := _splitting(counts)):
        return ""
    count = len(splits[max(splits)].parts)
    calls = say("figures.count.calls", n=count)
    if (divisor := _divisor(splits)) == 2 and len(splits) > 1:
        return say("cost.seen.halves", calls=calls)
    if divisor and len(splits) > 1:
        is_exact = all(part * divisor == n for n, split in splits.items() for part in split.parts)
        return say("cost.seen.shares" if is_exact else "cost.seen.rounded", calls=calls, n=divisor)
    if steps := _differences(splits):
        less = say("common.comma").join(map(str, steps))
        return say("cost.seen.differences", calls=calls, less=less)
    return ""


def disagreements(
    case: str, found: Analysis, counts: Counts, counts_work: bool, is_exact: bool = True
) -> Iterator[str]:
    """Where a stated recurrence and the counts differ. `case` may be "best" or "worst".

    Work `is_exact` if the size alone settles it, and not the data.
    """
    if case in ("best", "worst"):
        pick = max if case == "worst" else min
        totals = {size: pick(split.total for split in splits) for size, splits in counts.items()}
        if case == "worst" or counts_work:
            what, growth = phrase("cost.fault.whole-cost"), found.answer.growth
            yield from _drift(what, totals, growth, upper=case == "worst", lower=case == "best")
        return
    splitting = {size: [s for s in splits if s.parts] for size, splits in counts.items()}
    for size, splits in splitting.items():
        for split in splits:
            if not _parts_agree(found.form, size, split.parts):
                yield phrase("cost.fault.sizes", size=size, sizes=list(split.parts[:12]))
    if counts_work:
        yield from _work_faults(found.form, splitting, is_exact)


def _work_faults(form: Form, splitting: dict[int, list[Split]], is_exact: bool) -> Iterator[str]:
    """Yield the ways in which the stated work of a call disagrees with the counted work.

    A factor of log n is too slow to show as drift, so exact counts are looked at closely.
    """
    stated, is_tight = form.work or Growth(), form.bound == "Θ"
    most = {n: max(splits, key=lambda s: s.work) for n, splits in splitting.items() if splits}
    works = {size: max(1, split.work) for size, split in most.items()}
    seen = _work_seen(works)
    if is_exact and len(most) >= SURE_SIZES and (degree := _degree(most)) is not None:
        exact = Growth(power=Real(degree))
        if exact > stated or (is_tight and exact < stated):
            yield seen
    elif is_exact and _climbs_steadily(works, stated):
        yield seen
    else:
        yield from _drift(phrase("cost.fault.own-work"), works, stated, upper=True, lower=is_tight)


def _work_seen(works: dict[int, int]) -> str:
    amounts = ""
    for size in list(works)[-SURE_SIZES:]:
        one = phrase("cost.fault.work-at-size", work=works[size], size=size)
        amounts = phrase("cost.fault.and-then", earlier=amounts, later=one) if amounts else one
    return phrase("cost.fault.work-seen", amounts=amounts)


def _climbs_steadily(works: dict[int, int], growth: Growth) -> bool:
    """Whether work over growth gains as much at each doubling. For the right growth it settles."""
    sizes = [size for size in works if size >= SMALLEST_SIZE][-SURE_SIZES:]
    if len(sizes) < SURE_SIZES or any(large < 2 * small - 1 for small, large in pairwise(sizes)):
        return False
    logs = [math.log(works[size]) - growth.logarithm_at(size) for size in sizes]
    ratios = [math.exp(value - max(logs)) for value in logs]
    gains = [later - earlier for earlier, later in pairwise(ratios)]
    return min(gains) > 0.01 and gains[-1] >= 0.95 * gains[0]


def _parts_agree(form: Form, size: int, parts: tuple[int, ...]) -> bool:
    """Whether a call's parts have the sizes that the form states, where it states any."""
    if form.shape in ("cancelling", "history") or (form.extra != 0 and form.shape == "roots"):
        return True
    shrink = {"dividing": operator.mul, "roots": operator.pow}.get(form.shape, operator.sub)
    stated = []
    for times, step in form.branches:
        count = (times * (form.extra + size) if form.shape == "factorial" else times).floor()
        stated += [shrink(size, step.exact or float(step))] * min(count, 10**4)
    slack = 2 if form.is_ragged else 1
    return len(stated) == len(parts) and all(
        abs(part - share) < slack for part, share in zip(parts, sorted(stated), strict=True)
    )


def _drift(
    what: str, values: dict[int, int], growth: Growth, upper: bool, lower: bool
) -> Iterator[str]:
    sizes = [size for size in values if size >= SMALLEST_SIZE]
    if len(sizes) < 2:
        return
    large = max(sizes)
    small = max((size for size in sizes if size * SPAN <= large), default=min(sizes))
    seen = math.log(values[large]) - math.log(values[small])
    excess = seen - (growth.logarithm_at(large) - growth.logarithm_at(small))
    if (upper and excess > math.log(DRIFT)) or (lower and excess < -math.log(DRIFT)):
        yield phrase(
            "cost.fault.drift",
            what=what,
            small_cost=values[small],
            small=small,
            large_cost=values[large],
            large=large,
        )
