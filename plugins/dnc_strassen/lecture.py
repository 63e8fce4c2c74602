"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage
from dnc_strassen.figures import Figures


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    kind = stage.kind
    assert isinstance(kind, Figures)
    factors, padding = stage.solved.details, []
    if factors.padded != factors.sides:
        rows, inner, cols = factors.padded
        padding = [
            say(
                "First add zeros below and to the right, until A is {rows} × {inner} and B is "
                "{inner} × {cols}.",
                rows=rows,
                inner=inner,
                cols=cols,
            )
        ]
    return Lecture(
        size=say("the order of the matrices"),
        same=say(
            "Each of the seven is a product of two matrices of half the order. No formula "
            "swaps two factors, so they hold for blocks as for numbers."
        ),
        claim=say("For n a power of two, the rule multiplies any two n × n matrices."),
        basis=say("Two 1 × 1 matrices are numbers."),
        step=say(
            "The seven products are smaller, so they are right. Multiplied out, C₁₁ comes "
            "to A₁₁B₁₁ + A₁₂B₂₁, and the other three likewise."
        ),
        work=say(
            "Seven calls have half the order. The 18 sums and differences of blocks take Θ(n²)."
        ),
        question=say(
            "What would eight half-size products cost? (Θ(n³), no better than row by column.)"
        ),
        mistake=say(
            "Thinking that one product in eight saves an eighth. It is saved again at every depth."
        ),
        slip=say("Swapping the two factors of a product. Matrices do not commute."),
        task=[
            say("Multiply these by Strassen's rule. Give M₁ to M₇, and then the product."),
            *padding,
            *kind.product_formulas(stage.solved.root.call),
        ],
    )
