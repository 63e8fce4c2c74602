"""The options of a tournament."""

import random
from pathlib import Path
from typing import Annotated, Any, Literal

from dnc_gallery import (
    BadInput,
    Option,
    Seed,
    Size,
    Solution,
    Solved,
    TooLarge,
    choose_seed,
    limits,
    notify,
)
from dnc_roundrobin.names import parse_names, read_names
from dnc_roundrobin.rule import berger, doubling, quadrants
from dnc_roundrobin.tournament import Tournament

METHODS = {"quadrants": quadrants, "doubling": doubling, "berger": berger}
Names = Annotated[
    tuple[str, ...] | None, Option("The entrants, with commas.", parse_names, "A,B,C")
]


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
        Path | None, "The entrants, as a list or a CSV; - is standard input."
    ] = None,
    column: Annotated[str | None, "The file's column of names, by its header or from 1."] = None,
) -> Solution:
    """Schedule a tournament in which everyone meets everyone, at most once a day."""
    if names and names_file:
        raise BadInput("--names and --names-file both give the entrants; use one of them.")
    if column is not None and not names_file:
        raise BadInput("--column picks a column of --names-file; give that file too.")
    if swap_last and method != "berger":
        raise BadInput("--swap-last mends the Berger table only; add --method berger.")
    if legs > limits.LEGS:
        raise TooLarge(f"--legs {legs} is over the limit; give {limits.LEGS} or fewer.")
    source = "--names"
    if names_file:
        names, source = read_names(names_file, column)
    if names and players not in (None, len(names)):
        raise BadInput(
            f"--players is {players}, but there are {len(names)} names in {source}; leave "
            "--players out, or mend the list."
        )
    if names and len(names) == 1:
        notify("there is one entrant. Put commas between names, or give a file with --names-file.")
    if seed is not None and not shuffle:
        notify("--seed has no effect without --shuffle.")
    players = len(names) if names else players or 8
    chosen = {"seed": choose_seed(seed)} if shuffle else {}
    draw = _draw(players, chosen["seed"]) if shuffle else ()
    leg = METHODS[method](players)
    tournament = Tournament(leg, method == "berger", legs, swap_last, draw, names or ())
    return Solution(
        tournament.table(),
        tournament,
        chosen,
        implied={"players": players, "names": names, "names_file": None, "column": None},
        no_recursion="the Berger table is not a recursion; try --method quadrants or doubling.",
    )


def _draw(players: int, seed: int) -> list[int]:
    if players > limits.TABLE_SIDE:
        raise TooLarge(f"--shuffle draws at most {limits.TABLE_SIDE:,} seats; try fewer players.")
    return random.Random(seed).sample(range(1, players + 1), players)


def exercise(solved: Solved) -> dict[str, Any]:
    """One more doubling after 8; otherwise a small count of the same kind."""
    players = solved.details.players
    usual, other = (8, 16) if players.bit_count() == 1 else (6, 5)
    return {
        "players": other if players == usual else usual,
        "names": None,
        "legs": 1,
        "shuffle": False,
        "seed": None,
    }
