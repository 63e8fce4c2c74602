"""The FFT, against polynomials that are evaluated term by term."""

import cmath
import re
from functools import lru_cache
from operator import mul

import pytest

from dnc_gallery import run
from replay_slides import (
    WHOLE,
    Event,
    bounds,
    boxes,
    chance_of,
    check_lesson,
    check_steps,
    lined_up,
    lowered,
    polygons,
    raised,
    seeds,
    signed,
    texts,
)


def values_of(terms, sign):
    points = (cmath.exp(sign * 2j * cmath.pi * k / len(terms)) for k in range(len(terms)))
    return [sum(term * x**power for power, term in enumerate(terms)) for x in points]


def number(text):
    return complex(re.sub(r"(?<!\d)j", "1j", text.replace("−", "-").replace("i", "j")))


def is_near(text, value):
    """To the one or two places that a figure has room for."""
    return abs(number(text) - value) < (0.072 if abs(value) > 9.99 else 0.0072)


class Butterfly(str):
    """Equal to any sentence that has these words, and these values once they are rounded."""

    def __new__(cls, words, even, root, odd):
        self = super().__new__(cls, words.format(f"({even:.2f}) ± {root}·({odd:.2f})"))
        self.pattern = re.escape(words).replace(r"\{\}", rf"\((.+)\) ± {root}·\((.+)\)")
        self.values = even, odd
        return self

    def __eq__(self, sentence):
        match = re.fullmatch(self.pattern, sentence)
        return bool(match) and all(map(is_near, match.groups(), self.values))


def polynomial(coefficients):
    terms = [
        ("−" if c < 0 else "+", str(abs(c)) if abs(c) > 1 or not power else "", power)
        for power, c in enumerate(coefficients)
        if c
    ]
    powers = ["", "x", *(f"x{raised(power)}" for power in range(2, len(coefficients)))]
    text = " ".join(f"{sign} {factor}{powers[power]}" for sign, factor, power in terms[:8])
    text = re.sub("^− ", "−", text.removeprefix("+ ")) or "0"
    return f"{text} + …" if len(terms) > 8 else text


def product_of(a, b):
    product = [0] * (len(a) + len(b) - 1)
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            product[i + j] += x * y
    return product


def replay(a, b):
    product = product_of(a, b)
    n = next(2**k for k in range(9) if 2**k >= len(product))
    events, made, columns = [], [], []

    def note(kind, depth, en, zh, lit=()):
        figure = [list(column) for column in columns], set(lit)
        events.append(Event(kind, depth, en, zh, figure, count=len(made)))

    def fft(terms, sign, top, depth):
        size, half = len(terms), len(terms) // 2
        if size == 1:
            return
        fft(terms[0::2], sign, top, depth + 1)
        fft(terms[1::2], sign, top + half, depth + 1)
        even, odd, whole = (values_of(part, sign) for part in (terms[0::2], terms[1::2], terms))
        at = half.bit_length()
        for k in range(half):
            columns[at][top + k], columns[at][top + half + k] = whole[k], whole[half + k]
            made.append(k)
            parts = even[k], f"ω{lowered(size)}{raised(sign * k)}", odd[k]
            said = Butterfly("A butterfly: {}.", *parts), Butterfly("蝶形运算：{}。", *parts)
            note("own", depth, *said, [(at, top + k), (at, top + half + k)])
        if depth > 1:
            note("whole", depth, *found(size))

    def found(size):
        return f"By recursion, these {size} values are found.", f"递归求出这 {size} 个值。"

    def transform(terms, sign, opening, at_once):
        order = sorted(range(n), key=lambda place: f"{place:08b}"[::-1])
        columns[:] = [[terms[at] for at in order], *([None] * n for _ in range(1, n.bit_length()))]
        note("leaf", 1, *opening)
        fft(terms, sign, 0, 1)
        if n > 1:
            note("whole", 1, *at_once)
        return values_of(terms, sign)

    pad = (
        f"Pad A with zeros to {n} terms, enough for the product. Find its values at the powers "
        f"of a root of unity ω, of order {n}.",
        f"把 A 补零至 {n} 项，以容纳乘积；求它在 {n} 次单位根 ω 的各次幂处的值。",
    )
    likewise = "Find the values of B in the same way.", "用同样的方法求 B 的点值。"
    ya = transform(a + [0] * (n - len(a)), 1, pad, found(n))
    yb = transform(b + [0] * (n - len(b)), 1, likewise, likewise)
    transform(
        [x * y for x, y in zip(ya, yb, strict=True)],
        -1,
        (
            "Multiply the values, and transform them back, with ω⁻¹ in place of ω.",
            "点值相乘，再以 ω⁻¹ 代替 ω 作逆变换。",
        ),
        (
            "Multiply the values of A and B, and transform them back with ω⁻¹.",
            "把 A、B 的点值对应相乘，再以 ω⁻¹ 作逆变换。",
        ),
    )
    columns.append(product + [0] * (n - len(product)))
    text = polynomial(product)
    said = f"Divide by {n}. The product is {text}.", f"除以 {n}，得乘积 {text}。"
    for kind in ("own", "whole"):
        note(kind, 0, *said, [(len(columns) - 1, row) for row in range(n)])
    return events


