"""The standard streams: whether one is a terminal, and writing a result to standard output."""

import codecs
import io
import sys
from typing import IO, Any, BinaryIO, cast

from dnc_gallery.output.files import STANDARD_OUTPUT, Writer, writing


def is_terminal(stream: IO[Any] | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # where `isatty` is true of NUL as well
        import ctypes
        import msvcrt

        try:
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        except OSError:  # an editor's own console, such as IDLE's
            return True
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong())))
    return True


class _Console(io.RawIOBase):
    """Passes UTF-8 to standard output as text, which then has the console's own encoding."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")

    def write(self, data: Any) -> int:
        sys.stdout.write(self._decoder.decode(bytes(data)))
        return len(data)


def write_standard_output(write: Writer, for_people: bool = False) -> None:
    as_text = for_people or is_terminal(sys.stdout) or not hasattr(sys.stdout, "buffer")
    with writing(STANDARD_OUTPUT):
        sys.stdout.flush()
        write(cast(BinaryIO, _Console()) if as_text else sys.stdout.buffer)
        sys.stdout.flush()
