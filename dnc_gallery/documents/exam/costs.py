"""Questions on cost. Each wrong growth solves a recurrence that a usual mistake would give."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from random import Random

from dnc_gallery.analysis.analysis import Analysis, analyse
from dnc_gallery.analysis.growth import CONSTANT, LINEAR, LOG, Growth
from dnc_gallery.documents.exam.model import Equation, Part
from dnc_gallery.documents.exam.options import WRONG, Asked, Wrong
from dnc_gallery.errors import BadInput
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.words import Words

NEAREST = 4  # wrong growths, from which those of a question are drawn
CASES = {"n": "worst", "worst": "worst", "best": "best"}  # what holds always, holds at worst
_solved = cache(analyse)


def exact_cases(stated: Mapping[str, str]) -> dict[str, Analysis]:
    """The recurrences that give a Θ, by case. An upper bound would leave other options true."""
    found = {}
    for key in sorted(stated.keys() & CASES.keys()):
        with suppress(BadInput):
            if (analysis := _solved(stated[key])).form.bound == "Θ":
                found[CASES[key]] = analysis
    return found


def of_algorithm(stage: Stage, cases: Mapping[str, Analysis], case: str, chance: Random) -> Asked:
    """If the plugin's words do not say what n is, the question gives the recurrence."""
    say, right = stage.say, cases[case]
    setting = say.sentences(say.each("choice.cost", **stage.drawing.terms()))
    if not setting and stage.lecture.size and right.equation.variable == "n":
        setting = say("questions.cost.setting", name=stage.name, size=stage.lecture.size)
    if not setting:
        return of_recurrence(say, right, chance)
    others = [("other-case", str(one.equation)) for one in cases.values() if one is not right]
    mistakes = [*others, *_in_setting_up(right), *_in_solving(right)]
    is_always = "n" in stage.stated and stage.kind.work_is_exact
    stem = say.sentences([setting, say(f"questions.cost.{'always' if is_always else case}")])
    return _asked(say, [stem], right, mistakes, chance)


def of_recurrence(say: Words, right: Analysis, chance: Random) -> Asked:
    stem = say("questions.cost.recurrence", left=right.equation.left, rule=right.equation.rule)
    mistakes = list(_in_solving(right))
    if len(_wrong_growths(right, mistakes)) < WRONG:
        mistakes += _in_setting_up(right)
    return _asked(say, [stem, Equation(str(right.equation))], right, mistakes, chance)


def _asked(
    say: Words,
    stem: Sequence[Part],
    right: Analysis,
    mistakes: Sequence[tuple[str, str]],
    chance: Random,
) -> Asked:
    if len(found := _wrong_growths(right, mistakes)) < WRONG:
        found = _wrong_growths(right, [*mistakes, *_of_other_rules(right)])
    in_order = sorted([*found, right.answer.growth])
    place = in_order.index(right.answer.growth)
    nearest = sorted(found, key=lambda growth: abs(in_order.index(growth) - place))[:NEAREST]
    chosen = chance.sample(nearest, min(WRONG, len(nearest)))
    if (odd := [growth for growth in found if not _is_round(growth)]) and all(
        map(_is_round, chosen)
    ):
        chosen[-1] = odd[0]  # or the right growth would be the only one with an odd exponent
    wrong = []
    for growth in chosen:
        name, mistaken = found[growth]
        why = say(f"questions.cost.mistake.{name}")
        solves = say("questions.cost.solves", recurrence=str(mistaken.equation))
        wrong.append(Wrong(_theta(mistaken), say.sentences([why, solves])))
    reason = say("questions.cost.reason", recurrence=str(right.equation), growth=_theta(right))
    return Asked(stem, _theta(right), wrong, reason)


def _theta(found: Analysis) -> str:
    return f"Θ({found.answer.growth.formula(found.equation.variable)})"


def _wrong_growths(
    right: Analysis, mistakes: Sequence[tuple[str, str]]
) -> dict[Growth, tuple[str, Analysis]]:
    """The first mistake that leads to each other growth.

    An odd exponent would stand out as wrong, unless the right growth has one too.
    """
    found: dict[Growth, tuple[str, Analysis]] = {}
    for name, text in mistakes:
        with suppress(BadInput):  # such as a recurrence that the solver has no method for
            mistaken = _solved(text)
            growth = mistaken.answer.growth
            is_plausible = _is_round(growth) or not _is_round(right.answer.growth)
            if growth != right.answer.growth and is_plausible and "…" not in _theta(mistaken):
                found.setdefault(growth, (name, mistaken))
    return found


