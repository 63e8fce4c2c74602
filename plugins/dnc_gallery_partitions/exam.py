"""Partitions in an exam: each equation that the recurrence needs, and its two cases."""

from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, memoised
from dnc_gallery_partitions.figures import working
from dnc_gallery_partitions.rule import q


def is_fair(stage: Stage) -> bool:
    """Whether parts over 2 can occur twice. The values of q(n, 2) follow a plain pattern."""
    n, m = stage.solved.details
    return bool(m > 2 and n >= 6)


def worked(stage: Stage) -> Worked:
    n, m = stage.solved.details
    answer = f"q({n}, {m}) = {stage.solved.answer}"
    return Worked(working(stage.run) or [answer], asked=[], answer=[answer])


def state(stage: Stage, chance: Random) -> Choice | None:
    (n, m), count = stage.solved.details, memoised(q)
    if not n > m > 1:
        return None
    without, using = count(n, m - 1), count(n - m, m)
    wrong = {
        "only-once": (without, count(n - m, m - 1)),
        "less-one": (without, count(n - 1, m)),
        "both-less": (count(n - 1, m - 1), using),
        "exchanged": (using, without),
        "both-less-only-once": (count(n - 1, m - 1), count(n - m, m - 1)),
    }
    texts = {name: f"{first}, {second}" for name, (first, second) in wrong.items()}
    return Choice([stage.say("choice.state", n=n, m=m)], f"{without}, {using}", texts, [])


# The rule as written has only an upper bound, so the question on cost fills a table, row by row.
EXAM = Exam(is_fair=is_fair, worked=worked, state=state, recurrence="T(n) = T(n - 1) + Θ(n)")
