"""Every parser gives a result or a clear error, on seeded damage to good input."""

import random
from pathlib import Path

import pytest

from dnc_chessboard import dnc_algorithms as chessboard
from dnc_gallery import BadInput, Host, Tokens, Words, read_text, run
from dnc_gallery.judging.verifying import marking_of
from dnc_gallery.marking.verdicts import UNREADABLE, Unreadable
from dnc_gallery.reading.numbers import parse_cell, parse_shape, parse_window
from dnc_gallery.reading.tables import read_table
from dnc_gallery.scene.themes import load_theme
from dnc_roundrobin import dnc_algorithms as roundrobin
from dnc_roundrobin.names import parse_names, read_names
from dnc_strassen.matrices import readings_of
from support import thorough

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
PIECES = [
    *"0123456789 \t\n\r,;\"'-+^x*.:()[]{}=#e\0",
    "²",
    "３",
    "，",
    "张",
    "\ufeff",
    "٣",
    "9" * 30,
    "9" * 5000,
    "name",
    "CASE:1\n",
    "\n\n",
    "rest",
]
FILE = Path("file")


def damaged(chance, text):
    characters = list(text)
    for _ in range(chance.randint(1, 5)):
        at = chance.randint(0, len(characters))
        characters[at : at + chance.choice([0, 1, 1, 3, 30])] = chance.choices(
            PIECES, k=chance.randint(0, 2)
        )
    return "".join(characters)


@pytest.fixture(params=[300, *thorough(1200)])
def survives(request):
    def check(samples, parse):
        chance, outcomes = random.Random(0), set()
        for _ in range(request.param):
            text = damaged(chance, chance.choice(samples))
            data = text.encode(chance.choice(["utf-8"] * 5 + ["utf-16", "gb18030"]))
            FILE.write_bytes(data if chance.random() < 0.9 else data[:-1] + chance.randbytes(3))
            try:
                parse(text)
                outcomes.add("result")
            except BadInput as error:
                assert 15 < len(str(error)) < 2500 and "\n" not in str(error), text
                outcomes.add("error")
            except Exception as error:
                pytest.fail(f"{error!r} on {FILE.read_bytes()[:300]!r}")
        assert outcomes == {"result", "error"}

    return check


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("parse", "samples"),
    [
        (parse_shape, ["2^60", "10x13", "8"]),
        (parse_cell, ["(3, 5)", "3 5"]),
        (parse_window, ["0,2^3,16,16"]),
        (parse_names, ['Ash,"Birch, B",Cedar']),
    ],
)
def test_options(survives, parse, samples):
    survives(samples, parse)


@pytest.mark.sweep
@pytest.mark.parametrize("column", [None, "2", "name", ["no", "name"]])
def test_names(survives, column):
    survives(
        ["Cup\nno,name\n1,Ash\n2,张三\n", "name\nAsh\nBirch\n"], lambda _: read_names(FILE, column)
    )


def test_matrices(survives):
    survives(
        [
            "1,2\n3,4\n",
            "x;y\n1,5;2\n3;4e2\n",
            "1 2\n3 4",
            ",0\n0,1\n",
            "[[1/2 2]\n [3 4]]",
            " [,1]\n[1,] 2",
            '"V1" "V2"\n"1" 1 2',
            "%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 5",
        ],
        lambda _: readings_of(read_table(FILE, 10**6, "matrix")),
    )


def test_themes(survives):
    survives(
        ['base = "dark"\n[colors]\nink = "#123456"\n', 'grid = "red"'], lambda _: load_theme(FILE)
    )


@pytest.mark.sweep
@pytest.mark.parametrize(
    "dialect", [*chessboard()[0].dialects, *roundrobin()[0].dialects], ids=lambda d: d.name
)
def test_judge_input(survives, dialect, monkeypatch):
    monkeypatch.setattr("dnc_chessboard.judges.LARGEST_K", 4)
    survives(
        ["2\n4 1 1\n2 1 1\n", "2 1 1"], lambda _: dialect.answer(Tokens(read_text(FILE, 10**6)))
    )


ANSWERS = {
    "chessboard": [{"size": 4}, {"size": 2}],
    "roundrobin": [{"players": 3}, {"names": "a,b,c"}, {"players": 3, "view": "matches"}],
    "quicksort": [{}, {"view": "passes"}],
}


@pytest.mark.slow
@pytest.mark.parametrize("name", [found.name for found in Host().algorithms() if found.checker])
def test_answers(survives, name):
    host = Host()
    marking = marking_of(host, host.algorithm(name), {}, Words())
    results = [run(name, **options) for options in ANSWERS.get(name, [{}])]
    samples = [r.render(format).decode() for r in results for format in ("text", "csv", "json")]

    def mark(text):
        try:
            verdict = marking.marker.verdict(text, marking.problem)
        except Unreadable as error:
            raise BadInput(f"unreadable: {error}") from None
        if verdict.status == UNREADABLE:
            raise BadInput(f"unreadable: {verdict.reason}")

    others = ["Size: 2\nrow 0: 0 1\nrow 1: 1 1\n", "no answer"]
    survives([*samples, *others], mark)
