import json
from pathlib import Path

import pytest

from dnc_gallery import run

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
NAMES = ("Ash", "Birch", "Cedar")


def names_in(data, **options):
    Path("names").write_bytes(data.encode() if isinstance(data, str) else data)
    return run("roundrobin", names_file="names", **options).options["names"]


@pytest.mark.parametrize(
    "text",
    [
        "Ash\nBirch\nCedar",
        "\r\n Ash \r\n\r\nBirch\t\r\nCedar\u00a0\r\n\x1a",
        "Ash\rBirch\rCedar\r",
        "Ash,Birch,Cedar\n",
        "NAME\nAsh\nBirch\nCedar\n",
        "Spring cup, 2026\n\nTeam name\nAsh\nBirch\nCedar\n",
        "No,Team,Town\n1,Ash,X\n,,\n2,Birch,Y\n3,Cedar,Z\n",
        "Players;;\n;;\nid;Player;rating\n1;Ash;1,5\n2;Birch;2,5\n3;Cedar;3,5\n",
        "报名表\n序号\t姓 名\n1\tAsh\n2\tBirch\n3\tCedar\n",
        'sep=;\n"队名";"x"\n"Ash";1\n"Birch";2\n"Cedar";3\n',
        "1,Ash\n2,Birch\n3,Cedar\n",
        "Nr,Mannschaft\n1,Ash\n2,Birch\n3,Cedar\n",
        "```\nAsh\0\nBirch\nCedar\n```\n",
        "Ash、Birch、Cedar",
        "Name\n-----\nAsh\nBirch\nCedar\n",
        "| No | Name |\n|---|---|\n| 1 | Ash |\n| 2 | Birch |\n| 3 | Cedar |\n",
        "Time,Your name\n9:00,Ash\n9:01,Birch\n9:02,Cedar\n合计,3人\n",
        ",Ash,\n,Birch,\n,Cedar,\n",
    ],
)
def test_layouts(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    ("names", "encodings"),
    [
        (("张三", "李四"), ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"]),
        (("王", "Ash"), ["gbk"]),
        (("A队", "B队"), ["gbk"]),
        (("郑伟", "谢石"), ["gbk"]),
        (("Müller", "Çelik", "Renée"), ["utf-8", "cp1252", "utf-16"]),
        (("Иван", "Νίκος", "Łódź"), ["utf-8"]),
        (("João", "Conceição"), ["cp1252"]),
        (("José", "Åsa"), ["cp1252"]),
    ],
)
def test_encodings(names, encodings):
    for encoding in encodings:
        assert names_in("\r\n".join(names).encode(encoding)) == names, encoding


def test_odd_names_are_names():
    assert names_in("007\n-1\nNA\nBye\nBrighton, Hove\n") == (
        "007",
        "-1",
        "NA",
        "Bye",
        "Brighton, Hove",
    )
    assert names_in("no,name\n1,007\n2,-1\n") == ("007", "-1")


@pytest.mark.parametrize("column", ["team", "TEAM", "2", 2])
def test_column_picks(column):
    assert names_in("Name,Team\nx,Ash\ny,Birch\nz,Cedar\n", column=column) == NAMES


def test_standard_input(dnc):
    out = dnc("run roundrobin --names-file - --format json", stdin="张三\n李四".encode("gbk")).out
    assert json.loads(out)["options"]["names"] == ["张三", "李四"]


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (b"Ash\n\nBirch\nAsh\n", "", "line 4: 'Ash' is a duplicate of line 1"),
        (b" \n", "", "empty"),
        (b"name\n", "", "only a header"),
        (
            b"name\nAsh\nBirch\n",
            "--players 8",
            "--players is 8, but there are 2 names in names (line 2 to line 3)",
        ),
        (b"PK\x03\x04....", "", "workbook"),
        (b"\xd0\xcf\x11\xe0....", "", "workbook"),
        (
            b"Name,Team\na,b\n",
            "",
            "line 1: it is ambiguous which column has the names; pick one "
            "with --column: 1 'Name', 2 'Team'",
        ),
        (b"a,b\nc,d\n", "", "ambiguous"),
        (b"First Name,Last Name,Club\nAnn,Lee,Oak\n", "", "ambiguous"),
        (b"Ann,unrated\nBob,1200\nCy,1300\n", "", "ambiguous"),
        (b"Ash\nBirch\n", "-f csv -o names", "is this run's input"),
        (b"Name,Town\na,b\n", "--column club", "there is no column 'club'"),
        (b"Name,Town\na,b\n,c\nd,e\n", "", "line 3: the name is missing"),
        (b'Ash\n"Birch\nCedar\n', "", "line 2: a quotation mark is not closed"),
        (b'Ash\n"Birch\nCedar', "", "line 2: a quotation mark is not closed"),
        (b"a," * 600_000, "", "has a line of over 1,048,576 characters"),
        (b"x" * 101, "", "101 characters"),
        ("\n".join(map(str, range(5000))).encode(), "", "over 4,096 names"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_name_the_cause_and_the_line(refused, data, options, message):
    Path("names").write_bytes(data)
    assert message in refused(f"run roundrobin --names-file names {options}")
