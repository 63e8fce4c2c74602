"""Karatsuba's rule in an exam: the halves, the three products, and the middle term."""

from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, raised
from dnc_gallery_karatsuba.figures import PRODUCTS, digits_text, in_numbers, term_text


def _halves(stage: Stage) -> tuple[int, int, int, int]:
    x, y = map(abs, stage.solved.details)
    unit = 10 ** (stage.run.size // 2)
    return *divmod(x, unit), *divmod(y, unit)


def is_fair(stage: Stage) -> bool:
    """Whether no product has a short or a round factor, and the sign of m₂ has to be minded."""
    (a, b, c, d), least = _halves(stage), 10 ** (stage.run.size // 2 - 1)
    factors = a, b, c, d, abs(a - b), abs(d - c)
    return all(factor > least and factor % 10 for factor in factors) and (a - b) * (d - c) < 0


def worked(stage: Stage) -> Worked:
    say, root, answer = stage.say, stage.run.root, stage.solved.answer
    (m1, m2, m3), half = (call.returned for call in root.children), root.given["n"] // 2
    terms = f"{m1} × 10{raised(2 * half)} + {m1 + m2 + m3} × 10{raised(half)} + {m3}"
    last = [say("scheme.product", sum=terms, n=str(abs(answer)))]
    if answer < 0:
        last.append(say("scheme.sign", n=digits_text(answer)))
    steps = [
        "a = {}, b = {}, c = {}, d = {}".format(*_halves(stage)),
        *(f"{one} = {in_numbers(call)}" for one, call in zip(PRODUCTS, root.children, strict=True)),
        say("scheme.middle", n=str(m1 + m2 + m3)),
        say.sentences(last),
    ]
    product = " × ".join(map(term_text, stage.solved.details))
    return Worked(steps, [1, 1, 2, 1, 2, 3], [product], [f"{product} = {digits_text(answer)}"])


def state(stage: Stage, chance: Random) -> Choice:
    (a, b, c, d), root = _halves(stage), stage.run.root
    m1, m2, m3 = (call.returned for call in root.children)
    wrong = {
        "sign": m1 - m2 + m3,
        "no-second": m1 + m3,
        "no-third": m1 + m2,
        "sums": (a + b) * (c + d),
        "wrong-pairs": a * b + c * d,
    }
    x, y = (str(abs(factor)) for factor in stage.solved.details)
    question = [stage.say("choice.state", x=x, y=y, h=root.given["n"] // 2)]
    texts = {name: digits_text(number) for name, number in wrong.items()}
    return Choice(question, digits_text(m1 + m2 + m3), texts, [])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
