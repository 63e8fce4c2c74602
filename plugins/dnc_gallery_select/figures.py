"""Groups of five, their medians, and the part that is thrown away."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from dnc_gallery import Picture, Step, picture
from dnc_gallery.toolkit import (
    Call,
    Counting,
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


class Words(Counting):
    def outcome(self) -> str:
        rank, item = self.solved.options["rank"], item_text(self.solved.answer)
        return self.say("The item of rank {k:,} is {item}", k=rank, item=item)

    def problem(self) -> list[str]:
        return [
            self.say(
                "Which item would be number {k:,} if this list were sorted?",
                k=self.solved.options["rank"],
            ),
            self.say("Find it in linear time, and so without sorting the list."),
        ]

    def base_case(self) -> list[str]:
        return [
            self.say("Five items or fewer are simply sorted, in constant time."),
        ]


def _given(call: Call) -> list[Item]:
    return list(call.given["a"])


def _pivot(call: Call) -> Item:
    pivot: Item = call.children[0].returned
    return pivot


class Figures(Rows):
    def key(self) -> Mapping[Tone, str]:
        say = self.say
        return {
            "left": say("at most m"),
            "key": say("m, the median of the medians"),
            "right": say("at least m"),
            "out": say("thrown away"),
        }

    def _groups(self, call: Call, is_settled: bool) -> list[Strip]:
        """A column for each. Once m is settled, they stand in the order of their medians."""
        groups = self.variables(call)["groups"]
        centre = (len(groups) - 1) // 2
        if is_settled:
            # Other medians may equal m, so a sort alone need not put its group in the middle.
            own = next(group for group in groups if median(group) == _pivot(call))
            others = sorted((g for g in groups if g is not own), key=lambda g: median(g).value)
            groups = [*others[:centre], own, *others[centre:]]
        rows = []
        for row in range(5):
            places = [row - 2 + group.index(median(group)) for group in groups]
            items = [g[p] if 0 <= p < len(g) else None for g, p in zip(groups, places, strict=True)]
            parts = [Part(range(len(groups)), "done")] * (row == 2)
            if is_settled:
                parts = [Part(range(centre + 1), "left")] * (row <= 2)
                parts += [Part(range(centre, len(groups)), "right")] * (row >= 2)
                parts += [Part(at(centre), "key")] * (row == 2)
            name = self.say("medians") * (row == 2)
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
            name = self.say("thrown away") if is_out else ("< m", "m", "> m")[number]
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
                "Partition round m: {n} of {size} items are left to search.",
                n=left,
                size=len(self.items),
            )
        else:
            last = say("Partition round m: m itself has the rank that is wanted.")
        blocks = say(
            "The top left block is at most m, and the bottom right at least m: about 3/10 each."
        )
        shares = say("About 3/10 of the items or more are at most m, and likewise at least m.")
        return [
            say("Sort each group of five, and take its median."),
            say("By recursion, the median of those is m = {m}.", m=item_text(_pivot(root))),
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

    def _phase(self, step: Step) -> str:
        """The variable that this line set, of those that are worth a frame."""
        if not step.moment or step.moment.helpers:
            return ""
        return next(
            (name for name in ("medians", "m", "larger", "below") if name in step.moment.rebound),
            "",
        )

    def tell(self, step: Step) -> str:
        say, call, phase = self.say, step.stack[-1].call, self._phase(step)
        fields = {"k": call.given["k"], "n": len(_given(call)), "item": item_text(call.returned)}
        if step.kind == "call":
            return say("Find number {k} of these {n} items.", **fields) * bool(call.children)
        if step.kind == "base":
            return say("So few are simply sorted: number {k} is {item}.", **fields)
        if step.kind == "solve" or (step.kind == "combine" and call is self.root):
            return say("Number {k} of these {n} items is {item}.", **fields)
        if phase == "medians":
            medians = items_text(self.variables(call)["medians"], between=", ")
            return say("Sort groups of five. Their medians are {items}.", items=medians)
        if phase == "m":
            return say("The median of the medians is m = {m}.", m=item_text(_pivot(call)))
        if not phase:
            return ""
        smaller, equal, larger = map(len, self._sides(call))
        if phase == "larger":
            return say(
                "Smaller than m: {smaller}. Equal: {equal}. Larger: {larger}.",
                smaller=smaller,
                equal=equal,
                larger=larger,
            )
        return [
            say("Number {k} is among the smaller ones. Throw the rest away.", **fields),
            say("Number {k} is m itself.", **fields),
            say("Number {k} is among the larger ones. Throw the rest away.", **fields),
        ][self._kept(call)]

    def running_line(self, step: Step) -> str:
        lines = "return select(smaller", "return m", "return select(larger"
        return lines[self._kept(step.stack[-1].call)] if self._phase(step) == "below" else ""

    def label(self, call: Call) -> str:
        return f"n = {max(self.size(call), default=self.problem_size)}, k = {call.given['k']}"

    def short_text(self, call: Call) -> str:
        size = self.say("{n:,} {n:item|items}", n=max(self.size(call), default=self.problem_size))
        return f"select({size}, {call.given['k']})"

    def scene(self, step: Step, width: float, height: float) -> Picture:
        call, phase = step.stack[-1].call, self._phase(step)
        given = Strip(_given(call))
        if not phase:
            found = given._replace(parts=[Part(at(given.items.index(call.returned)), "key")])
            strip = given if step.kind == "call" else found if call.children else self._sorted(call)
            return picture.boxed(strips(self.say, [strip], width, height), width, height)
        below = self._partition(call, phase == "below") if phase in ("larger", "below") else given
        return self._two(self._groups(call, phase != "medians"), below, width, height)
