"""One number in a table: an integer, a decimal or a fraction, exactly as it is written."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.reading.places import Place, named
from dnc_gallery.words.phrases import phrase

Number = int | Decimal | Fraction
_NUMBER = re.compile(r"[-+]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,4})?")
_FRACTION = re.compile(r"([-+]?[0-9]{1,4000}) ?/ ?([0-9]{1,4000})")
_GROUPED = re.compile(r"[-+]?[0-9]{1,3}(,[0-9]{3})+(\.[0-9]*)?")
# Meant as entries, so they are refused by name and are not passed over as headings.
_OTHER = re.compile(
    r"(?i)[-+]?([0-9.]+(%|d[-+]?[0-9]+|[ij])|na|nan|n/a|#n/a|inf|null|pi|sqrt\(.*\))"
)
_NO_VALUE = re.compile(r"(?i)[-–—?/]{1,2}|#.*[!?]|abs(ent)?|missing|none|缺考|缺|无|缓考|免考")
_LOOK_ALIKES = str.maketrans("OoIlS", "00115")


def starts_as_number(text: str) -> bool:
    return bool(_NUMBER.match(text))


def looks_like_number(text: str) -> bool:
    bare = text.replace(",", "").replace(" ", "")
    return bool(_NUMBER.fullmatch(bare) or _FRACTION.fullmatch(bare) or _OTHER.fullmatch(bare))


def may_be_slip(text: str) -> bool:
    """Whether a cell may have been meant as a number, as 1O, $85, 5kg and "absent" may."""
    plain = unicodedata.normalize("NFKC", text)
    if _NO_VALUE.fullmatch(plain) or plain in ("O", "o", "l"):
        return True
    digits = len(re.findall("[0-9]", plain))
    if not digits:
        return False
    return (
        bool(re.match(r"[\W_]*[0-9]|[A-Z]*[$¥€£]", plain))
        or digits > sum(map(str.isalpha, plain))
        or looks_like_number(plain.translate(_LOOK_ALIKES))
    )


def number_of(written: str, place: Place) -> Number:
    text = written
    if fraction := _FRACTION.fullmatch(text):
        if not int(fraction[2]):
            raise BadInput(
                phrase("values.entry.zero-divisor", place=named(place), value=quoted(text))
            )
        exact = Fraction(int(fraction[1]), int(fraction[2]))
        return int(exact) if exact.denominator == 1 else exact
    if re.fullmatch(r"[-+]?[0-9]{1,3}([ '][0-9]{3})+([.,][0-9]+)?", text):
        text = re.sub("[ ']", "", text)
    if _GROUPED.fullmatch(text):
        if text.count(",") == 1 and "." not in text:
            raise BadInput(phrase("values.entry.unclear-comma", place=named(place), value=text))
        text = text.replace(",", "")
    if not _NUMBER.fullmatch(text := text.replace(",", ".")):
        if not text:
            raise BadInput(phrase("values.entry.missing", place=named(place)))
        raise BadInput(
            phrase("values.entry.not-a-fraction", place=named(place), value=quoted(written))
        )
    if len(text) > limits.INTEGER_DIGITS:
        raise TooLarge(
            phrase("values.entry.too-long", place=named(place), most=limits.INTEGER_DIGITS)
        )
    value = Decimal(text)  # `int` refuses more than 4,300 digits
    return int(value) if value == value.to_integral_value() else value
