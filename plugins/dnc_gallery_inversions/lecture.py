"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the number of items"),
        same=say(
            "Ask for more: count the inversions, and sort the list too. Each half is then "
            "that same task."
        ),
        claim=say("The rule sorts any list of n items, and gives its number of inversions."),
        basis=say("One item is sorted, and makes no pair."),
        step=say(
            "The calls count the pairs within the halves. A right item that is taken is "
            "smaller than exactly those left items that still wait."
        ),
        work=say(
            "Two calls deal with the halves. The merge takes one step for each item, "
            "however many pairs that counts."
        ),
        question=say(
            "Why does sorting a half change no pair that lies across the middle? (Each item "
            "stays in its half.)"
        ),
        mistake=say(
            "Adding 1 when a right item is taken, and not the number of left items that wait."
        ),
        slip=say("Counting equal items as an inversion, or keeping the count in a 32-bit integer."),
        task=[
            say(
                "Count the inversions of this list while merge sorting it. Give the count "
                "of the merges at each depth, and the total."
            ),
            say("A left half has ⌈n/2⌉ items. Equal items are no inversion."),
        ],
    )
