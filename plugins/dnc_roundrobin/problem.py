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
from dnc_roundrobin.day.clock import EXAMPLE, parse_interval, parse_length, parse_start
from dnc_roundrobin.day.holidays import parse_holidays
from dnc_roundrobin.names import check_count, parse_names, read_names
from dnc_roundrobin.roster import parse_columns
from dnc_roundrobin.rule import berger, doubling, quadrants
from dnc_roundrobin.tournament import Tournament

METHODS = {"quadrants": quadrants, "doubling": doubling, "berger": berger}
FOR_POWERS_OF_TWO = {**METHODS, "quadrants": textbook.quadrants, "doubling": textbook.doubling}
Names = Annotated[
    tuple[str, ...] | None, Option("The entrants, with commas.", parse_names, "A,B,C")
]
Columns = Annotated[
    tuple[str, ...] | str | None,
    Option(
        "The file's column of names, by its header or from 1. Repeat it to join columns.",
        parse_columns,
        "TEXT",
        repeats=True,
    ),
]
Holidays = Annotated[
    tuple[str, ...] | None,
    Option(
        "For a league: a date with no play, or a range DATE..DATE. Repeat it for more.",
        parse_holidays,
        "DATE",
        repeats=True,
    ),
]
# A lesson's examples lack these.
OF_THE_DAY = dict.fromkeys(["courts", "start", "slot", "every", "skip"])
COLUMNS = {"round", "match", "slot", "court", "time"}


def parse_sides(value: Any) -> tuple[str, ...]:
    sides = parse_names(value)
    if len(sides) != 2 or COLUMNS & {side.lower() for side in sides}:
        raise BadInput("give two names that no other column has, such as White,Black.")
    return sides


def solve(
    players: Annotated[Size | None, "How many play. Default: 8, or one for each name."] = None,
    method: Annotated[
        Literal["quadrants", "doubling", "berger"], "Four calls a level; one; or the league table."
    ] = "quadrants",
    legs: Annotated[Size, "How many times each pair meets, swapping sides."] = 1,
    swap_last: Annotated[bool, "Berger: swap the first leg's last two days."] = False,
    shuffle: Annotated[bool, "Draw the seats at random."] = False,
    seed: Seed = None,
    names: Names = None,
    names_file: Annotated[
        Path | None, "The entrants, as a list, a CSV or a workbook; - is standard input."
    ] = None,
    column: Columns = None,
    header: Annotated[bool | None, "Whether the file has a header. Default: detected."] = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    courts: Annotated[Size | None, "Give each match a slot, and one of so many courts."] = None,
    start: Annotated[
        str | None, Option(f"When play begins, such as {EXAMPLE}.", parse_start, "DATE")
    ] = None,
    slot: Annotated[
        str | None, Option("How long a slot lasts, such as 20m.", parse_length, "LENGTH")
    ] = None,
    every: Annotated[
        str | None,
        Option("For a league: from one round to the next, such as 7d.", parse_interval, "LENGTH"),
    ] = None,
    sides: Annotated[
        tuple[str, ...] | None,
        Option("What to call home and away, such as White,Black.", parse_sides, "ONE,OTHER"),
    ] = None,
    skip: Holidays = None,
) -> Solution:
    """Schedule a tournament in which everyone meets everyone, at most once a day."""
    if names and names_file:
        raise BadInput("--names and --names-file both give the entrants; use one of them.")
    reading = {"column": column, "header": header, "sheet": sheet, "encoding": encoding}
    for option, value in reading.items():
        if value is not None and not names_file:
            raise BadInput(f"--{option} says how to read --names-file; give that file too.")
    if swap_last and method != "berger":
        raise BadInput("--swap-last mends the Berger table only; add --method berger.")
    if legs > LEGS:
        raise TooLarge(f"--legs {legs} is over the limit; give {LEGS} or fewer.")
    if names_file:
        names, _ = read_names(
            names_file, column, header=header, sheet=sheet, encoding=encoding, players=players
        )
    elif names:
        check_count(players, names, "--names")
    if names and len(names) == 1:
        notify("there is one entrant. Put commas between names, or give a file with --names-file.")
    if seed is not None and not shuffle:
        notify("--seed has no effect without --shuffle.")
    players = len(names) if names else players or 8
    chosen = {"seed": choose_seed(seed)} if shuffle else {}
    draw = _draw(players, chosen["seed"]) if shuffle else ()
    leg = (FOR_POWERS_OF_TWO if players.bit_count() == 1 else METHODS)[method](players)
    tournament = Tournament(leg, method == "berger", legs, swap_last, draw, names or ())
    tournament.sides = sides
    timing = {"courts": courts, "start": start, "slot": slot, "every": every, "skip": skip}
    if any(timing.values()):
        from dnc_roundrobin.day.plan import Plan

        tournament.plan = Plan(tournament, courts, start, slot, every, skip)
    return Solution(
        tournament.table(),
        tournament,
        chosen,
        implied={"players": players, "names": names, **dict.fromkeys(["names_file", *reading])},
        no_recursion="the Berger table is not a recursion; try --method quadrants or doubling.",
        unrecorded=[name for name, value in {**timing, "sides": sides}.items() if value is None],
    )


def _draw(players: int, seed: int) -> list[int]:
    if players > limits.TABLE_SIDE:
        raise TooLarge(f"--shuffle draws at most {limits.TABLE_SIDE:,} seats; try fewer players.")
    return random.Random(seed).sample(range(1, players + 1), players)


def exercise(solved: Solved) -> dict[str, Any]:
    """Other seats, since a smaller table is a part of the example, and a larger takes too long."""
    return {
        "players": 8 if solved.details.players.bit_count() == 1 else 6,
        "names": None,
        **OF_THE_DAY,
        "legs": 1,
        "shuffle": True,
        "seed": (solved.options["seed"] or 0) + 1,
    }


def stated_cost(solved: Solved) -> str | None:
    """For a power of two. With other counts, some calls add a player or fill in more days."""
    costs = {"quadrants": "T(n) = 4T(n/2) + Θ(1)", "doubling": "T(n) = T(n/2) + Θ(n^2)"}
    return costs.get(solved.options["method"]) if solved.details.players.bit_count() == 1 else None
