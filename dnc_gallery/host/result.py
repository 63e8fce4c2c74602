"""What `run` returns: an array, a figure in a notebook, and a way to any file."""

from __future__ import annotations

import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from dnc_gallery.depth import room_to_recurse
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.formats.format import Format
from dnc_gallery.geometry import Array, Shape
from dnc_gallery.grid.grid import Grid
from dnc_gallery.host import saving, settings, solving
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.blame import blamed
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.host.given import Given
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.answers import plain
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.options import as_typed, flag_of, parameters_of, read_options, shifted
from dnc_gallery.output import delivery
from dnc_gallery.output.paths import checked_path
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.reading.numbers import parse_window
from dnc_gallery.reading.reports import reporting_in
from dnc_gallery.scene.marks import Scene

if TYPE_CHECKING:
    from dnc_gallery.host.notebook import Display


class Result:
    """A solved problem. Options about its looks, given to `run`, are the defaults of `save`."""

    def __init__(
        self,
        host: Catalogue,
        algorithm: Algorithm,
        options: Mapping[str, Any],
        for_calls: bool = False,
    ) -> None:
        self._host, self._algorithm = host, algorithm
        self.inputs = Inputs(host.plugin_paths)
        own = settings.problem_parameters(algorithm)
        with self.inputs.collecting():
            self._given = Given(host, algorithm, {n: v for n, v in options.items() if n not in own})
        general = self._given.settings
        view = settings.view_of(algorithm, general.view)
        self._for_calls = for_calls or bool(view and view.teaches_recursion)
        reports = reporting_in(settings.language(general.lang), algorithm.translations)
        with blamed(algorithm.name, general.base), self.inputs.collecting(), reports:
            problem = read_options(own, options, general.base)
            self.inputs.add(problem.values())
            if general.output not in (None, "-"):  # refused before the work, if it can be
                self.inputs.protect([checked_path(str(general.output))])
            self.solved = self._solve(problem, general.time_limit)
            with room_to_recurse():
                self._default = Showing(algorithm, self.solved, self._given)
        self.chosen = {  # the flags that would repeat its random choices, with their values
            flag_of(name): as_typed(shifted(value, general.base))
            for name, value in self.solved.solution.chosen.items()
            if value != problem.get(name)
        }
        if flags := " ".join(map(" ".join, self.chosen.items())):
            notify(self._default.text_stage.say("console.chose", options=flags))

    def _solve(self, problem: Mapping[str, Any], seconds: float) -> Solved:
        return solving.solve(self._algorithm, problem, seconds, self._for_calls)

    @contextmanager
    def showing(self, options: Mapping[str, Any]) -> Iterator[Showing]:
        """This result as shown with some further options, for the host's own commands."""
        given = Given(self._host, self._algorithm, options, self._given) if options else self._given
        with blamed(self.algorithm, given.settings.base), room_to_recurse():
            yield Showing(self._algorithm, self.solved, given) if options else self._default

    @property
    def algorithm(self) -> str:
        return self._algorithm.name

    @property
    def options(self) -> dict[str, Any]:
        """The options that solve this problem again, with any random choice settled."""
        return self._default.options

    @cached_property
    def summary(self) -> dict[str, Any]:
        with self.showing({}) as showing:
            return showing.text_stage.drawing.facts()

    @property
    def value(self) -> Any:
        """The answer as plain Python. A grid gives a list of its rows."""
        if self.solved.traced and self.solved.traced.error:
            raise self.solved.traced.error
        with room_to_recurse():
            answer = self.solved.answer
            return np.asarray(self).tolist() if isinstance(answer, Grid) else plain(answer)

    @property
    def shape(self) -> Shape:
        return (self._default.window or self.solved.grid.whole).shape

    def window(self, row: int, col: int, height: int, width: int) -> Array:
        """Any part of the whole table, counted from 0 as in numpy."""
        window = parse_window((row, col, height, width))
        with blamed(self.algorithm):
            return self.solved.evaluator.window(self.solved.grid, window)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.asarray(self.window(*self._default.window or self.solved.grid.whole), dtype)

    def scenes(self, **options: Any) -> list[Scene]:
        """The frames of a view, as a figure format would get them."""
        with self.showing(options) as showing:
            return showing.scenes()

    def render(self, format: str, **options: Any) -> bytes:
        """The bytes that `save` would write, for a format that makes one file."""
        chosen, stream = self._host.format(format), io.BytesIO()
        with self.showing(options) as showing:
            document = showing.document(chosen)
            delivery.check_single(chosen, document)
            chosen.write(document, stream, **showing.read(parameters_of(chosen.write)))
        return stream.getvalue()

    def save(self, path: str | os.PathLike[str] | None = None, **options: Any) -> list[Path]:
        """Write a file, or one for each frame, and return their paths.

        The suffix gives the format. With no path, the file goes under `output/`.
        """
        if path is not None:
            options["output"] = path
        inputs = Inputs(self.inputs)
        with inputs.collecting(), self.showing(options) as showing:
            output = showing.settings.output
            target = None if output is None or output == "-" else checked_path(output)
            named_by_user = target is not None
            inputs.protect(filter(None, [target]))
            format = saving.chosen_format(self._host, showing, target)
            if target is None and (output is None or delivery.goes_to_terminal(format)):
                target = self._default_path(showing, format)
            saving.report_unused(showing, format, options or self._given.typed)
            own = showing.read(parameters_of(format.write))
            inputs.add([showing.settings.font, *showing.read(showing.parameters(format)).values()])
            document, series = showing.document(format), format.figure and showing.is_series
            destination = delivery.Destination(target, inputs, named_by_user)
            return delivery.deliver(format, document, own, destination, series)

    def file_name(self, format: str) -> str:
        """The name that `save` would choose."""
        with self.showing({}) as showing:
            return self._default_path(showing, self._host.format(format)).name

    def _default_path(self, showing: Showing, format: Format) -> Path:
        return saving.default_path(showing, format)

    @cached_property
    def _display(self) -> Display:
        from dnc_gallery.host.notebook import display_of

        with self.showing({}) as showing:
            return display_of(showing, self.render)

    def _repr_svg_(self) -> str | None:
        return self._display.svg

    def _repr_html_(self) -> str | None:
        return self._display.html

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(f"{self!r} {self._display.reason}".rstrip())

    def __str__(self) -> str:
        try:
            return self.render("text").decode().rstrip("\n")
        except BadInput:
            return repr(self)

    def __repr__(self) -> str:
        return f"<{self._default.text_stage.title}>"


def saved_if_asked(result: Result, options: Mapping[str, Any]) -> Result:
    """From Python, a result is written at once only if `output` is among its options."""
    if options.get("output") is not None:
        result.save()
    return result
