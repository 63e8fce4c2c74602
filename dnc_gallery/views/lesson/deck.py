"""The points of a lesson as they are gathered, each with its notes for the speaker."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.picture import SMALLEST_SIZE
from dnc_gallery.scene.view import Parts


def for_slides(stage: Stage) -> Stage:
    stage.smallest_text = SMALLEST_SIZE
    stage.prefers_labels |= stage.kind.adds_offsets
    return stage


class Deck:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.say = for_slides(stage), stage.say
        self.parts: list[Parts] = []

    def add(
        self, notes: str, parts: Parts, ask: str = "", mistake: str = "", **fields: int
    ) -> None:
        """Add a point, whose notes are that section of the host's words.

        A question to `ask`, or a `mistake` to watch for, takes the place of the section's own.
        """
        say = self.say
        lines = [
            say("notes.label.say", text=say(f"{notes}say", **fields)),
            say("notes.label.ask", text=ask or say(f"{notes}ask", **fields)),
            say("notes.label.mistake", text=mistake or say(f"{notes}mistake")),
        ]
        self.parts.append(
            parts._replace(
                sentences=list(filter(None, parts.sentences)),
                formulas=not parts.is_step,  # a step's sentence may quote braces from a program
                notes=plain("\n".join(lines)),
            )
        )
