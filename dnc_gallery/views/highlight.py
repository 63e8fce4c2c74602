"""--highlight N: find the Nth call of a run, and ring it in a figure."""

from typing import Annotated, NamedTuple

from dnc_gallery.errors import BadInput, notify
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.options import Option
from dnc_gallery.reading.numbers import parse_count
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import Picture, ring
from dnc_gallery.words.phrases import phrase

Highlight = Annotated[int | None, Option(phrase("views.option.highlight"), parse_count, "N")]


class Highlighted(NamedTuple):
    """A call, with its number in the order of execution."""

    number: int
    visit: Visit

    def ringed(self, picture: Picture) -> Picture:
        """The picture with a ring round the call's box. If it has no such box, the user is told."""
        for meaning, box, *_ in picture.elements(0, 0, 0):
            if isinstance(meaning, Handle) and meaning[:2] == ("call", self.visit.path):
                whole = Picture(picture.width, picture.height).put(picture, 0, 0)
                return whole.add([ring(box.inset(-4))])
        self.report_unseen()
        return picture

    def report_unseen(self) -> None:
        notify(phrase("views.highlight.not-drawn", n=self.number, depth=self.visit.depth))


def highlighted(stage: Stage, number: int | None, deepest: int) -> Highlighted | None:
    """The call that --highlight names, which must lie no deeper than the view goes."""
    if number is None:
        return None
    visit = stage.solved.root
    tally, to_go = Tally(visit.call.height), number - 1
    total = tally.of(visit.call, 0)
    if not 1 <= number <= total:
        raise BadInput(phrase("views.highlight.no-such", n=number, total=total))
    while to_go:
        to_go -= 1
        for visit in visit.children:  # noqa: B020  (the loop ends at the child that holds the call)
            if to_go < (under := tally.of(visit.call, 0)):
                break
            to_go -= under
    if visit.depth > deepest:
        raise BadInput(phrase("views.highlight.too-deep", n=number, depth=visit.depth))
    return Highlighted(number, visit)


def line_of(stage: Stage, visit: Visit, wanted: Highlighted | None) -> str:
    """A call as a line of text, with a mark if it is the one."""
    line = stage.kind.line(visit)
    if wanted and visit.call is wanted.visit.call and visit.path == wanted.visit.path:
        return stage.say("views.highlight.in-text", line=line, n=wanted.number)
    return line
