"""A worker's answers: the forms, a card's picture, one frame of a view, or a file to download."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.compat.messages import Messages
from dnc_gallery.documents import cards
from dnc_gallery.errors import BadInput, RunFailed, TooLarge
from dnc_gallery.formats import frame_markup
from dnc_gallery.formats.bundled import TEXT
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.host.blame import described
from dnc_gallery.host.host import Host
from dnc_gallery.host.result import Result
from dnc_gallery.host.showing import Showing
from dnc_gallery.scene.picture import SMALLEST_SIZE
from dnc_gallery.scene.themes import ROLES
from dnc_gallery.scene.view import Room, uncoloured
from dnc_gallery.views.steps import frame_of
from dnc_gallery.web import forms
from dnc_gallery.web.asked import Asked, PathGuard
from dnc_gallery.web.channel import Message
from dnc_gallery.web.runs import Notes, Request, Runs, noting
from dnc_gallery.web.touch import handles, pinned_values, shown_values
from dnc_gallery.web.uploads import without_keys
from dnc_gallery.web.wording import Wording
from dnc_gallery.words.phrases import message_of, phrase

MOST_LINES, MOST_ROWS = 300, 2000
USUAL_SCREEN, SMALLEST_SIDE, LARGEST_SIDE = (1280, 560), 200, 8000  # pixels
CONTROLS = 60  # pixels that the player's buttons take from the screen


class Answers:
    def __init__(self, plugins: Sequence[str]) -> None:
        self.host, self.guard = Host(files=plugins), PathGuard()
        self._runs = Runs(self.host)

    def to(self, request: Request) -> Message:
        task, lang, asked = request["task"], request["lang"], None
        try:
            if task == "catalogue":
                return Message(forms.catalogue(self.host, lang))
            if task == "card":
                return self._card(str(request.get("algorithm")), lang)
            asked = Asked(self.host, request)
            with self.guard.against(asked):
                return (self._download if task == "download" else self._figure)(asked, request)
        except (BadInput, RunFailed) as error:
            return self._failure(error, lang, asked)
        except MemoryError:
            return self._failure(RunFailed(phrase("commands.no-memory")), lang, asked)
        except Exception as error:
            return self._failure(
                RunFailed(phrase("common.sentence", text=described(error))), lang, asked
            )

    def _failure(
        self, error: Exception, lang: str, asked: Asked | None, field: str | None = None
    ) -> Message:
        """An error as a reply, with the field beside which it is to stand."""
        if asked is None:
            return Message({"error": Messages(lang)(error), "field": None})
        wording = Wording(self.host, asked.subject, lang)
        return Message({"error": wording(error), "field": field or wording.option_named_in(error)})

    def _card(self, name: str, lang: str) -> Message:
        algorithm = self.host.algorithm(name)
        with noting([]):
            result = Result(self.host, algorithm, {**algorithm.showcase, "lang": lang})
            with result.showing({}) as showing:
                pictures, cost = cards.pictures_of(showing), cards.cost_of(showing)
        return Message({"pictures": pictures, "cost": cost})

    def _figure(self, asked: Asked, request: Request) -> Message:
        wording = Wording(self.host, asked.subject, request["lang"])
        try:
            _, result, notes, added = self._runs.run(asked, request)
        except (BadInput, RunFailed) as error:
            field = wording.option_named_in(error)
            field = field or self._runs.option_at_fault(asked, error, request.get("edited"))
            return self._failure(error, request["lang"], asked, field)
        notes = list(notes)
        with noting(notes), result.showing({}) as showing:
            showing.leave_out_labels_under(SMALLEST_SIZE)
            shown = _list(showing) if asked.subject.page.name else _frame(showing, asked, request)
            is_own = showing.view in showing.algorithm.views and showing.algorithm.has_general_views
            is_table = showing.view.name == "result" and result.solved.fills_grid
            fields = {
                "summary": showing.text_stage.drawing.summary(),
                "colours": {role: showing.theme[role] for role in ROLES},
                "values": shown_values(showing, asked.subject),
                "pinned": pinned_values(result.solved, asked.subject),
                "has_table": bool(showing.view.table and (is_table or is_own)),
                "text": _text(showing) if request.get("text") else "",
                "failure": _program_failure(showing, wording),
            }
        command = self._command(asked, request, added, shown)
        told = _told(notes, wording)
        return Message({**fields, **shown, "added": added, "notes": told, "command": command})

    def _command(
        self, asked: Asked, request: Request, added: dict[str, str], shown: dict[str, Any]
    ) -> str:
        """The command for the file that the download menu is set to."""
        menu = request.get("menu") or {}
        options = {**asked.typed, **added, **menu.get("options", {})}
        format = self.host.format(menu.get("format", "svg"))
        own = Asked(self.host, {**request, "options": options, "format": format.name})
        is_one = shown["total"] > 1 and own.wants_one_frame
        return own.command({"frame": shown["frame"] + 1} if is_one else {})

    def _download(self, asked: Asked, request: Request) -> Message:
        """The file to download. A format that holds one frame gets the one that is shown."""
        format, notes = self.host.format(str(request.get("format"))), Notes()
        with noting(notes):
            result = self._runs.solve(asked, asked.options)
            with result.showing({}) as showing:
                is_one = asked.wants_one_frame and showing.is_series
                if format.one_frame and not is_one and len(showing.scenes(format)) > 1:
                    raise BadInput(phrase("server.one-picture", format=format.name))
            frame = {"frame": int(request.get("frame") or 0) + 1} if is_one else {}
            data = result.render(format.name, **frame)
        told = _told(notes, Wording(self.host, asked.subject, showing.lang))
        stem, dot, suffix = result.file_name(format.name).rpartition(".")
        stem, number = asked.subject.page.name or stem, f"-{frame['frame']:02}" if frame else ""
        return Message({"name": f"{stem}{number}{dot}{suffix}", "notes": told}, data)


def _frame(showing: Showing, asked: Asked, request: Request) -> dict[str, Any]:
    """The frame that was asked for, by its index or by a call; or else the view's first."""
    total = min(showing.parts.total, limits.TRACE_CALLS)
    if request.get("call") is not None:
        depth = showing.read(asked.parameters).get("depth")
        index = frame_of(showing.text_stage, tuple(map(int, request["call"])), depth)
    else:
        index = showing.opening if request.get("frame") is None else int(request["frame"])
    scene = showing.scene_on(_screen(request, total), index := max(0, min(index, total - 1)))
    svg = SvgWriter(showing.document(TEXT), keeps_names=True).markup(scene)
    return {
        "markup": frame_markup.frame(scene, svg, showing.text_stage.say),
        "title": scene.title,
        "frame": index,
        "total": total,
        "handles": list(handles(showing, scene)),
    }


