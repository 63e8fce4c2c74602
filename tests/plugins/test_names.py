import json
from pathlib import Path

import pytest

from dnc_gallery import run
from support import CASES

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
NAMES = ("Ash", "Birch", "Cedar")


def names_in(data, **options):
    Path("names").write_bytes(data.encode() if isinstance(data, str) else data)
    return run("roundrobin", names_file="names", **options).options["names"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [
        "Ash\nBirch\nCedar",
        "\r\n Ash \r\n\r\nBirch\t\r\nCedar\u00a0\r\n\x1a",
        "Ash\rBirch\rCedar\r",
        "Ash,Birch,Cedar\n",
        "参赛名单\nAsh\nBirch\nCedar\n",
        "报名名单：\nAsh\nBirch\nCedar\n",
        "参赛名单\n序号,班级\n1,Ash\n2,Birch\n3,Cedar\n",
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


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("names", "encodings"),
    [
        (("张三", "李四"), ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"]),
        (("王", "Ash"), ["gbk"]),
        (("A队", "B队"), ["gbk"]),
        (("Müller", "Çelik", "Renée"), ["utf-8", "cp1252", "utf-16"]),
        (("Иван", "Νίκος", "Łódź"), ["utf-8"]),
        (("João", "Conceição"), ["cp1252"]),
        (("José", "Åsa"), ["cp1252"]),
    ],
)
def test_encodings(names, encodings):
    for encoding in encodings:
        assert names_in("\r\n".join(names).encode(encoding)) == names, encoding


def test_a_list_too_short_to_guess_takes_the_option():
    assert names_in("郑伟\n谢石".encode("gbk"), encoding="GBK") == ("郑伟", "谢石")
    data = (CASES / "names/shift-jis.csv").read_bytes()
    assert names_in(data, encoding="Shift-JIS") == ("さくら", "もみじ", "ひのき")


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


@pytest.mark.sweep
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


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("class-header.csv", "一班,二班,三班"),
        ("school-header.csv", "Ash,Birch,Cedar"),
        ("total-footer.txt", "Ash,Birch,Cedar"),
        ("gradebook.csv", "Ash,Birch,Cedar"),
        ("two-name-columns.csv", "Red Oak,White Oak,Red Maple"),
        ("cp1251.csv", "Берёза,Сосна,Рябина"),
        ("cp1250.csv", "Dąb,Świerk,Modrzew"),
        ("big5.csv", "樺樹隊,松樹隊,楓樹隊"),
        ("roster.xlsx", "一班,二班,三班"),
    ],
)
def test_files_as_people_bring_them(file, names):
    assert ",".join(names_in((CASES / "names" / file).read_bytes())) == names


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [
        "Spring cup\n\nCountry\nAsh\nBirch\nCedar\n",
        "学院,人数\nAsh,4\nBirch,5\nCedar,6\n",
        "Class,Teacher\nAsh,x\nBirch,y\nCedar,z\n",
        "Team,Owls\nCoach,Dr X\n\nNo,Name\n1,Ash\n2,Birch\n3,Cedar",
        "Name,Mark\nAsh,4\nBirch,5\nCedar,6\nClass average,5\nMax,6\nMedian,5\n\nPrinted on 3 May,",
        "No,Name,\n,First,Last\n1,Ash,\n2,Birch,\n3,,Cedar",
        '["Ash", "Birch", "Cedar"]',
        '[\n  "Ash",\n  "Birch",\n  "Cedar"\n]\n',
        "School,Name\nx,Ash\ny,Birch\nz,Cedar\n",
        "Ash\nBirch\nCedar\n共3队\n",
        "Ash\nBirch\nCedar\nTotal 3\n",
        "Team\nAsh\nBirch\nCedar\n(3 teams)\n",
        "Name,Mark\n满分,10\nAsh,4\nBirch,5\nCedar,6\nAverage,5\nTotal,15\n",
    ],
)
def test_headers_and_totals_are_not_entrants(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ("Ash", "School", "Cedar", "Total"),
        ("Ash", "Total 90"),
        ("Ash", "Max", "Min"),
        ("Ash", "Count Basie", "Total Energies"),
        ('"Doc" Smith', 'Ann "Ace" Lee', '"Big" Bo "Jr"'),
        ('"Doc" Smith',),
    ],
)
def test_names_that_only_look_like_something_else(names):
    assert names_in("\n".join(names)) == names
    assert run("roundrobin", names=",".join(names)).options["names"] == names


