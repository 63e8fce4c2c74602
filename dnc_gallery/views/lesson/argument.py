"""The order of a lesson, and those of its slides that need no file of their own."""

from pathlib import Path

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.picture import Picture, column
from dnc_gallery.scene.prose import BESIDE
from dnc_gallery.scene.slides import as_figure
from dnc_gallery.scene.view import Apart, Frame
from dnc_gallery.views import code, rule
from dnc_gallery.views.lesson import costs, example, notes, sub_problems
from dnc_gallery.views.lesson.deck import Deck, for_slides
from dnc_gallery.views.questions import answer_of, question_of


def slides(stage: Stage, language: str | None, file: Path | None, caption: bool) -> list[Frame]:
    deck, say = Deck(stage), stage.say
    listing = code.pages(stage, language, file)  # first, since it may be refused
    _problem(deck)
    sub_problems.add_smallest(deck)
    if stage.solved.root.call.children:
        idea = rule.figure(stage)
        apart = idea.apart or Apart(as_figure(idea.picture))
        deck.add(say("slides.heading.idea"), notes.idea(stage), *apart)
        sub_problems.add_likeness(deck)
    example.add_steps(deck, language, caption, has_stack=file is None)  # its names are not ours
    result = [say.sentence(stage.drawing.summary())]
    deck.add(say("slides.heading.result"), notes.result(stage), stage.kind.answer_figure, result)
    example.add_order(deck)
    deck.add_pages(say("slides.heading.code"), notes.code(stage), listing, "")
    _induction(deck)
    costs.add_slides(deck)
    exercise = for_slides(stage.exercise())
    deck.add(say("slides.heading.exercise"), notes.exercise(stage), *question_of(exercise))
    _answer(deck, answer_of(exercise))
    return deck.slides


def _answer(deck: Deck, answer: Apart) -> None:
    """Long working gets its own slide, where it cannot stand beside the figure."""
    (figure, texts, numbered), said = answer, notes.answer(deck.stage)
    if len(texts) > 3 and figure(*deck.stage.room).width > deck.stage.room[0] - BESIDE:
        deck.add(deck.say("slides.heading.answer"), said, figure, texts[numbered:])
        deck.add(deck.say("slides.heading.working"), said, None, texts[:numbered], numbered)
    else:
        deck.add(deck.say("slides.heading.answer"), said, figure, texts, numbered)


def _problem(deck: Deck) -> None:
    stage, lecture = deck.stage, deck.stage.lecture

    def figure(width: float, height: float) -> Picture:
        if not lecture.pieces:
            return stage.kind.problem_figure(width, height)
        pieces = lecture.pieces(width, height / 6)
        given = stage.kind.problem_figure(width, height - pieces.height - 30)
        return column([given, pieces], 30, 0.5)

    heading = stage.say("slides.heading.problem", name=stage.name)
    deck.add(heading, notes.problem(stage), figure, [*stage.problem, *lecture.setting])


def _induction(deck: Deck) -> None:
    """Without the plugin's own proof, the slide says only what is to be shown."""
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
    deck.add(heading, notes.induction(deck.stage), sub_problems.figure(deck.stage), texts)
