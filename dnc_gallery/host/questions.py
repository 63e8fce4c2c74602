"""Questions for an exam: several of one sort that differ, and are about equally hard."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice, product
from math import log
from operator import eq
from random import Random
from typing import Any, NamedTuple

from dnc_gallery.analysis.analysis import analyse
from dnc_gallery.analysis.working import working
from dnc_gallery.host import solving
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.formulas import formula
from dnc_gallery.scene.framing import ROOM
from dnc_gallery.scene.slides import as_figure
from dnc_gallery.scene.view import Apart
from dnc_gallery.scene.words import Words
from dnc_gallery.views.paper import Question
from dnc_gallery.views.questions import answer_of, question_of

SPARE, TRIES = 12, 4  # candidates beyond those wanted, and draws for each
ALIKE = 1.1  # a ratio of efforts that is as good as none


class _Candidate(NamedTuple):
    stage: Stage
    effort: float
    answer: list[str]  # word by word


def _exercises(
    showing: Showing, fixed: Mapping[str, Any], chance: Random
) -> Iterator[solving.Exercise]:
    """The plugin's exercise, varied in the first way that it allows. `fixed` options stay."""
    algorithm, seconds = showing.algorithm, showing.settings["time_limit"]
    exercise = solving.exercise(algorithm, showing.solved, seconds)
    variant, has_seed = showing.text_stage.lecture.variant, "seed" in exercise.solved.options
    usual = algorithm.exercise(showing.solved) if algorithm.exercise else {}
    while True:
        solved, window = exercise
        if variant or has_seed:
            own = variant(chance) if variant else {"seed": chance.randrange(1, 10**6)}
            changes = {"window": window, **usual, **own, **fixed}
            yield solving.changed(algorithm, solved, changes, seconds)
        elif window := window or solving.part_of(solved):
            rows, cols = solved.grid.shape
            row = chance.randrange(rows // window.height) * window.height
            col = chance.randrange(cols // window.width) * window.width
            yield solving.Exercise(solved, window._replace(row=row, col=col))
        else:
            yield _guessed(showing, exercise, chance)


def _guessed(showing: Showing, exercise: solving.Exercise, chance: Random) -> solving.Exercise:
    """Other lists, or else one number a little changed; the same again, if the plugin objects."""
    solved = exercise.solved
    changes: Mapping[str, Any] = solving.other_lists(solved, chance)
    numbers = [name for name, value in solved.options.items() if type(value) is int and value > 2]
    if numbers and not changes and not solved.fills_grid:
        name = chance.choice(numbers)
        changes = {name: solved.options[name] + chance.randint(-2, 2)}
    # A guess may break an assumption that the plugin never checks.
    with suppress(Exception):
        other = solving.varied(showing.algorithm, solved, changes, showing.settings["time_limit"])
        if changes and other.root.call.children:
            return solving.Exercise(other)
    return exercise


def _effort(stage: Stage) -> float:
    """The calls and what is counted in them, on a scale where a ratio is a distance."""
    if not stage.solved.recursive:
        return 0
    return log(sum(level.calls + level.work for level in stage.kind.levels))


def _answer_words(stage: Stage) -> list[str]:
    lines = stage.kind.answer_lines()
    texts = (
        line if isinstance(line, str) else "".join(span.text for span in line) for line in lines
    )
    return [word for text in texts for word in text.rpartition("|")[2].split()]


def _unlike(candidates: list[_Candidate], wanted: int) -> list[_Candidate]:
    """Each in turn is the one whose answer is of least use to someone who copies."""

    def likeness(one: _Candidate) -> int:
        return max((sum(map(eq, one.answer, other.answer)) for other in chosen), default=0)

    chosen: list[_Candidate] = []
    while candidates and len(chosen) < wanted:
        chosen.append(min(candidates, key=likeness))
        candidates = [one for one in candidates if one is not chosen[-1]]
    return chosen


def algorithm_questions(
    showing: Showing, fixed: Mapping[str, Any], wanted: int, chance: Random
) -> list[Question]:
    """Fewer than are wanted, if the plugin has no more that differ."""
    found: dict[str, _Candidate] = {}
    for exercise in islice(_exercises(showing, fixed, chance), TRIES * (wanted + SPARE)):
        stage = showing.posed(False, exercise)
        asked = repr([*question_of(stage).sentences, *stage.kind.problem_figure(*ROOM).marks()])
        found.setdefault(asked, _Candidate(stage, _effort(stage), _answer_words(stage)))
        if len(found) == 2 * wanted + SPARE:
            break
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
        Question(
            stage.name,
            question_of(stage),
            answer_of(stage),
            stage.solved.fills_grid and stage.kind.paints_answer,
        )
        for stage, *_ in _unlike(alike, wanted)
    ]


def recurrence_questions(say: Words, wanted: int, chance: Random) -> list[Question]:
    """All fall under one case of the master theorem, and have whole exponents."""
    cases: dict[int, list[str]] = {-1: [], 0: [], 1: []}
    for ratio, critical, power, factor in product(range(2, 6), range(4), range(4), range(1, 4)):
        if ratio**critical <= 27:
            calls = str(ratio**critical) * bool(critical)
            work = str(factor) * (factor > 1 or not power) + ("", "n", "n^2", "n^3")[power]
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
        say("Give the growth of T(n) in Θ notation. Name the method, and check its conditions."),
        say("T(1) is a positive constant, and n is a power of the divisor."),
    ]
    questions = []
    for text in list(dict.fromkeys([*shapes.values(), *pool]))[:wanted]:
        found = analyse(text)
        steps = [line.text for line in working(say, found)[1:]]
        figure = as_figure(formula(str(found.equation), 40))
        answer = Apart(figure, steps, len(steps))
        questions.append(Question(say("A recurrence"), Apart(figure, task), answer))
    return questions
