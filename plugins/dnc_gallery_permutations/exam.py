"""The swapping rule in an exam: its outputs in order, and what slips in it would output."""

from collections.abc import Iterator
from itertools import pairwise, permutations
from random import Random
from typing import Any

from dnc_gallery import Stage
from dnc_gallery.toolkit import Cells, Choice, Exam, Worked, cells_of, listed


def is_fair(stage: Stage) -> bool:
    """Whether the items differ and are not sorted, so that no list learnt by heart will do."""
    items = stage.solved.details
    return len(set(items)) == len(items) and any(a > b for a, b in pairwise(items))


def worked(stage: Stage) -> Worked:
    say, items, orders = stage.say, stage.solved.details, [*map(listed, stage.solved.answer)]
    each = len(orders) // len(items)  # that begin with one item
    blocks = {start: orders[start : start + each] for start in range(0, len(orders), each)}
    steps = [
        say("scheme.block", first=start + 1, last=start + each, orders=say("; ").join(block))
        for start, block in blocks.items()
    ]
    table = Cells(list(zip(*blocks.values(), strict=True)), fills_width=True)
    asked: list[str | Cells] = [cells_of([items]), say("scheme.read-down"), table.blank()]
    return Worked(steps, asked=asked, answer=[table])


def _without_swapping_back(a: list[Any], k: int = 0) -> Iterator[list[Any]]:
    if k == len(a) - 1:
        yield a[:]
        return
    for i in range(k, len(a)):
        a[k], a[i] = a[i], a[k]
        yield from _without_swapping_back(a, k + 1)


def state(stage: Stage, chance: Random) -> Choice | None:
    items, orders = stage.solved.details, stage.solved.answer
    if len(items) < 3:
        return None
    at = chance.randrange(len(orders) // 2, len(orders) - 1)  # where the slips have shown
    wrong = {
        "keeps-order": list(permutations(items))[at],
        "no-swap-back": list(_without_swapping_back(list(items)))[at],
        "dictionary": sorted(orders)[at],
        "too-few": orders[at - 1],
        "too-many": orders[at + 1],
    }
    texts = {name: listed(order) for name, order in wrong.items()}
    question = [stage.say("choice.state", n=at + 1)]
    return Choice(question, listed(orders[at]), texts, [cells_of([items])])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
