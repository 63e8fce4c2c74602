"""The figures of Karatsuba's rule: the halves, and three products in place of four."""

from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import product

from dnc_gallery import Box, Picture, Text, picture
from dnc_gallery.toolkit import (
    Call,
    Counting,
    Multiplying,
    Run,
    Tone,
    Written,
    cancelling,
    parted,
    raised,
    up_to,
)

SHOWN_DIGITS, PAIRED_DIGITS = 40, 8
PRODUCTS = "m₁ = ac", "m₂ = (a − b)(d − c)", "m₃ = bd"


def digits_text(number: int) -> str:
    return format(Decimal(number), "f").replace("-", "−")


def _brief(number: int) -> str:
    """A number's digits, or only its two ends if it is long."""
    text = digits_text(number)
    return text if len(text) <= SHOWN_DIGITS else f"{text[:12]}…{text[-12:]}"


def term_text(number: int) -> str:
    return f"({_brief(number)})" if number < 0 else _brief(number)


def _power(exponent: int) -> str:
    return "10" + raised(exponent) if exponent > 1 else "10"


class Multiplications(Counting):
    counts = "multiplications"

    def outcome(self) -> str:
        x, y = map(term_text, self.solved.details)
        return f"{x} × {y} = {_brief(self.solved.answer)}"


