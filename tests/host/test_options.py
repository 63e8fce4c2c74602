import json
from pathlib import Path
from typing import Annotated

import numpy as np
import pytest

from dnc_gallery import Algorithm, BadInput, Host, Option, Size, TooLarge, View, read_text
from toys import plugin, run_toy


def numbers(items: list[int]):
    return items


def reals(items: list[float]):
    return items


def words(items: list[str]):
    return items


@pytest.mark.parametrize(
    ("solve", "given", "items"),
    [
        (numbers, "5,2, -4", [5, 2, -4]),
        (numbers, "[5, 2, 4,]", [5, 2, 4]),
        (numbers, "5 2\t4", [5, 2, 4]),
        (numbers, "（５，２、2^3）", [5, 2, 8]),
        (numbers, "[]", []),
        (numbers, np.array([3, 1]), [3, 1]),
        (numbers, range(2), [0, 1]),
        (reals, "0.5; 2 1e3", [0.5, 2.0, 1000.0]),
        (words, "pear fig", ["pear", "fig"]),
        (words, "New York, 北京，007", ["New York", "北京", "007"]),
        (words, "['a, b', \"c\"]", ["a, b", "c"]),
    ],
)
def test_ways_to_give_a_list(solve, given, items):
    value = run_toy(solve, items=given).value
    assert value == items and list(map(type, value)) == list(map(type, items))


@pytest.mark.parametrize(
    ("solve", "given", "message"),
    [
        (numbers, "1,x", "--items: item 2: 'x' is not a whole number"),
        (numbers, "1,,2", "item 2 is missing"),
        (numbers, 5, "not a list"),
        (reals, "1,nan", "item 2: 'nan' is not a number"),
    ],
)
def test_a_bad_list_names_the_item(solve, given, message):
    with pytest.raises(BadInput, match=message):
        run_toy(solve, items=given)


def test_a_list_that_is_sorted_in_place_leaves_the_options_and_the_default_alone():
    def solve(items=[3, 1, 2]):  # noqa: B006
        items.sort()
        return items

    for _ in range(2):
        result = run_toy(solve)
        assert (result.options["items"], result.value) == ([3, 1, 2], [1, 2, 3])


def test_only_a_side_is_held_to_the_limit_on_sides():
    def solve(number: int = 0, side: Size = 1):
        return number + 1

    assert json.loads(run_toy(solve, number="2^200").render("json"))["answer"] == 2**200 + 1
    huge = run_toy(solve, number="9" * 10_000)
    assert huge.value == 10**10_000 and huge.save()[0].exists()
    assert b'"answer": 1' + b"0" * 10_000 in huge.render("json")
    with pytest.raises(TooLarge, match=r"limit of 2\^128"):
        run_toy(solve, side="2^200")
    with pytest.raises(TooLarge, match="20,000 digits"):
        run_toy(solve, number="9^999999999")


def viewed(parse):
    """A problem whose one view prints its own option, which `parse` reads."""

    def text(stage, *, marks: Annotated[list | None, Option(parse=parse)] = None):
        return [str(marks.pop())]

    view = View("marks", "", lambda stage: [], text)
    return Host(plugins=[plugin(Algorithm("toy", lambda: 1, views=[view]))])


def test_an_option_is_read_once_and_no_view_can_spoil_it():
    seen = []

    def parse(text):
        seen.append(text)
        return text.split(",")

    result = viewed(parse).run("toy", view="marks", marks="a,b")
    assert [result.render("text"), result.render("text", theme="dark")] == [b"b\n", b"b\n"]
    assert result.render("text", marks="c") == b"c\n"
    assert seen == ["a,b", "c"]


def test_a_file_that_a_views_option_reads_is_not_overwritten():
    Path("marks.txt").write_text("a b")
    host = viewed(lambda name: read_text(Path(name), 100, "list").split())
    with pytest.raises(BadInput, match=r"marks\.txt"):
        host.run("toy", view="marks", marks="marks.txt").save("marks.txt")
    assert Path("marks.txt").read_text() == "a b"
