"""--as passes right programs in many styles, and blames the call that a seeded bug spoils first.

Each file of cases/students has programs, under lines such as `=== name.py`. A line
`--- old | new | call` seeds a bug, and gives the call to blame with the first input that shows it.
"""

import contextlib
import io
import random
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from dnc_gallery import BadInput, limits
from dnc_gallery.faults.lines import lines_of
from dnc_gallery.host.checks import inquiry_for
from dnc_gallery.host.host import Host
from dnc_gallery.recorders.python.tracer import Tracer
from dnc_gallery.recorders.tree import tree_of
from support import ROOT

HOST = Host()


class Student(NamedTuple):
    algorithm: str
    name: str
    source: str
    bugs: list[list[str]]

    def __str__(self):
        return f"{self.algorithm}-{self.name}"


def students():
    for path in sorted((ROOT / "tests" / "cases" / "students").glob("*.txt")):
        for section in path.read_text("utf-8").split("=== ")[1:]:
            name, text = section.split("\n", 1)
            source, *bugs = re.split(r"(?m)^--- ", text)
            yield Student(path.stem, name, source, [bug[:-1].split(" | ") for bug in bugs])


STUDENTS = list(students())
BUGS = [(student, *bug) for student in STUDENTS for bug in student.bugs]


def filled(source, seed, size=9):
    """A program with random input in place of the words DATA, TARGET and so on."""
    chance = random.Random(seed)
    data = [chance.randint(1, 12) for _ in range(size)]
    inputs = {
        "DATA": data,
        "SIGNED": [chance.randint(-9, 9) for _ in range(size)],
        "POINTS": [divmod(cell, 30) for cell in chance.sample(range(900), size + 1)],
        "TARGET": chance.choice([*data, chance.randint(0, 13), chance.randint(0, 13)]),
        "RANK": chance.randint(1, size),
        "DISKS": 1 + (size + seed + 1) % 4,
    }
    return re.sub("|".join(inputs), lambda word: repr(inputs[word[0]]), source)


def output_of(source):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            exec(source, {})
        except Exception as error:
            return type(error).__name__
    return printed.getvalue()


def verdict_on(source, algorithm):
    """Trace in this process, which is far quicker than the command."""
    path = Path(f"p{abs(hash(source))}.py").absolute()
    path.write_text(source, "utf-8")
    tracer = Tracer("student", 10)
    tracer.run_script(lambda: exec(compile(source, str(path), "exec"), {"__name__": "student"}))
    return tree_of(tracer.observed(None), (), None, inquiry_for(HOST, algorithm, None)).verdict


def named(attempt):
    """A call by its numbers and texts, after its first list if that is a slice of its own."""
    shown = [attempt.scalars[name] for name in attempt.parameters if name in attempt.scalars]
    lists = [name for name in attempt.parameters if isinstance(attempt.before[name], list)]
    if lists and len(shown) < 2:
        shown.insert(0, attempt.before[lists[0]])
    return ", ".join(map(str, shown))


def first_exposed(student, old, new):
    assert old in student.source
    wrong = student.source.replace(old, new, 1)
    for seed in range(100):
        if output_of(filled(wrong, seed)) != output_of(filled(student.source, seed)):
            return filled(wrong, seed)
    raise AssertionError("no input shows this bug")


@pytest.mark.sweep
@pytest.mark.parametrize("student", STUDENTS, ids=str)
def test_a_right_program_is_not_blamed(student):
    for seed, size in (0, 9), (1, 6), (2, 2):
        verdict = verdict_on(filled(student.source, seed, size), student.algorithm)
        assert verdict.fault is None and verdict.right and not verdict.unjudged


@pytest.mark.sweep
@pytest.mark.parametrize(("student", "old", "new", "call"), BUGS, ids=str)
def test_a_seeded_bug_is_blamed_on_its_call(student, old, new, call, monkeypatch):
    monkeypatch.setattr(limits, "RULE_DEPTH", 300)  # so that an endless recursion ends soon
    fault = verdict_on(first_exposed(student, old, new), student.algorithm).fault
    assert fault and named(fault.attempt) == call


