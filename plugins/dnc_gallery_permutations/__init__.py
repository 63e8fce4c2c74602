"""Every order of a list, by the swapping rule.

$ dnc run permutations --items a,b --format csv
a,b
b,a
"""

import random
from pathlib import Path
from typing import Any

from dnc_gallery import (
    Algorithm,
    Lecture,
    Phrasebook,
    Program,
    Solution,
    Stage,
    hookimpl,
    on_first_use,
)
from dnc_gallery.toolkit import (
    Repeatable,
    Source,
    cpp_type,
    followed,
    item_source,
    next_seed,
    redrawn,
    takes,
)
from dnc_gallery_permutations.bounds import PERMUTED_ITEMS
from dnc_gallery_permutations.figures import FIGURES, Swaps
from dnc_gallery_permutations.rule import permute

with on_first_use(globals()):
    from dnc_gallery_permutations.checker import CHECKER
    from dnc_gallery_permutations.exam import EXAM
    from dnc_gallery_permutations.lab import TASK

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))
CPP = Path(__file__).with_name("program.cpp")
EXAMPLE = 1, 2, 3


def _digits(chance: random.Random, size: int) -> list[int]:
    return chance.sample(range(1, 10), size)


@takes(item_source(EXAMPLE, _digits, most=PERMUTED_ITEMS))
def solve(source: Source) -> Solution:
    items = source.values

    def work() -> list[list[Any]]:
        rows: list[list[Any]] = []
        permute(followed(items), 0, rows.append)
        return rows

    return Solution(Repeatable(work, len(items)), items)


def program(stage: Stage) -> Program:
    items = stage.solved.details
    return Program(CPP, f"perm(a, {{k}}, {len(items)})", choices={"item": cpp_type(items)})


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "permutations",
            solve,
            words=WORDS,
            drawing=Swaps,
            figures=FIGURES,
            exercise=lambda solved: redrawn(
                3 if len(solved.details) == 4 else 4, next_seed(solved.options)
            ),
            examples=["--items a,b,c,d", "--view tree"],
            recurrence="T(n) = nT(n - 1) + Θ(n)",
            checked_at=[redrawn(5)],
            checker=CHECKER,
            lecture=lambda stage: Lecture(has_tree=False),
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Recursion",
            place=11,
        )
    ]
