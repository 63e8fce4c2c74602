"""The "Read…" line and the readers' notices, in Chinese."""

import re
from pathlib import Path

import pytest
import xlsxwriter
from PIL import Image

from dnc_gallery import Algorithm, Host, Phrasebook, hookimpl, report_reading, run
from dnc_gallery.compat.messages import Messages

TSPLIB = "EDGE_WEIGHT_TYPE : GEO\nNODE_COORD_SECTION\n1 1 2\n2 3 4\n"
ITEMS, POINTS = "mergesort --items-file 1", "closestpair --points-file 1"
NAMES, MATRICES = "roundrobin --names-file 1", "strassen --left 1 --right 1"


def english_in(text):
    """Options, and the names of encodings and formats, are the same in Chinese."""
    return re.findall("[a-z]{2,}", re.sub(r"--header (none|both|left|right)|--[\w-]+", "", text))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("command", "text"),
    [
        (ITEMS, "5"),
        (ITEMS, "2\n5 3"),
        (ITEMS, "成绩\n5\n3"),
        (ITEMS, "成绩,5,3"),
        (ITEMS, "张三\n李四"),
        (ITEMS, "成绩单\n\n序号,姓名,成绩\n1,张三,5\n2,李四,3\n,合计,8"),
        (f"{ITEMS} --sheet 2", "5\n3"),
        ("mergesort --items-file -", "5\n3"),
        (POINTS, "名称,x,y\n甲,1,2\n乙,3,4"),
        (POINTS, "2\n1 2\n3 4"),
        (POINTS, TSPLIB),
        (NAMES, "张三"),
        (NAMES, "报名表\n\n姓名\n张三\n李四\n合计"),
        ("roundrobin --names 甲队，乙队、丙队", ""),
        (MATRICES, "[1 2; 3 4]"),
        (MATRICES, ",甲,乙\n甲,1,2\n乙,3,4"),
        (MATRICES, "2\n1 2\n3 4"),
        (MATRICES, "2 2\n1 2\n3 4"),
        (MATRICES, "0,1,2\n3,4,5\n6,7,8"),
    ],
)
def test_no_english_is_left(dnc, command, text):
    Path("1").write_text(text, "gbk")
    outcome = dnc(f"run {command} --lang zh -f csv", stdin=text)
    assert outcome.status == 0 and re.search("已读入|注意：", outcome.err)
    assert english_in(outcome.err) == []


def test_workbooks_and_pictures(dnc):
    with xlsxwriter.Workbook("1") as book:
        for name in "甲乙":
            book.add_worksheet(name).write_row("A1", [2, 1])
    Image.new("RGBA", (4, 4)).save("2", "png")
    for command in (ITEMS, f"{ITEMS} --sheet 2", "quadtree --image 2"):
        told = dnc(f"run {command} --lang zh -f csv").err
        assert told.startswith("已读入") and english_in(told) == []


def test_the_users_own_text_stays_as_it_is(capsys):
    Path("list").write_text("line 3\n{n} words\n1 word")
    run("mergesort", items_file="list", lang="zh")
    assert capsys.readouterr().err.startswith(
        "已读入 3 个词，来自 list（UTF-8 编码）；首项 line 3，末项 1 word"
    )
    run("mergesort", items_file="list")
    assert capsys.readouterr().err.startswith("Read 3 words from list, in UTF-8")


ENTRY = '[read.towns]\nen = "{n} towns"\nzh = "{n} 个城市"'


@pytest.mark.parametrize("given_as", ["English", "key", "phrase"])
def test_a_plugin_reports_by_english_by_key_or_with_a_phrase(capsys, given_as):
    Path("words.toml").write_text(ENTRY, "utf-8")
    words = Phrasebook("words.toml")
    what = {"English": "{n} towns", "key": "read.towns", "phrase": words("read.towns", n=3)}
    own = {"translations": {"zh": {"{n} towns": "{n} 个城市"}}}

    def solve():
        ends = "first {first}, last {last}"  # the host's, which is borrowed by its English
        report_reading(what[given_as], "{n} towns", ends, n=3, first="1 word", last="{x}")
        return 0

    class Plugin:
        @hookimpl
        def dnc_algorithms(self):
            return [Algorithm("towns", solve, **own if given_as == "English" else {"words": words})]

    for lang in ("en", "zh"):
        Host([Plugin()]).run("towns", lang=lang)
    assert capsys.readouterr().err.splitlines() == [
        "Read 3 towns from {n} towns; first 1 word, last {x}.",
        "已读入 3 个城市，来自 {n} towns；首项 1 word，末项 {x}。",
    ]


@pytest.mark.parametrize(
    "text",
    ["invalid syntax, in 'def f(:'", "too many numbers", "column 3", "sheet 1.csv", "x is not y."],
)
def test_other_messages_are_not_taken_for_a_readers(text):
    assert Messages("zh")(text) == text


@pytest.mark.parametrize(
    ("source", "own"),
    [
        ("def f(n:\n", "'def f(n:'"),
        ("def f(n):\n    raise ValueError('bad points, in column 3')", "bad points, in column 3"),
    ],
)
def test_a_traced_programs_fault_is_not_taken_for_an_encoding(dnc, source, own):
    Path("p.py").write_text(source)
    told = dnc("trace p.py f(1) --lang zh -f text").err
    assert own in told and "编码" not in told
