"""The working for a recurrence in letters: each case of the master theorem that can arise."""

from __future__ import annotations

from collections.abc import Iterator

from dnc_gallery.analysis.expressions import formula, grouped, letters_of, unused_letter
from dnc_gallery.analysis.master import MasterCases
from dnc_gallery.analysis.phrases import Line, Say, positive_constants, read_as, step


def master_conclusion(say: Say, found: MasterCases) -> str:
    if len(found.cases) == 1:
        return found.formula_in(found.cases[0])
    return say("common.comma").join(
        say("solve.master-in-letters.answer", formula=found.formula_in(case), n=case)
        for case in found.cases
    )


def master_lines(say: Say, found: MasterCases) -> Iterator[Line]:
    yield step(say, "recurrence", *_reading(say, found))
    leaves = f"Θ({found.leaves})"
    if found.exponent == found.logarithm:
        cost = say("solve.master.leaves", leaves=leaves)
    else:
        critical = f"{found.logarithm} = {found.exponent}"
        cost = say("solve.master.leaves-and-why", critical=critical, leaves=leaves)
    yield step(say, "method", say("solve.master.form"), cost)
    for case in found.cases:
        yield Line(say("solve.heading.case", n=case), _case(say, found, case))
    if remarks := [*_remarks(say, found)]:
        yield step(say, "limits", *remarks)


def _reading(say: Say, found: MasterCases) -> Iterator[str]:
    yield from read_as(say, found.equation, found.bases)
    if found.assumed:
        yield say(
            "solve.reading.constants",
            letters=say("common.comma").join(found.assumed),
            n=len(found.assumed),
            conditions=say("common.comma").join(found.assumed.values()),
        )
    settled = (*found.assumed, found.work.power)
    if others := [name for name in letters_of(found.equation.right) if name not in settled]:
        yield positive_constants(say, others)
    if found.work.kind == "function":
        yield say("solve.reading.positive-work", work=found.work.text)
    if not found.bases:
        yield say("solve.reading.positive-base-cases")


def _case(say: Say, found: MasterCases, case: int) -> str:
    result, work = found.formula_in(case), found.work
    if len(found.cases) == 1:
        return say(
            "solve.master-in-letters.one-case",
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
    return say("solve.master-in-letters.case-if", n=case, condition=condition, formula=result)


def _polynomially_apart(say: Say, found: MasterCases, case: int) -> str:
    """The sentence for case 1 or case 3 of the master theorem, when the work is only named."""
    work, right, n = found.work.text, found.equation.right, found.equation.variable
    gap, share = unused_letter(right, "εδη"), unused_letter(right, "crst")
    if case == 1:
        return say(
            "solve.master-in-letters.case-one",
            smaller=f"{work} = O({n}^{{{found.exponent} − {gap}}})",
            gap=gap,
            formula=found.formula_in(case),
        )
    below = work.removesuffix(f"({n})") + f"({formula(found.size, stacked=False)})"
    times = formula(found.a)
    calls = below if times == "1" else f"{grouped(times)} · {below}"
    return say(
        "solve.master-in-letters.case-three",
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
        yield say("solve.master-in-letters.gaps", work=work.text)
    if work.growth and work.growth.log != 0 and 2 in found.cases:
        yield say("solve.master-in-letters.extended")
    if found.bound == "O":
        yield say("solve.answer.upper-bound")
