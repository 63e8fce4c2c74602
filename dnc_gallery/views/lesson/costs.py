"""The cost: where the recurrence comes from, its tree, and how it is solved."""

from functools import partial

from dnc_gallery.analysis.tree import verdict
from dnc_gallery.analysis.working import method_of
from dnc_gallery.errors import notify
from dnc_gallery.notation import plain
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.picture import Picture, column, fit, label, table
from dnc_gallery.scene.slides import shrinking
from dnc_gallery.scene.view import Figure, Parts
from dnc_gallery.scene.words import Words
from dnc_gallery.views.cost import Case, Cost
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.recurrence_tree import calls_picture
from dnc_gallery.words.phrases import phrase

TABLE_TEXT = 36


def recurrence(deck: Deck) -> list[Parts]:
    """Where the recurrence comes from; or only the counts, if dnc cannot tell the recurrence."""
    cost, work = deck.cost, deck.stage.lecture.work
    if cost.cases:
        heading, texts = deck.heading("recurrence"), [cost.note, work, cost.totals]
    else:
        if cost.fault:
            notify(phrase("cost.note.left-out", fault=cost.fault))
        heading, texts = deck.heading("cost"), [work or cost.note, cost.totals]
    return [deck.noted("notes.recurrence.", Parts(heading, partial(_counts, cost), texts))]


def _tree_figure(deck: Deck) -> Figure | None:
    cases, stage = deck.cost.cases, deck.stage
    if not (cases and cases[0].found.form.branches and stage.lecture.has_tree):
        return None
    return shrinking(lambda: calls_picture(deck.say, cases[0].found, stage.room[0]))


def tree(deck: Deck) -> list[Parts]:
    if (figure := _tree_figure(deck)) is None:
        return []
    say, main = deck.say, deck.cost.cases[0]
    name, reason = verdict(say, main.found)
    heading = deck.title(say("slides.cost.in-the-tree", verdict=name))
    reason = _labelled(say, deck.cost.label(main), reason)
    return [deck.noted("notes.tree.", Parts(heading, figure, [reason]))]


def _labelled(say: Words, case: str, text: str) -> str:
    return say("common.named", name=case, subject=text) if case else text


def _stated(cost: Cost, case: Case, formulas: list[str]) -> str:
    text = cost.say("common.sentence", text=cost.say("common.comma").join(formulas))
    return _labelled(cost.say, cost.label(case), text)


def _concluded(
    deck: Deck, heading: str, texts: list[str], others: list[Case], method: str = ""
) -> Parts:
    """Sentences that end in the solution, which the other cases follow."""
    say, cost, main = deck.say, deck.cost, deck.cost.cases[0]
    conclusion = _labelled(say, cost.label(main), main.found.conclusion)
    if method:
        conclusion = say("slides.cost.by-method", conclusion=conclusion, method=method)
    further = [  # a case that makes no calls has no recurrence worth stating
        _stated(cost, case, case.formulas if case.found.form.branches else case.formulas[-1:])
        for case in others
    ]
    if average := deck.stage.lecture.average:
        further.append(_labelled(say, say("slides.cost.average"), average))
    caption = plain(say.sentences([*texts, say("common.sentence", text=conclusion), *further]))
    return Parts(heading, sentences=texts, conclusions=[conclusion, *further], caption=caption)


def _working(deck: Deck) -> list[str]:
    """The solver's first step only repeats the recurrence, and its last the solution."""
    return list(deck.stage.lecture.solution or [line.text for line in deck.cost.steps[1:-1]])


def solving(deck: Deck) -> list[Parts]:
    """How the recurrence is solved: its steps, their conclusion, and then the other cases."""
    say, cost = deck.say, deck.cost
    if not cost.cases:
        return []
    main, *others = cost.cases
    given = say.sentences([_stated(cost, main, main.formulas[:1]), say("slides.cost.base-cases")])
    parts = _concluded(deck, deck.heading("solving"), [given, *_working(deck)], others)
    return [deck.noted("notes.solving.", parts)]


def summary(deck: Deck) -> list[Parts]:
    """The recurrence, its reason and its solution on one slide, with as much more as fits."""
    say, cost, lecture = deck.say, deck.cost, deck.stage.lecture
    if not cost.cases:
        return recurrence(deck)
    main, *others = cost.cases
    others = [case for case in others if case.name != "k"]
    growth = main.found.conclusion.rpartition(" = ")[2]
    heading = deck.heading("worst" if main.name == "worst" else "summary", growth=growth)
    if "^" in heading:  # a title cannot set that exponent
        heading = deck.heading("cost")
    given = say.sentences([_stated(cost, main, main.formulas[:1]), cost.note])
    method = "" if lecture.solution else method_of(say, main.found)
    reasons = [given, lecture.work] if lecture.work else [given]
    if figure := _tree_figure(deck):
        for texts in (reasons, [say.sentences(reasons)]):
            parts = _concluded(deck, heading, texts, others, method)
            parts = deck.noted("notes.summary.", parts._replace(figure=figure))
            if len(deck.laid_out(parts)) == 1:
                return [parts]
    for texts in ([*reasons, *_working(deck)], reasons, [given]):
        parts = deck.noted("notes.summary.", _concluded(deck, heading, texts, others))
        if len(deck.laid_out(parts)) == 1:
            break
    return [parts]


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
