"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit
from dnc_gallery.toolkit import item_text


def _call(visit: Visit, path: Sequence[int]) -> str:
    return "mul({}, {}, {})".format(*map(item_text, visit.call.given.values()))


def program(stage: Stage) -> Program:
    return Program(Path(__file__).with_name("program.cpp"), _call)
