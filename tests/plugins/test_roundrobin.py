import csv
import io
import json
from collections import Counter, defaultdict
from itertools import combinations, groupby, pairwise

import numpy as np
import pytest

from checkers import is_schedule
from dnc_gallery import Text, run
from dnc_gallery.scene.lettering import columns
from dnc_roundrobin import rule, textbook
from support import outside, reference

METHODS = ["quadrants", "doubling", "berger"]


def fixtures(result):
    """Each round's rows, read back from the CSV."""
    text = result.render("csv", view="matches").decode("utf-8-sig")
    assert text.startswith("round,match,home,away\n")
    rounds = groupby(csv.DictReader(io.StringIO(text)), lambda row: row["round"])
    return [list(rows) for _, rows in rounds]


def sides(rounds):
    played = defaultdict(str)
    for row in (row for rows in rounds for row in rows if row["match"]):
        played[row["home"]] += "H"
        played[row["away"]] += "A"
    return played


def breaks(rounds):
    return sum(a == b for games in sides(rounds).values() for a, b in pairwise(games))


@pytest.mark.parametrize("method", METHODS[:2])
@pytest.mark.parametrize("known", reference("roundrobin") + reference("roundrobin-any"))
def test_equals_the_known_tables(known, method):
    assert (
        np.asarray(run("roundrobin", players=known["players"], method=method)).tolist()
        == known["table"]
    )


def test_berger_equals_the_published_tables():
    for known in outside("berger"):
        rounds = fixtures(run("roundrobin", players=known["players"], method="berger"))
        assert [[[int(m["home"]), int(m["away"])] for m in r] for r in rounds] == known["rounds"]


