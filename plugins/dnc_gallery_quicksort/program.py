"""The rule in C++, and how its calls and lines answer to the steps."""

from pathlib import Path

from dnc_gallery import Program, Stage, Step
from dnc_gallery.toolkit import cpp_type
from dnc_gallery_quicksort.narration import OUTSIDE_PARTITION

CPP = Path(__file__).with_name("program.cpp")


def _helpers(step: Step) -> list[str]:
    if not step.moment or step.tag in OUTSIDE_PARTITION:
        return []
    return ["partition(a, {lo}, {hi})".format(**step.moment.helpers[-1].given)]


def program(stage: Stage) -> Program:
    options = stage.solved.options
    end = "hi" if options["partition"] == "lomuto" else "lo"
    choices = {**options, "end": end, "item": cpp_type(stage.solved.details)}
    return Program(CPP, "quickSort(a, {lo}, {hi})", helpers=_helpers, choices=choices)
