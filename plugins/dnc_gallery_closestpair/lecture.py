"""The lesson's smallest problems and its own slide, and the variants and ties of its exercise."""

from functools import partial
from itertools import count
from typing import Any

from dnc_gallery import Lecture, Slide, Stage
from dnc_gallery.toolkit import point_source, point_text, redrawn
from dnc_gallery_closestpair.exact import closest_pairs
from dnc_gallery_closestpair.pigeonholes import pigeonholes

EXERCISE_POINTS = 6


def crossing(first_seed: int) -> dict[str, Any]:
    """A problem with one closest pair, which lies across the cut, so that the strip is needed."""

    def crosses(seed: int) -> bool:
        points = sorted(point_source([])(size=EXERCISE_POINTS, seed=seed).values)
        (one, other), *ties = closest_pairs(points)
        left = points[: EXERCISE_POINTS // 2]
        return not ties and one in left and other not in left

    return redrawn(EXERCISE_POINTS, next(filter(crosses, count(first_seed))))


def lecture(stage: Stage) -> Lecture:
    say = stage.say

    def ties() -> list[str]:
        found = tuple(map(tuple, stage.solved.answer["points"]))
        return [
            say("answer-key.tie", one=point_text(p), other=point_text(q))
            for p, q in closest_pairs(stage.solved.details)
            if (p, q) != found
        ]

    box = Slide("idea", "box", partial(pigeonholes, stage.run), before="likeness", numbered=3)
    return Lecture(
        slides=lambda: [box] if stage.run.root.children else [],
        smallest=[redrawn(size, 1) for size in (2, 3)],
        variant=lambda chance: crossing(chance.randrange(10**6)),
        ties=ties,
    )