@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore:there is one entrant")
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("players", range(1, 65))
def test_none_of_the_faults_of_other_schedulers(players, method):
    names = ["-1", "Bye", "007", "NA", "0", *map("p{}".format, range(64))][:players]
    given = list(names)
    result = run("roundrobin", names=given, method=method, legs=2)
    assert given == names
    table = np.asarray(result).tolist()
    assert is_schedule(table, legs=2)
    rounds = fixtures(result)
    days = players - 1 + players % 2 if players > 1 else 0
    assert [int(rows[0]["round"]) for rows in rounds] == list(range(1, 2 * days + 1))
    first, second = rounds[:days], rounds[days:]
    for day, rows in enumerate(rounds, 1):
        numbers = [*map(str, range(1, players // 2 + 1)), *[""] * (players % 2)]
        assert [row["match"] for row in rows] == numbers
        for row in rows:
            opponent = names.index(row["away"]) + 1 if row["match"] else 0
            assert table[names.index(row["home"])][day] == opponent
    games = [(row["home"], row["away"]) for rows in first for row in rows if row["match"]]
    assert Counter(map(frozenset, games)) == Counter(map(frozenset, combinations(names, 2)))
    assert [(r["away"], r["home"]) for rows in second for r in rows if r["match"]] == games
    for leg in (first, second):
        resting = [row["home"] for rows in leg for row in rows if not row["away"]]
        assert sorted(resting) == (sorted(names) if players % 2 and players > 1 else [])
        for played in sides(leg).values():
            assert abs(played.count("H") - played.count("A")) == 1 - players % 2
            assert "HHH" not in played and "AAA" not in played
    assert result.summary["breaks"] == breaks(rounds)


@pytest.mark.parametrize(
    ("players", "method", "least"),
    [(8, "quadrants", 8), (32, "doubling", 64), (12, "berger", 10), (11, "berger", 0)],
)
def test_breaks_are_the_fewest_that_the_table_allows(players, method, least):
    assert run("roundrobin", players=players, method=method).summary["breaks"] == least


@pytest.mark.parametrize("players", [6, 10, 14])
@pytest.mark.parametrize("legs", [2, 3, 4])
def test_swap_last_removes_the_run_of_three(players, legs):
    plain, swapped = (
        run("roundrobin", players=players, method="berger", legs=legs, swap_last=s)
        for s in (False, True)
    )

    def has_run(result):
        played = sides(fixtures(result)[: 2 * players - 2]).values()
        return any("HHH" in games or "AAA" in games for games in played)

    assert has_run(plain) and not has_run(swapped)
    order = [
        *range(players - 2),
        players - 1,
        players - 2,
        *range(players, legs * (players - 1) + 1),
    ]
    assert np.array_equal(swapped, np.asarray(plain)[:, order])
    assert swapped.summary["breaks"] == breaks(fixtures(swapped))


@pytest.mark.parametrize("method", METHODS)
def test_a_draw_is_told_and_repeats(dnc, method):
    command = f"run roundrobin --players 9 --shuffle --method {method} --format json"
    first = dnc(command)
    saved = json.loads(first.out)
    assert f"--seed {saved['options']['seed']}" in first.err
    assert is_schedule(saved["table"])
    assert dnc(command, "--seed", saved["options"]["seed"]).out == first.out
    assert dnc(command, "--seed", 1).out != dnc(command, "--seed", 2).out
    rows = {row[0]: row for row in saved["table"]}
    for match in json.loads(
        dnc(command, "--view", "matches", "--seed", saved["options"]["seed"]).out
    )["table"]:
        assert rows[match["home"]][match["round"]] == (match["away"] or 0)


def test_large_tables():
    table = np.asarray(run("roundrobin", players=2000))
    assert (np.sort(table, axis=1) == np.arange(1, 2001)).all()
    assert (np.take_along_axis(table, table - 1, axis=0) == table[:, :1]).all()
    row, col = 2**59 + 5, 12345
    assert run("roundrobin", players="2^60").window(row, col, 1, 1).item() == (row ^ col) + 1


@pytest.mark.parametrize(
    "command",
    [
        "explain roundrobin",
        *(f"run roundrobin --view {v}" for v in ("rule", "levels", "steps", "tree", "lesson")),
    ],
)
def test_berger_is_not_taught_as_a_recursion(refused, command):
    assert "not a recursion; try --method quadrants or doubling" in refused(
        command, "--method", "berger"
    )


@pytest.mark.parametrize(
    ("method", "labels"), [("quadrants", ["+4", "+4", "−4"]), ("doubling", ["+4", "copy", "copy"])]
)
def test_the_rule_view_is_true_to_the_method(method, labels):
    marks = run("roundrobin", method=method).scenes(view="rule")[0].marks
    assert [
        m.text for m in marks if isinstance(m, Text) and m.text in ("+4", "−4", "copy")
    ] == labels


def test_names_line_up_and_a_bye_is_a_rest():
    result = run("roundrobin", names="北京国安,Borussia Mönchengladbach,Łukasz")
    lines = str(result).splitlines()
    assert len({columns(line) for line in lines}) == 1
    assert [line.split().count("rest") for line in lines] == [0, 1, 1, 1]
    for view in ("result", "matches"):
        texts = Counter(m.text for m in result.scenes(view=view)[0].marks if isinstance(m, Text))
        assert (texts["Borussia Mönchengladbach"], texts["北京国安"], texts["rest"]) == (3, 3, 3)


def test_a_spreadsheet_gets_chinese_and_no_formula():
    data = run("roundrobin", names=["=1+1", "张三", "@a", '+b, "c"', "-1", "-x"]).render(
        "csv", view="matches"
    )
    assert data.startswith(b"\xef\xbb\xbf")
    cells = {cell for row in list(csv.reader(io.StringIO(data.decode())))[1:] for cell in row[2:]}
    assert cells == {"'=1+1", "张三", "'@a", '\'+b, "c"', "-1", "'-x"}


@pytest.mark.sweep
@pytest.mark.parametrize("method", ["quadrants", "doubling"])
def test_the_short_rule_is_shown_for_a_power_of_two_and_agrees_with_the_general_one(method, dnc):
    for players in (1, 2, 4, 32):
        assert np.array_equal(getattr(textbook, method)(players), getattr(rule, method)(players))
    assert "% 2" not in dnc(f"explain roundrobin --players 8 --method {method}").out
    assert "% 2" in dnc(f"explain roundrobin --players 6 --method {method}").out
