"""One step of any rule, as a slide: the figure and a sentence, beside the code and the stack."""

from collections.abc import Sequence

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.scene.lettering import within, wrapped
from dnc_gallery.scene.listing import MARGIN, PITCH
from dnc_gallery.scene.picture import (
    LINE_HEIGHT,
    SENTENCE_SIZE,
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    row,
)
from dnc_gallery.scene.prose import sentences
from dnc_gallery.scene.view import Frame
from dnc_gallery.views.step_code import STACK_ROW, StepCode
from dnc_gallery.views.step_figure import StepFigures

RIGHT, GAP, WORDS, STACK_ROWS = 875, 25, 3 * SENTENCE_SIZE * LINE_HEIGHT, 4


class StepFrames:
    def __init__(self, stage: Stage, deepest: int, steps: Sequence[Step], code: StepCode) -> None:
        self._stage, self._code = stage, code
        self._left, self._height = stage.room[0] - RIGHT - GAP, stage.room[1]
        self._figures = StepFigures(stage, deepest, steps, (self._left, self._height - WORDS - 8))

    def draw(self, step: Step | None, heading: str, sentence: str) -> Frame:
        stage = self._stage
        if step and (title := stage.kind.step_title(step)):
            heading = stage.say("common.named", name=heading, subject=title)
        left = column([self._figures.draw(step), self._words(step, sentence)], 8)
        running = step if step and step.stack else Step("call", (stage.solved.root,))
        rows = int((self._height - STACK_ROWS * (STACK_ROW + 4) - 46 - MARGIN) / PITCH)
        listing = self._code.listing(running, running is step, RIGHT, rows)
        side = column([listing, self._code.stack(running, RIGHT, STACK_ROWS)], 12)
        panel = column([fit(centred(heading, 44), self._left), left], 10, 0.5)
        body = row([left, boxed(side, RIGHT, self._height, (0, 0))], GAP, 0)
        return Frame(body, sentence, heading, panel)

    def _words(self, step: Step | None, sentence: str) -> Picture:
        count = self._stage.kind.step_count(step) if step and sentence else ""
        ems = self._left / SENTENCE_SIZE
        for most in (2.7, 2.3, 1.9):
            if len(lines := wrapped(sentence, ems)) > 3:
                sentence = within(sentence, most * ems)
        words = Picture(self._left, WORDS).put(sentences([sentence], self._left), 0, 0)
        return words.put(label(count * (len(lines) < 3), 32, "muted"), 0, WORDS - 46)
