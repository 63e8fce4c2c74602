"""One view of one result, with its options: everything between a solved problem and a format."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dnc_gallery.errors import BadInput, notify, unknown
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.geometry import Window
from dnc_gallery.grid.evaluate import check_inside
from dnc_gallery.host import settings, solving
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.given import Given
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.loading import on_first_use
from dnc_gallery.options import Parameter, parameters_of, shifted
from dnc_gallery.scene import framing
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Frame, Frames, Line, Room, Series, Table
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import foreign, phrase

with on_first_use(globals()):
    from dnc_gallery.host import exercises
    from dnc_gallery.host.slips import files_that_ran, slips_in
    from dnc_gallery.kinds import verdicts
    from dnc_gallery.scene import loose
    from dnc_gallery.views.on_screens import on_screens


class Showing:
    """A solved problem in one view, from which come its frames, its text and its table."""

    def __init__(self, algorithm: Algorithm, solved: Solved, given: Given) -> None:
        self.algorithm, self.solved, self.given = algorithm, solved, given
        self.room = framing.ROOM
        self.settings = own = given.settings
        self.base = own.base
        self.lang = settings.language(own.lang)
        if (view := settings.view_of(algorithm, own.view)) is None:
            raise unknown(phrase("nouns.view"), own.view, settings.views_of(algorithm))
        self.view = view
        self.theme = load_theme(own.theme)
        self.window = own.window.moved(-self.base, -self.base) if own.window else None
        if self.window:
            check_inside(solved.grid, self.window)
        if self.view.teaches_recursion:
            self.require_recursion(phrase("showing.the-view", view=self.view.name))

    def require_recursion(self, who: str) -> None:
        if not self.solved.recursive:
            why = self.solved.solution.no_recursion or phrase("showing.no-recursion")
            raise BadInput(phrase("showing.needs-recursion", who=foreign(who), why=foreign(why)))
        self.solved.observe()
        if self.algorithm.words:
            for slip in slips_in(self.algorithm, files_that_ran(self.solved)):
                notify(slip)

    def read(self, parameters: Mapping[str, Parameter]) -> dict[str, Any]:
        return self.given.read(parameters, self.base)

    def stage(
        self, exact: bool, solved: Solved | None = None, window: Window | None = None
    ) -> Stage:
        """The stage that a view draws on. Text is `exact`, while a figure shortens long numbers."""
        algorithm = self.algorithm
        say = Words(self.lang, algorithm.translations, self.base, exact)
        looks = self.read(settings.drawing_parameters(algorithm))

        seconds, own = self.settings.time_limit, solved or self.solved

        def exercise() -> Stage:
            return self.posed(exact, exercises.exercise(algorithm, self.solved, seconds))

        def larger() -> list[Stage]:
            return [self.stage(exact, other) for other in solving.larger(algorithm, own, seconds)]

        def marked_steps() -> Sequence[str]:
            worked = algorithm.exam.worked
            return worked(stage).steps if worked and own.root.call.children else ()

        stage = Stage(
            algorithm.title or algorithm.name,
            algorithm.description,
            algorithm.drawing(own, say, **looks),
            exercise,
            window or (self.window if self.view.windowed and not solved else None),
            self.settings.labels,
            algorithm.kind,
            algorithm.stated_for(own),
            larger,
            lambda changes: self.stage(exact, solving.varied(algorithm, own, changes, seconds)),
            vars(algorithm)["lecture"],  # as they were given, so as not to load them yet
            vars(algorithm)["cpp"],
            algorithm.figures,
        )
        stage.room, stage.marked_steps = self.room, marked_steps
        stage.drawing.shown_in = self.view.name
        return stage

    def posed(self, exact: bool, exercise: exercises.Exercise) -> Stage:
        stage = self.stage(exact, *exercise)
        stage.prefers_labels = stage.kind.adds_offsets  # the answer is marked by its numbers
        return stage

    @cached_property
    def text_stage(self) -> Stage:
        return self.stage(exact=True)

    @cached_property
    def _figure_stage(self) -> Stage:
        return self.stage(exact=False)

    def _call(self, part: Callable[..., Any], stage: Stage) -> Any:
        return part(stage, **self.read(parameters_of(part)))

    @cached_property
    def _drawn(self) -> Frame | Frames:
        drawn = self._call(self.view.figure, self._figure_stage)
        return drawn if isinstance(drawn, Frame) else framing.as_frames(drawn)

    def _picks(self, format: Format | None) -> tuple[range, ...] | None:
        groups = [settings.drawing_parameters(self.algorithm), settings.view_parameters(self.view)]
        if "frames" in settings.merged([*groups, parameters_of(format.write) if format else {}]):
            return None
        spans: tuple[range, ...] | None = self.read(settings.PICKING)["frames"]
        if spans and self.settings.frame is not None:
            raise BadInput(phrase("showing.frame-and-frames"))
        return spans

    def frames(self, format: Format | None = None) -> list[Frame]:
        return self._chosen(framing.as_frames(self._drawn), format)

    def _chosen(self, frames: Frames, format: Format | None) -> list[Frame]:
        own, spans = self.settings, self._picks(format)
        picked = framing.picked(frames, spans) if spans else frames
        return framing.chosen(picked, own.frame, own.panels)

    @property
    def is_series(self) -> bool:
        own = self.settings
        return isinstance(self._drawn, Frames) and own.frame is None and not own.panels

    def scenes(self, format: Format | None = None) -> list[Scene]:
        room = format and format.room and format.room(**self.read(parameters_of(format.write)))
        if room and room != self.room:
            other = Showing(self.algorithm, self.solved, self.given)
            other.room = room
            return other._scenes(format)
        return self._scenes(format)

    def _scenes(self, format: Format | None) -> list[Scene]:
        own, stage = self.settings, self._figure_stage
        if format and format.is_printed and self.view.pages and not own.panels:
            title = own.title or stage.title
            if pages := self.view.pages(self.text_stage, title):
                return [framing.page(frame, title) for frame in self._chosen(pages, format)]
        legend = stage.kind.legend() if own.legend else None
        if format and format.lays_out and not own.panels:
            return self._loose_scenes(self._chosen(self._loose_frames(None), format))
        frames = self.frames(format)
        return framing.scenes_of(frames, stage.title, own.title, legend, own.panels, self.room)

    def figures(self) -> list[Frame]:
        """Its frames for a document of many views, with any legend or panels drawn in."""
        own, frames = self.settings, self.frames()
        legend = self._figure_stage.kind.legend() if own.legend else None
        is_lone = len(frames) == 1 and not (legend or own.panels)
        if is_lone or framing.are_slides(frames, bool(legend), own.panels):
            return frames
        return framing.on_one_canvas(frames, legend, own.panels)

    @cached_property
    def parts(self) -> Series:
        """The frames' parts, for a browser to lay out."""
        stage = self._figure_stage
        return on_screens(self.view, stage, self._call, lambda: framing.as_frames(self._drawn))

    def _loose_frames(self, screen: Room | None) -> Frames:
        total, parts_at, fewer = self.parts
        return Frames(total, lambda index: loose.frame(parts_at(index), screen), fewer)

    def _loose_scenes(self, frames: list[Frame]) -> list[Scene]:
        own, stage = self.settings, self._figure_stage
        legend = stage.kind.legend() if own.legend else None
        return loose.scenes_of(frames, stage.title, own.title, legend)

    def scene_on(self, screen: Room, index: int) -> Scene:
        """One loose frame for a screen of so many pixels, without drawing the others."""
        return self._loose_scenes([self._loose_frames(screen).draw(index)])[0]

    def leave_out_labels_under(self, size: float) -> None:
        """Leave out smaller labels, as slides do; but an answer's table keeps its names."""
        if self.view.name != "result" or self._figure_stage.drawing.square_cells:
            self._figure_stage.smallest_text = size

    def lines(self) -> Iterable[Line]:
        if self.view.text:
            lines: Iterable[Line] = self._call(self.view.text, self.text_stage)
            return lines
        return [
            self.text_stage.say("common.named", name=frame.heading, subject=frame.caption)
            if frame.heading
            else frame.caption
            for frame in self.frames()
        ]

    def table(self) -> Table:
        if self.view.table is None:
            views = settings.views_of(self.algorithm).values()
            others = ", ".join(view.name for view in views if view.table)
            raise BadInput(phrase("showing.no-table", view=self.view.name, others=others))
        table: Table = self._call(self.view.table, self.text_stage)
        return table

    @property
    def options(self) -> dict[str, Any]:
        """The options that `run` needs to give this table again."""
        placing = {"window": self.settings.window, "one_based": self.settings.one_based}
        extra: dict[str, Any] = {name: value for name, value in placing.items() if value}
        if self.view.name != "result":
            extra |= {"view": self.view.name, **self.read(settings.view_parameters(self.view))}
        unrecorded = self.solved.solution.unrecorded
        own = {name: v for name, v in self.solved.options.items() if name not in unrecorded}
        return {name: shifted(value, self.base) for name, value in own.items()} | extra

    def parameters(self, format: Format) -> dict[str, Parameter]:
        """The options that bear on this view in this format."""
        groups = [settings.CHOOSING, settings.SOLVING, settings.drawing_parameters(self.algorithm)]
        groups += [settings.view_parameters(self.view), parameters_of(format.write)]
        used = settings.merged([*groups, settings.FIGURES if format.figure else {}])
        return {name: p for name, p in used.items() if name != "window" or self.view.windowed}

    def document(self, format: Format) -> Document:
        return Document(
            self.algorithm.name,
            self.options,
            self.scenes(format) if format.figure else (),
            self.lines,
            self.table,
            self.text_stage.drawing.facts,
            self.text_stage.say,
            self.theme,
            self.settings.transparent,
            self.settings.font,
            fields=self._fields,
            opening=self._opening(format),
        )

    def _fields(self) -> dict[str, Any]:
        stage = self.text_stage
        return {**stage.kind.answer_fields(), **verdicts.fields(stage.say, self.solved.verdict)}

    @property
    def opening(self) -> int:
        """The index of the frame at which a player opens."""
        return int(self._call(self.view.opening, self._figure_stage)) if self.view.opening else 0

    def _opening(self, format: Format) -> int:
        has_one = format.figure and self.view.opening and self.is_series
        return self.opening if has_one and not self._picks(format) else 0
