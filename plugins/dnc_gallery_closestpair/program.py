"""The rule in C++, and how its calls are written."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit
from dnc_gallery.toolkit import half_at


def program(stage: Stage) -> Program:
    def call(visit: Visit, path: Sequence[int]) -> str:
        span = half_at(len(stage.solved.details), path)
        return f"closest(p, {span.start}, {span.stop - 1})"

    def helpers(step: Step) -> list[str]:
        return ["scan(strip, d)"] if step.tag == "measure" else []

    return Program(Path(__file__).with_name("program.cpp"), call, helpers=helpers)
