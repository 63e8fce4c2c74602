"""dnc trace FILE [CALL]: draw the recursion in anyone's program."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command
from dnc_gallery.cli.output import show, showing_command
from dnc_gallery.errors import BadInput, TooLarge, notify
from dnc_gallery.host import settings
from dnc_gallery.host.checks import inquiry_for
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.traces import TRACE, trace_file
from dnc_gallery.options import Option, parameters_of
from dnc_gallery.record.calls import Traced
from dnc_gallery.recorders.tree import ProgramFailed
from dnc_gallery.words.phrases import Phrase, message_of, phrase

FAILED = 1
HELP = """Draw the recursion in a program in Python, C, C++ or Java, as it is written.

The file is run with your own rights, as any program that you start is. Trace only a program that
you trust. One in C, C++ or Java is built with your own compiler, and is run a second time as it is
written, to check the trace."""
EXAMPLES = (
    'dnc trace sort.py "merge_sort([5, 2, 4, 7, 1, 3])" -o tree.svg',
    'dnc trace sort.py "quick_sort(data, 0, 7)" --view steps -o steps.html',
    'dnc trace solution.py "maxDepth([3, 9, 20, null, null, 15, 7])"',
    "dnc trace queens.py --stdin 4",
    'dnc trace chess.cpp --stdin "8 3 3" --view result -o board.svg',
    "dnc trace Sort.java -o player.html",
    'dnc trace sort.py --expect "result == sorted(xs)" -o wrong.svg',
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


Input = Annotated[str | None, Option("The program's input, with \\n for a new line.", str, "TEXT")]
Python = Annotated[
    str | None,
    Option("Your own Python, with your libraries, or the folder of its environment.", str, "PATH"),
]
Compiler = Annotated[
    str | None,
    Option("The compiler for C, C++ or Java, in place of the one that is found.", str, "PROGRAM"),
]
As = Annotated[
    str | None, Option("Find the first call that does not do this algorithm's job.", str, "NAME")
]
Expect = Annotated[
    str | None,
    Option("Find the first call for which this Python expression is false.", str, "EXPR"),
]


def _options(
    *,
    function: Functions = None,
    stdin: Input = None,
    python: Python = None,
    compiler: Compiler = None,
) -> None: ...


def _checks(*, as_: As = None, expect: Expect = None) -> None: ...


def _as_lines(typed: str) -> str:
    """Typed input as a program reads it. A doubled backslash stands for one."""
    text = re.sub(r"\\([n\\])", lambda found: "\n" if found[1] == "n" else "\\", typed)
    return text if text.endswith("\n") or not text else text + "\n"


def tracer(host: Host, given: dict[str, Any]) -> Callable[[dict[str, Any]], Result]:
    """Take the program's own options out of `given`. The function traces it, given the rest."""
    if "file" not in given:
        raise BadInput(phrase("commands.trace.no-file", example=EXAMPLES[0]))
    path = Path(given.pop("file")).expanduser()
    call, names = given.pop("call", None), given.pop("function", ())
    stdin = _as_lines(given.pop("stdin")) if "stdin" in given else None
    python, compiler = given.pop("python", None), given.pop("compiler", None)
    inquiry = inquiry_for(host, given.pop("as_", None), given.pop("expect", None))
    return lambda options: trace_file(
        host, path, call, names, options, stdin, compiler, inquiry, python
    )


def _trace(host: Host, given: dict[str, Any]) -> int:
    trace_with, traced, has_fault = tracer(host, given), Traced(), False

    def solve(options: dict[str, Any]) -> Result:
        nonlocal traced, has_fault
        result = trace_with(options)
        traced, has_fault = result.solved.traced or traced, result.solved.fault is not None
        return result

    try:
        show(host, given, solve, may_prompt=True)
        trace = traced.traceback
    except ProgramFailed as failure:
        trace = message_of(failure)
    except TooLarge as error:
        if not traced.calls_when_stopped:
            raise
        notify(message_of(error))  # why the program was stopped matters more
    if traced.calls_when_stopped and traced.error:
        if not has_fault:
            raise traced.error
        notify(message_of(traced.error))
    if isinstance(trace, Phrase):
        trace = trace.worded(console.language.get())
    for line in trace.splitlines():
        console.tell(line)
    return FAILED if trace or has_fault else 0


def build(host: Host) -> Any:
    output = {**settings.OUTPUT, "view": settings.OUTPUT["view"]._replace(default="tree")}
    seconds = output.pop("time_limit")._replace(
        default=limits.TRACE_SECONDS, help="CPU seconds that the program may use; 0 is no limit."
    )
    groups = {
        "Program": {**parameters_of(_options), "time_limit": seconds},
        "Checking": parameters_of(_checks),
        "Output": output,
    }
    arguments = [
        argument("file", "The program. It needs no import and no decorator."),
        argument("call", "What to call, in quotation marks. With none, the whole program runs."),
    ]
    bare = partial(command, "trace", partial(_trace, host), HELP, arguments=arguments)
    return showing_command(host, TRACE, bare, groups, EXAMPLES)
