"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit
from dnc_gallery.toolkit import cpp_type, items_text


def _call(visit: Visit, path: Sequence[int]) -> str:
    given = visit.call.arguments
    items = items_text(given["a"], 4, ", ") if isinstance(given["a"], list) else "…"
    return f"Select({{{items}}}, {given['k']})"


def program(stage: Stage) -> Program:
    return Program(
        Path(__file__).with_name("program.cpp"),
        _call,
        choices={"item": cpp_type(stage.solved.details)},
    )
