"""dnc run NAME: solve a problem, print its table and save its figure."""

from functools import partial
from itertools import pairwise
from typing import Any

from dnc_gallery.cli.commands import AlgorithmGroup, command
from dnc_gallery.cli.output import show, showing_command
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result


class _Run(AlgorithmGroup):
    arguments: list[str]

    def make_context(self, info_name: str | None, args: list[str], *more: Any, **extra: Any) -> Any:
        self.arguments = list(args)
        return super().make_context(info_name, args, *more, **extra)

    def build(self, host: Host, name: str) -> Any:
        algorithm, named = host.algorithm(name), self._formats_named(host)
        if named:  # so that what their plugins import is known before a file is written
            host.formats(named)
        return showing_command(
            host,
            algorithm,
            partial(command, name, partial(_run, host, algorithm), algorithm.description),
            {"Problem": settings.problem_parameters(algorithm), "Output": settings.OUTPUT},
            [f"dnc run {name} {text}".rstrip() for text in algorithm.examples or [""]],
            named,
        )

    def _formats_named(self, host: Host) -> list[str]:
        """The formats that the command line names. Only their plugins are loaded for options."""
        words = getattr(self, "arguments", [])
        if "--help" in words:
            return host.format_names()
        after = [word for flag, word in pairwise(words) if flag in _CHOOSERS]
        after += [word.partition("=")[2] for word in words if word.partition("=")[0] in _CHOOSERS]
        names = {word.rpartition(".")[2].lower() for word in after if word not in ("", "-")}
        suffixes = {suffix for format in host.formats().values() for suffix in format.suffixes}
        return [name for name in names if f".{name}" not in suffixes]


_CHOOSERS = ("--format", "-f", "--output", "-o")


def _run(host: Host, algorithm: Algorithm, given: dict[str, Any]) -> None:
    show(host, given, partial(Result, host, algorithm))


def build(host: Host) -> Any:
    return _Run(
        "run",
        "Solve a problem: print its table and save its figure.",
        ["dnc run NAME", "dnc run NAME --view steps -o steps.html", "dnc run NAME --help"],
    )
