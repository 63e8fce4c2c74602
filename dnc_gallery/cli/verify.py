"""dnc verify NAME FILE…: mark answers."""

from collections import Counter
from functools import partial
from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.cli import console
from dnc_gallery.cli.commands import AlgorithmGroup, argument, command
from dnc_gallery.cli.output import tell_saved
from dnc_gallery.errors import BadInput, TooLarge, notify, unknown
from dnc_gallery.host import settings
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.blame import blamed
from dnc_gallery.host.host import Host
from dnc_gallery.judging import verifying
from dnc_gallery.judging.earlier_marks import without_earlier_marks
from dnc_gallery.marking.checker import Exact
from dnc_gallery.marking.marked import marked_frame, table_lines
from dnc_gallery.marking.submissions import files_named, submissions
from dnc_gallery.marking.verdicts import UNREADABLE, VALID, WRONG, Verdict
from dnc_gallery.options import Encoding, Option, Sheet, parameters_of, read_options
from dnc_gallery.output.delivery import Destination
from dnc_gallery.output.paths import checked_path
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import Phrase, phrase

EXAMPLES = (
    "dnc verify NAME mine.txt --show -o marked.svg",
    "dnc verify NAME answers/ --report marks.xlsx",
)


def _marking(
    *,
    exact: Exact = False,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None: ...


def _output(
    *,
    show: Annotated[bool, "Print each answer as it was understood."] = False,
    report: Annotated[
        str | None, Option("Write a mark sheet: .xlsx, .csv or .json.", str, "PATH")
    ] = None,
    output: Annotated[
        str | None, Option("Draw each answer with its faults marked.", str, "PATH")
    ] = None,
    lang: settings.Lang = None,
    one_based: settings.OneBased = False,
) -> None: ...


_OPTIONS = {**parameters_of(_marking), **parameters_of(_output)}


class _Verify(AlgorithmGroup):
    def names(self, host: Host) -> list[str]:
        return _checked(host)

    def build(self, host: Host, name: str) -> Any:
        if name not in host.algorithm_names():
            raise unknown(phrase("nouns.algorithm"), name, self.names(host))
        algorithm = host.algorithm(name)
        checker = verifying.checker_of(algorithm)
        own, of_run = parameters_of(checker.check), settings.problem_parameters(algorithm)
        return command(
            name,
            partial(_verify, host, algorithm),
            checker.check.__doc__ or "Check answers.",
            {
                "The problem that was set": {**of_run, **own} if checker.needs_run else own,
                "Marking": parameters_of(_marking),
                "Output": parameters_of(_output),
                "With --exact": of_run,
            },
            [
                argument(
                    "files", "Answers, or folders or zips of them; - is standard input.", many=True
                )
            ],
        )


def _checked(host: Host) -> list[str]:
    return [algorithm.name for algorithm in host.algorithms() if algorithm.checker]


def _verify(host: Host, algorithm: Algorithm, given: dict[str, Any]) -> int:
    checker = verifying.checker_of(algorithm)
    # A checker's own option of the same name wins.
    taken = set(parameters_of(checker.check))
    if checker.needs_run:
        taken |= settings.problem_parameters(algorithm).keys()
    own = read_options(_OPTIONS, {name: v for name, v in given.items() if name not in taken})
    if not (algorithm.checker or own["exact"]):
        others = ", ".join(_checked(host))
        raise BadInput(phrase("judging.verify.no-checker", name=algorithm.name, others=others))
    if "files" not in given:
        raise BadInput(phrase("judging.verify.no-files"))
    say = Words(settings.language(own["lang"]), algorithm.translations, int(own["one_based"]))
    named = files_named(given.pop("files"))
    figure, sheet = (own[name] and checked_path(own[name]) for name in ("output", "report"))
    format = figure and verifying.figure_format(host, figure)
    if sheet:
        verifying.check_sheet_path(sheet)
    files = without_earlier_marks(named, sheet, figure)
    problem = {name: v for name, v in given.items() if name in taken or name not in _OPTIONS}
    task = verifying.marking_of(host, algorithm, problem, say, own["exact"])
    if checker.needs_run and problem.keys().isdisjoint(settings.problem_parameters(algorithm)):
        notify(phrase("judging.verify.usual-example", name=algorithm.name))
    inputs = Inputs([*files, *host.plugin_paths, *task.inputs])
    inputs.protect(filter(None, [figure, sheet]))
    if format and len(files) > limits.FRAMES:
        raise TooLarge(phrase("judging.verify.too-many-figures", most=limits.FRAMES))

    marks: list[tuple[str, Verdict]] = []
    for file in submissions(files):
        verdict = task.verdict(file, own["encoding"], own["sheet"])
        name = printable(say(file.name) if isinstance(file.name, Phrase) else file.name)
        _print(name, verdict, say, own["show"])
        marks.append((name, verdict if format else verdict._replace(tables=(), faults=())))
    counts = Counter(verdict.status for _, verdict in marks)
    print(_total(counts, say))
    if sheet:
        rows = [(name, v.word(say), v.feedback(say), v.read_as) for name, v in marks]
        header = dict(zip(verifying.SHEET_COLUMNS, verifying.sheet_header(say), strict=True))
        verifying.save_sheet(host, header, rows, say, sheet, inputs)
        tell_saved(say, [sheet])
    if format and len(marks) > limits.FRAMES:
        raise TooLarge(phrase("judging.verify.too-many-figures", most=limits.FRAMES))
    if format:
        with blamed(algorithm.name, say.base), console.progress_bar():
            frames = [marked_frame(name, v.word(say), v, checker, say) for name, v in marks]
            paths = verifying.save_marked(format, frames, say, Destination(figure, inputs))
        tell_saved(say, paths)
    return max(counts)


def _print(name: str, verdict: Verdict, say: Words, shows: bool) -> None:
    said = say("common.named", name=verdict.word(say), subject=verdict.in_full(say))
    print(printable(say("common.named", name=name, subject=said)), flush=True)
    for table in verdict.tables if shows else ():
        print(*(f"  {line}" for line in table_lines(table)), "", sep="\n")


def _total(counts: Counter[int], say: Words) -> str:
    return say(
        "verdicts.total",
        n=counts.total(),
        valid=counts[VALID],
        wrong=counts[WRONG],
        unreadable=counts[UNREADABLE],
    )


def build(host: Host) -> Any:
    return _Verify(
        "verify", "Check anyone's answers, and say where and why one is wrong.", EXAMPLES
    )
