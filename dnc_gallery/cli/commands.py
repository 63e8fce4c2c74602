"""Build typer commands from the host's parameters, and groups that build theirs on demand.

Values go to the host as they were typed, so Python and the command line read options alike.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from dnc_gallery.errors import BadInput, RunFailed
from dnc_gallery.host.host import Host
from dnc_gallery.options import Parameter, as_typed
from dnc_gallery.words.phrases import foreign, phrase

Groups = Mapping[str, Mapping[str, Parameter]]  # options, under their headings in the help
HELP_FLAGS = {"help_option_names": ["--help", "-h"], "max_content_width": 100}
SHORT_FLAGS = {"output": ["-o"], "format": ["-f"]}


def host_of(context: Any) -> Host:
    root = context.find_root()
    state = root.ensure_object(dict)
    if "host" not in state:
        state["host"] = Host(files=root.params.get("plugin") or ())
    host: Host = state["host"]
    return host


def verbatim(heading: str, lines: Iterable[str]) -> str:
    """A paragraph of help that is not wrapped again."""
    return "\n".join(["\b", f"{heading}:", *(f"  {line}" for line in lines)])


class _AsTyped(TyperCommand):
    """Keeps the values as they were typed: the host reads and checks each one itself."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, rest, given = self.make_parser(ctx).parse_args(list(args))
        acts = any(parameter.is_eager or not parameter.expose_value for parameter in given)
        wants_help = acts or (not args and self.no_args_is_help)
        if wants_help or ctx.resilient_parsing or (rest and not ctx.allow_extra_args):
            return super().parse_args(ctx, args)  # help, completion and mistakes are typer's
        ctx.params = {p.name: values.get(p.name or "") for p in self.params if p.expose_value}
        ctx.args = rest
        return rest


class _Command(_AsTyped):
    bare: Mapping[str, str] = {}  # the value of each flag that may stand without one
    in_full: Callable[[], Any] | None = None  # builds it with the options that are slow to find

    def make_context(self, info_name: str | None, args: list[str], *more: Any, **extra: Any) -> Any:
        """Help, completion and any flag that it lacks are left to the full command."""
        flags = {word.partition("=")[0] for word in args if word.startswith("-") and word != "-"}
        shown = [p for p in self.params if not getattr(p, "hidden", False)]
        known = {flag for p in shown for flag in (*p.opts, *p.secondary_opts)}
        if self.in_full and (flags - known or extra.get("resilient_parsing")):
            return self.in_full().make_context(info_name, args, *more, **extra)
        return super().make_context(info_name, args, *more, **extra)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        completed = [
            f"{word}={self.bare[word]}" if word in self.bare and after.startswith("-") else word
            for word, after in pairwise([*args, "-"])
        ]
        return super().parse_args(ctx, completed)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        sections: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                heading = getattr(parameter, "rich_help_panel", None) or "Other"
                sections.setdefault(heading, []).append(record)
        for heading, records in sections.items():
            with formatter.section(heading):
                formatter.write_dl(records)


def _option(parameter: Parameter, heading: str, choices: Sequence[str]) -> inspect.Parameter:
    flag, default = parameter.flag, parameter.default
    kind: Any
    if parameter.is_switch:
        flags, kind = [flag if default is False else f"{flag}/--no-{flag[2:]}"], bool | None
    else:
        flags = [flag, *SHORT_FLAGS.get(parameter.name, ())]
        kind = list[str] | None if parameter.repeats else str | None
    shown = as_typed(default)
    quiet = default is None or parameter.is_switch or not (shown or parameter.required)
    note = "" if quiet else " Needed." if parameter.required else f" Default: {shown}."
    words = [*map(str, parameter.words), *choices]

    def complete(incomplete: str) -> list[str]:
        return [word for word in words if word.startswith(incomplete)]

    option = typer.Option(
        None,
        *flags,
        help=(parameter.help + note).strip(),
        metavar=None if parameter.is_switch else parameter.metavar,
        show_default=False,
        rich_help_panel=heading,
        autocompletion=complete if words else None,
    )
    return _keyword(parameter.name, kind, option)


def _keyword(name: str, kind: Any, default: Any) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=kind)


