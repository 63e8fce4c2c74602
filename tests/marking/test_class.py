"""Marking a whole class: folders, zips, the mark sheet, and the options of a verdict."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from dnc_gallery import limits, run

RIGHT = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 5\n"
WRONG = RIGHT.replace("4 4 5 5", "4 5 4 5")


def zipped(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def rows_of(path):
    if path.suffix == ".json":
        records = json.loads(path.read_text("utf-8"))
        return [list(records[0]), *(list(record.values()) for record in records)]
    if path.suffix == ".csv":
        return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    return (
        CalamineWorkbook.from_filelike(io.BytesIO(path.read_bytes()))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "json"])
def test_the_mark_sheet_has_a_row_for_each_file(dnc, suffix):
    files = {"=1+1": RIGHT, "007": WRONG, "张三.txt": "=HYPERLINK()", "a.png": "\x89PNG\0\1"}
    for name, text in files.items():
        Path(name).write_bytes(text.encode("latin-1"))
    outcome = dnc(f"verify chessboard --size 4 --report marks.{suffix}", *files, "gone.txt")
    header, *rows = rows_of(Path(f"marks.{suffix}"))
    assert outcome.status == 2 and header == ["file", "verdict", "reason", "read_as"]
    assert [row[0] for row in rows] == [
        "'" * (suffix == "csv") + "=1+1",
        *list(files)[1:],
        "gone.txt",
    ]
    assert [row[1] for row in rows] == ["valid", "wrong", *["unreadable"] * 3]
    assert rows[0][2:] == ["", "a table of 4 × 4, in rows"] and "tile 4 covers" in rows[1][2]


def test_a_zip_stands_for_its_files_and_their_names_may_be_in_gbk(dnc):
    inner = zipped({"out.txt": WRONG, "../../escape.txt": RIGHT})
    data = zipped(
        {
            "class/AAAA.txt": RIGHT,
            "class/b.zip": inner,
            "__MACOSX/x": "",
            "李四.xlsx": run("chessboard").render("xlsx"),
            "c.zip": inner[:40],
        }
    )
    Path("class.zip").write_bytes(data.replace(b"AAAA", "张三".encode("gbk")))
    lines = dnc("verify chessboard class.zip").out.splitlines()
    assert [line.removeprefix("class.zip/").split(": ")[:2] for line in lines[:-1]] == [
        ["c.zip", "unreadable"],
        ["class/b.zip/../../escape.txt", "valid"],
        ["class/b.zip/out.txt", "wrong"],
        ["class/张三.txt", "valid"],
        ["李四.xlsx", "valid"],
    ]
    assert [path.name for path in Path().iterdir()] == ["class.zip"]


def test_a_zip_is_read_within_the_limits(dnc, monkeypatch):
    monkeypatch.setattr(limits, "ANSWER_BYTES", 2**20)
    monkeypatch.setattr(limits, "ZIP_FILES", 3)
    Path("a.zip").write_bytes(zipped({"big": "0 " * 2**20, "right": RIGHT}))
    Path("b.zip").write_bytes(zipped(dict.fromkeys("abcd", RIGHT)))
    big, right, many, _ = dnc("verify chessboard a.zip b.zip").out.splitlines()
    assert "past the limit" in big and ": valid" in right and "limit of 3 files" in many


def test_the_sheet_never_replaces_an_answer(refused):
    Path("a.csv").write_text(RIGHT)
    assert "would be lost" in refused("verify chessboard . --report a.csv")
    assert "try marks.xlsx" in refused("verify chessboard a.csv --report marks.doc")


def test_show_prints_the_table_as_understood(verify):
    lines = verify("roundrobin", "Day 1: a-b\nDay 2: c-a\nDay 3: b-c", "--show").out.splitlines()
    assert [line.split() for line in lines[1:4]] == [[*"abc."], [*"ba.c"], [*"c.ab"]]


def test_verdicts_and_feedback_in_chinese(dnc):
    for name, text in {"1": RIGHT, "2": WRONG, "3": "段错误", "4": "%PDF-"}.items():
        Path(name).write_text(text, "utf-8")
    out = dnc("verify chessboard 1 2 3 4 5 --hole 0,0 --lang zh").out
    assert all(
        word in out for word in ("1：正确", "2：错误：骨牌 4", "子棋盘", "3：无法识别", "共 5 份")
    )
    assert " the " not in out and " is " not in out


def test_exact_asks_for_the_very_table(verify, refused):
    other = run("chessboard", size=4, hole=(3, 3), order="hole-first").render("csv")
    problem = "--size 4 --hole 3,3"
    assert verify("chessboard", other, problem).status == 0
    assert (
        verify(
            "chessboard", other.replace(b"0", b"X"), f"{problem} --exact --order hole-first"
        ).status
        == 0
    )
    assert (
        "(0, 0) holds 3, but dnc run gives 2"
        in verify("chessboard", other, f"{problem} --exact").out
    )
    assert (
        verify(
            "chessboard", other, "--size 4 --hole 4,4 --one-based --exact --order hole-first"
        ).status
        == 0
    )
    assert "only with --exact" in refused("verify chessboard - --order hole-first")
    for view in ("result", "matches"):
        berger = run("roundrobin", names="Ash,Elm,Fir,Oak,Yew", method="berger", view=view).render(
            "text"
        )
        problem = "--exact --names Ash,Elm,Fir,Oak,Yew"
        assert verify("roundrobin", berger, f"{problem} --method berger").status == 0
        assert verify("roundrobin", berger, problem).status == 1
    hilbert = run("hilbert", size=4).render("text")
    assert verify("hilbert", hilbert, "--size 4 --exact").status == 0
    assert verify("hilbert", hilbert.replace(b" 0", b" 9"), "--size 4 --exact").status == 1


def test_a_judges_yes_and_no(dnc, verify):
    answers = dnc("judge cses-2423", stdin="3\n4 6\n4 7\n9 5").data
    outcome = verify("chessboard", answers)
    assert outcome.status == 0 and "NO, which is not checked" in outcome.out
    assert verify("chessboard", answers.replace(b"YES\nA", b"YES\nZ")).status == 1
    assert [
        verify("chessboard", "NO", size).status for size in ("--size 3x5", "--size 4x6", "")
    ] == [0, 1, 2]


def test_a_checker_with_no_reader_gets_tables_of_numbers_and_may_fail_on_one(dnc):
    Path("sums.py").write_text(
        "from dnc_gallery import *\n"
        "def check(table, say, *, show: int = 1):\n"
        "    if show // int(table.sum()) != 1: yield Fault(f'{table.dtype} {table.tolist()}')\n"
        "@hookimpl\n"
        "def dnc_algorithms():\n"
        "    return [Algorithm('sums', lambda: 1, checker=Checker(check, str.upper))]\n"
    )
    for name, text in {"a": "0 0\n0 0", "b": "Sum:\n[1, 2.0]\n[x, 3]", "c": "3 4\n5 6"}.items():
        Path(name).write_text(text)
    a, b, c, _ = dnc("--plugin sums.py verify sums a b c --show 6").out.splitlines()
    assert "unreadable: the plugin sums failed: ZeroDivisionError" in a
    assert b.startswith("b: valid") and "int64 [[3, 4], [5, 6]]" in c


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "json"])
def test_the_mark_sheets_header_in_chinese(verify, suffix):
    verify("chessboard", RIGHT, f"--lang zh --report marks.{suffix}")
    header, row = rows_of(Path(f"marks.{suffix}"))
    keys, words = ["file", "verdict", "reason", "read_as"], ["文件", "结论", "原因", "识别方式"]
    assert header == (keys if suffix == "json" else words) and row[1] == "正确"


def a_class(size=2):
    Path("class").mkdir()
    for name, text in [("a.txt", RIGHT), ("b.csv", WRONG)][:size]:
        Path("class", name).write_text(text)


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("suffix", ["xlsx", "csv", "tsv", "json"])
def test_a_mark_sheet_in_the_marked_folder_is_written_again(dnc, suffix, lang):
    a_class()
    sheet = Path(f"class/marks.{suffix}")
    words = f"verify chessboard class --report {sheet.as_posix()} --lang {lang}"
    first, before = dnc(words), sheet.read_bytes()
    second = dnc(words)
    assert (second.status, second.out, second.err) == (1, first.out, first.err)
    Path("class/b.csv").write_text(RIGHT)
    assert dnc(words).status == 0 and sheet.read_bytes() != before
    other = dnc("verify chessboard", *Path("class").iterdir())
    assert "2 files, 2 valid" in other.out and "passed over" in other.err


@pytest.mark.sweep
@pytest.mark.parametrize(("size", "suffix"), [(1, "svg"), (2, "svg"), (2, "html"), (2, "pdf")])
def test_a_figure_in_the_marked_folder_is_written_again(dnc, size, suffix):
    a_class(size)
    words = f"verify chessboard class -o class/marked.{suffix}"
    first, files = dnc(words), set(Path("class").iterdir())
    second = dnc(words)
    assert (second.status, second.out) == (first.status, first.out)
    assert set(Path("class").iterdir()) == files


@pytest.mark.parametrize(
    ("option", "name", "data"),
    [
        ("--report", "c.xlsx", run("chessboard").render("xlsx")),
        ("--report", "c.json", run("chessboard").render("json")),
        ("--report", "c.json", b"[[0, 1], [1, 1]]"),
        ("--report", "c.json", b"[]"),
        ("--report", "c.csv", b""),
        ("--report", "c.csv", b"file,verdict,reason,read_as\n0,1\n1,1\n"),
        ("--report", "c.csv", b"file,verdict,reason,read_as,grade\na.txt,valid,,,90\n"),
        ("-o", "c.svg", b"<svg></svg>"),
    ],
    ids=range(8),
)
def test_no_other_file_in_the_folder_is_replaced(refused, option, name, data):
    a_class(1)
    Path("class", name).write_bytes(data)
    assert "would be lost" in refused(f"verify chessboard class {option} class/{name}")
    assert Path("class", name).read_bytes() == data


def test_a_mark_sheet_alone_is_nothing_to_mark(verify, refused):
    verify("chessboard", RIGHT, "--report marks.csv")
    assert "no answer to mark" in refused("verify chessboard . --report marks.csv")
