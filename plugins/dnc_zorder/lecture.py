"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the side of the table"),
        setting=[say("The side is 2^{k}.")],
        smallest=[{"size": 1}, {"size": 2}],
        same=say("Each quadrant is numbered in the same way. Only its first number differs."),
        claim=say(
            "The table holds each number from 0 to n² − 1 once, and each quadrant a run of them."
        ),
        basis=say("One cell holds 0."),
        step=say("Each call gives 0 to n²/4 − 1. The four shifts lay these runs end to end."),
        work=say("Four calls fill the quadrants, and a call does nothing else."),
        question=say(
            "How does a cell's number come from its row and column in binary? (Their bits "
            "take turns.)"
        ),
        mistake=say("Adding the side of a quadrant, and not its number of cells."),
        task=[
            say(
                "Number the cells from 0 in Z-order. At every depth, take the quadrants in "
                "the order top left, top right, bottom left, bottom right."
            )
        ],
    )
