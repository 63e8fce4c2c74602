"""Which encoding a file is in."""

import codecs
import re
from typing import Any, NamedTuple

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import phrase

_CERTAIN = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"
# What Windows and its spreadsheets save. With fewer to choose from, a short list is guessed better.
_CANDIDATES = (
    *_CERTAIN,
    *("utf-16-le", "utf-16-be", "gb18030", "big5hkscs", "cp932", "cp949"),
    *("iso8859-1", "koi8-r", "cp866"),
    *(f"cp{page}" for page in range(1250, 1258)),
)
# A terminal's colours and other codes tell nothing of the encoding, but would pass for binary data.
_CODES = bytes(code for code in range(1, 32) if code not in b"\t\n\r")
_CODES_AS_SPACES = bytes.maketrans(_CODES, b" " * len(_CODES))
# Nor do lines of plain ASCII, and in a program they would outvote a few words of Chinese.
_PLAIN_LINES = re.compile(rb"(?m)^[\t\r -~]*\n")
_USUAL_NAMES = {
    "ascii": "UTF-8",
    "utf-8-sig": "UTF-8",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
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


class Encoding(NamedTuple):
    """A file's encoding. It `is_guess` if the bytes would make text in another one too."""

    codec: str
    is_guess: bool = False

    @property
    def name(self) -> str:
        """The encoding's name as people know it, and as --encoding takes it."""
        return _USUAL_NAMES.get(self.codec) or re.sub("^CP(?=125)", "Windows-", self.codec.upper())


def parse_encoding(value: Any) -> str:
    try:
        codec = codecs.lookup(str(value).strip()).name
        "a".encode(codec)  # refuses codecs that are not for text, such as zip
    except (LookupError, ValueError):
        raise BadInput(phrase("reading.unknown-encoding", value=quoted(value))) from None
    return _SUPERSETS.get(codec, codec)


def encoding_of(data: bytes, given: str | None = None, name: str = "") -> Encoding:
    """The encoding that is `given`, or else the one that chardet finds."""
    if given:
        return Encoding(parse_encoding(given))
    import chardet

    text = data.translate(_CODES_AS_SPACES)
    codec = chardet.detect(
        text if text.isascii() else _PLAIN_LINES.sub(b"", text),
        max_bytes=len(data) + 1,
        include_encodings=_CANDIDATES,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if codec is None:
        raise not_text(name or phrase("nouns.the-input"))
    return Encoding(codec, is_guess=codec not in _CERTAIN)


def not_text(name: str) -> BadInput:
    return BadInput(phrase("reading.not-text", name=name))
