"""What the speaker says and asks at each slide, and the mistake to watch for."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.views.lesson.deck import Notes


def usual(stage: Stage, section: str, **fields: int) -> Notes:
    """The notes under a section of the host's words. The fields are for its question."""
    say = stage.say
    return Notes(say(f"{section}say"), say(f"{section}ask", **fields), say(f"{section}mistake"))


def idea(stage: Stage) -> Notes:
    said, lecture = usual(stage, "notes.idea."), stage.lecture
    return Notes(said.say, lecture.question or said.ask, lecture.mistake or said.mistake)


def code(stage: Stage) -> Notes:
    said = usual(stage, "notes.code.")
    return said._replace(mistake=stage.lecture.slip or said.mistake)


def exercise(stage: Stage) -> Notes:
    said = usual(stage, "notes.exercise.")
    return said._replace(mistake=stage.lecture.mistake or said.mistake)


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
        told = say("notes.step.own-work.say", depth=depth)
        general = say("notes.step.own-work.mistake")
        mistakes = list(filter(None, [general, stage.lecture.slip, stage.lecture.mistake]))
        mistake = mistakes[number % len(mistakes)]
    if following:
        return Notes(told, say("notes.step.ask", answer=following), mistake)
    return Notes(told, say("notes.step.ask-at-the-end"), mistake)
