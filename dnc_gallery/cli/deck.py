"""dnc deck NAME… or dnc deck FILE.md: one deck for a whole class."""

from functools import partial
from typing import Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command, verbatim
from dnc_gallery.cli.embedded import read_command
from dnc_gallery.cli.output import tell_saved
from dnc_gallery.documents.deck.options import OPTIONS
from dnc_gallery.documents.deck.writing import write_deck
from dnc_gallery.errors import BadInput
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.options import parameters_of
from dnc_gallery.words.phrases import phrase

HELP = """Make one deck for a whole class, from the names of its lessons or from Markdown.

With -o FILE.md, it writes the outline for you to edit, in place of the deck. A dnc block that
traces a program runs that program, so build only Markdown that you trust."""
EXAMPLES = (
    "dnc deck NAME NAME NAME --minutes 90 --code cpp --lang zh -o week2.pptx",
    "dnc deck NAME NAME:OPTION=VALUE --minutes 45 -o week2.md",
    "dnc deck week2.md --template course.pptx -o week2.pptx",
)


def _deck(host: Host, given: dict[str, Any]) -> None:
    if "lessons" not in given:
        raise BadInput(phrase("deck.errors.no-lessons", example=EXAMPLES[0]))
    with console.progress_bar():
        paths, slides, say = write_deck(
            host, partial(read_command, host), given.pop("lessons"), given
        )
    if slides:
        console.tell(say("deck.length", n=slides))
    if paths:
        tell_saved(say, paths)


def build(host: Host) -> Any:
    formats = [format for format in host.formats().values() if format.figure]
    return command(
        "deck",
        partial(_deck, host),
        HELP,
        {"Deck": OPTIONS, "Formats": settings.merged(parameters_of(f.write) for f in formats)},
        [argument("lessons", "An algorithm for each section, or one Markdown file.", many=True)],
        epilog=verbatim("Examples", EXAMPLES),
        choices={"format": ["md", "text", *(format.name for format in formats)]},
    )
