"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import Program, Stage, Visit
from dnc_gallery_fft.figures import name


def program(stage: Stage) -> Program:
    def call(visit: Visit, path: Sequence[int]) -> str:
        text = name(stage.run, visit.call).text.replace("[", "{").replace("]", "}")
        return text if path else "multiply(a, b)"

    is_whole = all(isinstance(value, int) for value in stage.solved.answer)
    return Program(Path(__file__).with_name("program.cpp"), call, choices={"whole": is_whole})
