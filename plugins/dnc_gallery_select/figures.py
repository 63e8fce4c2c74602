"""Groups of five, their medians, and the part that is thrown away."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from dnc_gallery import Picture, Step, picture
from dnc_gallery.toolkit import (
    Call,
    Item,
    Part,
    Rows,
    Strip,
    Tone,
    at,
    item_text,
    items_text,
    strips,
    value_of,
)
from dnc_gallery_select.rule import median

MEDIAN_ROW = 2


def _blocks(row: int, centre: int, columns: int) -> list[Part]:
    """The parts of one row of the groups that are known to be at most m, and at least m."""
    at_most, at_least = Part(range(centre + 1), "left"), Part(range(centre, columns), "right")
    if row == MEDIAN_ROW:
        return [at_most, at_least, Part(at(centre), "key")]
    return [at_most] if row < MEDIAN_ROW else [at_least]


def _given(call: Call) -> list[Item]:
    return list(call.given["a"])


def _pivot(call: Call) -> Item:
    pivot: Item = call.children[0].returned
    return pivot


class Figures(Rows):
    def key(self) -> Mapping[Tone, str]:
        say = self.say
        return {
            "left": say("figure.at-most"),
            "key": say("figure.pivot"),
            "right": say("figure.at-least"),
            "out": say("figure.thrown-away"),
        }

    def _groups(self, call: Call, is_settled: bool) -> list[Strip]:
        """The groups as columns. Once m is known, they are put in the order of their medians."""
        groups = self.variables(call)["groups"]
        centre = (len(groups) - 1) // 2
        if is_settled:
            # Other medians may equal m, so a sort alone need not put its group in the middle.
            own = next(group for group in groups if median(group) == _pivot(call))
            others = sorted((g for g in groups if g is not own), key=lambda g: median(g).value)
            groups = [*others[:centre], own, *others[centre:]]
        rows = []
        for row in range(5):
            places = [row - MEDIAN_ROW + group.index(median(group)) for group in groups]
            items = [g[p] if 0 <= p < len(g) else None for g, p in zip(groups, places, strict=True)]
            parts = _blocks(row, centre, len(groups)) if is_settled else []
            if row == MEDIAN_ROW and not is_settled:
                parts = [Part(range(len(groups)), "done")]
            name = self.say("figure.medians") if row == MEDIAN_ROW else ""
            rows.append(Strip(items, parts, name, joined=True))
        return rows

    def _sides(self, call: Call) -> list[list[Item]]:
        found = self.variables(call)
        equal = [item for item in _given(call) if item.value == _pivot(call).value]
        return [found["smaller"], equal, found["larger"]]

    def _kept(self, call: Call) -> int:
        """Which of the three sides holds the answer."""
        return next(n for n, side in enumerate(self._sides(call)) if call.returned in side)

    def _partition(self, call: Call, is_decided: bool = True) -> Strip:
        tones: list[Tone] = ["left", "key", "right"]
        items, parts = list[Item](), []
        for number, side in enumerate(self._sides(call)):
            is_out = is_decided and number not in (1, self._kept(call))
            name = self.say("figure.thrown-away") if is_out else ("< m", "m", "> m")[number]
            span = range(len(items), len(items) + len(side))
            parts.append(Part(span, "out" if is_out else tones[number], name))
            items += side
        return Strip(items, parts)

    def _sorted(self, call: Call) -> Strip:
        items = sorted(_given(call), key=lambda item: item.value)
        return Strip(items, [Part(at(items.index(call.returned)), "key", f"k = {call.given['k']}")])

    def whole(self, width: float, height: float) -> Picture:
        call, rows, start = self.root, [], 0
        while True:
            strip = self._partition(call) if call.children else self._sorted(call)
            rows.append(strip._replace(name=f"k = {call.given['k']}", start=start))
            if len(call.children) < 2:
                break
            start, call = start + strip.parts[self._kept(call)].span.start, call.children[1]
        if not self.root.children:
            return strips(self.say, rows, width, height)
        below = strips(self.say, rows, width, height * 0.58)
        groups = strips(self.say, self._groups(self.root, True), width, height - below.height - 30)
        return picture.column([groups, below], 30, 0.5)

    def outline_rows(self) -> Sequence[Strip]:
        place = self.solved.details.index(self.solved.answer)
        name = f"{self.place(place)} = {item_text(self.solved.answer)}"
        return [
            Strip(self.items, [Part(at(place), "key", name)], bars=True, level=self.solved.answer)
        ]

    def given(self, width: float, height: float) -> Picture:
        question = picture.centred(f"k = {self.solved.options['rank']}", 48)
        return picture.column([question, super().given(width, height - 100)], 30, 0.5)

    def _two(self, groups: list[Strip], below: Strip, width: float, height: float) -> Picture:
        top = picture.boxed(strips(self.say, groups, width, height * 0.6), width, height * 0.6)
        return picture.column([top, strips(self.say, [below], width, height * 0.3)], 40, 0.5)

    def split(self, width: float, height: float) -> Picture:
        return self._two(self._groups(self.root, True), self._partition(self.root), width, height)

    def argument(self) -> list[str]:
        say, root = self.say, self.root
        if len(root.children) > 1:
            left = max(self.size(root.children[1]), default=0)
            last = say(
                "split.rest",
                n=left,
                size=len(self.items),
            )
        else:
            last = say("split.found")
        blocks = say("split.blocks")
        shares = say("split.shares")
        return [
            say("split.groups"),
            say("split.pivot", m=item_text(_pivot(root))),
            blocks if self.is_small else shares,
            last,
        ]

    def large_split(self) -> tuple[Callable[[float, float], Picture], list[str]]:
        """The list as it was given, and as it is parted by m."""
        m = value_of(_pivot(self.root))
        smaller, larger = [x for x in self.items if x < m], [x for x in self.items if x > m]
        ends = len(smaller), len(self.items) - len(larger)
        parts = [
            Part(range(ends[0]), "left", "< m"),
            Part(range(ends[1], len(self.items)), "right", "> m"),
            Part(range(*ends), "key", "m"),
        ]
        rows = [Strip(self.items), Strip([*smaller, *[m] * len(range(*ends)), *larger], parts)]
        return partial(strips, self.say, rows), self.argument()

    def terms(self, step: Step) -> dict[str, Any]:
        call, terms = step.stack[-1].call, super().terms(step)
        if step.tag == "medians":
            terms["medians"] = items_text(self.variables(call)["medians"], between=", ")
        if step.tag == "partition":
            terms["equal"] = len(self._sides(call)[1])
        return terms

    def tell(self, step: Step) -> str:
        call = step.stack[-1].call
        if step.kind == "call" and not call.children:
            return ""
        if step.kind == "combine" and call is not self.root:
            return ""
        if step.kind == "solve":
            return self.say("steps.combine", **self.terms(step))
        return "" if step.tag == "base" else self.worded(step)

    def label(self, call: Call) -> str:
        return f"n = {max(self.size(call), default=self.problem_size)}, k = {call.given['k']}"

    def short_text(self, call: Call) -> str:
        size = self.say("figure.items", n=max(self.size(call), default=self.problem_size))
        return f"select({size}, {call.given['k']})"

    def scene(self, step: Step, width: float, height: float) -> Picture:
        call = step.stack[-1].call
        given = Strip(_given(call))
        if not step.tag:
            found = given._replace(parts=[Part(at(given.items.index(call.returned)), "key")])
            strip = given if step.kind == "call" else found if call.children else self._sorted(call)
            return picture.boxed(strips(self.say, [strip], width, height), width, height)
        if step.tag in ("medians", "pivot"):
            return self._two(self._groups(call, step.tag == "pivot"), given, width, height)
        below = self._partition(call, is_decided=step.tag != "partition")
        return self._two(self._groups(call, True), below, width, height)
