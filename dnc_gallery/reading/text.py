"""From a file or standard input to text, whatever its encoding and line ending."""

import codecs
import re
import sys
import unicodedata
from pathlib import Path

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.reading.inputs import note_input

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or another zipped document",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook or Word document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x93NUMPY": "a numpy array",
    b"\x1f\x8b": "a compressed file",
}
_SHORT, _SAMPLE = 2**10, 2**16


def name_of(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """At most `limit` bytes, so that an endless input is refused as quickly as a large one."""
    note_input(path)
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        if isinstance(error, PermissionError) and sys.platform == "win32" and path.is_file():
            raise BadInput(
                f"cannot read the {what} {path}: it is locked. If it is open in Excel or another "
                "program, close it and try again."
            ) from None
        cause = getattr(error, "strerror", None) or error
        raise BadInput(f"cannot read the {what} {path}: {cause}. Check the path.") from None
    if len(data) > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
        raise TooLarge(
            f"the {what} {name_of(path)} is over the limit of {size}; check that it is the right "
            "file, or use a smaller one."
        )
    return data


def read_text(path: Path, limit: int, what: str = "file") -> str:
    """A text file, or standard input for `-`, with "\\n" at the end of each line."""
    return decoded(read_bytes(path, limit, what), name_of(path))


def check_lines(text: str, name: str) -> None:
    """One endless line would cost many times its length in memory, once split."""
    start = 0
    while len(text) - start > limits.LINE_CHARACTERS:
        start = text.rfind("\n", start, start + limits.LINE_CHARACTERS + 1) + 1
        if not start:
            raise TooLarge(
                f"{name} has a line of over {limits.LINE_CHARACTERS:,} characters, which is the "
                "limit; check that it is the right file."
            )


def decoded(data: bytes, name: str) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BadInput(f"{name} is {kind}, not text; save it as CSV or plain text.")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{name}, line {line}, is not {encoding} text; save it as UTF-8.") from None
    if "\0" in text and re.search("[\x01-\x08]", text):
        raise BadInput(f"{name} is not text; save it as CSV or plain text.")
    for stray in "\0\x1a\ufeff":
        text = text.replace(stray, "")
    for ending in ("\r\r\n", "\r\n", *"\r\x85\u2028\u2029"):
        text = text.replace(ending, "\n")
    if "\x1b" in text or "```" in text:  # copied from a terminal or a chat
        text = re.sub(r"(?m)^```\w*$|\x1b\[[0-9;]*m", "", text)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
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
    if _decodes(data, "utf-8"):
        by_chance = len(data) < _SHORT and _decodes(data, "gb2312") and _is_garbled(data.decode())
        return "gb18030" if by_chance else "utf-8"
    if not _decodes(data, "gb18030"):
        return "cp1252"
    return "gb18030" if not _decodes(data, "cp1252") or _looks_chinese(sample) else "cp1252"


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


def _looks_chinese(data: bytes) -> bool:
    """Common Chinese characters are two high bytes; an accent is one, among ASCII letters."""
    chinese = european = 0
    for found in re.finditer(rb"(?:[\x81-\xfe][\x40-\xfe])+", data):
        run, start, end = found[0], found.start(), found.end()
        beside = data[max(0, start - 1) : start].isalpha() + data[end : end + 1].isalpha()
        letters = run.decode("cp1252", "replace")
        if len(run) == 2 and (
            run[1] < 0x80 or (beside and letters.isalpha() and letters[1].islower())
        ):
            european += 1
        else:
            high = sum(byte >= 0x80 for byte in run[1::2])
            chinese, european = chinese + high, european + (not high)
    return chinese > european
