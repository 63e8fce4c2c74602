"""What a lesson says that cannot be derived from the rule."""

from functools import partial

from dnc_gallery import Lecture, Stage
from dnc_roundrobin.problem import OF_THE_DAY


def lecture(stage: Stage) -> Lecture:
    """The sentences that depend on the options. The host adds the others from words.toml."""
    say, terms = stage.say, stage.drawing.terms()
    method = "doubling" if stage.solved.options["method"] == "doubling" else "quadrants"
    count = "power-of-two" if stage.solved.details.players.bit_count() == 1 else "any-number"

    def each(key: str) -> list[str]:
        return say.each(f"lesson.{key}", **terms)

    def text(key: str) -> str:
        return say.sentences(each(key))

    return Lecture(
        setting=each(f"setting.{count}"),
        smallest=[
            {"players": n, "names": None, "legs": 1, "shuffle": False, "seed": None, **OF_THE_DAY}
            for n in (1, 2)
        ],
        same=text(f"same.{count}.{method}") or text("same"),
        claim=text(f"claim.{count}"),
        basis=text(f"basis.{count}"),
        step=text(f"step.{count}"),
        work=text(f"work.{count}.{method}"),
        slip=text(f"slip.{method}"),
        task=[*each("task"), *each(f"task.{method}"), *each(f"task.{count}")],
        working=partial(_working, stage),
    )


def _working(stage: Stage) -> list[str]:
    say, tournament = stage.say, stage.solved.details
    seats = [
        say("working.seat", seat=seat, others=" ".join(str(other or "–") for other in others))
        for seat, *others in tournament.leg.window(*tournament.leg.whole).tolist()
    ]
    players = " ".join(map(str, tournament.draw or range(1, tournament.players + 1)))
    return [*seats, say("working.draw", players=players)]
