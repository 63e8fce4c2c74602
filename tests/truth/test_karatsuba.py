"""Karatsuba's rule, against halves that are cut from the numbers' digits."""

import re

import pytest

from dnc_gallery import run
from replay_slides import (
    WHOLE,
    Event,
    boxes,
    chance_of,
    check_lesson,
    check_steps,
    formulas,
    lined_up,
    raised,
    seeds,
    signed,
    texts,
)

NAMES = "m₁ = ac", "m₂ = (a − b)(d − c)", "m₃ = bd"


def factors(x, y):
    return " × ".join(f"({signed(n)})" if n < 0 else str(n) for n in (x, y))


def equation(x, y, n):
    return f"{factors(x, y)} = {signed(x * y)}"


def halves(number, n):
    digits = str(abs(number)).zfill(n)
    return int(digits[: n - n // 2]), int(digits[n - n // 2 :])


def parts_of(x, y, n):
    (a, b), (c, d) = halves(x, n), halves(y, n)
    return [(a, c, n - n // 2), (a - b, d - c, n - n // 2), (b, d, n // 2)]


def replay(x, y):
    events, products = [], []

    def multiply(call, caller, turn, depth):
        """A figure is a call, how many of its products are known, and whether it has ended."""

        def note(kind, en, zh, figure):
            stack = f"multiply({factors(*call[:2])})"
            events.append(Event(kind, depth, en, zh, figure, stack, len(products)))

        as_a_line = (caller, turn + 1, False) if caller else (call, None, True)
        if call[2] == 1:
            products.append(call)
            said = equation(*call)
            note("leaf", f"Multiply directly: {said}.", f"直接相乘：{said}。", as_a_line)
            return
        said = "Split each integer into a high and a low half.", "将两个整数各分为高、低两段。"
        if caller:
            name = NAMES[turn]
            said = f"For {name}, split its factors in turn.", f"求 {name}：继续分解它的两个因子。"
        note("leaf", *said, (call, 0, False))
        for number, part in enumerate(parts_of(*call)):
            multiply(part, call, number, depth + 1)
        said = "Put the 3 products together, with no more multiplying."
        note("own", said, "把 3 个乘积合并起来，不再需要乘法。", (call, 3, True))
        said = "By recursion, the product is found.", "递归求出乘积。"
        if caller:
            said = f"By recursion, {name[:2]} is found.", f"递归求出 {name[:2]}。"
        note("whole", *said, as_a_line)

    multiply((x, y, len(str(max(abs(x), abs(y))))), None, 0, 0)
    return events


def check(scene, figure, is_last):
    (x, y, n), known, has_ended = figure
    cells = [(one.text, one.fill) for one in boxes(scene) if one.stroke == "outline"]
    fills = ["block-a"] * (n - n // 2) + ["block-b"] * (n // 2)
    assert cells == list(zip(f"{abs(x):0{n}}{abs(y):0{n}}", fills * 2, strict=True))
    words = [text for text in texts(scene) if text]
    top = f"{'−' * (x < 0)}{abs(x):0{n}}×{'−' * (y < 0)}{abs(y):0{n}}="
    assert top + (signed(x * y) if has_ended else "?") in "".join(words)
    if known is None:
        return
    lines = [(name, "muted") for name in NAMES]
    for at, part in enumerate(parts_of(x, y, n)[:known]):
        is_lit = at == known - 1 and not has_ended
        lines[at] = f"{NAMES[at]} = {equation(*part)}", "depth1" if is_lit else "accent-a"
    assert formulas(scene, "m[₁₂₃] = ")[:3] == lines
    (a, b), (c, d), middle = halves(x, n), halves(y, n), formulas(scene, r"ad \+ bc")
    assert f"a = {a},  b = {b},  c = {c},  d = {d}" in words
    if not has_ended:
        assert middle == [("ad + bc = m₁ + m₂ + m₃", "muted")]
    else:
        at, unit = words.index(middle[0][0]), "10" + (raised(n // 2) if n > 3 else "")
        assert words[at] == f"ad + bc = m₁ + m₂ + m₃ = {a * d + b * c}"
        assert words[at + 1] == f"{a * c}·10{raised(n // 2 * 2)} + {a * d + b * c}·{unit} + {b * d}"
        total = [str(abs(x * y)), signed(x * y)] if x * y < 0 else [str(x * y)]
        assert re.findall(r"−?\d+", words[at + 2]) == total


def drawn(chance, digits):
    x = chance.choice([1, -1]) * chance.randrange(10 ** (digits - 1), 10**digits)
    y = chance.choice([1, -1]) * chance.randrange(10 ** chance.randint(max(1, digits - 1), digits))
    return {"left": x, "right": y}, replay(x, y)


@seeds(1)
@pytest.mark.parametrize(("digits", "depth"), [(1, 0), (2, 0), (3, WHOLE), (4, WHOLE), (7, 1)])
def test_steps(digits, depth, seed):
    check_steps("karatsuba", *drawn(chance_of(digits, seed), digits), check, depth)


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize(("digits", "lang"), [(4, "zh"), (5, "en")])
def test_lesson(digits, lang, seed):
    options, events = drawn(chance_of(lang, seed), digits)
    slides = check_lesson("karatsuba", options, events, check, lang)
    (a, b), (c, d) = (halves(number, digits) for number in options.values())
    (idea,) = (slide for slide in slides if slide.parts.topic == "split")
    assert f"a = {a},  b = {b},  c = {c},  d = {d}" in texts(idea)
    (result,) = (slide for slide in slides if slide.parts.topic == "result")
    *_, high, middle, low, total = lined_up([b for b in boxes(result) if b.stroke == "outline"], 1)
    due = [(a * c, digits // 2 * 2), (a * d + b * c, digits // 2), (b * d, 0)]
    due.append((abs(options["left"] * options["right"]), 0))
    for row, (number, shift) in zip((high, middle, low, total), due, strict=True):
        assert "".join(cell.text for cell in row) == str(number)
        assert round((total[-1].box.x - row[-1].box.x) / row[0].box.width) == shift


def test_a_depth_of_uneven_halves_names_both_sizes():
    captions = [s.caption for s in run("karatsuba", left=735, right=48).scenes(view="levels")]
    assert captions[1:] == ["Depth 1: 3 products of size 1 … 2", "Depth 2: 6 products of size 1"]
