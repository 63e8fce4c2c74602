"""The figures of Strassen's seven products. Their formulas are read from the rule's lines."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from dnc_gallery import Picture, lettering, picture
from dnc_gallery.toolkit import (
    Call,
    Card,
    Multiplying,
    Name,
    Run,
    Written,
    item_text,
    lowered,
    parted,
    up_to,
)
from dnc_strassen.identities import seven_products, usual_formulas


def _written(code: str) -> str:
    return lowered(code.upper()).replace("-", "−")


def _factor(code: str) -> str:
    return _written(f"({code})" if " " in code else code)


def _matrix(values: Any, size: float) -> Picture:
    rows, cols = values.shape
    return parted(values.tolist(), (rows // 2, cols // 2), size, "plain" if rows == 1 else None)


def _on_one_line(values: Any) -> str:
    rows = (" ".join(map(item_text, row)) for row in values.tolist())
    return f"[{'; '.join(rows)}]"


def _lines(call: Call, tag: str) -> list[str]:
    return [call.rule.source[line].strip() for line, own in call.rule.tags.items() if own == tag]


def operands(call: Call) -> list[tuple[str, str]]:
    """The two factors of each product, as the rule writes them."""
    arguments = (line.partition("(")[2].split(", ") for line in _lines(call, "product"))
    return [(left, right) for left, right, _cutoff in arguments]


def product_formulas(call: Call) -> list[str]:
    names = (line.partition(" = ")[0] for line in _lines(call, "product"))
    pairs = zip(names, operands(call), strict=True)
    return [f"{_written(name)} = {_factor(a)}{_factor(b)}" for name, (a, b) in pairs]


def joining_formulas(run: Run, call: Call) -> list[str]:
    return [_written(line) for line in _lines(call, "block")]


def factors(call: Call, size: float) -> list[Picture]:
    return [_matrix(call.given[name], size) for name in "ab"]


def in_numbers(call: Call) -> str:
    values = [call.given["a"], call.given["b"], call.returned]
    if any(matrix.size > 1 for matrix in values):
        return ""
    a, b, c = (item_text(matrix.item()) for matrix in values)
    return f"{a} × {f'({b})' if b.startswith('−') else b} = {c}"


def division(run: Run) -> str:
    split = run.say("steps.call.first")
    if run.details.padded == run.details.sides:
        return split
    return run.say.sentences([run.say("steps.call.pad"), split])


MULTIPLYING = Multiplying(
    factors=factors,
    product=lambda call, size: parted(call.returned.tolist(), (0, 0), size, "done"),
    usual_count=8,
    usual_formulas=lambda run: usual_formulas(),
    product_formulas=product_formulas,
    joining_formulas=joining_formulas,
    in_numbers=in_numbers,
    value_text=in_numbers,
    division=division,
    pending_formulas=joining_formulas,
)


def working(run: Run) -> list[str]:
    """The products for an exam's key, each in full even if it is too long for a step's line."""
    if not (run.is_small and (root := run.root).children):
        return []
    products = [
        f"{formula} = {in_numbers(call) or _on_one_line(call.returned)}"
        for formula, call in zip(product_formulas(root), root.children, strict=True)
    ]
    return [*products, run.say("; ").join(joining_formulas(run, root))]


def card(run: Run, call: Call) -> Card:
    """A call's pictures.

    A sub-problem has one factor over the other, so that seven fit in a row.
    """
    usual = MULTIPLYING.card(run, call)
    if not run.is_small or call is run.root:
        return usual
    left, right = factors(call, 30)
    return usual._replace(question=picture.column([left, picture.centred("×", 30), right], 0, 0.5))


def name(run: Run, call: Call) -> Name:
    return MULTIPLYING.name(run, call)._replace(label="×".join(map(str, run.size_of(call))))


def problem(run: Run) -> Picture:
    if run.is_small:
        left, right = (parted(matrix.tolist(), (0, 0), 40, "plain") for matrix in run.details)
    else:
        left, right = (parted([[run.say.value(m.shape)]], (0, 0), 48, "plain") for m in run.details)
    return picture.row([left, picture.centred("×", 48), right, picture.centred("= ?", 48)], 20)


def problem_lines(run: Run) -> Iterator[str]:
    for letter, matrix in zip("AB", run.details, strict=False):
        yield f"{letter} ="
        yield from lettering.aligned([list(map(str, row)) for row in np.asarray(matrix).tolist()])


def _idea(run: Run) -> Callable[[float, float], Picture]:
    return partial(seven_products, product_formulas(run.root), joining_formulas(run, run.root))


FIGURES = replace(
    MULTIPLYING.figures(),
    problem=problem,
    answer=None,  # it is a table like any other
    text=Written(problem=problem_lines, working=working, is_abridged=True),
    is_small=up_to(8),
    split=lambda run: MULTIPLYING.split(run)._replace(figure=_idea(run)),
    name=name,
    card=card,
)
