"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit
from dnc_gallery.toolkit import cpp_type


def _place(step: Step) -> str:
    """The rule's two swaps are the same line."""
    if not step.moment:
        return ""
    return "back" if step.moment.after["a"] == step.stack[-1].call.given["a"] else "forth"


def program(stage: Stage) -> Program:
    items = stage.solved.details

    def call(visit: Visit, path: Sequence[int]) -> str:
        return f"perm(a, {visit.call.given['k']}, {len(items)})"

    return Program(
        Path(__file__).with_name("program.cpp"), call, _place, choices={"item": cpp_type(items)}
    )
