"""Lists of items and of points, as people type them and as they save them."""

from pathlib import Path

import numpy as np
import pytest
import xlsxwriter

from dnc_gallery import BadInput, run

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
ITEMS, POINTS = [49, -3, 6.5], [(1, 2), (3, -4), (5.5, 6)]


def from_file(text, name="mergesort", encoding="utf-8", **options):
    Path("data").write_bytes(text.encode(encoding))
    option = "points_file" if name == "closestpair" else "items_file"
    return run(name, **{option: "data"}, **options).solved.details


@pytest.mark.parametrize(
    "typed",
    [
        "49,-3,6.5",
        "49 -3  6.5",
        "49，−3，6.5",
        "[49, -3, 6.5]",
        "（４９、－３、６．５）",
        "{49*; -3; 6.5,}",
        np.array(ITEMS),
    ],
)
def test_typed_numbers(typed):
    assert run("mergesort", items=typed).solved.details == ITEMS


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("pear fig", ["pear", "fig"]),
        ("New York, Nan", ["New York", "Nan"]),
        ("张三，李四", ["张三", "李四"]),
        ("['10', '9']", ["10", "9"]),
        ("3rd,1st", ["3rd", "1st"]),
    ],
)
def test_typed_words(typed, words):
    assert run("mergesort", items=typed).solved.details == words


@pytest.mark.parametrize("items", [[1, float("nan")], [1, "a"], [True, False], [[1, 2]], 5, [1j]])
def test_python_values_that_are_no_list_of_items(items):
    with pytest.raises(BadInput, match="--items"):
        run("mergesort", items=items)


@pytest.mark.parametrize(
    "text",
    [
        "49\n-3\n6.5\n",
        "\ufeff49\r\n\r\n-3\r\n6.5",
        "49,-3,6.5\n",
        "49\t-3\t6.5",
        "49 -3\n6.5",
        "3\n49 -3 6.5\n",
        "a = [49,\n -3, 6.5]",
        "score\n49\n-3\n6.5\n",
        "score,49,-3,6.5",
        '"49"\n"−3"\n"6.5"',
        "序号,姓名,成绩\n1,张三,49\n2,李四,-3\n3,王五,6.5\n,合计,52.5",
        "name;score\nAsh;49\nElm;-3\nFir;6,5\n",
        "Ash,49\nElm,-3\nFir,6.5\n",
        ",0\n0,49\n1,-3\n2,6.5\n",
        "4.9e+01\n-3.0e+00\n6.5e+00\n",
    ],
)
def test_files_of_numbers(text):
    assert from_file(text) == ITEMS


def test_a_column_is_never_taken_to_begin_with_its_count():
    assert from_file("2\n9\n4\n") == [2, 9, 4]


def test_words_other_encodings_and_workbooks(capsys):
    assert from_file("姓名\n张三\n李四\n", encoding="gbk") == ["张三", "李四"]
    assert "Read 2 words from data" in capsys.readouterr().err
    assert from_file("New York\nRome\n", encoding="utf-16") == ["New York", "Rome"]
    with xlsxwriter.Workbook("a.xlsx") as book:
        sheet = book.add_worksheet()
        for row, values in enumerate([("x", "y"), *POINTS], 2):
            sheet.write_row(row, 1, values)
    assert run("mergesort", items_file="a.xlsx", column="Y").value == [-4, 2, 6]
    assert run("closestpair", points_file="a.xlsx").solved.details == POINTS


def test_standard_input_is_read_once_though_the_rule_runs_again(dnc):
    outcome = dnc("run mergesort --items-file - --view tree --format text", stdin="2 1")
    assert "→ [1, 2]" in outcome.out and outcome.err.count("Read 2 numbers") == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("1\nNaN\n3", "line 2 is 'NaN'"),
        ("1\n2\nx\n4", "line 3: 'x' is not a number"),
        ("a,b\n1,2\n3,4", "--column: 'a', 'b'"),
        ("1,5\n2,5\n", "--column: 1, 2"),
        ("n,v\nAsh,1\nElm,\nFir,3", "line 3: the number is missing"),
        ("1,,3", "missing"),
    ],
)
def test_a_doubtful_file_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        from_file(text)


@pytest.mark.parametrize(
    "typed",
    [
        "1,2 3,-4 5.5,6",
        "1, 2; 3, -4; 5.5, 6",
        "(1,2),(3,-4),(5.5,6)",
        "[[1, 2], [3, -4], [5.5, 6]]",
        "（1，2） （3，－4） （5.5，6）",
        "1 2, 3 -4, 5.5 6",
        "1,2,3,-4,5.5,6",
        np.array(POINTS),
    ],
)
def test_typed_points(typed):
    assert run("closestpair", points=typed).solved.details == POINTS


TSPLIB = "NAME : toy\nDIMENSION : 3\nEDGE_WEIGHT_TYPE : EUC_2D\nNODE_COORD_SECTION\n"
TSPLIB += " 1 1 2\n 2 3.0e+00 -4\n 3 5.5 6\nEOF\n"


@pytest.mark.parametrize(
    "text",
    [
        "1,2\n3,-4\n5.5,6\n",
        "3\n1 2\n3 -4\n5.5 6\n",
        "1 1 2\n2 3 -4\n3 5.5 6\n",
        "town,Y,X,people\nA,2,1,90\nB,-4,3,80\nC,6,5.5,70\n",
        "x;y\n1;2\n3;-4\n5,5;6\n",
        "(1, 2)\n(3, -4)\n(5.5, 6)\n",
        TSPLIB,
    ],
)
def test_files_of_points(text):
    assert from_file(text, "closestpair") == POINTS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TSPLIB.replace(": 3", ": 4"), "promises 4 points"),
        (TSPLIB.replace("5.5 6", "5.5 6 7"), "line 7"),
        ("EDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_SECTION\n0 1\n1 0", "only distances"),
        ("x,y,z\n1,2,3\n4,5,6", "column z"),
        ("9,2,3\n4,5,6", "3 columns"),
        ("1,2\n3,\n5,6\n7,8", "line 2: the number is missing"),
    ],
)
def test_a_doubtful_file_of_points_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        from_file(text, "closestpair")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("姓名,成绩\n张三,缺考\n李四,72\n王五,91\n", "line 2: '缺考' is not a number"),
        ("Marks\nname,score\nAsh,oops\nBirch,72\nElm,91\n", "line 3: 'oops' is not a number"),
        ("姓名,成绩\n张三,\n李四,72\n王五,91\n", "line 2: the number is missing"),
        ("score\nabsent\n5\n3\n4\n", "line 2: 'absent'"),
        ("#DIV/0!\n5\n3\n4\n", "line 1: '#DIV/0!'"),
        ("name;value\na;12,5\nb;1.400\n", "the point in 1.400"),
        ("name,score\n", "only a heading"),
        ("9 8 7\n6 5 4\n", "--column all"),
    ],
)
def test_a_slip_is_never_taken_for_a_heading_or_for_data(refused, text, message):
    Path("a.csv").write_text(text, "utf-8")
    assert message in refused("run mergesort --items-file a.csv")


def test_decimal_commas_and_wrapped_rows_are_read(dnc, refused):
    Path("a.csv").write_text("Wert\n3,5\n1,25\n2\n")
    assert dnc("run mergesort --items-file a.csv -f csv").out.split() == ["1.25,2,3.5"]
    Path("a.csv").write_text("9 8 7\n6 5 4\n")
    assert dnc("run inversions --items-file a.csv --column all -f csv").out.split() == ["15"]
    assert "thousands" in refused("run mergesort --items", "1,000 2,500 300")
