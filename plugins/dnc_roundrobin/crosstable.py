"""The grid for the wall: a row and a column for each player, with room for results and totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from dnc_gallery import (
    Box,
    Frame,
    Frames,
    Mark,
    Picture,
    Stage,
    Table,
    Text,
    TooLarge,
    View,
    lettering,
    picture,
)
from dnc_roundrobin.bounds import CROSSTABLE_CELLS
from dnc_roundrobin.tournament import Tournament
from dnc_roundrobin.words import WORDS

TEXT, NOTE, HEIGHT, WIDTH = 30, 20, 84, 132
WIDEST_NAME, NAME_LINES = 12, 3  # ems in the first column; lines in the first row
MARGIN, LEAST_ON_PAPER = 80, 12  # on a page, at two units to the point
ROOM = 6  # characters for a result, in text
Games = dict[tuple[int, int], list[tuple[int, int]]]


def _games(stage: Stage) -> Games:
    """For each player and opponent: each round in which they meet, and the player's side."""
    tournament: Tournament = stage.solved.details
    if tournament.players**2 * tournament.legs > CROSSTABLE_CELLS:
        raise TooLarge(WORDS("errors.limits.crosstable", most=CROSSTABLE_CELLS))
    games = defaultdict(list)
    for day in tournament.all_days():
        for home, away in day.pairs():
            games[home, away].append((day.number, 0))
            games[away, home].append((day.number, 1))
    return games


def _cells(stage: Stage) -> Iterator[list[str | None]]:
    """The cells of each row, after its name. Each is empty, or has the sides if named."""
    tournament: Tournament = stage.solved.details
    games, sides, players = _games(stage), tournament.sides, range(1, tournament.players + 1)

    def cell(one: int, other: int) -> str | None:
        if one == other:
            return "X"
        return " / ".join(sides[side] for _, side in games[one, other]) if sides else None

    return ([cell(one, other) for other in players] for one in players)


def _names(tournament: Tournament) -> list[str]:
    return [tournament.name(player) for player in range(1, tournament.players + 1)]


def table(stage: Stage) -> Table:
    tournament: Tournament = stage.solved.details
    rows = list(_cells(stage))
    names = _names(tournament)
    entrants = names if tournament.names else range(1, tournament.players + 1)
    records = [[name, *row, None] for name, row in zip(entrants, rows, strict=True)]

    def headed(first: str, last: str) -> Table:
        header = [_unlike(first, names), *names, _unlike(last, names)]
        return Table([np.array(records, object)], header)

    in_words = headed(stage.say("headings.player"), stage.say("headings.total"))
    return headed("player", "total")._replace(for_people=lambda: in_words)


def _unlike(heading: str, names: list[str]) -> str:
    """A heading that is no player's name, since both are keys in JSON."""
    while heading in names:
        heading += "_"
    return heading


def text(stage: Stage) -> Iterator[str]:
    tournament: Tournament = stage.solved.details
    cells, names = list(_cells(stage)), _names(tournament)
    rows = [[stage.say("headings.player"), *names, stage.say("headings.total")]]
    rows += [
        [name, *(cell or "" for cell in row), ""] for name, row in zip(names, cells, strict=True)
    ]
    first, *others = zip(*rows, strict=True)
    widths = [max(map(lettering.columns, first))]
    for top, *rest in others:
        written = max(map(lettering.columns, rest)) if tournament.sides else 0
        widths.append(max(lettering.columns(top), written + ROOM * tournament.legs))
    rule = "+" + "+".join("-" * (width + 2) for width in widths) + "+"
    yield rule
    for row in rows:
        padded = (
            lettering.padded(cell, width, right=False)
            for cell, width in zip(row, widths, strict=True)
        )
        yield from (f"| {' | '.join(padded)} |", rule)