def _is_round(growth: Growth) -> bool:
    return all(part.is_integer for part in growth)


def _recurrence(right: Analysis, calls: str, work: Growth) -> str:
    """A recurrence in the letters of the right one. `calls` is written with T and n."""
    equation = right.equation
    letters = str.maketrans({"T": equation.rule, "n": equation.variable})
    terms = [calls.translate(letters), work.formula(equation.variable)]
    return f"{equation.left} = {' + '.join(filter(None, terms))}"


def _calls(times: int, size: str) -> str:
    return f"{times if times > 1 else ''}T({size})" if times else ""


def _only_term(right: Analysis) -> tuple[int, int] | None:
    """The a and b of aT(n/b) or of aT(n − b), if the recurrence has only that term."""
    form = right.form
    if len(form.branches) != 1 or form.shape not in ("dividing", "subtracting"):
        return None
    times, step = form.branches[0]
    by = step**-1 if form.shape == "dividing" else step
    return (times.floor(), by.floor()) if times.is_integer and by.is_integer else None


def _in_setting_up(right: Analysis) -> Iterator[tuple[str, str]]:
    """Recurrences that get the calls or the work wrong, each with the name of its mistake."""
    work, divides = right.form.work or CONSTANT, right.form.shape == "dividing"
    if term := _only_term(right):
        times, size = term[0], f"n/{term[1]}" if divides else f"n - {term[1]}"
        own = _calls(times, size)
        yield "one-more", _recurrence(right, _calls(times + 1, size), work)
        yield "one-fewer", _recurrence(right, _calls(times - 1, size), work)
        yield "no-work", _recurrence(right, own, CONSTANT)
        if divides:
            yield "calls-as-divisor", _recurrence(right, _calls(term[1], size), work)
        yield "one-call", _recurrence(right, _calls(1, size), work)
        yield "more-work", _recurrence(right, own, work.times(LINEAR))
        if work.power > 0:
            yield "sorts", _recurrence(right, own, work.times(LOG))
        if work.power > 1:
            yield "less-work", _recurrence(right, own, work.over(LINEAR))


def _of_other_rules(right: Analysis) -> Iterator[tuple[str, str]]:
    """The recurrences of well-known rules, for one that has too few mistakes of its own."""
    work, divides = right.form.work or CONSTANT, right.form.shape == "dividing"
    yield "lopsided", _recurrence(right, "T(n - 1)", work)
    yield "halves", _recurrence(right, "2T(n/2)", work.times(LINEAR) if work == CONSTANT else work)
    yield "one-half", _recurrence(right, "T(n/2)", CONSTANT)
    if not divides:
        yield "two-smaller", _recurrence(right, "2T(n - 1)", work)


def _in_solving(right: Analysis) -> Iterator[tuple[str, str]]:
    """Recurrences that are solved by what a slip in the solving would give."""
    work, term = right.form.work or CONSTANT, _only_term(right)
    yield "first-call", _recurrence(right, "", work)
    if not term or right.form.shape != "dividing":
        return
    own, leaves = _calls(term[0], f"n/{term[1]}"), right.answer.leaves
    yield "leaves", _recurrence(right, own, CONSTANT)
    if work.power.is_integer and work.power >= 0:
        even = _calls(term[1] ** work.power.floor(), f"n/{term[1]}")
        yield "like-the-first", _recurrence(right, even, work)
    if not _is_round(leaves):
        yield "exchanged", _recurrence(right, _calls(term[1], f"n/{term[0]}"), CONSTANT)
    else:
        yield "like-the-leaves", _recurrence(right, own, leaves)
        if right.answer.dominant == "levels":
            yield "log-twice", _recurrence(right, own, work.times(LOG))
        yield "product", _recurrence(right, "", work.times(leaves))
    yield "n-levels", _recurrence(right, "T(n - 1)", work)
