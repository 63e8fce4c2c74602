import json
import random
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest
import xlsxwriter

from dnc_gallery import Text, run
from support import CASES

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")


def product(left, right):
    for name, text in (("a", left), ("b", right)):
        Path(name).write_text(text, "utf-8")
    return run("strassen", left="a", right="b")


def as_csv(matrix):
    return "\n".join(",".join(map(str, row)) for row in matrix)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(30))
def test_equals_numpy_for_any_shapes_and_any_integers(seed):
    chance = random.Random(seed)
    rows, inner, cols = (chance.choice([1, 2, 3, 5, 8, 11, 37]) for _ in range(3))
    most = chance.choice([9, 2**24, 2**31, 10**40])
    a, b = (
        np.array([[chance.randint(-most, most) for _ in range(n)] for _ in range(m)], object)
        for m, n in ((rows, inner), (inner, cols))
    )
    assert np.asarray(product(as_csv(a), as_csv(b))).tolist() == (a @ b).tolist()


def test_thousands_of_digits_stay_exact():
    result = product("1" + "0" * 5000, "3" + "0" * 5000)
    assert result.render("csv").decode() == "3" + "0" * 10_000 + "\n"
    assert b"<svg" in result.render("svg")


def test_decimals_are_exact():
    assert np.asarray(product("0.1,0.2\n1,2", "3;0,5\n3;0")).tolist() == [
        [Decimal("0.9"), Decimal("0.05")],
        [9, Decimal("0.5")],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "1\t-2\r\n3\t4000\r\n",
        "\ufeffMatrix A\n\nx;y\n1;-2\n;\n3;4 000\n",
        " 1  −2\n 3  4e3\n",
        ",0,1\n0,1,-2\n1,3,4000\n",
        'row,x,y\nfirst,1.0,-2\nsecond,+3,"4,000.00"\n',
        "1,-2,\n3,4000,\n",
    ],
)
def test_files_as_people_save_them(text):
    assert np.asarray(product(text, "1,0\n0,1")).tolist() == [[1, -2], [3, 4000]]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2\n3,x", "a, line 2, column 2: 'x' is not a number"),
        ("1,2O\n3,4", "a, line 1, column 2: '2O' is not a number"),
        ("1,2\n3", "line 2, column 2: the number is missing"),
        ("1;2\n3;4,000", "could mean thousands or decimals"),
        ("1;2\n3;4.000", "line 2: the point in 4.000 could mean"),
        ("1,2,3", "a is 1 × 3 and b is 2 × 2"),
        ("", "has no numbers"),
        ("50%,50%\n1,0", "'50%' is not a number"),
        ("NaN,1\nNaN,3", "'NaN' is not a number"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}^T", "code or a formula"),
        (r"A = -\begin{pmatrix}1&2\\3&4\end{pmatrix}", "code or a formula"),
        (r"\begin{pmatrix}1\frac{1}{2}&2\\3&4\end{pmatrix}", "is not a number"),
        ("A = 2*[1 2; 3 4]", "code or a formula"),
        ("1/0 2\n3 4", "divides by zero"),
        ("[[1 2 ... 3]\n [4 5 ... 6]]", "line 1: this printout is cut short"),
        ("  1.0e+03 *\n\n 1.5 2\n 3 4", "cut short, split or scaled"),
        ("[1 2\n3]", "line 2, column 2: the number is missing"),
        ("%%MatrixMarket matrix coordinate real general\n2 2 2\n1 1 5", "promises 2 entries"),
        ("%%MatrixMarket matrix coordinate real general\n2 2 1\n3 1 5", "outside 2 × 2"),
        ("%%MatrixMarket matrix array complex general\n1 1\n1 1", "only a real or integer"),
        ("1\n" * 600, "over 512 rows"),
    ],
)
def test_bad_matrices(refused, text, message):
    Path("a").write_text(text)
    Path("b").write_text("1,0\n0,1")
    assert message in refused("run strassen --left a --right b")


def test_the_views_show_the_seven_products():
    result = run("strassen", size=4, seed=3)
    assert np.array_equal(result, np.matmul(*result.solved.details))
    assert result.summary["multiplications"] == 49
    for view in ({"view": "rule"}, {"view": "levels", "frame": 2}):
        texts = [mark.text for mark in result.scenes(**view)[0].marks if isinstance(mark, Text)]
        assert {text[:2] for text in texts} >= {f"M{number}" for number in "₁₂₃₄₅₆₇"}


IDENTITY = "1,0\n0,1"


