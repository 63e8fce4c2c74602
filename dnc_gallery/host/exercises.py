"""From a worked example to another instance, which a student can do by hand."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from dnc_gallery.geometry import Cell, Window
from dnc_gallery.grid.evaluate import check_inside
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.solving import varied
from dnc_gallery.kinds.answers import same_answer
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.reading.numbers import parse_window
from dnc_gallery.record.snapshots import same
from dnc_gallery.record.visits import first_at
from dnc_gallery.sources import next_seed, redrawn

HAND_DEPTH = 3  # how deep a recursion a student can follow on paper
HAND_ITEMS = 12  # the longest list of which every figure shows the values
HAND_CELLS, HAND_SIDE = 64, 4  # the most that they can fill in, and the side of a part


class Exercise(NamedTuple):
    """A problem, and the part of its table that is asked for, if not all is."""

    solved: Solved
    window: Window | None = None


def exercise(algorithm: Algorithm, solved: Solved, seconds: float) -> Exercise:
    """Choose an exercise: the plugin's own, or another seed or size, or the first sub-problem.

    Every other option keeps the example's value, so that the conventions are those just taught.
    """
    if solved.traced:  # a stranger's code runs once only
        return Exercise(solved.first_part())
    if algorithm.exercise:
        return changed(algorithm, solved, algorithm.exercise(solved), seconds)
    usable = []
    for changes in _guesses(algorithm, solved):
        # A guess may break an assumption that the plugin never checks.
        with suppress(Exception):
            other = varied(algorithm, solved, changes, seconds)
            is_number = changes.keys() <= shrinking_numbers(solved).keys() - {"seed"}
            if is_number and _asks_the_same(other, solved):
                continue
            if is_worth_doing(other, solved):
                return Exercise(other, _by_hand(other))
            if other.root.call.children:
                usable.append(other)
    if usable:
        return Exercise(usable[0], _by_hand(usable[0]))
    # A plugin's own figures draw the problem from its options, which a sub-problem does not have.
    return Exercise(solved if algorithm.figures else solved.first_part())


def _asks_the_same(other: Solved, example: Solved) -> bool:
    """Whether the option that differs is only a convention, such as the number to count from."""
    if example.fills_grid:
        return other.grid.shape == example.grid.shape and _cells(other) == _cells(example)
    asked, before = (one.digest.varying(one.root.call) for one in (other, example))
    return bool(before) and same(asked, before)


def _cells(solved: Solved) -> list[Cell]:
    """The cells that are given with the problem, such as a hole."""
    return [value for value in solved.root.arguments.values() if isinstance(value, Cell)]


def is_worth_doing(other: Solved, example: Solved) -> bool:
    """Whether a problem is deep enough to need the rule, and its answer is hard to guess."""
    if other.fills_grid:
        return bool(other.root.call.children)
    if type(other.answer) is int and other.answer in (0, 1):
        return False
    # A rule that works in place, or that decides, has few answers whatever it is asked.
    has_few_answers = other.answer is None or isinstance(other.answer, bool)
    if not has_few_answers and same_answer(other.answer, example.answer):
        return False
    return other.root.call.height >= max(1, min(HAND_DEPTH, example.root.call.height))


def shrinking_numbers(solved: Solved) -> dict[str, int]:
    """The integer options, without those that the rule only hands on unchanged."""
    constants = {} if solved.fills_grid else solved.digest.constants
    return {n: v for n, v in solved.options.items() if type(v) is int and n not in constants}


def changed(
    algorithm: Algorithm, solved: Solved, changes: Mapping[str, Any], seconds: float
) -> Exercise:
    window = changes.get("window")
    other, window = varied(algorithm, solved, changes, seconds), window and parse_window(window)
    if window:
        check_inside(other.grid, window)
    return Exercise(other, window)


def _by_hand(solved: Solved) -> Window | None:
    return part_of(solved) if solved.fills_grid and solved.grid.whole.area > HAND_CELLS else None


def part_of(solved: Solved) -> Window | None:
    """A block of the table that is away from its first quadrant, if it has several."""
    if not solved.fills_grid or min(solved.grid.shape) < 2 * HAND_SIDE:
        return None
    rows, cols = solved.grid.shape
    return solved.grid.whole.overlap(
        Window(rows // 4 // HAND_SIDE * HAND_SIDE, cols // 2, HAND_SIDE, HAND_SIDE)
    )


def other_lists(algorithm: Algorithm, solved: Solved, chance: Random) -> dict[str, list[Any]]:
    """For each option that is a list of integers, one like it: as long, in its range and order.

    A textbook's figures draw a long list as bars, so a plugin that has them gets a short one. It
    also keeps its words, or its many repeats, on which the problem may depend.
    """
    found = {}
    for name, items in solved.options.items():
        if algorithm.figures and type(items) is list and len(items) > 1:
            places = chance.sample(range(len(items)), min(len(items), HAND_ITEMS))
            items = [items[place] for place in sorted(places)]
            are_words = all(type(item) is str for item in items)
            if are_words or (type(items[0]) is int and 2 * len(set(items)) <= len(items)):
                found[name] = _relabelled(items, chance)
                continue
        if type(items) is list and 1 < len(items) <= HAND_CELLS and {*map(type, items)} == {int}:
            low, high = min(items), max(*items, min(items) + len(items))
            drawn = [chance.randint(low, high) for _ in items]
            if len(set(items)) == len(items) and high - low < sys.maxsize:
                drawn = chance.sample(range(low, high + 1), len(items))
            found[name] = sorted(drawn) if items == sorted(items) else drawn
    return found


def _relabelled(items: list[Any], chance: Random) -> list[Any]:
    """The same items with their values exchanged, in another order unless they were sorted."""
    values = list(dict.fromkeys(items))
    exchanged = dict(zip(values, chance.sample(values, len(values)), strict=True))
    drawn = [exchanged[item] for item in chance.sample(items, len(items))]
    return sorted(drawn) if items == sorted(items) else drawn


def _guesses(algorithm: Algorithm, solved: Solved) -> Iterator[Mapping[str, Any]]:
    numbers = shrinking_numbers(solved)
    if algorithm.figures and solved.repeatable and {"size", "seed"} <= solved.options.keys():
        yield redrawn(min(solved.repeatable.size, HAND_ITEMS), next_seed(solved.options))
    if "seed" in numbers:
        yield {"seed": numbers["seed"] + 1}
    if lists := other_lists(algorithm, solved, Random(0)):
        yield lists
    root = solved.root
    below = first_at(root, 1).arguments
    by_hand = first_at(root, max(1, root.call.height - HAND_DEPTH)).arguments
    for name, value in numbers.items():
        # One size up is new to the class, where a smaller one has been on the slides.
        part = below.get(name) if root.call.height <= HAND_DEPTH else None
        larger = (
            value * value // part if isinstance(part, int) and part and not value % part else None
        )
        for other in (larger, by_hand.get(name), min(value // 2, 2**HAND_DEPTH), value * 2):
            if isinstance(other, int) and 0 < other != value:
                yield {name: other}
    for name, value in numbers.items() if root.call.height <= 2 * HAND_DEPTH else ():
        yield from ({name: value + more} for more in range(1, min(abs(value) // 4, 12) + 2))
