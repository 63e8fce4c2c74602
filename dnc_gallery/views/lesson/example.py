"""The worked example in the order of execution, and the order of its calls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, zip_longest

from dnc_gallery.kinds.plain.nodes import framed
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import within
from dnc_gallery.scene.picture import Picture, centred, column, fit
from dnc_gallery.scene.view import Parts
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.step_code import code_for
from dnc_gallery.views.step_figure import StepFigures
from dnc_gallery.views.steps import as_finished, sentence_of
from dnc_gallery.views.tree import TINTS

FEW_STEPS, MOST_STEPS, MOST_THINNED, MOST_DEPTH = 14, 22, 28, 6
MOST_CALLS, LONGEST_WALK = 40, 400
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


def _thinned(steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, with only the last of each run of lines in any call but the first."""
    for is_inner_line, run in groupby(steps, lambda step: bool(step.moment) and step.path):
        lines = list(run)
        yield from lines[-1:] if is_inner_line else lines


def _first_branch(stage: Stage) -> tuple[int, ...]:
    """The path that always takes the first call which divides again."""
    call, path = stage.solved.root.call, []
    while len(path) < MOST_DEPTH and (inner := [c for c in call.children if c.children]):
        path.append(call.children.index(inner[0]))
        call = inner[0]
    return tuple(path)


def _at_most(steps: Iterable[Step], most: int) -> list[Step]:
    """The steps, or none if there are more than this."""
    found = list(islice(steps, most + 1))
    return found if len(found) <= most else []


def _every_step(stage: Stage, most: int) -> list[Step]:
    kind, solved = stage.kind, stage.solved
    if solved.digest.total > 2 * most:
        return []
    return _at_most(filter(kind.shows, kind.steps(solved.root.call.height)), most)


def worked_steps(stage: Stage) -> tuple[list[Step], bool]:
    """As many steps as a class will follow, and whether they reach the end of the run."""
    if steps := _every_step(stage, FEW_STEPS):
        return steps, True
    path = _first_branch(stage)
    for depth in range(len(path), -1, -1):
        steps = _at_most(_walk(stage, path[:depth]), MOST_STEPS)
        if steps := steps or _at_most(_thinned(_walk(stage, path[:depth])), MOST_THINNED):
            return steps, True
    steps = list(islice((step for step in _walk(stage, ()) if not step.moment), MOST_STEPS + 1))
    return steps[:MOST_STEPS], len(steps) <= MOST_STEPS


def _without_loops(steps: Sequence[Step], from_depth: int) -> list[Step]:
    """The steps without the rounds of any loop in the calls at this depth or deeper."""
    kept: list[Step] = []
    for (is_line, path), run in groupby(steps, lambda step: (bool(step.moment), step.path)):
        lines = list(run)
        if is_line and len(path) >= from_depth:
            places = [step.moment and step.moment.place for step in lines]
            times = Counter(places)
            if again := [at for at, place in enumerate(places) if times[place] > 1]:
                del lines[again[0] : again[-1] + 1]
        kept += lines
    return kept


def _without_middle_calls(steps: Sequence[Step]) -> list[Step]:
    """The steps with only the first and the last of each run of calls that are not opened."""
    kept: list[Step] = []
    for (is_unopened, _), run in groupby(steps, lambda s: (s.kind == "solve", s.path[:-1])):
        calls = list(run)
        kept += [calls[0], calls[-1]] if is_unopened and len(calls) > 2 else calls
    return kept


def _calls_between(earlier: Step, step: Step) -> int:
    """How many calls were left out between two that have one caller and are not opened."""
    are_alike = earlier.kind == step.kind == "solve" and earlier.path[:-1] == step.path[:-1]
    return max(0, step.path[-1] - earlier.path[-1] - 1) if are_alike and step.path else 0


def _grains(stage: Stage, wanted: int) -> Iterator[list[Step]]:
    """Ways to tell the whole run. Each opens more of the first branch, until that is too much."""
    path = _first_branch(stage)
    for depth in range(len(path) + 1):
        steps = _at_most(_walk(stage, path[:depth]), LONGEST_WALK)
        for from_depth in range(depth + 1, -1, -1):
            coarser = _without_loops(steps, from_depth)
            yield coarser
            yield (barest := [step for step in coarser if step.kind != "call" or not step.path])
        if not 0 < len(barest) < wanted:
            return


def steps_within(stage: Stage, wanted: int, most: int) -> list[Step]:
    """The whole run in as many steps as are `wanted`, or else in the fewest, up to `most`.

    There are none if even those are too many, since a run is never cut off in the middle.
    """
    full, is_whole = worked_steps(stage)
    if is_whole and len(full) <= wanted:
        return full
    grains = [steps for steps in _grains(stage, wanted) if 1 < len(steps) <= len(full)]
    grains += [full] if is_whole else []
    if fitting := [steps for steps in grains if len(steps) <= wanted]:
        return max(fitting, key=lambda steps: (sum(s.kind != "call" for s in steps), len(steps)))
    fewest = min(grains, key=len, default=[])
    return _at_most(fewest, most) or _at_most(_without_middle_calls(fewest), most)


def in_full(deck: Deck) -> list[Parts]:
    return told(deck, *worked_steps(deck.stage))


def told(deck: Deck, steps: Sequence[Step], is_whole: bool = True) -> list[Parts]:
    """A slide for each step."""
    stage, say, code = deck.stage, deck.say, code_for(deck.stage, deck.code)
    has_stack = deck.code != "none" and not deck.code_file  # a file's names are not ours
    deepest = max((len(step.path) for step in steps), default=0)
    figures = StepFigures(stage, deepest, steps, fill=True)
    sentences, slides = [sentence_of(stage, step) for step in steps], []
    numbered = enumerate(zip_longest(steps, sentences, sentences[1:]), 1)
    for number, (step, sentence, following) in numbered:
        if number > 1 and (skipped := _calls_between(steps[number - 2], step)):
            sentence = say.sentences([say("slides.example.skipped", n=skipped), sentence])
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
