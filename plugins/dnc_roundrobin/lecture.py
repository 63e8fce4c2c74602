"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    is_even = stage.solved.details.players.bit_count() == 1
    work = {
        "quadrants": say("Four calls fill the quadrants, and a call does nothing else."),
        "doubling": say(
            "One call fills the top left. Copying it to the other three quadrants writes "
            "3n²/4 cells."
        ),
    }
    if is_even:
        basis = say("One player has no matches.")
        step = say(
            "Each half first plays within itself, on the same days. In the copied blocks, "
            "each row and each column holds the whole other half once."
        )
        rule = say(
            "For 2h seats, the top left is the table for h, and the bottom left is that "
            "plus h. Each is copied diagonally."
        )
    else:
        basis = say("One player has no matches, and two meet once.")
        step = say(
            "An odd count borrows a player, whose opponents rest. An even count solves both "
            "halves, and then pairs each player with all of the other half."
        )
        rule = say(
            "An odd count borrows a last seat, and meeting it is a rest. Of two odd halves "
            "of h, those who would rest meet; on further day s, seat i meets the one s "
            "places after i + h, round that half."
        )

    def working() -> list[str]:
        tournament = stage.solved.details
        rows = (
            " ".join(map(str, row)) for row in tournament.leg.window(*tournament.leg.whole).tolist()
        )
        players = " ".join(map(str, tournament.draw or range(1, tournament.players + 1)))
        return [
            say("By seats, with 0 for any rest, the rows are: {rows}.", rows=say("; ").join(rows)),
            say(
                "Put each seat's player in its place. From seat 1, they are {players}.",
                players=players,
            ),
        ]

    return Lecture(
        working=working,
        size=say("the number of players"),
        setting=[say("The number of players is 2^{k}.")] * is_even,
        smallest=[
            {"players": n, "names": None, "legs": 1, "shuffle": False, "seed": None} for n in (1, 2)
        ],
        same=say(
            "Half of the players, among themselves, are a round robin again. The other half "
            "needs the same table, with other numbers."
        ),
        claim=say(
            "In the table, each player meets every other once, and nobody plays twice in a day."
        ),
        basis=basis,
        step=step,
        work=work.get(stage.solved.options["method"], "") * is_even,
        question=say(
            "Why can no schedule be shorter than n − 1 days? (Each player has n − 1 "
            "matches, at most one a day.)"
        ),
        mistake=say("Reading the first column as day 1. It lists the players."),
        slip=say("Copying a block before it has been filled, or adding n and not n/2."),
        task=[
            say(
                "The players have drawn the seats shown in the first column, from seat 1 "
                "down. Schedule the seats by the rule, and write each opponent as a player."
            ),
            rule,
        ],
    )
