import random
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

from dnc_gallery import Text, run

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")


def product(left, right):
    for name, text in (("a", left), ("b", right)):
        Path(name).write_text(text, "utf-8")
    return run("strassen", left="a", right="b")


def as_csv(matrix):
    return "\n".join(",".join(map(str, row)) for row in matrix)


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
    for view in ("rule", "tree"):
        texts = [mark.text for mark in result.scenes(view=view)[0].marks if isinstance(mark, Text)]
        assert {text[:2] for text in texts} >= {f"m{number}" for number in range(1, 8)}
