"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit
from dnc_gallery.toolkit import cpp_type, item_text


def _call(visit: Visit, path: Sequence[int]) -> str:
    given = visit.call.given
    return f"search(a, {item_text(given['x'])}, {given['lo']}, {given['hi']})"


def _place(step: Step) -> str:
    """A step on a line is the comparison, wherever the record has it."""
    return "compare" if step.moment else ""


def program(stage: Stage) -> Program:
    items = [*stage.solved.details, stage.solved.options["target"]]
    return Program(
        Path(__file__).with_name("program.cpp"), _call, _place, choices={"item": cpp_type(items)}
    )
