"""Recurrences to solve, whose variants all fall under one case of the master theorem."""

from collections import Counter
from itertools import product
from typing import NamedTuple

from dnc_gallery.analysis.analysis import Analysis, analyse
from dnc_gallery.analysis.working import working
from dnc_gallery.documents.exam.model import Equation, Part, Question, Room, Step
from dnc_gallery.documents.exam.request import Entry, Request
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import phrase

NAME, CASES = "recurrence", ("1", "2", "3")
MOST_CALLS, FACTORS = 64, ("", "2", "3")
WEIGHTS = 1, 1, 2, 1  # of a and b, of the leaves, of the comparison with f, and of the growth


class Chosen(NamedTuple):
    analysis: Analysis
    topic: str


def questions(request: Request) -> list[Question]:
    say, found = request.say, []
    for analysis, topic in chosen(request):
        task = say.sentences([say("exam.recurrence.task"), say("exam.recurrence.conditions")])
        lines = working(say, analysis)[1:]
        scheme = [Step(line.text, weight) for line, weight in zip(lines, WEIGHTS, strict=True)]
        equation = Equation(str(analysis.equation))
        key: list[Part] = [
            equation,
            Equation(analysis.conclusion),
            say("questions.recurrence.other-methods"),
        ]
        heading = say("exam.recurrence.heading")
        found.append(Question(heading, [task, equation, Room(7)], key, scheme, topic))
    return found


def chosen(request: Request) -> list[Chosen]:
    """One for each variant. Those that differ in more than a constant factor come first."""
    case, taken = _case(request), {question.topic for question in request.earlier}
    shapes = _shapes(case)
    request.chance.shuffle(shapes)
    factors = [request.chance.sample(FACTORS, 3) for _ in shapes]
    offered = [
        (shape, own[turn]) for turn in range(3) for shape, own in zip(shapes, factors, strict=True)
    ]

    def topic(shape: str, factor: str) -> str:
        return f"{NAME} {case} {shape.format(factor)}"

    def is_taken(shape: str, *among: str) -> bool:
        return any(one.endswith(topic(shape, factor)) for one in taken for factor in among)

    offered.sort(key=lambda pair: (is_taken(*pair), is_taken(pair[0], *FACTORS)))
    return [
        Chosen(analyse(shape.format(factor)), topic(shape, factor))
        for shape, factor in offered[: request.wanted]
    ]


def _shapes(case: str) -> list[str]:
    """Each has several calls, work that grows, whole exponents, and a gap for a constant factor."""
    found = []
    for ratio, critical, power in product(range(2, 6), (1, 2, 3), (1, 2, 3)):
        own = "1" if power < critical else "2" if power == critical else "3"
        if own == case and ratio**critical <= MOST_CALLS:
            work = "n" if power == 1 else f"n^{power}"
            found.append(f"T(n) = {ratio**critical}T(n/{ratio}) + {{}}{work}")
    return found


def _case(request: Request) -> str:
    """The case that the entry names, or else one of those that the paper has least of."""
    if "case" in request.entry.settings:
        return _named_case(request.entry)
    others = [entry for entry in request.entries if entry.name == NAME and not entry.algorithm]
    used = Counter(_named_case(entry) for entry in others if "case" in entry.settings)
    for entry, question in zip(request.entries, request.earlier[:: request.wanted], strict=False):
        if entry in others and "case" not in entry.settings:
            used[question.topic.partition(f"{NAME} ")[2][0]] += 1
    return min(request.chance.sample(CASES, len(CASES)), key=used.__getitem__)


def _named_case(entry: Entry) -> str:
    value = entry.settings["case"]
    if (case := "" if value is True else value.strip()) not in CASES:
        raise BadInput(phrase("questions.errors.case", value=quoted(case)))
    return case


def refuse_case(entry: Entry) -> None:
    if "case" in entry.settings:
        raise BadInput(phrase("questions.errors.case-of-algorithm", name=entry.name))
