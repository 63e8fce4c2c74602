"""The rule in C++, and how its calls and lines answer to the steps."""

from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import BadInput, Program, Stage, Visit
from dnc_strassen.figures import operands
from dnc_strassen.words import WORDS


def program(stage: Stage) -> Program:
    factors = stage.solved.details
    if len(set(factors.sides)) > 1:
        raise BadInput(WORDS("errors.cpp-not-square"))

    def call(visit: Visit, path: Sequence[int]) -> str:
        left, right = operands(visit.call)[path[-1]] if path else "ab"
        return f"mul({left.upper()}, {right.upper()}, {stage.run.size_of(visit.call)[0]})"

    choices = {**stage.solved.options, "leaf": factors.padded[0] >> factors.levels}
    is_whole = all(isinstance(value, int) for matrix in factors for value in matrix.flat)
    return Program(
        Path(__file__).with_name("program.cpp"),
        call,
        choices={**choices, "item": "long long" if is_whole else "double"},
    )
