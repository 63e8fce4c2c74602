"""dnc verify NAME FILE…: mark answers."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.cli import console
from dnc_gallery.cli.commands import AlgorithmGroup, argument, command
from dnc_gallery.cli.output import listed
from dnc_gallery.errors import BadInput, TooLarge, unknown
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.host import settings
from dnc_gallery.host.blame import blamed
from dnc_gallery.host.delivery import Destination, deliver
from dnc_gallery.host.host import Host
from dnc_gallery.host.paths import checked_path
from dnc_gallery.marking.checker import Checker
from dnc_gallery.marking.marked import marked_frame
from dnc_gallery.marking.verdicts import UNREADABLE, VALID, WRONG, Verdict, verdict_on
from dnc_gallery.options import Encoding, Option, Sheet, parameters_of, read_options
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.framing import scenes_of
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words


def _options(
    *,
    output: Annotated[
        str | None, Option("Draw each answer with its faults marked.", str, "PATH")
    ] = None,
    one_based: settings.OneBased = False,
) -> None: ...


def _reading(*, sheet: Sheet = None, encoding: Encoding = None) -> None: ...


class _Verify(AlgorithmGroup):
    def names(self, host: Host) -> list[str]:
        return [algorithm.name for algorithm in host.algorithms() if algorithm.checker]

    def build(self, host: Host, name: str) -> Any:
        if name not in host.algorithm_names():
            raise unknown("algorithm", name, self.names(host))
        if (checker := host.algorithm(name).checker) is None:
            raise BadInput(f"{name} has no checker; these have one: {', '.join(self.names(host))}.")
        return command(
            name,
            partial(_verify, host, name, checker),
            checker.check.__doc__ or "Check answers.",
            {
                "The problem that was set": parameters_of(checker.check),
                "Reading": parameters_of(_reading),
                "Output": parameters_of(_options),
            },
            [argument("files", "The answers, or folders of them; - is standard input.", many=True)],
        )


def _answer_files(names: list[str]) -> list[Path]:
    files = []
    for path in map(Path, names):
        inside = sorted(path.rglob("*")) if path.name != "-" and path.is_dir() else []
        shown = (f for f in inside if not any(p.startswith(".") for p in f.relative_to(path).parts))
        files += [file for file in shown if file.is_file()] or [path]
    return files


def _verify(host: Host, name: str, checker: Checker, given: dict[str, Any]) -> int:
    if "files" not in given:
        raise BadInput("name the files to check, or - for standard input.")
    files, own = _answer_files(given["files"]), read_options(parameters_of(_options), given)
    target = own["output"] and checked_path(own["output"])
    inputs = Inputs([*files, *host.plugin_paths])
    inputs.protect([target] if target else [])
    format = target and host.format_for(target)
    if format and not format.figure:
        raise BadInput(f"-o draws a figure, and {format.name} is not one; try -o marked.svg.")
    if format and len(files) > limits.FRAMES:
        raise TooLarge(f"-o draws at most {limits.FRAMES} answers in one run; give fewer files.")
    # A checker's own option of the same name wins.
    not_its = {k: v for k, v in given.items() if k not in parameters_of(checker.check)}
    reading = read_options(parameters_of(_reading), not_its)
    base = int(own["one_based"])
    say, counts, drawn = Words(base=base), Counter[int](), []
    with blamed(name, base):
        options = read_options(parameters_of(checker.check), given, base)
        for path in files:
            verdict = verdict_on(path, checker, say, options, **reading)
            print(printable(str(verdict)), flush=True)
            counts[verdict.status] += 1
            drawn += [verdict] if format else []
        print(
            f"Total: {say('{n} {n:file|files}', n=len(files))}, {counts[VALID]} valid, "
            f"{counts[WRONG]} wrong, {counts[UNREADABLE]} unreadable"
        )
        if format:
            with console.progress_bar():
                paths = _save_marked(name, drawn, checker, say, format, Destination(target, inputs))
            console.tell(f"Saved {listed(paths)}")
    return max(status for status in counts if counts[status])


def _save_marked(
    name: str,
    verdicts: list[Verdict],
    checker: Checker,
    say: Words,
    format: Format,
    destination: Destination,
) -> list[Path]:
    """A frame for each verdict, with its faults outlined."""
    frames = [marked_frame(verdict, checker, say) for verdict in verdicts]
    scenes = scenes_of(frames, name)
    document = Document(name, {}, scenes, list, lambda: Table([]), dict, say, load_theme("light"))
    options = read_options(parameters_of(format.write), {})
    return deliver(format, document, options, destination, series=len(frames) > 1)


def build(host: Host) -> Any:
    return _Verify(
        "verify",
        "Check anyone's answers, and say where and why one is wrong.",
        ["dnc verify NAME answers/", "dnc verify NAME mine.txt -o marked.svg"],
    )
