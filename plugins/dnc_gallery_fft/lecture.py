"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the length of the transform"),
        same=say(
            "E and O have half as many terms, and the squares of the n-th roots of unity "
            "are the (n/2)-th roots. So each is a transform again."
        ),
        claim=say(
            "For n a power of two, the rule gives the values of a polynomial of n terms at "
            "the n-th roots of unity."
        ),
        basis=say("A constant is its own value."),
        step=say(
            "The calls give E and O at each x². Then A(±x) = E(x²) ± x·O(x²) gives both "
            "roots with that square."
        ),
        work=say(
            "Two calls have half the length, and n/2 butterflies join them. A product takes "
            "three such transforms."
        ),
        question=say("Why not take the points ±1, ±2, …? (Their squares do not pair off again.)"),
        mistake=say(
            "Splitting into the first and the second half, and not into even and odd terms."
        ),
        slip=say(
            "Padding too little, so that high terms wrap round; or not dividing by n at the end."
        ),
        task=[
            say(
                "Multiply these by a transform of length {n}. Give the values of A, B and "
                "A·B at ω⁰, ω¹ and so on, and then the coefficients.",
                n=stage.solved.details.length,
            ),
            say("ω is the first root of unity anticlockwise from 1. For a length of 4, it is i."),
        ],
    )
