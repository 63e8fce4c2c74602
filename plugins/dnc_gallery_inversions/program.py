"""The rule in C++."""

from pathlib import Path

from dnc_gallery import Program, Stage
from dnc_gallery.toolkit import Merging


def program(stage: Stage) -> Program:
    assert isinstance(stage.kind, Merging)
    return stage.kind.program(Path(__file__).with_name("program.cpp"), "count")
