"""The figures of the closest pair, which show the cuts, δ and the strip."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from dnc_gallery import Figures, Step, Table, picture
from dnc_gallery.toolkit import (
    Band,
    Call,
    Card,
    Counting,
    Cut,
    Dots,
    Drawn,
    Join,
    Layer,
    Name,
    Run,
    Shown,
    Told,
    Tone,
    Written,
    item_text,
    length_text,
    plane,
    point_text,
    up_to,
    upwards,
)
from dnc_gallery_closestpair.exact import distance_texts, squared
from dnc_gallery_closestpair.rule import Pair, Point, cut_of, near

HALVES: tuple[Tone, Tone] = "left", "right"
MOST_WITH_CUTS = 32  # points, up to which the whole run shows every cut


class Summary(Counting):
    counts = "distances"

    def terms(self) -> dict[str, Any]:
        one, other = map(point_text, self.solved.answer["points"])
        distance = length_text(self.solved.answer["distance"])
        return {**super().terms(), "one": one, "other": other, "distance": distance}


def _points(call: Call) -> list[Point]:
    return list(call.given["points"])


def _best(call: Call) -> Pair:
    pair: Pair = call.returned[0]
    return pair


def _delta(call: Call) -> float:
    return min(_best(child)[0] for child in call.children)


def _in_strip(call: Call) -> int:
    return len(near(_points(call), cut_of(_points(call)), _delta(call)))


def _joined(pair: Pair, tone: Tone, measured: bool = True) -> Join:
    return Join(pair[1], pair[2], tone, length_text(pair[0]) if measured else "")


def _plane(run: Run, layers: Sequence[Layer]) -> Drawn:
    return partial(plane, run.say, run.details, layers)


def _lower_plane(run: Run, layers: Sequence[Layer]) -> Drawn:
    """A plane with room under it for the note that only some of the points are drawn."""
    return lambda width, height: plane(run.say, run.details, layers, width, height - 50)


def _among_others(run: Run, call: Call) -> Dots:
    own = _points(call)
    return Dots([point for point in run.details if point not in own], "out")


def _divided(run: Run, call: Call, has_strip: bool, pairs: Mapping[Tone, Pair]) -> list[Layer]:
    """One call among the other points, with its cut and the pairs that are known."""
    layers: list[Layer] = []
    if has_strip:
        layers.append(Band(cut_of(_points(call)), _delta(call), "δ"))
    if call.children:
        layers.append(Cut(cut_of(_points(call))))
    for tone, pair in pairs.items():
        if tone == "key" or pair != pairs.get("key"):
            layers.append(_joined(pair, tone))
    halves = zip(HALVES, call.children or [call], strict=False)
    return [
        *layers,
        _among_others(run, call),
        *(Dots(_points(half), tone) for tone, half in halves),
    ]


def _halves(call: Call) -> dict[Tone, Pair]:
    return dict(zip(HALVES, map(_best, call.children), strict=False))


def _first_call(run: Run) -> list[Layer]:
    root = run.root
    return _divided(run, root, bool(root.children), {**_halves(root), "key": _best(root)})


def _delta_text(call: Call) -> str:
    left, right = (length_text(_best(half)[0]) for half in call.children)
    return f"δ = min({left}, {right}) = {length_text(_delta(call))}"


def key(run: Run) -> dict[Tone, str]:
    say = run.say
    return {"left": say("figure.left"), "right": say("figure.right"), "key": say("figure.closest")}


def answer(run: Run) -> Drawn:
    one, other = run.answer["points"]
    closest = _joined((run.answer["distance"], one, other), "key")
    return _lower_plane(run, [Dots(run.details, "done"), closest])


def whole(run: Run) -> Drawn:
    inner = run.solved.digest.calls[1:] if run.size <= MOST_WITH_CUTS else []
    cuts = [Cut(cut_of(_points(call)), is_main=False) for call in inner if call.children]
    return _plane(run, [*cuts, *_first_call(run)])


def _argument(run: Run, left: int, right: int, in_strip: int) -> list[str]:
    say, root = run.say, run.root
    return [
        say("split.cut", left=left, right=right),
        say("split.halves", delta=_delta_text(root)),
        say("split.strip", n=in_strip),
        say("split.scan"),
        say("split.answer", distance=length_text(_best(root)[0])),
    ]


def split(run: Run) -> Shown:
    left, right = (len(_points(half)) for half in run.root.children)
    return Shown(_plane(run, _first_call(run)), _argument(run, left, right, _in_strip(run.root)))


def large_split(run: Run) -> Shown:
    """The first cut of a large problem.

    The record keeps too few points, so they come from the problem.
    """
    points, root = sorted(run.details), run.root
    cut, delta, left = cut_of(points), _delta(root), run.size_of(root.children[0])[0]
    halves = Dots(points[:left], "left"), Dots(points[left:], "right")
    figure = _lower_plane(
        run, [Band(cut, delta, "δ"), Cut(cut), *halves, _joined(_best(root), "key")]
    )
    return Shown(figure, _argument(run, left, len(points) - left, len(near(points, cut, delta))))


def working(run: Run) -> list[str]:
    if not (run.is_small and (root := run.root).children):
        return []
    cut = cut_of(_points(root))
    points = run.say(", ").join(map(point_text, near(_points(root), cut, _delta(root)))) or "—"
    return [
        run.say("split.halves", delta=_delta_text(root)),
        run.say("answer-key.strip", x=item_text(cut).removesuffix(".0"), points=points),
    ]


def level(run: Run, depth: int) -> Drawn:
    """Each part at this depth with its closest pair. A base case above it is a part too."""
    above = [call for calls in run.by_depth[:depth] for call in calls]
    parts = [*run.by_depth[depth], *(call for call in above if not call.children)]
    layers: list[Layer] = [Cut(cut_of(_points(call))) for call in above if call.children]
    for number, call in enumerate(sorted(parts, key=_points)):
        tone = HALVES[number % 2]
        layers.append(_joined(_best(call), tone if depth else "key", len(parts) <= 8))
        layers.append(Dots(_points(call), tone))
    return _plane(run, layers)


def _tested(step: Step) -> tuple[Pair, Pair] | None:
    """The pair that this line of the scan measured, and the best before it."""
    # A base case measures pairs too, but is told in one step.
    if not (step.moment and step.tag == "measure" and step.call.children):
        return None
    scan, measuring = step.moment.helpers
    earlier = scan.children[: scan.children.index(measuring)]
    return measuring.returned, min([scan.given["best"], *(call.returned for call in earlier)])


def tag(run: Run, step: Step) -> str | None:
    if not (tested := _tested(step)):
        return None
    measured, best = (squared(*pair[1:]) for pair in tested)
    return "measure.closer" if measured < best else "measure.no-closer"


def tell(run: Run, step: Step) -> Told | None:
    if step.begins_base_case:
        return None
    call = step.call
    fields = {"n": len(_points(call)), "distance": length_text(_best(call)[0])}
    if tested := _tested(step):
        fields["distance"], fields["best"] = distance_texts(*tested)
    if step.tag == "strip":
        fields.update(n=_in_strip(call), delta=_delta_text(call))
    return Told(fields)


def step_figure(run: Run, step: Step) -> Drawn:
    pairs = _halves(step.call) if step.moment else {}
    if tested := _tested(step):
        pairs["key"] = tested[0]
    elif step.kind not in ("call", "line"):
        pairs["key"] = _best(step.call)
    cuts = [Cut(cut_of(_points(visit.call)), is_main=False) for visit in step.stack[:-1]]
    return _plane(run, [*cuts, *_divided(run, step.call, step.kind == "line", pairs)])


def name(run: Run, call: Call) -> Name:
    points = run.say("subject", n=run.size_of(call)[0])
    return Name(f"closest({points})", points, length_text(_best(call)[0]))


def card(run: Run, call: Call) -> Card:
    count = picture.centred(name(run, call).label)
    if not run.is_small:
        return Card(count, question=count)
    dots = [_among_others(run, call), Dots(_points(call), "left")]
    closest = _joined(_best(call), "key", measured=False)
    in_tree = plane(run.say, run.details, [closest, *dots], 260, 190)
    alone = plane(run.say, run.details, dots, 400, 250)
    return Card(
        picture.column([count, in_tree], 2, 0.5), question=picture.column([alone, count], 2, 0.5)
    )


def answer_lines(run: Run) -> list[str]:
    (x1, y1), (x2, y2) = run.answer["points"]
    return [f"{run.answer['distance']}  ({x1}, {y1})  ({x2}, {y2})"]


def answer_table(run: Run) -> Table:
    one, other = run.answer["points"]
    header, record = ["distance", "x1", "y1", "x2", "y2"], [run.answer["distance"], *one, *other]
    return Table.of_records(header, [record])._replace(shape=(1, 5))


FIGURES = Figures(
    problem=lambda run: _plane(run, [Dots(run.details, "plain", named=True)]),
    answer=answer,
    key=key,
    text=Written(
        problem=lambda run: (f"{x}, {y}" for x, y in run.details),
        answer=answer_lines,
        table=answer_table,
        working=working,
    ),
    is_small=up_to(64),
    whole=whole,
    split=split,
    level=level,
    step=step_figure,
    tell=tell,
    large_split=large_split,
    name=name,
    card=card,
    tag=tag,
    depths=upwards,
    work_is_exact=True,
)
