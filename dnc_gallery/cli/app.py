"""The top command, and the one place where an error becomes an exit status."""

import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import pairwise
from typing import Annotated, Any

import typer

from dnc_gallery import __version__
from dnc_gallery.cli import console
from dnc_gallery.cli.commands import HELP_FLAGS, ClosedPipe, LazyGroup, complaint_about, verbatim
from dnc_gallery.errors import BadInput, NotCompiled, RunFailed, notify, unknown
from dnc_gallery.host.blame import described
from dnc_gallery.host.host import Host
from dnc_gallery.words.phrases import ENGLISH, language_of, phrase

COMMANDS = (
    "run",
    "serve",
    "trace",
    "solve",
    "list",
    "explain",
    "deck",
    "exam",
    "judge",
    "verify",
    "test",
    "lab",
    "mark",
    "new",
    "gallery",
)
FAILED, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 1, 2, 130, 141
EXAMPLES = (
    "dnc list",
    "dnc serve",
    "dnc run NAME --help",
    "dnc run NAME --view lesson --lang zh -o lesson.pptx",
    "dnc deck NAME NAME --minutes 90 -o lecture.pptx",
    'dnc trace sort.py "merge_sort([5, 2, 4, 7])" -o tree.svg',
    'dnc solve "T(n) = 2T(n/2) + n"',
    "dnc --plugin mine.py run mine",
)


class _Top(LazyGroup):
    def names(self, host: Host) -> list[str]:
        return list(COMMANDS)

    def build(self, host: Host, name: str) -> Any:
        if name in COMMANDS:
            return import_module(f"dnc_gallery.cli.{name}").build(host)
        if name in host.algorithm_names():
            raise BadInput(phrase("commands.is-an-algorithm", name=name))
        raise unknown(phrase("nouns.command"), name, COMMANDS)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"dnc {__version__}")
        raise typer.Exit


def _top(
    plugin: Annotated[
        list[str] | None,
        typer.Option("--plugin", metavar="FILE.py", help="Use a plugin without installing it."),
    ] = None,
    debug: Annotated[bool, typer.Option("--debug", help="Show an error's traceback.")] = False,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Divide-and-conquer algorithms: the answer, the figures and the lecture."""


def top_command() -> Any:
    app = typer.Typer(
        cls=_Top,
        callback=_top,
        no_args_is_help=True,
        rich_markup_mode=None,
        context_settings=HELP_FLAGS,
        epilog=verbatim("Examples", EXAMPLES),
    )
    return typer.main.get_command(app)


def _dispatch(arguments: list[str], state: dict[str, Any]) -> int:
    # `sys.argv` is left to typer, which expands wildcards where the shell does not.
    takes_files = "verify" in arguments or "mark" in arguments
    given = None if arguments == sys.argv[1:] and takes_files else arguments
    try:
        status = top_command().main(given, "dnc", standalone_mode=False, obj=state)
    except Exception as error:
        if not hasattr(error, "format_message"):  # only typer's own, about the command line
            raise
        status = _usage(error, state)
    sys.stdout.flush()
    for plugin in state["host"].files if "host" in state and status != BAD_INPUT else ():
        if not plugin.loaded:
            notify(phrase("plugins.not-needed", plugin=plugin.package))
    return int(status or 0)


def run_command(arguments: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that drafts are removed
    state: dict[str, Any] = {"arguments": arguments}
    console.language.set(_language(arguments))
    with console.prepared_streams():
        try:
            with console.notices(partial(_worded, state)):
                return _dispatch(arguments, state)
        except (ClosedPipe, BrokenPipeError):
            return CLOSED_PIPE
        except (KeyboardInterrupt, typer.Abort):
            return INTERRUPTED
        except Exception as error:
            if "--debug" in arguments:
                sys.excepthook(type(error), error, error.__traceback__)
            return _report(error, state)


def _complain(state: dict[str, Any], message: str | Exception) -> None:
    text = _worded(state, phrase("console.error")) + _worded(state, message)
    for line in text.split("\n") if isinstance(message, NotCompiled) else [text]:
        console.tell(line)


def _language(arguments: Sequence[str]) -> str:
    """The language that was asked for, even if the command line cannot be read whole."""
    words = [part for word in arguments for part in word.lower().split("=", 1)]
    asked = [after for word, after in pairwise(words) if word == "--lang"]
    return asked[-1] if asked else language_of(os.environ.get("DNC_LANG", "")) or ENGLISH


def _worded(state: dict[str, Any], message: str | Exception) -> str:
    from dnc_gallery.compat.messages import Messages

    own = state["host"].loaded_translations() if "host" in state else []
    return Messages(_language(state["arguments"]), own)(message)


def _usage(error: Any, state: dict[str, Any]) -> int:
    if type(error).__name__ == "NoArgsIsHelpError":
        print(error.format_message())
        return 0
    _complain(state, complaint_about(error))
    return BAD_INPUT


def _report(error: Exception, state: dict[str, Any]) -> int:
    with suppress(OSError, BadInput, RunFailed):  # the first fault is the one to tell
        sys.stdout.flush()
    if isinstance(error, BadInput):
        _complain(state, error)
        return BAD_INPUT
    if isinstance(error, MemoryError):
        _complain(state, phrase("commands.no-memory"))
        return BAD_INPUT
    cause = error if isinstance(error, RunFailed) else f"{described(error)}."
    _complain(state, phrase("commands.add-debug", error=cause))
    return FAILED
