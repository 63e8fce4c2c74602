"""The rule in C++, and how its calls are written."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit
from dnc_gallery.toolkit import cpp_type


def _call(visit: Visit, path: Sequence[int]) -> str:
    return "maxSum(a, {lo}, {hi})".format(**visit.call.given)


def program(stage: Stage) -> Program:
    return Program(
        Path(__file__).with_name("program.cpp"),
        _call,
        choices={"item": cpp_type(stage.solved.details)},
    )
