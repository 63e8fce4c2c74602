"""The recursion tree in an exam: the work at each depth, and the calls at one."""

from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked


def worked(stage: Stage) -> Worked:
    say = stage.say
    steps = [
        say(
            "scheme.depth",
            depth=one.depth,
            calls=one.calls,
            each=one.work // one.calls,
            work=one.work,
        )
        for one in stage.solved.levels
    ]
    conclusion = say.sentence(stage.drawing.summary())
    return Worked([*steps, conclusion], [1] * len(steps) + [len(steps)])


def state(stage: Stage, chance: Random) -> Choice | None:
    shape, size, depth = stage.solved.details, stage.solved.options["size"], 2
    if stage.run.root.height <= depth:
        return None

    def option(calls: int, divisor: int) -> str:
        return stage.say("choice.option", n=calls, size=size // divisor) if divisor <= size else ""

    a, b = shape.a, shape.b
    wrong = {
        "too-few": option(a ** (depth - 1), b ** (depth - 1)),
        "too-many": option(a ** (depth + 1), b ** (depth + 1)),
        "exchanged": option(b**depth, a**depth),
        "divided-once": option(a**depth, b),
        "all-above": option(sum(a**above for above in range(depth + 1)), b**depth),
    }
    question = [stage.say("choice.state", recurrence=shape.recurrence, size=size, depth=depth)]
    return Choice(question, option(a**depth, b**depth), wrong, [])


EXAM = Exam(
    is_fair=lambda stage: stage.solved.details.a > 1,
    worked=worked,
    state=state,
    group=lambda stage: f"case {stage.solved.details.case}",
)
