"""The smallest cases, and why the others are the same problem again."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.tree import Branch, Layout
from dnc_gallery.record.visits import Visit, first_at, preorder
from dnc_gallery.scene.picture import Picture, centred, column, fit, wrapped_rows
from dnc_gallery.scene.view import Figure, Parts
from dnc_gallery.views.lesson.deck import Deck, for_slides

MOST_SHOWN, LEAST_SCALE = 9, 0.8


def _ran(visit: Visit) -> list[Visit]:
    """A call's children, without those that a cache answered, which are no base cases."""
    return [child for child in visit.children if not child.call.is_cached]


def smallest(deck: Deck) -> list[Parts]:
    stage, root = deck.stage, deck.stage.solved.root
    if problems := [for_slides(stage.varied(options)) for options in stage.lecture.smallest]:
        cases = [(small, small.solved.root) for small in problems]
    else:  # the smallest call that divides, after a call that it makes
        near = islice(preorder(first_at(root, root.call.height, 3), root.call.height), 200)
        last = [visit for visit in near if visit.call.height == 1 and _ran(visit)]
        above = min(last, key=lambda visit: stage.kind.size(visit.call), default=None)
        cases = [(stage, visit) for visit in ([_ran(above)[0], above] if above else [root])]

    @cache
    def case(owner: Stage, visit: Visit) -> Picture:
        picture = owner.kind.small_case(visit, 260 if visit.call.children else 130, bool(problems))
        name = owner.drawing.subject() if problems else ""
        return column([picture, centred(name, 30, "muted")], 10, 0.5)

    def cards(width: float, height: float) -> Picture:
        return fit(wrapped_rows([case(*pair) for pair in cases], width, 70, 40), width, height)

    heading = deck.heading("smallest")
    return [deck.noted("notes.smallest.", Parts(heading, cards, stage.drawing.base_case()))]


def _splitting(stage: Stage) -> Visit:
    """The call whose sub-problems are shown: the first that has several, if any has.

    A call that only starts the rule is passed over.
    """
    root = visit = stage.solved.root
    while len(visit.call.children) == 1:
        visit = visit.children[0]
    root = visit if visit.call.children else root
    starts = stage.solved.digest.has_starter and root.children and root.children[0].children
    return root.children[0] if starts else root


def figure(stage: Stage) -> Figure | None:
    """The problem over its sub-problems, all drawn alike, with as many as can be read."""
    top = _splitting(stage)

    def tree(children: Sequence[Visit], side: float) -> Picture:
        branches = [Branch(stage.kind.question(child, side / 2), child) for child in children]
        if more := len(top.children) - len(children):
            branches.append(Branch(centred(stage.say("common.and-more", n=more), 30, "muted")))
        return Layout(Branch(stage.kind.question(top, side), top, branches), 36, 56).picture()

    def draw(width: float, height: float) -> Picture:
        side = min(440, (height - 170) / 1.5, 1.76 * width / len(top.children))
        for count in range(min(MOST_SHOWN, len(top.children)), 0, -1):
            if (picture := tree(top.children[:count], side)).width * LEAST_SCALE <= width:
                break
        return fit(picture, width, height)

    return draw if top.children else None


def likeness(deck: Deck) -> list[Parts]:
    stage, say = deck.stage, deck.say
    if not stage.solved.root.call.children:
        return []
    same = stage.lecture.same or say("slides.idea.same-problem")
    heading = deck.heading("sub-problems")
    parts = Parts(heading, figure(stage), [same])
    return [deck.noted("notes.sub-problems.", parts, n=len(_splitting(stage).children))]
