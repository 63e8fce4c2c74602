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


class Words(Counting):
    counts = "swaps"

    def amount(self, n: int) -> str:
        return self.say("{n:,} {n:swap|swaps}", n=n)

    def outcome(self) -> str:
        return self.say("{n:,} {n:permutation|permutations}", n=len(self.solved.answer))

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "permutations": len(self.solved.answer)}

    def problem(self) -> list[str]:
        return [self.say("List every order in which these items can stand.")]

    def base_case(self) -> list[str]:
        return [
            self.say("When only one item is not fixed, there is one order: output it."),
            self.say("With two items free, each comes first once."),
        ]


def _prefix(items: Sequence[Any], fixed: int) -> Strip:
    """The item that was fixed last stands out."""
    return Strip(
        items, [Part(range(fixed), "left"), Part(range(max(0, fixed - 1), fixed), "right")]
    )


class Figures(Rows):
    largest = LARGEST_DRAWN
    work_is_exact = True

    def key(self) -> Mapping[Tone, str]:
        return {"left": self.say("fixed before"), "right": self.say("just fixed")}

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
            more = self.say("… and {n:,} more", n=each - MOST_ROWS) * (each > MOST_ROWS)
            blocks.append(picture.column([block, picture.centred(more, 30, "muted")], 14, 0.5))
        return picture.row([*blocks, *[picture.centred("…", 40)] * (across < size)], 50, 0)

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
        rows = [Strip(self.items, name=self.say("given"), numbered=True)]
        for place, child in enumerate(self.root.children):
            name = f"{self.place(0)} ↔ {self.place(place)}"
            rows.append(_prefix(child.given["a"], 1)._replace(name=name))
        return rows

    def argument(self) -> list[str]:
        say, size = self.say, len(self.items)
        return [
            say("Swap each item to the front in turn, and fix it there."),
            say("List the orders of the other {n} in the same way.", n=size - 1),
            say("Swap it back, before the next item has its turn."),
            say(
                "That gives {size} × {each} = {n} permutations.",
                size=size,
                each=len(self.solved.answer) // size,
                n=len(self.solved.answer),
            ),
        ]

    def working(self) -> list[str]:
        return [self.say("Each block has one first item. Read down a block, and then the next.")]

    def _swap(self, step: Step) -> tuple[int, int] | None:
        """The places, if this line moved two items."""
        if not step.moment or step.moment.before["a"] == step.moment.after["a"]:
            return None
        return step.moment.after["k"], step.moment.after["i"]

    def tell(self, step: Step) -> str:
        say, call = self.say, step.stack[-1].call
        items, fixed = call.given["a"], call.given["k"]
        if step.moment and (swap := self._swap(step)):
            fields = {"one": self.place(swap[0]), "other": self.place(swap[1])}
            if step.moment.after["a"] == items:
                return say("Swap {one} and {other} back.", **fields)
            moved = item_text(step.moment.after["a"][fixed])
            return say("Swap {one} and {other}, so that {item} has its turn.", item=moved, **fields)
        if step.kind == "base":
            return say(
                "Nothing is left to choose. Output {items}.", items=items_text(items) or "[]"
            )
        if step.kind == "solve":
            return say("By recursion, every order of the free items is output.")
        if step.kind == "call" and call.children:
            if not fixed:
                return say("Nothing is fixed yet.")
            return say(
                "Keep {fixed} fixed, and permute {free}.",
                fixed=items_text(items[:fixed]),
                free=items_text(items[fixed:]),
            )
        return ""

    def running_line(self, step: Step) -> str:
        return "output(a" if step.kind == "base" else ""

    def step_count(self, step: Step) -> str:
        """The meter takes all of a call's swaps as it begins, so the rows are counted instead."""
        made = [*step.path, step.begun]
        each = (
            math.factorial(self.size(visit.call)[0] - 1) if visit.call.children else 0
            for visit in step.stack
        )
        own = math.factorial(self.size(step.stack[-1].call)[0]) * (step.kind in ("base", "solve"))
        rows = self.say("{n:,} {n:permutation|permutations}", n=sum(map(mul, made, each)) + own)
        return self.say("So far: {amount}", amount=rows)

    def step_picture(self, step: Step, width: float) -> Picture:
        call = step.stack[-1].call
        items, fixed = step.moment.after["a"] if step.moment else call.given["a"], call.given["k"]
        swap = self._swap(step)
        pointers = {"k": fixed, **({"i": swap[1]} if swap else {})}
        parts = [Part(range(fixed), "left"), *(Part(at(place), "right") for place in swap or ())]
        return strips(self.say, [Strip(items, parts, numbered=True, pointers=pointers)], width, 200)
