"""From a file or standard input to text, whatever its encoding and line ending."""

import re
import sys
from pathlib import Path

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.reading.encodings import Encoding, encoding_of, not_text
from dnc_gallery.reading.inputs import note_input
from dnc_gallery.words.phrases import foreign, phrase

_NOT_TEXT = {
    b"PK\x03\x04": "reading.kinds.zipped",
    b"\xd0\xcf\x11\xe0": "reading.kinds.old-office",
    b"%PDF-": "reading.kinds.pdf",
    b"{\\rtf": "reading.kinds.rich-text",
    b"\x89PNG": "reading.kinds.picture",
    b"\xff\xd8\xff": "reading.kinds.picture",
    b"\x93NUMPY": "reading.kinds.numpy",
    **dict.fromkeys([b"\x1f\x8b", b"Rar!\x1a", b"7z\xbc\xaf"], "reading.kinds.compressed"),
}


def name_of(path: Path) -> str:
    return phrase("console.standard-input") if str(path) == "-" else str(path)


def read_bytes(path: Path, limit: int, what: str) -> bytes:
    """Read at most `limit` bytes, so that an endless input is refused as quickly as a large one."""
    note_input(path)
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        if isinstance(error, PermissionError) and sys.platform == "win32" and path.is_file():
            raise BadInput(phrase("reading.locked", what=foreign(what), path=path)) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput(
            phrase("reading.cannot-read", what=foreign(what), path=path, cause=foreign(cause))
        ) from None
    if len(data) > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
        raise TooLarge(
            phrase("reading.too-large", what=foreign(what), name=name_of(path), size=size)
        )
    return data


def read_text(path: Path, limit: int, what: str = "file") -> str:
    """A text file, or standard input for `-`, with "\\n" at the end of each line."""
    return decoded(read_bytes(path, limit, what), name_of(path))


def check_lines(text: str, name: str) -> None:
    """Refuse a very long line, which would cost many times its length in memory once split."""
    start = 0
    while len(text) - start > limits.LINE_CHARACTERS:
        start = text.rfind("\n", start, start + limits.LINE_CHARACTERS + 1) + 1
        if not start:
            raise TooLarge(phrase("reading.long-line", name=name, most=limits.LINE_CHARACTERS))


def check_is_text(data: bytes, name: str) -> None:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise BadInput(phrase("reading.other-kind", name=name, kind=phrase(kind)))


def exact_text(data: bytes, name: str, encoding: Encoding | None = None) -> str:
    """Decode a file and keep every character, as a program's source needs."""
    check_is_text(data, name)
    encoding = encoding or encoding_of(data, name=name)
    try:
        text = data.decode(encoding.codec)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(
            phrase("reading.wrong-encoding", name=name, line=line, encoding=encoding.name)
        ) from None
    if re.search("[\x01-\x08]", text) and ("\0" in text or encoding.is_guess):
        raise not_text(name)
    return text


def decoded(
    data: bytes, name: str, encoding: Encoding | None = None, keeps_colours: bool = False
) -> str:
    """The text without stray codes, and with "\\n" at the end of each line."""
    text = exact_text(data, name, encoding)
    for stray in "\0\x1a\ufeff":
        text = text.replace(stray, "")
    for ending in ("\r\r\n", "\r\n", *"\r\x85\u2028\u2029"):
        text = text.replace(ending, "\n")
    if "```" in text:  # copied from a chat
        text = re.sub(r"(?m)^```\w*$", "", text)
    return text if keeps_colours else without_colours(text)


def without_colours(text: str) -> str:
    """The text without a terminal's codes, for colours or for anything else."""
    return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]", "", text) if "\x1b" in text else text
