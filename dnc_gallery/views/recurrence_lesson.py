"""A solved recurrence as a worked example: a slide that sets it out, and then its working."""

import re
from collections.abc import Sequence

from dnc_gallery.analysis.analysis import Analysis
from dnc_gallery.analysis.master import MasterCases
from dnc_gallery.analysis.tree import verdict, why_no_tree
from dnc_gallery.analysis.working import conclusion_of, method_of, working
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.slides import as_figure, shrinking
from dnc_gallery.scene.view import Figure, Parts
from dnc_gallery.views.lesson.deck import Deck
from dnc_gallery.views.recurrence_tree import calls_picture

LONGEST_SHOWN = 60  # digits of a value in a figure
LONGEST_IN_TITLE = 22  # ems
SETTING_STEPS = 2  # how the recurrence is read, and which method suits it


def shortened(text: str) -> str:
    """The text with only the ends of any very long number, and the count of its digits."""
    return re.sub(
        rf"[0-9]{{{LONGEST_SHOWN},}}", lambda n: f"{n[0][:20]}…{n[0][-5:]} ({len(n[0]):,})", text
    )


def worked_example(stage: Stage, most: int | None) -> list[Parts]:
    """The slides, in order. If there may be only so many, the working is what stays."""
    deck, found = Deck(stage, None, None, True), stage.solved.details
    texts = [shortened(line.text) for line in working(stage.say, found)]
    if isinstance(found, Analysis) and not why_no_tree(found):
        slides = [_tree(deck, found), _working(deck, found, texts)]
    elif len(texts) > SETTING_STEPS:
        setting, rest = texts[:SETTING_STEPS], texts[SETTING_STEPS:]
        slides = [
            _setting(deck, found, setting),
            _under_equation(deck, found, _working(deck, found, rest)),
        ]
    else:
        slides = [_under_equation(deck, found, _working(deck, found, texts))]
    if most and sum(len(deck.laid_out(parts)) for parts in slides) > most:
        slides = [_working(deck, found, texts)]
    return [parts._replace(part="cost") for parts in slides]


def _title(deck: Deck, found: Analysis | MasterCases, subject: str) -> str:
    """A title begins with the recurrence, if that can be read on part of one line."""
    name = plain(str(found.equation))
    if "^" in name or text_width(name) > LONGEST_IN_TITLE:
        name = deck.say("solve.heading.recurrence")
    return deck.say("common.named", name=name, subject=subject)


def _equation(found: Analysis | MasterCases) -> Figure:
    return as_figure(formula(str(found.equation), 88, "accent-a"))


def _under_equation(deck: Deck, found: Analysis | MasterCases, parts: Parts) -> Parts:
    """The slide with the recurrence set large over its sentences, if they leave it room."""
    fuller = parts._replace(figure=_equation(found))
    return fuller if len(deck.laid_out(fuller)) == 1 else parts


def _tree(deck: Deck, found: Analysis) -> Parts:
    name, reason = verdict(deck.say, found)
    figure = shrinking(lambda: calls_picture(deck.say, found, deck.stage.room[0]))
    parts = Parts(_title(deck, found, name), figure, [reason], topic="tree")
    return deck.noted("notes.tree.", parts)


def _setting(deck: Deck, found: Analysis | MasterCases, texts: Sequence[str]) -> Parts:
    title = _title(deck, found, deck.say("slides.solve.setting"))
    return deck.noted("notes.setting.", Parts(title, _equation(found), texts, topic="recurrence"))


def _working(deck: Deck, found: Analysis | MasterCases, texts: Sequence[str]) -> Parts:
    """The steps, numbered, over their conclusion. An exact answer follows that."""
    say, title = deck.say, _title(deck, found, method_of(deck.say, found))
    if isinstance(found, MasterCases):  # each case has a conclusion of its own
        return deck.noted("notes.working.", Parts(title, sentences=texts, topic="solving"))
    conclusion = conclusion_of(say, found)
    growth = say("solve.answer.growth", formula=conclusion)
    at = next(at for at, text in enumerate(texts) if text.startswith(growth))
    steps, further = texts[:at], [texts[at].removeprefix(growth).strip(), *texts[at + 1 :]]
    parts = Parts(
        title,
        sentences=steps,
        numbered=len(steps) if len(steps) > 1 else 0,
        conclusions=[conclusion, *filter(None, further)],
        caption=plain(say.sentences(texts)),
        topic="solving",
    )
    return deck.noted("notes.working.", parts)
