"""The fixture list, as lines of text and as a table."""

from collections.abc import Iterator
from itertools import chain, groupby, islice, pairwise, starmap
from operator import attrgetter
from typing import Any

import numpy as np

from dnc_gallery import Array, Stage, Table, lettering
from dnc_roundrobin.drawing import drawing_of
from dnc_roundrobin.tournament import Day, Tournament

ROWS_A_BAND = 2**16
NAMES = 2, 3  # the columns that hold them


def headings(stage: Stage) -> list[str]:
    say, plan = stage.say, stage.solved.details.plan
    found = [
        say("headings.round") if plan else say("headings.day"),
        say("headings.match"),
        *drawing_of(stage).sides,
    ]
    if plan and plan.has_courts:
        found += [say("headings.slot"), say("headings.court")]
    if plan and plan.start:
        found.append(say("headings.time"))
    return found


def _cells(stage: Stage) -> Iterator[tuple[Array, list[list[str]]]]:
    """Bands of numbers, with the text that each stands for in each column."""
    plan, whole = stage.solved.details.plan, table(stage).with_dates_as_text()
    texts = [
        ["" if label is None else str(label) for label in own] for own in whole.labels.values()
    ]
    texts[1][0], texts[3][0] = "-", stage.drawing.unfilled_text()
    for band in whole.bands:
        # On a packed day everyone waits between matches, so the rests say nothing.
        yield band[band[:, 1] > 0] if plan and plan.mixes_rounds else band, texts


def _groups(stage: Stage, band: Array) -> Array:
    """For each row, a number that it shares with those that are played with it."""
    plan = stage.solved.details.plan
    return band[:, 4 if plan and plan.mixes_rounds else 0]


def lines(stage: Stage) -> Iterator[tuple[int, list[str]]]:
    """Each row's group, and its cells."""
    for band, texts in _cells(stage):
        for group, row in zip(_groups(stage, band).tolist(), band.tolist(), strict=True):
            yield group, [own[number] for own, number in zip(texts, row, strict=True)]


def places_of(stage: Stage) -> dict[tuple[int, int], str]:
    """Where and when each match is, by its round and its number."""
    say, plan = stage.say, stage.solved.details.plan
    places = {}
    for _, (round, match, _, _, *more) in lines(stage):
        if match != "-":
            parts = [more[-1] if plan.start else say("figure.slot", n=more[0])]
            parts += [say("figure.court", n=more[1])] if plan.has_courts else []
            places[int(round), int(match)] = say(", ").join(parts)
    return places


def text(stage: Stage) -> Iterator[str]:
    tournament: Tournament = stage.solved.details
    tournament.check_listable()
    header, plan = headings(stage), tournament.plan
    names = tournament.names or [str(tournament.players)]
    seconds = [*names, stage.drawing.unfilled_text()] if plan else []  # the last is not padded
    widest = [[str(tournament.days)], [str(tournament.players)], names, seconds]
    widest += [[str(plan.slots)], [], []] if plan else []
    widths = [
        max(map(lettering.columns, [top, *more])) for top, more in zip(header, widest, strict=False)
    ]
    time_column = len(header) - 1 if plan and plan.start else None
    are_right = [at not in (*NAMES, time_column) for at in range(len(header))]

    def laid_out(at: int, text: str) -> str:
        if at == len(header) - 1 and not are_right[at]:
            return text
        return lettering.padded(text, widths[at], are_right[at]) + "  "

    def blocks() -> Iterator[list[str]]:
        """The lines, a group at a time. Whole columns are joined, since there may be millions."""
        yield ["".join(starmap(laid_out, enumerate(header)))]
        is_spaced, gap = not (plan and plan.mixes_rounds and plan.courts == 1), list[str]()
        for band, texts in _cells(stage):
            columns = (
                np.array([laid_out(at, text) for text in own], object)[band[:, at]].tolist()
                for at, own in enumerate(texts)
            )
            rows = list(map("".join, zip(*columns, strict=True)))
            starts = np.flatnonzero(np.diff(_groups(stage, band))) + 1 if is_spaced else ()
            for start, stop in pairwise([0, *starts, len(rows)]):
                yield gap + rows[start:stop]
                gap = [""]

    return chain.from_iterable(blocks())


def _records(days: list[Day]) -> Array:
    """A row for each match or rest: its round, its number and its sides. 0 is an empty field."""
    matches = len(days[0].home)
    records = np.zeros((len(days), matches + bool(days[0].resting), 4), np.int32)
    records[:, :, 0] = [[day.number] for day in days]
    records[:, :matches, 1] = np.arange(1, matches + 1)
    records[:, :matches, 2] = [day.home for day in days]
    records[:, :matches, 3] = [day.away for day in days]
    records[:, matches:, 2] = [[day.resting] for day in days]
    return records.reshape(-1, 4)


def _planned(tournament: Tournament) -> Array:
    """The records with a slot, a court, and the slot again for the time.

    A rest follows the slot in which its round ends.
    """
    bookings = tournament.plan.bookings
    last = {booking.match.round: booking for booking in bookings}
    resting = (
        {day.number: day.resting for day in tournament.all_days()} if tournament.players % 2 else {}
    )
    records = []
    for slot, together in groupby(bookings, attrgetter("slot")):
        rests = []
        for booking in together:
            match, _, court = booking
            records.append((*match, slot, court, slot))
            if resting and last[match.round] is booking:
                rests.append((match.round, 0, resting[match.round], 0, 0, 0, 0))
        records += rests
    return np.array(records, np.int32).reshape(-1, 7)


def table(stage: Stage) -> Table:
    tournament: Tournament = stage.solved.details
    days, a_band = tournament.all_days(), max(1, 2 * ROWS_A_BAND // tournament.players)
    numbers = [None, *range(1, tournament.players + 1)]
    entrants = [None, *tournament.names] if tournament.names else numbers
    home, away = tournament.sides or ("home", "away")
    columns: list[tuple[str, Any]] = [
        ("round", range(tournament.days + 1)),
        ("match", numbers),
        (home, entrants),
        (away, entrants),
    ]
    bands: Any = map(_records, iter(lambda: list(islice(days, a_band)), []))
    if plan := tournament.plan:
        slots = range(1, plan.slots + 1)
        if plan.has_courts:
            columns += [("slot", [None, *slots]), ("court", numbers)]
        columns += [("time", [None, *map(plan.time_of, slots)])] if plan.start else []
        wanted = [True] * 4 + [plan.has_courts] * 2 + [bool(plan.start)]
        bands = [_planned(tournament)[:, wanted]] if tournament.days else []
    header, labels = zip(*columns, strict=True)
    whole = Table(bands, header, dict(enumerate(labels)))
    if stage.say.lang == "en":
        return whole
    return whole._replace(for_people=lambda: whole._replace(header=headings(stage)))
