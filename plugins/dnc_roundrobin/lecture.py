"""What a lesson says that cannot be derived from the rule."""

from dataclasses import replace
from functools import partial

from dnc_gallery import Lecture, Stage
from dnc_roundrobin.problem import OF_THE_DAY


def lecture(stage: Stage) -> Lecture:
    say, copies = stage.say, stage.solved.options["method"] == "doubling"
    general = Lecture(
        size=say("the number of players"),
        smallest=[
            {"players": n, "names": None, "legs": 1, "shuffle": False, "seed": None, **OF_THE_DAY}
            for n in (1, 2)
        ],
        same=say(
            "Half of the players, among themselves, are a round robin again. The other half "
            "needs the same table, with other numbers."
        ),
        question=say(
            "Why can no schedule be shorter than n − 1 days? (Each player has n − 1 "
            "matches, at most one a day.)"
        ),
        mistake=say("Reading the first column as day 1. It lists the players."),
        slip=say("Copying a block before it has been filled, or adding n and not n/2.")
        if copies
        else say("Passing the wrong first number to the top right or the bottom left."),
        task=[
            say(
                "The players have drawn the seats shown in the first column, from seat 1 "
                "down. Schedule the seats by the rule, and write each opponent as a player."
            ),
            say(
                "For 2h seats, the top left is the table for h, and the bottom left is that "
                "plus h. Each is copied diagonally."
            )
            if copies
            else say(
                "For 2h seats, solve each quadrant as the table for h. Add h to the top right "
                "and the bottom left."
            ),
        ],
        working=partial(_working, stage),
    )
    is_power = stage.solved.details.players.bit_count() == 1
    return (_for_a_power_of_two if is_power else _for_any_number)(stage, general, copies)


def _for_a_power_of_two(stage: Stage, general: Lecture, copies: bool) -> Lecture:
    say = stage.say
    four = say(
        "Each quadrant is the table for half the players, with its numbers shifted. On the "
        "left it is read as a half's own matches, and on the right as those between the "
        "halves."
    )
    return replace(
        general,
        setting=[say("The number of players is 2^{k}.")],
        same=general.same if copies else four,
        claim=say(
            "Each row and each column holds 1 to n once, and if i meets j on a day, j meets i."
        ),
        basis=say("One player has no matches."),
        step=say(
            "By the hypothesis that holds within each quadrant. Neighbouring quadrants have "
            "opposite halves of the numbers, and diagonal ones are equal, so it holds of "
            "the whole."
        ),
        work=say(
            "One call fills the top left. Copying it to the other three quadrants writes "
            "3n²/4 cells."
        )
        if copies
        else say("Four calls fill the quadrants, and a call does nothing else."),
    )


def _for_any_number(stage: Stage, general: Lecture, copies: bool) -> Lecture:
    say = stage.say
    conventions = [
        say(
            "An odd count borrows a last seat, and meeting it is a rest. If h is odd, the "
            "two who would rest meet, and the right has no quadrants."
        ),
        say(
            "Then on further day s, seat i of the first half meets seat h + 1 + (i + s − 1) mod h."
        ),
    ]
    one = say(
        "One call has about half the players, and the rest writes Θ(n²) cells. So T(n) = "
        "T(n/2) + Θ(n²), which is Θ(n²)."
    )
    four = say(
        "At most four calls have about half the players, and the rest is O(n²). That is "
        "O(n² log n), and for a power of two it is Θ(n²)."
    )
    return replace(
        general,
        claim=say(
            "In the table, each player meets every other once, and nobody plays twice in a day."
        ),
        basis=say("One player has no matches, and two meet once."),
        step=say(
            "An odd count borrows a player; half of n + 1 is still less than n. By the "
            "hypothesis each half is scheduled, and then each player meets all of the other "
            "half."
        ),
        work=one if copies else four,
        task=[*general.task, *conventions],
    )


def _working(stage: Stage) -> list[str]:
    say, tournament = stage.say, stage.solved.details
    players = " ".join(map(str, tournament.draw or range(1, tournament.players + 1)))
    return [
        *(
            say(
                "Seat {seat} meets the seats {others}.",
                seat=seat,
                others=" ".join(str(other or "–") for other in others),
            )
            for seat, *others in tournament.leg.window(*tournament.leg.whole).tolist()
        ),
        say(
            "Put each seat's player in its place. From seat 1, they are {players}.", players=players
        ),
    ]
