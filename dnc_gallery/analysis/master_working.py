"""The working for a recurrence in letters: each case of the master theorem that can arise."""

from __future__ import annotations

from collections.abc import Iterator

from dnc_gallery.analysis.expressions import formula, grouped, letters_of, unused_letter
from dnc_gallery.analysis.master import MasterCases
from dnc_gallery.analysis.phrases import Line, Say, positive_constants, read_as


def master_conclusion(say: Say, found: MasterCases) -> str:
    if len(found.cases) == 1:
        return found.formula_in(found.cases[0])
    return say(", ").join(
        say("{formula} in case {n}", formula=found.formula_in(case), n=case) for case in found.cases
    )


def master_lines(say: Say, found: MasterCases) -> Iterator[Line]:
    yield Line(say("The recurrence"), say.sentences(_reading(say, found)))
    leaves = f"Θ({found.leaves})"
    if found.exponent == found.logarithm:
        cost = say("The leaves cost {leaves}.", leaves=leaves)
    else:
        critical = f"{found.logarithm} = {found.exponent}"
        cost = say("Since {critical}, the leaves cost {leaves}.", critical=critical, leaves=leaves)
    yield Line(say("The method"), say.sentences([say("It has the master theorem's form."), cost]))
    for case in found.cases:
        yield Line(say("Case {n}", n=case), _case(say, found, case))
    if remarks := [*_remarks(say, found)]:
        yield Line(say("The limits of the theorem"), say.sentences(remarks))


def _reading(say: Say, found: MasterCases) -> Iterator[str]:
    yield from read_as(say, found.equation, found.bases)
    if found.assumed:
        yield say(
            "{letters} {n:is a constant|are constants}, with {conditions}.",
            letters=say(", ").join(found.assumed),
            n=len(found.assumed),
            conditions=say(", ").join(found.assumed.values()),
        )
    settled = (*found.assumed, found.work.power)
    if others := [name for name in letters_of(found.equation.right) if name not in settled]:
        yield positive_constants(say, others)
    if found.work.kind == "function":
        yield say("{work} is taken to be positive.", work=found.work.text)
    if not found.bases:
        yield say("The base cases are taken to be positive constants.")


def _case(say: Say, found: MasterCases, case: int) -> str:
    result, work = found.formula_in(case), found.work
    if len(found.cases) == 1:
        return say(
            "For all such values, the work {work} falls under case {n}, so {formula}.",
            work=f"{work.bound}({work.text})",
            n=case,
            formula=result,
        )
    if work.kind != "function":
        condition = f"{found.exponent} {'>=<'[case - 1]} {work.power}"
    elif case == 2:
        condition = f"{work.text} = Θ({found.leaves})"
    else:
        return _polynomially_apart(say, found, case)
    return say(
        "Case {n}: if {condition}, then {formula}.", n=case, condition=condition, formula=result
    )


def _polynomially_apart(say: Say, found: MasterCases, case: int) -> str:
    """Case 1 or case 3, for work that is only named."""
    work, right, n = found.work.text, found.equation.right, found.equation.variable
    gap, share = unused_letter(right, "εδη"), unused_letter(right, "crst")
    if case == 1:
        return say(
            "Case 1: if {smaller} for some {gap} > 0, then {formula}.",
            smaller=f"{work} = O({n}^{{{found.exponent} − {gap}}})",
            gap=gap,
            formula=found.formula_in(case),
        )
    below = work.removesuffix(f"({n})") + f"({formula(found.size, stacked=False)})"
    times = formula(found.a)
    calls = below if times == "1" else f"{grouped(times)} · {below}"
    return say(
        "Case 3: if {larger} for some {gap} > 0, and {regular} for some {share} < 1 and all large "
        "{n}, then {formula}.",
        larger=f"{work} = Ω({n}^{{{found.exponent} + {gap}}})",
        gap=gap,
        regular=f"{calls} ≤ {share} · {work}",
        share=share,
        n=n,
        formula=found.formula_in(case),
    )


def _remarks(say: Say, found: MasterCases) -> Iterator[str]:
    work = found.work
    if work.kind == "function":
        yield say(
            "Some functions fall under none of the three cases. Write out {work}, and give "
            "numbers for any letters, to get one growth.",
            work=work.text,
        )
    if work.growth and work.growth.log != 0 and 2 in found.cases:
        yield say("The work has a power of a log, so case 2 is the extended one.")
    if found.bound == "O":
        yield say("Only an upper bound was given, so only an upper bound follows.")
