"""The first wrong call: its values, what is wrong with them, and the lines to look at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from dnc_gallery.errors import BadInput
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.loading import on_first_use
from dnc_gallery.scene.picture import column, paragraph
from dnc_gallery.scene.view import Frame, Parts, Table, View
from dnc_gallery.views import tree
from dnc_gallery.views.calls import indented
from dnc_gallery.words.phrases import phrase

with on_first_use(globals()):
    from dnc_gallery.faults.lines import lines_of
    from dnc_gallery.faults.verdict import Fault, Verdict
    from dnc_gallery.kinds import verdicts
    from dnc_gallery.scene import slides, step_slides
    from dnc_gallery.scene.listing import Listing
    from dnc_gallery.views.colouring import coloured
    from dnc_gallery.views.fault_figure import Evidence

MOST_CALLERS = 8  # in the text


def _verdict(stage: Stage) -> Verdict:
    if stage.solved.verdict is None:
        raise BadInput(phrase("faults.errors.nothing-checked"))
    return stage.solved.verdict


def _listing(stage: Stage, fault: Fault) -> Listing:
    """The function that has most of the lines at fault, with its own line numbers."""
    lines = lines_of(fault)
    counts = Counter(line.function for line in lines)
    function = max(counts, key=counts.__getitem__, default=fault.attempt.call.rule)
    if not function.listing:
        return Listing(coloured(stage.say("narration.rule.no-source"), ".txt"))
    numbers = list(function.listing)
    lit = [at for at, number in enumerate(numbers) if (function, number) in lines]
    source = coloured("\n".join(function.listing.values()), f".{function.language}")
    return Listing(source, lit[0] if lit else None, numbers, lit)


def slide(stage: Stage, verdict: Verdict, fault: Fault) -> Frame:
    say = stage.say
    parts = Parts(
        verdicts.title(say, verdict, fault),
        Evidence(say, fault).picture,
        verdicts.account(say, verdict, fault),
        listings=[_listing(stage, fault)],
        stack=[verdicts.call_text(attempt, is_named=True) for attempt in fault.stack],
    )
    return slides.laid_out(parts, step_slides.with_evidence, say, stage.room)[0]


def figure(stage: Stage) -> Frame:
    """The wrong call; or if there is none, the tree over a sentence on what was checked."""
    verdict = _verdict(stage)
    if verdict.fault:
        return slide(stage, verdict, verdict.fault)
    calls, sentence = tree.figure(stage).picture, verdicts.summary(stage.say, verdict)
    words = paragraph(sentence, max(calls.width, 900), 34)
    return Frame(column([calls, words], tree.GAP, 0.5), sentence)


def text(stage: Stage) -> Iterator[str]:
    say, verdict = stage.say, _verdict(stage)
    if (fault := verdict.fault) is None:
        yield from tree.text(stage)
        return
    yield from indented([verdicts.title(say, verdict, fault)], 0)
    yield from indented(verdicts.account(say, verdict, fault), 1)
    yield ""
    yield from indented(Evidence(say, fault).lines(), 1)
    if lines := lines_of(fault):
        yield ""
        yield from indented((f"{n}  {f.source.get(n, '').strip()}" for f, n in lines), 1)
    if len(fault.stack) > 1:
        calls = [verdicts.call_text(attempt, is_named=True) for attempt in fault.stack]
        if len(calls) > MOST_CALLERS:
            calls[1 : 2 - MOST_CALLERS] = ["…"]
        yield from ("", say("narration.stack"), *indented(calls, 1))


def table(stage: Stage) -> Table:
    _verdict(stage)
    return tree.table(stage)


VIEW = View("fault", phrase("faults.help.view"), figure, text, table, teaches_recursion=True)
