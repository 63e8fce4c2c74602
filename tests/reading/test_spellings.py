"""Wherever a number is read, the spellings that the readers share have one meaning."""

import re
import unicodedata
from fractions import Fraction

import pytest

from dnc_gallery import BadInput, Tokens, entries
from dnc_gallery.analysis.tokens import plain_text, tokens_of
from dnc_gallery.marking.cells import cell_of
from dnc_gallery.marking.lists import lists_in
from dnc_gallery.marking.printout import printout_of
from dnc_gallery.reading.items import parse_items, parse_numbers
from dnc_gallery.reading.numbers import parse_integer, parse_real, parse_shape
from dnc_gallery.reading.points import parse_points


def in_a_recurrence(text):
    *tokens, _ = tokens_of(plain_text(text), "T", "n", 0)
    return Fraction("".join(token.text for token in tokens))


READERS = {
    "integer": parse_integer,
    "judge": lambda text: Tokens(text).integer("n", -(10**9), 10**9),
    "real": parse_real,
    "item": lambda text: parse_numbers(f"{text}; 1")[0],
    "point": lambda text: parse_points([(text, "1")])[0][0],
    "entry": lambda text: entries.number_of(entries.plain(text), "here"),
    "cell": lambda text: cell_of(printout_of(text).text),
    "sentence": lambda text: next(iter(lists_in(printout_of(f"It is {text}."), [1]))).items[0],
    "recurrence": in_a_recurrence,
}
WHOLE_ONLY = {"integer", "judge"}
# A spelling, its value, and the readers that refuse it.
SPELLINGS = [
    ("7", 7, set()),
    ("007", 7, set()),
    ("+7", 7, set()),
    ("-7", -7, set()),
    ("−7", -7, set()),
    ("－１２", -12, set()),
    ("7.0", 7, {"integer"}),
    ("7.", 7, {"integer"}),
    ("2.50", 2.5, WHOLE_ONLY),
    (".5", 0.5, WHOLE_ONLY),
    ("−１．２５", -1.25, WHOLE_ONLY),
    ("1e3", 1000, {*WHOLE_ONLY, "recurrence"}),
    ("2.5E-01", 0.25, {*WHOLE_ONLY, "recurrence"}),
]


@pytest.mark.sweep
@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(("text", "value", "refusing"), SPELLINGS)
def test_the_readers_agree(reader, text, value, refusing):
    if reader in refusing:
        with pytest.raises(BadInput):
            READERS[reader](text)
    else:
        assert READERS[reader](text) == value


def test_a_real_option_does_not_guess():
    with pytest.raises(BadInput, match="is not a number"):
        parse_real("1,5")


SMALL, FRACTION, CIRCLED = "raised or lowered digit", "fraction sign", "circled digit"
POWERS = ["10²", "１０²", "1.5²", "10⁻³", "1e²", "²"]
UNCLEAR = {
    **dict.fromkeys(["49₁", "2²3", "₁2"], SMALL),
    **dict.fromkeys(["1½", "-2¾"], FRACTION),
    **dict.fromkeys(["1①", "⑩5", "①②", "1❶"], CIRCLED),
}
EVERY_UNCLEAR = [*dict.fromkeys(POWERS, SMALL).items(), *UNCLEAR.items()]


@pytest.mark.parametrize("reader", ["judge", "real", "item", "point", "entry"])
@pytest.mark.parametrize(("text", "cause"), EVERY_UNCLEAR)
def test_unclear_digits_are_refused_by_name(reader, text, cause):
    with pytest.raises(BadInput, match=cause):
        READERS[reader](text)


