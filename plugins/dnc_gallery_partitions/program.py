"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit


def _call(visit: Visit, path: Sequence[int]) -> str:
    return "q({n}, {m})".format(**visit.call.given)


def program(stage: Stage) -> Program:
    return Program(Path(__file__).with_name("program.cpp"), _call)
