"""The slides of a lesson as they are gathered, each with its notes for the speaker."""

from collections.abc import Sequence
from typing import NamedTuple

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture
from dnc_gallery.scene.prose import composed
from dnc_gallery.scene.view import Figure, Frame


class Notes(NamedTuple):
    say: str
    ask: str
    mistake: str


def for_slides(stage: Stage) -> Stage:
    stage.smallest_text = SMALLEST_SIZE
    stage.prefers_labels |= stage.kind.adds_offsets
    return stage


class Deck:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.say = for_slides(stage), stage.say
        self.slides: list[Frame] = []

    def add(
        self,
        heading: str,
        notes: Notes,
        figure: Figure | None,
        texts: Sequence[str],
        numbered: int = 0,
    ) -> None:
        """A figure with its sentences, on as many slides as they need."""
        texts = list(filter(None, texts))
        pages = composed(self.stage.room, figure, texts, numbered, formulas=True)
        self.add_pages(heading, notes, pages, self.say.sentences(map(plain, texts)))

    def add_pages(self, heading: str, notes: Notes, pages: Sequence[Picture], caption: str) -> None:
        say = self.say
        lines = [
            say("notes.label.say", text=notes.say),
            say("notes.label.ask", text=notes.ask),
            say("notes.label.mistake", text=notes.mistake),
        ]
        for number, page in enumerate(pages, 1):
            title = self.counted(heading, number, len(pages))
            self.slides.append(Frame(page, caption or title, title, notes=plain("\n".join(lines))))

    def counted(self, heading: str, number: int, total: int) -> str:
        if total == 1:
            return heading
        return self.say("slides.continued", name=heading, n=number, total=total)
