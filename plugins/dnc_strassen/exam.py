"""Strassen's rule in an exam: the seven products of the first split, and the four blocks."""

from random import Random

import numpy as np

from dnc_gallery import Array, Stage
from dnc_gallery.toolkit import Cells, Choice, Exam, Worked, cells_of, listed
from dnc_strassen.figures import joining_formulas, operands, product_formulas
from dnc_strassen.identities import PLACES
from dnc_strassen.rule import quarters

ASKED = 3  # products, in a question of multiple choice


def _text(matrix: Array) -> str:
    rows = "; ".join(listed(row) for row in matrix.tolist())
    return rows if matrix.size == 1 else f"[{rows}]"


def _table(name: str, matrix: Array) -> Cells:
    names = [f"{name} =" if row == (len(matrix) - 1) // 2 else "" for row in range(len(matrix))]
    return cells_of(matrix.tolist(), left=names)


def _factors(stage: Stage) -> list[Cells]:
    return [_table("A", stage.solved.details.left), _table("B", stage.solved.details.right)]


def is_fair(stage: Stage) -> bool:
    """Whether none of the seven products is zero."""
    return all(np.any(call.returned) for call in stage.run.root.children)


def worked(stage: Stage) -> Worked:
    """Numbers stand in the steps of the scheme, and larger blocks in tables above it."""
    root = stage.run.root
    products, joins = product_formulas(root), joining_formulas(stage.run, root)
    names = [formula.partition(" = ")[0] for formula in products]
    values = [call.returned for call in root.children]
    whole = _table("AB", np.asarray(stage.solved.answer))
    if values[0].size == 1:
        found = [cells_of([[value.item() for value in values]], names), whole]
        blanks = [table.blank() for table in found]
        products = [
            f"{formula} = {_product(call.given['a'], call.given['b'])} = {_text(call.returned)}"
            for formula, call in zip(products, root.children, strict=True)
        ]
        blocks = zip(joins, quarters(root.returned), strict=True)
        joins = [f"{formula} = {_text(block)}" for formula, block in blocks]
    else:
        found, blanks = [*map(_table, names, values), whole], [whole.blank()]
    steps = [*products, stage.say("; ").join(joins[:2]), stage.say("; ").join(joins[2:])]
    return Worked(steps, [2] * len(products) + [3, 3], [*_factors(stage), *blanks], found)


def _product(*factors: Array) -> str:
    texts = map(_text, factors)
    return " × ".join(f"({text})" if text.startswith("−") else text for text in texts)


def state(stage: Stage, chance: Random) -> Choice | None:
    root = stage.run.root
    if stage.solved.details.padded != stage.solved.details.sides:
        return None
    count = ASKED if root.children[0].returned.size == 1 else 1
    first = chance.randrange(len(root.children) - count + 1)
    asked, a, b = slice(first, first + count), quarters(root.given["a"]), quarters(root.given["b"])

    def products(a: tuple[Array, ...], b: tuple[Array, ...], signs: tuple[int, int]) -> str:
        """`signs` are those that the two terms of a difference are given."""
        blocks = {
            letter + name: block
            for letter, matrix in (("a", a), ("b", b))
            for name, block in zip(PLACES, matrix, strict=True)
        }

        def factor(code: str) -> Array:
            terms = [blocks[name] for name in code.split()[::2]]
            return np.asarray(sum(map(np.multiply, signs if "-" in code else (1, 1), terms)))

        return ", ".join(_text(factor(x) @ factor(y)) for x, y in operands(root)[asked])

    wrong = {
        "transposed": products((a[0], a[2], a[1], a[3]), (b[0], b[2], b[1], b[3]), (1, -1)),
        "reversed": products(a, b, (-1, 1)),
        "added": products(a, b, (1, 1)),
    }
    if a[0].shape == b[0].shape:
        wrong["exchanged"] = products(b, a, (1, -1))
    question = [stage.say("choice.state", formulas=stage.say.listed(product_formulas(root)[asked]))]
    right = ", ".join(_text(call.returned) for call in root.children[asked])
    return Choice(question, right, wrong, _factors(stage))


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
