"""Courts, times, sides, the crosstable and printed lists."""

import csv
import datetime
import io
import json
import random
import re
from collections import Counter
from itertools import groupby, product

import pytest
from python_calamine import CalamineWorkbook

from checkers import is_day_plan, waits_in
from dnc_gallery import BadInput, Text, run
from support import output_of, thorough

DAY = {"courts": 2, "start": "2027-03-06 09:00", "slot": "20m"}


def saved(**options):
    return json.loads(run("roundrobin", view="matches", **options).render("json"))


def matches(**options):
    return [row for row in saved(**options)["table"] if row["match"]]


def plan_of(rows):
    return [(row["home"], row["away"], row["slot"], row["court"]) for row in rows]


def test_the_checker_can_fail():
    good = [(1, 2, 1, 1), (3, 4, 1, 2), (1, 3, 2, 1)]
    assert is_day_plan(good, 4, 2)
    for last in ((1, 3, 1, 3), (1, 3, 3, 1), (1, 3, 2, 3), (5, 6, 1, 2)):
        assert not is_day_plan([*good[:2], last], 4, 2)


@pytest.mark.sweep
@pytest.mark.parametrize("method", ["quadrants", "berger"])
@pytest.mark.parametrize("players", [*range(2, 15), *thorough(*range(15, 25))])
def test_every_count_of_courts(players, method):
    plain = [tuple(row.values()) for row in matches(players=players, method=method)]
    a_round = players // 2
    for courts in range(1, a_round + 2):
        result = saved(players=players, method=method, courts=courts)
        rows, used = [row for row in result["table"] if row["match"]], min(courts, a_round)
        assert sorted(tuple(row.values())[:4] for row in rows) == plain
        plan = plan_of(rows)
        assert is_day_plan(plan, players, courts)
        waits, summary = waits_in(plan) or [None], result["summary"]
        assert (summary["shortest_wait"], summary["longest_wait"]) == (min(waits), max(waits))
        if courts == 1 and players >= 6:
            assert min(waits) > 0
        # How many slots each match lies outside those of its round.
        moved = max(
            max(
                (r["round"] - 1) * a_round // used + 1 - r["slot"],
                r["slot"] - 1 - (r["round"] * a_round - 1) // used,
            )
            for r in rows
        )
        assert moved <= (0 if method == "berger" or 2 * courts <= a_round else a_round // 2)
        times = Counter((player, court) for *pair, _, court in plan for player in pair)
        for player in range(1, players + 1):
            own = [times[player, court] for court in range(1, used + 1)]
            assert max(own) - min(own) <= (3 if players != 4 else 4)


@pytest.mark.sweep
@pytest.mark.parametrize("players", [6, 7, 10, 13])
def test_legs_and_a_draw(players):
    for courts in range(1, players // 2 + 1):
        options = {
            "legs": 3,
            "shuffle": True,
            "seed": courts,
            "method": "berger",
            "swap_last": True,
        }
        plan = plan_of(matches(players=players, courts=courts, **options))
        assert is_day_plan(plan, players, courts) and (courts > 1 or min(waits_in(plan)) > 0)


def test_with_room_to_spare_nobody_plays_twice_running():
    for players, courts in ((12, 2), (16, 2), (20, 3), (24, 4), (128, 8)):
        assert min(waits_in(plan_of(matches(players=players, courts=courts)))) > 0


def test_times_follow_the_slots_and_a_saved_plan_runs_again():
    result = saved(players=5, **DAY)
    assert [row["time"] for row in result["table"][:4]] == [
        *["2027-03-06 09:00"] * 2,
        None,
        "2027-03-06 09:20",
    ]
    assert json.loads(run("roundrobin", **result["options"]).render("json")) == result
    assert matches(players=4, start="9am", slot="1h30m")[-1]["time"] == "12:00"


def test_a_leagues_rounds_do_not_overlap():
    rows = matches(players=6, every="1w", **DAY)
    assert [(row["round"], row["slot"], row["time"]) for row in rows[1:5]] == [
        (1, 1, "2027-03-06 09:00"),
        (1, 2, "2027-03-06 09:20"),
        (2, 3, "2027-03-13 09:00"),
        (2, 3, "2027-03-13 09:00"),
    ]
    assert matches(players=4, start="2027-12-25", every="7d")[-1] == {
        "round": 3,
        "match": 2,
        "home": 2,
        "away": 3,
        "time": "2028-01-08",
    }


@pytest.mark.parametrize(
    "start",
    [
        "2027-03-16 14:30",
        "2027-03-16T14:30:00",
        "2027/3/16 2:30pm",
        "2027.3.16 14:30",
        "16 March 2027 14:30",
        "Tue, March 16th, 2027 at 2.30 p.m.",
        "16.03.2027 14.30",
        "3/16/2027 2:30 PM",
        "2027年3月16日 下午2点半",
        "二〇二七年三月十六日星期二下午两点三十分",
        "２０２７年３月１６日（周二）１４：３０",
        datetime.datetime(2027, 3, 16, 14, 30),
    ],
)
def test_dates_as_people_write_them(start):
    assert matches(players=2, start=start, slot="20m")[0]["time"] == "2027-03-16 14:30"


@pytest.mark.parametrize(
    "slot",
    [
        "90m",
        "90 min",
        "1.5h",
        "1h30",
        "1:30",
        "1小时30分钟",
        "一个半小时",
        datetime.timedelta(minutes=90),
    ],
)
def test_lengths_as_people_write_them(slot):
    assert matches(players=3, start="09:00", slot=slot)[1]["time"] == "10:30"


@pytest.mark.parametrize(
    ("start", "time"),
    {
        "2.45pm": "14:45",
        "9.30 a.m.": "09:30",
        "14.30": "14:30",
        "上午九点一刻": "09:15",
        "中午12点": "12:00",
        "中午1点": "13:00",
        "凌晨0点30": "00:30",
        "晚上十一点": "23:00",
        "晚上19:30": "19:30",
    }.items(),
)
def test_a_time_alone(start, time):
    assert matches(players=2, start=start, slot="20m")[0]["time"] == time


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": "06/03/2027 09:00"}, "two ways: as 2027-03-06 09:00 or as 2027-06-03 09:00"),
        ({"start": "27-03-16 09:00"}, "two ways"),
        ({"start": "6 March 09:00"}, "lacks a year"),
        ({"start": "2027-02-30 09:00"}, "is not a date"),
        ({"start": "2027-13-01 09:00"}, "is not a date"),
        ({"start": "Mon 2027-03-06 09:00"}, "day of the week"),
        ({"start": "2027-03-06 09:00+01:00"}, "no time zone"),
        ({"start": "2027-03-06"}, "needs a time of day"),
        ({"start": "23:00"}, "past midnight"),
        ({"start": "3月6日 9点"}, "lacks a year"),
        ({"start": "9.5am"}, "is not a date"),
        ({"start": "2027年3月6日 晚上12点"}, "24-hour clock"),
        ({"start": "晚上1点"}, "24-hour clock"),
        ({"start": "上午12点"}, "24-hour clock"),
        ({"slot": "20:00"}, "a number and its unit"),
        ({"slot": "1.30h"}, "minutes or a fraction"),
        ({"start": "9"}, "give a time as 09:00"),
        ({"start": "0900"}, "give a time as 09:00"),
        ({"every": "1M"}, "months differ"),
        ({"every": "每月"}, "months differ"),
        ({"start": None}, "add --start"),
        ({"slot": None}, "needs a step"),
        ({"slot": "20"}, "a number and its unit"),
        ({"slot": "0m"}, "a number and its unit"),
        ({"every": "30m"}, "would overlap"),
        ({"every": "7d", "slot": None}, "a round takes 2 slots"),
        ({"every": "999999w"}, "after the year 9999"),
        ({"sides": "White"}, "two names"),
        ({"sides": "Court,Bench"}, "two names"),
        ({"players": 1024}, "at most 100,000"),
    ],
)
def test_what_cannot_be_planned(options, message):
    with pytest.raises(BadInput, match=message):
        run("roundrobin", **DAY | options)


