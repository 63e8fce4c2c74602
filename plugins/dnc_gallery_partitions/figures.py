"""The partitions of a small number as rows of squares, and the cases of the rule."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from dnc_gallery import Box, Colour, Drawing, Figures, Picture, Step, picture
from dnc_gallery.toolkit import (
    Call,
    Card,
    Name,
    Run,
    Shown,
    Told,
    Written,
)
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


def _squares(parts: Sequence[int], side: float, first: Colour) -> Picture:
    """A partition as its sum, over a row of squares for each part."""
    boxes = [
        picture.rectangle(
            Box(across * side, down * side, side, side),
            "block-a" if down else first,
            "outline",
            1.5,
        )
        for down, part in enumerate(parts)
        for across in range(part)
    ]
    diagram = Picture(max(parts, default=0) * side, len(parts) * side, boxes)
    return picture.column([picture.centred(sum_text(parts), 30), diagram], 4, 0.5)


def _name(call: Call) -> str:
    return "q({n}, {m})".format(**call.given)


def _equation(call: Call) -> str:
    n, m = call.given.values()
    terms = list(map(_name, call.children))
    return f"{_name(call)} = {' + '.join(['1', *terms] if n == m else terms)} = {call.returned}"


def _group(
    run: Run, name: str, found: Iterable[Sequence[int]], width: float, first: Colour
) -> Picture:
    side = min(34, 200 / max(1, run.details[0]))
    diagrams = [_squares(parts, side, first) for parts in found]
    lines = picture.wrapped_rows(diagrams, width, 36, 10, align=0)
    return picture.column([picture.label(name, 32, "muted"), lines], 10)


def _question(run: Run) -> str:
    return f"{run.drawing.subject()} = ?"


def problem(run: Run) -> Picture:
    texts = f"{run.details[0]} = a₁ + a₂ + …", _question(run)
    return picture.column([picture.centred(text, 64) for text in texts], 30, 0.5)


def answer(run: Run) -> Picture:
    return picture.centred(f"{run.drawing.subject()} = {run.answer:,}", 64)


def whole(run: Run, width: float, height: float) -> Picture:
    groups = [
        _group(run, run.say("figure.largest", m=sum(first)), list(found), width, "block-b")
        for first, found in groupby(partitions_of(*run.details), lambda parts: parts[:1])
    ]
    lines = picture.wrapped_rows(groups, width, 70, 30, align=0)
    return picture.column([answer(run), lines], 30, 0.5)


def _with_two_cases(run: Run) -> list[Call]:
    return [call for call in run.solved.digest.calls if len(call.children) == 2]


def split(run: Run) -> Shown:
    """The two cases, for the call that divides its partitions most evenly between them."""
    say = run.say
    call = max(
        _with_two_cases(run),
        key=lambda own: min(c.returned for c in own.children),
        default=run.root,
    )
    n, m = call.given["n"], min(call.given.values())

    def figure(width: float, height: float) -> Picture:
        found = list(partitions_of(n, m))
        without, using = [p for p in found if p[0] < m], [p for p in found if p[0] == m]
        groups = [
            _group(run, say("figure.without", m=m), without, width, "block-a"),
            _group(run, say("figure.with", m=m), using, width, "block-b"),
        ]
        return picture.column(groups, 40)

    sentences = [
        say("split.cases", name=_name(call), m=m),
        say("split.without", less=m - 1),
        say("split.with", rest=n - m),
        _equation(call),
    ]
    return Shown(figure, sentences)


def working(run: Run) -> list[str]:
    """The equation of each different call, with the smallest first."""
    ordered = sorted(_with_two_cases(run), key=lambda call: (call.given["n"], call.given["m"]))
    return list(dict.fromkeys(map(_equation, ordered)))


def tag(run: Run, step: Step) -> str | None:
    """Light the line that makes a call's own calls, both as it begins and as it ends."""
    if step.kind in ("call", "combine") and step.call.sites and (site := step.call.sites[0]):
        return site.place.tag
    return None


def tell(run: Run, step: Step) -> Told | None:
    if step.kind in ("combine", "solve"):
        call = step.call
        headline = run.say("figure.known", **call.given, value=call.returned)
        return Told(sentence=_equation(call), headline=headline)
    return None if step.moment else Told()


FIGURES = Figures(
    problem=problem,
    answer=answer,
    text=Written(problem=lambda run: [_question(run)], working=working),
    is_small=lambda run: run.details[0] <= LARGEST_DRAWN and run.answer <= MOST_DRAWN,
    whole=lambda run: partial(whole, run),
    split=split,
    step=lambda run, step: Picture(1, 1),  # the tree says it all
    tell=tell,
    name=lambda run, call: Name(_name(call), _name(call)),
    card=lambda run, call: Card(picture.centred(_name(call))),
    tag=tag,
    shows_tree=True,
)
