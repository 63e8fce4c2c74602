"""The order of a lesson, and those of its slides that need no file of their own."""

from pathlib import Path

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.picture import Picture, column
from dnc_gallery.scene.view import Parts
from dnc_gallery.views import code, rule
from dnc_gallery.views.lesson import costs, example, sub_problems
from dnc_gallery.views.lesson.deck import Deck, for_slides
from dnc_gallery.views.questions import answer_of, question_of


def points(stage: Stage, language: str | None, file: Path | None, caption: bool) -> list[Parts]:
    deck, say = Deck(stage), stage.say
    listings = code.listings(stage, language, file)  # first, since it may be refused
    _problem(deck)
    sub_problems.add_smallest(deck)
    if stage.solved.root.call.children:
        idea = rule.idea(stage)
        parts = Parts(say("slides.heading.idea"), idea.figure, idea.sentences, idea.numbered)
        deck.add("notes.idea.", parts, stage.lecture.question, stage.lecture.mistake)
        sub_problems.add_likeness(deck)
    example.add_steps(deck, language, caption, has_stack=file is None)  # its names are not ours
    heading, result = say("slides.heading.result"), say.sentence(stage.drawing.summary())
    deck.add("notes.result.", Parts(heading, stage.kind.answer_figure, [result]))
    example.add_order(deck)
    listed = Parts(say("slides.heading.code"), listings=listings)
    deck.add("notes.code.", listed, mistake=stage.lecture.slip)
    _induction(deck)
    costs.add_slides(deck)
    exercise = for_slides(stage.exercise())
    question = Parts(say("slides.heading.exercise"), *question_of(exercise))
    deck.add("notes.exercise.", question, mistake=stage.lecture.mistake)
    answer = Parts(say("slides.heading.answer"), *answer_of(exercise))
    deck.add("notes.answer.", answer._replace(working_title=say("slides.heading.working")))
    return deck.parts


def _problem(deck: Deck) -> None:
    stage, lecture = deck.stage, deck.stage.lecture

    def figure(width: float, height: float) -> Picture:
        if not lecture.pieces:
            return stage.kind.problem_figure(width, height)
        pieces = lecture.pieces(width, height / 6)
        given = stage.kind.problem_figure(width, height - pieces.height - 30)
        return column([given, pieces], 30, 0.5)

    heading = stage.say("slides.heading.problem", name=stage.name)
    deck.add("notes.problem.", Parts(heading, figure, [*stage.problem, *lecture.setting]))


def _induction(deck: Deck) -> None:
    """Add the proof. If the plugin has none, the slide says only what is to be shown."""
    say, lecture = deck.say, deck.stage.lecture
    claim = lecture.claim or say("slides.proof.usual-claim")
    basis = lecture.basis or say("slides.proof.usual-basis")
    step = lecture.step or say("slides.proof.usual-step")
    texts = [
        say("slides.proof.claim", text=claim),
        say("slides.proof.basis", text=basis),
        say("slides.proof.step", text=step),
    ]
    heading = say("slides.heading.induction")
    deck.add("notes.induction.", Parts(heading, sub_problems.figure(deck.stage), texts))