@pytest.mark.parametrize("view", ["matches", "rounds", "crosstable"])
@pytest.mark.parametrize("more", [{}, DAY], ids=["plain", "planned"])
def test_the_sides_are_named_in_every_view(view, more):
    result = run("roundrobin", players=5, sides="White,Black", view=view, **more)
    drawn = " ".join(m.text for m in result.scenes()[0].marks if isinstance(m, Text))
    for text in (drawn, *(result.render(format).decode() for format in ("text", "csv", "json"))):
        assert "White" in text and "Black" in text and not re.search("(?i)home|away", text)


def test_the_crosstable():
    result = run("roundrobin", names="Ash,total,北京", view="crosstable")
    assert list(csv.reader(io.StringIO(result.render("csv").decode("utf-8-sig")))) == [
        ["player", "Ash", "total", "北京", "total_"],
        ["Ash", "X", "", "", ""],
        ["total", "", "X", "", ""],
        ["北京", "", "", "X", ""],
    ]
    texts = [mark.text for mark in result.scenes()[0].marks if isinstance(mark, Text)]
    assert Counter(texts) == {"Player": 1, "Total": 1} | dict.fromkeys(
        ["Ash", "total", "北京", "R1", "R2", "R3"], 2
    )


def test_a_workbook_has_real_dates_and_the_tables_own_headings():
    def rows(**options):
        data = run("roundrobin", names="007,=1+1,Elm", **options).render("xlsx")
        return (
            CalamineWorkbook.from_filelike(io.BytesIO(data))
            .get_sheet_by_index(0, load_merged_cells=False)
            .to_python()
        )

    assert rows(view="matches", **DAY)[1] == [
        1,
        1,
        "007",
        "=1+1",
        1,
        1,
        datetime.datetime(2027, 3, 6, 9),
    ]
    assert rows(view="matches", lang="zh", **DAY)[0][4:] == ["时段", "场地", "时间"]
    assert rows()[:2] == [["Player", "Day 1", "Day 2", "Day 3"], ["007", "=1+1", "Elm", "rest"]]


