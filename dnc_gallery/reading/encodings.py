"""Which encoding a file is in."""

import codecs
import re
import unicodedata
from typing import Any, NamedTuple

from dnc_gallery.errors import BadInput, quoted

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_USUAL_NAMES = {
    "utf-8-sig": "UTF-8",
    "gb18030": "GBK",
    "cp950": "Big5",
    "cp932": "Shift-JIS",
    "cp949": "EUC-KR",
}
# Windows saves a superset of each of these under its name.
_SUPERSETS = {
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
}
_SHORT, _SAMPLE = 2**10, 2**16


class Encoding(NamedTuple):
    """`is_guess` is set where the bytes would make text in some other encoding too."""

    codec: str
    is_guess: bool = False

    @property
    def name(self) -> str:
        """As people know it, and as --encoding takes it."""
        return _USUAL_NAMES.get(self.codec) or re.sub("^CP(?=125)", "Windows-", self.codec.upper())


def parse_encoding(value: Any) -> str:
    try:
        codec = codecs.lookup(str(value).strip()).name
        "a".encode(codec)  # refuses codecs that are not for text, such as zip
    except (LookupError, ValueError):
        raise BadInput(
            f"{quoted(value)} is not a known encoding; give one such as UTF-8, GBK, Big5, "
            "Shift-JIS or Windows-1251."
        ) from None
    return _SUPERSETS.get(codec, codec)


def encoding_of(data: bytes, given: str | None = None) -> Encoding:
    """A byte order mark is certain, so it comes before even the encoding that is `given`."""
    for mark, codec in _MARKS.items():
        if data.startswith(mark):
            return Encoding(codec)
    if given:
        return Encoding(parse_encoding(given))
    if wide := _unmarked_utf16(data):
        return Encoding(wide)
    if _decodes(data, "utf-8"):
        by_chance = len(data) < _SHORT and _decodes(data, "gb2312") and _is_garbled(data.decode())
        return Encoding("gb18030", is_guess=True) if by_chance else Encoding("utf-8")
    from dnc_gallery.reading.code_pages import by_likelihood

    codec = next((codec for codec in by_likelihood(data) if _decodes(data, codec)), "utf-8")
    return Encoding("utf-8") if _is_damaged_utf8(data) else Encoding(codec, is_guess=True)


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:_SAMPLE]
    if b"\0" in sample and len(data) % 2 == 0:
        for encoding, high, low in (
            ("utf-16-le", sample[1::2], sample[::2]),
            ("utf-16-be", sample[::2], sample[1::2]),
        ):
            # The high bytes of the ASCII characters, of which a line's end is one.
            ascii_part = bytes(
                byte for byte, top in zip(low, high, strict=True) if byte and not top
            )
            ends = sum(map(ascii_part.count, b"\r\n"))
            if 2 * ends > sum(map(sample.count, b"\r\n")) or 2 * len(ascii_part) > len(low):
                return encoding
    return None


def _is_damaged_utf8(data: bytes) -> bool:
    """Nearly all of it is UTF-8, as in a file that was cut short or joined to another."""
    text = data[:_SAMPLE].decode(errors="replace")
    faults = text.count("\ufffd")
    accents_in_words = len(re.findall("(?<=[A-Za-z]{2})[À-ž]|[À-ž](?=[a-z]{2})", text))
    is_mostly_right = sum(not c.isascii() for c in text) >= 8 * faults or accents_in_words > faults
    return faults > 0 and is_mostly_right


def _is_garbled(text: str) -> bool:
    """A few names in GBK can happen to be UTF-8 too: a jumble of Greek, Hebrew and accents."""
    words = re.findall("[\u0100-\u07ff]{2,}", text) if max(text, default="") < "\u0800" else []
    scripts = ({unicodedata.name(letter, "?").split()[0] for letter in word} for word in words)
    return any(len(found) > 1 for found in scripts)


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
