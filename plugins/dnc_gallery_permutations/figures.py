"""The figures of the permutations, which show the prefix that is fixed at each depth."""

import math
from collections.abc import Sequence
from functools import partial
from operator import mul
from typing import Any

from dnc_gallery import Figures, Picture, Step, Table, picture
from dnc_gallery.toolkit import (
    Call,
    Card,
    Counting,
    Name,
    Part,
    Run,
    Shown,
    Strip,
    Told,
    Tone,
    Written,
    at,
    item_lines,
    item_text,
    items_text,
    small_strip,
    strips,
    up_to,
)

LARGEST_DRAWN, MOST_ROWS = 5, 6


class Swaps(Counting):
    counts = "swaps"

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "permutations": len(self.solved.answer)}


def _prefix(items: Sequence[Any], fixed: int) -> Strip:
    """The items with the first few fixed, of which the last stands out."""
    return Strip(
        items, [Part(range(fixed), "left"), Part(range(max(0, fixed - 1), fixed), "right")]
    )


def _blocks(run: Run, rows: Sequence[Sequence[Any]], width: float, height: float) -> Picture:
    """Draw the permutations in blocks, one for each first item."""
    size = max(1, len(run.items))
    each, across, blocks = len(rows) // size, size if run.is_small else 3, []
    for start in range(0, each * across, each):
        shown = [
            Strip(row, [Part(range(min(1, len(row))), "left")])
            for row in rows[start : start + min(each, MOST_ROWS)]
        ]
        block = strips(run.say, shown, width / across - 50, height - 70)
        more = run.say("figure.more", n=each - MOST_ROWS) if each > MOST_ROWS else ""
        blocks.append(picture.column([block, picture.centred(more, 30, "muted")], 14, 0.5))
    if across < size:
        blocks.append(picture.centred("…", 40))
    return picture.row(blocks, 50, 0)


def key(run: Run) -> dict[Tone, str]:
    return {"left": run.say("figure.fixed-before"), "right": run.say("figure.just-fixed")}


def card(run: Run, call: Call) -> Card:
    return Card(small_strip(run.say, _prefix(call.given["a"], call.given["k"])))


def name(run: Run, call: Call) -> Name:
    items, fixed = call.given["a"], call.given["k"]
    label = f"{items_text(items[:fixed], 9)}|{items_text(items[fixed:], 9)}"
    return Name(f"permute([{items_text(items, 9)}], {fixed})", label)


def split(run: Run) -> Shown:
    say, size, total = run.say, len(run.items), len(run.answer)
    rows = [Strip(run.items, name=say("figure.given"), numbered=True)]
    for place, child in enumerate(run.root.children):
        swap = f"{run.place(0)} ↔ {run.place(place)}"
        rows.append(_prefix(child.given["a"], 1)._replace(name=swap))
    sentences = [
        say("split.swap"),
        say("split.rest", n=size - 1),
        say("split.swap-back"),
        say("split.total", size=size, each=total // size, n=total),
    ]
    return Shown(rows, sentences)


def _swap(step: Step) -> tuple[int, int] | None:
    """The places, if this step exchanged two different items."""
    if not step.moment or step.tag not in ("swap", "swap-back"):
        return None
    before, after = step.moment.before, step.moment.after
    return None if before["a"] == after["a"] else (after["k"], after["i"])


def tell(run: Run, step: Step) -> Told | None:
    items, k = step.call.given["a"], step.call.given["k"]
    fields = {
        "items": items_text(items) or "[]",
        "fixed": items_text(items[:k]),
        "free": items_text(items[k:]),
    }
    if step.moment and (swap := _swap(step)):
        one, other = map(run.place, swap)
        item = item_text(step.moment.after["a"][k])
        return Told({**fields, "one": one, "other": other, "item": item})
    return None if step.moment or step.begins_base_case else Told(fields)


def count(run: Run, step: Step) -> str:
    """The permutations made so far. The meter would count all of a call's swaps as it begins."""
    made = [*step.path, step.begun]
    each = (
        math.factorial(run.size_of(visit.call)[0] - 1) if visit.call.children else 0
        for visit in step.stack
    )
    rows = sum(map(mul, made, each))
    if step.kind in ("base", "solve"):
        rows += math.factorial(run.size_of(step.call)[0])
    return run.say("count.orders", n=rows)


def step_figure(run: Run, step: Step) -> Strip:
    items = step.moment.after["a"] if step.moment else step.call.given["a"]
    fixed, swap = step.call.given["k"], _swap(step)
    pointers = {"k": fixed, "i": swap[1]} if swap else {"k": fixed}
    parts = [Part(range(fixed), "left"), *(Part(at(place), "right") for place in swap or ())]
    return Strip(items, parts, numbered=True, pointers=pointers)


FIGURES = Figures(
    problem=lambda run: Strip(run.items, numbered=True),  # their sizes mean nothing, so no bars
    answer=lambda run: partial(_blocks, run, run.answer),
    key=key,
    text=Written(
        answer=lambda run: (line for row in run.answer for line in item_lines(row)),
        table=lambda run: None if run.items else Table([]),
        working=lambda run: [run.say("exercise.how-to-read")],
    ),
    is_small=up_to(LARGEST_DRAWN),
    whole=lambda run: partial(_blocks, run, [call.given["a"] for call in run.by_depth[-1]]),
    split=split,
    level=None,
    step=step_figure,
    tell=tell,
    name=name,
    card=card,
    tag=lambda run, step: "call.first" if step.kind == "call" and not step.path else None,
    count=count,
    shows_tree=True,
    work_is_exact=True,
)
