"""The cost: where the recurrence comes from, its tree, and how it is solved."""

from dnc_gallery.analysis.tree import verdict
from dnc_gallery.notation import plain
from dnc_gallery.scene.formulas import formula, formula_paragraph
from dnc_gallery.scene.picture import SENTENCE_SIZE, Picture, boxed, column, fit, label, table
from dnc_gallery.scene.prose import text_pages
from dnc_gallery.scene.slides import as_figure
from dnc_gallery.scene.words import Words
from dnc_gallery.views.cost import Case, Cost
from dnc_gallery.views.lesson import notes
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.recurrence_tree import calls_picture

TABLE_TEXT = 36


def add_slides(deck: Deck) -> None:
    stage, say, cost = deck.stage, deck.say, Cost(deck.stage)
    if not cost.cases:
        texts = [stage.lecture.work or cost.note, cost.totals]
        deck.add(
            say("slides.heading.cost"),
            notes.recurrence(stage),
            lambda w, h: _counts(cost, w, h),
            texts,
        )
        return
    main = cost.cases[0]
    texts = [cost.note, stage.lecture.work, cost.totals]
    heading = say("slides.heading.recurrence")
    deck.add(heading, notes.recurrence(stage), lambda w, h: _counts(cost, w, h), texts)
    if main.found.form.branches and stage.lecture.has_tree:
        name, reason = verdict(say, main.found)
        heading = say("common.named", name=say("slides.heading.tree"), subject=name)
        reason = _labelled(say, cost.label(main), reason)
        tree = as_figure(calls_picture(say, main.found, stage.room[0]))
        deck.add(heading, notes.tree(stage), tree, [reason])
    _add_working(deck, cost)


def _labelled(say: Words, case: str, text: str) -> str:
    return say("common.named", name=case, subject=text) if case else text


def _add_working(deck: Deck, cost: Cost) -> None:
    """The steps as sentences, their conclusion, and then the other cases. Each names its case."""
    say, (main, *others), (width, height) = deck.say, cost.cases, deck.stage.room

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
    ends = [fit(formula(conclusion, 60, "depth1"), width)]
    ends += [formula_paragraph(text, width, SENTENCE_SIZE) for text in further]
    end = column(ends, 16)
    *pages, last = text_pages((width, height - end.height - 30), texts, formulas=True)
    shown = [boxed(page, width, height, (0, 0.2)) for page in (*pages, column([last, end], 30))]
    told = [*texts, say("common.sentence", text=conclusion), *further]
    heading = say("slides.heading.solving")
    deck.add_pages(heading, notes.solving(deck.stage), shown, plain(say.sentences(told)))


def _counts(cost: Cost, width: float, height: float) -> Picture:
    """The recurrence over this run's counts, with as many depths as there is room for."""
    parts = [fit(label(cost.equation, 50), width)] if cost.equation else []
    if cost.cases:
        parts = [fit(formula(str(cost.cases[0].found.equation), 54, "depth1"), width)]
        parts[:0] = [formula(text, 32, "muted") for text in [cost.label(cost.cases[0])] if text]
    parts.append(label(cost.say("slides.cost.counted"), 30, "muted"))
    header, *rows = cost.table
    most = max(4, int((height - column(parts, 16).height - 16) / (1.8 * TABLE_TEXT)) - 1)
    if len(rows) > most:
        rows[most - 3 : -2] = [["…", *[""] * (len(header) - 1)]]
    return column([*parts, fit(table(header, rows, TABLE_TEXT), width)], 16, 0.5)
