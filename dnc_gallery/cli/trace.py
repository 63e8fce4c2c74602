"""dnc trace FILE [CALL]: draw the recursion in anyone's Python file."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command
from dnc_gallery.cli.output import choices, help_sections, show
from dnc_gallery.errors import BadInput
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.traces import TRACE, trace_file
from dnc_gallery.options import Option, parameters_of
from dnc_gallery.recorders.python.tracer import ProgramFailed
from dnc_gallery.words.phrases import phrase

FAILED = 1
HELP = """Draw the recursion in a Python file, as it is written.

The file is run, once, with your own rights, as any program that you start is. Trace only a
program that you trust."""
EXAMPLES = (
    'dnc trace sort.py "merge_sort([5, 2, 4, 7, 1, 3])" -o tree.svg',
    'dnc trace sort.py "quick_sort(data, 0, 7)" --view steps -o steps.html',
    "dnc trace queens.py",
)
Functions = Annotated[
    list[str] | None,
    Option(
        "Show this function's calls, in place of those that recurse. May be repeated.",
        list,
        "NAME",
        repeats=True,
    ),
]


def _options(*, function: Functions = None) -> None: ...


def _trace(host: Host, given: dict[str, Any]) -> int:
    if "file" not in given:
        raise BadInput(phrase("commands.trace.no-file", example=EXAMPLES[0]))
    path = Path(given.pop("file")).expanduser()
    call, names = given.pop("call", None), given.pop("function", ())
    try:
        solve = partial(trace_file, host, path, call, names)
        traced = show(host, given, solve, may_prompt=True).solved.traced
        trace = traced.traceback if traced else ""
    except ProgramFailed as failure:
        trace = str(failure)
    for line in trace.splitlines():
        console.tell(line)
    return FAILED if trace else 0


def build(host: Host) -> Any:
    formats = host.formats().values()
    groups = settings.showing_parameters(TRACE, formats)
    output = groups["Output"]
    output["view"] = output["view"]._replace(default="tree")
    seconds = output.pop("time_limit")._replace(
        default=limits.TRACE_SECONDS, help="CPU seconds that the program may use; 0 is no limit."
    )
    return command(
        "trace",
        partial(_trace, host),
        HELP,
        {"Program": {**parameters_of(_options), "time_limit": seconds}, **groups},
        [
            argument("file", "The program. It needs no import and no decorator."),
            argument(
                "call", "What to call, in quotation marks. With none, the file runs as a script."
            ),
        ],
        epilog=help_sections(TRACE, formats, EXAMPLES),
        choices=choices(host, TRACE),
    )
