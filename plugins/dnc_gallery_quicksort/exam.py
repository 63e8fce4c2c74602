"""Quicksort in an exam: the list after each partition, and what other partitions would give."""

from itertools import pairwise
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, is_well_mixed, item_text, listed
from dnc_gallery_quicksort.passes import passes_of
from dnc_gallery_quicksort.running import PARTITIONS


def is_fair(stage: Stage) -> bool:
    """Whether the first pivot is far from both ends, and few passes leave the list as it was."""
    items, passes = stage.solved.details, passes_of(stage.solved)
    first, lists = passes[0], [items, *(one.items for one in passes)]
    shorter_side = min(first.pivot, len(items) - 1 - first.pivot)
    moved = sum(before != after for before, after in zip(items, first.items, strict=True))
    idle = sum(before == after for before, after in pairwise(lists))
    is_busy = 2 * moved >= len(items) and 4 * idle <= len(passes)
    return shorter_side >= max(1, len(items) // 4) and is_busy and is_well_mixed(items)


def worked(stage: Stage) -> Worked:
    say, passes = stage.say, list(enumerate(passes_of(stage.solved), 1))
    rows = [stage.solved.details, *(one.items for _, one in passes)]
    names = [say("figure.given"), *(say("passes.row", n=n) for n, _ in passes)]
    table = cells_of(rows, left=names)._replace(dark=[(n, one.pivot) for n, one in passes])
    steps = [
        say("scheme.pass", n=n, pivot=item_text(one.items[one.pivot]), items=listed(one.items))
        for n, one in passes
    ]
    return Worked(steps, asked=[table.blank(1)], answer=[table])


def state(stage: Stage, chance: Random) -> Choice:
    say, items, options = stage.say, stage.solved.details, stage.solved.options
    first, *later = passes_of(stage.solved)
    pivot, others = first.items[first.pivot], list(items)
    others.remove(pivot)
    wrong = {name: passes_of(stage.solved, name)[0].items for name in PARTITIONS}
    smaller, larger = [x for x in others if x <= pivot], [x for x in others if x > pivot]
    wrong["keeps-order"] = [*smaller, pivot, *larger]
    if later:
        wrong["too-many"] = later[0].items
    question = [say("choice.state"), say(f"lesson.task.{options['partition']}")]
    if options["random_pivot"]:
        question.append(say("choice.pivot", place=_random_place(stage)))
    texts = {name: listed(row) for name, row in wrong.items()}
    return Choice(question, listed(first.items), texts, [cells_of([items])])


def _random_place(stage: Stage) -> int:
    """Where the first random pivot stands, counted from 1. Its value may occur twice."""
    return Random(stage.solved.options["seed"]).randint(1, len(stage.solved.details))


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
