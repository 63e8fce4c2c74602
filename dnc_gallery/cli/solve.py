"""dnc solve RECURRENCE: its growth, the working, and exact values."""

from functools import partial
from typing import Any

from dnc_gallery.cli.commands import argument, command
from dnc_gallery.cli.output import show, showing_command
from dnc_gallery.errors import BadInput
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.host.result import Result
from dnc_gallery.words.phrases import phrase

EXAMPLES = (
    'dnc solve "T(n) = 2T(n/2) + n"',
    'dnc solve "T(n) = T(n/3) + T(2n/3) + n" --view tree -o tree.svg',
    'dnc solve "T(n) = 2T(n-1) + 1" --base "T(0) = 0" --at 64',
)
_NOT_FOR_RECURRENCES = "window", "one_based", "time_limit", "legend", "labels"


def require_recurrence(given: dict[str, Any]) -> None:
    if "recurrence" not in given:
        raise BadInput(phrase("solve-command.errors.no-recurrence", example=EXAMPLES[0]))


def _solve(host: Host, given: dict[str, Any]) -> None:
    require_recurrence(given)
    if not given.keys() & {"view", "format", "output"}:
        given["format"] = "text"  # the working alone, with no file
    show(host, given, partial(Result, host, SOLVE))


def build(host: Host) -> Any:
    arguments = [argument("recurrence", "The recurrence, in quotation marks.")]
    return showing_command(
        host,
        SOLVE,
        partial(command, "solve", partial(_solve, host), SOLVE.description, arguments=arguments),
        {"Problem": settings.problem_parameters(SOLVE), "Output": settings.OUTPUT},
        EXAMPLES,
        without=_NOT_FOR_RECURRENCES,
    )
