"""The prefix that is fixed at each depth."""

import math
from collections.abc import Iterable, Mapping, Sequence
from operator import mul
from typing import Any

from dnc_gallery import Picture, Step, Table, picture
from dnc_gallery.toolkit import (
    Call,
    Counting,
    Look,
    Part,
    Rows,
    Strip,
    Tone,
    at,
    item_lines,
    item_text,
    items_text,
    strips,
)

LARGEST_DRAWN, MOST_ROWS = 5, 6


class Swaps(Counting):
    counts = "swaps"

    def amount(self, n: int) -> str:
        return self.say("count.amount", n=n)

    def work_unit(self) -> tuple[str, int]:
        return self.say("count.name"), 1

    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "orders": len(self.solved.answer)}

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "permutations": len(self.solved.answer)}


def _prefix(items: Sequence[Any], fixed: int) -> Strip:
    """The item that was fixed last stands out."""
    return Strip(
        items, [Part(range(fixed), "left"), Part(range(max(0, fixed - 1), fixed), "right")]
    )


class Figures(Rows):
    largest = LARGEST_DRAWN
    work_is_exact = True

    def key(self) -> Mapping[Tone, str]:
        return {"left": self.say("figure.fixed-before"), "right": self.say("figure.just-fixed")}

    def _blocks(self, rows: Sequence[Sequence[Any]], width: float, height: float) -> Picture:
        """A block for each first item."""
        size = max(1, len(self.items))
        each, across, blocks = len(rows) // size, size if self.is_small else 3, []
        for start in range(0, each * across, each):
            shown = [
                Strip(row, [Part(range(min(1, len(row))), "left")])
                for row in rows[start : start + min(each, MOST_ROWS)]
            ]
            block = strips(self.say, shown, width / across - 50, height - 70)
            more = self.say("figure.more", n=each - MOST_ROWS) if each > MOST_ROWS else ""
            blocks.append(picture.column([block, picture.centred(more, 30, "muted")], 14, 0.5))
        if across < size:
            blocks.append(picture.centred("…", 40))
        return picture.row(blocks, 50, 0)

    def whole(self, width: float, height: float) -> Picture:
        return self._blocks([call.given["a"] for call in self.by_depth[-1]], width, height)

    def outline(self, width: float, height: float) -> Picture:
        return self._blocks(self.solved.answer, width, height)

    def answer_lines(self) -> Iterable[str]:
        return (line for row in self.solved.answer for line in item_lines(row))

    def answer_table(self) -> Table:
        return super().answer_table() if self.items else Table([])

    def given_picture(self, call: Call, look: Look) -> Picture:
        return self.small(_prefix(call.given["a"], call.given["k"]))

    def label(self, call: Call) -> str:
        items, fixed = call.given["a"], call.given["k"]
        return f"{items_text(items[:fixed], 9)}|{items_text(items[fixed:], 9)}"

    def short_text(self, call: Call) -> str:
        return f"permute([{items_text(call.given['a'], 9)}], {call.given['k']})"

    def split_rows(self) -> Sequence[Strip]:
        rows = [Strip(self.items, name=self.say("figure.given"), numbered=True)]
        for place, child in enumerate(self.root.children):
            name = f"{self.place(0)} ↔ {self.place(place)}"
            rows.append(_prefix(child.given["a"], 1)._replace(name=name))
        return rows

    def argument(self) -> list[str]:
        say, size = self.say, len(self.items)
        return [
            say("split.swap"),
            say("split.rest", n=size - 1),
            say("split.swap-back"),
            say(
                "split.total",
                size=size,
                each=len(self.solved.answer) // size,
                n=len(self.solved.answer),
            ),
        ]

    def working(self) -> list[str]:
        return [self.say("exercise.how-to-read")]

    def _swap(self, step: Step) -> tuple[int, int] | None:
        """The places, if this step exchanged two different items."""
        if not step.moment or step.tag not in ("swap", "swap-back"):
            return None
        before, after = step.moment.before, step.moment.after
        return None if before["a"] == after["a"] else (after["k"], after["i"])

    def tag(self, step: Step) -> str:
        return "call.first" if step.kind == "call" and not step.path else super().tag(step)

    def terms(self, step: Step) -> dict[str, Any]:
        given, terms = step.stack[-1].call.given, super().terms(step)
        items, k = given["a"], given["k"]
        terms["items"] = items_text(items) or "[]"
        terms["fixed"], terms["free"] = items_text(items[:k]), items_text(items[k:])
        if step.moment and (swap := self._swap(step)):
            terms["one"], terms["other"] = map(self.place, swap)
            terms["item"] = item_text(step.moment.after["a"][k])
        return terms

    def tell(self, step: Step) -> str:
        if step.moment and not self._swap(step):
            return ""
        if step.kind == "call" and not step.stack[-1].call.children:
            return ""
        return self.worded(step)

    def step_count(self, step: Step) -> str:
        """The meter takes all of a call's swaps as it begins, so the rows are counted instead."""
        made = [*step.path, step.begun]
        each = (
            math.factorial(self.size(visit.call)[0] - 1) if visit.call.children else 0
            for visit in step.stack
        )
        rows = sum(map(mul, made, each))
        if step.kind in ("base", "solve"):
            rows += math.factorial(self.size(step.stack[-1].call)[0])
        return self.say("count.so-far", amount=self.say("count.orders", n=rows))

    def step_picture(self, step: Step, width: float) -> Picture:
        call = step.stack[-1].call
        items, fixed = step.moment.after["a"] if step.moment else call.given["a"], call.given["k"]
        swap = self._swap(step)
        pointers = {"k": fixed, **({"i": swap[1]} if swap else {})}
        parts = [Part(range(fixed), "left"), *(Part(at(place), "right") for place in swap or ())]
        return strips(self.say, [Strip(items, parts, numbered=True, pointers=pointers)], width, 200)
