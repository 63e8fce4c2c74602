"""Lists of items and of points, as people type them and as they save them."""

import re
from pathlib import Path

import numpy as np
import pytest
import xlsxwriter

from dnc_gallery import BadInput, run
from dnc_gallery.options import parameters_of
from dnc_gallery.toolkit import item_source, takes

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


@pytest.mark.parametrize(
    ("text", "line", "under_it"),
    [
        *((f"{slip}\n5\n3", 1, [5, 3]) for slip in ("1O", "l0", "O", "5kg", "85分", "x85", "?")),
        ("1O,5,3", 1, [5, 3]),
        ("1O 5 3", 1, [5, 3]),
        ("2024 sales\n5\n3", 1, [5, 3]),
        ("Spring\n\n1O\n5\n3", 3, [5, 3]),
        ("pear\nfig\n5\n3", 2, [5, 3]),
        ("name,2024\nAsh,5\nElm,3", 1, [5, 3]),
        ("Oak,8O\nAsh,5\nElm,3", 1, [5, 3]),
        ("Oak,\nAsh,5\nElm,3", 1, [5, 3]),
        ("city\nRome\nOslo", 1, ["Rome", "Oslo"]),
    ],
)
def test_a_line_that_could_be_a_heading_or_data_needs_the_option(text, line, under_it):
    with pytest.raises(BadInput, match=f"line {line}: .* could be a heading or data.*--header"):
        from_file(text)
    assert from_file(text, header=True) == under_it


@pytest.mark.parametrize("text", ["id,name,height", "序号\t姓名\t身高", "city;area", "Name Age"])
def test_a_table_with_no_rows_is_not_a_list_of_words(text):
    with pytest.raises(BadInput, match=r"only a heading.*--no-header"):
        from_file(text)
    assert from_file(text, header=False) == re.split(r"\W", text)


@pytest.mark.parametrize(
    ("text", "options", "items"),
    [
        ("2024\n5\n3", {"header": True}, [5, 3]),
        ("2\n5 3", {"header": False}, [2, 5, 3]),
        ("name\nkey", {"header": False}, ["name", "key"]),
        ("name,5\nAsh,3", {"header": False}, [5, 3]),
        ("Spring\n\nid,name,Q1\n1,Ash,5\n2,Elm,3", {"header": True}, [5, 3]),
        ("tree,home\nAsh,Rome\nElm,Oslo", {"column": "home"}, ["Rome", "Oslo"]),
        ("Spring 2024\n\ngirth\n5\n3", {}, [5, 3]),
        ("2024-03-01\nscore\n5\n3", {}, [5, 3]),
        ("Week 12\n5\n3", {}, [5, 3]),
        (",tree,girth\n0,Ash,5\n1,Elm,3", {}, [5, 3]),
        ("pear,fig", {}, ["pear", "fig"]),
    ],
)
def test_headings_that_are_clear_or_settled(text, options, items):
    assert from_file(text, **options) == items


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("fee\n$85\n$90", "line 2: '$85'"),
        ("fee\n$85\n90\n70", "line 2: '$85'"),
        ("Spring\n\nfee\n85 €\n90 €", "line 4: '85 €'"),
        ("who,fee\nAsh,￥85\nElm,￥90", "line 2: '￥85'"),
        ("$85\n90\n70", "line 1: '$85'"),
        ("fee,$85,$90", "line 1: '$85'"),
        ("when\n12:30\n9:15", "line 2: '12:30'"),
        ("girth\n1O\n5\n3", "line 2: '1O'"),
        ("score\nill\n5\n3", "line 2: 'ill'"),
        ("girth\n5\nill\naway", "line 3: 'ill'"),
    ],
)
def test_the_slip_is_blamed_and_not_its_heading(text, blamed):
    with pytest.raises(BadInput, match=re.escape(f"{blamed} is not a number")):
        from_file(text)


def test_the_first_point_is_not_lost():
    for first in ("1O,2O", "x,2"):
        with pytest.raises(BadInput, match="could be a heading or data"):
            from_file(f"{first}\n1,2\n3,-4\n5.5,6", "closestpair")
    assert from_file("0,1\n1,2\n3,-4\n5.5,6", "closestpair", header=True) == POINTS
    with pytest.raises(BadInput, match=r"line 2: '\$1' is not a number"):
        from_file("a,b\n$1,$2\n3,4\n5,6", "closestpair")
    with pytest.raises(BadInput, match="head two of them x and y"):
        from_file("id,name,height\n1,Oak,21\n2,Yew,12", "closestpair")


def test_a_plugins_own_header_is_not_the_readers():
    @takes(item_source([1]))
    def solve(source, header: str = "top"):
        return source.values, header

    Path("a").write_text("5\n3")
    assert parameters_of(solve, False)["header"].default == "top"
    assert solve(items_file=Path("a"), header="mine") == ([5, 3], "mine")


