"""Questions for an exam: several of one sort that differ, and are about equally hard."""

from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from math import log
from operator import eq
from random import Random
from typing import Any, NamedTuple

from dnc_gallery.analysis.analysis import analyse
from dnc_gallery.analysis.working import working
from dnc_gallery.documents.exam.figures import figure_parts
from dnc_gallery.documents.exam.model import FIGURE_ROOM, Drawn, Item, Part, Question, Room
from dnc_gallery.documents.exam.request import Request
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.geometry import Window
from dnc_gallery.host import exercises
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.marks import Text
from dnc_gallery.scene.picture import fit, row
from dnc_gallery.scene.slides import as_figure
from dnc_gallery.scene.view import Apart, uncoloured
from dnc_gallery.scene.words import Words
from dnc_gallery.views import code
from dnc_gallery.views.questions import answer_of, question_of, ties_of
from dnc_gallery.words.phrases import phrase

SPARE, TRIES = 12, 4  # candidates beyond those wanted, and draws for each
ALIKE = 1.1  # a ratio of efforts that is as good as none


class Posed(NamedTuple):
    """A question and its key as figures with sentences."""

    title: str
    asked: Apart
    answer: Apart
    answered_in_place: bool = False
    stage: Stage | None = None


class _Candidate(NamedTuple):
    stage: Stage
    effort: float
    answer: list[str]  # word by word


