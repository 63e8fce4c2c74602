"""The rule in C++, and how it writes a call."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit


def _call(visit: Visit, path: Sequence[int]) -> str:
    return f"Table({visit.call.given['n']})"


def _quadrant_call(visit: Visit, path: Sequence[int]) -> str:
    top, left, side, _ = visit.block.window
    return f"Table({top}, {left}, {side}, {visit.block.grid.add + 1})"


def program(stage: Stage) -> Program:
    options, here = stage.solved.options, Path(__file__)
    if options["players"].bit_count() > 1:
        return Program(here.with_name("any_number.cpp"), _call, choices=options)
    call = _quadrant_call if options["method"] == "quadrants" else _call
    return Program(here.with_name("program.cpp"), call, choices=options)
