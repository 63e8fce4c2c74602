"""The closest pair of points in the plane.

$ dnc run closestpair --points "0,0 9,9 3,4" --format csv
distance,x1,y1,x2,y2
5.0,0,0,3,4
"""

from typing import Any

from dnc_gallery import Algorithm, BadInput, Solution, hookimpl, on_first_use
from dnc_gallery.toolkit import Repeatable, Source, next_seed, point_source, redrawn, takes
from dnc_gallery_closestpair.figures import FIGURES, Summary
from dnc_gallery_closestpair.lecture import crossing, lecture
from dnc_gallery_closestpair.rule import closest
from dnc_gallery_closestpair.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_closestpair.calls import check_calls
    from dnc_gallery_closestpair.checker import CHECKER
    from dnc_gallery_closestpair.exam import EXAM
    from dnc_gallery_closestpair.lab import TASK
    from dnc_gallery_closestpair.program import program

EXAMPLE = [(2, 13), (4, 3), (6, 21), (9, 15), (12, 2), (14, 12)]
EXAMPLE += [(17, 10), (18, 21), (22, 2), (23, 15), (27, 20), (29, 16)]


@takes(point_source(EXAMPLE))
def solve(source: Source) -> Solution:
    points = source.values
    if len(points) < 2:
        raise BadInput(WORDS("errors.too-few", n=len(points)))

    def work() -> dict[str, Any]:
        (distance, one, other), _ = closest(sorted(points))
        return {"distance": distance, "points": sorted([list(one), list(other)])}

    return Solution(Repeatable(work, len(points)), points)


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "closestpair",
            solve,
            words=WORDS,
            drawing=Summary,
            figures=FIGURES,
            exercise=lambda solved: crossing(next_seed(solved.options)),
            examples=['--points "1,2 3,4 7,1 4,4"', "--size 18 --view rule"],
            recurrence="T(n) = 2T(n/2) + Θ(n)",
            checked_at=[redrawn(64)],
            checker=CHECKER,
            lecture=lecture,
            call_check=check_calls,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Points and pictures",
            place=51,
        )
    ]
