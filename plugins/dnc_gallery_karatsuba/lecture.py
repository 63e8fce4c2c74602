"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say, least = stage.say, min(stage.solved.details)
    digits = stage.solved.root.arguments["n"]
    uneven = []
    if least < 0 or (digits > 1 and least < 10 ** (digits - 1)):
        uneven = [say("Work without their signs, and let n be the length of the longer.")]
    return Lecture(
        size=say("the number of digits"),
        same=say(
            "Each of the three is a product of two integers with half as many digits. A "
            "difference, unlike a sum, never needs one more."
        ),
        claim=say("The rule multiplies any two integers of at most n digits."),
        basis=say("Single digits are multiplied directly."),
        step=say(
            "The three products are shorter, so they are right. And ac + (a − b)(d − c) + "
            "bd = ad + bc, which is the middle term."
        ),
        work=say("Three calls have half the digits. The sums and the shifts take linear time."),
        question=say("What would four half-size products cost? (Θ(n²), no better than at school.)"),
        mistake=say("Counting a shift by a power of ten as a multiplication."),
        slip=say("Losing the sign of (a − b)(d − c)."),
        task=[
            say(
                "Multiply these with three half-length products. Give m₁, m₂, m₃, the "
                "middle term and the product. One level of the rule is enough."
            ),
            say(
                "Cut the last ⌊n/2⌋ digits off the first to get a and b, and off the second "
                "to get c and d. Take m₁ = ac, m₂ = (a − b)(d − c) and m₃ = bd."
            ),
            *uneven,
        ],
    )
