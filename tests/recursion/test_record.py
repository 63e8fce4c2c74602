"""The record is plain data. One that is built by hand, as from a C program, draws every view."""

import copy
import pickle
import random

import numpy as np
import pytest

from checkers import is_covering
from dnc_gallery import Host, On, Solution, Solved, Text, trace
from dnc_gallery.host.traces import Trace
from dnc_gallery.record.calls import Call, Moment, Traced, distinct_calls
from dnc_gallery.record.functions import Function, Place, Site
from dnc_gallery.record.memory import Memory, Reference
from dnc_gallery.record.states import Changes, State, whole_value
from dnc_gallery.recorders.python import lists
from dnc_gallery.testing import layout_faults
from support import thorough

SIDE, HOLE = 32, (20, 7)
SOURCE = """\
void cover(int top, int left, int r, int c, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles;
  for (int q = 0; q < 4; q++) {
    int y = top + q / 2 * h, x = left + q % 2 * h;
    int i = top + h - 1 + q / 2, j = left + h - 1 + q % 2;
    if (inside(r, c, y, x, h)) i = r, j = c;
    else board[i][j] = t;
    cover(y, x, i, j, h);
  }
}"""
COVER = Function("cover", "cover.c", "c", dict(enumerate(SOURCE.splitlines(), 11)))


class ByHand:
    """Does what the C program does, and writes down each call, line and write."""

    def __init__(self):
        self.memory, self.tiles = Memory(), 0
        self.rows = [self.memory.add([0] * SIDE) for _ in range(SIDE)]
        self.board = {"board": self.memory.add(self.rows)}

    def cover(self, top, left, r, c, n):
        given = {"top": top, "left": left, "r": r, "c": c, "n": n}
        call = Call(COVER, given)
        call.outer, call.timeline = State(self.memory, self.board), []
        call.identities = {"board": self.board["board"].identity}

        def line(number, *writes):
            before = State(self.memory, self.board | given)
            for i, j, tile in writes:
                self.memory.write(self.rows[i], j, tile)
            after = State(self.memory, self.board | given)
            call.timeline.append(Moment(COVER, number, before, after, frozenset(), ""))

        line(12)
        if n > 1:
            self.tiles += 1
            h, tile = n // 2, self.tiles
            line(13)
            for down, across in np.ndindex(2, 2):
                y, x, i, j = top + down * h, left + across * h, r, c
                if not (y <= r < y + h and x <= c < x + h):
                    i, j = top + h - 1 + down, left + h - 1 + across
                    line(18, (i, j, tile))
                site = Site(Place("cover.c", 19), "cover(y, x, i, j, h)", fills_line=True)
                call.add(child := self.cover(y, x, i, j, h), site)
                call.timeline.append(child)
        call.outcome, call.changed = "returned", Changes(State(self.memory, self.board), call.outer)
        return call


@pytest.fixture(scope="module")
def by_hand():
    top = Call(Function("main"), {})
    top.add(ByHand().cover(0, 0, *HOLE, SIDE), None)
    top = pickle.loads(pickle.dumps(top))  # which no code object, frame or closure would survive
    outer = top.children[0].outer
    board = whole_value(State(outer.memory, outer.recorded), "board")
    return Trace(Host(), lambda seconds: Solved(Solution(board), top, {}, Traced()), {})


def texts(scene):
    return [mark.text for mark in scene.marks if isinstance(mark, Text)]


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", *thorough("zh")])
@pytest.mark.parametrize("view", ["result", "rule", "levels", "steps", "tree", "code", "lesson"])
def test_a_record_built_by_hand_draws_every_view(by_hand, view, lang):
    options = {"view": view, "lang": lang} | ({"depth": 1} if view == "steps" else {})
    scenes = by_hand.scenes(**options)
    assert [fault for scene in scenes for fault in layout_faults(scene)] == []
    assert all(map(texts, scenes)) and by_hand.render("text", **options)


