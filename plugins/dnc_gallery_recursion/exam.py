"""The factorial in an exam: its stack, and the values in the order of their return."""

from math import prod
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, listed


def _returned(stage: Stage) -> list[int]:
    return [call.returned for (call,) in stage.run.by_depth[::-1]]


def worked(stage: Stage) -> Worked:
    say, n, values = stage.say, stage.solved.details, _returned(stage)
    steps = [say("scheme.frames", n=len(values)), say("scheme.base")]
    if between := values[1:-1]:
        steps.append(say("scheme.values", values=listed(between, ", ")))
    steps.append(say("scheme.answer", n=n, value=str(values[-1])))
    table = cells_of([range(n + 1), values], left=["n", "factorial(n)"])
    return Worked(steps, asked=[], answer=[table])


def state(stage: Stage, chance: Random) -> Choice | None:
    number, values = stage.solved.details, _returned(stage)
    if number < 4:
        return None
    count = chance.randint(3, number - 1)

    def option(value: int, frames: int) -> str:
        return stage.say("choice.option", value=str(value), n=frames)

    frames = len(values) - count
    wrong = {
        "too-few": option(values[count - 2], frames + 1),
        "too-many": option(values[count], frames - 1),
        "on-the-way-down": option(prod(range(number, number - count, -1)), frames),
    }
    question = [stage.say("choice.state", number=number, n=count)]
    return Choice(question, option(values[count - 1], frames), wrong, [])


EXAM = Exam(is_fair=lambda stage: stage.solved.details > 3, worked=worked, state=state)
