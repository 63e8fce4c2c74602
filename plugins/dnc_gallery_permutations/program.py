"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit
from dnc_gallery.toolkit import cpp_type


def program(stage: Stage) -> Program:
    items = stage.solved.details

    def call(visit: Visit, path: Sequence[int]) -> str:
        return f"perm(a, {visit.call.given['k']}, {len(items)})"

    return Program(Path(__file__).with_name("program.cpp"), call, choices={"item": cpp_type(items)})
