"""The type `trace`: follow an algorithm by hand, or solve a recurrence."""

from dnc_gallery.documents.exam import recurrences
from dnc_gallery.documents.exam.model import Cells, Part, Question, Room, Step
from dnc_gallery.documents.exam.problems import (
    answer_parts,
    identity_of,
    problem_parts,
    require_room,
    rule_parts,
)
from dnc_gallery.documents.exam.request import Request
from dnc_gallery.documents.exam.variants import Posed, exam_of, variants
from dnc_gallery.kinds.exam import Worked
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.summary import counts_text
from dnc_gallery.scene.view import uncoloured
from dnc_gallery.views.questions import question_of, ties_of, working_of

BESIDE_A_TABLE, FEWEST_LINES, MOST_LINES = 2, 8, 12  # of handwriting


def questions(request: Request) -> list[Question]:
    if request.entry.algorithm is None:
        return recurrences.questions(request)
    recurrences.refuse_case(request.entry)
    with request.showing() as showing:

        def pose(stage: Stage) -> Posed[Worked]:
            if request.entry.options:
                require_room(stage)
            worked = (exam_of(showing, stage).worked or _worked)(stage)
            identity = identity_of(stage, worked.asked, *question_of(stage).sentences)
            return Posed(stage, worked, identity, len(worked.steps), _answer_words(stage))

        taken = {question.topic for question in request.earlier}
        return [_question(posed) for posed in variants(request, showing, pose, taken)]


def _worked(stage: Stage) -> Worked:
    """The working of a lesson's exercise. A table's summary tells only its size, so is no step."""
    steps = list(filter(None, working_of(stage)))
    if not (stage.windowed or (steps and stage.solved.fills_grid)):
        steps.append(stage.say.sentence(_without_counts(stage, stage.drawing.summary())))
    if stage.windowed:
        steps.append(stage.say("questions.trace.cells"))
    return Worked(steps)


def _without_counts(stage: Stage, summary: str) -> str:
    """The question does not ask how many calls there are, so they earn no marks."""
    if stage.solved.fills_grid or not stage.solved.has_record:
        return summary
    counts = counts_text(stage.say, stage.solved)
    return summary.removesuffix(stage.say("common.semicolon") + counts)


def _answer_words(stage: Stage) -> list[str]:
    texts = map(uncoloured, stage.kind.answer_lines())
    return [word for text in texts for word in text.rpartition("|")[2].split()]


def _question(posed: Posed[Worked]) -> Question:
    stage, worked = posed.stage, posed.content
    require_room(stage)
    body: list[Part] = list(filter(None, question_of(stage).sentences))
    if not stage.lecture.task:
        body += rule_parts(stage)
    body += problem_parts(stage, worked.asked)
    lines = min(MOST_LINES, max(FEWEST_LINES, len(worked.steps) + 1))
    if (stage.solved.fills_grid and stage.kind.paints_answer) or any(map(_has_blanks, body)):
        lines = BESIDE_A_TABLE
    key = answer_parts(stage, worked.answer)
    weights = worked.weights or [1] * len(worked.steps)
    scheme = [Step(*step) for step in zip(worked.steps, weights, strict=True)]
    return Question(
        stage.name, [*body, Room(lines)], [*key, *ties_of(stage)], scheme, posed.identity
    )


def _has_blanks(part: Part) -> bool:
    return isinstance(part, Cells) and not all(map(all, part.rows))