@pytest.mark.parametrize(("text", "cause"), UNCLEAR.items())
def test_an_integer_option_refuses_all_but_powers(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_integer(text)


def test_no_numeral_that_unicode_folds_joins_a_digit():
    numerals = [c for c in map(chr, range(0x20000)) if unicodedata.category(c) == "No"]
    folding = [c for c in numerals if re.search("[0-9]", unicodedata.normalize("NFKC", c))]
    assert len(folding) > 100
    assert [c for c in folding if entries.plain(f"7{c}") != f"7{c}"] == []
    assert [c for c in folding if entries.plain(f"{c}7") != f"{c}7"] == []


@pytest.mark.parametrize(
    ("command", "stdin", "cause"),
    [
        ("run mergesort --items 10²,3,49₁", "", f"1: '10²' has a {SMALL}"),
        ("run mergesort --items 10²,20²", "", SMALL),
        ("run mergesort --items 1½,2½", "", FRACTION),
        ("run mergesort --items-file -", "10²\n3\n5\n", f"line 1: '10²' has a {SMALL}"),
        ("run mergesort --items-file -", "score\n3\n1①\n", f"line 3: '1①' has a {CIRCLED}"),
        ("run mergesort --items-file -", "[3, 1½]", FRACTION),
        ("run closestpair --points (1,2),(10²,3)", "", SMALL),
        ("run closestpair --points-file -", "10²,3²\n1,2\n4,5\n", SMALL),
        ("run strassen --left - --right right.txt", "10² 3²\n1 2\n", "column 1: '10²' has"),
        ("run strassen --left - --right right.txt", "[[1, 2], [3, 1½]]", FRACTION),
        ("run mergesort --view steps --frames 1²", "", SMALL),
        ("run roundrobin --view matches --start 09:00 --slot 2²m", "", SMALL),
        ("solve T(n)=2½T(n/2)+n", "", FRACTION),
        ("solve T(n)=1②T(n/2)+n", "", CIRCLED),
    ],
)
def test_a_command_names_unclear_digits(refused, tmp_path, command, stdin, cause):
    (tmp_path / "right.txt").write_text("1 0\n0 1\n")
    assert cause in refused(command, stdin=stdin)


def test_powers_words_and_lone_circled_digits_are_still_read(dnc):
    assert parse_integer("2⁶⁰-1") == 2**60 - 1
    assert parse_shape("2²x2³") == (4, 8)
    assert dnc("solve T(n)=2²T(n/2)+½n²").out == dnc("solve T(n)=2^2T(n/2)+(1/2)n^2").out != ""
    words = ["H₂O", "C₆H₁₂O₆", "SO₄²⁻", "¹⁴C", "2H₂"]
    assert parse_items(",".join(words)) == words
    assert parse_items("①,⑫,3") == [1, 12, 3]


@pytest.mark.parametrize(
    ("items", "text", "status", "said"),
    [
        ("102,3", "3 10²", 2, f"line 1 has a {SMALL}"),
        ("10,3", "3 10²", 2, SMALL),
        ("100,3", "100 3\n3 10²", 2, f"line 2 has a {SMALL}"),
        ("102,3", "3 \x1b[31m10\x1b[0m²", 2, SMALL),
        ("495,3", "3 49₁5", 2, SMALL),
        ("11,3", "3 1①", 2, CIRCLED),
        ("11,2,12", "1½ 12", 2, FRACTION),
        ("49,3,49", "3 49₁ 49₂", 0, "valid"),  # as dnc's own figures tell equal items apart
        ("49,3,49", "3 ４９₁ ４９₂", 0, "valid"),
        ("5,3", "Sorts up to 10⁶ items, not in O(n²)\nSorted: 3 5", 0, "valid"),
        ("5,3", "Sorts up to 10⁶ items\nSorted: 5 3", 1, "wrong"),
        ("H₂O,CO₂", "CO₂ H₂O", 0, "valid"),
    ],
)
def test_no_verdict_rests_on_unclear_digits(dnc, items, text, status, said):
    outcome = dnc(f"verify mergesort - --items {items}", stdin=text)
    assert outcome.status == status and said in outcome.out, outcome


def test_the_cause_is_translated(dnc):
    assert "'49₁' 含有上标或下标数字" in dnc("run mergesort --items 3,49₁ --lang zh").err
    assert "上标或下标" in dnc("verify mergesort - --items 102,3 --lang zh", stdin="3 10²").out
