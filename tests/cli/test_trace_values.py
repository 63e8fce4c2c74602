"""How a trace draws points, objects, lists that are passed round, and answers."""

import json
import sys
from pathlib import Path

import pytest

from dnc_gallery import Text, trace
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import trace_file
from dnc_gallery.kinds.table.text import part
from dnc_gallery.parts.values import brief
from dnc_gallery.record.arrays import Array
from dnc_gallery.record.memory import Memory
from dnc_gallery.record.snapshots import UNSET
from dnc_gallery.record.text import text_of
from dnc_gallery.testing import layout_faults


def traced(source):
    Path("p.py").write_text(source, "utf-8")
    return trace_file(Host(), Path("p.py"), None, (), {"time_limit": 60})


def texts(result, **options):
    (scene,) = result.scenes(**options)
    assert not list(layout_faults(scene))
    return [mark for mark in scene.marks if isinstance(mark, Text)]


def words(result, **options):
    return [mark.text for mark in texts(result, **options)]


SPANS = """
class {kind}:
    def __init__(self, x, y):
        self._x, self._y = x, y
{name} = [{kind}(n, n * n % 7) for n in range(4)] + [{kind}(0, 0)] * 200
def lowest(lo, hi):
    if lo == hi:
        return {name}[lo]._y
    return min(lowest(lo, (lo + hi) // 2), lowest((lo + hi) // 2 + 1, hi))
lowest(0, 3)
"""


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "kind"), [("a", "Point"), ("pts", "Node")])
def test_spans_of_a_global_list_of_points_are_dots(name, kind):
    result = traced(SPANS.format(name=name, kind=kind))
    (scene,) = result.scenes()
    own_dots = [mark for mark in scene.marks if getattr(mark, "fill", "") == "accent-a"]
    assert len(own_dots) == 4 + 2 * 2 + 4 * 1
    assert f"{name}[2..3]" in words(result)


def test_an_object_too_long_for_its_cell_shows_its_values():
    source = SPANS.format(name="jobs", kind="Interval").replace("._", ".")
    assert {"(0, 0)", "(1, 1)", "(2, 4)", "(3, 2)"} < set(words(traced(source)))


def test_lists_that_take_turns_as_an_argument_are_named():
    result = traced(
        "A, B, C = [2, 1], [], []\n"
        "def hanoi(n, start, spare, end):\n"
        "    if n > 1: hanoi(n - 1, start, end, spare)\n"
        "    end.append(start.pop())\n"
        "    print(A, B, C)\n"
        "    if n > 1: hanoi(n - 1, spare, start, end)\n"
        "hanoi(2, A, B, C)\n"
    )
    assert [word for word in words(result) if word.startswith("hanoi(")] == [
        "hanoi(n=2, start=A, spare=B, end=C)",
        "hanoi(n=1, start=A, spare=C, end=B)",
        "hanoi(n=1, start=B, spare=A, end=C)",
    ]


FACT = "def fact(n):\n    return n * fact(n - 1) if n else 1\n"
FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
SINK = """
def sink(a, at):
    if at + 1 < len(a) and a[at] > a[at + 1]:
        a[at], a[at + 1] = a[at + 1], a[at]
        sink(a, at + 1)
def order(a):
    for at in reversed(range(len(a))):
        sink(a, at)
"""
LOOPS = "def one(): return 1\ndef total(n):\n    for k in range(n):\n        n += k\n    return n\n"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "root"),
    [
        (FACT + FIB + "fact(2), fib(4)", "fib(n=4)"),
        (FIB + "for n in range(9): fib(n)", "fib(n=4)"),
        (FACT + "fact(1), fact(3), fact(2)", "fact(n=3)"),
        (SINK + "order([3, 2, 1])", "order(a=[3, 2, 1])"),
        (FIB + "fib(5), fib('x')", "fib(n='x')"),
        (LOOPS + "one(), total(4), one()", "total(n=4)"),
    ],
)
def test_a_script_shows_the_call_that_tells_most(dnc, source, root):
    Path("p.py").write_text(source, "utf-8")
    assert dnc("trace p.py --format text").out.startswith(root)


SUBSETS = """
found = []
def choose(start, chosen):
    found.append(chosen)
    for item in range(start, 3):
        choose(item + 1, [*chosen, item])
choose(1, [])
"""


def test_a_run_that_returns_nothing_has_what_it_gathered_as_its_result():
    shown = words(traced(SUBSETS), view="result")
    assert shown == ["at the end, found =", "[ ]", "1", "1", "2", "2"]


