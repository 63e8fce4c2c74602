import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
import xlsxwriter

from dnc_gallery import run
from support import CASES

BOARD = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"


@pytest.mark.parametrize(
    "case", json.loads((CASES / "answers.json").read_text("utf-8")), ids=lambda case: case["kind"]
)
def test_the_sample_answers(verify, case):
    outcome = verify(case["algorithm"], case["text"], " ".join(case["arguments"]))
    assert outcome.out.split(": ")[1] == case["verdict"], outcome.out


@pytest.mark.parametrize(
    ("file", "problem", "verdict"),
    [
        ("refusal.txt", "roundrobin --players 2", "unreadable: line 1 is an error message"),
        ("joined_names.txt", "roundrobin --players 3", "valid"),
        ("column_per_round.txt", "roundrobin --players 4", "valid"),
        ("dotted_rule.txt", "roundrobin --players 4", "valid"),
        ("padded_labels.txt", "roundrobin --players 16", "valid"),
        ("zero_in_a_corner.txt", "chessboard --size 4 --hole 3,0", "unreadable: the zeros"),
        ("every_rank.txt", "select --items 9,4,6 --rank 2", "valid"),
    ],
)
def test_answers_that_were_once_misread(dnc, file, problem, verdict):
    assert f"{file}: {verdict}" in dnc(f"verify {problem}", CASES / "answers" / file).out


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [
        BOARD.replace(" ", "\t").replace("\n", "\t\r\n"),
        BOARD.replace(" ", ", "),
        BOARD.replace("0", "-1"),
        BOARD.replace("\n", "\n\n"),
        "Enter size: 4\nEnter the hole: 0 0\nResult:\n" + BOARD + "Total: 5 tiles\nTime 0.01 s\n",
        "4\n0 0\n" + BOARD + "5\n",
        "请输入棋盘大小：请输入特殊方格位置：" + BOARD,
        ("请输入k：2\n棋盘覆盖结果如下\n" + BOARD + "请按任意键继续. . .").encode("gbk"),
        BOARD.encode("utf-16"),
        "CASE:1\n" + BOARD + "CASE:2\n0 1\n1 1\nCase #3:\n0\n",
        BOARD + "\n" + BOARD,
        "[[0 2 3 3]\n [2 2 1 3]\n [4 1 1 5]\n [4 4 5 5]]",
        "[[0, 2, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]]",
        "+---+---+\n| 0 | 1 |\n+---+---+\n| 1 | 1 |\n+---+---+\n",
        "  0 1 2 3\n" + "".join(f"{n} {line}\n" for n, line in enumerate(BOARD.splitlines())),
        "".join(f"row {n}: {line}\n" for n, line in enumerate(BOARD.splitlines())),
        "1\n0 0\n0 1\n1 1\n",
        "0.000e+00 1.000e+00\n1.000e+00 1.000e+00\n",
        "```text\n\x1b[31m0\x1b[0m 1\n1 1\n```\n",
        "Hole: 0 0\n0 1\n1 1\n",
        "0 0 1\n0 1 1\n",
        f"2\n4 0 0\nCASE:1\n{BOARD}4 0 0\nCASE:2\n{BOARD}",
        f"2\n4 0 0\n{BOARD}4 0 0\n{BOARD}",
        "CASE:1 " + BOARD,
        "初始棋盘：\n" + "0 0 0 0\n" * 4 + "覆盖后：\n" + BOARD,
        "".join(f"tile {n}: (1,2) (2,1) (2,2)\n" for n in range(5)) + "Result:\n" + BOARD,
        BOARD + "\nk time\n2 0\n4 1\n8 3\n",
        BOARD.strip() + " time: 3ms",
        "array([[0, 2, 3, 3],\n [2, 2, 1, 3],\n [4, 1, 1, 5],\n [4, 4, 5, 5]], dtype=int32)",
        "[np.int64(0), np.int64(1)]\n[np.int64(1), np.int64(1)]",
        "3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 1\n",
        "-1 0\n0 0\n",
    ],
)
def test_boards_as_programs_print_them(verify, text):
    outcome = verify("chessboard", text)
    assert outcome.status == 0, outcome.out


