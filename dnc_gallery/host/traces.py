"""`trace`: the tree of calls of anyone's function or file, as a Result."""

from __future__ import annotations

import inspect
import os
import sys
import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from dnc_gallery import limits
from dnc_gallery.depth import room_to_recurse
from dnc_gallery.errors import BadInput, TooLarge, notify, quoted
from dnc_gallery.formats.format import Format
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.catalogue import Catalogue
from dnc_gallery.host.checks import inquiry_for
from dnc_gallery.host.result import Result, saved_if_asked
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.plain.nodes import call_text
from dnc_gallery.kinds.solved import Solution, Solved
from dnc_gallery.loading import on_first_use
from dnc_gallery.record.observed import Observed
from dnc_gallery.recorders.compiled.languages import BUILDERS
from dnc_gallery.recorders.tree import tree_of
from dnc_gallery.views import fault
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.faults.inquiry import Inquiry
    from dnc_gallery.kinds import verdicts
    from dnc_gallery.recorders.python.candidates import function_behind, package_of

Observe = Callable[[float], Solved]


class _Wording(Drawing):
    def subject(self) -> str:
        return call_text(self.solved.root.call.rule.name, self.solved.root.call.given)

    def problem(self) -> list[str]:
        return [self.say("showing.work-out", call=self.subject())]

    def summary(self) -> str:
        if verdict := self.solved.verdict:
            return verdicts.summary(self.say, verdict)
        return super().summary()


TRACE = Algorithm("trace", lambda: None, drawing=_Wording, views=[fault.VIEW])


class Trace(Result):
    """A Result whose default view is the tree, or for a web page the steps in their player.

    If its calls are checked, the first wrong call takes the place of the tree.
    """

    def __init__(
        self,
        host: Catalogue,
        observe: Observe,
        options: Mapping[str, Any],
        is_checked: bool = False,
    ) -> None:
        self._observe, self._options = observe, options
        wants_tree = not is_checked or options.get("unfold") or options.get("depth") is not None
        view = "tree" if wants_tree else "fault"
        super().__init__(host, TRACE, {"view": view, "time_limit": limits.TRACE_SECONDS, **options})

    @property
    def fault(self) -> dict[str, Any] | None:
        """The first wrong call as JSON gives it, or None if none was found."""
        with self.showing({}) as showing:
            return verdicts.fields(showing.text_stage.say, self.solved.verdict).get("fault")

    def _solve(self, problem: Mapping[str, Any], seconds: float) -> Solved:
        return self._observe(seconds)

    def save(self, path: str | os.PathLike[str] | None = None, **options: Any) -> list[Path]:
        if _wants_player({**self._options, **options}, path):
            try:
                return super().save(path, **{**self._options, **options, "view": "steps"})
            except TooLarge:
                if self.solved.fault:
                    notify(phrase("faults.notices.too-many-steps"))
                else:
                    notify(phrase("trace.notices.too-many-steps"))
        return super().save(path, **options)

    def _default_path(self, showing: Showing, format: Format) -> Path:
        """The usual path with a checksum of the call, so that two calls do not share a name."""
        path, root = super()._default_path(showing, format), self.solved.root
        call = zlib.crc32(ascii([self.solved.options, showing.text_stage.kind.text(root)]).encode())
        name = root.call.rule.name.strip("<>")[:40]
        return path.with_stem(f"{name}-{call:08x}{path.stem.removeprefix('trace')}")


def _wants_player(options: Mapping[str, Any], path: str | os.PathLike[str] | None) -> bool:
    """Whether a web page is asked for, with no view and with no option of the tree's own."""
    suffix = Path(path or options.get("output") or "").suffix
    format = options.get("format") or suffix.removeprefix(".")
    return str(format).lower() == "html" and not (options.get("view") or options.get("unfold"))


def _solved(
    observed: Observed,
    functions: Sequence[str],
    call: str | None,
    asked: Mapping[str, Any],
    inquiry: Inquiry | None,
) -> Solved:
    answer, top, traced, verdict = tree_of(observed, functions, call, inquiry)
    with room_to_recurse():
        return Solved(Solution(answer), top, asked, traced, verdict=verdict)


def trace_file(
    host: Catalogue,
    path: Path,
    call: str | None,
    functions: Sequence[str],
    options: Mapping[str, Any],
    stdin: str | None = None,
    compiler: str | None = None,
    inquiry: Inquiry | None = None,
    python: str | None = None,
) -> Result:
    """Trace a file. If a limit stops it, the result has the calls so far, and that as its error."""
    from dnc_gallery.reading.inputs import STANDARD_INPUT, Inputs, note_input

    is_compiled = path.suffix.lower() in BUILDERS
    if compiler and not is_compiled:
        raise BadInput(phrase("compiled.only-compiled", name=path.name))
    if python and is_compiled:
        raise BadInput(phrase("process.only-python", name=path.name))
    if options.get("output") not in (None, "-"):
        Inputs([path, STANDARD_INPUT]).protect([Path(options["output"]).expanduser()])

    def observe(seconds: float) -> Solved:
        note_input(STANDARD_INPUT)
        asked = {"file": str(path), "call": call}
        if stdin is not None:
            asked["stdin"] = stdin
        if is_compiled:
            from dnc_gallery.recorders.compiled import tracer as compiled

            observed = compiled.observe(path, call, compiler, stdin, seconds)
        else:
            from dnc_gallery.recorders.python.parent import observe_file

            observed = observe_file(path, call, stdin, seconds, python)
        return _solved(observed, functions, call, asked, inquiry)

    return Trace(host, observe, options, inquiry is not None)


def trace(function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Result:
    """Call a function once, and return the tree of its calls: `trace(fib, 5).save("fib.svg")`.

    A keyword goes to the function if it takes one of that name. Otherwise it is an option of
    `dnc trace`, such as `view="steps"`, `time_limit=60` or `functions=["merge"]`. Since `as` is a
    word of Python's, --as is `as_`.
    """
    from dnc_gallery.recorders.python.tracer import Tracer

    if not callable(function):
        raise BadInput(phrase("showing.not-a-function", value=quoted(function)))
    host, taken = Catalogue(), set[str]()
    with suppress(TypeError, ValueError):
        taken.update(inspect.signature(function).parameters)
    known = settings.all_showing_parameters(TRACE, host.formats().values())
    options = {
        name: keywords.pop(name)
        for name in [*known, "functions", "as_", "expect"]
        if name in keywords.keys() - taken
    }
    names = options.pop("functions", ())
    inquiry = inquiry_for(host, options.pop("as_", None), options.pop("expect", None))
    inner = function_behind(function)

    def observe(seconds: float) -> Solved:
        tracer = Tracer(package_of(inner.__globals__) if inner else "", seconds)
        tracer.run(lambda: function(*args, **keywords))
        tracer.raise_if_stopped()
        call = f"{getattr(function, '__name__', 'call')}(…)"
        return _solved(
            tracer.observed(call), [names] if isinstance(names, str) else names, call, {}, inquiry
        )

    result = Trace(host, observe, options, inquiry is not None)
    if result.solved.traced and result.solved.traced.error:
        print(result.solved.traced.traceback, file=sys.stderr)
    return saved_if_asked(result, options)
