"""What a lesson says that cannot be derived from the rule."""

from itertools import count
from typing import Any

from dnc_gallery import Lecture, Stage
from dnc_gallery.toolkit import point_source, point_text, redrawn
from dnc_gallery_closestpair.exact import closest_pairs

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
            say("{one} and {other} are just as close.", one=point_text(p), other=point_text(q))
            for p, q in closest_pairs(stage.solved.details)
            if (p, q) != found
        ]

    return Lecture(
        size=say("the number of points"),
        same=say(
            "Each side of the cut is again a set of points, whose closest pair is wanted. "
            "Only pairs across the cut are new."
        ),
        claim=say("For any n ≥ 2 points, the rule finds the least distance."),
        basis=say("With two or three points, every pair is measured."),
        step=say(
            "The calls give δ. A closer pair lies in the strip, less than δ apart in y. A δ "
            "× 2δ box holds at most 8 points, so the scan meets it."
        ),
        work=say(
            "Two calls take the halves. Merging by y and scanning the strip are linear, "
            "since each point meets at most 7 others."
        ),
        smallest=[redrawn(size, 1) for size in (2, 3)],
        variant=lambda chance: crossing(chance.randrange(10**6)),
        ties=ties,
        question=say(
            "Every point may lie in the strip. Why is the scan still linear? (Points of one "
            "side are at least δ apart.)"
        ),
        mistake=say(
            "Taking the better of the two halves, and forgetting the pairs across the cut."
        ),
        slip=say("Sorting by y afresh in every call, which costs one more factor of log n."),
        task=[
            say(
                "Find the closest pair by divide and conquer. Give the least distance in "
                "each half, δ, the points in the strip, and the answer."
            ),
            say(
                "Order the points by x, and then by y. The left half has ⌈n/2⌉, and the cut "
                "is midway between the halves. The strip is what lies less than δ from it."
            ),
        ],
    )
