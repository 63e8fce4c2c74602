"""The design problems: each key's C++ against brute force, and its cost against counted work."""

import re
import subprocess
from collections.abc import Callable
from functools import cache
from itertools import combinations, combinations_with_replacement, count
from math import log2
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from dnc_gallery import Algorithm, BadInput, Host, Notice, Phrasebook, RunFailed, hookimpl
from dnc_gallery.documents.exam.papers import set_questions
from dnc_gallery.reading.blocks import Code
from dnc_gallery.scene.words import Words
from dnc_gallery.toolkit import Design
from support import CASES, ROOT, output_of

HOST = Host()
DESIGNS = {one.name: one for algorithm in HOST.algorithms() for one in algorithm.designs}
INT = 2**31 - 1


class Problem(NamedTuple):
    draw: Callable  # any input of a size
    answers: Callable  # all the right ones, by brute force
    slow: Callable  # an input of a size that takes about as long as any


def distinct(chance, n):
    return sorted(chance.sample(range(-n, 2 * n), n))


def mountain(chance, n):
    *others, top = distinct(chance, n)
    rising = chance.sample(others, chance.randrange(n))
    return [*sorted(rising), top, *sorted({*others} - {*rising}, reverse=True)]


def rotated(chance, n):
    items, cut = distinct(chance, n), chance.randrange(n)
    return items[cut:] + items[:cut]


def drawn(*pools):
    return lambda chance, n: chance.choices(chance.choice(pools), k=n)


def two_sorted(chance, n):
    return [x for _ in range(2) for x in sorted(drawn(range(3), range(-50, 50))(chance, n))]


def power_of(x, n, m):
    return [x**n % m]


def fibonacci(n, m):
    a, b = 0, 1
    for _ in range(n):
        a, b = b, a + b
    return [a % m]


def modulus(chance):
    return chance.choice([2, 7, 10**9, chance.randint(2, 10**9)])


def base_and_modulus(chance, n):
    m = modulus(chance)
    return [chance.randrange(1, m), chance.randrange(n * n), m]


def rising(n):
    return list(range(1, n + 1))


