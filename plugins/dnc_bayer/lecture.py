"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the side of the table"),
        setting=[say("The side is 2^{k}.")],
        smallest=[{"size": 1}, {"size": 2}],
        same=say(
            "Every fourth number goes to one quadrant, where those must again be spread evenly."
        ),
        claim=say(
            "Each number below n² comes once. Below any threshold, the quadrants' counts "
            "differ by at most 1."
        ),
        basis=say("One cell holds 0."),
        step=say(
            "M holds each number below n²/4 once. So 4M, 4M + 1, 4M + 2 and 4M + 3 hold "
            "each below n² once, and the quadrants take turns."
        ),
        work=say("One call makes a quarter. Writing the four quarters from it takes Θ(n²)."),
        question=say("Why is 1 placed diagonally from 0? (It is then as far from it as can be.)"),
        mistake=say("Adding before multiplying by 4."),
        task=[
            say(
                "Write Bayer's matrix. That of side 1 is 0. Each doubling has 4M at the top "
                "left, 4M + 1 at the bottom right, 4M + 2 at the top right and 4M + 3 at "
                "the bottom left."
            )
        ],
    )
