"""The order of a lesson, and those of its slides that need no file of their own."""

from collections.abc import Callable, Sequence
from functools import partial

from dnc_gallery.errors import RunFailed
from dnc_gallery.kinds.lecture import PARTS, Slide
from dnc_gallery.scene.picture import Picture, column
from dnc_gallery.scene.view import Parts
from dnc_gallery.views import code, rule
from dnc_gallery.views.lesson import costs, example, sub_problems
from dnc_gallery.views.lesson.deck import Deck, Topic
from dnc_gallery.views.questions import answer_of, question_of
from dnc_gallery.words.phrases import phrase


def topics(deck: Deck) -> list[Topic]:
    """All that the lesson could have, in order: the general topics, and the plugin's slides."""
    lecture = deck.stage.lecture
    if deck.code == "cpp" and not deck.code_file:
        code.program_of(deck.stage)  # it may be refused, whichever slides are kept
    own = lecture.slides() if lecture.slides else ()
    _check(lecture.without, [*PARTS, *(name for names in GENERAL.values() for name in names)])
    for slide in own:
        _check([slide.part], PARTS)
        _check([slide.before] if slide.before else [], list(GENERAL[slide.part]))
    found = []
    for part, general in GENERAL.items():
        for name in [*general, ""]:
            found += [
                Topic(deck, part, slide.name, partial(_own, slide=slide), slide.matters)
                for slide in own
                if (slide.part, slide.before) == (part, name)
            ]
            if name and not {part, name} & set(lecture.without):
                found.append(Topic(deck, part, name, general[name]))
    return found


def _check(names: Sequence[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            choices = ", ".join(dict.fromkeys(known))
            raise RunFailed(phrase("views.errors.no-such-topic", name=name, choices=choices))


def _own(deck: Deck, slide: Slide) -> list[Parts]:
    """A plugin's slide, with what it leaves out taken from the plugin's words."""
    say, fields = deck.say, {**deck.stage.drawing.terms(), **slide.fields}

    def entry(name: str) -> list[str]:
        return say.each(f"lesson.slides.{slide.name}.{name}", **fields)

    parts = Parts(
        slide.title or say.sentences(entry("title")) or slide.name,
        slide.figure,
        slide.sentences or entry("text"),
        slide.numbered,
        entry("conclusion"),
        is_answer=slide.is_answer,
    )
    ask, mistake, tell = (say.sentences(entry(name)) for name in ("ask", "mistake", "say"))
    return [deck.noted("notes.own.", parts, ask, mistake, tell)]


def _problem(deck: Deck) -> list[Parts]:
    stage, lecture = deck.stage, deck.stage.lecture

    def figure(width: float, height: float) -> Picture:
        if not lecture.pieces:
            return stage.kind.problem_figure(width, height)
        pieces = lecture.pieces(width, height / 6)
        given = stage.kind.problem_figure(width, height - pieces.height - 30)
        return column([given, pieces], 30, 0.5)

    heading = deck.heading("problem")
    return [
        deck.noted("notes.problem.", Parts(heading, figure, [*stage.problem, *lecture.setting]))
    ]


def _split(deck: Deck) -> list[Parts]:
    stage = deck.stage
    if not stage.solved.root.call.children:
        return []
    idea = rule.idea(stage)
    title = deck.title(stage.lecture.gist) if stage.lecture.gist else deck.heading("idea")
    parts = Parts(title, idea.figure, idea.sentences, idea.numbered)
    return [deck.noted("notes.idea.", parts, stage.lecture.question, stage.lecture.mistake)]


def _result(deck: Deck) -> list[Parts]:
    stage, heading = deck.stage, deck.heading("result")
    result = stage.lecture.result or deck.say.sentence(stage.drawing.summary())
    return [deck.noted("notes.result.", Parts(heading, stage.kind.answer_figure, [result]))]


def _listing(deck: Deck) -> list[Parts]:
    listings = code.listings(deck.stage, deck.code, deck.code_file)
    parts = Parts(deck.heading("code"), listings=listings)
    return [deck.noted("notes.code.", parts, mistake=deck.stage.lecture.slip)]


def _induction(deck: Deck) -> list[Parts]:
    """The proof. If the plugin has none, the slide says only what is to be shown."""
    say, lecture = deck.say, deck.stage.lecture
    claim = lecture.claim or say("slides.proof.usual-claim")
    basis = lecture.basis or say("slides.proof.usual-basis")
    step = lecture.step or say("slides.proof.usual-step")
    texts = [
        say("slides.proof.claim", text=claim),
        say("slides.proof.basis", text=basis),
        say("slides.proof.step", text=step),
    ]
    heading = deck.heading("induction")
    parts = Parts(heading, sub_problems.figure(deck.stage), texts, is_aside=True)
    return [deck.noted("notes.induction.", parts)]


def _question(deck: Deck) -> list[Parts]:
    parts = Parts(deck.heading("exercise"), *question_of(deck.exercise))
    return [deck.noted("notes.exercise.", parts, mistake=deck.stage.lecture.mistake)]


def _answer(deck: Deck) -> list[Parts]:
    parts = Parts(deck.heading("answer"), *answer_of(deck.exercise), is_answer=True)
    return [deck.noted("notes.answer.", parts._replace(working_title=deck.heading("working")))]


# Each part's general topics, in order. A summary of the cost is only for a lesson that is cut.
GENERAL: dict[str, dict[str, Callable[[Deck], Sequence[Parts]]]] = {
    "problem": {"problem": _problem},
    "smallest": {"smallest": sub_problems.smallest},
    "idea": {"split": _split, "likeness": sub_problems.likeness},
    "example": {"steps": example.in_full, "result": _result, "order": example.order},
    "code": {"listing": _listing},
    "proof": {"induction": _induction},
    "cost": {
        "recurrence": costs.recurrence,
        "tree": costs.tree,
        "solving": costs.solving,
        "summary": costs.summary,
    },
    "exercise": {"question": _question, "answer": _answer},
}
