"""The figures of selection: groups of five, their medians, and the part that is thrown away."""

import math
from functools import partial

from dnc_gallery import Figures, Picture, Step, lettering, picture
from dnc_gallery.toolkit import (
    Call,
    Drawn,
    Item,
    Name,
    Part,
    Run,
    Shown,
    Strip,
    Told,
    Tone,
    Written,
    at,
    item_text,
    items_text,
    strips,
    value_of,
)
from dnc_gallery_select import rounds
from dnc_gallery_select.rounds import median

MEDIAN_ROW = 2
FOLDED_TEXT, MOST_LINES = 32, 3  # a list goes on in a new line to keep its text so large


def _blocks(row: int, centre: int, columns: int) -> list[Part]:
    """The parts of one row of the groups that are known to be at most m, and at least m."""
    at_most, at_least = Part(range(centre + 1), "left"), Part(range(centre, columns), "right")
    if row == MEDIAN_ROW:
        return [at_most, at_least, Part(at(centre), "key")]
    return [at_most] if row < MEDIAN_ROW else [at_least]


def key(run: Run) -> dict[Tone, str]:
    say = run.say
    return {
        "left": say("figure.at-most"),
        "key": say("figure.pivot"),
        "right": say("figure.at-least"),
        "out": say("figure.thrown-away"),
    }


def group_rows(run: Run, call: Call, is_settled: bool) -> list[Strip]:
    """The groups as columns. Once m is known, they are put in the order of their medians."""
    groups = rounds.groups(call)
    centre = (len(groups) - 1) // 2
    if is_settled:
        # Other medians may equal m, so a sort alone need not put its group in the middle.
        own = next(group for group in groups if median(group) == rounds.pivot(call))
        others = sorted((g for g in groups if g is not own), key=lambda g: median(g).value)
        groups = [*others[:centre], own, *others[centre:]]
    rows = []
    for row in range(5):
        places = [row - MEDIAN_ROW + group.index(median(group)) for group in groups]
        items = [g[p] if 0 <= p < len(g) else None for g, p in zip(groups, places, strict=True)]
        parts = _blocks(row, centre, len(groups)) if is_settled else []
        if row == MEDIAN_ROW and not is_settled:
            parts = [Part(range(len(groups)), "done")]
        name = run.say("figure.medians") if row == MEDIAN_ROW else ""
        rows.append(Strip(items, parts, name, joined=True))
    return rows


def _kept(run: Run, call: Call) -> int:
    """Which of the three sides holds the answer."""
    return next(n for n, side in enumerate(rounds.sides(call)) if call.returned in side)


def _partition(run: Run, call: Call, is_decided: bool = True) -> Strip:
    tones: list[Tone] = ["left", "key", "right"]
    items, parts = list[Item](), []
    for number, side in enumerate(rounds.sides(call)):
        is_out = is_decided and number not in (1, _kept(run, call))
        name = run.say("figure.thrown-away") if is_out else ("< m", "m", "> m")[number]
        span = range(len(items), len(items) + len(side))
        parts.append(Part(span, "out" if is_out else tones[number], name))
        items += side
    return Strip(items, parts)


def _sorted(call: Call) -> Strip:
    items = sorted(rounds.given(call), key=lambda item: item.value)
    return Strip(items, [Part(at(items.index(call.returned)), "key", f"k = {call.given['k']}")])


