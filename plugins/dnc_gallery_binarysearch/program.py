"""The rule in C++, and how its calls are written."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit
from dnc_gallery.toolkit import cpp_type, item_text


def _call(visit: Visit, path: Sequence[int]) -> str:
    given = visit.call.given
    return f"binarySearch(a, {item_text(given['x'])}, {given['lo']}, {given['hi']})"


def program(stage: Stage) -> Program:
    items = [*stage.solved.details, stage.solved.options["target"]]
    return Program(
        Path(__file__).with_name("program.cpp"), _call, choices={"item": cpp_type(items)}
    )
