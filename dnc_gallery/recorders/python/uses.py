"""Note the cells that a Python program's lines use, for as long as that is cheap."""

from __future__ import annotations

import ast
from collections.abc import Callable, Hashable
from types import CodeType, FrameType
from typing import Any

from dnc_gallery.record.calls import Call
from dnc_gallery.record.memory import Memory
from dnc_gallery.recorders.python.listings import source_file
from dnc_gallery.recorders.python.rehearsal import (
    Rehearsal,
    are_all_numbers,
    plain_names,
    statements_by_line,
)

# The expressions that may be rehearsed, which take about a quarter of a second. The lines round
# the recursion have their own share, so that a long setting up leaves enough for the calls.
WITHIN_CALLS, ROUND_THEM = 150_000, 50_000


class Uses:
    def __init__(self, memory: Memory, is_own: Callable[[Any], bool], is_plain: bool) -> None:
        self._memory, self._is_own, self._is_plain = memory, is_own, is_plain
        self._statements: dict[CodeType, dict[int, list[ast.stmt]]] = {}
        self._names: dict[tuple[CodeType, int], list[str] | None] = {}
        self._arrays: dict[int, Any] = {}  # kept, so that their ids stay theirs
        self._left_within, self._left_round = WITHIN_CALLS, 0 if is_plain else ROUND_THEM
        self._last: tuple[Call | None, CodeType, int] | None = None

    @property
    def follows_other_lines(self) -> bool:
        """Whether it still wants the lines that the record does not keep."""
        return self._left_round > 0

    @property
    def follows_kept_lines(self) -> bool:
        return self._left_within > 0

    def note_line(self, frame: FrameType, line: int, call: Call) -> None:
        """Note what a line that the record keeps is about to use."""
        if self.follows_kept_lines:
            self._left_within -= self._rehearse(frame, line, call)

    def note_other_line(self, frame: FrameType, call: Call | None) -> None:
        """Note what any other line is about to use, such as one at the top of a script."""
        if self.follows_other_lines:
            self._left_round -= self._rehearse(frame, frame.f_lineno, call)
        else:
            frame.f_trace_lines = False

    def trace_script(self, frame: FrameType, event: str, argument: Any) -> Any:
        """The trace function of the lines at the top of a file."""
        if event == "line":
            self.note_other_line(frame, None)
        return self.trace_script

    def _rehearse(self, frame: FrameType, line: int, call: Call | None) -> int:
        """Rehearse one line, and return what that cost."""

        def note(array: Any, key: Hashable, positions: range) -> None:
            if type(array) is not str:
                self._arrays[id(array)] = array
                self._memory.note_used(key, positions)
            if call:
                call.note_used(key, positions)

        code = frame.f_code
        if code not in self._statements:
            nodes = source_file(code.co_filename, self._is_plain).nodes_of(code)
            self._statements[code] = statements_by_line(code, nodes)
        statements = self._statements[code].get(line, [])
        is_again, self._last = self._last == (call, code, line), (call, code, line)
        if is_again and not any(isinstance(node, ast.While) for node in statements):
            return 1  # the next turn of a loop on one line, which was rehearsed whole
        if (code, line) not in self._names:
            self._names[code, line] = plain_names(statements)
        if (names := self._names[code, line]) is not None and are_all_numbers(names, frame):
            return 1 + 2 * len(names)  # about as many expressions as it has
        rehearsal = Rehearsal(frame, self._is_own, note)
        rehearsal.run(statements)
        return 1 + rehearsal.cost
