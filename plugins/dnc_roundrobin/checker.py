"""The checker of schedules. Its work is in `marking`, which a run does not need to load."""

from collections.abc import Iterator
from typing import Annotated, Any

from dnc_gallery import Array, Checker, Drawing, Fault, Option, Reading, Size, Words, ramp
from dnc_roundrobin.names import parse_names
from dnc_roundrobin.words import WORDS

Names = tuple[str, ...] | None


def check(
    table: Array,
    say: Words,
    *,
    players: Annotated[Size | None, WORDS("help.verify.players")] = None,
    legs: Annotated[Size | None, WORDS("help.verify.legs")] = None,
    names: Annotated[Names, Option(WORDS("help.verify.names"), parse_names, "A,B,C")] = None,
) -> Iterator[Fault]:
    """Check round-robin schedules: tables by player or by day, and lists of matches."""
    from dnc_roundrobin.marking.faults import faults_of

    return faults_of(table, say, players or (len(names) if names else None), legs, names)


def read(
    printout: Any, say: Words, *, players: int | None, legs: int | None, names: Names
) -> Iterator[Reading]:
    from dnc_roundrobin.marking.readings import readings

    return readings(printout, say, players or (len(names) if names else None), legs, names)


class ScheduleDrawing(Drawing):
    shades = ramp("panel", "block-a")


CHECKER = Checker(check, drawing=ScheduleDrawing, read=read)
