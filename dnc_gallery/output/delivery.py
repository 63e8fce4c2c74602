"""Decide where a document goes, and send it there."""

import os
import re
import sys
import zlib
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from dnc_gallery.errors import BadInput
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.options import as_typed
from dnc_gallery.output.files import STANDARD_OUTPUT, Writer, with_mark, write_files, write_frames
from dnc_gallery.output.paths import is_stream
from dnc_gallery.output.streams import is_terminal, write_standard_output
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.words.phrases import phrase

FOLDER = Path("output")
LONGEST_NAME = 80


def default_path(algorithm: str, options: Mapping[str, Any], suffix: str) -> Path:
    """A file name that spells out the options. Any that it cannot hold become a checksum."""
    words = [algorithm]
    for name, value in options.items():
        text = as_typed(value)
        if isinstance(value, list | tuple):
            text = text.replace(",", "_")
        if isinstance(value, bool):
            words.append(name if value else f"no_{name}")
        elif name in ("view", "lang"):
            words.append(text)
        else:
            words.append(f"{name}_{text}" if text[:1].isalpha() else f"{name}{text}")
    plain = [word for word in words[1:] if re.fullmatch("[a-z0-9_]{1,24}", word)]
    stem = "-".join([algorithm, *plain])
    if stem != "-".join(words) or len(stem) > LONGEST_NAME:
        stem = f"{stem[:LONGEST_NAME]}-{_checksum(options):08x}"
    return FOLDER / f"{stem}{suffix}"


def _checksum(options: Mapping[str, Any]) -> int:
    try:
        return zlib.crc32(ascii(list(options.items())).encode())
    except ValueError:  # an integer of thousands of digits
        return zlib.crc32(ascii([(name, as_typed(v)) for name, v in options.items()]).encode())


def goes_to_terminal(format: Format) -> bool:
    """Whether writing to standard output would dump a figure or a binary on a screen."""
    return (format.figure or format.binary) and is_terminal(sys.stdout)


class Destination(NamedTuple):
    """Where a document goes: to `path`, or to standard output if there is none.

    `inputs` are the files that must not be replaced.
    """

    path: Path | None = None
    inputs: Inputs = Inputs()
    named_by_user: bool = True


def deliver(
    format: Format,
    document: Document,
    options: Mapping[str, Any],
    destination: Destination,
    series: bool = False,
) -> list[Path]:
    """Write a document, and give the paths. A `series` gets numbered files, if need be."""

    def writer(part: Document) -> Writer:
        return partial(format.write, part, **options)

    path, inputs, named_by_user = destination
    if path is None:
        check_single(format, document)
        coloured = is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")
        write_standard_output(writer(document._replace(coloured=coloured)), format.name == "text")
        return []
    if named_by_user and is_stream(path):
        check_single(format, document, str(path))
    elif format.one_frame and series:
        frames = [writer(document._replace(scenes=[scene])) for scene in document.scenes]
        return write_frames(path, frames, inputs)
    write = writer(document)
    needs_mark = (format.figure or format.suffix == ".xlsx") and not named_by_user
    write_files({path: with_mark(write) if needs_mark else write}, inputs, named_by_user)
    return [path]


def check_single(format: Format, document: Document, where: str = STANDARD_OUTPUT) -> None:
    if format.one_frame and len(document.scenes) > 1:
        raise BadInput(
            phrase("output.one-frame", n=len(document.scenes), where=where, format=format.name)
        )
