"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Step, Visit
from dnc_gallery.toolkit import cpp_type
from dnc_gallery_quicksort.running import PARTITIONS


def _call(visit: Visit, path: Sequence[int]) -> str:
    return "quickSort(a, {lo}, {hi})".format(**visit.call.given)


def _helpers(step: Step) -> list[str]:
    helpers = step.moment.helpers if step.moment else ()
    inner = (helper for helper in helpers if helper.rule.name in PARTITIONS)
    return ["partition(a, {lo}, {hi})".format(**helper.given) for helper in inner]


def program(stage: Stage) -> Program:
    options = stage.solved.options
    end = "hi" if options["partition"] == "lomuto" else "lo"
    choices = {**options, "end": end, "item": cpp_type(stage.solved.details)}
    return Program(
        Path(__file__).with_name("program.cpp"), _call, helpers=_helpers, choices=choices
    )
