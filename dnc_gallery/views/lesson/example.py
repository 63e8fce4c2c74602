"""The worked example in the order of execution, and the order of its calls."""

from collections.abc import Sequence
from itertools import zip_longest

from dnc_gallery.kinds.plain.nodes import framed
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import within
from dnc_gallery.scene.picture import Picture, centred, column, fit
from dnc_gallery.scene.view import Parts
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.lesson.grains import MOST_DEPTH, Stop, worked_steps
from dnc_gallery.views.step_code import code_for
from dnc_gallery.views.step_figure import StepFigures
from dnc_gallery.views.steps import as_finished, sentence_of
from dnc_gallery.views.tree import TINTS

MOST_CALLS = 40
NOTES = {
    "call": "notes.step.call.",
    "base": "notes.step.base-case.",
    "solve": "notes.step.not-opened.",
}


def in_full(deck: Deck) -> list[Parts]:
    steps, is_whole = worked_steps(deck.stage)
    return told(deck, [Stop(step) for step in steps], is_whole)


def told(deck: Deck, stops: Sequence[Stop], is_whole: bool = True) -> list[Parts]:
    """A slide for each step."""
    stage, say, code = deck.stage, deck.say, code_for(deck.stage, deck.code)
    has_stack = deck.code != "none" and not deck.code_file  # a file's names are not ours
    steps = [stop.step for stop in stops]
    deepest = max((len(step.path) for step in steps), default=0)
    figures = StepFigures(stage, deepest, steps, fill=True)
    sentences, slides = [_sentence(deck, stop) for stop in stops], []
    numbered = enumerate(zip_longest(steps, sentences, sentences[1:]), 1)
    for number, (step, sentence, following) in numbered:
        if not (following or is_whole):
            sentence = say.sentences([sentence, say("slides.example.goes-on")])
        parts = Parts(
            title=stage.kind.headline(step),
            figure=figures.of(as_finished(stage, step) if is_whole and not following else step),
            sentences=[sentence] if deck.caption else [],
            stack=code.stack(step) if has_stack else None,
            so_far=stage.kind.step_count(step) if deck.caption else "",
            caption=sentence,
            is_step=True,
            extent=figures.extent,
        )
        slides.append(_noted(deck, step, parts, number, following or ""))
    return slides


def _sentence(deck: Deck, stop: Stop) -> str:
    """The step's sentence, after one on whatever was left out before it."""
    say, texts = deck.say, [sentence_of(deck.stage, stop.step)]
    if stop.follows_loop:
        texts.insert(0, say("slides.example.after-loop"))
    if stop.calls_skipped:
        texts.insert(0, say("slides.example.skipped", n=stop.calls_skipped))
    return say.sentences(texts)


def _noted(deck: Deck, step: Step, parts: Parts, number: int, following: str) -> Parts:
    """One step with its notes. Those of a call's own work take the mistakes in turn."""
    say, lecture, mistake = deck.say, deck.stage.lecture, ""
    ask = say("notes.step.ask", answer=following) if following else say("notes.step.ask-at-the-end")
    notes = NOTES.get(step.kind) if step.stack else "notes.step.afterwards."
    if notes is None:
        notes = "notes.step.own-work."
        mistakes = list(filter(None, [say(f"{notes}mistake"), lecture.slip, lecture.mistake]))
        mistake = mistakes[number % len(mistakes)]
    return deck.noted(notes, parts, ask, mistake, depth=len(step.stack) - 1)


def order(deck: Deck) -> list[Parts]:
    stage, say = deck.stage, deck.say
    root, digest = stage.solved.root, stage.solved.digest
    if not root.call.children:
        return []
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
    parts = Parts(deck.heading("order"), figure, [say.sentences(texts)])
    return [deck.noted("notes.order.", parts, n=root.call.height + 1)]