def nodes_of(scene):
    return lined_up([one for one in boxes(scene) if one.stroke in ("ink", "grid")], 0)


def check(scene, figure, is_last):
    columns, lit = figure
    nodes, size = nodes_of(scene), len(columns[0])
    for drawn, due in zip(nodes, columns, strict=True):
        for node, value in zip(drawn, due, strict=True):
            assert not node.text if value is None else node.text and is_near(node.text, value)
    places = [(at, row) for at in range(len(nodes)) for row in range(size)]
    assert {(at, row) for at, row in places if nodes[at][row].fill == "depth1"} == lit
    headings = [f"n = {2**at}" for at in range(size.bit_length())] + [f"÷ {size}"]
    assert [t for t in texts(scene) if t in headings][: len(nodes)] == headings[: len(nodes)]

    def node_at(x, y):
        return min(places, key=lambda at: distance(nodes[at[0]][at[1]].box, x, y))

    def distance(box, x, y):
        return min(abs(box.x - x), abs(box.right - x)) + abs(box.centre[1] - y)

    bold = [m for m in polygons(scene) if m.stroke == "depth1" and bounds(m).width]
    assert {tuple(node_at(*end) for end in wire.points) for wire in bold} == {
        ((at - 1, source), (at, row))
        for at, row in lit
        for source in ([row] if 2**at > size else [row, row ^ 2 ** (at - 1)])
    }


def drawn(chance, terms):
    first = chance.randint(1, terms)
    a, b = ([chance.randint(-9, 9) for _ in range(n)] for n in (first, terms + 1 - first))
    return {"left": a, "right": b}, replay(a, b)


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize(("terms", "depth"), [(1, WHOLE), (2, 0), (4, 1), (6, WHOLE), (9, 2)])
def test_steps(terms, depth, seed):
    check_steps("fft", *drawn(chance_of(terms, seed), terms), check, depth)


@pytest.mark.slow
@seeds(1)
@pytest.mark.parametrize(("terms", "lang"), [(3, "en"), (7, "zh")])
def test_lesson(terms, lang, seed):
    options, events = drawn(chance_of(lang, seed), terms)
    slides = check_lesson("fft", options, events, check, lang)
    size = terms + 1
    a, b = (side + [0] * (size - len(side)) for side in options.values())
    (idea,) = (slide for slide in slides if slide.parts.topic == "split")
    equations = re.findall(r"([EOA])\(ω(.+)\) = (.+)", "\n".join(texts(idea)))
    halves = {"E": a[0::2], "O": a[1::2], "A": a}
    due = [
        (name, raised(k * size // len(part)), value)
        for name, part in halves.items()
        for k, value in enumerate(values_of(part, 1))
    ]
    equations = [one for one in equations if "x" not in one[2]]
    assert [one[:2] for one in equations] == [one[:2] for one in due]
    assert all(is_near(one[2], other[2]) for one, other in zip(equations, due, strict=True))
    (result,) = (slide for slide in slides if slide.parts.topic == "result")
    ya, yb = values_of(a, 1), values_of(b, 1)
    products = [x * y for x, y in zip(ya, yb, strict=True)]
    for column, values in zip(nodes_of(result)[1:], (ya, yb, products), strict=True):
        assert all(is_near(node.text, y) for node, y in zip(column, values, strict=True))
    assert f"A(x)·B(x) = {polynomial(events[-1].figure[0][-1])}" in map(signed, texts(result))


@pytest.mark.sweep
@seeds(2)
@pytest.mark.parametrize("places", [2, 5])
def test_small_values_are_shown_and_errors_of_rounding_are_not(places, seed):
    options, events = drawn(chance_of(places, seed), 6)
    small = {name: [n / 10**places for n in side] for name, side in options.items()}
    last = run("fft", **small).scenes(view="steps", depth=0)[-1]
    for nodes, values in zip(nodes_of(last), events[-1].figure[0], strict=True):
        for node, value in zip(nodes, values, strict=True):
            shown = number(node.text) * 100**places
            assert "0i" not in re.findall(r"[\d.]+i", node.text)
            for part, due in ((shown.real, value.real), (shown.imag, value.imag)):
                assert part == pytest.approx(due, abs=abs(value) / 20 + 1e-9)
                assert part == 0 or abs(due) > 1e-9


def test_the_listing_multiplies_polynomials_of_any_lengths():
    """The lesson's own example comes first. The listing leaves out its imports."""
    names = {"cmath": cmath, "lru_cache": lru_cache, "mul": mul}
    exec(run("fft").render("text", view="code").decode(), names)
    others = (drawn(chance_of("listing", terms), terms)[0].values() for terms in range(1, 10))
    for a, b in [([1, 2, 3, 4], [2, 0, 1, 3]), *others]:
        assert names["multiply"](a, b) == pytest.approx(product_of(a, b), abs=1e-9)
