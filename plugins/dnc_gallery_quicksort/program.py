"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit
from dnc_gallery.toolkit import cpp_type
from dnc_gallery_quicksort.narration import OUTSIDE_PARTITION


def _call(visit: Visit, path: Sequence[int]) -> str:
    return "quickSort(a, {lo}, {hi})".format(**visit.call.given)


def _helpers(step: Step) -> list[str]:
    if not step.moment or step.tag in OUTSIDE_PARTITION:
        return []
    return ["partition(a, {lo}, {hi})".format(**step.moment.helpers[-1].given)]


def program(stage: Stage) -> Program:
    options = stage.solved.options
    end = "hi" if options["partition"] == "lomuto" else "lo"
    choices = {**options, "end": end, "item": cpp_type(stage.solved.details)}
    return Program(
        Path(__file__).with_name("program.cpp"), _call, helpers=_helpers, choices=choices
    )
