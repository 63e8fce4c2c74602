"""The run, one change at a time, with the call stack and a sentence."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.notation import plain
from dnc_gallery.scene import slides
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Figure, Parts, Series, Table
from dnc_gallery.views import fault as fault_view
from dnc_gallery.views.calls import Caption, Depth, last_depth, listed_depth, with_output
from dnc_gallery.views.code import Language
from dnc_gallery.views.on_slides import on_slides
from dnc_gallery.views.step_code import code_for
from dnc_gallery.views.step_figure import StepFigures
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
    """The step as it is drawn if it is the last: as the answer, with nothing marked on it."""
    return step._replace(table=lambda: stage.solved.grid) if step.table else step


def titled(stage: Stage, step: Step | None, heading: str) -> str:
    """The heading, with what the running call is at if the kind says."""
    subject = stage.kind.step_title(step) if step else ""
    return stage.say("common.named", name=heading, subject=subject) if subject else heading


def _unpadded(stage: Stage, step: Step | None) -> Figure:
    """The kind's own figure, which takes only as much of its room as it needs."""
    if step is None:
        return stage.kind.problem_figure
    return lambda width, height: stage.kind.step_figure(step, width, height) or Picture(0, 0)


def parts(
    stage: Stage, *, depth: Depth = None, code: Language = None, caption: Caption = True
) -> Series:
    say, kind, deepest = stage.say, stage.kind, last_depth(stage, depth)
    total = kind.count_steps(deepest)
    listed = list(_shown(stage, deepest)) if total <= 2 * limits.FRAMES else None
    total = total if listed is None else len(listed)
    source = code_for(stage, code)
    figures = StepFigures(stage, deepest, listed or [], fill=code == "none")
    first_call = Step("call", (stage.solved.root,))
    at_fault = step_of_fault(stage, depth=depth)

    def step_at(number: int) -> Step | None:
        if listed is not None:
            return listed[number - 1] if number else None
        return next(islice(_shown(stage, deepest), number - 1, None), None) if number else None

    def run_at(step: Step | None) -> Parts:
        """The figure, the listing and the stack."""
        if code == "none":
            return Parts(figure=figures.of(step), extent=figures.extent)
        if not (code or kind.lists_code):
            return Parts(figure=_unpadded(stage, step), stack=source.stack(step or first_call))
        running = step if step and step.stack else first_call
        listing = source.listing(running, is_lit=running is step)
        return Parts(figure=figures.of(step), listings=[listing], stack=source.stack(running))

    def at(number: int) -> Parts:
        step, counter = step_at(number), f"{number} / {say.value(total)}"
        if number and number == at_fault:
            slide = fault_view.figure(stage)._replace(counter=counter)
            return Parts.of_finished(slide)._replace(counter=counter)
        if step:
            heading = say("narration.counter", n=number, total=total)
            sentence = sentence_of(stage, step)
        else:
            heading, sentence = say("narration.problem"), plain(stage.problem[0])
        shown, is_last = sentence if caption else "", number == total
        finished = None if code else kind.step_frame(step, heading, shown, is_last)
        return run_at(as_finished(stage, step) if step and is_last else step)._replace(
            title=titled(stage, step, heading),
            sentences=[shown] if shown else [],
            so_far=kind.step_count(step) if step and shown else "",
            caption=sentence,
            counter=counter,
            is_step=True,
            finished=finished._replace(caption=sentence, counter=counter) if finished else None,
        )

    fitting = deepest_within(stage, limits.FRAMES) if total >= limits.PANELS else deepest
    return Series(
        total + 1, at, phrase("views.fewer.less-depth", depth=min(fitting, max(0, deepest - 1)))
    )


def step_of_fault(stage: Stage, *, depth: Depth = None) -> int:
    """The number of the step at which the first wrong call goes wrong, or 0 if there is none."""
    if (fault := stage.solved.fault) is None:
        return 0
    found, culprit = 0, fault.attempt.call
    for number, step in enumerate(_shown(stage, last_depth(stage, depth)), 1):
        if fault.handed and step.call is fault.handed.call:
            return number
        if step.call is culprit:
            found = number
        elif found and all(visit.call is not culprit for visit in step.stack):
            break
    return found


def frame_of(stage: Stage, path: tuple[int, ...], depth: int | None) -> int:
    """The index of the first frame within a call, or of the last before one that has none."""
    number = 0
    for number, step in enumerate(_shown(stage, last_depth(stage, depth)), 1):
        if step.path[: len(path)] >= path:
            return number if step.path[: len(path)] == path else number - 1
    return number


def text(stage: Stage, *, depth: Depth = None) -> Iterator[str]:
    return with_output(stage, _lines(stage, listed_depth(stage, depth)))


def _lines(stage: Stage, deepest: int) -> Iterator[str]:
    number, at_fault = 0, step_of_fault(stage, depth=deepest)
    for step in stage.kind.steps(deepest):
        indent = "  " * (len(step.stack) - 1 if step.kind == "call" else len(step.stack))
        if stage.kind.shows(step):
            number += 1
            line = f"{indent}{number}. {sentence_of(stage, step)}"
            yield stage.say("faults.mark", line=line) if number == at_fault else line
        else:
            yield indent + stage.kind.text(step.stack[-1])


def table(stage: Stage, *, depth: Depth = None) -> Table:
    deepest = listed_depth(stage, depth)
    columns = list(stage.kind.record(stage.solved.root))

    def record(number: int, step: Step) -> list[Any]:
        call = stage.kind.record(step.stack[-1]) if step.stack else dict.fromkeys(columns)
        return [number, step.kind, *call.values(), sentence_of(stage, step)]

    numbered = enumerate(_shown(stage, deepest), 1)
    header = ("step", "kind", *columns, "sentence")
    return Table.of_records(header, (record(*pair) for pair in numbered))


VIEW = on_slides(
    "steps",
    phrase("views.help.steps"),
    parts,
    slides.step,
    text=text,
    table=table,
    windowed=True,
    opening=step_of_fault,
)
