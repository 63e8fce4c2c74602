"""The closest pair in an exam: the two halves, δ, and the strip of the first split."""

from collections.abc import Sequence
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, item_text, length_text, listed, point_text
from dnc_gallery_closestpair.rule import Pair, Point, cut_of, near


def _halves(stage: Stage) -> list[Pair]:
    """The closest pair of each half."""
    return [child.returned[0] for child in stage.run.root.children]


def _strip(stage: Stage, delta: float) -> list[Point]:
    points = sorted(stage.solved.details)
    return near(points, cut_of(points), delta)


def is_fair(stage: Stage) -> bool:
    """Whether the closest pair lies across the cut, in a strip that leaves some points out."""
    left, right = (pair[0] for pair in _halves(stage))
    is_narrow = 2 < len(_strip(stage, min(left, right))) < stage.run.size
    return bool(stage.solved.answer["distance"] < min(left, right) and left != right and is_narrow)


def _fields(distance: float, *points: Sequence[float]) -> dict[str, str]:
    one, other = sorted(map(tuple, points))
    return {"distance": length_text(distance), "one": point_text(one), "other": point_text(other)}


def worked(stage: Stage) -> Worked:
    say, answer, (left, right) = stage.say, stage.solved.answer, _halves(stage)
    delta, cut = min(left[0], right[0]), cut_of(sorted(stage.solved.details))
    strip = say(", ").join(map(point_text, _strip(stage, delta)))
    steps = [
        say("scheme.left", **_fields(*left)),
        say("scheme.right", **_fields(*right)),
        say("scheme.delta", delta=length_text(delta), cut=item_text(cut).removesuffix(".0")),
        say("scheme.strip", points=strip) if strip else say("scheme.empty-strip"),
        say("scheme.answer", **_fields(answer["distance"], *answer["points"])),
    ]
    return Worked(steps, [2, 2, 1, 3, 2])


def state(stage: Stage, chance: Random) -> Choice | None:
    delta, larger = sorted(pair[0] for pair in _halves(stage))
    strip, cut = _strip(stage, delta), cut_of(sorted(stage.solved.details))
    wrong = {
        "larger": _strip(stage, larger),
        "half-width": _strip(stage, delta / 2),
        "double-width": _strip(stage, 2 * delta),
        "left-only": [point for point in strip if point[0] <= cut],
        "right-only": [point for point in strip if point[0] >= cut],
    }

    def xs(points: Sequence[Point]) -> str:
        return listed([x for x, _ in points], ", ")

    texts = {name: xs(points) for name, points in wrong.items()}
    return Choice([stage.say("choice.state")], xs(strip), texts) if strip else None


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