def test_none_is_an_answer_only_from_a_function_that_has_others(dnc):
    source = "def f(n):\n    if n:\n        f(n - 1)\n    else:\n        return {}\nf(2)"
    for value, summary in ("7", "The answer is None; 3 calls"), ("", "3 calls"):
        Path("p.py").write_text(source.format(value))
        assert dnc("trace p.py -f text").err.startswith(summary)


def test_a_call_tells_what_it_added_to_a_list_of_results():
    table = json.loads(traced(SUBSETS).render("json"))["table"]
    assert [row["changed"] for row in table[1:]] == [
        "found[1..2]=[[1], [1, 2]]",
        "found[2]=[1, 2]",
        "found[3]=[2]",
    ]


def repeat(value, times):
    return repeat(value, times - 1) if times else value


def test_the_columns_of_a_matrix_line_up():
    one, two, three, four = texts(trace(repeat, [[1, 2], [3000, 4]], 1), view="result")
    assert (one.x, two.x) == (three.x, four.x)


def test_a_list_of_tuples_is_shown_whole_and_rounded():
    shown = words(trace(repeat, [(n, 1 / 3) for n in range(30)], 1), view="result")
    assert shown == [text for n in range(30) for text in (str(n), "0.33333")]


def test_a_shrunken_box_keeps_every_digit_of_a_short_list():
    def widen(digits, depth):
        for place in range(7 if depth < 1 else 0):
            widen([None if at == place else at for at in range(8)], depth + 1)

    shown = words(trace(widen, list(range(8)), 0))
    assert "…" not in shown and (shown.count("·"), shown.count("7")) == (7, 8)


def test_a_compiled_node_with_an_array_of_children_is_a_tree():
    memory = Memory()

    def node(value, *children):
        return memory.add([value, memory.add(list(children))], "T", ["value", "children"])

    root = node(1, node(2, node(4), node(5)), node(3))
    assert text_of(memory.followed(root, 0)) == "<1(2(4, 5), 3)>"


def test_a_box_shows_what_its_call_changed_as_well_as_what_it_returned():
    def double(items, times):
        items[0] *= 2
        return not times or double(items, times - 1)

    shown = words(trace(double, [7], 1))
    assert (shown.count("True"), shown.count("28")) == (2, 3)  # and once above the tree


def test_a_way_through_a_maze_is_no_tile_and_its_one_call_no_base_case():
    def walk(maze):
        for at in range(3):
            maze[at][0] = maze[2][at] = 8
        return True

    result = trace(walk, [[0] * 3 for _ in range(3)])
    assert words(result, view="result").count("8") == 5
    assert "Base case" not in str(result.render("text", view="steps"))


def test_an_unset_cell_of_a_table_is_a_question_mark_in_text():
    memory = Memory()
    table = Array(memory, memory.add([memory.add([UNSET, 5])]).identity, 0, 0)
    assert part("a", table, (range(1), range(2)), 0) == "a=[[?, 5]]"


def test_a_list_beside_outside_state_has_its_name():
    source = (
        "path = []\n"
        "def go(left):\n"
        "    path.append(1)\n"
        "    if left: go(left[1:])\n"
        "    path.pop()\n"
        "go([4])\n"
    )
    shown = words(traced(source))
    assert shown.count("left") == shown.count("path") == 2


def test_the_greatest_float_is_not_rounded_to_infinity():
    assert brief(sys.float_info.max) == "1.7977e+308"


def test_a_lone_call_has_room_for_its_numbers_and_no_character_is_blank():
    result = traced(
        "table = [['\\0'] * 9 for _ in range(9)]\n"
        "def fill(n):\n"
        "    for at in range(n):\n"
        "        table[at][at] = 'Q'\n"
        "    return n > 9 and fill(0)\n"
        "fill(9)\n"
    )
    assert words(result).count("Q") == 9
    assert "\ufffd" not in "".join(words(result, view="result"))
    assert "\ufffd" not in str(result.render("text", view="result"))


def test_a_wrong_call_only_names_lists_that_its_caller_knows_by_other_names(dnc):
    source = "def turn(a, b, n):\n    return n and turn(b, a, n - 1)\nturn([1], [2], 1)\n"
    Path("p.py").write_text(source, "utf-8")
    assert "turn(a, b, 0)" in dnc("trace p.py --format text --expect result").out