def test_the_whole_board_is_in_the_record(by_hand):
    assert is_covering(np.asarray(by_hand), HOLE)
    last_quadrant = by_hand.solved.root.call.children[3]
    before = np.array(whole_value(last_quadrant.outer, "board"))
    assert np.count_nonzero(before[16:, 16:]) == 1 and np.count_nonzero(before[:16]) == 512


@pytest.mark.slow
def test_every_write_of_the_board_is_a_step(by_hand):
    told = by_hand.render("text", view="steps").decode()
    board = np.asarray(by_hand)
    assert told.count(" becomes ") == SIDE * SIDE - 1
    assert all(f"board[31][{j}] becomes {board[31, j]}." in told for j in range(SIDE))


def test_the_listing_is_the_programs_own(by_hand):
    assert by_hand.render("text", view="code").decode().splitlines() == SOURCE.splitlines()
    (scene,) = by_hand.scenes(view="steps", depth=1, frame=3)
    assert "board[15][15] becomes 1." in texts(scene)
    lit = [
        m.text for m in scene.marks if isinstance(m, Text) and m.mono and m.colour == On("block-b")
    ]
    assert [text.strip() for text in lit] == ["else board[i][j] = t;"]


def test_a_reference_has_an_offset_and_a_structure_has_fields():
    memory = Memory()
    numbers = memory.add([1, 2, 3, 4])
    tail = memory.add([9, None], "Node", ["key", "next"])
    head = memory.add([5, tail], "Node", ["key", "next"])
    variables = {"rest": Reference(numbers.identity, 2), "head": head}
    before = State(memory, variables)
    memory.write(variables["rest"], 1, 40)
    memory.write(tail, 1, head)  # a ring
    after = State(memory, variables)
    assert (before["rest"], after["rest"], after["head"].text) == ([3, 4], [3, 40], "Node(key=5)")
    assert list(Changes(after, before)) == ["rest", "head"]
    assert memory.footprint(head, before.time, after.time) == {(tail.identity, 1)}


def meddle(rows, depth, chance, copies):
    """Changes its rows in every way that a list can change, and notes what they held."""
    place = len(copies)
    copies[place] = copy.deepcopy(rows)
    for _ in range(2):
        row = rows[chance.randrange(len(rows))]
        match chance.randrange(8):
            case 0:
                row.append(chance.choice([1, 1.0, True, "a", (1, 2)]))
            case 1 if row:
                row.pop(0)
            case 2:
                row.reverse()
            case 3:
                rows[chance.randrange(len(rows))] = chance.choice([row, row[:]])
            case 4:
                rows.append([depth] * 3)
            case 5 if row:
                row[-1] = chance.choice([{"not": "logged"}, [[1]], 7, 7, 7])
            case 6:
                row[:] = row[:1]
        if depth:
            meddle(rows, depth - 1, chance, copies)
    copies[place] = copies[place], copy.deepcopy(rows)


@pytest.mark.slow
@pytest.mark.parametrize("budget", [lists.BUDGET, 2000])
@pytest.mark.parametrize("seed", range(12))
def test_the_log_gives_each_call_the_lists_that_it_saw(seed, budget, monkeypatch):
    monkeypatch.setattr(lists, "BUDGET", budget)
    copies, chance = {}, random.Random(seed)
    # Collecting the garbage of a whole test process can take a second of the usual limit.
    result = trace(meddle, [[1, 2], [3]], 3, chance, copies, time_limit=30)
    calls = distinct_calls(result.solved.root.call)
    assert isinstance(calls[0].given, State)
    for call, (before, after) in zip(calls, copies.values(), strict=True):
        assert repr(call.given["rows"]) == repr(before)
        assert call.changed.get("rows", before) == after
        assert before == after or "rows" in call.changed


def fill(board, row):
    if row < len(board):
        board[row][row] = 1
        fill(board, row + 1)


def test_a_python_programs_writes_to_a_large_board_are_all_steps():
    told = trace(fill, [[0] * SIDE for _ in range(SIDE)], 0).render("text", view="steps").decode()
    assert all(f"board[{n}][{n}] becomes 1." in told for n in range(SIDE))
