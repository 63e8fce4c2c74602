"""The partitions of a small number as rows of squares, and the cases of the rule."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from dnc_gallery import Box, Colour, Drawing, Picture, Step, picture
from dnc_gallery.toolkit import Call, Illustrated, Look
from dnc_gallery_partitions.listing import partitions_of, sum_text

LARGEST_DRAWN, MOST_DRAWN = 12, 24
LARGEST_COUNTED = 120  # beyond it, counting the calls would make the user wait


class Total(Drawing):
    def subject(self) -> str:
        return "q({}, {})".format(*map(self.say.value, self.solved.details))

    def summary(self) -> str:
        answer = f"{self.subject()} = {self.solved.answer}"
        if self.solved.details[0] > LARGEST_COUNTED:
            return answer
        calls = self.say("count.calls", n=self.solved.digest.total)
        return self.say("; ").join([answer, calls])

    def facts(self) -> dict[str, Any]:
        digest = self.solved.digest
        distinct = len({tuple(call.given.values()) for call in digest.calls})
        return {
            "partitions": self.solved.answer,
            "calls": digest.total,
            "repeated": digest.total - distinct,
        }

    def work_unit(self) -> tuple[str, int]:
        return self.say("count.name"), 1


def _squares(
    parts: Sequence[int], side: float, first: Colour, others: Colour = "block-a"
) -> Picture:
    """A row of squares for each part, over the sum."""
    boxes = [
        picture.rectangle(
            Box(across * side, down * side, side, side), others if down else first, "outline", 1.5
        )
        for down, part in enumerate(parts)
        for across in range(part)
    ]
    diagram = Picture(max(parts, default=0) * side, len(parts) * side, boxes)
    return picture.column([picture.centred(sum_text(parts), 30), diagram], 4, 0.5)


def _name(call: Call) -> str:
    return "q({n}, {m})".format(**call.given)


class Figures(Illustrated):
    @property
    def is_small(self) -> bool:
        return bool(self.solved.details[0] <= LARGEST_DRAWN and self.solved.answer <= MOST_DRAWN)

    @property
    def counts_work(self) -> bool:
        return True

    def count(self, call: Call) -> int:
        return self.work(call)

    def given(self, width: float, height: float) -> Picture:
        n = self.solved.details[0]
        return picture.column(
            [
                picture.centred(f"{n} = a₁ + a₂ + …", 64),
                picture.centred(f"{self.drawing.subject()} = ?", 64),
            ],
            30,
            0.5,
        )

    def problem_lines(self) -> Iterable[str]:
        return [f"{self.drawing.subject()} = ?"]

    def outline(self, width: float, height: float) -> Picture:
        return picture.centred(f"{self.drawing.subject()} = {self.solved.answer:,}", 64)

    def _group(
        self, name: str, found: Iterable[Sequence[int]], width: float, first: Colour
    ) -> Picture:
        side = min(34, 200 / max(1, self.solved.details[0]))
        diagrams = [_squares(parts, side, first) for parts in found]
        lines = picture.wrapped_rows(diagrams, width, 36, 10, align=0)
        return picture.column([picture.label(name, 32, "muted"), lines], 10)

    def whole(self, width: float, height: float) -> Picture:
        groups = [
            self._group(self.say("figure.largest", m=sum(first)), list(found), width, "block-b")
            for first, found in groupby(
                partitions_of(*self.solved.details), lambda parts: parts[:1]
            )
        ]
        lines = picture.wrapped_rows(groups, width, 70, 30, align=0)
        return picture.column([self.outline(width, height), lines], 30, 0.5)

    @property
    def _shown_call(self) -> Call:
        """The call that divides its partitions most evenly, which shows both cases best."""
        calls = [call for call in self.solved.digest.calls if len(call.children) == 2]
        return max(
            calls, key=lambda call: min(c.returned for c in call.children), default=self.root
        )

    def split(self, width: float, height: float) -> Picture:
        n, m = self._shown_call.given.values()
        found, m = list(partitions_of(n, m)), min(n, m)
        names = [self.say("figure.without", m=m), self.say("figure.with", m=m)]
        without = self._group(
            names[0], (parts for parts in found if parts[0] < m), width, "block-a"
        )
        using = self._group(names[1], (parts for parts in found if parts[0] == m), width, "block-b")
        return picture.column([without, using], 40)

    def argument(self) -> list[str]:
        say, call = self.say, self._shown_call
        n, m = call.given["n"], min(call.given.values())
        return [
            say("split.cases", name=_name(call), m=m),
            say("split.without", less=m - 1),
            say("split.with", rest=n - m),
            self._equation(call),
        ]

    def _equation(self, call: Call) -> str:
        n, m = call.given.values()
        names = " + ".join(["1"] * (n == m) + list(map(_name, call.children)))
        return f"{_name(call)} = {names} = {call.returned}"

    def working(self) -> list[str]:
        """Each different call once, the smallest first."""
        calls = (call for call in self.solved.digest.calls if len(call.children) == 2)
        ordered = sorted(calls, key=lambda call: (call.given["n"], call.given["m"]))
        return list(dict.fromkeys(map(self._equation, ordered)))

    def tag(self, step: Step) -> str:
        """A call begins and ends at the line that makes its calls."""
        call = step.stack[-1].call
        if step.kind in ("call", "combine") and call.sites and (site := call.sites[0]):
            return site.place.tag
        return super().tag(step)

    def step_count(self, step: Step) -> str:
        """The rule is not metered, so there is no running count."""
        return ""

    def label(self, call: Call) -> str:
        return _name(call)

    def tell(self, step: Step) -> str:
        if step.kind in ("combine", "solve"):
            return self._equation(step.stack[-1].call)
        return "" if step.moment else self.worded(step)

    def given_picture(self, call: Call, look: Look) -> Picture:
        return picture.centred(_name(call))

    def short_text(self, call: Call) -> str:
        return _name(call)

    def step_picture(self, step: Step, width: float) -> Picture:
        return Picture(1, 1)
