"""A worker's answers: the forms, one frame of a figure, or a file to download."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from itertools import islice
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.compat.messages import Messages
from dnc_gallery.errors import BadInput, Notice, RunFailed, TooLarge
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.host.blame import described
from dnc_gallery.host.host import Host
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.host.result import Result
from dnc_gallery.host.showing import Showing
from dnc_gallery.notation import plain
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.listing import text_of
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.view import Parts, uncoloured
from dnc_gallery.sources import Rivals
from dnc_gallery.views.steps import frame_of
from dnc_gallery.web import forms
from dnc_gallery.web.asked import Asked, PathGuard
from dnc_gallery.web.channel import Message
from dnc_gallery.web.touch import OF_FILE, handles
from dnc_gallery.web.uploads import KEY
from dnc_gallery.words.phrases import phrase

MOST_LINES, MOST_NOTES, FIRST_WINDOW, LARGEST_WHOLE = 300, 10, 32, 4096
Request = Mapping[str, Any]


class _Run(NamedTuple):
    """A solved problem. `added` holds the options that dnc chose, which the page must keep."""

    key: object
    result: Result
    notes: list[str | Warning]
    added: dict[str, str]


@contextmanager
def _noting(notes: list[str | Warning]) -> Iterator[None]:
    """Gather each Notice, and each line that says what was read from a file."""
    told = io.StringIO()
    with warnings.catch_warnings(record=True, action="always") as caught, redirect_stderr(told):
        yield
    notes += told.getvalue().splitlines()[:MOST_NOTES]
    notes += [one.message for one in caught if issubclass(one.category, Notice)]


class Answers:
    def __init__(self, plugins: Sequence[str]) -> None:
        self.host, self.guard = Host(files=plugins), PathGuard()
        self._last: _Run | None = None  # so that stepping through it solves nothing again

    def to(self, request: Request) -> Message:
        asked, lang = None, request["lang"]
        try:
            if request["task"] == "catalogue":
                return Message(forms.catalogue(self.host, lang))
            is_download = request["task"] == "download"
            asked = Asked(self.host, request, str(request.get("format")) if is_download else None)
            with self.guard.against(asked):
                return (self._download if is_download else self._figure)(asked, request)
        except (BadInput, RunFailed) as error:
            return _failure(error, lang, asked)
        except MemoryError:
            return _failure(phrase("commands.no-memory"), lang, asked)
        except Exception as error:
            return _failure(f"{described(error)}.", lang, asked)

    def _result(self, asked: Asked, request: Request) -> tuple[Result, list[str]]:
        """The result, and the options that had to give way to the one that was just `edited`."""
        edited, options = request.get("edited"), asked.options

        def without(*names: str) -> tuple[Result, list[str]]:
            kept = {name: value for name, value in options.items() if name not in names}
            return Result(self.host, asked.algorithm, kept), list(names)

        # A window belongs to the table that it was opened on.
        has_old_window = "window" in options and edited != "window"
        try:
            result, _ = without()
        except Rivals as rivals:
            if edited not in rivals.names:
                raise
            older = [name for name in rivals.names if name != edited]
            return without(*older, *(name for name in OF_FILE if name in options))
        except BadInput:
            if not has_old_window:
                raise
            return without("window")
        if has_old_window and edited and request.get("shape") and result.solved.fills_grid:
            is_resized = request["shape"] != list(map(str, result.solved.grid.shape))
            return without("window") if is_resized else (result, [])
        return result, []

    def _run(self, asked: Asked, request: Request) -> _Run:
        if self._last and self._last.key == (asked.algorithm, asked.options):
            return self._last._replace(added={})
        self._last, notes = None, list[str | Warning]()
        with _noting(notes):
            result, dropped = self._result(asked, request)
        added = dict.fromkeys(dropped, "")
        options = {name: value for name, value in asked.options.items() if name not in dropped}
        solved = result.solved
        if "seed" in solved.solution.chosen and "seed" not in options:
            options["seed"] = added["seed"] = str(solved.options["seed"])
        is_huge = solved.fills_grid and max(solved.grid.shape) > LARGEST_WHOLE
        if is_huge and "window" in asked.parameters and "window" not in options:
            options["window"] = added["window"] = _first_window(result, asked)
            result = Result(self.host, asked.algorithm, options)
        self._last = _Run((asked.algorithm, options), result, notes, added)
        return self._last

    def _figure(self, asked: Asked, request: Request) -> Message:
        _, result, notes, added = self._run(asked, request)
        notes = list(notes)
        with _noting(notes), result.showing({}) as showing:
            total = min(showing.frame_count, limits.TRACE_CALLS)
            index = int(request.get("frame", 0))
            if request.get("call") is not None:
                depth = showing.read(asked.parameters).get("depth")
                index = frame_of(showing.text_stage, tuple(map(int, request["call"])), depth)
            scene = showing.scene_at(index := max(0, min(index, total - 1)))
            sentences, listings = _words(scene)
            if asked.algorithm is SOLVE and asked.options["view"] == "result":
                sentences = _text(showing).splitlines()  # its figure is all words
            writer = SvgWriter(showing.document(self.host.format("text")), keeps_names=True)
            fields = {
                "svg": writer.markup(scene),
                "title": scene.title,
                "sentences": sentences,
                "listings": listings,
                "frame": index,
                "total": total,
                "counter": scene.counter,
                "summary": showing.text_stage.drawing.summary(),
                "handles": list(handles(showing, scene)),
                "text": _text(showing) if request.get("text") else "",
            }
        more = {**added, **({"frame": index + 1} if showing.is_series else {})}
        told = _told(notes, showing.lang, asked)
        command = asked.command(more, f"{asked.algorithm.name}.svg")
        return Message({**fields, "added": added, "notes": told, "command": command})

    def _download(self, asked: Asked, request: Request) -> Message:
        """The file to download. A format that holds one frame gets the one that is shown."""
        format, notes = self.host.format(str(request.get("format"))), list[str | Warning]()
        with _noting(notes):
            result = Result(self.host, asked.algorithm, asked.options)
            with result.showing({}) as showing:
                is_one = format.one_frame and showing.is_series and "frames" not in asked.options
            frame = {"frame": int(request.get("frame", 0)) + 1} if is_one else {}
            data = result.render(format.name, **frame)
        told = _told(notes, showing.lang, asked)
        name = result.file_name(format.name)
        stem, dot, suffix = name.rpartition(".")
        name = f"{stem}-{frame['frame']:02}{dot}{suffix}" if frame else name
        return Message({"name": name, "notes": told}, data)


def _words(scene: Scene) -> tuple[list[str], list[str]]:
    """A frame's sentences and listings as plain text. With no sentences, it has its caption."""
    parts: Parts = scene.parts or Parts()
    texts = [*parts.sentences, *parts.conclusions]
    sentences = [
        f"{number}. {text}" if number <= parts.numbered else text
        for number, text in enumerate(map(plain, texts) if parts.formulas else texts, 1)
    ]
    if not sentences and not (scene.is_slide and scene.caption == scene.title):
        sentences = [scene.caption]
    listings = ["\n".join(map(text_of, listing.lines)) for listing in parts.listings]
    return list(map(printable, sentences)), listings


