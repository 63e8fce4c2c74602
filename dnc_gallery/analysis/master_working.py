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
    return say(
        "Case {n}: if {condition}, then {formula}.",
        n=case,
        condition=_condition(say, found, case),
        formula=result,
    )


def _condition(say: Say, found: MasterCases, case: int) -> str:
    work, right, n = found.work, found.equation.right, found.equation.variable
    if work.kind != "function":
        return f"{found.exponent} {'>=<'[case - 1]} {work.power}"
    if case == 2:
        return f"{work.text} = Θ({found.leaves})"
    gap, share = unused_letter(right, "εδη"), unused_letter(right, "crst")
    if case == 1:
        smaller = f"{work.text} = O({n}^{{{found.exponent} − {gap}}})"
        return say("{claim} for some {constant}", claim=smaller, constant=f"{gap} > 0")
    below = work.text.removesuffix(f"({n})") + f"({formula(found.size, stacked=False)})"
    times = formula(found.a)
    calls = below if times == "1" else f"{grouped(times)} {below}"
    return say(
        "{claim} for some {constant}, and {regular} for some {share} and all large {n}",
        claim=f"{work.text} = Ω({n}^{{{found.exponent} + {gap}}})",
        constant=f"{gap} > 0",
        regular=f"{calls} ≤ {share} {work.text}",
        share=f"{share} < 1",
        n=n,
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
