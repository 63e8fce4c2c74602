"""The run, one change at a time, with the call stack and a sentence."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.notation import plain
from dnc_gallery.scene.view import Frame, Frames, Table, View
from dnc_gallery.views.calls import Caption, Depth, check_trace, last_depth, with_output
from dnc_gallery.views.code import Language
from dnc_gallery.views.step_code import code_for
from dnc_gallery.views.step_frame import StepFrames
from dnc_gallery.words.phrases import phrase


def _shown(stage: Stage, depth: int) -> Iterator[Step]:
    return filter(stage.kind.shows, stage.kind.steps(depth))


def sentence_of(stage: Stage, step: Step) -> str:
    return stage.drawing.sentence(step) or stage.kind.sentence(step)


def deepest_within(stage: Stage, frames: int) -> int:
    """The greatest --depth that gives fewer steps than this."""
    depths = range(min(stage.solved.root.call.height, 20) + 1)
    return next((max(0, d - 1) for d in depths if stage.kind.count_steps(d) >= frames), depths[-1])


def as_finished(stage: Stage, step: Step) -> Step:
    """The last step shows the answer itself, with nothing marked on it."""
    return step._replace(table=lambda: stage.solved.grid) if step.table else step


def figure(
    stage: Stage, *, depth: Depth = None, code: Language = None, caption: Caption = True
) -> Frames:
    say, deepest = stage.say, last_depth(stage, depth)
    total = stage.kind.count_steps(deepest)
    listed = list(_shown(stage, deepest)) if total <= 2 * limits.FRAMES else None
    total = total if listed is None else len(listed)
    general = StepFrames(stage, deepest, listed or [], code_for(stage, code))

    def step_at(number: int) -> Step | None:
        if listed is not None:
            return listed[number - 1] if number else None
        return next(islice(_shown(stage, deepest), number - 1, None), None) if number else None

    def draw(number: int) -> Frame:
        if step := step_at(number):
            heading, sentence = (
                say("narration.counter", n=number, total=total),
                sentence_of(stage, step),
            )
        else:
            heading, sentence = say("narration.problem"), plain(stage.problem[0])
        shown, is_last = sentence * caption, number == total
        own = None if code else stage.kind.step_frame(step, heading, shown, is_last)
        step = as_finished(stage, step) if step and is_last else step
        return (own or general.draw(step, heading, shown))._replace(
            caption=sentence, counter=f"{number} / {say.value(total)}"
        )

    fitting = deepest_within(stage, limits.FRAMES) if total >= limits.PANELS else deepest
    return Frames(
        total + 1, draw, phrase("views.fewer.less-depth", depth=min(fitting, max(0, deepest - 1)))
    )


def frame_of(stage: Stage, path: tuple[int, ...], depth: int | None) -> int:
    """The index of the first frame within a call, or of the last before one that has none."""
    number = 0
    for number, step in enumerate(_shown(stage, last_depth(stage, depth)), 1):
        if step.path[: len(path)] >= path:
            return number - (step.path[: len(path)] != path)
    return number


def text(stage: Stage, *, depth: Depth = None) -> Iterator[str]:
    check_trace(stage, last_depth(stage, depth))

    def lines() -> Iterator[str]:
        number = 0
        for step in stage.kind.steps(last_depth(stage, depth)):
            indent = "  " * (len(step.stack) - (step.kind == "call"))
            if stage.kind.shows(step):
                number += 1
                yield f"{indent}{number}. {sentence_of(stage, step)}"
            else:
                yield indent + stage.kind.text(step.stack[-1])

    return with_output(stage, lines())


def table(stage: Stage, *, depth: Depth = None) -> Table:
    check_trace(stage, last_depth(stage, depth))
    columns = list(stage.kind.record(stage.solved.root))

    def record(number: int, step: Step) -> list[Any]:
        call = stage.kind.record(step.stack[-1]) if step.stack else dict.fromkeys(columns)
        return [number, step.kind, *call.values(), sentence_of(stage, step)]

    numbered = enumerate(_shown(stage, last_depth(stage, depth)), 1)
    header = ("step", "kind", *columns, "sentence")
    return Table.of_records(header, (record(*pair) for pair in numbered))


VIEW = View(
    "steps",
    phrase("views.help.steps"),
    figure,
    text,
    table,
    teaches_recursion=True,
    windowed=True,
)
