"""Binary search in an exam: the span at each comparison."""

from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, numbered_list


def _spans(stage: Stage) -> list[tuple[int, int]]:
    """The two ends of each span whose middle item is compared."""
    ends = ((call.given["lo"], call.given["hi"]) for (call,) in stage.run.by_depth)
    return [(lo, hi) for lo, hi in ends if lo <= hi]


def is_fair(stage: Stage) -> bool:
    """Whether the search turns both ways, and takes about as long as it can."""
    spans, size = _spans(stage), stage.run.size
    lo, hi = spans[-1]
    return lo > 0 and hi < size - 1 and len(spans) >= size.bit_length() - 1


def worked(stage: Stage) -> Worked:
    say, items, base = stage.say, stage.solved.details, stage.say.base
    rows: list[list[object]] = [
        [lo + base, hi + base, (lo + hi) // 2 + base, items[(lo + hi) // 2]]
        for lo, hi in _spans(stage)
    ]
    most = len(items).bit_length()  # so that the table does not tell how many are needed
    rows += [[""] * 4] * (most - len(rows))
    names = [say("scheme.comparison", n=n) for n in range(1, most + 1)]
    table = cells_of(rows, ["lo", "hi", "mid", "a[mid]"], names)
    steps = [step for step in stage.kind.steps(stage.run.root.height) if step.kind != "call"]
    told = [*map(stage.kind.sentence, steps), say.sentence(stage.drawing.summary())]
    given = numbered_list(stage.run)
    return Worked(told, asked=[given, table.blank()], answer=[given, table])


def state(stage: Stage, chance: Random) -> Choice | None:
    items, x = stage.solved.details, stage.solved.options["target"]

    def after(count: int, rounding: int = 0, gap: int = 1, turns_wrong: bool = False) -> str:
        """The span after so many comparisons; nothing if the search has ended by then."""
        lo, hi = 0, len(items) - 1
        for number in range(1, count + 1):
            mid = (lo + hi + rounding) // 2
            if lo > hi or x == items[mid]:
                return ""
            goes_left = (x < items[mid]) != (turns_wrong and number == count)
            lo, hi = (lo, mid - gap) if goes_left else (mid + gap, hi)
        return stage.run.places(range(lo, hi + 1)) if lo <= hi else ""

    if len(spans := _spans(stage)) < 3:
        return None
    wrong = {
        "rounds-up": after(2, rounding=1),
        "keeps-middle": after(2, gap=0),
        "wrong-half": after(2, turns_wrong=True),
        "too-few": after(1),
        "too-many": after(3),
    }
    right = stage.run.places(range(spans[2][0], spans[2][1] + 1))
    question = [stage.say("choice.state", **stage.drawing.terms())]
    return Choice(question, right, wrong, [numbered_list(stage.run)])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
