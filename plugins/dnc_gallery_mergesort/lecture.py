"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say, items = stage.say, stage.solved.details
    on_equals = []
    if len(set(items)) < len(items):
        on_equals = [say("Of two equal items, the left one goes first.")]
    return Lecture(
        size=say("the number of items"),
        same=say(
            "Each half is again a list to be put in order. Nothing about it depends on the "
            "other half."
        ),
        claim=say("The rule sorts any list of n items, and keeps equal ones in order."),
        basis=say("A list of one item, or of none, is sorted."),
        step=say(
            "Both halves are shorter, so they come back sorted. The least item left is "
            "always at the front of one, and a tie goes to the left."
        ),
        work=say("Two calls sort the halves. The merge moves each of the n items once."),
        question=say("At most how many comparisons does a merge of n items take? (n − 1)"),
        mistake=say("Thinking that the splitting sorts. All the work is in the merges."),
        slip=say(
            "Forgetting to copy the rest of a half, or writing < for ≤, which loses stability."
        ),
        task=[
            say(
                "Sort this list by merge sort. Write the sorted parts at each depth, and "
                "count the comparisons."
            ),
            say("A left half has ⌈n/2⌉ items. A merge stops comparing when one half is used up."),
            *on_equals,
        ],
    )
