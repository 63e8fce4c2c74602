"""The calls of a short run, written down as they happen.

A process that crashes, or that is ended within `9**9**9`, sends no record. Its calls so far are
then read from here, with their values but without their lines.
"""

from __future__ import annotations

import io
import pickle
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, BinaryIO

from dnc_gallery.record.calls import Call
from dnc_gallery.record.functions import Function, Site
from dnc_gallery.record.observed import Observed
from dnc_gallery.record.snapshots import Shown
from dnc_gallery.record.text import text_of
from dnc_gallery.recorders.python.packing import Packer

# A journal that outgrows these is emptied, since it would no longer show the run as it stands.
MOST_ENTRIES, MOST_BYTES = 2000, 2**20
MOST_BITS = 100_000
_PLAIN_FIELDS = (
    "identities",
    "returned",
    "whole_returned",
    "outcome",
    "error",
    "is_cached",
    "is_partly_seen",
)


class Journal:
    """Numbers the calls from 1 as they begin. 0 stands for the program itself."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._entries, self._is_open = file, 0, True
        self._numbers: dict[Call | None, int] = {None: 0}
        self._functions: set[Function] = set()

    def note_begun(self, call: Call, caller: Call | None, site: Site | None) -> None:
        if self._is_open:
            if call.rule not in self._functions:
                self._functions.add(call.rule)
                self._write("function", id(call.rule), call.rule)
            self._numbers[call] = len(self._numbers)
            given = {name: _short(value) for name, value in call.given.items()}
            fields = {"given": given, "outer": dict(call.outer), **_plain_fields(call)}
            self._write("began", self._numbers[caller], (id(call.rule), site, fields))

    def note_ended(self, call: Call) -> None:
        if self._is_open:
            fields = {"changed": dict(call.changed), **_plain_fields(call)}
            self._write("ended", self._numbers[call], fields)

    def note_printed(self, call: Call | None, text: str) -> None:
        if self._is_open:
            self._write("printed", self._numbers[call], text)

    def close(self) -> None:
        self._is_open = False

    def _write(self, *entry: Any) -> None:
        packed = io.BytesIO()
        Packer(packed).dump(entry)
        self._entries += 1
        with suppress(OSError):  # the program may have closed every file
            if self._entries > MOST_ENTRIES or self._file.tell() + packed.tell() > MOST_BYTES:
                self.close()
                self._file.truncate(0)
            else:
                self._file.write(packed.getvalue())


def _plain_fields(call: Call) -> dict[str, Any]:
    return {name: _short(value) for name, value in vars(call).items() if name in _PLAIN_FIELDS}


def _short(value: Any) -> Any:
    """A huge integer as its text. Such numbers lead up to most operations that never end."""
    is_huge = type(value) is int and value.bit_length() > MOST_BITS
    return Shown(text_of(value)) if is_huge else value


def read_journal(file: BinaryIO) -> Observed:
    """The run as it stood at the last entry. It does not say how the program ended."""
    calls = [Call(Function("program"), {})]
    callees: dict[Function, set[Function]] = defaultdict(set)
    functions: dict[int, Function] = {}
    printed: list[tuple[int, str]] = []
    for event, number, details in _entries(file):
        if event == "function":
            functions[number] = details
        elif event == "began":
            function, site, fields = details
            caller, call = calls[number], Call(functions[function], {})
            vars(call).update(fields)
            calls.append(call)
            caller.add(call, site)
            if number:
                caller.printed_at = [*caller.printed_at, len(caller.printed)]
                callees[caller.rule].add(call.rule)
        elif event == "ended":
            vars(calls[number]).update(details)
        elif number:
            calls[number].printed += details
        else:
            printed.append((len(calls[0].children), details))
    return Observed(calls[0], callees, {f: f.name for f in functions.values()}, printed=printed)


def _entries(file: BinaryIO) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):  # the last may be cut short
        while True:
            yield pickle.load(file)
