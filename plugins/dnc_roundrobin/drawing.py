"""How a schedule looks, and what is said about it."""

import copy
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from dnc_gallery import (
    Array,
    Cell,
    Colour,
    Drawing,
    Fills,
    Patch,
    Picture,
    Shape,
    Stage,
    Step,
    picture,
    ramp,
)
from dnc_roundrobin.tournament import Tournament

FLAT: list[Colour] = ["block-a", "block-b", "accent-a", "accent-b"]
SHADES = 24
SHADED = [*ramp("block-a", "accent-a", steps=SHADES), *ramp("block-b", "accent-b", steps=SHADES)]


class TableDrawing(Drawing):
    name_columns = 1

    @property
    def lists_fixtures(self) -> bool:
        """Whether home and away are shown. A table has neither, so it says nothing of breaks."""
        return self.shown_in in ("rounds", "matches", "timetable") or self.tournament.is_berger

    @property
    def tournament(self) -> Tournament:
        tournament: Tournament = self.solved.details
        return tournament

    def subject(self) -> str:
        return self.say("summary.players", n=self.tournament.players)

    def facts(self) -> dict[str, Any]:
        t = self.tournament
        facts = {"players": t.players, "days": t.days, "matches": t.matches, "breaks": t.breaks}
        if t.plan and t.plan.has_courts:
            shortest, longest = t.plan.waits or (None, None)
            facts |= {"slots": t.plan.slots, "courts": t.plan.courts}
            facts |= {"shortest_wait": shortest, "longest_wait": longest}
        return facts

    def summary(self) -> str:
        say, t = self.say, self.tournament
        in_rounds = t.plan or self.shown_in == "crosstable"
        length = say("summary.rounds" if in_rounds else "summary.days", n=t.days)
        counts = [length, say("summary.matches", n=t.matches)]
        # Where matches have changed places, so may the breaks.
        if self.lists_fixtures and t.breaks is not None and not (t.plan and t.plan.mixes_rounds):
            counts.append(say("summary.breaks", n=t.breaks))
        if t.plan and t.plan.has_courts:
            counts.append(say("summary.slots", slots=t.plan.slots, n=t.plan.courts))
        if t.plan and t.plan.waits:
            shortest, longest = t.plan.waits
            counts.append(say("summary.waits", shortest=shortest, longest=longest))
        return say("{name}: {subject}", name=self.subject(), subject=say(", ").join(counts))

    def advice(self) -> str:
        say, t = self.say, self.tournament
        if (t.plan or t.sides) and self.shown_in == "result":
            what = say("advice.list.times") if t.plan else say.listed(self.sides)
            return say("advice.list", what=what)
        if not self.lists_fixtures or t.legs == 1 or not (t.plan or t).has_three_homes:
            return ""
        side = t.sides[0] if t.sides else say("advice.three-running.home")
        if t.swap_last or not t.has_three_homes:
            return say("advice.three-running", side=side)
        remedy = "--swap-last" if t.is_berger else "--method berger --swap-last"
        return say("advice.three-running.avoidable", side=side, remedy=remedy)

    @property
    def sides(self) -> Sequence[str]:
        return self.tournament.sides or (self.say("headings.home"), self.say("headings.away"))

    def terms(self) -> dict[str, Any]:
        say, t = self.say, self.tournament
        often = say("often.once") if t.legs == 1 else say("often.several", n=t.legs)
        return {"players": t.players, "days": t.days, "often": often}

    def rule_notes(self) -> list[str]:
        say, players = self.say, self.tournament.players
        even = players + players % 2
        notes = []
        if players % 2:
            notes.append(say("lesson.idea.odd-count", n=even))
        if _has_odd_halves(even):
            notes.append(say("lesson.idea.odd-halves"))
        return notes or super().rule_notes()

    def part_name(self, shape: Shape) -> str:
        return self.say("figure.part", n=shape[0])

    def tag(self, step: Step) -> str:
        if step.block is None:
            return step.kind
        if step.kind == "fill":
            return "odd-halves.rotation"
        if step.kind == "edit":
            if (edit := step.block.grid.node.edit) and edit.kind == "renumber":
                return "edit.draw"
            return "rests" if step.block.window.height % 2 else "odd-halves.meeting"
        if not step.stack:
            return "copy.next-leg"
        if step.kind != "copy":
            return step.kind
        visit = step.stack[-1]
        if _has_odd_halves(visit.call.given["n"]):
            return "odd-halves.copy"
        part, whole = step.block.window, visit.block.window
        if part.row == whole.row:
            return "copy.top-right"
        return "copy.bottom-left" if part.col == whole.col else "copy.bottom-right"

    def sentence(self, step: Step) -> str | None:
        if step.block is None or step.block.visible is None:
            return None
        if step.kind in ("fill", "edit") or not step.stack:
            return self.say(f"steps.{self.tag(step)}")
        return self.say.sentences([self._writing(step), *self._stand_in(step)])

    def _writing(self, step: Step) -> str:
        """What a step wrote, in the names or the numbers that its figure shows."""
        assert step.block and step.block.visible
        say, grid, window = self.say, step.block.grid, step.block.visible
        fields = {"size": window.shape, "at": self._position(window.corner)}
        if step.kind == "base":
            seat = grid.window(0, 0, 1, 1).item()
            value = str(seat) if self._works_in_numbers else self.cell_text(seat)
            return say("steps.base", value=value, **fields)
        if step.source is None:
            return say("steps.solve", **fields)
        fields["source"] = self._position(step.source.window.corner)
        if offset := grid.add - step.source.grid.add:
            return say("steps.copy.adding", n=offset, **fields)
        return say("steps.copy", **fields)

    def _position(self, cell: Cell) -> str:
        heading = self.column_heading(cell.col)
        return self.say("within-steps.position", row=cell.row + 1, column=heading)

    def _stand_in(self, step: Step) -> list[str]:
        """A sentence on the extra player, if the step is within a table for an odd count."""
        for visit in reversed(step.stack[:-1]):
            if (n := visit.call.given["n"]) % 2:
                extra = visit.block.grid.add + n + 1
                return [self.say("within-steps.stand-in", extra=extra, n=n)]
        return []

    @property
    def _works_in_numbers(self) -> bool:
        """Whether an unfinished table may hold seats or stand-ins, which have no names."""
        return bool(self.tournament.draw) or self.tournament.players.bit_count() > 1

    def cell_text(self, value: Any) -> str:
        return self.tournament.name(value)

    def unfilled_text(self) -> str:
        rest = self.say("figure.rest")
        while rest in self.tournament.names:
            rest = f"({rest})"
        return rest

    def column_heading(self, col: int) -> str:
        return self.round_name(col) if col else self.say("headings.player")

    def round_name(self, number: int) -> str:
        """What to call a round: a day, unless there are courts or times."""
        return self.say("figure.round" if self.tournament.plan else "figure.day", n=number)

    def texts(self, patch: Patch) -> list[list[str]]:
        """The label of each cell. The players are given, so their column is never empty."""
        draw = self.tournament.draw
        if self._works_in_numbers and patch.grid.span and not patch.finished:
            patch, draw = copy.copy(patch), ()
            patch.brief = True
        rows = super().texts(patch)
        for seat, row in zip(patch.rows, rows, strict=True) if patch.cols[0] == 0 else ():
            player = draw[seat] if seat < len(draw) else seat + 1
            row[0] = row[0] or (str(player) if patch.brief else self.cell_text(player))
        return rows

    @cached_property
    def _seat_of(self) -> Array:
        return np.argsort([0, *self.tournament.draw])

    def fills(self, patch: Patch) -> Fills:
        """The colour of each cell.

        Equal blocks share a fill. Where there are no numbers, a shade stands for each.
        """
        drawn = patch.finished and self.tournament.draw
        seats = (self._seat_of[patch.values] if drawn else patch.values) - 1
        half = (patch.grid.shape[0] + 1) // 2
        seats = seats.astype(object) if half >= 2**31 else seats  # or `% half` would overflow
        second = seats >= half
        if patch.text_size:
            indices, palette = second + 2 * np.array([col == 0 for col in patch.cols]), FLAT
        else:
            shade = (seats % half / half * SHADES).astype(int).clip(0, SHADES - 1)
            indices, palette = shade + SHADES * second, SHADED
        return Fills(np.where(patch.filled, indices, len(palette)), [*palette, "background"])

    def legend(self) -> Picture:
        say, players = self.say, self.tournament.players
        half = (players + 1) // 2
        rows: list[list[str | Picture]] = [
            [picture.swatch(fill), say("legend.range", first=first, last=last)]
            for fill, first, last in (("block-a", 1, half), ("block-b", half + 1, players))
            if first <= last
        ]
        heading = say("legend.seat") if self.tournament.draw else say("legend.opponent")
        return picture.table(["", heading], rows)


def _has_odd_halves(players: int) -> bool:
    return players % 4 == 2 and players > 2


def drawing_of(stage: Stage) -> TableDrawing:
    assert isinstance(stage.drawing, TableDrawing)
    return stage.drawing
