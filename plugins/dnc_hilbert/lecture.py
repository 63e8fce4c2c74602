"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the side of the table"),
        setting=[say("The side is 2^{k}.")],
        smallest=[{"size": 1}, {"size": 2}],
        same=say(
            "Within a quadrant the path again visits every cell, from one corner to a "
            "neighbouring corner. It is the same curve, flipped to join the next."
        ),
        claim=say(
            "The path visits each cell once, by neighbours, from the top left to the top right."
        ),
        basis=say("One cell is such a path."),
        step=say(
            "Each quadrant holds such a path. The two flips put the end of each beside the "
            "start of the next."
        ),
        work=say("One call makes a quarter. Writing the four quarters from it takes Θ(n²)."),
        question=say(
            "Why are the two top quadrants flipped? (The first must end at its bottom, and "
            "the last begin there.)"
        ),
        mistake=say("Copying all four quadrants unturned, so that their ends do not meet."),
        task=[
            say(
                "Number the cells from 0 along the Hilbert curve. It takes the quadrants in "
                "the order top left, bottom left, bottom right, top right."
            ),
            say(
                "The two bottom quadrants are the half-size curve. The top left is it "
                "transposed, and the top right is the top left turned 180°."
            ),
        ],
    )
