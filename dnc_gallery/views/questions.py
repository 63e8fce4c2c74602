"""An exercise and its key, for a lesson or an exam paper."""

from collections.abc import Sequence

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.view import Apart


def question_of(stage: Stage) -> Apart:
    task = stage.lecture.task or [*stage.problem, stage.say("slides.exercise.follow-rule")]
    return Apart(stage.kind.problem_figure, [*task, stage.kind.window_task()])


def ties_of(stage: Stage) -> Sequence[str]:
    """A sentence for each right answer besides the one that the rule found."""
    return stage.lecture.ties() if stage.lecture.ties else []


def working_of(stage: Stage) -> Sequence[str]:
    return (stage.lecture.working or stage.kind.working)() if stage.solved.recursive else []


def answer_of(stage: Stage) -> Apart:
    lecture, summary = stage.lecture, stage.drawing.summary()
    working = working_of(stage)
    conclusion = [] if stage.windowed else [stage.say.sentence(summary)]
    texts = [*working, *conclusion, *ties_of(stage)]
    numbered = len(working) if len(working) > 1 else 0
    return Apart(lecture.answer or stage.kind.answer_figure, texts, numbered)
