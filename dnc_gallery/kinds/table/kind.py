"""The kind of a traced program whose calls share a table. Each call shows its block of it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.kind import WIDEST_ANSWER, Kind
from dnc_gallery.kinds.plain import answer, nodes, variables
from dnc_gallery.kinds.plain.nodes import Look
from dnc_gallery.kinds.step import Step
from dnc_gallery.kinds.table import boxes, text
from dnc_gallery.kinds.table.levels import TableLevels
from dnc_gallery.kinds.table.picture import TablePictures, side_by_side
from dnc_gallery.parts.miniatures import sized_picture
from dnc_gallery.parts.values import RESULT, brief
from dnc_gallery.record.arrays import arrays_in, arrays_of
from dnc_gallery.record.calls import NOTHING, Call, Extent, Moment
from dnc_gallery.record.folding import all_printed
from dnc_gallery.record.snapshots import ATOMS, is_row
from dnc_gallery.record.states import State
from dnc_gallery.record.text import text_of
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, boxed, centred, column, fit
from dnc_gallery.scene.view import Line, Parts, Table

RESULT_SIDE = 128
MOST_TABLES = 3  # side by side
ANSWER_SIDE, READABLE_CELL, MOST_GROWN = 900, 40, 64
VARIABLES_SHARE, MOST_SAMPLES = 0.42, 60


class TableKind(Kind):
    """Draws the first table that the calls write, or else the first that they read."""

    def __init__(self, painter: Painter) -> None:
        super().__init__(painter)
        tables = islice(self.solved.arrays.tables.items(), MOST_TABLES)
        self._pictures = {name: TablePictures(table) for name, table in tables}
        self._main = next(iter(self._pictures.values()))
        self._table = self._main.table
        self._thumbnails = boxes.Thumbnails(self._main)
        self._has_thumbnails = self._table.differs_between_calls
        self._tallest: dict[float, float] = {}  # the other variables of a step, by their width

    def in_thumbnail(self, call: Call) -> Collection[str]:
        if not self._has_thumbnails:
            return ()
        return [name for name, array in arrays_of(call).items() if array == self._table.array]

    # A call

    def size(self, call: Call) -> Extent:
        if not self._table.is_divided:
            return super().size(call)
        return tuple(map(len, self._table.blocks[call] or ()))

    def changes_text(self, call: Call) -> str:
        """The arguments that it changed, and the table even if that is not shown with the call."""
        shown = {*self.solved.digest.varying(call), *self.solved.digest.state(call)}
        names = [n for n in self.in_thumbnail(call) if n not in shown and n in call.changed]
        texts = [self.variable_text(call, name, None, has_ended=True) for name in names]
        return ", ".join(filter(None, [super().changes_text(call), *texts]))

    def variable_text(self, call: Call, name: str, value: Any, has_ended: bool) -> str:
        """Of the table, only the part in use is written out, or only the call's block."""
        table = self._table
        if name not in self.in_thumbnail(call):
            return super().variable_text(call, name, value, has_ended)
        region = table.blocks[call] if has_ended or table.is_divided else table.region
        time = call.times[1 if has_ended else 0]
        return text.part(name, table.array, region, time) if region else name

    def short_text(self, call: Call) -> str:
        """The call, in which the arrays that the steps draw are only named."""
        shared = self.solved.arrays.named.values()
        names = [name for name, array in arrays_of(call).items() if array in shared]
        return nodes.call_text(call.rule.name, self.solved.digest.varying(call), by_name=names)

    def _besides(self, call: Call, values: Mapping[str, Any]) -> dict[str, Any]:
        """Some of a call's variables, without the table."""
        names = self.in_thumbnail(call)
        return {name: value for name, value in values.items() if name not in names}

    def picture(self, visit: Visit, look: Look = Look()) -> Picture:  # noqa: B008
        """The call's other values, beside or over the table as it leaves it."""
        call, digest = visit.call, self.solved.digest
        if look.bare or not self._has_thumbnails:
            return super().picture(visit, look)
        has_result = look.ended and call.outcome in ("returned", "yielded")
        result = None
        if has_result and not (self.returns_nothing(call) or self._returns_the_table(call)):
            result = sized_picture(call.returned, RESULT, None, look.miniature)
        given = self._with_thumbnail(call, look, look.ended)
        return nodes.call_picture(self.say, visit, given, result, look, call is digest.failed)

    def _with_thumbnail(self, call: Call, look: Look, has_ended: bool) -> Picture:
        digest = self.solved.digest
        arguments, state = (
            self._besides(call, v) for v in (digest.varying(call), digest.state(call))
        )
        left = call.changed if has_ended else NOTHING
        values = boxes.values_picture(call.rule.name, arguments, state, left, look)
        thumbnail = self._thumbnails.of(call, look.miniature, has_ended)
        return nodes.stacked([part for part in (values, thumbnail) if part.height], look)

    def given_picture(self, call: Call, look: Look) -> Picture:
        if not self._has_thumbnails:
            return super().given_picture(call, look)
        return self._with_thumbnail(call, look, has_ended=False)

    def result_picture(self, call: Call) -> Picture | None:
        is_changed = self._table.changed(*call.times)
        if is_changed and (self.returns_nothing(call) or self._returns_the_table(call)):
            return self._thumbnails.of(call, RESULT_SIDE, has_ended=True)
        return super().result_picture(call)

    def _returns_the_table(self, call: Call) -> bool:
        if not is_row(call.returned):
            return False
        left = {**call.given, **call.outer, **call.changed}
        texts = [text_of(left[name]) for name in self.in_thumbnail(call)]
        return text_of(call.returned) in texts

    def table_above(self, name: str, width: float, height: float) -> Picture | None:
        if name not in self._pictures:
            return None
        return self._pictures[name].at(self.solved.root.call.times[1], width, height)

    # Steps

    def step_figure(self, step: Step, width: float, height: float) -> Picture:
        """The tables with the running call's blocks, over the other variables."""
        below = self._variables_height(width, height)
        start, time = _times(step)
        call = step.call

        def draw(pictures: TablePictures, across: float, down: float) -> Picture:
            table = pictures.table
            changed = table.changed(start, time)
            return pictures.at(time, across, down, block=table.blocks[call], changed=changed)

        tables = side_by_side(self._pictures, draw, width, height - below - 12)
        others = boxed(self.step_picture(step, width), width, below, (0, 0))
        return column([tables, others], 12, 0.5)

    def step_picture(self, step: Step, width: float) -> Picture:
        shown = [pictures.table.array for pictures in self._pictures.values()]
        arrays = arrays_in(step.moment.after, 0) if step.moment else arrays_of(step.call)
        drawn = [name for name, array in arrays.items() if array in shown]
        if not step.moment and self._returns_the_table(step.call):
            drawn.append(self.say("narration.outcome.returns"))
        return variables.variables_picture(self.say, step, width, without=drawn)

    def _variables_height(self, width: float, height: float) -> float:
        """The room under the tables. It is the same in every step, so that they stand still."""
        if width not in self._tallest:
            steps = islice(self.steps(self.solved.root.call.height), MOST_SAMPLES)
            self._tallest[width] = max(self.step_picture(step, width).height for step in steps)
        return min(height * VARIABLES_SHARE, self._tallest[width])

    def problem_figure(self, width: float, height: float) -> Picture:
        below, start = self._variables_height(width, height), self.solved.root.call.times[0]
        tables = side_by_side(
            self._pictures, lambda one, *room: one.at(start, *room), width, height - below - 12
        )
        return column([tables, Picture(width, below)], 12, 0.5)

    # The answer

    @cached_property
    def _left(self) -> Mapping[str, TablePictures]:
        """The tables that are the run's result: it filled them, and returned no other list."""
        root, returned = self.solved.root.call, self.solved.answer
        if type(returned) not in ATOMS and not self._table.ends_as(returned):
            return {}
        changed = {n: p for n, p in self._pictures.items() if p.table.changed(*root.times)}
        if changed or returned is not None or all_printed(root):
            return changed
        return {n: p for n, p in self._pictures.items() if p.table.is_only_rewritten}

    @property
    def _has_other_answer(self) -> bool:
        return self.solved.answer is not None and type(self.solved.answer) in ATOMS

    def answer_picture(self, grow: bool = False) -> Picture:
        if not self._left:
            return super().answer_picture(grow)
        longest = max(len(side) for one in self._left.values() for side in one.table.region)
        is_read = grow and not self._table.lays_tiles and longest <= MOST_GROWN
        scale = max(1, longest * READABLE_CELL / ANSWER_SIDE) if is_read else 1
        return self.answer_figure(WIDEST_ANSWER * scale, ANSWER_SIDE * scale)

    def answer_figure(self, width: float, height: float) -> Picture:
        if not self._left:
            return super().answer_figure(width, height)
        root, under = self.solved.root.call, []
        if self._has_other_answer:
            line = f"{self.short_text(root)} → {brief(self.solved.answer)}"
            under = [fit(centred(line, 36), width)]
        room = width, height - sum(part.height + 16 for part in under)
        tables = side_by_side(self._left, lambda one, *room: one.at(root.times[1], *room), *room)
        return column([tables, *under], 16, 0.5)

    def answer_lines(self) -> Iterable[Line]:
        if not self._left:
            return super().answer_lines()
        lines = text.lines({name: one.table for name, one in self._left.items()})
        if self._has_other_answer:
            call = self.short_text(self.solved.root.call)
            return [*lines, f"{call} → {text_of(self.solved.answer)}"]
        return lines

    def answer_table(self) -> Table:
        if not self._left:
            return super().answer_table()
        return answer.shaped_table(next(iter(self._left.values())).table.rows_at_the_end())

    # Depth by depth

    @cached_property
    def _levels(self) -> TableLevels | None:
        if not (self._table.last or self._table.is_divided):
            return None
        return TableLevels(self.say, self._main, self.levels)

    def level_parts(self, depth: int) -> Parts | None:
        return self._levels.parts(depth) if self._levels else None

    def highlighted_level(self, visit: Visit, depth: int) -> Parts | None:
        block = self._table.blocks.get(visit.call)
        return self._levels.parts(depth, block) if self._levels and block else None

    def level_order(self, deepest: int) -> Sequence[int]:
        return self._levels.order(deepest) if self._levels else super().level_order(deepest)


def _times(step: Step) -> tuple[int, int]:
    """The memory's times as a step begins and ends."""
    call, moment = step.call, step.moment
    if moment is None:
        time = call.times[0 if step.kind == "call" else 1]
        return call.times[0] if step.kind == "solve" else time, time
    if isinstance(moment.after, State):
        before = moment.before if isinstance(moment.before, State) else moment.after
        return before.time, moment.after.time
    time = call.times[0]  # a helper that has no array in view wrote to none
    for entry in call.timeline or ():
        if entry is moment:
            break
        if not isinstance(entry, Moment):
            time = entry.times[1]
        elif isinstance(entry.after, State):
            time = entry.after.time
    return time, time