def test_a_power_of_ten_prints_as_it_was_written(dnc):
    Path("a").write_text("who,n\nAsh,1e23\nElm,2e3\nFir,-2.5E+30")
    Path("b").write_text("1e23\n2e3\n-2.5E+30")
    for given in ("--items=1e23,2e3,-2.5E+30", "--items-file a", "--items-file b"):
        least, middle, most = dnc(f"run mergesort {given} -f text").out.split()
        assert (least, float(middle), most) == ("-2.5e+30", 2000, "1e+23")
    assert run("mergesort", items=f"{10**23 + 1},1").value == [1, 10**23 + 1]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "form",
    [
        *(
            "⟨%s⟩",
            "<%s>",
            "〈%s〉",
            "《%s》",
            "A=[%s]",
            "A = ⟨%s⟩.",
            "A[1..3] = (%s)",
            "序列＝｛%s｝。",
        ),
        *("a[] = {%s};", "const int a[3] = { %s };", "std::vector<int> v = {%s};", "x = c(%s)"),
        *("int[] a = new int[]{%s};", "a = np.array([%s])", "A := [%s]", "a: list[int] = [%s]"),
    ],
)
def test_lists_as_books_and_programs_write_them(form):
    for inner, items in (
        ("13,19,9", [13, 19, 9]),
        ("49， −3， 6.5", ITEMS),
        ('"10", "9"', ["10", "9"]),
        ("pear, fig", ["pear", "fig"]),
    ):
        assert run("mergesort", items=form % inner).solved.details == items
        assert from_file(form % inner) == items
    with pytest.raises(BadInput, match="item 2: '1O' is not a number"):
        from_file(form % "5,1O,3")


@pytest.mark.parametrize(
    "typed", ["<b>,<i>", "《诗经》,《论语》", "a=1,b=2", "f(x),g(x)", "c(1),c(2)"]
)
def test_signs_within_words_are_kept(typed):
    assert run("mergesort", items=typed).solved.details == typed.split(",")
    assert from_file(typed.replace(",", "\n")) == typed.split(",")


def test_a_name_alone_may_stand_before_numbers():
    assert run("mergesort", items="A = 3, 1, 2").solved.details == [3, 1, 2]


@pytest.mark.parametrize(
    "typed",
    [
        "P = {(1,2), (3,-4),\n(5.5,6)}",
        "⟨1,2⟩ ⟨3,-4⟩ ⟨5.5,6⟩",
        "int p[][2] = {{1,2},{3,-4},{5.5,6}};",
    ],
)
def test_points_as_books_and_programs_write_them(typed):
    assert run("closestpair", points=typed).solved.details == POINTS
    assert from_file(typed, "closestpair") == POINTS


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x,y", "only a heading"), ("名称,x,y\n", "only a heading"), ("", "is empty")],
)
def test_a_table_with_no_points_says_so(text, cause):
    with pytest.raises(BadInput, match=cause):
        from_file(text, "closestpair")


@pytest.mark.parametrize(
    ("under", "said"),
    [
        ("总分,177", "line 4, a total or a statistic, is left out"),
        ("合计：,177", "line 4, a total or a statistic, is left out"),
        ("平均分,88.5\n最高分,92\n最低分,85", "lines 4 to 6, totals or statistics, are left out"),
        ("Total,177\nAverage,88.5\nMax,92", "lines 4 to 6, totals or statistics, are left out"),
    ],
)
def test_totals_and_statistics_are_not_items(dnc, under, said):
    assert from_file(f"姓名,成绩\n张伟,85\n王芳,92\n{under}") == [85, 92]
    assert said in dnc("run mergesort --items-file data -f csv").err
    assert "合计或统计值" in dnc("run mergesort --items-file data -f csv --lang zh").err


@pytest.mark.parametrize("under", ["", "Total,177"])
def test_max_may_be_a_student(under):
    assert from_file(f"name,score\nAda,85\nMax,92\n{under}") == [85, 92]


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("3\n1 2\n5 6\n2\n", "line 4: the number is missing"),
        ("x y\n1 2\n5 6\n2 2O\n", "line 4: '2O' is not a number"),
    ],
)
def test_a_slip_in_the_last_point_is_blamed_on_its_line(text, blamed):
    with pytest.raises(BadInput, match=blamed):
        from_file(text, "closestpair")


@pytest.mark.parametrize(
    "text", ["待排序序列：\n49 -3 6.5", "Unsorted list\n49,-3,6.5", "数据,,\n49,-3,6.5"]
)
def test_a_heading_may_stand_over_a_row(text):
    assert from_file(text) == ITEMS


def test_a_row_under_a_heading_for_each_cell_is_a_table():
    assert from_file("id,score\n1,49") == [49]


def test_a_pair_under_a_heading_stays_in_doubt():
    with pytest.raises(BadInput, match="--column"):
        from_file("数据\n1,5")
