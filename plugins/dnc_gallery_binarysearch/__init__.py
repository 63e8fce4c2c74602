"""Binary search.

$ dnc run binarysearch --items 2,3,5,7,11 --target 7 --format csv
3
"""

import operator
import random
from itertools import islice
from typing import Annotated, Any

from dnc_gallery import Algorithm, BadInput, Option, Solution, hookimpl, on_first_use, quoted
from dnc_gallery.toolkit import (
    Repeatable,
    Source,
    distinct_numbers,
    item_source,
    next_seed,
    parse_items,
    redrawn,
    takes,
)
from dnc_gallery_binarysearch.decisions import DECISIONS
from dnc_gallery_binarysearch.figures import FIGURES, Summary
from dnc_gallery_binarysearch.rule import search
from dnc_gallery_binarysearch.words import WORDS

with on_first_use(globals()):
    from dnc_gallery_binarysearch.calls import check_calls
    from dnc_gallery_binarysearch.checker import CHECKER
    from dnc_gallery_binarysearch.designs import DESIGNS
    from dnc_gallery_binarysearch.exam import EXAM
    from dnc_gallery_binarysearch.lab import TASK
    from dnc_gallery_binarysearch.lecture import lecture
    from dnc_gallery_binarysearch.program import program

EXAMPLE, EXAMPLE_TARGET = (3, 8, 12, 17, 21, 26, 34, 42, 47, 53, 61, 68, 75, 83, 90), 47


def _parse_target(value: Any) -> Any:
    """Read the target. Text stays text until the list shows whether it is a word or a number."""
    return value if isinstance(value, str) else parse_items([value])[0]


def _sorted_numbers(chance: random.Random, size: int) -> list[int]:
    return sorted(distinct_numbers(chance, size))


@takes(item_source(EXAMPLE, _sorted_numbers))
def solve(
    source: Source,
    target: Annotated[Any, Option(WORDS("help.target"), _parse_target, "ITEM")] = None,
) -> Solution:
    items = source.values
    _check_sorted(items)
    wanted = _own_target(source) if target is None else _like(items, target)
    run = Repeatable(lambda: search(items, wanted, 0, len(items) - 1), len(items))
    return Solution(run, items, implied={"target": wanted})


def _check_sorted(items: list[Any]) -> None:
    if any(map(operator.gt, items, islice(items, 1, None))):
        at = next(at for at in range(1, len(items)) if items[at - 1] > items[at])
        item, before = quoted(items[at]), quoted(items[at - 1])
        raise BadInput(WORDS("errors.unsorted", n=at + 1, item=item, before=before))


def _own_target(source: Source) -> Any:
    if source.chance:
        return source.chance.choice(source.values or [0])
    if not source.is_example:
        raise BadInput(WORDS("errors.no-target"))
    return EXAMPLE_TARGET


def _like(items: list[Any], target: Any) -> Any:
    """The target as the list's own sort of item: a word among words, a number among numbers."""
    if items and isinstance(items[0], str):
        return str(target).strip()
    try:
        read = parse_items(target) if isinstance(target, str) else [target]
    except BadInput as error:
        raise BadInput(WORDS("errors.bad-target", error=error)) from None
    if len(read) != 1 or (items and isinstance(read[0], str)):
        raise BadInput(WORDS("errors.target-not-a-number", target=quoted(target)))
    return read[0]


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "binarysearch",
            solve,
            words=WORDS,
            drawing=Summary,
            views=[DECISIONS],
            figures=FIGURES,
            exercise=lambda solved: redrawn(11, next_seed(solved.options)) | {"target": 50},
            examples=["--items 2,3,5,7,11 --target 6", "--size 11 --view decisions"],
            recurrence={"worst": "T(n) = T(n/2) + 1", "best": "T(n) = 1"},
            checked_at=[redrawn(512) | {"target": 0}],
            checker=CHECKER,
            lecture=lecture,
            designs=DESIGNS,
            call_check=check_calls,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Searching and sorting",
            place=21,
        )
    ]
