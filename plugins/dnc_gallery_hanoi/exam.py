"""The Tower of Hanoi in an exam: some of its moves, or the pegs after some."""

from collections.abc import Mapping
from random import Random

from dnc_gallery import Stage
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of, listed

MOST_STEPS, FEWEST_MADE, MOST_MADE = 4, 5, 14


def _moves(stage: Stage, rows: range) -> list[list[int]]:
    moves: list[list[int]] = stage.solved.grid.window(rows.start, 0, len(rows), 3).tolist()
    return moves


def is_fair(stage: Stage) -> bool:
    """Whether the moves do not begin at a turning point, where the position is known by heart."""
    (first,) = _moves(stage, stage.window.rows[:1])
    return bool(not stage.windowed or (stage.window.row % 8 and first[0] < 4))


def worked(stage: Stage) -> Worked:
    say, rows = stage.say, stage.window.rows
    moves = _moves(stage, rows)
    told = [
        say("scheme.move", n=row + 1, disk=disk, source=source, target=target)
        for row, (disk, source, target) in zip(rows, moves, strict=True)
    ]
    each = -(-len(told) // MOST_STEPS)
    runs = [told[start : start + each] for start in range(0, len(told), each)]
    names = [stage.drawing.column_heading(col) for col in range(3)]
    table = cells_of(zip(*moves, strict=True), (row + 1 for row in rows), names)
    return Worked([*map(say("; ").join, runs)], [*map(len, runs)], [table.blank()], [table])


def state(stage: Stage, chance: Random) -> Choice | None:
    disks, total = stage.solved.details, stage.solved.grid.shape[0]
    if total <= FEWEST_MADE:
        return None

    def after(count: int, renamed: Mapping[int, int]) -> str:
        pegs = dict.fromkeys(range(disks, 0, -1), 1)
        for disk, _, target in _moves(stage, range(count)):
            pegs[disk] = renamed.get(target, target)
        stacks = ([disk for disk in pegs if pegs[disk] == peg] for peg in (1, 2, 3))
        return " | ".join(listed(stack) or stage.say("choice.empty") for stack in stacks)

    count, exchanged = chance.randint(FEWEST_MADE, min(MOST_MADE, total - 1)), {2: 3, 3: 2}
    wrong = {
        "other-peg": after(count, exchanged),
        "too-few": after(count - 1, {}),
        "too-many": after(count + 1, {}),
        "other-peg-too-few": after(count - 1, exchanged),
    }
    return Choice([stage.say("choice.state", disks=disks, n=count)], after(count, {}), wrong, [])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
