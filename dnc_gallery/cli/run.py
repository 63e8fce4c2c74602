"""dnc run NAME: solve a problem, print its table and save its figure."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import AlgorithmGroup, command, verbatim
from dnc_gallery.errors import TooLarge
from dnc_gallery.host import delivery, settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.showing import Showing
from dnc_gallery.host.streams import is_terminal
from dnc_gallery.scene.lettering import aligned
from dnc_gallery.scene.themes import BUILT_IN
from dnc_gallery.scene.view import Line

PREVIEW_LINES = 300


class _Run(AlgorithmGroup):
    arguments: list[str]

    def make_context(self, info_name: str | None, args: list[str], *more: Any, **extra: Any) -> Any:
        self.arguments = list(args)
        return super().make_context(info_name, args, *more, **extra)

    def build(self, host: Host, name: str) -> Any:
        algorithm = host.algorithm(name)
        formats = host.formats(self._formats_named(host)).values()
        views = settings.views_of(algorithm)
        examples = [f"dnc run {name} {text}".rstrip() for text in algorithm.examples or [""]]
        sections = {
            "Views": aligned([[view.name, view.help] for view in views.values()], right=False),
            "Formats": aligned([[format.name, format.help] for format in formats], right=False),
            "Examples": examples,
        }
        groups = {
            "Problem": settings.problem_parameters(algorithm),
            **settings.showing_parameters(algorithm, formats),
        }
        return command(
            name,
            partial(_run, host, algorithm),
            algorithm.description,
            groups,
            epilog="\n\n".join(verbatim(*section) for section in sections.items()),
            choices={"view": [*views], "format": host.format_names(), "theme": BUILT_IN},
        )

    def _formats_named(self, host: Host) -> list[str]:
        """A format's plugin is loaded for its options only if the command line names it."""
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
    only_one = "format" in given or "output" in given
    if only_one:
        given.setdefault("output", "-")
    streaming = given.get("output") == "-" and is_terminal(sys.stdout)
    result = Result(host, algorithm, given)
    with console.progress_bar(not streaming or host.format(given.get("format", "text")).figure):
        paths = result.save()
    with result.showing({}) as showing:
        if not only_one:
            _print_preview(host, showing)
        console.tell(showing.text_stage.drawing.summary())
        if paths:
            console.tell(showing.text_stage.say("Saved {path}", path=listed(paths)))


def listed(paths: list[Path]) -> str:
    return str(paths[0]) if len(paths) == 1 else f"{paths[0]} … {paths[-1].name}"


def _print_preview(host: Host, showing: Showing) -> None:
    """The text beside a figure is a courtesy: a long one is cut, and an impossible one left out."""

    def lines() -> Iterator[Line]:
        try:
            remaining = iter(showing.lines())
            yield from islice(remaining, PREVIEW_LINES)
            if next(remaining, None) is not None:
                yield showing.text_stage.say("… and more: --format text gives it all.")
        except TooLarge:
            return

    text = host.format("text")
    delivery.deliver(text, showing.document(text)._replace(lines=lines), {}, delivery.Destination())


def build(host: Host) -> Any:
    return _Run(
        "run",
        "Solve a problem: print its table and save its figure.",
        ["dnc run NAME", "dnc run NAME --view steps -o steps.html", "dnc run NAME --help"],
    )
