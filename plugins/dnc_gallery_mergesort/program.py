"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit
from dnc_gallery.toolkit import cpp_type, half_at


def program(stage: Stage) -> Program:
    items = stage.solved.details

    def call(visit: Visit, path: Sequence[int]) -> str:
        span = half_at(len(items), path)
        return f"mergeSort(a, {span.start}, {span.stop - 1})"

    def helpers(step: Step) -> list[str]:
        span, left = (half_at(len(items), [*step.path, *more]) for more in ([], [0]))
        return [f"merge(a, {span.start}, {left.stop - 1}, {span.stop - 1})"] * bool(step.moment)

    return Program(
        Path(__file__).with_name("program.cpp"),
        call,
        helpers=helpers,
        choices={"item": cpp_type(items)},
    )
