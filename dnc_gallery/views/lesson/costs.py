"""The cost: where the recurrence comes from, its tree, and how it is solved."""

from functools import partial

from dnc_gallery.analysis.tree import verdict
from dnc_gallery.errors import notify
from dnc_gallery.notation import plain
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.picture import Picture, column, fit, label, table
from dnc_gallery.scene.slides import shrinking
from dnc_gallery.scene.view import Parts
from dnc_gallery.scene.words import Words
from dnc_gallery.views.cost import Case, Cost
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.recurrence_tree import calls_picture
from dnc_gallery.words.phrases import phrase

TABLE_TEXT = 36


def add_slides(deck: Deck) -> None:
    stage, say, cost = deck.stage, deck.say, Cost(deck.stage)
    counts = partial(_counts, cost)
    if not cost.cases:
        if cost.fault:
            notify(phrase("cost.note.left-out", fault=cost.fault))
        texts = [stage.lecture.work or cost.note, cost.totals]
        deck.add("notes.recurrence.", Parts(say("slides.heading.cost"), counts, texts))
        return
    main = cost.cases[0]
    texts = [cost.note, stage.lecture.work, cost.totals]
    deck.add("notes.recurrence.", Parts(say("slides.heading.recurrence"), counts, texts))
    if main.found.form.branches and stage.lecture.has_tree:
        name, reason = verdict(say, main.found)
        heading = say("common.named", name=say("slides.heading.tree"), subject=name)
        reason = _labelled(say, cost.label(main), reason)
        tree = shrinking(lambda: calls_picture(say, main.found, stage.room[0]))
        deck.add("notes.tree.", Parts(heading, tree, [reason]))
    _add_working(deck, cost)


def _labelled(say: Words, case: str, text: str) -> str:
    return say("common.named", name=case, subject=text) if case else text


def _add_working(deck: Deck, cost: Cost) -> None:
    """Add how the recurrence is solved: its steps, their conclusion, and then the other cases."""
    say, (main, *others) = deck.say, cost.cases

    def stated(case: Case, formulas: list[str]) -> str:
        return _labelled(
            say, cost.label(case), say("common.sentence", text=say("common.comma").join(formulas))
        )

    # The first step only repeats the recurrence, and the last its solution.
    base = say("slides.cost.base-cases")
    steps = deck.stage.lecture.solution or [line.text for line in cost.steps[1:-1]]
    texts = [say.sentences([stated(main, main.formulas[:1]), base]), *steps]
    conclusion = _labelled(say, cost.label(main), main.found.conclusion)
    further = [stated(case, case.formulas) for case in others]
    if average := deck.stage.lecture.average:
        further.append(_labelled(say, say("slides.cost.average"), average))
    caption = plain(say.sentences([*texts, say("common.sentence", text=conclusion), *further]))
    parts = Parts(say("slides.heading.solving"), sentences=texts, caption=caption)
    deck.add("notes.solving.", parts._replace(conclusions=[conclusion, *further]))


def _counts(cost: Cost, width: float, height: float) -> Picture:
    """The recurrence over this run's counts, with as many depths as there is room for."""
    parts = [fit(label(cost.equation, 50), width)] if cost.equation else []
    if cost.cases:
        parts = [fit(formula(str(cost.cases[0].found.equation), 54, "depth1"), width)]
        if case := cost.label(cost.cases[0]):
            parts.insert(0, formula(case, 32, "muted"))
    parts.append(label(cost.say("slides.cost.counted"), 30, "muted"))
    header, *rows = cost.table
    most = max(4, int((height - column(parts, 16).height - 16) / (1.8 * TABLE_TEXT)) - 1)
    if len(rows) > most:
        rows[most - 3 : -2] = [["…", *[""] * (len(header) - 1)]]
    return column([*parts, fit(table(header, rows, TABLE_TEXT), width)], 16, 0.5)
