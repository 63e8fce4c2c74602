"""What a lesson says that cannot be derived from the rule."""

from functools import partial

from dnc_gallery import Lecture, Stage
from dnc_gallery.toolkit import item_text, redrawn
from dnc_gallery_quicksort.passes import passes_of, passes_picture


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    partitions = {
        "lomuto": say(
            "The pivot is the last item. Scan from the left, and swap each item that is no "
            "larger to the front. Then swap the pivot in after them."
        ),
        "scans": say(
            "The pivot is the first item. Two scans run inwards, stop at an equal item too, "
            "and swap. Then the pivot swaps with where the right scan stopped."
        ),
        "gap": say(
            "The pivot is the first item, and is lifted out. Scans from the right and then "
            "the left pass equal items, and fill the gap in turn."
        ),
    }

    def working() -> list[str]:
        pivots = say(", ").join(item_text(one.items[one.pivot]) for one in passes_of(stage))
        return [say("The pivots, in turn, are {pivots}.", pivots=pivots)]

    return Lecture(
        size=say("the number of items"),
        smallest=[redrawn(size, 1, "random_pivot") for size in (1, 2)],
        same=say(
            "After the partition, each side is a span to be sorted in place. No item ever "
            "has to cross the pivot."
        ),
        claim=say("The rule sorts any span of n items, and touches nothing outside it."),
        basis=say("A span of one item, or of none, is sorted."),
        step=say(
            "Neither side holds the pivot, so both are shorter and come back sorted. Left ≤ "
            "pivot ≤ right, so the whole is sorted."
        ),
        work=say(
            "A partition looks at all n items. At worst one side is empty, and at best the "
            "sides are equal."
        ),
        question=say(
            "Which list is worst if the pivot is always at one end? (One that is sorted already.)"
        ),
        mistake=say(
            "Expecting a partition to sort the two sides. It puts only the pivot in its place."
        ),
        slip=say("Including the pivot in a recursive call, so that a span may never shrink."),
        task=[
            say(
                "Sort this list by quicksort. Write the whole list after each partition. "
                "Sort the left side first, and do not partition a single item."
            ),
            partitions[stage.solved.options["partition"]],
        ],
        answer=partial(passes_picture, stage),
        working=working,
    )
