"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage
from dnc_gallery.toolkit import redrawn


def lecture(stage: Stage) -> Lecture:
    say, items = stage.say, stage.solved.details
    on_equals = []
    if len(set(items)) < len(items):
        on_equals = [say("An item equal to m is on neither side.")]
    return Lecture(
        size=say("the number of items"),
        same=say(
            "Finding the median of the medians is a selection. So is searching the side "
            "that is kept, with k less by the items thrown away below it."
        ),
        claim=say("For any n items and any k from 1 to n, the rule gives the k-th smallest."),
        basis=say("Five items or fewer are sorted, and the k-th is read off."),
        step=say(
            "Whatever m is, the counts on its two sides show where the k-th lies. That side "
            "lacks m, so it is smaller."
        ),
        work=say(
            "One call has the n/5 medians. About 3n/10 items are thrown away, so the other "
            "has at most about 7n/10. The rest is linear."
        ),
        solution=[
            say("The two calls together have 1/5 + 7/10 = 9/10 of the items."),
            say("So T(n) ≤ cn(1 + 9/10 + (9/10)² + …) = 10cn. And the first call alone is linear."),
        ],
        smallest=[{**redrawn(5), "rank": 2}],
        question=say(
            "Why groups of five, and not of three? (1/5 + 7/10 is under 1, but 1/3 + 2/3 is not.)"
        ),
        mistake=say("Taking m for the median of the whole list. It is only never near an end."),
        slip=say("Passing k unchanged to the larger side."),
        task=[
            say(
                "Find the item of rank {k}, counting from the smallest as 1. Give the "
                "median of each group, their median m, and the part that is kept.",
                k=stage.solved.options["rank"],
            ),
            say("Form groups of five from the left. Of an even count, take the lower median."),
            *on_equals,
        ],
    )
