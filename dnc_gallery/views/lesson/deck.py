"""The points of a lesson as they are gathered, each with its notes for the speaker."""

from typing import NamedTuple

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.picture import SMALLEST_SIZE
from dnc_gallery.scene.view import Parts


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
        self.parts: list[Parts] = []

    def add(self, notes: Notes, parts: Parts) -> None:
        lines = [
            self.say("notes.label.say", text=notes.say),
            self.say("notes.label.ask", text=notes.ask),
            self.say("notes.label.mistake", text=notes.mistake),
        ]
        self.parts.append(
            parts._replace(
                sentences=list(filter(None, parts.sentences)),
                formulas=not parts.is_step,  # a step's sentence may quote braces from a program
                notes=plain("\n".join(lines)),
            )
        )
