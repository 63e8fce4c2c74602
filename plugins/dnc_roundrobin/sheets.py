"""The fixture list as a ruled table: on pages of A4, or in columns for a slide."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from dnc_gallery import (
    Box,
    Frame,
    Frames,
    Picture,
    Stage,
    Text,
    TooLarge,
    lettering,
    limits,
    picture,
)
from dnc_roundrobin.fixtures import NAMES, headings, lines
from dnc_roundrobin.words import WORDS

BODY = Box(90, 150, 1010, 1430)  # of a page
ON_PAPER, LEAST_ON_PAPER, ON_A_SLIDE = 22, 18, 30  # the size of the text
SHORT_LIST = 45  # matches whose cards can still be read when they are printed on one page
PADDING, LINE, ROW = 0.55, 1.25, 0.35  # ems: beside a cell's text, for each line, and between rows
SLIDE_WIDTH, SLIDE_HEIGHT, WIDEST_NAME = 2400, 1200, 16


class Listed(NamedTuple):
    """The headings, and each row's cells after the number of its round or its slot."""

    header: list[str]
    lines: list[tuple[int, list[str]]]


def fixture_list(stage: Stage) -> Listed:
    return Listed(headings(stage), list(lines(stage)))


class Row(NamedTuple):
    """A row of the sheet. Each cell is the lines of its text."""

    group: int
    cells: list[list[str]]

    @property
    def ems(self) -> float:
        return max(map(len, self.cells)) * LINE + ROW


class Sheet:
    """The fixtures in rows and columns. Names wrap if it would be over `widest` ems wide."""

    def __init__(self, rows: Listed, widest: float) -> None:
        header, listed = rows
        columns = zip(header, *(cells for _, cells in listed), strict=True)
        self.widths = [
            max(map(lettering.text_width, set(cells))) + 2 * PADDING for cells in columns
        ]
        others = math.fsum(width for at, width in enumerate(self.widths) if at not in NAMES)
        for at in NAMES:
            self.widths[at] = min(self.widths[at], (widest - others) / 2)
        self.header, *self.rows = (
            Row(group, self._wrapped(cells)) for group, cells in [(0, header), *listed]
        )

    def _wrapped(self, cells: list[str]) -> list[list[str]]:
        return [
            [text]
            if lettering.text_width(text) + 2 * PADDING <= width + 1e-6
            else lettering.wrapped(text, width - 2 * PADDING)
            for text, width in zip(cells, self.widths, strict=True)
        ]

    def parts(self, ems: float) -> list[list[Row]]:
        """The rows in parts, each of which fits that height under the header.

        A round or a slot stays whole if it can.
        """
        parts: list[list[Row]] = [[]]
        used = self.header.ems
        for row in self.rows:
            if parts[-1] and used + row.ems > ems:
                together = sum(other.group == row.group for other in parts[-1])
                kept = len(parts[-1])
                if 3 * together <= kept:
                    kept -= together
                parts[-1:] = parts[-1][:kept], parts[-1][kept:]
                used = self.header.ems + math.fsum(other.ems for other in parts[-1])
            parts[-1].append(row)
            used += row.ems
        return parts

    def drawn(self, rows: Sequence[Row], size: float, width: float = 0) -> Picture:
        """Some rows under the header, stretched to `width` if that is wider."""
        spare = max(0, width / size - math.fsum(self.widths)) / len(self.widths)
        widths = [(own + spare) * size for own in self.widths]
        whole = Picture(
            math.fsum(widths), math.fsum(row.ems for row in [self.header, *rows]) * size
        )
        y = 0.0
        for row in [self.header, *rows]:
            box = Box(0, y, whole.width, row.ems * size)
            if row is self.header or row.group % 2 == 0:
                whole.add([picture.rectangle(box, "block-a" if row is self.header else "panel")])
            x = 0.0
            for at, (texts, own) in enumerate(zip(row.cells, widths, strict=True)):
                top = box.centre[1] - (len(texts) - 1) * LINE * size / 2
                for number, text in enumerate(filter(None, texts)):
                    down = top + number * LINE * size
                    if at in NAMES:
                        whole.add([Text(text, x + PADDING * size, down, size, anchor="start")])
                    else:
                        whole.add([Text(text, x + own / 2, down, size)])
                x += own
            y = box.bottom
        rules = 0, self.header.ems * size, whole.height
        return whole.add(picture.line([(0, y), (whole.width, y)], "outline") for y in rules)


def as_frames(stage: Stage, listed: Listed) -> Frame | Frames:
    sheet = Sheet(listed, 2 * WIDEST_NAME + 24)
    across = max(1, int(SLIDE_WIDTH // (math.fsum(sheet.widths) * ON_A_SLIDE)))
    ems = math.fsum(row.ems for row in sheet.rows)
    frames = math.ceil(ems / (across * SLIDE_HEIGHT / ON_A_SLIDE))
    across = across if frames > 1 else min(across, math.ceil(ems / 26))
    parts = sheet.parts(ems / (frames * across) + 4 * sheet.header.ems)

    def draw(index: int) -> Frame:
        shown = [sheet.drawn(rows, ON_A_SLIDE) for rows in parts[index * across :][:across]]
        return Frame(picture.row(shown, 50, 0), stage.drawing.summary())

    total = math.ceil(len(parts) / across)
    return Frames(total, draw, "try --format xlsx") if total > 1 else draw(0)


def pages(stage: Stage, title: str) -> Frames | None:
    tournament = stage.solved.details
    if not tournament.days or (not tournament.plan and tournament.matches <= SHORT_LIST):
        return None
    return as_pages(stage, title, fixture_list)


def as_pages(stage: Stage, title: str, listed: Callable[[Stage], Listed]) -> Frames:
    tournament, say = stage.solved.details, stage.say
    if tournament.matches > limits.FRAMES * BODY.height / LEAST_ON_PAPER:
        raise TooLarge(WORDS("errors.limits.pages", most=limits.FRAMES))
    sheet = Sheet(listed(stage), BODY.width / LEAST_ON_PAPER)
    size = min(ON_PAPER, BODY.width / math.fsum(sheet.widths))
    parts = sheet.parts(BODY.height / size)

    def draw(index: int) -> Frame:
        page = Picture(*picture.A4).put(sheet.drawn(parts[index], size, BODY.width), BODY.x, BODY.y)
        heading = picture.fit(picture.paragraph(title, BODY.width, 30), BODY.width, 84)
        page.put(heading, BODY.x, BODY.y - 16 - heading.height)
        foot = say("figure.page", n=index + 1, total=len(parts))
        page.add([Text(foot, BODY.centre[0], BODY.bottom + 40, LEAST_ON_PAPER, "muted")])
        return Frame(page, foot)

    return Frames(len(parts), draw, "try --format xlsx")