@pytest.mark.sweep
@pytest.mark.parametrize("more", [{}, DAY], ids=["plain", "planned"])
def test_a_long_list_runs_over_a4_pages_under_its_header(more):
    names = [f"Club{n}" for n in range(19)] + ["The Old Oak and Thorn " * 4]
    run("roundrobin", names=names, view="matches", output="a.pdf", **more)
    pages = output_of("pdftotext", "-layout", "a.pdf", "-").split("\f")[:-1]
    assert len(pages) > 3 and all(re.search(r"Match +Home +Away", page) for page in pages)
    assert len(re.findall(r"Club\d+", "".join(pages))) == 19 * 19
    assert "(A4)" in output_of("pdfinfo", "a.pdf")
    heights = re.findall(
        r'yMin="(.*?)".*?yMax="(.*?)"', output_of("pdftotext", "-bbox", "a.pdf", "-")
    )
    assert min(float(low) - float(high) for high, low in heights) > 8.5


@pytest.mark.sweep
@pytest.mark.parametrize("method", ["quadrants", "berger"])
def test_three_home_games_running_are_mentioned_just_when_there_are_any(dnc, method):
    def has_three(**options):
        rows = matches(players=players, legs=2, **options)
        games = (
            "".join("HA"[row["away"] == p] for row in rows if p in (row["home"], row["away"]))
            for p in range(1, players + 1)
        )
        return any("HHH" in own for own in games)

    for players in range(2, 13):
        words = f"run roundrobin --players {players} --legs 2 --view matches -f csv --method"
        assert ("--swap-last" in dnc(words, method).err) == has_three(method=method)
        assert not has_three(method="berger", swap_last=True)


@pytest.mark.slow
def test_three_home_games_running_are_counted_in_the_order_of_play(dnc):
    seen = set()
    for players, courts in product(range(5, 14), (1, 2, 4, 5)):
        options = f"--players {players} --courts {courts} --legs 2 --method berger --swap-last"
        outcome = dnc(f"run roundrobin {options} --view matches -f csv")
        rows = [row[2:4] for row in csv.reader(io.StringIO(outcome.out)) if row[1]]
        games = (
            "".join("HA"[row.index(str(p))] for row in rows if str(p) in row)
            for p in range(1, players + 1)
        )
        has_three = any("HHH" in own for own in games)
        assert ("three home games" in outcome.err) == has_three, options
        seen.add(has_three)
    assert seen == {True, False}


def test_a_crosstable_is_printed_on_a4_while_it_can_be_read():
    for players in (6, 40):
        run("roundrobin", players=players, view="crosstable", output="a.pdf")
        assert ("(A4)" in output_of("pdfinfo", "a.pdf")) == (players == 6)


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_plan_can_be_taught_and_verified(dnc, lang):
    assert run("roundrobin", players=4, every="1h", **DAY).scenes(view="lesson")
    for format in ("csv", "text", "xlsx", "json"):
        run(
            "roundrobin",
            players=7,
            view="matches",
            sides="Red,Blue",
            format=format,
            output="a",
            lang=lang,
            **DAY,
        )
        assert dnc("verify roundrobin a --players 7").status == 0, format


def test_without_the_new_options_a_saved_result_has_no_trace_of_them():
    result = saved(players=4)
    assert not {"courts", "start", "slot", "every", "sides"} & {
        *result["options"],
        *result["summary"],
    }


