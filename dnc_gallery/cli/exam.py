"""dnc exam NAME…: a paper in several variants, and its key."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command, verbatim
from dnc_gallery.cli.embedded import read_command
from dnc_gallery.documents.exam.assembly import Particulars
from dnc_gallery.documents.exam.papers import write_exam
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.options import Option, Seed, Size, choose_seed, parameters_of, read_options
from dnc_gallery.output.paths import checked_path
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

EXAMPLES = (
    "dnc exam NAME NAME recurrence --variants 3 --seed 7 --lang zh -o exam.pdf",
    "dnc exam NAME:type=choice:marks=4 NAME:OPTION=VALUE mine.md --total 100 -o exam.docx",
)


def _options(
    *,
    variants: Annotated[Size, "How many different papers."] = 1,
    seed: Seed = None,
    course: Annotated[str | None, "The course, for the heading."] = None,
    minutes: Annotated[Size | None, "The time allowed, for the heading."] = None,
    total: Annotated[Size | None, "Scale the marks to whole numbers with this sum."] = None,
    output: Annotated[
        str | None,
        Option(
            "The paper, as .pdf, .docx or .tex; its key goes beside it. Default: output/exam.pdf.",
            str,
            "PATH",
        ),
    ] = None,
    template: Annotated[
        Path | None, "The school's .docx or .dotx, to put the questions in."
    ] = None,
) -> None: ...


_OPTIONS = {
    **parameters_of(_options),
    "title": settings.FIGURES["title"]._replace(help="The heading of each paper."),
    "font": settings.FIGURES["font"],
    **{name: settings.SOLVING[name] for name in ("lang", "one_based")},
}


def _exam(host: Host, given: dict[str, Any]) -> None:
    if "names" not in given:
        raise BadInput(phrase("commands.exam.no-questions", example=EXAMPLES[0]))
    own = read_options(_OPTIONS, given)
    say = Words(settings.language(own["lang"]), base=int(own["one_based"]))
    seed, output = choose_seed(own["seed"]), own["output"] and checked_path(own["output"])
    exam = Particulars._make(own[name] for name in Particulars._fields)._replace(seed=seed)
    read = partial(read_command, host)
    with console.progress_bar():
        paths = write_exam(host, given["names"], exam, say, read, output, own["template"])
    if own["seed"] is None:
        notify(say("console.chose", options=f"--seed {seed}"))
    console.tell(say("console.saved", path=say.listed(map(str, paths))))


def build(host: Host) -> Any:
    return command(
        "exam",
        partial(_exam, host),
        "Write an exam paper in several variants, and its key.",
        {"Paper": _OPTIONS},
        [
            argument(
                "names", "The questions: algorithms, recurrence, design or .md files.", many=True
            )
        ],
        epilog=verbatim("Examples", EXAMPLES),
    )
