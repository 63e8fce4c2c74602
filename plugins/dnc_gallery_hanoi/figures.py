"""The figures of the Tower of Hanoi: its three phases, and the pegs at any move."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from dnc_gallery import Drawing, Figures, Picture, Step, Table, limits, picture
from dnc_gallery.toolkit import (
    Call,
    Card,
    Name,
    Run,
    Shown,
    Told,
    Visit,
    Written,
    call_steps,
)
from dnc_gallery_hanoi.pegs import pegs_picture

MOST_FILMED, FIRST_LINES = 15, 16
Shot = tuple[int, range, str]  # how many moves are made, the disks that just moved, and its words


class Moves(Drawing):
    @property
    def moves(self) -> int:
        return self.solved.grid.shape[0] if self.solved.details else 0

    def subject(self) -> str:
        return self.say("subject", n=self.solved.details)

    def summary(self) -> str:
        return self.say("summary", disks=self.subject(), n=self.moves)

    def facts(self) -> dict[str, Any]:
        return {"disks": self.solved.details, "moves": self.moves}

    def column_heading(self, col: int) -> str:
        return (self.say("table.disk"), self.say("table.from"), self.say("table.to"))[col]


def _rows(visit: Visit) -> range:
    """The numbers of a call's moves, from 0."""
    rows: range = visit.block.window.rows
    return rows


def _middle(visit: Visit) -> int:
    return (_rows(visit).start + _rows(visit).stop) // 2


def _pegs_after(run: Run, moves: int) -> dict[int, int]:
    """Each disk's peg, from the calls that are running then."""
    pegs, visits = {}, [run.solved.root] if run.details else []
    while visits:
        visit = visits[0]
        has_moved = moves > _middle(visit)
        pegs[visit.call.given["n"]] = visit.call.given["target" if has_moved else "source"]
        visits = list(visit.children)[1 if has_moved else 0 :]
    return pegs


