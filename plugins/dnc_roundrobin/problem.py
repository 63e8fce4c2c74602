"""The options of a tournament."""

import random
from pathlib import Path
from typing import Annotated, Any, Literal

from dnc_gallery import (
    BadInput,
    Encoding,
    Option,
    Seed,
    Sheet,
    Size,
    Solution,
    Solved,
    TooLarge,
    choose_seed,
    limits,
    notify,
)
from dnc_roundrobin import textbook
from dnc_roundrobin.bounds import LEGS
from dnc_roundrobin.day.clock import parse_interval, parse_length, parse_start
from dnc_roundrobin.day.holidays import parse_holidays
from dnc_roundrobin.names import check_count, parse_names, read_names
from dnc_roundrobin.roster import parse_columns
from dnc_roundrobin.rule import berger, doubling, quadrants
from dnc_roundrobin.tournament import Tournament
from dnc_roundrobin.words import WORDS

METHODS = {"quadrants": quadrants, "doubling": doubling, "berger": berger}
FOR_POWERS_OF_TWO = {**METHODS, "quadrants": textbook.quadrants, "doubling": textbook.doubling}
Names = Annotated[tuple[str, ...] | None, Option(parse=parse_names, metavar="A,B,C")]
Columns = Annotated[
    tuple[str, ...] | str | None, Option(parse=parse_columns, metavar="TEXT", repeats=True)
]
Holidays = Annotated[
    tuple[str, ...] | None, Option(parse=parse_holidays, metavar="DATE", repeats=True)
]
# A lesson's examples lack these.
OF_THE_DAY = dict.fromkeys(["courts", "start", "slot", "every", "skip"])
COLUMNS = {"round", "match", "slot", "court", "time"}


def parse_sides(value: Any) -> tuple[str, ...]:
    sides = parse_names(value)
    if len(sides) != 2 or COLUMNS & {side.lower() for side in sides}:
        raise BadInput(WORDS("errors.sides"))
    return sides


def solve(
    players: Size | None = None,
    method: Literal["quadrants", "doubling", "berger"] = "quadrants",
    legs: Size = 1,
    swap_last: bool = False,
    shuffle: bool = False,
    seed: Seed = None,
    names: Names = None,
    names_file: Path | None = None,
    column: Columns = None,
    header: bool | None = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    courts: Size | None = None,
    start: Annotated[str | None, Option(parse=parse_start, metavar="DATE")] = None,
    slot: Annotated[str | None, Option(parse=parse_length, metavar="LENGTH")] = None,
    every: Annotated[str | None, Option(parse=parse_interval, metavar="LENGTH")] = None,
    sides: Annotated[tuple[str, ...] | None, Option(parse=parse_sides, metavar="ONE,OTHER")] = None,
    skip: Holidays = None,
) -> Solution:
    if names and names_file:
        raise BadInput(WORDS("errors.names-twice"))
    reading = {"column": column, "header": header, "sheet": sheet, "encoding": encoding}
    for option, value in reading.items():
        if value is not None and not names_file:
            raise BadInput(WORDS("errors.no-names-file", option=option))
    if swap_last and method != "berger":
        raise BadInput(WORDS("errors.swap-last"))
    if legs > LEGS:
        raise TooLarge(WORDS("errors.limits.legs", legs=legs, most=LEGS))
    if names_file:
        names = read_names(
            names_file, column, header=header, sheet=sheet, encoding=encoding, players=players
        )
    elif names:
        check_count(players, names)
    if names and len(names) == 1:
        notify(WORDS("notices.one-entrant"))
    if seed is not None and not shuffle:
        notify(WORDS("notices.idle-seed"))
    players = len(names) if names else players or 8
    chosen = {"seed": choose_seed(seed)} if shuffle else {}
    draw = _draw(players, chosen["seed"]) if shuffle else ()
    leg = (FOR_POWERS_OF_TWO if players.bit_count() == 1 else METHODS)[method](players)
    tournament = Tournament(leg, method == "berger", legs, swap_last, draw, names or (), sides)
    timing = {"courts": courts, "start": start, "slot": slot, "every": every, "skip": skip}
    if any(timing.values()):
        from dnc_roundrobin.day.plan import Plan

        tournament.plan = Plan(tournament, courts, start, slot, every, skip)
    return Solution(
        tournament.table(),
        tournament,
        chosen,
        implied={"players": players, "names": names, **dict.fromkeys(["names_file", *reading])},
        no_recursion=WORDS("errors.berger"),
        unrecorded=[name for name, value in {**timing, "sides": sides}.items() if value is None],
    )


def _draw(players: int, seed: int) -> list[int]:
    if players > limits.TABLE_SIDE:
        raise TooLarge(WORDS("errors.limits.shuffle", most=limits.TABLE_SIDE))
    return random.Random(seed).sample(range(1, players + 1), players)


def exercise(solved: Solved) -> dict[str, Any]:
    """The options of a tournament with shuffled seats.

    A smaller table would be a part of the example, and a larger takes too long.
    """
    return {
        "players": 8 if solved.details.players.bit_count() == 1 else 6,
        "names": None,
        **OF_THE_DAY,
        "legs": 1,
        "shuffle": True,
        "seed": (solved.options["seed"] or 0) + 1,
    }


def stated_cost(solved: Solved) -> str | None:
    """The recurrence for a power of two. With other counts, some calls add a player or days."""
    costs = {"quadrants": "T(n) = 4T(n/2) + Θ(1)", "doubling": "T(n) = T(n/2) + Θ(n^2)"}
    return costs.get(solved.options["method"]) if solved.details.players.bit_count() == 1 else None
