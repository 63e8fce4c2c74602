"""The halves, and three products in place of four."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from dnc_gallery import Picture, picture
from dnc_gallery.toolkit import Call, Counting, Products, Tone, parted, raised

SHOWN_DIGITS = 40


def _digits(number: int) -> str:
    return format(Decimal(number), "f").replace("-", "−")


def _brief(number: int) -> str:
    """A long one by its ends."""
    text = _digits(number)
    return text if len(text) <= SHOWN_DIGITS else f"{text[:12]}…{text[-12:]}"


def _term(number: int) -> str:
    return f"({_brief(number)})" if number < 0 else _brief(number)


def _power(exponent: int) -> str:
    return "10" + raised(exponent) if exponent > 1 else "10"


class Multiplications(Counting):
    counts = "multiplications"

    def amount(self, n: int) -> str:
        return self.say("count.amount", n=n)

    def subject(self) -> str:
        return self.say("subject", n=self.size)

    def outcome(self) -> str:
        x, y = map(_term, self.solved.details)
        return f"{x} × {y} = {_brief(self.solved.answer)}"

    def work_unit(self) -> tuple[str, int]:
        return self.say("count.name"), 1


class Figures(Products):
    largest = 16

    def factors(self, call: Call, size: float) -> Sequence[Picture]:
        x, y, n = call.given.values()
        return [
            picture.row(
                [
                    picture.centred("−" if number < 0 else "", size),
                    parted([f"{abs(number):0{n}}"], (1, n - n // 2), size),
                ],
                2,
            )
            for number in (x, y)
        ]

    def product(self, call: Call, size: float) -> Picture:
        return picture.centred(_brief(call.returned), size)

    def in_numbers(self, call: Call) -> str:
        x, y, _ = call.given.values()
        return f"{_term(x)} × {_term(y)} = {_brief(call.returned)}"

    def division(self) -> str:
        return self.say("steps.call.first")

    def usual_count(self) -> int:
        return 4

    @property
    def _halves(self) -> str:
        a, c = (self.root.children[0].given[name] for name in "xy")
        b, d = (self.root.children[2].given[name] for name in "xy")
        return f"a = {a},  b = {b},  c = {c},  d = {d}"

    def working(self) -> list[str]:
        """The figure has it all."""
        return []

    def usual_formulas(self) -> Sequence[str]:
        half = self.root.given["n"] // 2
        return [
            self._halves,
            f"(a·{_power(half)} + b)(c·{_power(half)} + d)",
            f"= ac·{_power(2 * half)} + (ad + bc)·{_power(half)} + bd",
        ]

    def product_formulas(self, call: Call) -> Sequence[str]:
        return ["m₁ = ac", "m₂ = (a − b)(d − c)", "m₃ = bd"]

    def joining_formulas(self, call: Call) -> Sequence[str]:
        half, (m1, m2, m3) = call.given["n"] // 2, (child.returned for child in call.children)
        return [
            f"ad + bc = m₁ + m₂ + m₃ = {m1 + m2 + m3}",
            f"{m1}·{_power(2 * half)} + {m1 + m2 + m3}·{_power(half)} + {m3}",
            f"= {abs(call.returned)}" + self._sign(call),
        ]

    def _sign(self, call: Call) -> str:
        """The halves are those of the factors without their signs."""
        text = self.say("figure.sign", n=_brief(call.returned))
        return text if call.returned < 0 else ""

    def given(self, width: float, height: float) -> Picture:
        return self._statement("?")

    def outline(self, width: float, height: float) -> Picture:
        return self._statement(_brief(self.solved.answer))

    def _statement(self, answer: str) -> Picture:
        x, y = map(_brief, self.solved.details)
        lines = [picture.label(text, 64) for text in (x, f"× {y}", f"= {answer}")]
        note = self.drawing.subject() if self.problem_size > SHOWN_DIGITS else ""
        return picture.column([*lines, picture.label(note, 36, "muted")], 6, 1)

    def whole(self, width: float, height: float) -> Picture:
        """The three products, and the sum in which each stands at its place."""
        root = self.root
        if not root.children:
            return self.equation(root, 60)
        formulas = self.product_formulas(root)
        lines = [
            picture.label(f"{formula} = {self.in_numbers(child)}", 40, "accent-a")
            for formula, child in zip(formulas, root.children, strict=True)
        ]
        half, (m1, m2, m3) = root.given["n"] // 2, (child.returned for child in root.children)
        terms = {"m₁": (m1, 2 * half), "m₁ + m₂ + m₃": (m1 + m2 + m3, half), "m₃": (m3, 0)}
        rows = [
            self._addend(name, str(term), shift, "left") for name, (term, shift) in terms.items()
        ]
        total = self._addend(self.say("figure.sum"), str(abs(root.returned)), 0, "right")
        below = picture.row(
            [
                picture.column([picture.label(self._halves, 36, "muted"), *lines], 14),
                picture.column([*rows, total], 8, 1),
            ],
            90,
        )
        return picture.column([self.equation(root, 56), below], 60, 0.5)

    def _addend(self, name: str, digits: str, shift: int, tone: Tone) -> Picture:
        cells = parted([digits], (1, 0), 38, tone)
        gap = Picture(cells.width / len(digits) * shift, 0)
        return picture.row(
            [cells, gap, picture.boxed(picture.label(f"  {name}", 32, "muted"), 250, 50, (0, 0.5))],
            0,
        )

    def problem_lines(self) -> Iterable[str]:
        return [" × ".join(map(_digits, self.solved.details))]
