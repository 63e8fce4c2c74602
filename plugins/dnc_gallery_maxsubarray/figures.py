"""The figures of the maximum subarray, with its three candidates: left, right and crossing."""

from typing import Any

from dnc_gallery import Figures, Step, Table, picture
from dnc_gallery.toolkit import (
    Call,
    Card,
    Counting,
    Part,
    Run,
    Shown,
    Strip,
    Told,
    Tone,
    Written,
    at,
    item_text,
    revealed,
    upwards,
)
from dnc_gallery_maxsubarray.rule import Run as Stretch
from dnc_gallery_maxsubarray.sums import written_sum

NAMES = "left", "right", "cross"  # the rule's variables that hold the candidates
TONES: tuple[Tone, ...] = "left", "right", "done"


class Summary(Counting):
    counts = "additions"

    def terms(self) -> dict[str, Any]:
        total, start, end = self.solved.answer.values()
        places = f"a[{start + self.say.base}..{end + self.say.base}]"
        return {**super().terms(), "sum": item_text(total), "places": places}


def _span(stretch: Stretch) -> range:
    return range(stretch[1], stretch[2] + 1)


def _sum_text(run: Run, stretch: Stretch) -> str:
    return item_text(written_sum(run.details[stretch[1] : stretch[2] + 1]))


def key(run: Run) -> dict[Tone, str]:
    say = run.say
    return {
        "left": say("figure.left"),
        "right": say("figure.right"),
        "done": say("figure.crossing"),
        "key": say("figure.best"),
    }


def _only(run: Run, span: range, stretch: Stretch, tone: Tone) -> Strip:
    """One candidate within its span."""
    items = [item if place in span else None for place, item in enumerate(run.details)]
    parts = [Part(span, "out"), Part(_span(stretch), tone)]
    return Strip(items, parts, key(run)[tone], run.say("figure.sum", sum=_sum_text(run, stretch)))


def _candidates(run: Run, call: Call) -> list[Strip]:
    """A call as rows: its halves, the best on the left, on the right and across, and the winner."""
    spans, found = [*map(run.span, call.children), run.span(call)], run.variables(call)
    parts = [Part(range(run.size), "out"), Part(spans[0], "left"), Part(spans[1], "right")]
    rows = [Strip(run.details, parts, numbered=True)]
    for span, name, tone in zip(spans, NAMES, TONES, strict=True):
        rows.append(_only(run, span, found[name], tone))
    return [*rows, _only(run, spans[2], call.returned, "key")]


def whole(run: Run) -> list[Strip] | None:
    if not run.root.children:
        return None
    first, *others = _candidates(run, run.root)
    return [first._replace(bars=True), *others]


def answer(run: Run) -> Strip:
    total, start, end = run.answer.values()
    name = run.say("figure.sum", sum=item_text(total))
    return Strip(run.details, [Part(range(start, end + 1), "key", name)], numbered=True)


def answer_lines(run: Run) -> list[str]:
    total, start, end = run.answer.values()
    return [f"{total}  {run.places(range(start, end + 1))}"]


def answer_table(run: Run) -> Table:
    return Table.of_records(list(run.answer), [list(run.answer.values())])._replace(shape=(1, 3))


def card(run: Run, call: Call) -> Card:
    first, last = (place + run.say.base for place in call.returned[1:])
    return Card(result=picture.centred(f"{_sum_text(run, call.returned)} [{first}..{last}]"))


def split(run: Run) -> Shown:
    say, found = run.say, run.variables(run.root)
    sums = {name: _sum_text(run, found[name]) for name in NAMES}
    sentences = [
        say("split.sorts-of-run"),
        say("split.halves", **sums),
        say("split.crossing", **sums),
        say("split.best", sum=_sum_text(run, run.root.returned)),
    ]
    return Shown(_candidates(run, run.root), sentences)


def level(run: Run, depth: int) -> list[Strip]:
    rows = []
    for own, calls in enumerate(run.by_depth):
        covered = {place for call in calls for place in run.span(call)}
        items = [item if place in covered else None for place, item in enumerate(run.details)]
        best = [
            Part(_span(call.returned), TONES[number % 2], _sum_text(run, call.returned))
            for number, call in enumerate(calls)
        ]
        name = run.say("figure.depth", n=own)
        rows.append(Strip(items, [Part(range(len(items)), "out"), *best], name, hidden=own < depth))
    return rows[::-1]


def tell(run: Run, step: Step) -> Told | None:
    if step.begins_base_case:
        return None
    best = run.variables(step.call)["cross"] if step.tag == "crossing" else step.call.returned
    return Told({"places": run.places(run.span(step.call)), "sum": _sum_text(run, best)})


def step_figure(run: Run, step: Step) -> list[Strip]:
    call, items = step.call, run.details
    span, everything = run.span(call), Part(range(len(items)), "out")
    # Every frame has the same rows, so that nothing moves. A lesson would sooner fill its slide.
    rows = _candidates(run, call if call.children else run.root) if run.root.children else []
    if step.kind in ("call", "base", "solve"):
        best = [Part(_span(call.returned), "key")] if step.kind != "call" else []
        first = Strip(items, [everything, Part(span, "plain"), *best], numbered=True)
        if run.is_in_lesson:
            return [first._replace(bars=True)]
        return revealed([first, *rows[1:]], 1)
    if step.tag != "crossing":
        return rows
    left, right = map(run.span, call.children)
    before = [written_sum(items[place : left.stop]) for place in left]
    after = [written_sum(items[right.start : place + 1]) for place in right]
    _, start, end = run.variables(call)["cross"]
    ends = [Part(at(place - span.start), "done") for place in (start, end)]
    sums = Strip([*before, *after], ends, run.say("figure.running-sums"), start=span.start)
    return [*rows[:4], sums]


FIGURES = Figures(
    # No item ever moves, so equal ones need no numbers to tell them apart.
    problem=lambda run: Strip(run.details, numbered=True, bars=run.is_in_lesson),
    answer=answer,
    key=key,
    text=Written(answer=answer_lines, table=answer_table),
    whole=whole,
    split=split,
    level=level,
    step=step_figure,
    tell=tell,
    card=card,
    depths=upwards,
    work_is_exact=True,
)