def _film(run: Run, shots: Sequence[Shot], across: int, width: float, height: float) -> Picture:
    across = min(across, len(shots))
    room = (width + 70) / across - 70, height / -(-len(shots) // across) - 66
    frames = []
    for moves, moved, text in shots:
        pegs = pegs_picture(_pegs_after(run, moves), moved, min(room[0], 700), min(room[1], 300))
        frames.append(
            picture.column([pegs, picture.fit(picture.centred(text, 30), room[0])], 2, 0.5)
        )
    return picture.wrapped_rows(frames, across * (frames[0].width + 70) - 69, 70, 20, align=0)


def _move_text(run: Run, number: int | None, disk: int, source: int, target: int) -> str:
    text = run.say("figure.move", disk=disk, source=source, target=target)
    return text if number is None else f"{run.say.value(number)}. {text}"


def _single(run: Run, row: int, is_numbered: bool) -> Shot:
    disk, source, target = run.solved.grid.window(row, 0, 1, 3)[0].tolist()
    text = _move_text(run, row + 1 if is_numbered else None, disk, source, target)
    return row + 1, range(disk, disk + 1), text


def _phases(run: Run, visit: Visit, depth: int) -> Iterator[Shot]:
    """The moves down to this depth, with each deeper call as one."""
    n, source, target, _ = visit.call.given.values()
    if n > 1 and visit.depth > depth:
        text = run.say("figure.tower", n=n, source=source, target=target)
        yield _rows(visit).stop, range(1, n + 1), text
        return
    away, back = visit.children[:1], visit.children[1:]
    yield from (shot for child in away for shot in _phases(run, child, depth))
    yield _single(run, _middle(visit), depth >= run.details)
    yield from (shot for child in back for shot in _phases(run, child, depth))


def _shots(run: Run, depth: int) -> list[Shot]:
    """The start, and as many of the phases as a figure holds."""
    phases = _phases(run, run.solved.root, depth) if run.details else ()
    return [(0, range(0), run.say("figure.start")), *islice(phases, MOST_FILMED)]


def problem(run: Run, width: float, height: float) -> Picture:
    goal = dict.fromkeys(range(1, run.details + 1), 3)
    ends = [
        pegs_picture(pegs, range(0), min(width, 860), min(height / 2 - 50, 320))
        for pegs in (_pegs_after(run, 0), goal)
    ]
    return picture.column([ends[0], picture.centred("↓", 56, "muted"), ends[1]], 6, 0.5)


def answer(run: Run, width: float, height: float) -> Picture:
    if rows := run.rows_shown:
        shots = [_single(run, row, False) for row in rows[:8]]
        words = run.say("figure.from-move", n=f"{rows.start + 1:,}")
        film = _film(run, shots, 4, width, height - 70)
        return picture.column([picture.centred(words, 40), film], 10, 0.5)
    if 2**run.details - 1 <= MOST_FILMED:
        return _film(run, _shots(run, run.details), 4, width, height)
    return _film(run, _shots(run, 0), 2, width, height)


def answer_lines(run: Run) -> Iterator[str]:
    if not run.details:
        yield run.drawing.summary()
        return
    rows = run.rows_shown or run.solved.grid.whole.rows
    shown = rows if rows.stop - rows.start <= limits.TABLE_SIDE else rows[:FIRST_LINES]
    for start in shown[::4096]:
        moves = run.solved.grid.window(start, 0, min(4096, shown.stop - start), 3).tolist()
        for number, move in enumerate(moves, start + 1):
            yield _move_text(run, number, *move)
    if shown != rows:
        yield run.say("table.first-moves", n=len(shown))


def split(run: Run) -> Shown:
    say, n, root = run.say, run.details, run.solved.root
    sentences = [
        say("split.away", n=n - 1),
        say("split.largest", n=n),
        say("split.back", n=n - 1),
        say("split.total", half=_middle(root), n=_rows(root).stop),
    ]
    return Shown(partial(_film, run, _shots(run, 0), 2), sentences)


def level(run: Run, depth: int) -> Shown:
    sentence = run.level_sentence(depth)
    if 2 ** min(depth + 2, run.details) - 1 > MOST_FILMED:
        sentence = run.say("figure.beginning", level=sentence)
    return Shown(partial(_film, run, _shots(run, depth), 4), [sentence])


def steps(root: Visit, max_depth: int) -> Iterator[Step]:
    """A step for each move. A call's own move comes between its two calls."""
    for step in call_steps(root, max_depth):
        if step.kind == "call" and step.path[-1:] == (1,):
            yield Step("place", step.stack[:-1], path=step.path[:-1], begun=1)
        elif step.kind in ("base", "solve"):
            yield step


def _made(step: Step) -> int:
    return _rows(step.stack[-1]).stop if step.kind == "solve" else _middle(step.stack[-1]) + 1


def step_figure(run: Run, step: Step, width: float, height: float) -> Picture:
    n, source, target, _ = step.call.given.values()
    pegs, moved = _pegs_after(run, _made(step)), range(1 if step.kind == "solve" else n, n + 1)
    return pegs_picture(pegs, moved, width, min(height, 560), (source, target))


def card(run: Run, call: Call) -> Card:
    n, source, target, _ = call.given.values()
    texts = run.say("subject", n=n), f"{source} → {target}"

    def tower(moved: range, width: float, height: float) -> Picture:
        pegs = dict.fromkeys(range(1, n + 1), source)
        return pegs_picture(pegs, moved, width, height, (source, target))

    return Card(
        picture.column(list(map(picture.centred, texts)), 0, 0.5),
        Picture(0, 0),
        lambda width, height: tower(range(0), 420, min(height + 60, 280)),
        lambda width, height: tower(range(1, n + 1), 440, 280),
    )


def working(run: Run) -> list[str]:
    told = list(split(run).sentences) if run.root.children else []
    return [*told[:3], run.say("exercise.shortcut")] if run.rows_shown else told


def task(run: Run) -> str:
    rows = run.rows_shown
    return run.say("exercise.window", first=rows.start + 1, last=rows.stop) if rows else ""


FIGURES = Figures(
    problem=lambda run: partial(problem, run),
    answer=lambda run: partial(answer, run),
    text=Written(
        problem=lambda run: [run.drawing.subject()],
        answer=answer_lines,
        table=lambda run: None if run.details else Table([]),
        task=task,
        working=working,
    ),
    split=split,
    level=level,
    step=lambda run, step: partial(step_figure, run, step),
    tell=lambda run, step: Told(),
    name=lambda run, call: Name(label="{n}: {source} → {target}".format(**call.given), result=""),
    card=card,
    count=lambda run, step: run.say("count.amount", n=_made(step)),
    walk=steps,
    work_is_exact=True,
    marks_repeats=False,  # each call moves the disks again
)
