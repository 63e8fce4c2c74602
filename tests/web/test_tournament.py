"""The page "Plan a tournament", and the timetable that it shows."""

import re
from itertools import combinations
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from browsing import assert_readable, downloaded, find, retype, shows, text, until
from dnc_gallery import Text, run
from dnc_gallery.host.host import Host
from support import output_of

TEAMS = ["Oak, Ash & Co", "北京理工", "007", "Łódź", "<b>Elm"]
ROWS = "return [...document.querySelectorAll('tr')].map(r => [...r.cells].map(c => c.textContent))"


@pytest.mark.slow
def test_a_list_from_a_file_can_be_added_to_and_an_error_marks_its_own_field(desktop, visit):
    page, teams = desktop, ["Lee, Cy", "甲、乙", 'The "A" team']
    Path("teams.csv").write_text('Team\n"Lee, Cy"\n甲、乙\n"The ""A"" team"', "utf-8")
    visit("roundrobin~tournament", "Hazel")
    find(page, "#option-names_file").send_keys(str(Path("teams.csv").resolve()))
    shows(page, "Lee, Cy")
    find(page, "#option-names").send_keys("\nWolves")
    shows(page, "Wolves")
    assert {name for row in page.execute_script(ROWS)[1:] for name in row[2:4]} == {
        *teams,
        "Wolves",
    }
    find(page, "#others summary").click()
    retype(page, "every", "7d")
    until(page, lambda: "needs a date" in text(page, "#error-start"))


@pytest.mark.slow
def test_teams_courts_and_times_give_the_list_a_workbook_and_a_printout(page, visit):
    visit("roundrobin~tournament", "Hazel")
    retype(page, "names", "\n".join(TEAMS))
    retype(page, "slot", "45m")
    shows(page, "12:00")
    header, *rows = page.execute_script(ROWS)
    assert header == ["Time", "Court", "Home", "Away", "Round"]
    assert {frozenset(row[2:4]) for row in rows} == set(map(frozenset, combinations(TEAMS, 2)))
    times = "09:00", "09:45", "10:30", "11:15", "12:00"
    assert [row[:2] for row in rows] == [[time, court] for time in times for court in "12"]
    assert_readable(page)
    find(page, "#offered-xlsx").click()
    find(page, "#offered-pdf").click()
    with downloaded(page, "tournament.xlsx").open("rb") as file:
        _, *saved = (
            CalamineWorkbook.from_filelike(file)
            .get_sheet_by_index(0, load_merged_cells=False)
            .to_python()
        )
    assert [
        [f"{time:%H:%M}", f"{court:g}", home, away, f"{round:g}"]
        for time, court, home, away, round in saved
    ] == rows
    printed = output_of("pdftotext", "-layout", downloaded(page, "*.pdf"), "-")
    for row in rows:
        assert re.search(" +".join(map(re.escape, row)), printed)


@pytest.mark.parametrize(
    ("options", "header"),
    [
        ({}, "Day,Match,Home,Away"),
        ({"courts": 2}, "Slot,Court,Home,Away,Round"),
        ({"start": "2027-09-04", "every": "7d"}, "Time,Match,Home,Away,Round"),
    ],
)
def test_a_timetable_has_each_match_once_in_type_that_can_be_read(options, header):
    result = run("roundrobin", players=21, view="timetable", **options)
    first, *rows = result.render("csv").decode().splitlines()
    pairs = [sorted(map(int, row.split(",")[2:4])) for row in rows]
    assert first == header and sorted(pairs) == [*map(list, combinations(range(1, 22), 2))]
    with result.showing({}) as showing:
        pages = showing.scenes(Host().format("pdf"))
    sizes = [mark.size for page in pages for mark in page.marks if isinstance(mark, Text)]
    assert len(pages) > 1 and min(sizes) >= 18  # which is 9 points