class _Wall:
    def __init__(self, stage: Stage) -> None:
        self.say, self.games = stage.say, _games(stage)
        self.tournament: Tournament = stage.solved.details
        self.names = _names(self.tournament)
        self.sides = self.tournament.sides
        notes = [self._note(self.tournament.days, side) for side in (0, 1)]
        self.part = max(
            WIDTH if self.tournament.legs == 1 else HEIGHT,
            max(map(lettering.text_width, notes)) * NOTE + 16,
        )
        self.width = self.part * self.tournament.legs
        tops = [lettering.wrapped(name, (self.width - 12) / (TEXT * 0.8)) for name in self.names]
        is_whole = all(
            len(top) <= NAME_LINES
            and "".join(top).replace(" ", "") == name.replace(" ", "")
            and self._keeps_words(name)
            for name, top in zip(self.names, tops, strict=True)
        )
        # Names that do not fit above the columns are numbered instead.
        self.tops = tops if is_whole else [[str(number)] for number in range(1, len(tops) + 1)]
        sides = self.names if is_whole else [f"{n}. {name}" for n, name in enumerate(self.names, 1)]
        self.lefts = [
            lettering.wrapped(name, max(WIDEST_NAME, lettering.text_width(name) * 0.6))
            for name in sides
        ]
        widest = max(
            lettering.text_width(line)
            for lines in [[self.say("headings.player")], *self.lefts]
            for line in lines
        )
        self.left = widest * TEXT + 36
        self.top = max(HEIGHT, max(map(len, self.tops)) * TEXT + 24)

    def _keeps_words(self, name: str) -> bool:
        widest = max(map(lettering.text_width, map(str.strip, lettering.words_of(name))), default=0)
        return bool(widest * TEXT * 0.8 <= self.width - 12)

    def _note(self, round: int, side: int) -> str:
        name = self.say("crosstable.round", n=round)
        return f"{name} {self.sides[side]}" if self.sides else name

    def picture(self) -> Picture:
        count = len(self.names)
        totals = self.left + count * self.width
        player, total = self.say("headings.player"), self.say("headings.total")
        wall = Picture(totals + WIDTH, self.top + count * HEIGHT)
        wall.add(_cell(Box(0, 0, self.left, self.top), "block-a", [player], is_left=True))
        wall.add(_cell(Box(totals, 0, WIDTH, self.top), "block-b", [total]))
        for at in range(count):
            x, y = self.left + at * self.width, self.top + at * HEIGHT
            size = TEXT if len(self.tops[at]) == 1 and not self.tournament.names else TEXT * 0.8
            wall.add(_cell(Box(x, 0, self.width, self.top), "block-a", self.tops[at], size))
            wall.add(_cell(Box(0, y, self.left, HEIGHT), "block-a", self.lefts[at], is_left=True))
            wall.add(_cell(Box(totals, y, WIDTH, HEIGHT), None))
            for other in range(count):
                wall.add(self._result(at, other))
        before_totals = picture.line([(totals, 0), (totals, wall.height)], "ink", 3)
        border = picture.rectangle(Box(0, 0, wall.width, wall.height), None, "ink", 3)
        return wall.add([before_totals, border]).holding(self.left, self.top)

    def _result(self, one: int, other: int) -> Iterator[Mark]:
        box = Box(self.left + other * self.width, self.top + one * HEIGHT, self.width, HEIGHT)
        for leg, game in enumerate(self.games.get((one + 1, other + 1), ())):
            x = box.x + leg * self.part
            yield Text(self._note(*game), x + 8, box.y + NOTE * 0.85, NOTE, "muted", "start")
            if leg:
                yield picture.line([(x, box.y), (x, box.bottom)], "grid")
        yield from _cell(box, "outline" if one == other else None)


def _cell(
    box: Box, fill: str | None, lines: Sequence[str] = (), size: float = TEXT, is_left: bool = False
) -> Iterator[Mark]:
    yield picture.rectangle(box, fill, "outline", 1.5)
    x, y = box.centre
    for number, line in enumerate(lines):
        down = y + (number - (len(lines) - 1) / 2) * size * 1.15
        if is_left:
            yield Text(line, box.x + 18, down, size, anchor="start")
        else:
            yield Text(line, x, down, size)


def figure(stage: Stage) -> Frame:
    caption = stage.say("crosstable.caption")
    return Frame(_Wall(stage).picture(), caption)


def pages(stage: Stage, title: str) -> Frames | None:
    """The grid on a sheet of A4, either way up. If it would be too small, it keeps its size."""
    wall = _Wall(stage).picture()
    width, height = picture.A4[::-1] if wall.width > wall.height else picture.A4
    room = width - 2 * MARGIN
    heading = picture.fit(picture.paragraph(title, room, TEXT), room, 84)
    below = MARGIN + heading.height + 16
    fitted = picture.fit(wall, room, height - below - MARGIN, most=1.5)
    if fitted.width / wall.width * NOTE < LEAST_ON_PAPER:
        return None
    page = Picture(width, height).put(heading, MARGIN, MARGIN).put(fitted, MARGIN, below)
    return Frames(1, lambda _: Frame(page, title))


CROSSTABLE = View("crosstable", WORDS("views.crosstable"), figure, text, table, pages=pages)
