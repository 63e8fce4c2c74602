"""The type `choice`: four options on the cost, on the state after a step, or on the idea."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from dnc_gallery.documents.exam import costs, recurrences, states
from dnc_gallery.documents.exam.model import LETTERS, Options, Question, Step
from dnc_gallery.documents.exam.options import WRONG, Asked, Wrong
from dnc_gallery.documents.exam.request import Entry, Request
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.host.showing import Showing
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

CHOICE = "choice"


class _Topic(NamedTuple):
    """What a question chose. It travels to the later ones as the words of `Question.topic`."""

    name: str
    about: str
    letter: str
    subject: str


def questions(request: Request) -> list[Question]:
    entry, say = request.entry, request.say
    named = _named_about(entry)
    if entry.algorithm is None:
        if named not in (None, "cost"):
            raise BadInput(phrase("questions.errors.recurrence-about", about=named))
        found = [
            costs.of_recurrence(say, analysis, request.chance)._replace(subject=topic)
            for analysis, topic in recurrences.chosen(request)
        ]
        return _lettered(request, say("exam.recurrence.heading"), "cost", found)
    recurrences.refuse_case(entry)
    with request.showing() as showing:
        for about in [named] if named else _abouts_in_turn(request):
            if found := _ABOUTS[about](request, showing):
                return _lettered(request, showing.text_stage.name, about, found)
    why = phrase(f"questions.lacks.{named or 'all'}")
    raise BadInput(phrase("questions.errors.no-choice", question=quoted(entry.text), why=why))


def _named_about(entry: Entry) -> str | None:
    if (value := entry.settings.get("about")) is None:
        return None
    if (about := "" if value is True else str(value).strip().lower()) not in _ABOUTS:
        raise BadInput(phrase("questions.errors.about", value=quoted(about)))
    return about


def _earlier(request: Request, variant: int = 0) -> list[_Topic]:
    """The topics of the questions of multiple choice that one variant has so far."""
    topics = (question.topic for question in request.earlier[variant :: request.wanted])
    return [_Topic(*topic.split("\t")[1:]) for topic in topics if topic.startswith(f"{CHOICE}\t")]


def _subjects(request: Request, about: str, variant: int = 0) -> list[str]:
    own = request.entry.name, about
    return [topic.subject for topic in _earlier(request, variant) if topic[:2] == own]


def _abouts_in_turn(request: Request) -> list[str]:
    """First what this algorithm is not asked elsewhere, and of that what the paper has least of."""
    later = request.entries[len(request.earlier) // request.wanted :]
    asked = [(entry.name, _named_about(entry)) for entry in later if entry.type == CHOICE]
    asked += [(topic.name, topic.about) for topic in _earlier(request)]
    on_the_paper = Counter(about for _, about in asked)
    return sorted(
        request.chance.sample(list(_ABOUTS), len(_ABOUTS)),
        key=lambda about: (asked.count((request.entry.name, about)), on_the_paper[about]),
    )


def _on_cost(request: Request, showing: Showing) -> list[Asked]:
    """The variants ask for the same case, since one case is often easier than another."""
    stage, own = showing.text_stage, showing.algorithm.exam.recurrence
    if not (cases := costs.exact_cases({"n": own} if own else stage.stated)):
        return []
    case = min(
        request.chance.sample(sorted(cases), len(cases)), key=_subjects(request, "cost").count
    )
    found = [costs.of_algorithm(stage, cases, case, request.chance) for _ in range(request.wanted)]
    return [asked._replace(subject=case) for asked in found if len(asked.wrong) == WRONG]


def _on_state(request: Request, showing: Showing) -> list[Asked]:
    taken = {one for at in range(request.wanted) for one in _subjects(request, "state", at)}
    return states.of_algorithm(request, showing, taken)


def _on_idea(request: Request, showing: Showing) -> list[Asked]:
    """The variants take the plugin's ideas in turn."""
    say = showing.text_stage.say
    if not (names := say.names_in("choice.idea")):
        return []
    first = request.chance.randrange(len(names))
    if before := _subjects(request, "idea"):
        first = names.index(before[-1]) + 1
    return [_idea(say, name) for name in islice(cycle(names), first, first + request.wanted)]


def _idea(say: Words, name: str) -> Asked:
    key = f"choice.idea.{name}"
    question, right, wrong, why = (
        say.each(f"{key}.{part}") for part in ("question", "right", "wrong", "why")
    )
    is_whole = question and len(right) == 1 and len(wrong) == len(why) == WRONG
    if not is_whole or len({*right, *wrong}) <= WRONG:
        raise BadInput(phrase("questions.errors.idea", key=key))
    return Asked([say.sentences(question)], right[0], [*map(Wrong, wrong, why)], subject=name)


_ABOUTS: dict[str, Callable[[Request, Showing], list[Asked]]] = {
    "cost": _on_cost,
    "state": _on_state,
    "idea": _on_idea,
}


def _lettered(request: Request, title: str, about: str, found: Sequence[Asked]) -> list[Question]:
    """Give the right option a letter that its paper, and then its other variants, have least."""
    say, chance, letters = request.say, request.chance, LETTERS[: WRONG + 1]
    in_variants, made = Counter[str](), []
    for variant, asked in enumerate(found):
        on_paper = Counter(topic.letter for topic in _earlier(request, variant))
        letter = min(
            chance.sample(letters, len(letters)), key=lambda one: (on_paper[one], in_variants[one])
        )
        in_variants[letter] += 1
        wrong = dict(
            zip(letters.replace(letter, ""), chance.sample(asked.wrong, WRONG), strict=True)
        )
        options = Options([wrong[one].text if one in wrong else asked.right for one in letters])
        key = [
            say("questions.choice.answer", letter=letter, text=asked.right),
            *filter(None, [asked.reason]),
            *(say("questions.choice.wrong", letter=one, why=wrong[one].why) for one in wrong),
        ]
        body = [say("questions.choice.task"), *asked.stem, options]
        scheme = [Step(say("questions.choice.scheme", letter=letter))]
        topic = "\t".join([CHOICE, *_Topic(request.entry.name, about, letter, asked.subject)])
        made.append(Question(title, body, key, scheme, topic))
    return made