def _screen(request: Request, frames: int) -> Room:
    width, height = map(int, request.get("screen") or USUAL_SCREEN)
    sides = width, height - (CONTROLS if frames > 1 else 0)
    across, down = (max(SMALLEST_SIDE, min(side, LARGEST_SIDE)) for side in sides)
    return across, down


def _list(showing: Showing) -> dict[str, Any]:
    """The view's table, as the one frame of a plugin's own page."""
    stage, table = showing.text_stage, showing.table()
    table = (table.for_people() if table.for_people else table).with_dates_as_text()
    rows = list(islice(chain.from_iterable(map(table.rows_of, table.bands)), MOST_ROWS + 1))
    sentences = [stage.drawing.summary()]
    if len(rows) > MOST_ROWS:
        sentences.append(stage.say("server.first-rows", n=MOST_ROWS))
    markup = frame_markup.table_frame(table, rows[:MOST_ROWS], sentences)
    return {"markup": markup, "title": stage.title, "frame": 0, "total": 1, "handles": []}


def _program_failure(showing: Showing, wording: Wording) -> str:
    """How a traced program failed or why it was stopped, if it did not end well."""
    if not (traced := showing.solved.traced):
        return ""
    if traced.calls_when_stopped and traced.error:
        return wording(message_of(traced.error))
    return without_keys(Messages(showing.lang)(traced.traceback))


def _text(showing: Showing) -> str:
    with suppress(TooLarge):
        return "\n".join(map(uncoloured, islice(showing.lines(), MOST_LINES)))
    return ""


def _told(notes: Notes, wording: Wording) -> list[str]:
    """The notes, but for the one on what was chosen at random, which the fields show."""
    chose = wording.say("console.chose", options="")
    return list(dict.fromkeys(wording(note) for note in notes if not str(note).startswith(chose)))
