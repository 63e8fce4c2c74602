"""The type design: a new problem to solve by divide and conquer, from those that plugins offer."""

from collections.abc import Mapping, Sequence

from dnc_gallery.analysis.analysis import analyse
from dnc_gallery.analysis.working import method_of
from dnc_gallery.documents.exam.model import Item, Part, Question, Room, Step
from dnc_gallery.documents.exam.request import Request
from dnc_gallery.errors import BadInput, RunFailed, notify, quoted, unknown
from dnc_gallery.kinds.design import Design
from dnc_gallery.kinds.program import Program
from dnc_gallery.options import flag_of
from dnc_gallery.reading.blocks import Code
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import Phrasebook, phrase

TOPIC = "design "  # and then the problem's name
ANSWER_LINES, TRIES = 18, 10
# The steps of a marking scheme that each problem words, and those that are the same for all.
OWN_WEIGHTS = {"scheme.idea": 4, "scheme.base": 2, "scheme.code": 5}
RECURRENCE_WEIGHT, COST_WEIGHT = 2, 2


def questions(request: Request) -> Sequence[Question]:
    entry = request.entry
    if entry.options:
        option = flag_of(min(entry.options)).lstrip("-")
        raise BadInput(phrase("design.errors.option", question=quoted(entry.text), option=option))
    own = {one.name: one for one in entry.algorithm.designs} if entry.algorithm else {}
    installed = {one.name: one for other in request.host.algorithms() for one in other.designs}
    installed |= own
    if not installed:
        raise BadInput(phrase("design.errors.none"))
    if "problem" in entry.settings:
        chosen = [_named(request, installed)] * request.wanted
    else:
        chosen = _drawn(request, installed, own)
    made = {design: _question(request.say, design) for design in dict.fromkeys(chosen)}
    return [made[design] for design in chosen]


def _name_in(settings: Mapping[str, object]) -> str:
    return str(settings.get("problem", "")).strip().lower()


def _named(request: Request, installed: Mapping[str, Design]) -> Design:
    name = _name_in(request.entry.settings)
    if name not in installed:
        raise unknown(phrase("design.errors.problem"), name, sorted(installed))
    if any(question.topic == TOPIC + name for question in request.earlier):
        raise BadInput(phrase("design.errors.twice", name=name))
    return installed[name]


def _drawn(
    request: Request, installed: Mapping[str, Design], own: Mapping[str, Design]
) -> list[Design]:
    """A problem for each variant, all of one difficulty, and none that its paper has already.

    It matters most that they differ, then that they are the algorithm's own, and then that no
    other variant has them under another number.
    """
    named = {_name_in(entry.settings) for entry in request.entries}
    free = [installed[name] for name in sorted(installed) if name not in named]
    topics = [question.topic for question in request.earlier]
    papers = [topics[variant :: request.wanted] for variant in range(request.wanted)]

    def dealt(difficulty: int) -> list[Design]:
        """Or nothing, if some paper has every problem of this difficulty."""
        pool = [design for design in free if design.difficulty == difficulty]
        request.chance.shuffle(pool)
        pool.sort(key=lambda design: (design.name not in own, TOPIC + design.name in topics))
        chosen: list[Design] = []
        for paper in papers:
            new = [design for design in pool if TOPIC + design.name not in paper]
            if not new:
                return []
            chosen.append(min(new, key=chosen.count))
        return chosen

    def merit(chosen: list[Design]) -> tuple[int, int, int]:
        names = {design.name for design in chosen}
        return len(names), len(names & own.keys()), sum(TOPIC + n not in topics for n in names)

    difficulties = sorted({design.difficulty for design in free})
    request.chance.shuffle(difficulties)
    best = max(map(dealt, difficulties * TRIES), key=merit, default=[])
    if not best:
        raise BadInput(phrase("design.errors.too-many", n=len(installed)))
    if len(set(best)) < request.wanted:
        notify(phrase("exam.notices.few-questions", name=request.entry.text, n=len(set(best))))
    return best


def _question(say: Words, design: Design) -> Question:
    own = Words(say.lang, Phrasebook(design.words).translations)

    def told(key: str) -> list[str]:
        if not (texts := own.each(key)):
            raise RunFailed(phrase("slips.missing", file=design.words.name, key=key))
        return texts

    found = analyse(design.recurrence)
    recurrence, cost = str(found.equation), found.answer.growth.formula(found.equation.variable)
    lines = Program(design.words.with_suffix(".cpp"), "").lines(own)
    tasks = say("design.ask.idea"), say("design.ask.code"), say("design.ask.cost")
    body: list[Part] = [
        *told("statement"),
        say.sentences(told("example")),
        say("design.ask.bound", cost=cost),
        *(Item(number, task) for number, task in enumerate(tasks, 1)),
        Room(ANSWER_LINES),
    ]
    solved = say("design.key.solved", method=method_of(say, found), solution=found.conclusion)
    key: list[Part] = [
        Item(1, say.sentences(told("idea"))),
        Item(2, say("design.key.code")),
        Code(0, "\n".join(line.text for line in lines), "cpp"),
        Item(
            3, say.sentences([*told("work"), say("design.key.cost", recurrence=recurrence), solved])
        ),
    ]
    scheme = [Step(say.sentences(told(step)), weight) for step, weight in OWN_WEIGHTS.items()]
    scheme.append(Step(say("design.scheme.recurrence", recurrence=recurrence), RECURRENCE_WEIGHT))
    scheme.append(Step(say("design.scheme.cost", solution=found.conclusion), COST_WEIGHT))
    title = say("design.title", name=told("title")[0])
    return Question(title, body, key, scheme, TOPIC + design.name)
