import io
import json
import random
from contextvars import copy_context

import numpy as np
import pytest

from dnc_gallery import progress, run, table_text
from dnc_gallery.formats import delimited, digits
from dnc_gallery.grid import evaluate


@pytest.mark.parametrize("most", [1, 2**31 - 1, 2**63 - 1, *(10**power for power in range(1, 13))])
@pytest.mark.parametrize(("separator", "end"), [(", ", ";\n"), ("\t", "\n"), (" ", "],\n   [")])
@pytest.mark.parametrize("signed", [False, True])
def test_fast_digits_equal_pythons(most, signed, separator, end):
    table = np.random.default_rng(most).integers(-most * signed, most, (40, 7), endpoint=True)
    edges = [n for n in (0, 9, 10, 9999, 10**4, 10**4 + 1, 10**8, 10**16, most) if n <= most]
    table.flat[: len(edges)] = edges
    table = table.astype(np.int32 if most < 2**31 else np.int64)
    expected = "".join(separator.join(map(str, row)) + end for row in table.tolist())
    assert b"".join(table_text(table, separator, end)).decode() == expected


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(150))
def test_columns_of_different_lengths_are_written_as_python_would(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr(digits, "CHUNK_CELLS", chance.choice([1, 100, 10**6]))
    numbers, height, runs = np.random.default_rng(seed), chance.randint(1, 30), []
    for _ in range(chance.randint(1, 10)):
        most = 10 ** chance.choice([1, 2, 3, 4, 5, 7, 8, 9, 12, 13, 18])
        least = chance.choice([most // 10, most // 10, 0, -9, -most])
        runs.append(numbers.integers(least, most, (height, chance.randint(1, 5))))
    table = np.hstack(runs)
    separator = chance.choice(["", "\t", ", ", "，", " and "])
    end = chance.choice(["", "\n", "\t\n", "],\n   ["])
    expected = "".join(separator.join(map(str, row)) + end for row in table.tolist())
    assert b"".join(table_text(table, separator, end)).decode() == expected


@pytest.fixture
def text_made_ahead(monkeypatch):
    monkeypatch.setattr(evaluate, "BAND_CELLS", 200)
    monkeypatch.setattr(delimited, "LONG_CHUNK", 1)
    monkeypatch.setattr(delimited, "cores", lambda: 2)


def test_text_made_on_another_thread_keeps_its_order_and_its_progress(text_made_ahead):
    result, reports = run("zorder", size=64), []
    context = copy_context()
    context.run(progress.listener.set, lambda done, total: reports.append((done, total)))
    text = context.run(result.render, "tsv")
    assert [[*map(int, line.split())] for line in text.splitlines()] == result.value
    assert reports == [(done, 22) for done in range(23)]


def test_an_error_on_that_thread_reaches_the_writer(text_made_ahead):
    def chunks():
        yield from [b"1", b"2"]
        raise KeyError("late")

    with pytest.raises(KeyError, match="late"):
        list(delimited._made_ahead(chunks()))


@pytest.mark.parametrize(
    "options",
    [{"size": 64}, {"size": 1}, {"size": "2^60", "window": (2**59, 2**59, 5, 3)}],
    ids=str,
)
@pytest.mark.parametrize("name", ["chessboard", "hadamard"])
def test_every_data_format_holds_the_whole_table(name, options, monkeypatch):
    monkeypatch.setattr(evaluate, "BAND_CELLS", 200)
    result = run(name, **options)
    table = np.asarray(result).tolist()
    for format, separator in (("tsv", "\t"), ("csv", ",")):
        assert result.render(format).decode() == "".join(
            separator.join(map(str, r)) + "\n" for r in table
        )
    assert json.loads(result.render("json"))["table"] == table
    if max(map(max, table)) < 2**63:
        assert np.load(io.BytesIO(result.render("npy"))).tolist() == table


def test_json_has_its_keys_and_its_options_run_again():
    saved = json.loads(run("chessboard", size=16, hole=(6, 11), one_based=True).render("json"))
    assert list(saved) == ["version", "algorithm", "options", "summary", "table"]
    assert (saved["version"], saved["summary"]["tiles"]) == (1, 85)
    assert np.asarray(run(saved["algorithm"], **saved["options"])).tolist() == saved["table"]


def test_text_is_aligned_and_says_when_it_is_a_corner():
    lines = str(run("roundrobin", players=16)).splitlines()
    assert (
        lines[0].split()[:3] == ["Player", "Day", "1"] and len({len(line) for line in lines}) == 1
    )
    lines = str(run("chessboard", size=1024)).splitlines()
    assert len(lines) == 18 and "corner, 16 × 16 of 1024 × 1024" in lines[-1]


def test_what_a_format_cannot_hold_is_refused(refused):
    assert "64 bits" in refused("run zorder --size 2^60 --window 2^59,0,2,2 --format npy")
    assert "has no table" in refused("run chessboard --view rule --format csv")
    assert "use csv or json" in refused("run roundrobin --view matches --format npy")
