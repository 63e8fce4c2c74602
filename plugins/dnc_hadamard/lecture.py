"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the order of the matrix"),
        setting=[say("The side is 2^{k}.")],
        smallest=[{"size": 1}, {"size": 2}],
        same=say(
            "Each block is a Hadamard matrix of half the order. Changing every sign keeps it one."
        ),
        claim=say("Any two rows agree in exactly half their places."),
        basis=say("One row makes no pair."),
        step=say(
            "Rows from different rows of H agree in half of each side. Two from the same "
            "row agree on all the left, and none of the right."
        ),
        work=say("One call makes a quarter. Writing the four quarters from it takes Θ(n²)."),
        question=say("What goes wrong with four equal blocks? (Two rows agree everywhere.)"),
        mistake=say("Changing the signs at the top level only, and not at every depth."),
        task=[
            say(
                "Write Sylvester's Hadamard matrix. That of order 1 is 1. Each doubling has "
                "H in three quadrants, and −H at the bottom right."
            )
        ],
    )
