"""Right schedules pass however they are printed, and corrupted ones do not."""

import random
from itertools import zip_longest

import pytest

from checkers import is_schedule
from dnc_gallery import Host, Words
from dnc_gallery.marking.verdicts import UNREADABLE, VALID, WRONG, Marker
from printouts import LAYOUTS, lines
from support import thorough

ROUNDROBIN = Host().algorithm("roundrobin")
TREES = [
    "Ash",
    "Old Oak",
    "Cedar",
    "Elm",
    "Fir",
    "Anne-Marie",
    "Hazel",
    "Larch",
    "Pine",
    "Rowan",
    "Yew",
    "Lime",
]
NUMERALS = ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一"]


def marked(text, players=None):
    problem = {"players": players, "legs": None, "names": None}
    return Marker(ROUNDROBIN.checker, Words("en", ROUNDROBIN.translations)).verdict(text, problem)


def circle(chance, players):
    """Days of pairs, in which 0 is nobody."""
    seats = chance.sample(range(1 - players % 2, players + 1), players + players % 2)
    days = []
    for _ in seats[1:]:
        days.append([(seats[at], seats[-1 - at]) for at in range(len(seats) // 2)])
        seats.insert(1, seats.pop())
    return [[pair if pair[0] else pair[::-1] for pair in day] for day in days]


def by_player(days, players):
    met = [{a: b for pair in day for a, b in (pair, pair[::-1])} for day in days]
    return [[player, *(day.get(player, 0) for day in met)] for player in range(1, players + 1)]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


TABLES = {
    "by player": lambda rows: rows,
    "no players' column": lambda rows: [row[1:] for row in rows],
    "by day": lambda rows: turned(rows)[1:],
    "by day, headed": turned,
    "from 0": lambda rows: [[cell - 1 for cell in row] for row in rows],
    "a word for a rest": lambda rows: [[cell or "pause" for cell in row] for row in rows],
    "None": lambda rows: [[cell or None for cell in row] for row in rows],
    "letters": lambda rows: [["-ABCDEFGHIJKL"[cell] for cell in row] for row in rows],
    "labelled": lambda rows: [[f"P{cell}" if cell else "bye" for cell in row] for row in rows],
    "选手": lambda rows: [["空甲乙丙丁戊己庚辛壬癸子丑"[cell] for cell in row] for row in rows],
}


@pytest.mark.slow
@pytest.mark.parametrize("form", TABLES)
def test_tables(form):
    for layout, printed in LAYOUTS.items():
        chance = random.Random(f"{form} {layout}")
        players = chance.randint(3, 12)
        rows = by_player(circle(chance, players), players)
        text = printed(TABLES[form](rows))
        is_stream = layout in ("one line", "a cell to a line", "wrapped", "json", "pretty", "numpy")
        due = (
            (VALID, UNREADABLE)
            if is_stream and form in ("labelled", "选手", "a word for a rest")
            else (VALID,)
        )
        assert marked(text, players).status in due, (text, marked(text, players))
        assert marked(text).status != WRONG, (text, marked(text))
        for _ in range(3):
            other = [list(row) for row in rows]
            row, (one, two) = chance.choice(other), chance.sample(range(1, len(rows[0])), 2)
            row[one], row[two] = row[two], chance.choice([row[one], chance.randint(0, players)])
            text = printed(TABLES[form](other))
            is_true = is_schedule([[r[0], *(c * (c != r[0]) for c in r[1:])] for r in other])
            assert is_true or marked(text, players).status != VALID, text


def listed(heading, pair, rest, between, name=str):
    def printed(days):
        return "\n".join(
            heading(n)
            + between.join(
                (pair if b else rest).format(name(a), b and name(b), at=at)
                for at, (a, b) in enumerate(day, 1)
                if b or rest
            )
            for n, day in enumerate(days, 1)
        )

    return printed


def tree(player):
    return TREES[player - 1]


def in_columns(heading, pair, rest, between, edge="", name=str):
    def printed(days):
        columns = [
            [
                heading.format(n),
                *((pair if b else rest).format(name(a), b and name(b)) for a, b in day),
            ]
            for n, day in enumerate(days, 1)
        ]
        return lines(zip_longest(*columns, fillvalue="-"), between, edge, edge).rstrip("\n")

    return printed


def joined(player):
    return ["松树队", "柳树队", "枫树队2", "B队", *(f"{n}班" for n in NUMERALS)][player - 1]


LISTS = {
    "joined by vs": listed("第{}轮\n".format, "{}vs{}", "轮空vs{}", "\n", joined),
    "joined by 对阵": listed("第{}轮\n".format, "{}对阵{}", "{}对阵轮空", "\n", joined),
    "joined letters": listed("Day {}\n".format, "{}vs{}", "", "\n", "-ABCDEFGHIJKL".__getitem__),
    "columns in bars": in_columns("Round {}", "({}, {})", "({}, bye)", " | ", "|"),
    "columns by tabs": in_columns("第{}天", "{}-{}", "{}轮空", "\t"),
    "columns of names": in_columns("Day {}", "{} vs {}", "{} rests", "   ", name=tree),
    "columns by commas": in_columns("Week {}", "{} v {}", "", ","),
    "close columns": in_columns("Day{}", "{} vs {}", "{} vs bye", " "),
    "dashes": listed("Day {}: ".format, "{}-{}", "{}-0", " "),
    "versus": listed("Round {}\n".format, "  {} vs. {}", "  {} has a bye", "\n"),
    "tuples": listed("Day {}: ".format, "({}, {})", "({}, None)", ", "),
    "teams": listed("=== Week {} ===\n".format, "Match {at}: Team {} v Team {}", "", "\n"),
    "names": listed("Day {}:\n".format, "{} vs {}", "{} stays at home", "\n", tree),
    "spaced dash": listed("Matchday {}\n".format, "{:12} - {}", "Bye: {}", "\n", tree),
    "第几天": listed(lambda n: f"第{NUMERALS[n - 1]}天：", "{}号对{}号", "{}号轮空", "，"),
    "第几轮": listed("第 {} 轮\n".format, "选手{} VS 选手{}", "选手{} 休息", "\n"),
    "比赛": listed("第{}天：".format, "{}号与{}号对战", "{}号轮空", "，"),
    "PK": listed("Round {} of 9 (2027-03-06)\n".format, "{}(主) PK {}(客)", "", "\n"),
    "angles": listed("<{}>".format, "{}-{}", "", ","),
    "any word": listed("Day {}\n".format, "{} - {}", "{} - nobody", "\n"),
    "bare pairs": listed("day {}\n".format, "{} {}", "", "\n"),
    "a line a day": listed(lambda n: "", "({},{})", "({},0)", " "),
    "paragraphs": listed(lambda n: "\n", "{} vs {}", "{} vs BYE", "\n"),
    "records": lambda days: lines((n, *p) for n, day in enumerate(days, 1) for p in day if p[1]),
    "a day a match": lambda days: "".join(
        f"Day {n}: {a} vs {b}\n" for n, day in enumerate(days, 1) for a, b in day if b
    ),
    "both sides": lambda days: "".join(
        f"Day {n}\n" + "".join(f"{a}-{b}\n{b}-{a}\n" for a, b in day if b)
        for n, day in enumerate(days, 1)
    ),
    "sentences": lambda days: "".join(
        f"选手{row[0]}在第{n}天的对手是{other}\n"
        for row in by_player(days, max(map(max, days[0] + days[1])))
        for n, other in enumerate(row[1:], 1)
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("form", LISTS)
@pytest.mark.parametrize(
    "talk",
    [
        "{}",
        "Round-robin, 2 by 2\n{}\nTotal: 3 ms - all done\n",
        "{}\nFinished at 10:30\nPlayers (2-16):",
    ],
)
@pytest.mark.parametrize("counts", [(4, 7, 10), *thorough(range(4, 13))])
def test_lists_of_matches(form, talk, counts):
    chance = random.Random(form)
    for players in counts:
        days = circle(chance, players)
        text = talk.format(LISTS[form](days))
        assert marked(text, players).status == VALID, (text, marked(text, players))
        assert marked(text).status == VALID, (text, marked(text))
        games = [(n, pair) for n, day in enumerate(days) for pair in day if pair[1]]
        (one, game), (_, again) = chance.sample(games, 2)
        two = (one + 1) % len(days)
        without = [pair for pair in days[one] if pair != game]
        for changed in (
            {one: without},
            {one: [*without, again]},
            {one: without, two: [*days[two], game]},
        ):
            text = talk.format(LISTS[form]([changed.get(n, day) for n, day in enumerate(days)]))
            assert marked(text, players).status != VALID, text


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("Day 1:\n2 1 4 3\nDay 2:\n3 4 1 2\nDay 3:\n4 3 2 1", VALID, ""),
        ("Ash: Elm Fir Yew\nElm: Ash Yew Fir\nFir: Yew Ash Elm\nYew: Fir Elm Ash", VALID, ""),
        ("{1: [2, 3, 4], 2: [1, 4, 3], 3: [4, 1, 2], 4: [3, 2, 1]}", VALID, ""),
        ("1 vs 2 3 4\n2 vs 1 4 3\n3 vs 4 1 2\n4 vs 3 2 1", VALID, ""),
        ("Day 1: 1-2 2-1 3-0\nDay 2: 1-3 2-0 3-1\nDay 3: 1-0 2-3 3-2", VALID, ""),
        ("Day 1: Ash v Elm today\nDay 2: Ash v Fir today\nDay 3: Elm v Fir today", UNREADABLE, ""),
        ("- 1 2 3\n1 - 3 2\n2 3 - 1\n3 2 1 -", VALID, ""),
        ("1 2 3 4\n1 3 2 4\n1 4 2 3", VALID, ""),
        ("1\t2\t3\t\n2\t1\t\t3\n3\t\t1\t2", VALID, ""),
        ("Day 1: 1-2\nDay 2: 1-3\nDay 3: 2-3\nDay 1: 2-1\nDay 2: 3-1\nDay 3: 3-2", VALID, ""),
        ("Day 1: A-B, A rests\nDay 2: A-C\nDay 3: B-C", WRONG, "player A both plays and rests"),
        ("Day 1: 1-2 1-3\nDay 2: 1-4 2-3\nDay 3: 2-4 3-4", WRONG, "player 1 plays twice"),
        ("Day 1: Ash v Elm\nDay 2: Ash v Fir\nDay 3: Ash v Elm", WRONG, "Elm never meets Fir"),
        ("Day 1 Day 2 Day 3\n1-2 1-3 1-4\n3-4 2-4", UNREADABLE, "line 3 is not part"),
        ("Day 1 Day 2 Day 3\nx y\n1-2 1-3 1-4\n3-4 2-4 2-3", UNREADABLE, ""),
        ("1-2\n3-4\n1-3\n2-4\n1-4\n2-3", UNREADABLE, "where each day begins"),
        ("1 2\n3 4\n1 3\n2 4\n1 4\n2 3", UNREADABLE, ""),
    ],
)
def test_other_printouts(text, status, message):
    verdict = marked(text)
    assert verdict.status == status and message in verdict.feedback(Words()), verdict


def filled(rows, sign, width, bar="|"):
    header = "day:" + "".join(str(n).rjust(4, sign) for n in range(1, len(rows[0])))
    body = ([str(row[0]).rjust(width, sign) + bar, *row[1:]] for row in rows)
    return f"{header}\n{lines(body, '  ')}"


def under_a_rule(rows, rule, label):
    header, *days = turned(rows)
    return lines([header, [rule], *([label.format(n), *day] for n, day in enumerate(days, 1))])


DRESSED = {
    "dashes": lambda rows: filled(rows, "-", 3),
    "one dash": lambda rows: filled(rows, "-", 2),
    "stars": lambda rows: filled(rows, "*", 4, ":"),
    "dots": lambda rows: filled(rows, ".", 3),
    "every cell": lambda rows: lines([[str(c).rjust(4, "-") for c in row] for row in rows], ""),
    "named rule": lambda rows: under_a_rule(rows, "Day ..........", "{}:"),
    "dashed rule": lambda rows: under_a_rule(rows, "----------", "Day {}:"),
    "dotted rule": lambda rows: under_a_rule(rows, "……………", "第{}天："),
    "dots between rows": lambda rows: lines(rows, after="\n............"),
}


@pytest.mark.sweep
@pytest.mark.parametrize("form", DRESSED)
@pytest.mark.parametrize("players", [4, 7, 12])
def test_tables_with_rules_and_padding(form, players):
    rows = by_player(circle(random.Random(form), players), players)
    text = DRESSED[form](rows)
    assert marked(text, players).status == VALID, (text, marked(text, players))
    rows[2][1], rows[2][2] = rows[2][2], rows[2][1]
    text = DRESSED[form](rows)
    assert marked(text, players).status == WRONG, (text, marked(text, players))


@pytest.mark.parametrize("form", [form for form in LISTS if "columns" in form or "joined" in form])
def test_a_repeated_day_is_wrong_in_columns_and_with_joined_names(form):
    days = circle(random.Random(form), 6)
    text = LISTS[form]([*days[:-1], days[0]])
    assert marked(text, 6).status == WRONG, (text, marked(text, 6))
