"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the number of items"),
        same=say(
            "The best run within a half is the same problem. The crossing run is not: it "
            "must hold the middle, so one scan each way finds it."
        ),
        claim=say("In any span of n numbers, the rule finds a run with the largest sum."),
        basis=say("One number has only one run."),
        step=say(
            "Every run is left, right or crossing. The calls give the best of the first two "
            "sorts, and a crossing run is best when both its parts are."
        ),
        work=say(
            "Two calls search the halves. The scans for the crossing run add each number once."
        ),
        question=say("What is the answer if every number is negative? (The largest one alone.)"),
        mistake=say("Joining the best runs of the two halves. They need not touch the middle."),
        slip=say("Starting the best sum at 0, which allows an empty run."),
        task=[
            say(
                "Find the largest sum of a run of neighbouring numbers. For the first "
                "split, give the best sum on the left, on the right, and across the middle."
            ),
            say("A run is never empty. The left half of a[lo..hi] ends at ⌊(lo + hi)/2⌋."),
        ],
    )
