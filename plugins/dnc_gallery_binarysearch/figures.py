"""The figures of binary search, which show the span as it shrinks round the target."""

from functools import partial
from typing import Any

from dnc_gallery import Figures, Step
from dnc_gallery.toolkit import (
    Call,
    Counting,
    Drawn,
    Part,
    Run,
    Shown,
    Strip,
    Told,
    Written,
    at,
    headed_strip,
    item_text,
    revealed,
)
from dnc_gallery_binarysearch.decisions import decision_rows

WITH_DECISIONS = 15  # items, up to which the decision tree fits under the search


class Summary(Counting):
    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "x": item_text(self.solved.options["target"])}

    def outcome(self) -> str:
        if (index := self.solved.answer) is None:
            return self.say("outcome.absent", **self.terms())
        return self.say("outcome.found", index=index + self.say.base, **self.terms())


def _calls(run: Run) -> list[Call]:
    return [call for (call,) in run.by_depth]


def _target(run: Run) -> str:
    return item_text(run.options["target"])


def _middle(run: Run, call: Call) -> int:
    return int(run.variables(call)["mid"])


def _sign(run: Run, call: Call) -> str:
    """How x compared with the middle item."""
    if not call.children:
        return "="
    return "<" if run.span(call.children[0]).stop <= _middle(run, call) else ">"


def _test(run: Run, call: Call) -> str:
    """The comparison that a call made, as it came out."""
    return f"{_target(run)} {_sign(run, call)} {item_text(run.items[_middle(run, call)])}"


def _answer_text(run: Run) -> str:
    return run.say("figure.not-found") if run.answer is None else str(run.answer + run.say.base)


def _strip(run: Run, call: Call, probed: bool = True) -> Strip:
    parts = [Part(range(len(run.items)), "out"), Part(run.span(call), "left")]
    if not run.span(call):
        return Strip(run.items, parts, note=run.say("figure.nothing-left"))
    middle = [Part(at(_middle(run, call)), "key")] if probed else []
    return Strip(run.items, [*parts, *middle], note=_test(run, call))


def _pointed(run: Run, call: Call, probed: bool) -> Strip:
    span = run.span(call)
    pointers = {"lo": span.start, "hi": span.stop - 1}
    if probed:
        pointers["mid"] = _middle(run, call)
    return _strip(run, call, probed)._replace(note="", numbered=True, pointers=pointers)


def problem(run: Run) -> Drawn:
    strip = Strip(run.items, numbered=True, bars=run.is_in_lesson and bool(run.items))
    return partial(headed_strip, run.say, f"x = {_target(run)}", strip)


def answer(run: Run) -> list[Strip]:
    """A row for each span. Its calls are few, however long the list."""
    everything, index = Part(range(len(run.items)), "out"), run.answer
    rows = [
        Strip(run.items, [everything, Part(span, "left")], note=run.places(span))
        for span in filter(None, map(run.span, _calls(run)))
    ]
    found = [] if index is None else [Part(at(index), "key")]
    note = run.say("figure.not-found") if index is None else run.place(index)
    return [*rows, Strip(run.items, [everything, *found], note=note)]


def whole(run: Run) -> list[Strip]:
    *rows, last = (_strip(run, call) for call in _calls(run))
    rows.append(last._replace(numbered=True))
    if 1 < len(run.items) <= WITH_DECISIONS:
        top, *lower = decision_rows(run.items, run.options["target"])
        rows += [top._replace(note=run.say("figure.decision-tree")), *lower]
    return rows


def level(run: Run, depth: int) -> list[Strip]:
    return revealed([_strip(run, call) for call in _calls(run)], depth + 1)


def split(run: Run) -> Shown:
    say, root, rest = run.say, run.root, run.root.children[0]
    first = _pointed(run, root, True)._replace(bars=True, level=run.options["target"])
    sentences = [
        say("split.compare", place=run.place(_middle(run, root)), test=_test(run, root)),
        say("split.rule-out"),
        say("split.recurse"),
        say("split.rest", n=len(run.span(rest)), size=len(run.items)),
    ]
    return Shown([first, _pointed(run, rest, False)], sentences)


def tag(run: Run, step: Step) -> str | None:
    if step.tag == "compare":
        return "compare.less" if _sign(run, step.call) == "<" else "compare.greater"
    if step.kind == "base":
        return "base.found" if run.span(step.call) else "base.absent"
    return None


def tell(run: Run, step: Step) -> Told | None:
    fields = {"x": _target(run), "answer": _answer_text(run)}
    if not (span := run.span(step.call)):
        return None if step.kind == "call" else Told(fields)
    middle = run.place(_middle(run, step.call))
    return Told(
        {**fields, "places": run.places(span), "place": middle, "test": _test(run, step.call)}
    )


def step_figure(run: Run, step: Step) -> Strip:
    call = _calls(run)[-1] if step.kind == "solve" else step.call  # where the search ends
    strip = _pointed(run, call, step.kind != "call" and bool(run.span(call)))
    return strip._replace(bars=bool(run.items), level=run.options["target"])


FIGURES = Figures(
    problem=problem,
    answer=answer,
    key=lambda run: {"left": run.say("figure.span"), "key": run.say("figure.middle")},
    text=Written(answer=lambda run: [_answer_text(run)]),
    whole=whole,
    split=split,
    level=level,
    step=step_figure,
    tell=tell,
    tag=tag,
    may_reorder=False,
)
