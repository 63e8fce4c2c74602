"""What the slides of one lesson share, and a topic: the slides that stay or go together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene import slides
from dnc_gallery.scene.picture import SMALLEST_SIZE
from dnc_gallery.scene.view import Frame, Parts
from dnc_gallery.views.cost import Cost


def for_slides(stage: Stage) -> Stage:
    stage.smallest_text = SMALLEST_SIZE
    stage.prefers_labels |= stage.kind.adds_offsets
    return stage


class Deck:
    """One lesson's stage, with the options that bear on its slides."""

    def __init__(self, stage: Stage, code: str | None, file: Path | None, caption: bool) -> None:
        self.stage, self.say = for_slides(stage), stage.say
        self.code, self.code_file, self.caption = code, file, caption

    @cached_property
    def cost(self) -> Cost:
        return Cost(self.stage)

    @cached_property
    def exercise(self) -> Stage:
        return for_slides(self.stage.exercise())

    def title(self, subject: str) -> str:
        """A slide's title. It names the algorithm, since the slide may stand among others'."""
        solved = self.stage.solved
        name = solved.root.call.rule.name if solved.traced else self.stage.name
        return self.say("common.named", name=name, subject=plain(subject))

    def heading(self, name: str, **fields: str) -> str:
        return self.title(self.say(f"slides.heading.{name}", **fields))

    def noted(
        self,
        notes: str,
        parts: Parts,
        ask: str = "",
        mistake: str = "",
        tell: str = "",
        **fields: int,
    ) -> Parts:
        """The parts, with that section of the host's words as the speaker's notes.

        What to `tell`, a question to `ask` or a `mistake` takes the place of the section's own.
        """
        say = self.say
        lines = [
            say("notes.label.say", text=tell or say(f"{notes}say", **fields)),
            say("notes.label.ask", text=ask or say(f"{notes}ask", **fields)),
            say("notes.label.mistake", text=mistake or say(f"{notes}mistake")),
        ]
        return parts._replace(
            sentences=list(filter(None, parts.sentences)),
            formulas=not parts.is_step,  # a step's sentence may quote braces from a program
            notes=plain("\n".join(lines)),
        )

    def laid_out(self, parts: Parts) -> list[Frame]:
        return slides.laid_out(parts, slides.lesson, self.say, self.stage.room)


@dataclass(eq=False)
class Topic:
    """Some slides of a lesson. They are made only if they are wanted, and laid out only once."""

    deck: Deck
    part: str
    name: str
    make: Callable[[Deck], Sequence[Parts]]
    matters: str = ""  # as in a plugin's Slide; the general topics have none

    @cached_property
    def parts(self) -> list[Parts]:
        return [one._replace(part=self.part, topic=self.name) for one in self.make(self.deck)]

    @cached_property
    def frames(self) -> list[Frame]:
        return [frame for one in self.parts for frame in self.deck.laid_out(one)]

    @property
    def length(self) -> int:
        """How many slides it takes. A step always takes one, so steps need not be laid out."""
        return len(self.parts if all(one.is_step for one in self.parts) else self.frames)
