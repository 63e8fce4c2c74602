"""The one reader of a number in text: an integer, a decimal or a fraction, read exactly.

Options, users' files, students' printouts and recurrences all take their spellings from here. A
caller adds only what its own setting decides, such as whether a comma parts two numbers.
"""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.reading.places import Place, named, refusal
from dnc_gallery.words.phrases import phrase

Number = int | Decimal | Fraction
DECIMAL = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)"  # with no sign and no exponent
THOUSANDS = r"[0-9]{1,3}(?:,[0-9]{3})+"
POINT_OR_THOUSANDS = r"[1-9][0-9]{0,2}\.[0-9]{3}"  # 1.234, which is 1234 in much of Europe


def pattern(exponent_digits: int, *, may_end_in_point: bool) -> str:
    """The regular expression for a number such as -7, .5 or 1e3.

    The exponent's length bounds the cost of exact arithmetic. In a sentence a number may not end
    in a point, since that is the full stop.
    """
    digits = rf"(?:{DECIMAL}|[0-9]+\.)" if may_end_in_point else DECIMAL
    return rf"[-+]?{digits}(?:[eE][-+]?[0-9]{{1,{exponent_digits}}})?"


_NUMBER = re.compile(pattern(4, may_end_in_point=True))
_FRACTION = re.compile(r"([-+]?[0-9]{1,4000}) ?/ ?([0-9]{1,4000})")
_GROUPED = re.compile(rf"[-+]?{THOUSANDS}(\.[0-9]*)?")
# Meant as entries, so they are refused by name and are not passed over as headings.
_OTHER = r"(?i)[-+]?([0-9.]+(%|d[-+]?[0-9]+|[ij])|na|nan|n/a|#n/a|inf|null|pi|sqrt\(.*\))"
_NO_VALUE = r"(?i)[-–—?/]{1,2}|#.*[!?]|abs(ent)?|missing|none|缺考|缺|无|缓考|免考"
_LOOK_ALIKES = str.maketrans("OoIlS", "00115")

# Unicode folds these into plain digits, which would turn 10² into 102 and 1½ into 11⁄2.
_SMALL, _SMALL_SIGNS, _VULGAR = "⁰¹²³⁴-⁹₀-₉", "⁺⁻₊₋", "¼-¾⅐-⅟↉"
_CIRCLED = "①-⒛⓪-⓿❶-➓㉑-㉟㊱-㊿\U0001f100-\U0001f10c"
_NUMERALS = _SMALL + _SMALL_SIGNS + _VULGAR + _CIRCLED
_ANY_NUMERAL = f"[{_NUMERALS}]"
_DIGIT = rf"[\d{_VULGAR}{_CIRCLED}]"
_UNCLEAR = {
    "values.digits-with.small": (
        rf"{_DIGIT}[eE]?[{_SMALL_SIGNS}]?[{_SMALL}]|[{_SMALL}]{_DIGIT}"
        rf"|(?<![\w{_SMALL_SIGNS}])[{_SMALL_SIGNS}]?[{_SMALL}]++(?!\w)"  # but not H₂O or ¹⁴C
    ),
    "values.digits-with.fraction": rf"{_DIGIT} ?[{_VULGAR}]|[{_VULGAR}]{_DIGIT}",
    "values.digits-with.circled": rf"{_DIGIT}[{_CIRCLED}]|[{_CIRCLED}]{_DIGIT}",
}


def unclear_digits(text: str) -> str:
    """What makes a number in the text unclear, as in 10², 49₁, 1½ and 1①; or else nothing."""
    if text.isascii() or not re.search(_ANY_NUMERAL, text):  # a list may have a million words
        return ""
    return next((phrase(key) for key, found in _UNCLEAR.items() if re.search(found, text)), "")


def check_digits(text: str, place: Place | None = None) -> None:
    """Refuse a text that has `unclear_digits`."""
    if cause := unclear_digits(text):
        error = phrase("values.unclear-digits", value=quoted(text), cause=cause)
        raise BadInput(phrase("values.at", place=named(place), error=error) if place else error)


def folded(text: str) -> str:
    """The text with its full-width characters as ASCII. Any `unclear_digits` stay as they are."""
    if unclear_digits(text):
        return re.sub(f"[^{_NUMERALS}]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return unicodedata.normalize("NFKC", text)


def plain(text: str) -> str:
    """The text `folded`, and with its minus signs as ASCII."""
    return folded(text).replace("−", "-")


def outline(text: str) -> str:
    """The text with zeros for any `unclear_digits`, to show whether it is meant as a number."""
    return re.sub(_ANY_NUMERAL, "0", text) if unclear_digits(text) else text


def as_written(numeral: str) -> int | Decimal:
    """The value of a text that fits `pattern`. 7.0 stays a Decimal, which shows its precision."""
    value = Decimal(numeral)  # `int` refuses more than 4,300 digits
    return value if re.search("[.eE]", numeral) else int(value)


def simplest(numeral: str) -> int | Decimal:
    """The value of a text that fits `pattern`, as an int if it is whole, as 7.0 and 7e2 are."""
    value = Decimal(numeral)
    return int(value) if value == value.to_integral_value() else value


def starts_as_number(text: str) -> bool:
    return bool(_NUMBER.match(text))


def looks_like_number(text: str) -> bool:
    bare = outline(text).replace(",", "").replace(" ", "")
    return bool(_NUMBER.fullmatch(bare) or _FRACTION.fullmatch(bare) or re.fullmatch(_OTHER, bare))


def may_be_slip(text: str) -> bool:
    """Whether a cell may have been meant as a number, as 1O, $85, 5kg and "absent" may."""
    text = unicodedata.normalize("NFKC", text)
    if re.fullmatch(_NO_VALUE, text) or text in ("O", "o", "l"):
        return True
    digits = len(re.findall("[0-9]", text))
    if not digits:
        return False
    return (
        bool(re.match(r"[\W_]*[0-9]|[A-Z]*[$¥€£]", text))
        or digits > sum(map(str.isalpha, text))
        or looks_like_number(text.translate(_LOOK_ALIKES))
    )


def number_of(written: str, place: Place) -> Number:
    """Read a cell of a table, which may have marks of thousands or a decimal comma."""
    check_digits(written, place)
    text = written
    if fraction := _FRACTION.fullmatch(text):
        if not int(fraction[2]):
            raise refusal("values.entry.zero-divisor", place, text)
        exact = Fraction(int(fraction[1]), int(fraction[2]))
        return int(exact) if exact.denominator == 1 else exact
    if re.fullmatch(r"[-+]?[0-9]{1,3}([ '][0-9]{3})+([.,][0-9]+)?", text):
        text = re.sub("[ ']", "", text)
    if _GROUPED.fullmatch(text):
        if text.count(",") == 1 and "." not in text:
            raise BadInput(phrase("values.entry.unclear-comma", place=named(place), value=text))
        text = text.replace(",", "")
    if not _NUMBER.fullmatch(text := text.replace(",", ".")):
        key = "values.entry.not-a-fraction" if text else "values.entry.missing"
        raise refusal(key, place, written)
    if len(text) > limits.INTEGER_DIGITS:
        raise TooLarge(
            phrase("values.entry.too-long", place=named(place), most=limits.INTEGER_DIGITS)
        )
    return simplest(text)
