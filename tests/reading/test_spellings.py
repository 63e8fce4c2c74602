"""Wherever a number is read, the spellings that the readers share have one meaning."""

from fractions import Fraction

import pytest

from dnc_gallery import BadInput, Tokens, entries
from dnc_gallery.analysis.tokens import plain_text, tokens_of
from dnc_gallery.marking.cells import cell_of
from dnc_gallery.marking.lists import lists_in
from dnc_gallery.marking.printout import printout_of
from dnc_gallery.reading.items import parse_numbers
from dnc_gallery.reading.numbers import parse_integer, parse_real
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


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(("text", "value", "refusing"), SPELLINGS)
def test_the_readers_agree(reader, text, value, refusing):
    if reader in refusing:
        with pytest.raises(BadInput):
            READERS[reader](text)
    else:
        assert READERS[reader](text) == value


@pytest.mark.parametrize("text", ["10²", "49₁", "1,5"])
def test_a_real_option_does_not_guess(text):
    with pytest.raises(BadInput, match="is not a number"):
        parse_real(text)