BY_KEY = """\
def order(xs):
    if len(xs) < 2: return xs
    low = [x for x in xs[1:] if KEY(x) < KEY(xs[0])]
    return order(low) + xs[:1] + order([x for x in xs[1:] if x not in low])
"""
WALK = """\
out = []
def walk(xs):
    if xs:
        walk([x for x in xs if x < xs[0]]); EMIT(xs[0]); walk([x for x in xs if x > xs[0]])
walk([3, 7, 1, 2, 9, 4])
"""
MARKS = "[(1, 90, 60), (2, 70, 95), (3, 85, 70), (4, 60, 99), (5, 88, 88)]"
UNCLEAR = [
    ("quicksort", BY_KEY.replace("KEY", "len") + "order(['pear', 'fig', 'apple', 'a'])", "lengths"),
    ("quicksort", BY_KEY.replace("KEY", "abs") + "order([3, -7, 1, -2, 9])", "absolute"),
    ("quicksort", BY_KEY.replace("KEY", "str.lower") + "order(list('bCaDe'))", "the case"),
    ("quicksort", BY_KEY.replace("KEY", "sum") + f"order({MARKS})", "their fields"),
    (
        "quicksort",
        BY_KEY.replace("KEY(x)", "a[x]").replace("KEY(xs[0])", "a[xs[0]]")
        + "a = [30, 70, 10, 20, 90]\norder([0, 1, 2, 3, 4])",
        "pick from a",
    ),
    ("quicksort", WALK.replace("EMIT", "print"), "print or gather"),
    ("quicksort", WALK.replace("EMIT", "out.append"), "print or gather"),
    (
        "mergesort",
        "def f(r):\n    return f([*r[2:], sorted(r[0] + r[1])]) if r[1:] else r[0]\n"
        "f([[5], [2], [8], [1]])",
        "merge the lists",
    ),
    (
        "inversions",
        "def f(a, pairs):\n    if len(a) < 2: return a\n"
        "    l, r = f(a[:len(a) // 2], pairs), f(a[len(a) // 2:], pairs)\n"
        "    pairs += [(x, y) for x in l for y in r if x > y]\n    return sorted(a)\n"
        "f([7, 5, 6, 4, 1], [])",
        "leave no number",
    ),
    (
        "select",
        "def f(a, k):\n    return [min(a), *f([x for x in a if x > min(a)], k - 1)] if k else []\n"
        "f([7, 5, 6, 4, 1], 3)",
        "a list of items",
    ),
]


@pytest.mark.sweep
@pytest.mark.parametrize(("algorithm", "source", "why"), UNCLEAR, ids=range(len(UNCLEAR)))
def test_a_right_program_with_another_aim_is_not_blamed(algorithm, source, why):
    with pytest.raises(BadInput, match=why):
        verdict_on(source, algorithm)


def source_of(algorithm, name):
    return next(one.source for one in STUDENTS if (one.algorithm, one.name) == (algorithm, name))


TOWER = """\
def say(a, b):
    print(a, "->", b)
def tower(n, a, b, c):
    if n == 1: return say(a, c)
    tower(n - 1, a, c, b)
    say(a, c)
    tower(n - 1, b, a, c)
tower(3, "A", "B", "C")
"""
COUNTER = """\
def merge(l, r):
    global total
    total += any(x > y for x in l for y in r)
    return sorted(l + r)
def count(a):
    return merge(count(a[: len(a) // 2]), count(a[len(a) // 2 :])) if a[1:] else a
total = 0
count([3, 4, 1, 2])
"""
LARGEST = """\
def kth(xs, k):
    p = xs[len(xs) // 2]
    more, less = [x for x in xs if x > p], [x for x in xs if x < p]
    if k <= len(more): return kth(more, k)
    if k > len(more) + 1: return kth(less, k - len(more))
    return p
kth([3, 2, 8, 1, 9, 4, 5, 7, 6], 5)
"""
IN_WORDS = source_of("binarysearch", "in_words.py").replace("m + 1, r", "m + 2, r")
NEIGHBOURS = source_of("binarysearch", "neighbours.py").replace("m - 1", "m - 2")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("algorithm", "source", "line", "words"),
    [
        ("hanoi", TOWER.replace("b, a, c)", "b, c, a)"), 7, "only 1 of 2"),
        ("hanoi", TOWER.replace("    say(a, c)", "    say(a, b)"), 6, "on the smaller"),
        ("inversions", COUNTER, 3, "changed total from 0 to 1"),
        ("select", LARGEST, 5, "item 5 from the largest is 5"),
        (
            "binarysearch",
            re.sub("DATA", "range(8)", IN_WORDS).replace("TARGET", "4"),
            6,
            "is there",
        ),
        (
            "binarysearch",
            re.sub("DATA", "range(7)", NEIGHBOURS).replace("TARGET", "2"),
            9,
            "(2, 2)",
        ),
    ],
    ids=range(6),
)
def test_the_line_with_the_bug_is_lit(algorithm, source, line, words):
    fault = verdict_on(source, algorithm).fault
    assert [one.number for one in lines_of(fault)] == [line] and words in fault.wrong.reason


def test_records_that_cannot_be_compared_are_refused():
    with pytest.raises(BadInput, match="no list of such items"):
        verdict_on(BY_KEY.replace("KEY", "str") + "order([(1, 'a'), (1, 2), (0, 3)])", "quicksort")