def test_a_spreadsheets_own_quotation_marks_are_dropped():
    text = 'Name,Note\n"""Doc"" Smith","a,""b"" c"\n"Ace" Lee,x\n"Bo" ,y\n'
    assert names_in(text) == ('"Doc" Smith', '"Ace" Lee', "Bo")


def test_a_guess_can_be_overruled():
    assert names_in("School\nAsh\n", header=False) == ("School", "Ash")
    assert names_in("Trees\nAsh\nBirch\nCedar\n", header=True) == NAMES
    assert names_in("Àè\nÉò".encode("mac-roman"), encoding="macintosh") == ("Àè", "Éò")


def test_columns_are_joined_in_the_order_given(dnc):
    Path("a.csv").write_text("Given,Family,Club\nRed,Oak,x\n,Elm,y\n")
    out = dnc("run roundrobin --names-file a.csv --column family --column 1 -f json").out
    assert json.loads(out)["options"]["names"] == ["Oak Red", "Elm"]
    assert names_in("姓,名\n张,三\n欧阳,修\n") == ("张三", "欧阳修")
    assert names_in((CASES / "names/gradebook.csv").read_bytes(), column="1") == NAMES


def test_one_line_says_what_was_read(dnc):
    Path("a.csv").write_bytes("№;Команда\n1;Берёза\n2;Сосна\n3;Рябина\n".encode("cp1251"))
    assert dnc("run roundrobin --names-file a.csv -f csv").err.splitlines()[0] == (
        "Read 3 names from a.csv, in Windows-1251 (a guess; --encoding sets another); first "
        "'Берёза', last 'Рябина'; column 2 'Команда', under the header on line 1."
    )


@pytest.mark.filterwarnings("error")
def test_a_good_file_raises_no_warning():
    assert names_in("Ash\nBirch\nCedar") == NAMES


def test_a_list_with_two_kinds_of_separator_says_how_it_was_split(dnc):
    outcome = dnc("run roundrobin -f text --names", "甲队，乙队、丙队")
    assert "'乙队、丙队' is read as one name" in outcome.err
    assert "one name" not in dnc("run roundrobin -f text --names", "甲队、乙队、丙队").err


@pytest.mark.parametrize(
    ("text", "is_told"),
    [
        *(("Smith, Ann\nLee, Cy", True), ("Smith\tAnn\nLee\tCy", True)),
        *(('"Smith, Ann"\n"Lee, Cy"', False), ("Smith,\nAnn,\nLee", False), ("Smith,Ann", False)),
    ],
)
def test_lines_that_are_read_as_several_names_are_reported(dnc, text, is_told):
    told = dnc("run roundrobin -f text --names", text).err
    assert ("'Smith' and 'Ann' are on one line" in told) == is_told


@pytest.mark.parametrize("first", ["O,Oak", "-,Oak", "host,Oak"])
def test_a_line_that_could_be_a_header_or_an_entrant_needs_the_option(refused, first):
    text = f"{first}\n1,Ash\n2,Birch\n3,Cedar"
    Path("names").write_text(text)
    told = refused("run roundrobin --names-file names")
    assert "line 1" in told and "--header or --no-header" in told
    assert names_in(text, header=True) == NAMES
    assert names_in(text, header=False, column=2) == ("Oak", *NAMES)


@pytest.mark.parametrize("text", ["id,name,height", "id,town,height", "学号,班级", "Name"])
def test_a_table_with_no_rows_is_not_a_list_of_names(refused, text):
    Path("names").write_text(text, "utf-8")
    told = refused("run roundrobin --names-file names")
    assert "only a header" in told and "--no-header" in told
    assert names_in(text, header=False) == tuple(text.split(","))