PROBLEMS = {
    "peak": Problem(mountain, lambda *a: [a.index(max(a))], rising),
    "rotation": Problem(rotated, lambda *a: [min(a)], rising),
    "fixedpoint": Problem(
        distinct, lambda *a: [i for i, x in enumerate(a) if x == i] or [-1], rising
    ),
    "median": Problem(two_sorted, lambda *a: [sorted(a)[len(a) // 2 - 1]], lambda n: rising(n) * 2),
    "majority": Problem(
        drawn([1, 2], [1, 2, 3, 3, 3], range(1, 9)),
        lambda *a: [x for x in a if 2 * a.count(x) > len(a)] or [-1],
        rising,
    ),
    "bigpairs": Problem(
        drawn(range(-9, 20), [INT, -INT, INT // 2, 0]),
        lambda *a: [sum(x > 2 * y for x, y in combinations(a, 2))],
        lambda n: rising(n)[::-1],
    ),
    "missing": Problem(
        lambda chance, n: chance.sample([*range(n + chance.randrange(3)), INT], n - 1),
        lambda *a: [next(x for x in count() if x not in a)],
        lambda n: list(range(n)),
    ),
    "profit": Problem(
        drawn(range(1, 30), [1, INT]),
        lambda *a: [max(y - x for x, y in combinations_with_replacement(a, 2))],
        rising,
    ),
    "power": Problem(base_and_modulus, power_of, lambda n: [3, n - 1, 1000]),
    "fibonacci": Problem(
        lambda chance, n: [chance.randrange(n * n), modulus(chance)],
        fibonacci,
        lambda n: [n - 1, 1000],
    ),
}


def papers(entries, variants=1, seed=0, lang="en", host=HOST):
    return set_questions(host, entries.split(), variants, Words(lang), seed)


def names(entries, variants=1, seed=0):
    """The problems on each paper."""
    return [[one.topic.split()[1] for one in paper] for paper in papers(entries, variants, seed)]


@cache
def question(name, lang="en"):
    return papers(f"design:problem={name}", lang=lang)[0][0]


def listing(name, lang="en"):
    (code,) = [part for part in question(name, lang).key if isinstance(part, Code)]
    return code.text


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    """A function from a problem and some inputs to the answer and the steps of each."""
    folder = tmp_path_factory.mktemp("designs")
    (folder / "solutions.cpp").write_text("\n".join(map(listing, DESIGNS)), "utf-8")
    flags = "-std=c++11", "-Wall", "-Werror", "-Wno-dangling-else", "-ftrapv", "-I", folder
    output_of("g++", *flags, "-o", folder / "a.exe", CASES / "designs.cpp")

    def run(name, inputs):
        text = "".join(f"{name} {len(one)} {' '.join(map(str, one))}\n" for one in inputs)
        done = subprocess.run(
            [folder / "a.exe"], input=text, capture_output=True, text=True, check=True
        )
        return [tuple(map(int, line.split())) for line in done.stdout.splitlines()]

    return run


@pytest.mark.sweep
@pytest.mark.parametrize("name", DESIGNS)
def test_the_keys_code_agrees_with_brute_force(name, solved):
    chance, problem = Random(name), PROBLEMS[name]
    inputs = [problem.draw(chance, n) for n in [*range(1, 13)] * 40 + [*range(13, 60)]]
    for given, (found, _) in zip(inputs, solved(name, inputs), strict=True):
        assert found in problem.answers(*given), given


@pytest.mark.parametrize("name", DESIGNS)
def test_the_cost_that_is_required_is_that_of_the_counted_work(name, solved):
    (cost,) = re.findall(r"takes O\((.*?)\) time", str(question(name).body))
    assert f"T(n) = Θ({cost})" in question(name).key[-1].text
    growth = {"log n": log2, "n": float, "n log n": lambda n: n * log2(n)}[cost]
    sizes = 2**7, 2**14  # so that a factor of log n too many or too few would show as 2
    counted = solved(name, [PROBLEMS[name].slow(n) for n in sizes])
    small, large = (steps / growth(n) for n, (_, steps) in zip(sizes, counted, strict=True))
    assert 0.8 < large / small < 1.25


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("name", DESIGNS)
def test_the_example_on_the_paper_has_that_answer_and_no_other(name, lang):
    example = question(name, lang).body[1].replace("−", "-")
    *given, answer = map(int, re.findall(r"-?\d+", example))
    assert set(PROBLEMS[name].answers(*given)) == {answer}


@pytest.mark.parametrize("name", DESIGNS)
def test_the_chinese_key_differs_only_in_its_words(name):
    assert all("zh" in texts for texts in Phrasebook(DESIGNS[name].words).entries.values())
    english, chinese = (re.split("// (.*)", listing(name, lang)) for lang in ("en", "zh"))
    assert english[::2] == chinese[::2] and not any(map(str.isascii, chinese[1::2]))


def test_the_manual_lists_every_problem_as_it_is():
    rows = re.findall(
        r"(?m)^\| `(\w+)` \|.*\| (.*) \| (\d) \| `(\w+)` \|$",
        (ROOT / "docs/exams.md").read_text("utf-8"),
    )
    assert sorted(name for name, *_ in rows) == sorted(DESIGNS)
    for name, cost, difficulty, owner in rows:
        assert DESIGNS[name] in HOST.algorithm(owner).designs
        assert DESIGNS[name].difficulty == int(difficulty)
        assert f"O({cost}) time" in str(question(name).body)


@pytest.mark.parametrize("seed", range(4))
def test_variants_differ_but_are_equally_hard_and_no_paper_repeats(seed):
    found = names("mergesort:type=design design hanoi:type=design design:problem=peak", 3, seed)
    assert all(len(set(paper)) == 4 for paper in found)
    *drawn_columns, named = zip(*found, strict=True)
    assert named == ("peak",) * 3 and "majority" in drawn_columns[0]
    for column in drawn_columns:
        assert len(set(column)) == 3 and len({DESIGNS[name].difficulty for name in column}) == 1


def test_an_algorithm_sets_its_own_problems_while_it_has_enough():
    seen = {names("binarysearch:type=design", 1, seed)[0][0] for seed in range(16)}
    assert seen == {"peak", "rotation", "fixedpoint", "median"}
    assert sorted(names("binarysearch:type=design", 3)) == [["fixedpoint"], ["peak"], ["rotation"]]


def test_a_paper_may_have_every_problem_and_variants_may_have_to_share():
    assert all(sorted(paper) == sorted(DESIGNS) for paper in names("design " * len(DESIGNS)))
    with pytest.warns(Notice, match="only 5 different"):
        assert len(names("design", 7)) == 7


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("design:problem=peek", "peak"),
        ("design:problem", "majority"),
        ("design:problem=peak binarysearch:type=design:problem=Peak", "twice"),
        ("binarysearch:type=design:size=8", "size has no meaning"),
        ("design " * 11, "only 10 design problems"),
    ],
)
def test_what_cannot_be_set_is_refused(entries, message):
    with pytest.raises(BadInput, match=message):
        papers(entries)


def host_with(*designs):
    class Plugin:
        @hookimpl
        def dnc_algorithms(self):
            return [Algorithm("toy", lambda: 1, designs=designs)]

    return Host(plugins=[Plugin()])


def test_anyones_plugin_can_offer_a_problem():
    words = DESIGNS["peak"].words.read_text("utf-8")
    Path("mine.toml").write_text(words, "utf-8")
    Path("mine.cpp").write_text("int mine(int n);\n")
    host = host_with(Design(Path("mine.toml"), "T(n) = 4T(n/2) + n"))
    ((one,),) = papers("toy:type=design", host=host)
    assert "O(n^{2})" in str(one.body) and Code(0, "int mine(int n);", "cpp") in one.key
    Path("mine.toml").write_text(words.replace("[work]", "[labour]"), "utf-8")
    with pytest.raises(RunFailed, match=r"mine\.toml.*work"):
        papers("design", host=host)
    with pytest.raises(BadInput, match="no installed plugin"):
        papers("design", host=host_with())
