"""What the speaker says and asks at each slide, and the mistake to watch for."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.views.lesson.deck import Notes


def problem(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.problem.say"),
        say("notes.problem.ask"),
        say("notes.problem.mistake"),
    )


def smallest(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.smallest.say"),
        say("notes.smallest.ask"),
        say("notes.smallest.mistake"),
    )


def idea(stage: Stage) -> Notes:
    say, lecture = stage.say, stage.lecture
    return Notes(
        say("notes.idea.say"),
        lecture.question or say("notes.idea.ask"),
        lecture.mistake or say("notes.idea.mistake"),
    )


def likeness(stage: Stage, parts: int) -> Notes:
    say = stage.say
    return Notes(
        say("notes.sub-problems.say"),
        say("notes.sub-problems.ask", n=parts),
        say("notes.sub-problems.mistake"),
    )


def step(stage: Stage, step: Step, number: int, following: str) -> Notes:
    say, depth = stage.say, len(step.stack) - 1
    if not step.stack:
        told = say("notes.step.afterwards.say")
        mistake = say("notes.step.afterwards.mistake")
    elif step.kind == "solve":
        told = say("notes.step.not-opened.say")
        mistake = say("notes.step.not-opened.mistake")
    elif step.kind == "base":
        told = say("notes.step.base-case.say")
        mistake = say("notes.step.base-case.mistake")
    elif step.kind == "call":
        told = say("notes.step.call.say", depth=depth)
        mistake = say("notes.step.call.mistake")
    else:
        told = say(
            "notes.step.own-work.say",
            depth=depth,
        )
        general = say("notes.step.own-work.mistake")
        mistakes = list(filter(None, [general, stage.lecture.slip, stage.lecture.mistake]))
        mistake = mistakes[number % len(mistakes)]
    if following:
        return Notes(told, say("notes.step.ask", answer=following), mistake)
    return Notes(told, say("notes.step.ask-at-the-end"), mistake)


def result(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.result.say"),
        say("notes.result.ask"),
        say("notes.result.mistake"),
    )


def order(stage: Stage) -> Notes:
    say, root = stage.say, stage.solved.root.call
    return Notes(
        say("notes.order.say"),
        say("notes.order.ask", n=root.height + 1),
        say("notes.order.mistake"),
    )


def code(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.code.say"),
        say("notes.code.ask"),
        stage.lecture.slip or say("notes.code.mistake"),
    )


def induction(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.induction.say"),
        say("notes.induction.ask"),
        say("notes.induction.mistake"),
    )


def recurrence(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.recurrence.say"),
        say("notes.recurrence.ask"),
        say("notes.recurrence.mistake"),
    )


def tree(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.tree.say"),
        say("notes.tree.ask"),
        say("notes.tree.mistake"),
    )


def solving(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.solving.say"),
        say("notes.solving.ask"),
        say("notes.solving.mistake"),
    )


def exercise(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.exercise.say"),
        say("notes.exercise.ask"),
        stage.lecture.mistake or say("notes.exercise.mistake"),
    )


def answer(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("notes.answer.say"),
        say("notes.answer.ask"),
        say("notes.answer.mistake"),
    )
