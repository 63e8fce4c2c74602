"""What the commands that make a result share: their help, and where the result goes."""

import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import Groups, verbatim
from dnc_gallery.errors import TooLarge
from dnc_gallery.formats.format import Format
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.showing import Showing
from dnc_gallery.output import delivery
from dnc_gallery.output.streams import is_terminal
from dnc_gallery.scene.lettering import aligned
from dnc_gallery.scene.themes import BUILT_IN
from dnc_gallery.scene.view import Line
from dnc_gallery.scene.words import Words

PREVIEW_LINES = 300


def showing_command(
    host: Host,
    algorithm: Algorithm,
    build: Callable[..., Any],
    groups: Groups,
    examples: Iterable[str],
    formats_named: Iterable[str] = (),
    without: Collection[str] = (),
) -> Any:
    """A command that shows a result. `build` is `command`, given all but these options.

    Every view and format must be loaded to find their options, so those are added only if needed.
    """

    def kept(groups: Groups) -> Groups:
        return {
            heading: {name: p for name, p in group.items() if name not in without}
            for heading, group in groups.items()
        }

    def in_full() -> Any:
        formats = host.formats(formats_named).values()
        showing = settings.showing_parameters(algorithm, formats).items()
        more = {heading: group for heading, group in showing if heading not in groups}
        return build(
            groups=kept({**groups, **more}),
            epilog=_help_sections(algorithm, formats, examples),
            choices=_choices(host, algorithm),
        )

    built = build(groups=kept(groups))
    built.in_full = in_full
    return built


def _help_sections(algorithm: Algorithm, formats: Iterable[Format], examples: Iterable[str]) -> str:
    views = settings.views_of(algorithm).values()
    sections = {
        "Views": aligned([[view.name, view.help] for view in views], right=False),
        "Formats": aligned([[format.name, format.help] for format in formats], right=False),
        "Examples": examples,
    }
    return "\n\n".join(verbatim(*section) for section in sections.items())


def _choices(host: Host, algorithm: Algorithm) -> dict[str, list[str]]:
    """The values of some options, for a shell's completion."""
    return {
        "view": [*settings.views_of(algorithm)],
        "format": host.format_names(),
        "theme": [*BUILT_IN],
    }


def show(
    host: Host,
    given: dict[str, Any],
    solve: Callable[[dict[str, Any]], Result],
    may_prompt: bool = False,
) -> Result:
    """With neither --format nor --output, print the text and save a figure."""
    only_one = "format" in given or "output" in given
    if only_one:
        given.setdefault("output", "-")
    streaming = given.get("output") == "-" and is_terminal(sys.stdout)
    with console.progress_bar(not may_prompt):
        result = solve(given)
    with console.progress_bar(not streaming or host.format(given.get("format", "text")).figure):
        paths = result.save()
    with result.showing({}) as showing:
        if not only_one:
            _print_preview(host, showing)
        drawing = showing.text_stage.drawing
        with console.progress_bar():  # counting may run the rule again
            remarks = [drawing.summary(), drawing.advice()]
        console.tell(drawing.say("common.semicolon").join(filter(None, remarks)))
        if paths:
            tell_saved(showing.text_stage.say, paths)
    return result


def tell_saved(say: Words, paths: list[Path]) -> None:
    """Say where a file went, or the first and the last of a series."""
    listed = str(paths[0]) if len(paths) == 1 else f"{paths[0]} … {paths[-1].name}"
    console.tell(say("console.saved", path=listed))


def _print_preview(host: Host, showing: Showing) -> None:
    """The text beside a figure is a courtesy: a long one is cut, and an impossible one left out."""

    def lines() -> Iterator[Line]:
        try:
            remaining = iter(showing.lines())
            yield from islice(remaining, PREVIEW_LINES)
            if next(remaining, None) is not None:
                yield showing.text_stage.say("console.cut-short")
        except TooLarge:
            return

    text = host.format("text")
    delivery.deliver(text, showing.document(text)._replace(lines=lines), {}, delivery.Destination())
