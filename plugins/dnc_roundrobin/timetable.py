"""The day's list as an organiser reads it: when, where and who, and nothing else."""

from collections.abc import Iterator

from dnc_gallery import Frame, Frames, Page, Solved, Stage, Table, View, lettering, picture
from dnc_roundrobin import fixtures
from dnc_roundrobin.sheets import Listed, as_frames, as_pages
from dnc_roundrobin.words import WORDS


def table(stage: Stage) -> Table:
    """The fixture list's columns in another order. A rest has no row."""
    tournament = stage.solved.details
    tournament.check_listable()
    whole, headings, plan = fixtures.table(stage), fixtures.headings(stage), tournament.plan
    round, match, home, away, slot, court, time = 0, 1, 2, 3, 4, 5, len(headings) - 1
    has_courts = plan and plan.has_courts
    when = time if plan and plan.start else slot if has_courts else round
    columns = [when, court if has_courts else match, home, away]
    if when != round:
        columns.append(round)
    return Table(
        (band[band[:, match] > 0][:, columns] for band in whole.bands),
        [headings[at] for at in columns],
        {place: whole.labels[at] for place, at in enumerate(columns)},
    )


def _listed(stage: Stage) -> Listed:
    whole = table(stage).with_dates_as_text()
    lines, group, last = [], 0, None
    for row in (row for band in whole.bands for row in whole.rows_of(band)):
        group, last = group + (row[0] != last), row[0]
        lines.append((group, list(map(str, row))))
    return Listed(list(whole.header), lines)


def text(stage: Stage) -> Iterator[str]:
    header, lines = _listed(stage)
    yield from lettering.aligned([header, *(cells for _, cells in lines)])


def figure(stage: Stage) -> Frame | Frames:
    if not stage.solved.details.days:
        return Frame(picture.label(stage.say("figure.no-matches")), stage.say("figure.no-matches"))
    return as_frames(stage, _listed(stage))


def pages(stage: Stage, title: str) -> Frames | None:
    return as_pages(stage, title, _listed) if stage.solved.details.days else None


TIMETABLE = View("timetable", WORDS("views.timetable"), figure, text, table, pages=pages)


def _teams(solved: Solved) -> dict[str, str]:
    """The names as they could be typed, so that a list from a file can be added to."""
    tournament = solved.details
    names = tournament.names or map(str, range(1, solved.options["players"] + 1))
    lines = ('"{}"'.format(n.replace('"', '""')) if {*n} & {*',，、;；"'} else n for n in names)
    return {"names": "\n".join(lines)}


PLANNER = Page(
    "tournament",
    inputs=["names", "courts", "start", "slot", "legs"],
    hidden=["players"],
    values=_teams,
    view="timetable",
    example={
        "names": WORDS("pages.tournament.teams"),
        "method": "berger",
        "courts": 2,
        "start": "09:00",
        "slot": WORDS("pages.tournament.slot"),
    },
)
