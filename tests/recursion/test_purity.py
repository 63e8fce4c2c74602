"""A rule is shared in silence only if it is known, or declared, to be harmless."""

import collections
import functools
import itertools
import json
import math
from decimal import Decimal
from typing import NamedTuple

import numpy as np
import pytest

import dnc_gallery
from dnc_gallery import Notice, cell, quad, recurrence
from dnc_gallery.recorders.python import sharing
from support import CASES

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def early_decisions(monkeypatch):
    monkeypatch.setattr(sharing, "PURE_REPEATS", 3)


def defined(source, mark):
    names = {"mark": mark, "NamedTuple": NamedTuple, "np": np, "math": math, "cell": cell}
    names |= {"quad": quad, "functools": functools, "itertools": itertools, "Decimal": Decimal}
    exec(source, names := names | {"collections": collections, "__name__": "mine"})
    return names


# What is set up, the statement that counts a call, and how the count is read.
EFFECTS = [
    ("f._calls = 0", "f._calls += 1", "f._calls"),
    ("f.log = []", "f.log.append(n)", "len(f.log)"),
    ("f._log = []", "f._log[:0] = [n]", "len(f._log)"),
    ("f.calls = 0.0", "f.__dict__['calls'] += 1", "f.calls"),
    ("f.calls = 0", "setattr(f, 'calls', f.calls + 1)", "f.calls"),
    ("count = [0]", "k = 0; count[k : k + 1] = [count[0] + 1]", "count[0]"),
    ("left = list(range(200))", "del left[0]", "len(left)"),
    ("left = list(range(999))", "other = left; other += [0]", "len(left)"),
    ("box = ([0],)", "box[0][0] += 1", "box[0][0]"),
    ("seen = collections.Counter()", "seen.update([0])", "seen[0]"),
    ("a = np.zeros(1, int)", "np.add(a, 1, out=a)", "int(a[0])"),
    ("ticks = itertools.count()", "next(ticks)", "next(ticks)"),
    ("log = []; note = functools.partial(log.insert, 0)", "note(n)", "len(log)"),
    ("log = []; note = log.append", "note(n)", "len(log)"),
    ("def note(log=[]):\n log += [0]\n return len(log)", "note()", "note()"),
    ("@functools.cache\ndef log(): return []", "log().append(n)", "len(log())"),
    ("class P(NamedTuple):\n x: int\nP._log = []", "P(1)._log.append(n)", "len(P._log)"),
    (
        "log = []\nclass P(NamedTuple):\n x: int\n def __neg__(self): log.append(0)",
        "-P(1)",
        "len(log)",
    ),
    (
        "log = []\nclass P(NamedTuple):\n x: int\n @property\n def y(self): log.append(0)",
        "P(1).y",
        "len(log)",
    ),
    (
        "log = []\n@functools.wraps(math.floor)\ndef floor(x): log.append(x)",
        "floor(n)",
        "len(log)",
    ),
    ("import types; m = types.ModuleType('m'); m.log = []", "m.log.extend([n])", "len(m.log)"),
    ("np.random.seed(1)", "np.random.rand()", "np.random.rand()"),
    ("count = 0", "globals()['count'] += 1", "count"),
]
RULES = {
    "number": "return n if n < 2 else f(n - 1) + f(n - 2)",
    "grid": "return cell(1) if n < 6 else quad(tl=f(n-1), tr=f(n-1), bl=f(n-1), br=f(n-1))",
}


@pytest.mark.sweep
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("before", "effect", "count"), EFFECTS)
def test_no_effect_is_lost(before, effect, count, rule):
    source = f"@mark\ndef f(n):\n {effect}\n {RULES[rule]}\n{before}\nf(8)\ncount = {count}"
    assert defined(source, recurrence)["count"] == defined(source, lambda f: f)["count"]


@pytest.mark.parametrize(
    ("member", "use"),
    [
        ("def note(self)", "one.note()"),
        ("@property\n def noted(self)", "one.noted"),
        ("def __getitem__(self, key)", "one[n]"),
        ("def __radd__(self, other)", "n + one"),
    ],
)
def test_an_outside_object_may_act_on_more_than_itself(member, use, monkeypatch):
    monkeypatch.setattr(sharing, "DOUBTFUL_REPEATS", 3)
    tally = f"class Tally:\n calls = 0\n {member}: Tally.calls += 1\none = Tally()"
    source = f"{tally}\n@mark\ndef f(n):\n {use}\n {RULES['number']}\nf(8)"
    assert defined(source, recurrence)["Tally"].calls == 67


def test_an_outside_object_that_is_only_read_does_not_stop_sharing(monkeypatch):
    monkeypatch.setattr(sharing, "DOUBTFUL_REPEATS", 3)
    source = (
        "class Base:\n def __init__(self): self.n = 1\n def get(self): return self.n\n"
        "base = Base()\n@mark\ndef f(n): return f(n - 1) + f(n - 1) if n else base.get()"
    )
    with pytest.warns(dnc_gallery.Notice, match="cannot prove"):
        assert defined(source, recurrence)["f"](70) == 2**70