@pytest.mark.parametrize(
    "text",
    [
        "2 3 4\n1 4 3\n4 1 2\n3 2 1\n",
        "0 1 2 3\n1 0 3 2\n2 3 0 1\n3 2 1 0\n",
        "Player 1 2 3\n1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n",
        "选手 第1天 第2天 第3天\n选手1：2 3 4\n选手2：1 4 3\n选手3：4 1 2\n选手4：3 2 1\n",
        "Player 1  2 3 4\nPlayer 2  1 4 3\nPlayer 3  4 1 2\nPlayer 4  3 2 1\n",
        "1 2 3 4\n2 1 4 3\n3 4 1 2\n",
        "1 2 3 -\n2 1 轮空 3\n3 bye 1 2\n",
        "1 2 3 1\n2 1 2 3\n3 -1 1 2\n",
        "1 2\n2 1\n",
        "1 2 3\n0 3 2\n3 0 1\n2 1 0\n",
        "1 2 3 4\n1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n",
        "第1天：2 1 4 3\n第2天：3 4 1 2\n第3天：4 3 2 1\n",
        "Day 1: 1-2 3-4\nDay 2: 1 vs 3, 2 vs 4\nDay 3: (1,4) (2,3)\n",
        "Home;Away;Pitch;Round;Match\na;b;north;1;1\n",
    ],
)
def test_schedules_as_programs_print_them(verify, text):
    outcome = verify("roundrobin", text)
    assert outcome.status == 0, outcome.out


@pytest.mark.sweep
@pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
@pytest.mark.parametrize("format", ["text", "tsv", "csv", "json"])
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": 1}),
        ("chessboard", {"size": 32, "hole": (3, 4)}),
        ("chessboard", {"size": (2, 9), "hole": "none"}),
        ("chessboard", {"size": (9, 2), "hole": "none"}),
        *(("roundrobin", {"players": players}) for players in (1, 2, 3, 8)),
        ("roundrobin", {"players": 7, "lang": "zh", "legs": 2, "shuffle": True, "seed": 1}),
        ("roundrobin", {"names": "007,-1,Old Oak,张三,rest"}),
        ("roundrobin", {"names": "007,-1,Old Oak,张三,rest", "view": "matches"}),
        (
            "roundrobin",
            {"players": 12, "method": "berger", "legs": 2, "view": "matches", "lang": "zh"},
        ),
    ],
)
def test_our_own_output(verify, name, options, format):
    outcome = verify(name, run(name, **options).render(format))
    assert outcome.status == 0, outcome.out


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        (
            "chessboard",
            BOARD.replace("4 4 5 5", "4 5 4 5"),
            "",
            "tile 4 covers (2, 0), (3, 0) and (3, 2), which is not an L (and 1 more)",
        ),
        (
            "chessboard",
            BOARD.replace("4 4 5 5", "4 5 4 5"),
            "--one-based",
            "tile 4 covers (3, 1), (4, 1) and (4, 3)",
        ),
        (
            "chessboard",
            BOARD.replace("5", "0"),
            "",
            "(2, 3), (3, 2) and (3, 3) are not covered",
        ),
        ("chessboard", f"CASE:1\n{BOARD}CASE:3\n{BOARD}", "", "case 2: it is missing"),
        ("chessboard", "3 3 1\n2 2 1\n1 4 3\n4 1 2\n4 4 2\n", "", "tile 5 reaches off the board"),
        ("roundrobin", "P2: 2 3 4\nP1: 1 4 3\nP3: 4 1 2\nP4: 3 2 1", "", "2 meets themselves"),
        ("roundrobin", "1 2 2\n2 1 1\n", "--players 2", "has 2 days, but 2 players need 1"),
        ("roundrobin", "Day 1: 1-2 3-4\nDay 2: 1-3 2-4\nDay 3: 1-2 3-4", "", "never meets"),
        ("chessboard", BOARD, "--size 8", "the board is 4 × 4, but 8 × 8 was set"),
        ("chessboard", BOARD, "--hole 1,1", "the hole is at (0, 0), but (1, 1) was set"),
        ("chessboard", BOARD, "--hole none", "but none was set"),
        ("chessboard", BOARD[:-3], "", "line 4 has 3 cells, but others have 4"),
        ("chessboard", f"CASE:1\n{BOARD}CASE:2\n0 1\n1 2\n", "", "case 2: tile 1 covers only"),
        ("chessboard", f"CASE:1\n{BOARD}CASE:2\n", "", "case 2: there is no table"),
        (
            "roundrobin",
            "1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n",
            "",
            "on day 1, player 1 meets 2 but 2 meets 3",
        ),
        (
            "roundrobin",
            "1 2 2 4\n2 1 1 3\n3 4 4 2\n4 3 3 1\n",
            "",
            "player 1 never meets 3, and meets 2 on days 1 and 2",
        ),
        ("roundrobin", "1 2 3\n2 1 4\n3 4 1\n4 3 2\n", "", "has 2 days, but 4 players need 3"),
        ("roundrobin", "1 2\n2 1\n", "--players 4", "has 2 players, but 4 were set"),
        (
            "roundrobin",
            "round,match,home,away\n1,1,a,b\n1,2,a,c\n2,1,b,c\n3,1,a,c\n",
            "",
            "on day 1",
        ),
    ],
)
def test_says_where_and_why(verify, name, text, options, message):
    outcome = verify(name, text, options)
    assert outcome.status == 1 and message in outcome.out, outcome.out


