"""Solving what a page asks for, and finding the field at fault when that fails."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr
from pathlib import Path
from typing import Any, NamedTuple

from dnc_gallery.errors import BadInput, NotCompiled, Notice, RunFailed
from dnc_gallery.geometry import Cell, Window
from dnc_gallery.host.checks import inquiry_for
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.traces import TRACE, Trace, trace_file
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.options import as_typed, shifted
from dnc_gallery.recorders.tree import ProgramFailed
from dnc_gallery.sources import Rivals
from dnc_gallery.web.asked import Asked
from dnc_gallery.web.subjects import OF_FILE
from dnc_gallery.web.touch import chosen_cell

MOST_NOTES, FIRST_WINDOW, LARGEST_WHOLE = 10, 16, 4096
Request = Mapping[str, Any]
Notes = list[str | Exception]


class Run(NamedTuple):
    """A solved problem. `added` holds the options that dnc chose, which the page must keep."""

    key: object
    result: Result
    notes: Notes
    added: dict[str, str]


@contextmanager
def noting(notes: Notes) -> Iterator[None]:
    """Gather each Notice, and each line that says what was read from a file."""
    told = io.StringIO()
    with warnings.catch_warnings(record=True, action="always") as caught, redirect_stderr(told):
        yield
    notes += told.getvalue().splitlines()[:MOST_NOTES]
    notes += [one.message for one in caught if isinstance(one.message, Notice)]


class Runs:
    """Solves problems. The last is kept, so that stepping through it solves nothing again."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._last: Run | None = None
        self._traced: tuple[object, Solved] | None = None

    def solve(self, asked: Asked, options: Mapping[str, Any]) -> Result:
        if asked.algorithm is not TRACE:
            return Result(self._host, asked.algorithm, options)
        own = {name: options.get(name) for name in asked.subject.problem}
        looks = {name: value for name, value in options.items() if name not in own}
        # The program runs once for each press of Run, however many views are then shown.
        if not self._traced or self._traced[0] != (own, asked.turn):
            self._traced, inquiry = None, inquiry_for(self._host, own["as_"], None)
            path, typed = Path(own["program"] or ""), f"{own['stdin']}\n" if own["stdin"] else ""
            traced = trace_file(self._host, path, own["call"], (), looks, typed, None, inquiry)
            self._traced = (own, asked.turn), traced.solved
        solved = self._traced[1]
        return Trace(self._host, lambda _: solved, looks, own["as_"] is not None)

    def run(self, asked: Asked, request: Request) -> Run:
        if self._last and self._last.key == (asked.algorithm, asked.options, asked.turn):
            return self._last._replace(added={})
        self._last, notes = None, Notes()
        with noting(notes):
            result, dropped = self._without_rivals(asked, request)
        options = {name: value for name, value in asked.options.items() if name not in dropped}
        solved, added = result.solved, {}
        if "seed" in solved.solution.chosen and "seed" not in options:
            added["seed"] = str(solved.options["seed"])
        if "window" in asked.parameters and (window := _followed(asked, result, request)):
            added["window"] = window
            with noting([]):  # its notes would be the same again
                result = self.solve(asked, options | added)
        key = asked.algorithm, options | added, asked.turn
        self._last = Run(key, result, notes, dict.fromkeys(dropped, "") | added)
        return self._last

    def _without_rivals(self, asked: Asked, request: Request) -> tuple[Result, list[str]]:
        """The result, and the options that had to give way to the one that was just `edited`."""
        edited, options = request.get("edited"), asked.options

        def without(*names: str) -> tuple[Result, list[str]]:
            kept = {name: value for name, value in options.items() if name not in names}
            return self.solve(asked, kept), list(names)

        # A window belongs to the table that it was opened on.
        has_old_window = "window" in options and edited != "window"
        try:
            result, _ = without()
        except Rivals as rivals:
            if edited not in rivals.names:
                raise
            older = [name for name in rivals.names if name != edited]
            return without(*older, *(name for name in OF_FILE if name in options))
        except BadInput:
            if not has_old_window:
                raise
            return without("window")
        if has_old_window and edited and request.get("shape") and result.solved.fills_grid:
            is_resized = request["shape"] != list(map(str, result.solved.grid.shape))
            return without("window") if is_resized else (result, [])
        return result, []

    def option_at_fault(self, asked: Asked, error: Exception, edited: object) -> str | None:
        """The first option without which this error goes away. The one just edited is tried first.

        If none is such, the fault lies in an option that cannot be left out.
        """
        problem = asked.subject.problem
        if asked.algorithm is TRACE:  # which is not run again to find out
            if isinstance(error, ProgramFailed) and "\nEOFError" in str(error):
                return "stdin"
            call = asked.options.get("call")
            quotes_code = isinstance(error, NotCompiled | ProgramFailed)
            return "call" if call and call[:20] in str(error) and not quotes_code else "program"
        suspects = [n for n in asked.options if n in (*problem, "window") and n in asked.parameters]
        needed = [name for name, parameter in problem.items() if parameter.required]
        for name in sorted(suspects, key=lambda name: name != edited):
            if name not in needed and (suspects == [name] or self._mends(asked, name, error)):
                return name
        return next(iter(needed), None)

    def _mends(self, asked: Asked, name: str, error: Exception) -> bool:
        try:
            with noting([]):
                self.solve(asked, {n: v for n, v in asked.options.items() if n != name})
        except (BadInput, RunFailed) as other:
            return (other.key or str(other)) != (getattr(error, "key", None) or str(error))
        return True


def _followed(asked: Asked, result: Result, request: Request) -> str | None:
    """A new window, if a huge table has none or if a new problem's chosen cell is out of view."""
    solved = result.solved
    if not solved.fills_grid:
        return None
    with result.showing({}) as showing:
        window, base = showing.window, showing.base
    cell = chosen_cell(asked.algorithm, solved)
    if window is None:
        if max(solved.grid.shape) <= LARGEST_WHOLE:
            return None
        window = Window(0, 0, *(min(side, FIRST_WINDOW) for side in solved.grid.shape))
    elif not (request.get("is_new") and cell) or window.holds(cell):
        return None
    # Windows are laid edge to edge, so that the blocks of a recursion stay whole.
    corner = (
        min(at - at % side, whole - side)
        for at, side, whole in zip(cell or (0, 0), window.shape, solved.grid.shape, strict=True)
    )
    return as_typed([shifted(Cell(*corner), base), window.shape])
