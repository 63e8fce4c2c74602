"""The rule in C++, and how its calls are written."""

from pathlib import Path

from dnc_gallery import Program, Stage
from dnc_gallery.toolkit import cpp_type

CPP = Path(__file__).with_name("program.cpp")


def program(stage: Stage) -> Program:
    choices = {"item": cpp_type(stage.solved.details)}
    return Program(CPP, "Select(a, {lo}, {hi}, {k})", choices=choices)
