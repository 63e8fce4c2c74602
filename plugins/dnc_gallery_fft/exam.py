"""The FFT in an exam: the values at the roots of unity, and the way back to coefficients."""

import cmath
from collections.abc import Sequence
from random import Random

from dnc_gallery import Stage, TooLarge
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of
from dnc_gallery_fft.wording import complex_text, polynomial_text, root_text
from dnc_gallery_fft.words import WORDS

NAMES = "A(x)", "B(x)", "A(x)·B(x)"


def _texts(values: Sequence[complex]) -> list[str]:
    noise = 1e-9 * (max(map(abs, values)) or 1)
    return [complex_text(value, noise) for value in values]


def _polynomial(coefficients: Sequence[float]) -> str:
    return polynomial_text(coefficients, len(coefficients))


def _require_small(stage: Stage) -> None:
    if not stage.run.is_small:
        raise TooLarge(WORDS("errors.no-room"))


def is_fair(stage: Stage) -> bool:
    """Whether the factors have no coefficient twice, so that no value is 0 or is seen at once."""
    product = stage.solved.details
    coefficients = [*product.left, *product.right]
    return len(set(coefficients)) >= min(4, len(coefficients)) and all(coefficients)


def worked(stage: Stage) -> Worked:
    _require_small(stage)
    say, product, answer, n = stage.say, stage.solved.details, stage.solved.answer, stage.run.size
    first, second, back = stage.run.root.children
    rows = [_texts(values) for values in (first.returned, second.returned, back.given["a"])]
    steps = [
        *(
            say("scheme.values", name=name, values=", ".join(row))
            for name, row in zip(NAMES, rows, strict=True)
        ),
        say("scheme.back", values=", ".join(_texts(back.returned))),
        say("scheme.answer", n=n, product=_polynomial(answer)),
    ]
    values = cells_of(rows, map(root_text, range(n)), NAMES)._replace(fills_width=True)
    powers = [polynomial_text([0] * power + [1]) for power in range(len(answer))]
    found = cells_of([answer], powers, [say("scheme.coefficient")])
    given = say("; ").join(
        [f"A(x) = {_polynomial(product.left)}", f"B(x) = {_polynomial(product.right)}"]
    )
    return Worked(steps, asked=[given, values.blank(), found.blank()], answer=[values, found])


def _transform(a: Sequence[complex], mistake: str) -> list[complex]:
    """The rule, with one mistake in it."""
    if (half := len(a) // 2) == 0:
        return list(a)
    parts = (a[:half], a[half:]) if mistake == "halves" else (a[0::2], a[1::2])
    even, odd = (_transform(part, mistake) for part in parts)
    turn = {"clockwise": -1, "no-roots": 0}.get(mistake, 1) * cmath.pi / half
    turned = [cmath.rect(1, turn * k) * value for k, value in enumerate(odd)]
    pairs = [(e + t, e - t) for e, t in zip(even, turned, strict=True)]
    rows = pairs if mistake == "side-by-side" else zip(*pairs, strict=True)
    return [value for row in rows for value in row]


def state(stage: Stage, chance: Random) -> Choice:
    _require_small(stage)
    first = stage.run.root.children[0]
    wrong = {
        name: ", ".join(_texts(_transform(first.given["a"], name)))
        for name in ("clockwise", "halves", "no-roots", "side-by-side")
    }
    polynomial = _polynomial(stage.solved.details.left)
    question = [stage.say("choice.state", n=stage.run.size, polynomial=polynomial)]
    return Choice(question, ", ".join(_texts(first.returned)), wrong, [])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
