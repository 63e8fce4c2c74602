"""A lesson's exercise as homework: its answer is only in the speaker's notes."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from dnc_gallery.notation import plain
from dnc_gallery.scene.view import Parts, uncoloured
from dnc_gallery.views.lesson.deck import Deck, Topic

MOST_LINES = 40


def as_homework(deck: Deck, topics: Sequence[Topic]) -> list[Topic]:
    exercise = [topic for topic in topics if topic.part == "exercise"]
    answers = [parts for topic in exercise for parts in topic.parts if parts.is_answer]
    lines = [deck.say("notes.homework")]
    # The slide may leave the working to its figure, and a marking scheme has it in words.
    steps = () if deck.exercise.solved.fills_grid else deck.exercise.marked_steps()
    for parts in answers:
        if parts.topic == "answer" and steps:
            lines += (f"{number}. {plain(text)}" for number, text in enumerate(steps, 1))
            continue
        for number, text in enumerate([*parts.sentences, *parts.conclusions], 1):
            lines.append(f"{number}. {plain(text)}" if number <= parts.numbered else plain(text))
        if parts.topic == "answer":  # which may be only in its figure
            lines += map(uncoloured, islice(deck.exercise.kind.answer_lines(), MOST_LINES))

    def unanswered(topic: Topic) -> Topic:
        asked: list[Parts] = [
            p._replace(notes="\n".join(lines)) for p in topic.parts if not p.is_answer
        ]
        return replace(topic, make=lambda _: asked)

    return list(map(unanswered, exercise))