@pytest.mark.parametrize(("players", "courts"), [(7, 2), (9, 3), (11, 4)])
def test_a_rest_never_parts_the_matches_of_a_slot(players, courts):
    table = run("roundrobin", players=players, courts=courts, view="matches").render("csv")
    slots = [line.split(",")[4] for line in table.decode().splitlines()[1:]]
    runs = [slot for slot, _ in groupby(slots) if slot]
    assert len(runs) == len(set(runs)) and slots.count("") == players


LEAGUE = {"players": 4, "start": "2027-12-18", "every": "7d"}


@pytest.mark.parametrize(
    "skip",
    [
        "2027-12-25..2028-01-01",
        "2027-12-25, 2028-01-01",
        "December 20, 2027 to 2 Jan 2028",
        "2027年12月25日至2028年1月1日",
        "25.12.2027..2028.1.7",
        ["2028-01-01", "2027-12-19..2027-12-31", "2027-12-25", "2020-01-01"],
        [datetime.date(2027, 12, 25), datetime.datetime(2028, 1, 1)],
    ],
)
def test_holidays_as_people_write_them(skip):
    rows = matches(**LEAGUE, skip=skip)
    assert [row["time"] for row in rows[::2]] == ["2027-12-18", "2028-01-08", "2028-01-15"]
    assert matches(**LEAGUE, skip=saved(**LEAGUE, skip=skip)["options"]["skip"]) == rows


@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
@pytest.mark.parametrize("seed", range(40))
def test_each_round_takes_the_first_step_that_is_free(seed):
    chance, day = random.Random(seed), datetime.timedelta(1)
    start = datetime.datetime(2028, 2, 20, chance.choice([9, 23]))
    hours, slot = chance.choice([12, 24, 72, 168]), datetime.timedelta(minutes=45)
    spans = [(chance.randrange(-3, 25), chance.randrange(9)) for _ in range(chance.randint(1, 4))]
    free_days = {start.date() + (first + n) * day for first, more in spans for n in range(more + 1)}
    steps = (start + datetime.timedelta(hours=hours * step) for step in range(200))
    rounds = ([begins + n * slot for n in range(3)] for begins in steps)
    due = [time for times in rounds if not free_days & {t.date() for t in times} for time in times]
    skip = [f"{start.date() + a * day}..{start.date() + (a + more) * day}" for a, more in spans]
    rows = matches(players=6, courts=1, start=start, slot=slot, every=f"{hours}h", skip=skip)
    assert [datetime.datetime.fromisoformat(row["time"]) for row in rows] == due[:15]


@pytest.mark.parametrize(
    "shown", ["matches -f text", "matches -f csv", "matches -f svg", "rounds -f svg --panels"]
)
def test_a_holiday_is_skipped_wherever_dates_are_shown(dnc, shown):
    league = "run roundrobin --players 4 --start 2027-12-18 --every 7d"
    out = dnc(f"{league} --skip 2027-12-18 --skip 2028-01-01 --view {shown}").out
    dates = set(re.findall(r"(?:>|[ ,])(20[0-9-]{8})(?:<|$)", out, re.M))
    assert dates == {"2027-12-25", "2028-01-08", "2028-01-15"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"skip": "2028-01-02..2027-12-20"}, "ends before it begins"),
        ({"skip": "2027-12-20.."}, "not a range of dates"),
        ({"skip": "2027-12-20..26"}, "'26' is not a date"),
        ({"skip": "25 December"}, "lacks a year, a month or a day; write it as 2027-12-25."),
        ({"skip": "01/02/2028"}, "ambiguous"),
        ({"skip": "2027-12-25 09:00"}, "only whole days"),
        ({"skip": "2027-12-25..9999-12-31"}, "after the year 9999"),
        ({"every": None, "slot": "1d"}, "is for a league"),
        ({"start": "09:00", "every": "1h"}, "is for a league"),
        ({"start": None, "every": None}, "is for a league"),
    ],
)
def test_what_cannot_be_skipped(options, message):
    with pytest.raises(BadInput, match=message):
        matches(**LEAGUE | {"skip": "2027-12-25"} | options)


def test_a_holiday_that_moves_no_round_is_mentioned(dnc):
    league = "run roundrobin --players 4 --start 2027-12-18 --every 7d --view matches -f csv"
    assert "--skip has no effect" in dnc(f"{league} --skip 2026-12-25").err
    assert "--skip 不起作用" in dnc(f"{league} --skip 2026-12-25 --lang zh").err
    assert "--skip" not in dnc(f"{league} --skip 2028-01-01").err
