"""The fixtures as cards: `rounds` has a frame for each day, and `matches` has all the days."""

import math
from itertools import islice

from dnc_gallery import (
    Box,
    Frame,
    Frames,
    Picture,
    Stage,
    Text,
    View,
    lettering,
    picture,
)
from dnc_roundrobin.drawing import drawing_of
from dnc_roundrobin.fixtures import places_of, table, text
from dnc_roundrobin.sheets import as_frames, fixture_list, pages
from dnc_roundrobin.tournament import Day, Tournament
from dnc_roundrobin.words import WORDS

TEXT, NOTE, PITCH, MIDDLE = 30, 24, 56, 14
MATCHES_A_PAGE = 600
MOST_IN_CAPTION = 16


class _Cards:
    """A card for each day, all of one size: home on the left, away on the right."""

    def __init__(self, stage: Stage) -> None:
        self.say, self.rest = stage.say, stage.drawing.unfilled_text()
        self.tournament: Tournament = stage.solved.details
        self.tournament.check_listable()
        drawing = drawing_of(stage)
        self.sides, self.round_name = drawing.sides, drawing.round_name
        self.places = places_of(stage) if self.tournament.plan else {}
        players = self.tournament.players
        words = [
            *self.tournament.names,
            str(players),
            self.rest,
            *self.sides,
        ]
        self.side = max(map(lettering.text_width, words)) * TEXT + 36
        widest = max(map(lettering.text_width, self.places.values()), default=0)
        self.margin = widest and widest * NOTE + 16  # for where and when each match is
        self.rows = (players + 1) // 2

    def card(self, day: Day, columns: int = 1) -> Picture:
        name = self.tournament.name
        lines = [
            (name(home), name(away), "block-a", "block-b", self.places.get((day.number, n), ""))
            for n, (home, away) in enumerate(day.pairs(), 1)
        ]
        if day.resting:
            lines.append((name(day.resting), self.rest, "panel", "panel", ""))
        height = math.ceil(self.rows / columns)
        parts = [self._column(lines[at : at + height]) for at in range(0, len(lines), height)]
        heading = picture.centred(self.round_name(day.number), 38)
        return picture.column([heading, picture.row(parts, 44, 0)], 4, 0.5)

    def _column(self, lines: list[tuple[str, str, str, str, str]]) -> Picture:
        card = Picture(2 * self.side + MIDDLE + self.margin, PITCH * len(lines) + 36)
        for side, heading in enumerate(self.sides):
            x = side * (self.side + MIDDLE)
            card.add([Text(heading, x + self.side / 2, 16, 22, "muted")])
            for index, line in enumerate(lines):
                box = Box(x, 40 + PITCH * index, self.side, PITCH - 8)
                card.add([picture.rectangle(box, line[2 + side], "outline")])
                card.add([Text(line[side], *box.centre, TEXT)])
        for index, (*_, place) in enumerate(lines):
            y = 36 + PITCH * (index + 0.5)
            card.add([picture.line([(self.side, y), (self.side + MIDDLE, y)], "outline", 3)])
            if place:
                card.add([Text(place, 2 * self.side + MIDDLE + 16, y, NOTE, "muted", "start")])
        return card

    def caption(self, day: Day) -> str:
        say, name = self.say, self.tournament.name
        pairs = [
            say("{home} – {away}", home=name(home), away=name(away))
            for home, away in islice(day.pairs(), MOST_IN_CAPTION)
        ]
        if len(day.home) > MOST_IN_CAPTION:
            pairs.append("…")
        if day.resting:
            pairs.append(say("figure.resting", name=name(day.resting)))
        heading = self.round_name(day.number)
        return say("{name}: {subject}", name=heading, subject=say(", ").join(pairs))


def _no_matches(stage: Stage) -> Frame:
    text = stage.say("figure.no-matches")
    return Frame(picture.label(text), text)


def rounds_figure(stage: Stage) -> Frame | Frames:
    cards = _Cards(stage)
    columns = 1
    if cards.rows > 10:
        columns = max(1, round(math.sqrt(cards.rows * PITCH / (2 * cards.side))))

    def draw(index: int) -> Frame:
        day = cards.tournament.day(index)
        return Frame(cards.card(day, columns), cards.caption(day))

    days = cards.tournament.days
    return Frames(days, draw, WORDS("errors.fewer-frames")) if days else _no_matches(stage)


def matches_figure(stage: Stage) -> Frame | Frames:
    if stage.solved.details.plan and stage.solved.details.days:
        return as_frames(stage, fixture_list(stage))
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


ROUNDS = View("rounds", WORDS("views.rounds"), rounds_figure, text, table)
MATCHES = View("matches", WORDS("views.matches"), matches_figure, text, table, pages=pages)
