"""The worked example in the order of execution, and the order of its calls."""

from collections.abc import Iterator
from itertools import groupby, islice, zip_longest

from dnc_gallery.kinds.plain.nodes import framed
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import within
from dnc_gallery.scene.picture import Picture, centred, column, fit
from dnc_gallery.scene.slides import counted
from dnc_gallery.scene.view import Parts
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.step_code import code_for
from dnc_gallery.views.step_figure import step_figures
from dnc_gallery.views.steps import as_finished, sentence_of, titled
from dnc_gallery.views.tree import TINTS

FEW_STEPS, MOST_STEPS, MOST_THINNED, MOST_DEPTH = 14, 22, 28, 6
MOST_CALLS = 40
NOTES = {
    "call": "notes.step.call.",
    "base": "notes.step.base-case.",
    "solve": "notes.step.not-opened.",
}


def _walk(stage: Stage, opened: tuple[int, ...], depth: int = 0) -> Iterator[Step]:
    """The steps of a run in which the calls on one path are opened, and any other is one step."""
    has_begun = has_descended = False
    for step in stage.kind.steps(depth + 1):
        if step.path[:depth] != opened[:depth]:
            if has_begun:
                return
            continue
        has_begun = True
        if depth < len(opened) and step.path[: depth + 1] == opened[: depth + 1]:
            if not has_descended:
                has_descended = True
                yield from _walk(stage, opened, depth + 1)
        elif stage.kind.shows(step) and not (step.kind == "call" and len(step.path) > depth):
            yield step


def _thinned(steps: Iterator[Step]) -> Iterator[Step]:
    """The steps, with only the last of each run of lines in any call but the first."""
    for is_inner_line, run in groupby(steps, lambda step: bool(step.moment) and step.path):
        lines = list(run)
        yield from lines[-1:] if is_inner_line else lines


def worked_steps(stage: Stage) -> tuple[list[Step], bool]:
    """As many steps as a class will follow, and whether they reach the end of the run."""
    kind, call = stage.kind, stage.solved.root.call
    if stage.solved.digest.total <= 2 * FEW_STEPS:
        steps = list(islice(filter(kind.shows, kind.steps(call.height)), FEW_STEPS + 1))
        if len(steps) <= FEW_STEPS:
            return steps, True
    path: list[int] = []
    while len(path) < MOST_DEPTH and (inner := [c for c in call.children if c.children]):
        path.append(call.children.index(inner[0]))
        call = inner[0]
    for depth in range(len(path), -1, -1):
        steps = list(islice(_walk(stage, tuple(path[:depth])), MOST_STEPS + 1))
        if len(steps) <= MOST_STEPS:
            return steps, True
        steps = list(islice(_thinned(_walk(stage, tuple(path[:depth]))), MOST_THINNED + 1))
        if len(steps) <= MOST_THINNED:
            return steps, True
    steps = list(islice((step for step in _walk(stage, ()) if not step.moment), MOST_STEPS + 1))
    return steps[:MOST_STEPS], len(steps) <= MOST_STEPS


def add_steps(deck: Deck, language: str | None, caption: bool, has_stack: bool) -> None:
    stage, say = deck.stage, deck.say
    (steps, is_whole), code = worked_steps(stage), code_for(stage, language)
    figure_of = step_figures(stage, max((len(step.path) for step in steps), default=0), steps)
    told = [sentence_of(stage, step) for step in steps]
    name = say("slides.heading.example") if is_whole else say("slides.heading.example-begins")
    for number, (step, sentence, following) in enumerate(zip_longest(steps, told, told[1:]), 1):
        parts = Parts(
            title=titled(stage, step, counted(say, name, number, len(steps))),
            figure=figure_of(as_finished(stage, step) if is_whole and not following else step),
            sentences=[sentence] if caption else [],
            stack=code.stack(step) if has_stack else None,
            so_far=stage.kind.step_count(step) if caption else "",
            caption=sentence,
            is_step=True,
        )
        _add_step(deck, step, parts, number, following or "")


def _add_step(deck: Deck, step: Step, parts: Parts, number: int, following: str) -> None:
    """Add one step with its notes. Those of a call's own work take the mistakes in turn."""
    say, lecture, mistake = deck.say, deck.stage.lecture, ""
    ask = say("notes.step.ask", answer=following) if following else say("notes.step.ask-at-the-end")
    notes = NOTES.get(step.kind) if step.stack else "notes.step.afterwards."
    if notes is None:
        notes = "notes.step.own-work."
        mistakes = list(filter(None, [say(f"{notes}mistake"), lecture.slip, lecture.mistake]))
        mistake = mistakes[number % len(mistakes)]
    deck.add(notes, parts, ask, mistake, depth=len(step.stack) - 1)


def add_order(deck: Deck) -> None:
    stage, say = deck.stage, deck.say
    root, digest = stage.solved.root, stage.solved.digest
    if not root.call.children:
        return
    tally, tints = Tally(root.call.height), dict(zip(digest.repeated, TINTS, strict=False))
    is_tinted = stage.kind.marks_repeats

    def branch(visit: Visit, number: int, deepest: int, widest: int) -> Branch[Visit]:
        """A tree with every call down to the depth `widest`, and below it the first branch."""
        texts = [
            centred(say.value(number), 32, "depth1"),
            centred(within(stage.kind.label(visit.call), 9), 26),
        ]
        fill = tints.get(digest.problems[visit.call], "panel") if is_tinted else "panel"
        found, number = Branch(framed(column(texts, -8, 0.5), fill), visit), number + 1
        for child in visit.children if visit.depth < deepest else ():
            is_first = deepest > widest and not any(other.children for other in found.children)
            below = deepest if is_first else widest
            found.children.append(branch(child, number, below, widest))
            number += tally.of(child.call, 0)
        return found

    def figure(width: float, height: float) -> Picture:
        depths = range(1, min(MOST_DEPTH, root.call.height) + 1)
        few = [d for d in depths if d == 1 or stage.solved.count_calls(d) <= MOST_CALLS]
        layouts = [Layout(branch(root, 1, d, w), 8, 26) for d in depths for w in few if w <= d]
        fitting = [one for one in layouts if min(width / one.width, height / one.height) >= 24 / 26]
        best = max(fitting or layouts[:1], key=lambda layout: len(layout.boxes))
        return fit(best.picture(), width, height)

    if digest.total == root.call.height + 1:
        texts = [say("slides.order.one-branch")]
    else:
        texts = [say("slides.order.many-branches")]
    if is_tinted and tints:
        texts.append(say("slides.order.repeats"))
    parts = Parts(say("slides.heading.order"), figure, [say.sentences(texts)])
    deck.add("notes.order.", parts, n=root.call.height + 1)
