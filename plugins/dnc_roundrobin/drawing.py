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
    @property
    def lists_fixtures(self) -> bool:
        """A table has no home and away, and a class need not hear of breaks."""
        return self.shown_in in ("rounds", "matches") or self.tournament.is_berger

    @property
    def tournament(self) -> Tournament:
        tournament: Tournament = self.solved.details
        return tournament

    def subject(self) -> str:
        return self.say("{n} {n:player|players}", n=self.tournament.players)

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
        rounds = (
            say("{n:,} {n:round|rounds}", n=t.days)
            if t.plan or self.shown_in == "crosstable"
            else say("{n:,} {n:day|days}", n=t.days)
        )
        counts = [rounds, say("{n:,} {n:match|matches}", n=t.matches)]
        # Where matches have changed places, so may the breaks.
        if self.lists_fixtures and t.breaks is not None and not (t.plan and t.plan.mixes_rounds):
            counts.append(say("{n:,} {n:break|breaks}", n=t.breaks))
        if t.plan and t.plan.has_courts:
            counts.append(
                say(
                    "{slots:,} {slots:slot|slots} on {n} {n:court|courts}",
                    slots=t.plan.slots,
                    n=t.plan.courts,
                )
            )
        if t.plan and t.plan.waits:
            shortest, longest = t.plan.waits
            counts.append(
                say(
                    "shortest wait {shortest} {shortest:slot|slots}, longest wait {longest}",
                    shortest=shortest,
                    longest=longest,
                )
            )
        return say("{name}: {subject}", name=self.subject(), subject=say(", ").join(counts))

    def advice(self) -> str:
        say, t = self.say, self.tournament
        if (t.plan or t.sides) and self.shown_in == "result":
            return say(
                "--view matches lists the matches with {what}",
                what=say("their slots or times") if t.plan else say.listed(self.sides),
            )
        if not self.lists_fixtures or t.legs == 1 or not (t.plan or t).has_three_homes:
            return ""
        side = t.sides[0] if t.sides else say("home")
        if t.swap_last or not t.has_three_homes:
            return say("in this order of play, someone has three {side} games running", side=side)
        return say(
            "someone has three {side} games running, which {remedy} avoids between the "
            "first two legs",
            side=side,
            remedy="--swap-last" if t.is_berger else "--method berger --swap-last",
        )

    @property
    def sides(self) -> Sequence[str]:
        return self.tournament.sides or (self.say("Home"), self.say("Away"))

    def problem(self) -> list[str]:
        say, t = self.say, self.tournament
        often = say("once") if t.legs == 1 else say("{n} times", n=t.legs)
        return [
            say(
                "Schedule {players} in {days}, so that each meets every other {often}.",
                players=self.subject(),
                days=say("{n:,} {n:day|days}", n=t.days),
                often=often,
            ),
            say("Nobody plays twice in a day. A row gives one player's opponent on each day."),
        ]

    def base_case(self) -> list[str]:
        return [
            self.say("One player has nobody to meet, so the table is just that player."),
            self.say("One level up, two players meet on a single day."),
        ]

    def rule_notes(self) -> list[str]:
        say, players = self.say, self.tournament.players
        even = players + players % 2
        notes = []
        if players % 2:
            notes.append(
                say("The count is odd, so add player {n}: meeting them is a rest.", n=even)
            )
        if even % 4 and even > 2:
            notes.append(say("The two who would rest meet. Then the halves meet in rotation."))
        return notes or [
            say("On the left each half plays within itself; on the right the halves meet.")
        ]

    def part_name(self, shape: Shape) -> str:
        return self.say("the {n}-player table", n=shape[0])

    def sentence(self, step: Step) -> str | None:
        say, block = self.say, step.block
        if block is None or block.visible is None:
            return None
        if step.kind == "fill":
            return say("On the days that remain, the halves meet in rotation.")
        if step.kind == "edit":
            if block.grid.node.edit and block.grid.node.edit.kind == "renumber":
                return say("Put the players in the seats that they drew.")
            if block.window.height % 2:
                return say("Drop the extra player: whoever would meet them rests.")
            return say("On each day, the two who would rest meet each other.")
        if not step.stack:
            return say("The next leg repeats the days of the first.")
        return say.sentences([self._writing(step), *self._stand_in(step)])

    def _writing(self, step: Step) -> str:
        """What a step wrote, in the names or the numbers that its figure shows."""
        assert step.block and step.block.visible
        say, grid, window = self.say, step.block.grid, step.block.visible
        fields = {"size": window.shape, "at": self._position(window.corner)}
        if step.kind == "base":
            seat = grid.window(0, 0, 1, 1).item()
            value = str(seat) if self._works_in_numbers else self.cell_text(seat)
            return say("Base case: write {value} at {at}.", value=value, **fields)
        if step.source is None:
            return say("Solve the {size} block at {at} by recursion.", **fields)
        fields["source"] = self._position(step.source.window.corner)
        if offset := grid.add - step.source.grid.add:
            how = say("add {n}", n=offset)
            return say("Copy the {size} block at {source} to {at}: {how}.", how=how, **fields)
        return say("Copy the {size} block at {source} to {at}.", **fields)

    def _position(self, cell: Cell) -> str:
        heading = self.column_heading(cell.col)
        return self.say("(row {row}, {column})", row=cell.row + 1, column=heading)

    def _stand_in(self, step: Step) -> list[str]:
        """Within the table for an odd count, one number belongs to nobody in it."""
        for visit in reversed(step.stack[:-1]):
            if (n := visit.call.given["n"]) % 2:
                extra = visit.block.grid.add + n + 1
                return [
                    self.say(
                        "Here {extra} is a stand-in with no row, since {n} is odd.",
                        extra=extra,
                        n=n,
                    )
                ]
        return []

    @property
    def _works_in_numbers(self) -> bool:
        """Whether an unfinished table may hold seats or stand-ins, which have no names."""
        return bool(self.tournament.draw) or self.tournament.players.bit_count() > 1

    def cell_text(self, value: Any) -> str:
        return self.tournament.name(value)

    def unfilled_text(self) -> str:
        rest = self.say("rest")
        while rest in self.tournament.names:
            rest = f"({rest})"
        return rest

    def column_heading(self, col: int) -> str:
        return self.round_name(col) if col else self.say("Player")

    def round_name(self, number: int) -> str:
        """With courts or times, a round is no longer a day."""
        say = self.say
        return say("Round {n}", n=number) if self.tournament.plan else say("Day {n}", n=number)

    def texts(self, patch: Patch) -> list[list[str]]:
        """The players are part of the problem, so their column is never empty."""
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
        """Equal blocks share a fill. Where there are no numbers, a shade stands for each."""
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
            [picture.swatch(fill), say("{first} to {last}", first=first, last=last)]
            for fill, first, last in (("block-a", 1, half), ("block-b", half + 1, players))
            if first <= last
        ]
        heading = say("opponent's seat") if self.tournament.draw else say("opponent")
        return picture.table(["", heading], rows)


def drawing_of(stage: Stage) -> TableDrawing:
    assert isinstance(stage.drawing, TableDrawing)
    return stage.drawing
