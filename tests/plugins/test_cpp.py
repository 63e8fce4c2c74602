"""Each listing is compiled and run, so that a slide cannot drift from its figure."""

import random
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

from dnc_gallery import Text, run
from dnc_gallery.scene.meanings import Code, Group
from dnc_gallery.views.step_code import CppCode
from support import output_of

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
chance = random.Random(5)
LISTS = [[7], [2, 2, 2], [*range(9, -4, -1)], chance.choices(range(-20, 20), k=41)]
POINTS = [[(0, 0), (3, 4)], [(1, 1), (5, 5), (1, 1), (9, 0)], [(2, y * y) for y in range(9)]]
POINTS += [[(chance.randrange(99), chance.randrange(99)) for _ in range(40)]]
HOLES = [(1, 0, 0), (2, 1, 0), (8, 2, 5), (16, 15, 3), (32, 16, 15)]


def flat(value):
    return np.ravel(np.array(value, object)).tolist()


def counted(items, *more):
    return [len(items), *flat(items), *more]


def on_lists(lists=LISTS):
    return [({"items": items}, counted(items)) for items in lists]


def matrices(size):
    return [size, *flat(list(run("strassen", size=size).solved.details))]


# An algorithm, the options that choose its listing, and problems with the program's input for each.
PROGRAMS = [
    *(
        ("chessboard", {"order": order}, [({"size": n, "hole": at}, [n, *at]) for n, *at in HOLES])
        for order in ("reading", "hole-first", "bl,tr,br,tl")
    ),
    *(
        ("roundrobin", {"method": method}, [({"players": n}, [n]) for n in counts])
        for method in ("quadrants", "doubling")
        for counts in ((1, 2, 16, 8), (3, 5, 12, 14, 25, 6))
    ),
    *(
        ("strassen", {"products": products}, [({"size": n}, matrices(n)) for n in sizes])
        for products, sizes in (
            ("wikipedia", (1, 5, 4)),
            ("textbook", (2, 8, 3)),
            ("textbook", (40,)),
        )
    ),
    ("recursion", {}, [({"number": n}, [n]) for n in (0, 20, 3)]),
    *(("method", {"split": split}, on_lists()) for split in ("half", "quarter", "one")),
    (
        "master",
        {},
        [
            ({"size": n, "calls": a, "divisor": b, "power": d}, [n, a, b, d])
            for n, a, b, d in ((1, 2, 2, 1), (100, 7, 3, 2), (10**12, 1, 10, 1), (5, 3, 2, 0))
        ],
    ),
    ("hanoi", {}, [({"disks": n}, [n]) for n in (1, 6, 3)]),
    ("permutations", {}, on_lists([[1], [2, 2, 5], [4, 1, 3, 2]])),
    (
        "partitions",
        {},
        [({"number": n, "largest": m}, [n, m]) for n, m in ((0, 1), (40, 7), (5, 9))],
    ),
    (
        "binarysearch",
        {},
        [
            ({"items": sorted(items), "target": x}, counted(sorted(items), x))
            for items in LISTS
            for x in (2, 99, -3)
        ],
    ),
    ("mergesort", {}, on_lists([[], *LISTS])),
    ("mergesort", {}, on_lists([["fig", "Zoo", "ant", "fig"]])),
    ("inversions", {}, on_lists()),
    *(("quicksort", {"partition": p}, on_lists()) for p in ("lomuto", "scans", "gap")),
    ("quicksort", {"random_pivot": True, "seed": 1}, on_lists([[2.5, -1, 0.125, 9, 3]])),
    (
        "select",
        {},
        [
            ({"items": a, "rank": k}, counted(a, k))
            for a in LISTS
            for k in (1, len(a), len(a) // 2 + 1)
        ],
    ),
    ("maxsubarray", {}, on_lists([[-4, -2, -9], *LISTS])),
    (
        "karatsuba",
        {},
        [
            ({"left": x, "right": y}, [x, y])
            for x, y in ((0, 5), (7**80, -(3**99)), (-1000, -999), (10**30, 1), (12345, 678))
        ],
    ),
    (
        "fft",
        {},
        [
            ({"left": a, "right": b}, counted(a) + counted(b))
            for a, b in ((LISTS[0], LISTS[0]), (LISTS[2], LISTS[3]), ([1, -2, 3], [0, 4]))
        ],
    ),
    ("closestpair", {}, [({"points": points}, counted(points)) for points in POINTS]),
]
CASES = pytest.mark.parametrize(
    ("name", "choices", "problems"), PROGRAMS, ids=[f"{n}-{[*c.values()]}" for n, c, _ in PROGRAMS]
)


def with_trace(source, function):
    """The same program, which also writes the integer arguments of each call to standard error."""
    head = re.search(rf"(?m)^\w[\w ]* {function}\(([^)]*)\) \{{", source)
    names = re.findall(r"\bint (\w+)(?:,|$)", head[1])
    report = "".join(f' << {name} << " "' for name in names)
    return source.replace(head[0], f'{head[0]} cerr{report} << "\\n";'), len(names)


def expected(result):
    value = result.value
    return flat(
        next(iter(value.values())) if isinstance(value, dict) else -1 if value is None else value
    )


@pytest.mark.sweep
@CASES
def test_the_program_gives_the_same_answers_by_the_same_calls(name, choices, problems):
    sample = run(name, **choices, **problems[-1][0])
    source = sample.render("text", view="code", code="cpp", lang="zh").decode()
    assert "//:" not in source and "$" not in source
    with sample.showing({}) as showing:
        stage = showing.text_stage
        code, calls = CppCode(stage), list(stage.solved.steps(99))
        stack = [code.call(step, len(step.stack) - 1) for step in calls if step.kind == "call"]
    function = stack[-1].partition("(")[0]
    source, integers = with_trace(source, function)
    Path("a.cpp").write_text(source, "utf-8")
    output_of("g++", "-std=c++11", "-Wall", "-Werror", "-o", "a.exe", "a.cpp")
    for options, given in problems:
        typed = " ".join(map(str, given))
        done = subprocess.run(["./a.exe"], input=typed, capture_output=True, text=True, check=True)
        wanted = expected(run(name, **choices, **options))
        found = [type(value)(word) for value, word in zip(wanted, done.stdout.split(), strict=True)]
        assert found == (pytest.approx(wanted) if name == "closestpair" else wanted), options
    if not choices.get("random_pivot"):
        shown = [
            re.findall(r"-?\d+", call)[-integers:] for call in stack if call.startswith(function)
        ]
        assert [line.split() for line in done.stderr.splitlines()] == shown


@pytest.mark.slow
def test_the_ffts_multiply_needs_no_help_from_main():
    """A slide shows the function and not its caller."""
    source = run("fft").render("text", view="code", code="cpp").decode()
    main = 'for (auto c : multiply({1, 2, 3, 4}, {2, 0, 1, 3})) cout << llround(c.real()) << " ";'
    Path("a.cpp").write_text(f"{source.partition('int main')[0]}int main() {{ {main} }}", "utf-8")
    output_of("g++", "-std=c++11", "-o", "a.exe", "a.cpp")
    done = subprocess.run(["./a.exe"], capture_output=True, text=True, check=True)
    assert list(map(int, done.stdout.split())) == [2, 4, 7, 13, 9, 13, 12]


def lit_line(scene):
    (listing,) = [e.meaning for e in scene.elements if isinstance(e.meaning, Code)]
    lit = [line[0][0] for line in listing.lines if line and not isinstance(line[0][1], str)]
    return lit[0].strip() if lit else None


@pytest.mark.sweep
@CASES
def test_every_step_lights_a_line_and_none_wraps(name, choices, problems):
    result = run(name, **choices, **({"players": 6} if problems[0][0].get("players") == 3 else {}))
    source = {
        line.strip()
        for line in result.render("text", view="code", code="cpp").decode().splitlines()
    }
    for scene in result.scenes(view="steps", code="cpp")[1:]:
        assert lit_line(scene) in source, scene.caption
        (listing,) = [e.meaning for e in scene.elements if isinstance(e.meaning, Code)]
        assert {"".join(text for text, _ in line).strip() for line in listing.lines} <= {
            *source,
            "…",
        }


def test_a_partition_that_makes_no_call_lights_no_line_with_one():
    result = run("partitions", number=13, largest=2)  # too large to be drawn as squares
    scenes = result.scenes(view="steps", code="cpp")[1:]
    lit = {lit_line(scene) for scene in scenes if stack_of(scene)[-1].endswith(", 1)")}
    assert lit == {"long long q(int n, int m) {", "return 1;"}


def stack_of(scene):
    (group,) = [e for e in scene.elements if e.meaning == Group("Call stack")]
    return [mark.text for at in group.span if isinstance(mark := scene.marks[at], Text)][1:]


@pytest.mark.parametrize(
    ("name", "options", "line", "stack"),
    [
        (
            "chessboard",
            {"hole": (2, 5), "frame": 8},
            "int t = ++tile; // the centre tile",
            ["ChessBoard(0, 0, 2, 5, 8)", "ChessBoard(0, 4, 2, 5, 4)"],
        ),
        (
            "quicksort",
            {"frame": 4},
            "if (a[j] <= pivot) {",
            ["quickSort(a, 0, 7)", "partition(a, 0, 7)"],
        ),
        (
            "mergesort",
            {"items": [9, 1], "frame": 5},
            "b.push_back(a[j++]);",
            ["mergeSort(a, 0, 1)", "merge(a, 0, 0, 1)"],
        ),
        (
            "roundrobin",
            {"method": "doubling", "players": 2, "frame": 4},
            "Copy(h, 0, 0, h, h, 0); // top right",
            ["Table(2)"],
        ),
        (
            "select",
            {"items": [9, 1, 8, 2, 7, 3], "rank": 6, "frame": 4},
            "return a[lo + k - 1];",
            ["Select(a, 0, 5, 6)", "Select(a, 0, 1, 1)"],
        ),
        ("hanoi", {"disks": 2, "frame": 3}, "moveDisk(n, from, to);", ["hanoi(2, 1, 3, 2)"]),
    ],
)
def test_the_lit_line_and_the_stack_are_the_listings_own(name, options, line, stack):
    (scene,) = run(name, **options).scenes(view="steps", code="cpp")
    assert (lit_line(scene), stack_of(scene)) == (line, stack)


@pytest.mark.parametrize("method", ["quadrants", "doubling"])
def test_an_odd_number_of_players_lights_the_python_that_deals_with_it(method):
    scenes = run("roundrobin", players=5, method=method).scenes(view="steps", code="python")
    *_, rotation, meeting, dropping = map(lit_line, scenes)
    assert rotation.startswith("return odd_halves(") and meeting == rotation
    assert dropping == f"return with_rests({method}(n + 1))"


def test_python_is_shown_without_what_only_dnc_needs(dnc):
    listing = dnc("run quicksort --partition gap --view code --format text").out
    assert re.findall(r"def .*", listing) == [
        "def quicksort(a, lo, hi, partition):",
        "def gap(a, lo, hi):",
    ]
    assert "@" not in dnc("run karatsuba --view code --format text").out
    (scene,) = run("chessboard").scenes(view="steps", code="python", frame=2)
    assert lit_line(scene) == "tile.append(gap)"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("hilbert --view code", "no listing in C++"),
        ("chessboard --size 7 --view lesson", "power of two"),
    ],
)
def test_a_missing_listing_is_refused(refused, words, message):
    assert message in refused(f"run {words} --code cpp")


@pytest.mark.sweep
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_the_lecturers_own_listing_is_shown_whole(encoding):
    lines = [
        "// 覆盖棋盘的递归函数",
        "class Board {",
        *(f"\tint cell{n} = {n}; // <b>" for n in range(50)),
        "}",
    ]
    Path("Board.java").write_text("\r\n".join(lines), encoding, newline="")
    slides = run("chessboard").scenes(view="lesson", code_file="Board.java")
    listings = [e.meaning for s in slides for e in s.elements if isinstance(e.meaning, Code)]
    shown = [line for listing in listings for line in listing.lines]
    assert ["".join(text for text, _ in line) for line in shown] == [s.expandtabs(4) for s in lines]
    assert shown[1][0] == ("class", "accent-a")


def test_an_own_listing_is_never_replaced_and_never_empty(refused):
    Path("mine.txt").write_text("x = 1")
    assert "mine.txt" in refused("run hanoi --view code --code-file mine.txt -o mine.txt")
    Path("mine.txt").write_text(" \n")
    assert "is empty" in refused("run hanoi --view code --code-file mine.txt")
