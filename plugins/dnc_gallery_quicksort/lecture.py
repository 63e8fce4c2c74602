"""What a lesson says that cannot be derived from the rule."""

from functools import partial

from dnc_gallery import Lecture, Stage
from dnc_gallery.toolkit import item_text, redrawn
from dnc_gallery_quicksort.passes import passes_of, passes_picture

MOST_DRAWN = 64  # items, up to which a question can name its random pivots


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
        pivots = say(", ").join(item_text(one.items[one.pivot]) for one in passes_of(stage.solved))
        return [say("The pivots, in turn, are {pivots}.", pivots=pivots)]

    drawn = []
    if stage.solved.options["random_pivot"] and len(stage.solved.details) <= MOST_DRAWN:
        drawn = [*working(), say("Before each partition, swap its pivot into that place.")]

    return Lecture(
        size=say("the number of items"),
        smallest=[
            {**redrawn(0, 0, "random_pivot"), "size": None, "items": items}
            for items in ([27], [38, 13])
        ],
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
        solution=[
            say(
                "The master theorem does not apply, since a call subtracts from n and does "
                "not divide it."
            ),
            say("Unroll it: T(n) = cn + c(n − 1) + … + c = cn(n + 1)/2."),
        ],
        average=say("T(n) = Θ(n log n), for distinct items in random order or with random pivots."),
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
            *drawn,
        ],
        answer=partial(passes_picture, stage),
        working=working,
    )
