"""Strassen's rule, against the published formulas and products taken row by column."""

import re
from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from replay_slides import (
    WHOLE,
    Event,
    boxes,
    chance_of,
    check_lesson,
    check_steps,
    formulas,
    lowered,
    seeds,
    signed,
    texts,
)

PRODUCTS = {
    "wikipedia": "(A11 + A22)(B11 + B22), (A21 + A22)B11, A11(B12 − B22), A22(B21 − B11), "
    "(A11 + A12)B22, (A21 − A11)(B11 + B12), (A12 − A22)(B21 + B22)",
    "textbook": "A11(B12 − B22), (A11 + A12)B22, (A21 + A22)B11, A22(B21 − B11), "
    "(A11 + A22)(B11 + B22), (A12 − A22)(B21 + B22), (A11 − A21)(B11 + B12)",
}
NUMBERINGS = pytest.mark.parametrize("products", PRODUCTS)


def names_of(products):
    return [lowered(f"M{n} = {text}") for n, text in enumerate(PRODUCTS[products].split(", "), 1)]


def blocks(letter, matrix):
    halves = [np.hsplit(half, 2) for half in np.vsplit(matrix, 2)]
    return {lowered(f"{letter}{i + 1}{j + 1}"): halves[i][j] for i in (0, 1) for j in (0, 1)}


def total(text, named):
    terms = re.findall(r"(− )?([A-M][₁-₇]+)", text)
    return sum(-named[name] if minus else named[name] for minus, name in terms if name in named)


def parts_of(a, b, products):
    return [(total(n, blocks("A", a)), total(n, blocks("B", b))) for n in names_of(products)]


def value_of(a, b):
    if a.size * b.size > 1:
        return ""
    x, y = a.item(), b.item()
    return f"{signed(x)} × {f'({signed(y)})' if y < 0 else y} = {signed(x * y)}"


def replay(left, right, products):
    events, made = [], []
    unit = next(2**k for k in range(9) if 2**k >= min(*left.shape, *right.shape))
    padded = [np.pad(m, [(0, -side % unit) for side in m.shape]) for m in (left, right)]

    def multiply(call, caller, turn, depth):
        """A figure is a call, how many of its products are known, and whether it has ended."""

        def note(kind, en, zh, figure):
            events.append(Event(kind, depth, en, zh, figure, count=sum(made)))

        as_a_line = (caller, turn + 1, False) if caller else (call, None, True)
        if 2**depth == unit:
            made.append(call[0].size * call[1].shape[1])
            what = value_of(*call) if made[-1] == 1 else caller and names_of(products)[turn]
            said = f"Multiply directly: {what}.", f"直接相乘：{what}。"
            note("leaf", *(said if what else ("Multiply directly.", "直接相乘。")), as_a_line)
            return
        said = "Split A and B into four blocks each.", "将 A、B 各分成 4 个子矩阵。"
        if caller:
            name = names_of(products)[turn]
            said = f"For {name}, split its factors in turn.", f"求 {name}：继续分解它的两个因子。"
        elif padded[0].size + padded[1].size > left.size + right.size:
            pad = "Pad with zeros, so that the sides can be halved. ", "先补零，使各边都能对半分。"
            said = pad[0] + said[0], pad[1] + said[1]
        note("leaf", *said, (call, 0, False))
        for number, part in enumerate(parts_of(*call, products)):
            multiply(part, call, number, depth + 1)
        said = "Put the 7 products together, with no more multiplying."
        note("own", said, "把 7 个乘积合并起来，不再需要乘法。", (call, 7, True))
        said = "By recursion, the product is found.", "递归求出乘积。"
        if caller:
            said = f"By recursion, {name[:2]} is found.", f"递归求出 {name[:2]}。"
        note("whole", *said, as_a_line)

    multiply(padded, None, 0, 0)
    return events


def check(products, scene, figure, is_last):
    (a, b), known, has_ended = figure
    cells = [one for one in boxes(scene) if one.stroke == "outline"]
    shown = [a, b, a @ b] if has_ended else [a, b]
    parts = [] if known is None else parts_of(a, b, products)
    if parts and not value_of(*parts[0]):  # the factors of the newest product, then all so far
        shown += parts[known - 1] if known and not has_ended else ()
        if "M₇" in texts(scene):
            shown += [x @ y for x, y in parts[:known]]
    assert [one.text for one in cells] == [signed(n) for matrix in shown for n in matrix.flat]
    if known is None:
        return
    assert [one.fill == "block-a" for one in cells[: a.size + b.size]] == [
        (2 * row < len(m)) == (2 * col < m.shape[1])
        for m in (a, b)
        for row, col in np.ndindex(m.shape)
    ]
    lines = [(name, "muted") for name in names_of(products)]
    for at, part in enumerate(parts[:known]):
        colour = "depth1" if at == known - 1 and not has_ended else "accent-a"
        lines[at] = " = ".join(filter(None, [lines[at][0], value_of(*part)])), colour
    assert formulas(scene, "M[₁-₇] = ")[:7] == lines
    joins = dict(text.split(" = ") for text, _ in formulas(scene, "C[₁₂]+ = "))
    if not joins and not has_ended:  # a product's factors have their place
        return
    found = {lowered(f"M{n}"): x @ y for n, (x, y) in enumerate(parts, 1)}
    assert {name: total(text, found).tolist() for name, text in joins.items()} == {
        name: block.tolist() for name, block in blocks("C", a @ b).items()
    }
    assert {colour for _, colour in formulas(scene, "C[₁₂]+ = ")} == {
        "depth1" if has_ended else "muted"
    }


def drawn(chance, sides, products):
    pair = [
        np.array([chance.choices(range(-9, 10), k=n) for _ in range(m)]) for m, n in pairwise(sides)
    ]
    for name, matrix in zip("ab", pair, strict=True):
        np.savetxt(f"{name}.csv", matrix, "%d", ",")
    options = {"left": "a.csv", "right": "b.csv", "header": "none", "products": products}
    return options, replay(*pair, products), partial(check, products)


@pytest.mark.sweep
@seeds(1)
@NUMBERINGS
@pytest.mark.parametrize(
    ("side", "depth"),
    [(1, 0), (2, WHOLE), (3, 1), (4, 0), pytest.param(4, WHOLE, marks=pytest.mark.thorough)],
)
def test_steps(products, side, depth, seed):
    check_steps("strassen", *drawn(chance_of(products, side, seed), [side] * 3, products), depth)


@pytest.mark.sweep
@seeds(1)
@pytest.mark.parametrize("sides", [(1, 4, 3), (2, 4, 3), (5, 2, 2)], ids=str)
def test_steps_on_rectangles(sides, seed):
    check_steps("strassen", *drawn(chance_of(sides, seed), sides, "wikipedia"))


@pytest.mark.slow
@seeds(1)
@pytest.mark.parametrize(("products", "lang"), [("wikipedia", "zh"), ("textbook", "en")])
def test_lesson(products, lang, seed):
    slides = check_lesson("strassen", *drawn(chance_of(lang, seed), [4] * 3, products), lang)
    on = {slide.parts.topic: set(texts(slide)) for slide in slides}
    assert set(names_of(products)) <= on["split"]
    assert not [text for slide in slides for text in texts(slide) if re.search(r"\[.*;.*\]", text)]
    assert "M₇" in texts([slide for slide in slides if slide.parts.is_step][-1])
    usual = {f"C{i}{j} = A{i}1B1{j} + A{i}2B2{j}" for i in (1, 2) for j in (1, 2)}
    assert set(map(lowered, usual)) <= on["eight-products"]
