"""The standard streams: whether one is a terminal, and writing a result to standard output."""

import codecs
import io
import sys
from typing import Any, BinaryIO, cast

from dnc_gallery.host.files import Writer, writing


class _Console(io.RawIOBase):
    """Passes UTF-8 to standard output as text, which then has the console's own encoding."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")

    def write(self, data: Any) -> int:
        sys.stdout.write(self._decoder.decode(bytes(data)))
        return len(data)


def write_standard_output(write: Writer, for_people: bool = False) -> None:
    as_text = for_people or sys.stdout.isatty() or not hasattr(sys.stdout, "buffer")
    with writing("standard output"):
        sys.stdout.flush()
        write(cast(BinaryIO, _Console()) if as_text else sys.stdout.buffer)
        sys.stdout.flush()