def argument(name: str, help: str, many: bool = False, choices: Any = None) -> inspect.Parameter:
    """A value without a flag, which may be left out."""
    metavar = name.upper()
    declared = typer.Argument(
        None, help=help, metavar=metavar, rich_help_panel="Arguments", autocompletion=choices
    )
    return _keyword(name, list[str] | None if many else str | None, declared)


def given_in(values: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a command's values that were typed."""
    return {option: value for option, value in values.items() if value not in (None, [], ())}


def command(
    name: str,
    action: Callable[[dict[str, Any]], int | None],
    help: str,
    groups: Groups | None = None,
    arguments: Sequence[inspect.Parameter] = (),
    epilog: str | None = None,
    choices: Mapping[str, Sequence[str]] | None = None,
) -> Any:
    """Build a command. `action` gets only what was given, as typed, and may return a status."""
    declared = {parameter.name: parameter for parameter in arguments}
    for heading, parameters in (groups or {}).items():
        for option, parameter in parameters.items():
            if option not in declared:
                declared[option] = _option(parameter, heading, (choices or {}).get(option, ()))
    own_debug = "debug" in declared
    declared.setdefault(
        "debug", _keyword("debug", bool, typer.Option(False, "--debug", hidden=True))
    )

    def callback(**values: Any) -> int | None:
        if not own_debug:
            del values["debug"]
        try:
            return action(given_in(values))
        except BrokenPipeError:  # typer would make this exit 1
            raise ClosedPipe from None

    callback.__signature__ = inspect.Signature(list(declared.values()))  # type: ignore[attr-defined]
    callback.__annotations__ = {option: p.annotation for option, p in declared.items()}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(name, cls=_Command, help=help, epilog=epilog, context_settings=HELP_FLAGS)(callback)
    built: Any = typer.main.get_command(app)
    built.bare = {
        p.flag: p.bare for group in (groups or {}).values() for p in group.values() if p.bare
    }
    return built


def complaint_about(error: Any) -> str:
    """What to say of one of typer's errors about a command line."""
    message = foreign(error.format_message().rstrip("."))
    if "extra argument" in message:
        message = phrase("commands.needs-quotes", error=message)
    elif "No such option" in message and getattr(error, "ctx", None):
        own = (
            p for p in error.ctx.command.params if getattr(p, "rich_help_panel", "") == "Problem"
        )
        if flags := ", ".join(parameter.opts[0] for parameter in own):
            message = phrase("commands.problem-takes", error=message, flags=flags)
    path = error.ctx.command_path if getattr(error, "ctx", None) else "dnc"
    return phrase("commands.see-help", error=message, command=" ".join(path.split()))


class ClosedPipe(Exception):
    pass


class LazyGroup(TyperGroup, _AsTyped):
    """Builds a command only when it is named, so that a run imports one plugin."""

    def names(self, host: Host) -> list[str]:
        raise NotImplementedError

    def build(self, host: Host, name: str) -> Any:
        """The command for one algorithm. Raises BadInput for an unknown name."""
        raise NotImplementedError

    def list_commands(self, ctx: Any) -> list[str]:
        return self.names(host_of(ctx))

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        try:
            return self.build(host_of(ctx), cmd_name)
        except BadInput:
            return None
        except RunFailed:
            return TyperCommand(cmd_name, help="This plugin has a fault; see dnc list.")

    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        if ctx.resilient_parsing:
            return super().resolve_command(ctx, args)
        try:
            return args[0], self.build(host_of(ctx), args[0]), args[1:]
        except BadInput:
            if "--plugin" not in args:
                raise
        raise BadInput(phrase("commands.plugin-first", command=self.name, name=args[0]))


class AlgorithmGroup(LazyGroup):
    """A command for each algorithm."""

    def __init__(self, name: str, help: str, examples: Sequence[str]) -> None:
        super().__init__(
            name=name,
            help=help,
            epilog=verbatim("Examples", examples),
            no_args_is_help=True,
            subcommand_metavar="ALGORITHM [OPTIONS]",
            options_metavar="",
            rich_markup_mode=None,
        )

    def names(self, host: Host) -> list[str]:
        return host.algorithm_names()
