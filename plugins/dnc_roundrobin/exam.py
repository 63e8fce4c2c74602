"""The round robin in an exam: the four blocks of its table, and the matches of one day."""

from itertools import product
from random import Random

from dnc_gallery import Grid, Stage
from dnc_gallery.toolkit import Choice, Exam, Worked
from dnc_roundrobin.rule import berger


def is_fair(stage: Stage) -> bool:
    """Whether the draw has moved almost everyone, so that the textbook's table is of no use."""
    draw = stage.solved.details.draw
    return bool(draw) and sum(seat == player for seat, player in enumerate(draw, 1)) <= 1


def worked(stage: Stage) -> Worked:
    """The halves play within themselves on the early days, and meet each other on the late ones."""
    say, tournament = stage.say, stage.solved.details
    table = stage.solved.grid.window(*stage.solved.grid.whole).tolist()
    half = (tournament.players + 1) // 2
    early = max(1, half - 1 + half % 2)
    days = range(1, early + 1), range(early + 1, tournament.days + 1)

    def name(player: int) -> str:
        return stage.drawing.cell_text(player) if player else stage.drawing.unfilled_text()

    steps = []
    for columns, rows in product(filter(None, days), (range(half), range(half, len(table)))):
        texts = (" ".join(name(table[row][day]) for day in columns) for row in rows)
        ends = {
            "top": rows[0] + 1,
            "bottom": rows[-1] + 1,
            "first": columns[0],
            "last": columns[-1],
        }
        steps.append(say("scheme.block", rows=say("; ").join(texts), **ends))
    return Worked(steps)


def _matches(table: Grid, day: int) -> str:
    rows = table.window(*table.whole).tolist()
    if not 1 <= day < len(rows[0]):
        return ""
    return ", ".join(f"{row[0]}–{row[day]}" for row in rows if row[0] < row[day])


def state(stage: Stage, chance: Random) -> Choice | None:
    say, tournament = stage.say, stage.solved.details
    table, days = tournament.leg, tournament.days_a_leg
    if days < 4:
        return None
    day = chance.randint(days // 2 + 1, days)  # one on which the halves meet
    wrong = {
        "first-column": _matches(table, day - 1),
        "next-day": _matches(table, day + 1),
        "circle": _matches(berger(tournament.players), day),
        "from-the-end": _matches(table, days + 1 - day),
    }
    conventions = stage.lecture.task[1:]  # without the draw, since this question is about seats
    question = [say("choice.state", n=tournament.players, day=day), *conventions]
    return Choice(question, _matches(table, day), wrong, [])


EXAM = Exam(is_fair=is_fair, worked=worked, state=state)