def _proposals(showing: Showing, fixed: Container[str], chance: Random) -> Iterator[dict[str, Any]]:
    """Options for new questions: the plugin's exercise, varied in the first way it allows."""
    algorithm, example = showing.algorithm, showing.solved
    if algorithm.exercise:
        usual = dict(algorithm.exercise(example))
    else:
        other, window = exercises.exercise(algorithm, example, showing.settings.time_limit)
        usual = {
            n: v for n, v in other.options.items() if v != example.options[n] and n not in fixed
        }
        usual["window"] = window if usual else None
    variant, numbers = showing.text_stage.lecture.variant, exercises.shrinking_numbers(example)
    free = [name for name, value in numbers.items() if value > 2 and name not in fixed]
    while True:
        own: Mapping[str, Any] = {}
        if variant:
            own = variant(chance)
        elif "seed" in example.options:
            own = {"seed": chance.randrange(1, 10**6)}
        elif (
            not (own := exercises.other_lists(algorithm, example, chance))
            and free
            and not example.fills_grid
        ):
            value = usual.get(name := chance.choice(free)) or numbers[name]
            own = {name: value + chance.randint(-2, max(2, value // 4))}
        yield {name: value for name, value in {**usual, **own}.items() if name not in fixed}


def _exercises(
    showing: Showing, fixed: Container[str], tries: int, chance: Random
) -> Iterator[exercises.Exercise]:
    """Solved problems to set as questions.

    Where the `fixed` options rule out every proposal, only the seed is varied, or nothing.
    """
    algorithm, example = showing.algorithm, showing.solved
    is_guess = not (algorithm.exercise or showing.text_stage.lecture.variant)
    seeds = ({"seed": chance.randrange(1, 10**6)} for _ in range(0 if "seed" in fixed else tries))
    for proposals in (islice(_proposals(showing, fixed, chance), tries), seeds):
        has_found = False
        for changes in proposals:
            # A guess may break an assumption that the plugin never checks.
            with suppress(Exception if is_guess else BadInput):
                solved, window = exercises.changed(
                    algorithm, example, changes, showing.settings.time_limit
                )
                if not is_guess or exercises.is_worth_doing(solved, example):
                    has_found = True
                    window = window or (exercises.part_of(solved) if is_guess else None)
                    yield exercises.Exercise(
                        solved, _moved(window, solved, chance) if is_guess else window
                    )
        if has_found:
            return
    yield exercises.Exercise(example)


def _moved(window: Window | None, solved: Solved, chance: Random) -> Window | None:
    """The window, moved at random to any block of its size."""
    if window is None:
        return None
    top, left = (
        chance.randrange(n // side) * side
        for n, side in zip(solved.grid.shape, window.shape, strict=True)
    )
    return window._replace(row=top, col=left)


def _lacks_data(stage: Stage, texts: list[str]) -> bool:
    """Whether a question, whose figure has these texts, or its key would leave numbers out."""
    if isinstance(given := stage.solved.details, list):
        return len(texts) < len(given)
    return stage.kind.abridges_problem


def _asked(stage: Stage) -> Apart:
    """A question's figure and sentences. It shows the rule, if the plugin words no task."""
    figure, sentences, _ = question_of(stage)
    texts = [mark.text for mark in figure(*FIGURE_ROOM).marks() if isinstance(mark, Text)]
    if _lacks_data(stage, texts):
        raise TooLarge(phrase("exam.errors.no-room", name=stage.name))
    if stage.lecture.task:
        return Apart(figure, sentences)
    listing = code.pages(stage, None, None)[0]
    return Apart(
        lambda w, h: row([fit(listing, w * 0.6, h, 0.7), figure(w * 0.38, h)], w * 0.02), sentences
    )


def _effort(stage: Stage) -> float:
    """How hard a question is: the logarithm of its calls and their work."""
    if not stage.solved.recursive:
        return 0
    return log(sum(level.calls + level.work for level in stage.kind.levels))


def _answer_words(stage: Stage) -> list[str]:
    texts = map(uncoloured, stage.kind.answer_lines())
    return [word for text in texts for word in text.rpartition("|")[2].split()]


def _unlike(candidates: list[_Candidate], wanted: int) -> list[_Candidate]:
    """Choose the questions whose answers differ most, so that copying is of little use."""

    def likeness(one: _Candidate) -> int:
        return max((sum(map(eq, one.answer, other.answer)) for other in chosen), default=0)

    chosen: list[_Candidate] = []
    while candidates and len(chosen) < wanted:
        chosen.append(min(candidates, key=likeness))
        candidates = [one for one in candidates if one is not chosen[-1]]
    return chosen


def algorithm_questions(
    showing: Showing, fixed: Mapping[str, Any], wanted: int, chance: Random
) -> list[Posed]:
    """Questions on one algorithm, or fewer than are wanted if no more differ.

    A question with several right answers is set only if there is no other.
    """
    found: dict[str, _Candidate] = {}
    tied: dict[str, _Candidate] = {}
    for exercise in _exercises(showing, fixed, TRIES * (wanted + SPARE), chance):
        stage = showing.posed(False, exercise)
        if fixed and not (found or tied):
            _asked(stage)  # a size that has no room is refused before dozens more are solved
        asked = repr(
            [*question_of(stage).sentences, *stage.kind.problem_figure(*FIGURE_ROOM).marks()]
        )
        pile = tied if ties_of(stage) else found
        pile.setdefault(asked, _Candidate(stage, _effort(stage), _answer_words(stage)))
        if len(found) == 2 * wanted + SPARE:
            break
    found = found or tied
    ordered = sorted(found.values(), key=lambda candidate: candidate.effort)
    runs = [ordered[at : at + wanted] for at in range(max(1, len(ordered) - wanted + 1))]
    usual = ordered[len(ordered) // 2].effort
    # The most alike, and of those the most usual.
    best = min(
        runs, key=lambda run: run[-1].effort - run[0].effort + abs(run[0].effort - usual) / 4
    )
    most = max(best[-1].effort, best[0].effort + log(ALIKE))
    alike = [one for one in found.values() if best[0].effort <= one.effort <= most]
    return [
        Posed(
            stage.name,
            _asked(stage),
            answer_of(stage),
            stage.solved.fills_grid and stage.kind.paints_answer,
            stage,
        )
        for stage, *_ in _unlike(alike, wanted)
    ]


def recurrence_questions(say: Words, wanted: int, chance: Random) -> list[Posed]:
    """Recurrences to solve, all in one case of the master theorem and with whole exponents."""
    cases: dict[int, list[str]] = {-1: [], 0: [], 1: []}
    for ratio, critical, power, factor in product(range(2, 6), range(4), range(4), range(1, 4)):
        if ratio**critical <= 27:
            calls = str(ratio**critical) if critical else ""
            growth = ("", "n", "n^2", "n^3")[power]
            work = growth if growth and factor == 1 else f"{factor}{growth}"
            cases[(power > critical) - (power < critical)].append(
                f"T(n) = {calls}T(n/{ratio}) + {work}"
            )
    pool = chance.choice(list(cases.values()))
    chance.shuffle(pool)
    # Those that differ in more than a constant factor come first.
    shapes = {
        text.partition(" + ")[0] + text.partition(" + ")[2].lstrip("123"): text for text in pool
    }
    task = [
        say("exam.recurrence.task"),
        say("exam.recurrence.conditions"),
    ]
    questions = []
    for text in list(dict.fromkeys([*shapes.values(), *pool]))[:wanted]:
        found = analyse(text)
        steps = [line.text for line in working(say, found)[1:]]
        figure = as_figure(formula(str(found.equation), 40))
        answer = Apart(figure, steps, len(steps))
        questions.append(Posed(say("exam.recurrence.heading"), Apart(figure, task), answer))
    return questions


def _question(posed: Posed) -> Question:
    def figure(part: Apart) -> list[Part]:
        if posed.stage:
            return figure_parts(posed.stage, part.figure)
        return [Drawn(part.figure, posed.title)]

    working = [
        Item(number, text) if number <= posed.answer.numbered else text
        for number, text in enumerate(filter(None, posed.answer.sentences), 1)
    ]
    body = [*filter(None, posed.asked.sentences), *figure(posed.asked)]
    room = Room(1 if posed.answered_in_place else 7)
    return Question(posed.title, [*body, room], [*figure(posed.answer), *working], [])


def trace(request: Request) -> list[Question]:
    """Questions that ask for an algorithm to be followed by hand, or a recurrence to be solved."""
    if request.entry.algorithm is None:
        return [*map(_question, recurrence_questions(request.say, request.wanted, request.chance))]
    with request.showing() as showing:
        found = algorithm_questions(showing, request.entry.options, request.wanted, request.chance)
        return [*map(_question, found)]
