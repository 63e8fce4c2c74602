"""The figures of quicksort, which show the pivot, the pointers and the swaps."""

from itertools import groupby

from dnc_gallery import Figures, Step
from dnc_gallery.toolkit import (
    Call,
    Item,
    Part,
    Run,
    Shown,
    Strip,
    Told,
    Tone,
    at,
    item_text,
    revealed,
    sorted_answer,
)
from dnc_gallery_quicksort.narration import State, states_of

SIGNS = {"lomuto": ">", "scans": "≥", "gap": "≥"}  # of the items on the right, to the pivot


def pivot_place(call: Call) -> int:
    return int(call.children[0].given["hi"]) + 1


def partitioned(call: Call) -> list[Item]:
    """The whole list as the call's partition left it."""
    return list(call.children[0].given["a"])


def sides(span: range, pivot: int) -> list[Part]:
    return [
        Part(range(span.start, pivot), "left"),
        Part(at(pivot), "key"),
        Part(range(pivot + 1, span.stop), "right"),
    ]


def key(run: Run) -> dict[Tone, str]:
    return {
        "left": run.say("figure.side", sign="≤"),
        "key": run.say("figure.pivot"),
        "right": run.say("figure.side", sign=SIGNS[run.options["partition"]]),
        "done": run.say("figure.placed"),
    }


def whole(run: Run) -> list[Strip]:
    """A row for each depth, with all its partitions done."""
    items, rows = list(run.items), [Strip(run.items, name=run.say("figure.given"))]
    for depth, calls in enumerate(run.by_depth[:-1]):
        parts = [Part(range(len(items)), "done")]
        for call in (call for call in calls if call.children):
            span = run.span(call)
            items[span.start : span.stop] = partitioned(call)[span.start : span.stop]
            parts += sides(span, pivot_place(call))
        name, count = run.say("figure.depth", n=depth), sum(c.own_count for c in calls)
        rows.append(Strip(list(items), parts, name, run.amount(count)))
    return [*rows, Strip(items, [Part(range(len(items)), "done")], run.say("figure.sorted"))]


def split(run: Run) -> Shown:
    say, root, names = run.say, run.root, key(run)
    span, place = run.span(root), pivot_place(root)
    pivot = partitioned(root)[place]
    first = Part(at(run.items.index(pivot)), "key")
    named = [part._replace(name=names[part.tone]) for part in sides(span, place)]
    rows = [
        Strip(run.items, [first], "1", bars=True, level=pivot),
        Strip(partitioned(root), named, "2"),
        Strip(root.changed.get("a", run.items), sides(span, place), "3"),
    ]
    usual = "split.last-pivot" if run.options["partition"] == "lomuto" else "split.first-pivot"
    choice = say(
        "split.random-pivot" if run.options["random_pivot"] else usual, pivot=item_text(pivot)
    )
    return Shown(rows, [choice, say("split.partition"), say("split.recurse"), say("split.combine")])


def _state(run: Run, step: Step) -> State | None:
    return states_of(run, step.call).get(id(step.moment)) if step.moment else None


def tag(run: Run, step: Step) -> str | None:
    if state := _state(run, step):
        return state.event.name
    return "base.empty" if step.kind == "base" and not run.span(step.call) else None


def tell(run: Run, step: Step) -> Told | None:
    span, state = run.span(step.call), _state(run, step)
    places = {"places": run.places(span)}
    if state:
        return Told({**places, **state.event.fields}, run.say("heading.partition", **places))
    if step.moment or step.begins_base_case:
        return None
    if step.path and (step.kind == "combine" or not span):
        return None
    return Told(places, run.say("heading.sort", **places) if span else "")


def step_figure(run: Run, step: Step) -> list[Strip]:
    call = step.call
    span, has_ended = run.span(call), step.kind not in ("call", "line")
    items = call.changed.get("a", call.given["a"]) if has_ended else call.given["a"]
    parts = [
        Part(range(len(items)), "out"),
        Part(range(max(0, span.start)), "done"),
        *(Part(at(pivot_place(visit.call)), "done") for visit in step.stack[:-1]),
        Part(span, "done" if has_ended else "plain"),
    ]
    strip = Strip(items, parts, numbered=True, bars=True)
    if not (state := _state(run, step)):
        return [strip]
    unnamed = key(run)
    for tone, alike in groupby(span, state.tones.get):
        places = list(alike)
        if tone:  # of several stretches of one side, only the first is named
            parts.append(Part(range(places[0], places[-1] + 1), tone, unnamed.pop(tone, "")))
    strip = strip._replace(
        items=state.items,
        pointers=state.pointers,
        marked=state.event.marked,
        level=state.pivot,
        move=state.event.move,
        is_swap=state.event.is_swap,
    )
    if None not in state.items:
        return [strip]
    return [strip, Strip([state.pivot], [Part(at(0), "key", key(run)["key"])], start=span.start)]


FIGURES = Figures(
    answer=sorted_answer,
    key=key,
    whole=whole,
    split=split,
    level=lambda run, depth: revealed(whole(run), depth + 2),
    step=step_figure,
    tell=tell,
    tag=tag,
)
