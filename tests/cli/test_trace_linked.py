"""dnc trace shows linked lists as chains and trees as trees, as they were at each moment."""

import json
from collections import namedtuple
from dataclasses import dataclass
from pathlib import Path

import pytest

from dnc_gallery import Text, trace
from dnc_gallery.parts.values import value_picture
from dnc_gallery.record.memory import Memory
from dnc_gallery.record.snapshots import snapshot
from dnc_gallery.record.text import text_of
from dnc_gallery.testing import layout_faults


class Car:
    __slots__ = ("_behind", "_load")

    def __init__(self, load, behind=None):
        self._load, self._behind = load, behind

    def __repr__(self):
        return f"{self._load}, {self._behind!r}"


@dataclass
class Fork:
    word: object
    small: object = None
    big: object = None


def train(loads):
    first = None
    for load in reversed(loads):
        first = Car(load, first)
    return first


def turned(car):
    if car._behind is None:
        return car
    first = turned(car._behind)
    car._behind._behind = car
    car._behind = None
    return first


def grown(lo, hi):
    middle = (lo + hi) // 2
    return Fork(middle, grown(lo, middle), grown(middle + 1, hi)) if lo < hi else None


def height(fork):
    return 0 if fork is None else 1 + max(height(fork.small), height(fork.big))


def test_a_reversal_in_place_is_true_at_each_step():
    result = trace(turned, train([1, 2, 3]))
    first = "turned(car=<1 → 2 → 3>) → <3 → 2 → 1>, leaves car=<1>"
    assert str(result).splitlines()[0] == first
    steps = result.render("text", view="steps").decode()
    assert "Now car is <2 → 3 → ↑2>. Now first is <3 → 2 → ↑3>." in steps
    assert "Now car is <1>. Now first is <3 → 2 → 1>." in steps


def test_a_leaf_is_a_node_even_if_no_link_had_been_seen_when_it_was_made():
    class Twig:
        def __init__(self, n):
            self.n, self.a, self.b = n, None, None

    def sprout(n):
        twig = Twig(n)
        if n:
            twig.b = sprout(n - 1)
            twig.a = sprout(0) if n == 2 else None
        return twig

    results = [row["result"] for row in json.loads(trace(sprout, 2).render("json"))["table"]]
    assert results == ["<2(0, 1(·, 0))>", "<1(·, 0)>", "<0>", "<0>"]


def test_links_that_lead_back_are_not_branches():
    class Bead:
        def __init__(self, n, before):
            self.n, self.before, self.after = n, before, None
            if before:
                before.after = self

    class Kin:
        def __init__(self, n, *young):
            self.n, self.elder, (self.x, self.y) = n, None, young or (None, None)
            for child in young:
                child.elder = self

    Bead(3, Bead(2, first := Bead(1, None)))
    assert text_of(snapshot(first)) == "<1 → 2 → 3>"
    assert text_of(snapshot(Kin(1, Kin(2), Kin(3, Kin(4), Kin(5))))) == "<1(2, 3(4, 5))>"


def test_named_tuples_shared_nodes_and_leaves_of_another_type():
    term = namedtuple("term", "sign a b")
    twice = term("+", 1, 2)
    assert text_of(snapshot(term("*", twice, twice))) == "<'*'('+'(1, 2), ↑'+')>"


def test_an_object_with_an_empty_field_is_no_node():
    class Order:
        def __init__(self):
            self.number, self.note = 7, None

    assert text_of(snapshot(Order())) == "Order(number=7)"


def test_a_structure_in_memory_is_read_as_it_was():
    memory = Memory()
    tail = memory.add([9, None], "cell", ["k", "to"])
    head = memory.add([5, tail], "cell", ["k", "to"])
    memory.write(tail, 1, head)
    assert [text_of(memory.followed(head, time)) for time in (0, 1)] == ["<5 → 9>", "<5 → 9 → ↑5>"]


@pytest.mark.parametrize("huge", [lambda: train(range(3000)), lambda: grown(0, 3000)])
def test_a_huge_structure_is_cut_with_a_sign(huge):
    kept = snapshot(huge())
    assert "…" in text_of(kept) and len(text_of(kept, 30)) <= 30 and "…" in text_of(kept, 30)
    picture = value_picture(kept)
    assert "…" in [mark.text for mark in picture.marks() if isinstance(mark, Text)]
    assert picture.width <= 900


def test_an_only_child_stands_on_its_own_side():
    picture = value_picture(snapshot(Fork("m", Fork("c", None, Fork("f")))))
    at = {mark.text: mark for mark in picture.marks() if isinstance(mark, Text)}
    assert at["c"].x < at["m"].x and at["c"].x < at["f"].x and at["m"].y < at["c"].y < at["f"].y


@pytest.mark.slow
def test_a_long_run_keeps_less_and_claims_no_change():
    rows = json.loads(trace(height, grown(0, 4000), time_limit=0).render("json"))["table"]
    assert len(rows) == 8001 and not any(row["changed"] for row in rows)


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["tree", "steps", "result", "levels"])
def test_every_figure_of_them_can_be_read(view):
    for result in (trace(turned, train("abcd")), trace(height, grown(0, 6))):
        assert not [fault for scene in result.scenes(view=view) for fault in layout_faults(scene)]


def test_a_scripts_answer_is_the_structure_as_it_was_returned(dnc):
    source = "class N:\n    def __init__(s, v, n):\n        s.v, s.n = v, n\n"
    source += "def down(k):\n    return N(k, down(k - 1)) if k else None\n"
    Path("p.py").write_text(source + "down(3).n = None")
    assert json.loads(dnc("trace p.py -f json").out)["answer"] == "<3 → 2 → 1>"


def test_nodes_with_a_list_of_children_are_a_tree(dnc):
    Path("p.py").write_text(
        "class Node:\n"
        "    def __init__(self, value, *children):\n"
        "        self.value, self.children = value, list(children)\n"
        "def size(node):\n"
        "    return 1 + sum([size(child) for child in node.children])\n"
        "size(Node(1, Node(2, Node(5), Node(6)), Node(3), Node(4)))"
    )
    assert dnc("trace p.py --format text").out.splitlines()[:3] == [
        "size(node=<1(2(5, 6), 3, 4)>) → 6",
        "  size(node=<2(5, 6)>) → 3",
        "    size(node=<5>) → 1",
    ]