@pytest.mark.sweep
@pytest.mark.parametrize("file", sorted((CASES / "matrices").iterdir()), ids=lambda file: file.name)
def test_files_as_people_bring_them(file):
    assert np.asarray(run("strassen", left=file, right=file)).tolist() == [[7, 10], [15, 22]]
    assert np.asarray(product(file.read_text(), IDENTITY)).tolist() == [[1, 2], [3, 4]]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "text",
    [
        "Region,2023,2024\nN,1,–2\nS,3,4",
        r"$A = \left(\begin{array}{cc} 1 & -\tfrac42 \\[2pt] 3 & 4 \end{array}\right)$",
        "2\n1 -2\n3 4",
        "array([[ 1., -2.],\n       [ 3.,  4.]], dtype=float32)",
        "[[1\n  -2]\n [3\n  4]]",
        "A = {{1, -2}, {3, 4}};",
        "int a[2][2] = {{1, -2},\n  {3, 4}};",
        "int[][] a = {{1, -2}, {3, 4}};",
        "A = [1, -2\n     3, 4]",
        "A =\n\n     1    -2\n     3     4\n",
        r"\begin{bmatrix} 1 & -\frac{4}{2} \\ 3 & 4 \end{bmatrix}",
        "     [,1]\n[1,]    1\n[2,]    3\n     [,2]\n[1,]   -2\n[2,]    4\n",
        '"","V1","V2"\n"1",1,-2\n"2",3,4',
        "   0  1\n0  1 -2\n1  3  4",
        "   a  b\n0  1 -2\n1  3  4",
        "# 2 x 2\n1.0e+00 -2.0e+00\n3.0e+00 4.0e+00",
        "%%MatrixMarket matrix array real general\n% note\n2 2\n1\n3\n-2\n4\n",
    ],
)
def test_notations(text):
    assert np.asarray(product(text, IDENTITY)).tolist() == [[1, -2], [3, 4]]


def test_half_of_a_symmetric_matrix_gives_the_whole():
    text = "%%MatrixMarket matrix coordinate integer {}\n2 2 1\n2 1 5\n"
    found = [product(text.format(kind), IDENTITY) for kind in ("symmetric", "skew-symmetric")]
    assert [np.asarray(m).tolist() for m in found] == [[[0, 5], [5, 0]], [[0, -5], [5, 0]]]


@pytest.mark.parametrize(
    "rows", [[[0, 1], [1, 0]], [[1, 2], [3, 4]], [[0, 1], [2, 3], [4, 5], [6, 7]]]
)
def test_a_first_row_that_only_looks_like_a_header(rows):
    assert np.asarray(product(as_csv(rows), IDENTITY)).tolist() == rows


def test_a_doubtful_first_line_is_reported_and_can_be_read_the_other_way(dnc):
    Path("a").write_text("2 2\n1 2\n3 4")
    Path("b").write_text(IDENTITY)
    assert dnc("run strassen --left a --right b -f csv").err.splitlines()[:2] == [
        "Read a 2 × 2 matrix from a, in UTF-8; first 1, last 4; line 1 is read as a header "
        "(--header none makes it a row).",
        "Read a 2 × 2 matrix from b, in UTF-8; first 1, last 1.",
    ]
    assert dnc("run strassen --left a --right b -f csv --header none").out == "2,2\n1,2\n3,4\n"
    assert np.asarray(product("1 1 1", "2 2\n1 2\n3 4")).tolist() == [[6, 8]]


def test_fractions_are_exact_in_every_format():
    result = product("1/3 0.5\n1 2", "1/2 3\n1 0")
    assert result.render("csv") == b"2/3,1\n5/2,3\n"
    assert json.loads(result.render("json"))["table"] == [["2/3", 1], ["5/2", 3]]
    assert b">2/3<" in result.render("svg")


def test_two_sheets_of_one_workbook(dnc):
    with xlsxwriter.Workbook("m.xlsx") as book:
        book.add_worksheet("A").write_row("B2", [1, 0.5])
        book.add_worksheet("B").write_column("A1", ["x", 3, 4])
    assert (
        dnc("run strassen --left m.xlsx --right m.xlsx --sheet A --sheet B -f csv").out == "5.0\n"
    )


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("text", "under_it", "blamed"),
    [
        (",2,3\n4,5,6\n7,8,9", [[5, 6], [8, 9]], "the number is missing"),
        (",0,1\n4,5,6\n7,8,9", [[5, 6], [8, 9]], "the number is missing"),
        ("\t10\t20\n4\t5\t6", [[5, 6]], "the number is missing"),
        ("1O,2O\n5,6\n8,9", [[5, 6], [8, 9]], "'1O' is not a number"),
        ("$85 $90\n5 6", [[5, 6]], "'$85' is not a number"),
    ],
)
def test_a_line_that_could_be_a_header_or_a_slip_needs_the_option(refused, text, under_it, blamed):
    Path("a").write_text(text)
    Path("b").write_text(IDENTITY)
    command = "run strassen --left a --right b"
    told = refused(command)
    assert "a, line 1" in told and "could be a header" in told and "--header left" in told
    assert f"line 1, column 1: {blamed}" in refused(f"{command} --header none")
    assert np.asarray(run("strassen", left="a", right="b", header="left")).tolist() == under_it


@pytest.mark.parametrize(
    "text",
    [
        ",1,2\n1,5,6\n2,8,9",
        ",0,1\n0,5,6\n1,8,9",
        ",2023,2024\nN,5,6\nS,8,9",
        ",5,6\n,8,9",
        "2024-03-01\n5,6\n8,9",
        "2x2 matrix\n5 6\n8 9",
    ],
)
def test_labels_and_titles_that_leave_no_doubt(text):
    assert np.asarray(product(text, IDENTITY)).tolist() == [[5, 6], [8, 9]]


@pytest.mark.parametrize("text", ["a,b\n$85,$90\n3,4", "a,b\n$85,$90\n$3,$4", "\n$85,$90"])
def test_a_row_of_slips_is_blamed_and_is_not_left_out(refused, text):
    Path("a").write_text(text)
    assert "line 2, column 1: '$85' is not" in refused("run strassen --left a --right a")
