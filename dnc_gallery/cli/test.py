"""dnc test NAME -- COMMAND…: try a program on many inputs."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.cli import console
from dnc_gallery.cli.commands import argument, command, verbatim
from dnc_gallery.cli.judge import dialect_argument
from dnc_gallery.cli.lab import Input
from dnc_gallery.cli.output import tell_saved
from dnc_gallery.errors import BadInput, TooLarge, notify
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.blame import blamed
from dnc_gallery.host.host import Host
from dnc_gallery.judging import verifying
from dnc_gallery.judging.trials import Failure, Tester, filled, text_of, with_input
from dnc_gallery.labs.dialects import all_dialects, dialect_named
from dnc_gallery.labs.lab import Course, Lab
from dnc_gallery.labs.trials import tried
from dnc_gallery.marking.checker import Dialect
from dnc_gallery.marking.marked import marked_frame
from dnc_gallery.options import Option, Size, parameters_of, read_options, shell_word
from dnc_gallery.output.delivery import Destination
from dnc_gallery.output.paths import checked_path
from dnc_gallery.progress import tracked
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.reading.text import without_colours
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

HELP = """Run a program on many inputs, smallest first, and stop at its first failure.

This is not a sandbox: the program runs as you, and can do whatever you can."""
EXAMPLES = (
    "dnc test NAME -- ./a.out",
    'dnc test NAME --input "{k} {row1} {col1}" -o marked.svg -- python answer.py',
)
LINES_SHOWN, LINE_LENGTH, LARGEST = 16, 160, 32


def _options(
    *,
    input: Input = None,
    largest: Annotated[
        Size | None, f"The largest size to try. Default: any, or {LARGEST} for a judge's dialect."
    ] = None,
    exact: Annotated[bool, "Accept only what dnc judge prints, line by line."] = False,
    time_limit: Annotated[
        settings.TimeLimit, "CPU seconds for each run; 0 is no limit."
    ] = limits.PROGRAM_SECONDS,
    output: Annotated[
        str | None, Option("Draw the failed answer with its faults marked.", str, "PATH")
    ] = None,
    lang: settings.Lang = None,
    one_based: settings.OneBased = False,
) -> None: ...


def _test(host: Host, given: dict[str, Any]) -> int:
    if "dialect" not in given or "command" not in given:
        known = ", ".join(
            dialect.name
            for algorithm, dialect in all_dialects(host)
            if _has_inputs(algorithm, dialect)
        )
        raise BadInput(phrase("judging.test.no-program", example=EXAMPLES[0], dialects=known))
    own, words = read_options(parameters_of(_options), given), list(given["command"])
    algorithm, dialect = dialect_named(host, given["dialect"])
    if not _has_inputs(algorithm, dialect):
        raise BadInput(phrase("judging.test.no-inputs", dialect=dialect.name))
    say = Words(settings.language(own["lang"]), algorithm.translations, int(own["one_based"]))
    inputs = Inputs([*map(Path, words), *host.plugin_paths])
    figure = own["output"] and checked_path(own["output"])
    inputs.protect([figure] if figure else [])
    format = figure and verifying.figure_format(host, figure)
    with console.progress_bar():
        if dialect in algorithm.dialects:
            marking = verifying.marking_of(host, algorithm, {}, say)
            tester = Tester(marking, dialect, words, own["time_limit"], own["exact"])
            passed, total, failure = _tried(tester, own["largest"] or LARGEST, own["input"])
        else:
            lab = Lab(host, Course(algorithm.name, say.lang, own["input"], base=say.base))
            passed, total, failure = tried(
                lab, words, own["time_limit"], own["exact"], own["largest"]
            )
    if not total:
        raise BadInput(phrase("judging.test.too-small"))
    if failure is None:
        print(say("trials.passed", n=passed))
        return 0
    _report(failure, passed, total, words, say)
    if not passed and failure.ran.status and failure.trial.fields and own["input"] is None:
        print(say("trials.other-form"))
    if format and not failure.verdict.tables:
        notify(phrase("judging.test.nothing-to-draw"))
    elif format:
        typed = " ".join(failure.trial.input.split())
        name = say("trials.headings.input") + say("common.colon") + typed
        with blamed(algorithm.name, say.base):
            checker = verifying.checker_of(algorithm)
            frame = marked_frame(name, failure.word, failure.verdict, checker, say)
            paths = verifying.save_marked(format, [frame], say, Destination(figure, inputs))
        tell_saved(say, paths)
    return 1


def _has_inputs(algorithm: Algorithm, dialect: Dialect) -> bool:
    return dialect.trials is not None or dialect not in algorithm.dialects


def _tried(tester: Tester, largest: int, form: str | None) -> tuple[int, int, Failure | None]:
    """How many of a dialect's inputs a program passes, of how many, and its first failure."""
    if largest > limits.TESTED_SIZE:
        raise TooLarge(phrase("judging.test.too-large", most=limits.TESTED_SIZE))
    with blamed(tester.marking.algorithm.name):
        originals = list(tester.dialect.trials(largest) if tester.dialect.trials else ())
    has_fields = any(filled(word, t) != word for t in originals[:1] for word in tester.command)
    if form is not None or has_fields:
        originals = [trial for trial in originals if trial.fields]
    trials = originals if form is None else with_input(originals, form)
    for at, trial in enumerate(tracked(trials, len(trials))):
        if failure := tester.failure(trial, originals[at].input, trials):
            return at, len(trials), failure
    return len(trials), len(trials), None


def _report(failure: Failure, passed: int, total: int, words: list[str], say: Words) -> None:
    trial, word, verdict, ran = failure
    print(printable(say("common.named", name=word, subject=verdict.in_full(say))))
    print(say("trials.later-input" if passed else "trials.first-input", n=passed + 1, total=total))
    command = [filled(word, trial) for word in words]
    as_run = [" ".join(map(shell_word, command))] if command != words else []
    printed = without_colours(text_of(ran.output[: 2**16])).expandtabs(4)
    sections = {
        say("trials.headings.command"): as_run,
        say("trials.headings.input"): trial.input.splitlines(),
        say("trials.headings.output"): printed.splitlines(),
        say("trials.headings.errors"): text_of(ran.errors[-(2**16) :]).splitlines()[-LINES_SHOWN:],
    }
    for heading, lines in sections.items():
        shown = [_shortened(line.rstrip()) for line in lines[:LINES_SHOWN]]
        if len(lines) > LINES_SHOWN:
            shown.append("…")
        if shown:
            print(heading + say("common.colon").rstrip(), *shown, sep="\n  ")


def _shortened(line: str) -> str:
    return printable(line[:LINE_LENGTH]) + ("…" if len(line) > LINE_LENGTH else "")


def build(host: Host) -> Any:
    return command(
        "test",
        partial(_test, host),
        HELP,
        {"Testing": parameters_of(_options)},
        [
            dialect_argument(host, "An algorithm, or a judge's problem; dnc judge lists them."),
            argument(
                "command",
                "After --, the program and its arguments, which may have fields too.",
                many=True,
            ),
        ],
        epilog=verbatim("Examples", EXAMPLES),
    )
