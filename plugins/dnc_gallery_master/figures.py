"""The work of a run, level by level."""

from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from dnc_gallery import Box, Drawing, Figures, Picture, Step, picture
from dnc_gallery.toolkit import Call, Card, Name, RecurrenceTree, Run, Shown, Told, Written, typeset

DEEPEST_DRAWN, MOST_CALLS_DRAWN, LONGEST_BAR = 8, 9, 520
LARGEST_DRAWN = 10**9
CASES = {1: "leaves", 2: "levels", 3: "root"}  # where the work is


class Level(NamedTuple):
    calls: int
    size: int
    each: int  # the work of one call

    @property
    def work(self) -> int:
        return self.calls * self.each


class Total(Drawing):
    def subject(self) -> str:
        return str(self.solved.details.recurrence)

    def summary(self) -> str:
        shape = self.solved.details
        growth = RecurrenceTree(self.say, shape.recurrence).plain_growth
        size, total = self.solved.options["size"], self.solved.answer
        return self.say("summary", size=size, total=total, case=shape.case, growth=growth)

    def facts(self) -> dict[str, Any]:
        return {**super().facts(), "case": self.solved.details.case}

    def terms(self) -> dict[str, Any]:
        shape = self.solved.details
        return {**super().terms(), "recurrence": shape.recurrence, "case": shape.case}


def _own_work(call: Call) -> int:
    return int(call.returned - sum(child.returned for child in call.children))


def levels_of(run: Run) -> list[Level]:
    """All the calls at one depth are alike, so the first at each stands for them."""
    call, count = run.root, 1
    levels = [Level(count, call.given["n"], _own_work(call))]
    while call.children:
        call, count = call.children[0], count * len(call.children)
        levels.append(Level(count, call.given["n"], _own_work(call)))
    return levels


def level_table(run: Run, shown: int | None = None) -> Picture:
    """A row for each depth, with a bar for its work, and the total. Only some may be `shown`."""
    say, levels = run.say, levels_of(run)
    most = max(level.work for level in levels)

    def bar(level: Level) -> Picture:
        length = max(3, LONGEST_BAR * level.work / most)
        look = ("block-b", "accent-b") if level.work == most else ("block-a", "accent-a")
        return Picture(LONGEST_BAR, 48, [picture.rectangle(Box(0, 0, length, 48), *look, 1.5)])

    rows: list[list[str | Picture]] = [
        [*map(say.value, (depth, level.calls, level.size, level.each, level.work)), bar(level)]
        for depth, level in enumerate(levels)
    ]
    rows.append([say("table.total"), "", "", "", say.value(run.answer), ""])
    if shown is not None:
        rows[shown:] = [[""] * 6] * (len(rows) - shown)
    return picture.table([*say.each("table.header"), ""], rows, 40)


def problem(run: Run) -> Picture:
    return typeset(f"{run.details.recurrence},   T(1) = 1", 64)


def _first_call(run: Run, width: float, height: float) -> Picture:
    """The first call over the calls that it makes, or over the first few of them."""
    calls = run.root.children
    names = [f"T({call.given['n']}) = {call.returned}" for call in calls[:MOST_CALLS_DRAWN]]
    if len(calls) > MOST_CALLS_DRAWN:
        names[-1] = "…"
    texts = [picture.centred(name, 40) for name in names]
    boxes = [picture.card(text, texts[0].width + 40, 84, "block-a", "accent-a") for text in texts]
    own = picture.centred(
        run.say("figure.own-work", n=run.root.given["n"], work=_own_work(run.root)), 40
    )
    top = picture.card(own, own.width + 60, 84, "block-b", "accent-b")
    below = picture.row(boxes, 30)
    whole = picture.column([top, below], 150, 0.5)
    for place, box in enumerate(boxes):
        x = (whole.width - below.width + box.width) / 2 + place * (box.width + 30)
        whole.add([picture.line([(whole.width / 2, 84), (x, 234)], "outline", 2)])
    return picture.fit(whole, width, height)


def _equation(run: Run, call: Call) -> str:
    n = call.given["n"]
    if not call.children:
        return f"T({n}) = {call.returned}"
    parts = f"{len(call.children)} × {call.children[0].returned} + {_own_work(call)}"
    return f"T({n}) = {parts} = {call.returned}"


def split(run: Run) -> Shown | None:
    if not run.root.children:
        return None
    part = run.root.children[0].given["n"]
    steps = run.say.each("split.steps", a=run.details.a, part=part, work=_own_work(run.root))
    return Shown(partial(_first_call, run), [*steps, _equation(run, run.root)])


def tell(run: Run, step: Step) -> Told | None:
    if step.moment or step.begins_base_case:
        return None
    part = step.call.given["n"] // run.details.b
    return Told({"equation": _equation(run, step.call), "part": part}, _name(step.call))


def _name(call: Call) -> str:
    return f"T({call.given['n']})"


def working(run: Run) -> list[str]:
    say, shape = run.say, run.details
    works = " + ".join(say.value(level.work) for level in levels_of(run))
    leaves = RecurrenceTree(say, shape.recurrence).leaves
    ratio = Fraction(shape.a, shape.b**shape.d)
    return [
        say("exercise.sum", works=works, total=run.answer),
        say(
            "exercise.case." + CASES[shape.case],
            leaves=leaves,
            ratio=ratio,
            work=shape.work,
            **shape._asdict(),
        ),
    ]


FIGURES = Figures(
    problem=problem,
    answer=lambda run: picture.centred(
        f"T({run.options['size']}) = {run.say.value(run.answer)}", 64
    ),
    text=Written(problem=lambda run: [run.details.recurrence], working=working),
    is_small=lambda run: run.root.height <= DEEPEST_DRAWN and run.answer < LARGEST_DRAWN,
    whole=level_table,
    split=split,
    level=lambda run, depth: level_table(run, depth + 1),
    step=lambda run, step: Picture(1, 1),  # the tree says it all
    tell=tell,
    name=lambda run, call: Name(_name(call), _name(call)),
    card=lambda run, call: Card(picture.centred(_name(call))),
    shows_tree=True,
    work_is_exact=True,
    marks_repeats=False,
)