def _first_window(result: Result, asked: Asked) -> str:
    """The window at which a huge table opens: a corner, where its cells can be seen."""
    base = int(bool(asked.options.get("one_based")))
    rows, cols = (min(side, FIRST_WINDOW) for side in result.solved.grid.shape)
    return f"{base},{base},{rows},{cols}"


def _text(showing: Showing) -> str:
    with suppress(TooLarge):
        return "\n".join(map(uncoloured, islice(showing.lines(), MOST_LINES)))
    return ""


def _failure(error: str | Exception, lang: str, asked: Asked | None) -> Message:
    """An error as a reply. One that begins with an option is shown beside that option's field."""
    flag = re.match(r"--([\w-]+)", str(error))
    field = flag and flag[1].replace("-", "_")
    return Message({"error": _worded(error, lang, asked), "field": field})


def _told(notes: list[str | Warning], lang: str, asked: Asked) -> list[str]:
    """The notes in the reader's language. Those that are strings are in it already."""
    texts = (
        KEY.sub("", note) if isinstance(note, str) else _worded(note, lang, asked) for note in notes
    )
    return list(dict.fromkeys(texts))


def _worded(message: str | Exception, lang: str, asked: Asked | None) -> str:
    own = [asked.algorithm.translations] if asked else []
    return KEY.sub("", Messages(lang, own)(message))
