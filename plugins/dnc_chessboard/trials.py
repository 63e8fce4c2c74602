"""The inputs on which `dnc test` tries a program, smallest first."""

import random
from collections.abc import Iterator
from itertools import product

from dnc_gallery import Cell, Trial

EVERY_HOLE, DRAWN_HOLES = 8, 4
COURSE, FROM_ONE = "{side} {row} {col}\n", "{k}\n{row1} {col1}\n"
FROM_BELOW = "{k}\n{col1} {up1}\n"


def _sides(largest: int) -> list[int]:
    return [1 << k for k in range(1, largest.bit_length())]


def holed(form: str, largest: int) -> Iterator[Trial]:
    """Trials with every hole of a small board, and the corners, centre and a few of a large."""
    for side in _sides(largest):
        holes = list(product(range(side), repeat=2))
        if side > EVERY_HOLE:
            drawn = random.Random(side).sample(holes, DRAWN_HOLES)
            holes = sorted({*product((0, side - 1), repeat=2), (side // 2, side // 2 - 1), *drawn})
        for row, col in holes:
            fields = {"side": side, "k": side.bit_length() - 1, "row": row, "col": col}
            fields |= {"row1": row + 1, "col1": col + 1}
            problem = {"size": side, "hole": Cell(row, col)}
            yield Trial(form.format(**fields, up1=side - row), [problem], fields)


def in_batches(largest: int) -> Iterator[Trial]:
    """Each case alone, and then several at once, to show what one leaves behind for the next."""
    alone = list(holed(COURSE, largest))
    yield from (trial._replace(input=f"1\n{trial.input}") for trial in alone)
    if several := [trial for trial in alone if trial.fields["side"] <= EVERY_HOLE][::-29]:
        yield _batch([*several, alone[0]])


def _batch(trials: list[Trial]) -> Trial:
    inputs = "".join(trial.input for trial in trials)
    return Trial(f"{len(trials)}\n{inputs}", [p for trial in trials for p in trial.problems])


def powers(largest: int) -> Iterator[Trial]:
    """Trials of how many tiles a board needs. That outgrows 64 bits, which is their point."""
    ks = [k for k in (1, 2, 3, 4, 5, 8, 16, 17, 32, 33, 64, 100) if k <= largest or largest >= 32]
    yield from (Trial(f"1\n{k}\n", fields={"k": k, "side": 1 << k}) for k in ks)
    yield _batch([Trial(f"{k}\n") for k in ks])


def rectangles(largest: int) -> Iterator[Trial]:
    small = product(range(1, min(largest, EVERY_HOLE + 1) + 1), repeat=2)
    large = [
        (rows, cols)
        for rows, cols in ((15, 11), (20, 22), (3, 33), (25, 63), (63, 64))
        if max(rows, cols) <= largest
    ]
    alone = [
        Trial(
            f"{rows} {cols}\n",
            [{"size": (rows, cols), "hole": "none"}],
            {"rows": rows, "cols": cols},
        )
        for rows, cols in sorted([*small, *large], key=lambda shape: shape[0] * shape[1])
    ]
    yield from (trial._replace(input=f"1\n{trial.input}") for trial in alone)
    yield _batch(alone[::-7])
