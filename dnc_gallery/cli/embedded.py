"""A command in a lecturer's Markdown, read by the same parser as one that is typed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from dnc_gallery.cli import run, solve, trace
from dnc_gallery.cli.commands import HELP_FLAGS, complaint_about, given_in
from dnc_gallery.documents.embedded import Embedded
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.host.host import Host
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.host.result import Result
from dnc_gallery.host.traces import TRACE
from dnc_gallery.words.phrases import phrase

_DOCUMENTS_OWN = "output", "format", "template", "layout", "theme", "transparent", "font"


def read_command(host: Host, words: Sequence[str]) -> Embedded:
    match words:
        case ["run", name, *rest]:
            algorithm = host.algorithm(name)
            given = _given(run.build(host).build(host, name), f"run {name}", rest)
            return Embedded(algorithm, given, partial(Result, host, algorithm))
        case ["solve", *rest]:
            given = _given(solve.build(host), "solve", rest)
            solve.require_recurrence(given)
            return Embedded(SOLVE, given, partial(Result, host, SOLVE))
        case ["trace", *rest]:
            given = _given(trace.build(host), "trace", rest)
            given.setdefault("stdin", "")  # nobody is there to type it
            return Embedded(TRACE, given, trace.tracer(host, given))
    raise BadInput(phrase("markdown.command.unknown", command=quoted(" ".join(words))))


def _given(command: Any, name: str, words: list[str]) -> dict[str, Any]:
    if set(words) & set(HELP_FLAGS["help_option_names"]):  # type: ignore[call-overload]
        raise BadInput(phrase("markdown.command.not-here", flag="--help"))
    try:
        context = command.make_context(f"dnc {name}", words)
    except Exception as error:
        if not hasattr(error, "format_message"):  # only typer's own
            raise
        raise BadInput(complaint_about(error)) from None
    given = given_in(context.params)
    given.pop("debug", None)
    for option in filter(given.__contains__, _DOCUMENTS_OWN):
        panel = next(p.rich_help_panel for p in context.command.params if p.name == option)
        if panel != "Problem":
            raise BadInput(phrase("markdown.command.not-here", flag=f"--{option}"))
    return given