def test_a_part_of_a_table_is_not_marked(verify):
    for result in (
        run("chessboard", size=64).render("text"),
        run("chessboard", window=(0, 0, 4, 4)).render("json"),
    ):
        assert verify("chessboard", result).status == 2


def test_a_folder_gets_a_line_each_and_a_total(dnc):
    Path("class/d").mkdir(parents=True)
    for name, text in {
        "a.txt": BOARD,
        "b.txt": "Segmentation fault\n0",
        "d/c.txt": "1 1\n1 1",
    }.items():
        Path("class", name).write_text(text)
    outcome = dnc("verify chessboard class missing.txt")
    verdicts = [line.split(": ")[1] for line in outcome.out.splitlines()]
    assert verdicts == [
        "valid",
        "unreadable",
        "wrong",
        "unreadable",
        "4 files, 1 valid, 1 wrong, 2 unreadable",
    ]
    assert outcome.status == 2
    assert dnc("verify chessboard class/d/c.txt class/a.txt").status == 1


def test_faults_are_marked_on_the_figure(verify):
    def marks(text):
        verify("chessboard", text, "-o marked.svg")
        return sum(
            len(group)
            for group in ElementTree.parse("marked.svg").iter()
            if group.get("stroke") == "#C2185B"
        )

    assert (marks(BOARD), marks(BOARD.replace("4 4 5 5", "4 5 4 5"))) == (0, 6)


@pytest.mark.parametrize("text", ["Player 1 crashed", "选手\n段错误"])
def test_words_alone_are_no_schedule(verify, text):
    assert verify("roundrobin", text).status == 2


@pytest.mark.parametrize(
    ("name", "options"),
    [("chessboard", {"size": 4}), ("chessboard", {"size": 8}), ("roundrobin", {"players": 5})],
)
def test_a_blank_line_anywhere_in_a_table(verify, name, options):
    lines = run(name, **options).render("csv").decode().splitlines()
    for at in range(len(lines) + 1):
        assert verify(name, "\n".join([*lines[:at], " ", *lines[at:]])).status == 0, at


def test_answers_in_a_workbook(dnc):
    fixtures = run("roundrobin", names="Old Oak,Elm,Fir", view="matches").render("csv").decode()
    with xlsxwriter.Workbook("a.xlsx", {"strings_to_numbers": True}) as book:
        for text, separator in ((BOARD, " "), (fixtures, ",")):
            sheet = book.add_worksheet()
            for number, line in enumerate(text.splitlines()):
                sheet.write_row(number + 1, 1, line.split(separator))
    board = dnc("verify chessboard a.xlsx --sheet 1")
    assert board.status == 0
    assert "read as a table of 4 × 4, in rows, sheet 'Sheet1'" in board.out
    assert dnc("verify roundrobin a.xlsx --sheet 2 --players 3").status == 0


def test_it_says_so_when_answers_are_held_to_the_usual_example(dnc):
    Path("sorted.txt").write_text("1 2 3")
    assert "no problem was given" in dnc("verify mergesort sorted.txt").err
    assert dnc("verify mergesort sorted.txt --items 3,1,2").err == ""
