"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit


def _place(step: Step) -> str:
    """For any number of players. With a power of two, the kind's own guess at the line will do."""
    players = step.stack[-1].call.given["n"]
    if step.kind in ("call", "solve", "base"):
        return "return cell(" if players == 1 else "def"
    return "rests" if players % 2 else "odd" if players % 4 and players > 2 else "quad"


def _call(visit: Visit, path: Sequence[int]) -> str:
    return f"Table({visit.call.given['n']})"


def _quadrant_call(visit: Visit, path: Sequence[int]) -> str:
    top, left, side, _ = visit.block.window
    return f"Table({top}, {left}, {side}, {visit.block.grid.add + 1})"


def program(stage: Stage) -> Program:
    options, here = stage.solved.options, Path(__file__)
    if options["players"].bit_count() > 1:
        return Program(here.with_name("any_number.cpp"), _call, _place, choices=options)
    call = _quadrant_call if options["method"] == "quadrants" else _call
    return Program(here.with_name("program.cpp"), call, choices=options)
