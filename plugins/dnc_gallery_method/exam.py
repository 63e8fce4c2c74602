"""The largest item in an exam: what the calls return, and which items they compare."""

from collections.abc import Sequence
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import (
    Call,
    Choice,
    Exam,
    Worked,
    item_text,
    listed,
    numbered_list,
    postorder,
)


def is_fair(stage: Stage) -> bool:
    """Whether the largest item is at neither end, where it would win every comparison in turn."""
    items = stage.solved.details
    return stage.solved.answer not in (items[0], items[-1])


def worked(stage: Stage) -> Worked:
    say, run = stage.say, stage.run
    spans = [run.places(run.span(part)) for part in run.root.children]
    results = ([call.returned for call in postorder(part)] for part in run.root.children)
    comparisons = sum(call.own_count for call in postorder(run.root))
    steps = [
        say("scheme.split", left=spans[0], right=spans[1]),
        *(
            say("scheme.part", places=places, results=listed(returned, ", "))
            for places, returned in zip(spans, results, strict=True)
        ),
        say("scheme.answer", item=item_text(run.answer)),
        say("scheme.total", amount=run.amount(comparisons)),
    ]
    return Worked(steps, [1, 3, 3, 1, 2], [numbered_list(run)])


def state(stage: Stage, chance: Random) -> Choice | None:
    run = stage.run
    if run.size < 5:
        return None
    at = chance.randrange(2, run.size - 2)

    def compared(calls: Sequence[Call], place: int = at) -> str:
        call = [call for call in calls if call.children][place]
        return listed(sorted(part.returned for part in call.children), ", ")

    in_order = postorder(run.root)
    wrong = {
        "right-first": compared(postorder(run.root, -1)),
        "by-level": compared([call for calls in run.by_depth[::-1] for call in calls]),
        "as-they-begin": compared(postorder(run.root, -1)[::-1]),
        "too-few": compared(in_order, at - 1),
        "too-many": compared(in_order, at + 1),
    }
    question = [stage.say("choice.state", n=at + 1), *stage.lecture.task[1:]]
    return Choice(question, compared(in_order), wrong, [numbered_list(run)])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
