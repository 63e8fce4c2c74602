"""A quadtree: a picture split until each region is even.

Each cell holds its region's mean: a grey level from 0 to 255, or 0xRRGGBB for a colour picture.
"""

from pathlib import Path
from typing import Annotated, Any

from dnc_gallery import (
    Algorithm,
    Count,
    Grid,
    RunawayRule,
    Size,
    Solution,
    Solved,
    cell,
    hookimpl,
    join,
    limits,
    notify,
    recurrence,
)
from dnc_quadtree.chinese import CHINESE
from dnc_quadtree.drawing import RegionDrawing
from dnc_quadtree.lecture import lecture
from dnc_quadtree.pictures import Source, halves


@recurrence(pure=True)
def split(top: int, left: int, height: int, width: int, *, source: Source) -> Grid:
    region = source.pixels[:, top : top + height, left : left + width]
    if source.is_even(region):
        return cell(source.mean(region), (height, width))
    return join(
        {
            (down, right): split(top + down, left + right, rows, cols, source=source)
            for down, rows in halves(height)
            for right, cols in halves(width)
        }
    )


def solve(
    image: Annotated[Path | None, "A picture of any size. Default: a generated one."] = None,
    tolerance: Annotated[Count, "How far levels, from 0 to 255, may differ in a region."] = 16,
    smallest: Annotated[Size, "A region no longer than this is not split."] = 1,
    sample: Annotated[Size, "The side of the generated picture."] = 32,
) -> Solution:
    """Split a picture into quadrants until each region is even."""
    source = (Source.read(image) if image else Source.generated(sample)).judged(tolerance, smallest)
    try:
        return Solution(split(0, 0, *source.shape, source=source), source)
    except RunawayRule:
        source = source.judged(tolerance, source.smallest_for(limits.RULE_CALLS))
    notify(
        f"this picture needs over {limits.RULE_CALLS:,} regions, so none is split below "
        f"{source.smallest} pixels, and some are not even; a higher --tolerance needs fewer."
    )
    answer = split(0, 0, *source.shape, source=source)
    return Solution(answer, source, implied={"smallest": source.smallest})


def exercise(solved: Solved) -> dict[str, Any]:
    """Judged as the example was, and large enough to be split three times."""
    side = min(8 * solved.options["smallest"], 256)
    return {"image": None, "sample": side if solved.grid.shape != (side, side) else side * 3 // 2}


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "quadtree",
            solve,
            "Quadtree",
            RegionDrawing,
            translations={"zh": CHINESE},
            exercise=exercise,
            # Each call looks at every pixel of its region, to see whether it is even.
            recurrence={"worst": "T(n) = 4T(n/2) + Θ(n^2)", "best": "T(n) = Θ(n^2)"},
            examples=["--view levels --panels", "--image photo.jpg --tolerance 40"],
            lecture=lecture,
            topic="Points and pictures",
            place=52,
        )
    ]