def factors(call: Call, size: float) -> list[Picture]:
    x, y, n = call.given.values()

    def halved(number: int) -> Picture:
        sign = picture.centred("−" if number < 0 else "", size)
        return picture.row([sign, parted([f"{abs(number):0{n}}"], (1, n - n // 2), size)], 2)

    return [halved(x), halved(y)]


def in_numbers(call: Call) -> str:
    x, y, _ = call.given.values()
    return f"{term_text(x)} × {term_text(y)} = {_brief(call.returned)}"


def _halves(call: Call) -> str:
    a, c = (call.children[0].given[name] for name in "xy")
    b, d = (call.children[2].given[name] for name in "xy")
    return f"a = {a},  b = {b},  c = {c},  d = {d}"


def _multiplied_out(half: int) -> list[str]:
    return [
        f"(a·{_power(half)} + b)(c·{_power(half)} + d)",
        f"= ac·{_power(2 * half)} + (ad + bc)·{_power(half)} + bd",
    ]


def usual_formulas(run: Run) -> list[str]:
    return [_halves(run.root), *_multiplied_out(run.size // 2)]


def joining_formulas(run: Run, call: Call) -> list[str]:
    half, (m1, m2, m3) = call.given["n"] // 2, (child.returned for child in call.children)
    # The halves are those of the factors without their signs.
    sign = run.say("figure.sign", n=_brief(call.returned)) if call.returned < 0 else ""
    return [
        f"ad + bc = m₁ + m₂ + m₃ = {m1 + m2 + m3}",
        f"{m1}·{_power(2 * half)} + {m1 + m2 + m3}·{_power(half)} + {m3}",
        f"= {abs(call.returned)}{sign}",
    ]


def pending_formulas(run: Run, call: Call) -> list[str]:
    half = call.given["n"] // 2
    return ["ad + bc = m₁ + m₂ + m₃", f"m₁·{_power(2 * half)} + (ad + bc)·{_power(half)} + m₃"]


MULTIPLYING = Multiplying(
    factors=factors,
    product=lambda call, size: picture.centred(_brief(call.returned), size),
    usual_count=4,
    usual_formulas=usual_formulas,
    product_formulas=lambda call: PRODUCTS,
    joining_formulas=joining_formulas,
    in_numbers=in_numbers,
    value_text=in_numbers,
    division=lambda run: run.say("steps.call.first"),
    parts_text=_halves,
    pending_formulas=pending_formulas,
)


def _digit_pairs(run: Run, name: str, rows: slice, columns: slice) -> Picture:
    """One of the four products, as the one-digit products in it. Many are only counted."""
    tone: Tone = "right" if name in ("ad", "bc") else "left"
    if run.size > PAIRED_DIGITS:
        down, across = (len(range(run.size)[half]) for half in (rows, columns))
        box, count = Box(0, 0, 440, 150), run.say("figure.pairs", n=down * across)
        fill = "block-b" if tone == "right" else "block-a"
        block = Picture(
            *box[2:], [picture.rectangle(box, fill, "outline"), Text(count, *box.centre, 40)]
        )
        return picture.column([picture.centred(name, 44), block], 4, 0.5)
    x, y = (f"{abs(number):0{run.size}}" for number in run.details)
    cells = parted([[f"{p} × {q}" for q in y[columns]] for p in x[rows]], (0, 0), 44, tone)
    heading = picture.centred(f"{name} = {int(x[rows])} × {int(y[columns])}", 44)
    return picture.column([heading, cells], 4, 0.5)


def four_products(run: Run, width: float, height: float) -> Picture:
    """The first attempt. Its four products hold every pair of digits, as the school method does."""
    cut = run.size - run.size // 2
    halves = slice(cut), slice(cut, None)
    blocks = [
        _digit_pairs(run, first + second, rows, columns)
        for (first, rows), (second, columns) in product(
            zip("ab", halves, strict=True), zip("cd", halves, strict=True)
        )
    ]
    lines = [picture.label(text, 52) for text in _multiplied_out(run.size // 2)]
    if run.size <= PAIRED_DIGITS:
        lines[:0] = [MULTIPLYING.pair(run.root, 56, 56, 16), picture.label(_halves(run.root), 52)]
    sides = [picture.column(blocks[start::2], 20, 0.5) for start in (0, 1)]
    figure = picture.row([picture.column(lines, 24), picture.row(sides, 40)], 100)
    return picture.fit(figure, width, height)


def three_products(run: Run, width: float, height: float) -> Picture:
    """Why the three products add up to the middle term, and the product that they give."""
    root, signs = run.root, [{"ac": 1}, {"ac": -1, "ad": 1, "bc": 1, "bd": -1}, {"bd": 1}]
    given = [MULTIPLYING.pair(root, 52, 52, 16), picture.label(_halves(root), 48)]
    general, (_, terms, total) = _multiplied_out(run.size // 2), joining_formulas(run, root)
    worked = [f"= {terms} {total}"] if run.size <= PAIRED_DIGITS else [f"= {terms}", total]
    lines = [
        picture.wrapped_rows([picture.fit(part, width) for part in given], width, 80, 10),
        cancelling(dict(zip(PRODUCTS, signs, strict=True)), "m₁ + m₂ + m₃", 48),
        picture.label(" ".join(general), 48),
        *(picture.fit(picture.label(text, 48), width) for text in worked),
    ]
    return picture.fit(picture.column(lines, 24, 0.5), width, height)


def _statement(run: Run, answer: str) -> Picture:
    x, y = map(_brief, run.details)
    lines = [picture.label(text, 64) for text in (x, f"× {y}", f"= {answer}")]
    note = run.drawing.subject() if run.size > SHOWN_DIGITS else ""
    return picture.column([*lines, picture.label(note, 36, "muted")], 6, 1)


def whole(run: Run) -> Picture:
    """The three products, and the sum in which each stands at its place."""
    root = run.root
    if not root.children:
        return MULTIPLYING.equation(root, 60)
    lines = [
        picture.label(f"{formula} = {in_numbers(child)}", 40, "accent-a")
        for formula, child in zip(PRODUCTS, root.children, strict=True)
    ]
    half, (m1, m2, m3) = root.given["n"] // 2, (child.returned for child in root.children)
    terms = {"m₁": (m1, 2 * half), "m₁ + m₂ + m₃": (m1 + m2 + m3, half), "m₃": (m3, 0)}
    rows = [_addend(name, str(term), shift, "left") for name, (term, shift) in terms.items()]
    total = _addend(run.say("figure.sum"), str(abs(root.returned)), 0, "right")
    products = picture.column([picture.label(_halves(root), 36, "muted"), *lines], 14)
    below = picture.row([products, picture.column([*rows, total], 8, 1)], 90)
    return picture.column([MULTIPLYING.equation(root, 56), below], 60, 0.5)


def _addend(name: str, digits: str, shift: int, tone: Tone) -> Picture:
    cells = parted([digits], (1, 0), 38, tone)
    gap = Picture(cells.width / len(digits) * shift, 0)
    label = picture.boxed(picture.label(f"  {name}", 32, "muted"), 250, 50, (0, 0.5))
    return picture.row([cells, gap, label], 0)


FIGURES = replace(
    MULTIPLYING.figures(),
    problem=lambda run: _statement(run, "?"),
    answer=lambda run: _statement(run, _brief(run.answer)),
    text=Written(problem=lambda run: [" × ".join(map(digits_text, run.details))], is_abridged=True),
    is_small=up_to(16),
    whole=whole,
    split=lambda run: MULTIPLYING.split(run)._replace(figure=partial(three_products, run)),
)
