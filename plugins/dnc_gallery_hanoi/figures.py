"""The three phases, and the pegs at any move."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np

from dnc_gallery import Drawing, Picture, Step, Table, limits, picture
from dnc_gallery.toolkit import Call, Illustrated, Look, Visit, call_steps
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

    def work_unit(self) -> tuple[str, int]:
        return self.say("count.name"), 1

    def column_heading(self, col: int) -> str:
        return (self.say("table.disk"), self.say("table.from"), self.say("table.to"))[col]


def _rows(visit: Visit) -> range:
    """The numbers of its moves, from 0."""
    rows: range = visit.block.window.rows
    return rows


def _middle(visit: Visit) -> int:
    return (_rows(visit).start + _rows(visit).stop) // 2


class Figures(Illustrated):
    work_is_exact = True
    marks_repeats = False  # each call moves the disks again

    @property
    def disks(self) -> int:
        return int(self.solved.details)

    @property
    def counts_work(self) -> bool:
        return True

    def count(self, call: Call) -> int:
        return self.work(call)

    def pegs_after(self, moves: int) -> dict[int, int]:
        """Each disk's peg, from the calls that are running then."""
        pegs, visits = {}, [self.solved.root] if self.disks else []
        while visits:
            visit = visits[0]
            has_moved = moves > _middle(visit)
            pegs[visit.call.given["n"]] = visit.call.given["target" if has_moved else "source"]
            visits = list(visit.children)[has_moved:]
        return pegs

    def move(self, row: int) -> list[int]:
        return list(self.solved.grid.window(row, 0, 1, 3)[0].tolist())

    def _film(self, shots: Sequence[Shot], width: float, height: float, across: int = 4) -> Picture:
        across = min(across, len(shots))
        room = (width + 70) / across - 70, height / -(-len(shots) // across) - 66
        frames = [
            picture.column(
                [
                    pegs_picture(
                        self.pegs_after(moves), moved, min(room[0], 700), min(room[1], 300)
                    ),
                    picture.fit(picture.centred(text, 30), room[0]),
                ],
                2,
                0.5,
            )
            for moves, moved, text in shots
        ]
        return picture.wrapped_rows(frames, across * (frames[0].width + 70) - 69, 70, 20, align=0)

    def _single(self, row: int, is_numbered: bool = True) -> Shot:
        disk, source, target = self.move(row)
        text = self._text(row + 1 if is_numbered else None, disk, source, target)
        return row + 1, range(disk, disk + 1), text

    def _text(self, number: int | None, disk: int, source: int, target: int) -> str:
        text = self.say("figure.move", disk=disk, source=source, target=target)
        return text if number is None else f"{self.say.value(number)}. {text}"

    def _phases(self, visit: Visit, depth: int) -> Iterator[Shot]:
        """The moves down to this depth, with each deeper call as one."""
        n, source, target, _ = visit.call.given.values()
        if n > 1 and visit.depth > depth:
            text = self.say("figure.tower", n=n, source=source, target=target)
            yield _rows(visit).stop, range(1, n + 1), text
            return
        away, back = visit.children[:1], visit.children[1:]
        yield from (shot for child in away for shot in self._phases(child, depth))
        yield self._single(_middle(visit), depth >= self.disks)
        yield from (shot for child in back for shot in self._phases(child, depth))

    @property
    def _start(self) -> Shot:
        return 0, range(0), self.say("figure.start")

    def given(self, width: float, height: float) -> Picture:
        goal = dict.fromkeys(range(1, self.disks + 1), 3)
        ends = [
            pegs_picture(pegs, range(0), min(width, 860), min(height / 2 - 50, 320))
            for pegs in (self.pegs_after(0), goal)
        ]
        return picture.column([ends[0], picture.centred("↓", 56, "muted"), ends[1]], 6, 0.5)

    def problem_lines(self) -> Iterable[str]:
        return [self.drawing.subject()]

    @property
    def paints_answer(self) -> bool:
        return False

    def whole(self, width: float, height: float) -> Picture:
        if self.painter.windowed:
            first, _, count, _ = self.painter.window
            shots = [self._single(row, False) for row in range(first, first + min(count, 8))]
            words = self.say("figure.from-move", n=f"{first + 1:,}")
            film = self._film(shots, width, height - 70)
            return picture.column([picture.centred(words, 40), film], 10, 0.5)
        if not self.disks:
            return self._film([self._start], width, height)
        depth = self.disks if 2**self.disks - 1 <= MOST_FILMED else 0
        shots = [self._start, *self._phases(self.solved.root, depth)]
        return self._film(shots, width, height, 4 if depth else 2)

    def answer_lines(self) -> Iterator[Any]:
        if not self.disks:
            yield self.drawing.summary()
            return
        row, _, count, _ = self.painter.window
        shown = count if count <= limits.TABLE_SIDE else FIRST_LINES
        for start in range(row, row + shown, 4096):
            moves = self.solved.grid.window(start, 0, min(4096, row + shown - start), 3).tolist()
            for number, (disk, source, target) in enumerate(moves, start + 1):
                yield self._text(number, disk, source, target)
        if shown < count:
            yield self.say("table.first-moves", n=shown)

    def answer_table(self) -> Table:
        return super().answer_table() if self.disks else Table([])

    def answer_fields(self) -> dict[str, Any]:
        bands = self.answer_table().bands
        return {"answer": [row for band in bands for row in np.asarray(band).tolist()]}

    def split(self, width: float, height: float) -> Picture:
        return self._film([self._start, *self._phases(self.solved.root, 0)], width, height, 2)

    def argument(self) -> list[str]:
        say, n = self.say, self.disks
        return [
            say("split.away", n=n - 1),
            say("split.largest", n=n),
            say("split.back", n=n - 1),
            say("split.total", half=_middle(self.solved.root), n=_rows(self.solved.root).stop),
        ]

    def level(self, depth: int, width: float, height: float) -> Picture:
        shots = [self._start, *islice(self._phases(self.solved.root, depth), MOST_FILMED)]
        return self._film(shots, width, height)

    def level_caption(self, depth: int) -> str:
        if 2 ** (depth + 2) - 1 <= MOST_FILMED or 2**self.disks - 1 <= MOST_FILMED:
            return super().level_caption(depth)
        return self.say("figure.beginning", level=super().level_caption(depth))

    def steps(self, max_depth: int) -> Iterator[Step]:
        """A frame for each move. A call's own move comes between its two calls."""
        for step in call_steps(self.solved.root, max_depth):
            if step.kind == "call" and step.path[-1:] == (1,):
                yield Step("place", step.stack[:-1], path=step.path[:-1], begun=1)
            elif step.kind in ("base", "solve"):
                yield step

    def count_steps(self, max_depth: int) -> int:
        return self.solved.count_calls(max_depth)

    def _made(self, step: Step) -> int:
        return _rows(step.stack[-1]).stop if step.kind == "solve" else _middle(step.stack[-1]) + 1

    def step_count(self, step: Step) -> str:
        return self.say("count.so-far", amount=self.say("count.amount", n=self._made(step)))

    def scene(self, step: Step, width: float, height: float) -> Picture:
        n, source, target, _ = step.stack[-1].call.given.values()
        moved = range(1 if step.kind == "solve" else n, n + 1)
        return pegs_picture(
            self.pegs_after(self._made(step)), moved, width, min(height, 560), (source, target)
        )

    def given_picture(self, call: Call, look: Look) -> Picture:
        n, source, target, _ = call.given.values()
        return picture.column(
            [picture.centred(self.say("subject", n=n)), picture.centred(f"{source} → {target}")],
            0,
            0.5,
        )

    def result_picture(self, call: Call) -> None:
        return None

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        n, source, target, _ = visit.call.given.values()
        return pegs_picture(
            dict.fromkeys(range(1, n + 1), source), range(1, n + 1), 440, 280, (source, target)
        )

    def question(self, visit: Visit, side: float) -> Picture:
        n, source, target, _ = visit.call.given.values()
        pegs = dict.fromkeys(range(1, n + 1), source)
        return pegs_picture(pegs, range(0), 420, min(side + 60, 280), (source, target))

    def label(self, call: Call) -> str:
        return "{n}: {source} → {target}".format(**call.given)

    def working(self) -> list[str]:
        told = super().working()
        rule = self.say("exercise.shortcut")
        return [*told[:3], rule] if self.painter.windowed else told

    def window_task(self) -> str:
        if not self.painter.windowed:
            return ""
        rows = self.painter.window.rows
        return self.say("exercise.window", first=rows.start + 1, last=rows.stop)

    def line(self, visit: Visit) -> str:
        return self.text(visit)

    def record(self, visit: Visit) -> dict[str, Any]:
        rows = _rows(visit)
        return {
            **super().record(visit),
            "row": rows.start + self.say.base,
            "col": self.say.base,
            "result": rows.stop - rows.start,
        }