def _folded(strip: Strip, width: float) -> list[Strip]:
    """A list in lines of one length, so that its cells stay wide. A very long one stays whole."""
    count = len(strip.items)
    ems = max(lettering.text_width(item_text(item)) for item in strip.items)
    lines = math.ceil(count / max(1, width // ((ems + 0.7) * FOLDED_TEXT)))
    if lines > MOST_LINES:
        return [strip]
    length = math.ceil(count / lines)

    def line(start: int) -> Strip:
        parts = []
        for part in strip.parts:
            span = range(max(0, part.span.start - start), min(length, part.span.stop - start))
            parts.append(part._replace(span=span))
        items = strip.items[start : start + length]
        return strip._replace(items=items, parts=parts, first_index=start)

    return [line(start) for start in range(0, count, length)]


def _filling(drawn: Picture, width: float, height: float) -> Picture:
    return picture.boxed(picture.fit(drawn, width, height, most=1.7), width, height)


def _over(run: Run, groups: list[Strip], below: Strip, width: float, height: float) -> Picture:
    """The groups over one list."""
    lines = _folded(below, width)
    lower = height * (0.5 if len(lines) == MOST_LINES else 0.36 if width < 2 * height else 0.28)
    bands = (groups, height - lower - 30), (lines, lower)
    return picture.column(
        [_filling(strips(run.say, rows, width, tall), width, tall) for rows, tall in bands], 30
    )


def _with_rank(run: Run, rank: int, strip: Strip, width: float, height: float) -> Picture:
    """A list under the rank that is sought in it."""
    lines = strips(run.say, _folded(strip, width), width, height - 100)
    return picture.column([picture.centred(f"k = {rank}", 48), lines], 30, 0.5)


def problem(run: Run) -> Drawn:
    rank, strip = run.options["rank"], Strip(run.items, numbered=True)
    return lambda width, height: _with_rank(run, rank, strip, min(width, 1400), height)


def answer(run: Run) -> Strip:
    place = run.details.index(run.answer)
    name = f"{run.place(place)} = {item_text(run.answer)}"
    return Strip(run.items, [Part(at(place), "key", name)], bars=True, level=run.answer)


def whole(run: Run, width: float, height: float) -> Picture:
    call, rows, start = run.root, list[Strip](), 0
    while True:
        strip = _partition(run, call) if call.children else _sorted(call)
        # Only the first row names its parts, which leaves the height to the cells.
        is_named = call.children and not rows
        parts = [part if is_named else part._replace(name="") for part in strip.parts]
        rows.append(strip._replace(parts=parts, name=f"k = {call.given['k']}", start=start))
        if len(call.children) < 2:
            break
        start, call = start + strip.parts[_kept(run, call)].span.start, call.children[1]
    if not run.root.children:
        return strips(run.say, rows, width, height)
    below = strips(run.say, rows, width, height * 0.52)
    groups = strips(run.say, group_rows(run, run.root, True), width, height - below.height - 30)
    return picture.column([groups, below], 30, 0.5)


def _argument(run: Run) -> list[str]:
    say, root = run.say, run.root
    if len(root.children) > 1:
        left = max(run.size_of(root.children[1]), default=0)
        last = say("split.rest", n=left, size=len(run.items))
    else:
        last = say("split.found")
    return [
        say("split.groups"),
        say("split.pivot", m=item_text(rounds.pivot(root))),
        say("split.blocks") if run.is_small else say("split.shares"),
        last,
    ]


def working(run: Run) -> list[str]:
    """The first round, with all that the exercise asks for."""
    if not (run.is_small and run.root.children):
        return []
    medians = [median(group) for group in rounds.groups(run.root)]
    _, pivot, _, kept = _argument(run)
    listed = run.say("steps.medians", medians=items_text(medians, len(medians), ", "))
    return [run.say.sentences([listed, pivot]), kept]


def split(run: Run) -> Shown:
    figure = partial(_over, run, group_rows(run, run.root, True), _partition(run, run.root))
    return Shown(figure, _argument(run))


def large_split(run: Run) -> Shown:
    """The list as it was given, and as it is parted by m."""
    m = value_of(rounds.pivot(run.root))
    smaller, larger = [x for x in run.items if x < m], [x for x in run.items if x > m]
    ends = len(smaller), len(run.items) - len(larger)
    parts = [
        Part(range(ends[0]), "left", "< m"),
        Part(range(ends[1], len(run.items)), "right", "> m"),
        Part(range(*ends), "key", "m"),
    ]
    rows = [Strip(run.items), Strip([*smaller, *[m] * len(range(*ends)), *larger], parts)]
    return Shown(rows, _argument(run))


def tell(run: Run, step: Step) -> Told | None:
    if step.begins_base_case or step.tag == "base" or (step.kind == "combine" and step.path):
        return None
    if step.tag == "medians":
        medians = [median(group) for group in rounds.groups(step.call)]
        return Told({"medians": items_text(medians, between=", ")})
    if step.tag == "partition":
        smaller, equal, larger = map(len, rounds.sides(step.call))
        return Told({"smaller": smaller, "equal": equal, "larger": larger})
    size = {"n": rounds.size(step.call)}
    return Told(size, entry="steps.combine") if step.kind == "solve" else Told(size)


def name(run: Run, call: Call) -> Name:
    size, rank = max(run.size_of(call), default=run.size), call.given["k"]
    return Name(f"select({run.say('figure.items', n=size)}, {rank})", f"n = {size}, k = {rank}")


def step_figure(run: Run, step: Step, width: float, height: float) -> Picture:
    call = step.call
    given = Strip(rounds.given(call))
    if not step.tag and not call.children:
        if step.path[-1:] == (0,):  # these are the medians of its caller's groups
            groups = group_rows(run, step.stack[-2].call, is_settled=False)
            return _over(run, groups, _sorted(call), width, height)
        return _filling(strips(run.say, [given, _sorted(call)], width, height), width, height)
    if not step.tag:
        found = given._replace(parts=[Part(at(given.items.index(call.returned)), "key")])
        strip = given if step.kind == "call" else found
        # Drawn narrower and then enlarged, it has more lines and larger cells.
        narrow = width * 0.7 if len(_folded(strip, width * 0.7)) > 1 else width
        return _filling(_with_rank(run, call.given["k"], strip, narrow, height), width, height)
    if step.tag in ("medians", "pivot"):
        return _over(run, group_rows(run, call, step.tag == "pivot"), given, width, height)
    below = _partition(run, call, is_decided=step.tag != "partition")
    return _over(run, group_rows(run, call, True), below, width, height)


FIGURES = Figures(
    problem=problem,
    answer=answer,
    key=key,
    text=Written(working=working),
    whole=lambda run: partial(whole, run),
    split=split,
    level=None,
    step=lambda run, step: partial(step_figure, run, step),
    tell=tell,
    large_split=large_split,
    name=name,
)