PROGRAMS = [
    # The caller changes what the rule reads.
    "@mark\ndef f(n): return K if n < 2 else f(n - 1) + f(n - 2)\n"
    "@mark\ndef both():\n global K\n K = 1\n one = f(9)\n K = 2\n return one, f(9)\n"
    "answer = both()",
    "T = [1]\n@mark\n"
    "def f(n): return cell(T[0]) if n < 1 else quad(tl=f(n-1), tr=f(n-1), bl=f(n-1), br=f(n-1))\n"
    "@mark\ndef both():\n one = f(2)\n T[0] = 2\n return [np.asarray(g).sum() for g in (one, f(2))]"
    "\nanswer = both()",
    # A table is changed for the length of a call, and then put back.
    "T = [0]\n@mark\ndef f(n):\n if n < 1: return cell(T[0])\n a = f(n - 1)\n T[0] += 1\n"
    " b = f(n - 1)\n T[0] -= 1\n return quad(tl=a, tr=b, bl=b, br=a)\n"
    "answer = np.asarray(f(3)).tolist()",
    # The effect comes in as an argument, and only late in the run.
    "@mark\ndef f(n, note):\n if note: note(n)\n return n < 2 or f(n-1, note) + f(n-2, note)\n"
    "log = []\n@mark\ndef both(): return f(9, None), f(9, log.append)\nanswer = both(), log",
    # Equal arguments that a rule can tell apart.
    "@mark\ndef f(n, v):\n return repr(v) if n < 1 else f(n-1, (1,) * 9) + f(n-1, (1.0,) * 9)\n"
    "answer = f(6, ())",
    "@mark\ndef f(n, v):\n return str(v) if n < 1 else f(n-1, Decimal('1')) + "
    "f(n-1, Decimal('1.0'))\nanswer = f(6, 0)",
]


@pytest.mark.parametrize("source", PROGRAMS)
def test_the_answer_is_that_of_plain_python(source):
    assert defined(source, recurrence)["answer"] == defined(source, lambda f: f)["answer"]


@pytest.mark.parametrize(
    "step",
    [
        "a, b = f(n - 1), f(n - 1); return a + b",
        "return sum([f(n - 1) for _ in range(2)])",
        "return sum(f(n - k) for k in ONES)",
        "parts = [0, 0]; parts[0] = f(n - 1); parts[1:] = [f(n - 1)]; return sum(parts)",
        "return Pair(f(n - 1), f(n - 1)).total",
        "return math.isqrt(4) * max(f(n - 1), f(n - 1)) * int(np.sum(np.ones(1)))",
        "return int(f'{f(n - 1):d}') + {'a': f(n - 1)}['a']",
    ],
)
def test_usual_python_is_known_to_be_harmless(step):
    pair = "class Pair(NamedTuple):\n a: int\n b: int\n @property\n def total(s): return s.a + s.b"
    source = f"ONES = 1, 1\n{pair}\n@mark\ndef f(n):\n if n == 0: return 1\n {step}"
    assert defined(source, recurrence)["f"](70) == 2**70


def test_a_grid_may_read_a_small_table():
    @recurrence
    def offsets(size):
        if size == 1:
            return cell(0)
        corners = dnc_gallery.QUADRANTS.items()
        return quad(**{name: offsets(size // 2) + at.row for name, at in corners})

    assert offsets(2**60).window(2**60 - 1, 0, 1, 1).tolist() == [[60]]


def test_an_author_can_vouch_for_a_rule_and_so_for_its_callers():
    @recurrence(pure=True)
    def double(n):
        return json.loads("1") if n == 0 else double(n - 1) + double(n - 1)

    @recurrence
    def triple(n):
        return double(1) if n == 0 else triple(n - 1) + triple(n - 1) + triple(n - 1)

    assert (double(70), triple(70)) == (2**70, 2 * 3**70)


@pytest.mark.parametrize("is_numbered", [False, True])
def test_a_grid_that_counts_is_shared_only_if_its_blocks_agree(is_numbered, monkeypatch, recwarn):
    monkeypatch.setattr(sharing, "DOUBTFUL_REPEATS", 50)
    calls = itertools.count(1)

    @recurrence
    def block(size):
        if size == 1:
            number = next(calls)
            return cell(number if is_numbered else 1)
        return quad(**{name: block(size // 2) for name in ("tl", "tr", "bl", "br")})

    assert len(np.unique(np.asarray(block(16)))) == (256 if is_numbered else 1)
    assert [warning.category for warning in recwarn] == ([] if is_numbered else [Notice])


@pytest.mark.slow
@pytest.mark.filterwarnings("default")
@pytest.mark.parametrize(
    ("file", "answer"),
    [
        ("counts_itself.py", "57313"),
        ("assigns_a_slice.py", "1,2,5,6 3,4,7,8 9,10,13,14 11,12,15,16"),
    ],
)
def test_plugins_that_count(dnc, file, answer):
    outcome = dnc("--plugin", CASES / "rules" / file, "run", "mine", "-f", "csv")
    assert (outcome.status, outcome.out.split()) == (0, answer.split())
