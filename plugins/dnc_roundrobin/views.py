"""The fixtures: `rounds` has a frame for each day, and `matches` is the whole list."""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from dnc_gallery import (
    Array,
    Box,
    Frame,
    Frames,
    Picture,
    Stage,
    Table,
    Text,
    View,
    lettering,
    picture,
)
from dnc_roundrobin.tournament import Day, Tournament

HEADER = ("round", "match", "home", "away")
TEXT, PITCH, MIDDLE = 30, 56, 14
MATCHES_A_PAGE, ROWS_A_BAND = 600, 2**16
MOST_IN_CAPTION = 16


def _pairs(tournament: Tournament, day: Day) -> Iterator[tuple[str, str]]:
    names = (map(tournament.name, side.tolist()) for side in (day.home, day.away))
    return zip(*names, strict=True)


class _Cards:
    """A card for each day, all of one size: home on the left, away on the right."""

    def __init__(self, stage: Stage) -> None:
        self.say, self.rest = stage.say, stage.drawing.unfilled_text()
        self.tournament: Tournament = stage.solved.details
        self.tournament.check_listable()
        players = self.tournament.players
        words = [
            *self.tournament.names,
            str(players),
            self.rest,
            self.say("Home"),
            self.say("Away"),
        ]
        self.side = max(map(lettering.text_width, words)) * TEXT + 36
        self.rows = (players + 1) // 2

    def card(self, day: Day, columns: int = 1) -> Picture:
        lines = [(*pair, "block-a", "block-b") for pair in _pairs(self.tournament, day)]
        if day.resting:
            lines.append((self.tournament.name(day.resting), self.rest, "panel", "panel"))
        height = math.ceil(self.rows / columns)
        parts = [self._column(lines[at : at + height]) for at in range(0, len(lines), height)]
        heading = picture.centred(self.say("Day {n}", n=day.number), 38)
        return picture.column([heading, picture.row(parts, 44, 0)], 4, 0.5)

    def _column(self, lines: list[tuple[str, str, str, str]]) -> Picture:
        card = Picture(2 * self.side + MIDDLE, PITCH * len(lines) + 36)
        for side, heading in enumerate((self.say("Home"), self.say("Away"))):
            x = side * (self.side + MIDDLE)
            card.add([Text(heading, x + self.side / 2, 16, 22, "muted")])
            for index, line in enumerate(lines):
                box = Box(x, 40 + PITCH * index, self.side, PITCH - 8)
                card.add([picture.rectangle(box, line[2 + side], "outline")])
                card.add([Text(line[side], *box.centre, TEXT)])
        for index in range(len(lines)):
            y = 36 + PITCH * (index + 0.5)
            card.add([picture.line([(self.side, y), (self.side + MIDDLE, y)], "outline", 3)])
        return card

    def caption(self, day: Day) -> str:
        pairs = [
            self.say("{home} – {away}", home=home, away=away)
            for home, away in islice(_pairs(self.tournament, day), MOST_IN_CAPTION)
        ]
        pairs += ["…"] * (len(day.home) > MOST_IN_CAPTION)
        if day.resting:
            pairs.append(self.say("{name} rests", name=self.tournament.name(day.resting)))
        name = self.say("Day {n}", n=day.number)
        return self.say("{name}: {subject}", name=name, subject=self.say(", ").join(pairs))


def _no_matches(stage: Stage) -> Frame:
    text = stage.say("One player has no matches.")
    return Frame(picture.label(text), text)


def rounds_figure(stage: Stage) -> Frame | Frames:
    cards = _Cards(stage)
    columns = max(1, round(math.sqrt(cards.rows * PITCH / (2 * cards.side)) * (cards.rows > 10)))

    def draw(index: int) -> Frame:
        day = cards.tournament.day(index)
        return Frame(cards.card(day, columns), cards.caption(day))

    days = cards.tournament.days
    return Frames(days, draw, "try --view matches --format csv") if days else _no_matches(stage)


def matches_figure(stage: Stage) -> Frame | Frames:
    cards = _Cards(stage)
    tournament = cards.tournament
    if not tournament.days:
        return _no_matches(stage)
    a_page = min(tournament.days, max(1, MATCHES_A_PAGE // cards.rows))
    columns = math.ceil(cards.rows / 32)
    model = cards.card(tournament.day(0), columns)
    down = max(1, round(math.sqrt(a_page * model.width / model.height / 1.8)))

    def draw(page: int) -> Frame:
        days = range(tournament.days)[page * a_page :][:a_page]
        shown = [cards.card(tournament.day(index), columns) for index in days]
        return Frame(picture.rows_of(shown, math.ceil(a_page / down), 44), stage.drawing.summary())

    pages = math.ceil(tournament.days / a_page)
    return Frames(pages, draw, "try --format csv") if pages > 1 else draw(0)


def text(stage: Stage) -> Iterator[str]:
    tournament: Tournament = stage.solved.details
    say, days = stage.say, tournament.all_days()
    header = [say("Day"), say("Match"), say("Home"), say("Away")]
    widest = (
        [str(tournament.days)],
        [str(tournament.players)],
        tournament.names or [str(tournament.players)],
    )
    widths = [
        max(map(lettering.columns, [top, *more])) for top, more in zip(header, widest, strict=False)
    ]

    def line(day: object, match: object, home: str, away: str) -> str:
        cells = zip((str(day), str(match), home), widths, (True, True, False), strict=True)
        return "  ".join([*(lettering.padded(*cell) for cell in cells), away])

    yield line(*header)
    for day in days:
        yield from [""] * (day.number > 1)
        for match, pair in enumerate(_pairs(tournament, day), 1):
            yield line(day.number, match, *pair)
        if day.resting:
            yield line(day.number, "-", tournament.name(day.resting), stage.drawing.unfilled_text())


def _records(days: list[Day]) -> Array:
    """0 stands for an empty field."""
    matches = len(days[0].home)
    records = np.zeros((len(days), matches + bool(days[0].resting), len(HEADER)), np.int32)
    records[:, :, 0] = [[day.number] for day in days]
    records[:, :matches, 1] = np.arange(1, matches + 1)
    records[:, :matches, 2], records[:, :matches, 3] = (
        [d.home for d in days],
        [d.away for d in days],
    )
    records[:, matches:, 2] = [[day.resting] for day in days]
    return records.reshape(-1, len(HEADER))


def table(stage: Stage) -> Table:
    tournament: Tournament = stage.solved.details
    days, a_band = tournament.all_days(), max(1, 2 * ROWS_A_BAND // tournament.players)
    numbers = [None, *range(1, tournament.players + 1)]
    entrants = [None, *tournament.names] if tournament.names else numbers
    batches = iter(lambda: list(islice(days, a_band)), [])
    return Table(map(_records, batches), HEADER, {1: numbers, 2: entrants, 3: entrants})


ROUNDS = View("rounds", "A frame for each day's pairings", rounds_figure, text, table)
MATCHES = View("matches", "The fixture list, with home and away", matches_figure, text, table)
