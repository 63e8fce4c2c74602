"""A short lecture, put together from the other views."""

from collections.abc import Callable
from functools import cache, partial

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.visits import first_at
from dnc_gallery.scene.lettering import within
from dnc_gallery.scene.picture import (
    Picture,
    boxed,
    code,
    column,
    fit,
    label,
    paragraph,
    paragraphs,
    row,
)
from dnc_gallery.scene.view import Frame, Frames, View
from dnc_gallery.views import levels, rule, tree

TEXT = 36
MOST_LEVELS = 6


def figure(stage: Stage) -> Frames:
    say, exercise = stage.say, cache(stage.exercise)
    by_depth = levels.figure(stage)
    shown = [*range(by_depth.total)]
    if len(shown) > MOST_LEVELS:
        del shown[MOST_LEVELS - 1 : -1]

    def level(index: int) -> Frame:
        heading = say("Level by level ({n} of {total})", n=shown.index(index) + 1, total=len(shown))
        return by_depth.draw(index)._replace(heading=heading)

    slides: list[Callable[[], Frame]] = [
        lambda: _answer(stage, stage.title),
        lambda: _problem(stage, say("The problem")),
        lambda: _base_case(stage),
        lambda: rule.figure(stage)._replace(heading=say("The rule")),
        *(partial(level, index) for index in shown),
        lambda: _source(stage),
        lambda: tree.figure(stage)._replace(heading=say("The recursion tree")),
        lambda: _cost(stage),
        lambda: _problem(exercise(), say("Exercise"), say("Follow the rule by hand.")),
        lambda: _answer(exercise(), say("The answer")),
    ]
    return Frames(len(slides), lambda index: slides[index]())


def _beside(picture: Picture, words: Picture) -> Picture:
    return row([fit(picture, 1060, 860), fit(words, 640, 860)], 60)


def _problem(stage: Stage, heading: str, *more: str) -> Frame:
    texts = [*stage.problem, *more]
    picture = _beside(stage.kind.problem_picture(), paragraphs(texts, 640, TEXT))
    return Frame(picture, stage.say.sentences(texts), heading)


def _answer(stage: Stage, heading: str) -> Frame:
    summary = stage.drawing.summary()
    words = column([paragraph(summary, 640, TEXT + 4), stage.kind.legend()], 40)
    return Frame(_beside(stage.kind.answer_picture(), words), f"{stage.title}. {summary}", heading)


def _base_case(stage: Stage) -> Frame:
    root, texts = stage.solved.root, stage.drawing.base_case()
    depth, shown = root.call.height, []
    for above, side in ((0, 170), (1, 340))[: 1 + bool(depth)]:  # and the call that it returns to
        visit = first_at(root, depth, above)
        small = stage.kind.thumbnail(visit, side)
        name = fit(label(within(stage.kind.text(visit), 26), 28, "muted"), 460)
        shown.append(column([boxed(small, 460, 340, (0.5, 1)), name], 24, 0.5))
    picture = row([row(shown, 30, 0), paragraphs(texts, 660, TEXT)], 70)
    return Frame(picture, stage.say.sentences(texts), stage.say("The base case"))


def _source(stage: Stage) -> Frame:
    from dnc_gallery.views.cost import Cost  # the solver is not worth loading for every run

    say = stage.say
    caption = say("This is the code that made every figure in this lesson.")
    listing = code(Cost(stage).source or [say("The rule's source is not available.")], 30)
    return Frame(listing, caption, say("The rule as code"))


def _cost(stage: Stage) -> Frame:
    from dnc_gallery.views.cost_slide import cost_slide

    return cost_slide(stage)


VIEW = View(
    "lesson",
    "A short lecture: problem, rule, code, tree, cost and an exercise",
    figure,
    teaches_recursion=True,
    default_format="pptx",
)
