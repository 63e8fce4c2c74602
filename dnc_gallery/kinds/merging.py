"""The figures and the steps of a rule that halves a list, and merges the two sorted halves.

The rule's first argument is its list, and it returns the sorted list, perhaps first in a tuple.
The two lines of its merge that take an item have the tags `take-left` and `take-right`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property, partial
from itertools import takewhile
from pathlib import Path
from typing import Any

from dnc_gallery.kinds import lists
from dnc_gallery.kinds.drawn import Drawn, Shown, Told
from dnc_gallery.kinds.figures import Figures, Written, upwards
from dnc_gallery.kinds.lists import cpp_type, half_at
from dnc_gallery.kinds.program import Program
from dnc_gallery.kinds.run import Run, remembered
from dnc_gallery.kinds.step import Step
from dnc_gallery.parts.cells import Tone, item_text, items_text
from dnc_gallery.parts.merge_diagram import Merge, MergeDiagram, annotated, split_rows
from dnc_gallery.record.calls import Call, Moment, distinct_calls
from dnc_gallery.record.items import Item
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Room

TAKES = "take-left", "take-right"
LevelNote = Callable[[Run, Sequence[Call]], str]


class Merges:
    """The merges of one run, and how far each step has come in them."""

    def __init__(self, root: Call, sorted_by: Callable[[Call], Sequence[Item]]) -> None:
        self.root = root
        self.of: dict[Call, Merge] = {}
        for call in reversed(distinct_calls(root)):
            halves = [self.of[child] for child in call.children]
            self.of[call] = Merge(next(iter(call.given.values())), sorted_by(call), halves)

    @cached_property
    def _taken_so_far(self) -> dict[int, int]:
        """By the id of each moment that takes an item, how many its merge has then taken."""
        counts = {}
        for call in self.of:
            moments = (entry for entry in call.timeline or () if isinstance(entry, Moment))
            takes = (moment for moment in moments if moment.place.tag in TAKES)
            counts.update({id(moment): count for count, moment in enumerate(takes, 1)})
        return counts

    def taken(self, step: Step) -> list[Item]:
        """The items merged so far, if this step takes one; otherwise none."""
        return list(self.of[step.call].merged[: self._taken_so_far.get(id(step.moment), 0)])

    def waiting(self, step: Step) -> list[list[Item]]:
        """What was left of each half before this step took its item."""
        gone, halves = self.taken(step)[:-1], self.of[step.call].halves
        return [[item for item in half.merged if item not in gone] for half in halves]

    def fronts(self, step: Step) -> list[Item]:
        """The two items that this step compared, if it took one of them."""
        return [half[0] for half in self.waiting(step)] if self.taken(step) else []

    def rest(self, call: Call) -> list[Item]:
        """What is left of one half when the other is used up."""
        merge = self.of[call]
        last = merge.tone(merge.merged[-1])
        return list(takewhile(lambda item: merge.tone(item) == last, merge.merged[::-1]))[::-1]

    def after(
        self, step: Step, taken: int, marked: Collection[Item], width: float, height: float
    ) -> Picture:
        """The diagram as a step leaves it, when the running merge has taken so many items."""
        running, ended = step.call, step.ended
        begun = (call for visit in step.stack for call in (visit.call, *visit.call.children))
        progress = {self.of[call].span: 0 for call in begun}
        if step.kind == "line":
            progress[self.of[running].span] = taken
        elif step.kind != "call":
            ended.append(running)
        for merge in (self.of[call] for top in ended for call in distinct_calls(top)):
            progress[merge.span] = len(merge.given)
        diagram = MergeDiagram(self.of[self.root], width, height)
        return diagram.picture(progress, marked, self.of[running].span)


@remembered
def merges(run: Run) -> Merges:
    def sorted_by(call: Call) -> list[Item]:
        return list(call.returned[0] if isinstance(call.returned, tuple) else call.returned)

    return Merges(run.root, sorted_by)


def _comparisons(run: Run, calls: Sequence[Call]) -> str:
    return run.amount(sum(call.own_count for call in calls))


def _all_comparisons(run: Run) -> str:
    total = sum(call.own_count for calls in run.by_depth for call in calls)
    return run.say("merging.figure.total", n=total)


def merge_figures(
    argument: Callable[[Run], list[str]],
    answer: Callable[[Run], Drawn] = lists.sorted_answer,
    level_note: LevelNote = _comparisons,
    total_note: Callable[[Run], str] = _all_comparisons,
    marked: Callable[[Run, Step], Collection[Item]] = lambda run, step: merges(run).fronts(step),
    fields: Callable[[Run, Step], Mapping[str, Any]] = lambda run, step: {},
) -> Figures:
    """The Figures of a rule that halves and merges.

    `argument` explains the first split, and the notes stand beside the merges of each depth.
    `marked` gives the items that decided a step, and `fields` more fields for its sentence.
    """

    def diagram(run: Run, depth: int = 0, wanted: Call | None = None) -> Drawn | None:
        if not run.root.children:
            return None
        notes = [level_note(run, _merging(calls)) for calls in run.by_depth[:-1]]
        root, ringed = merges(run).of[run.root], merges(run).of[wanted] if wanted else None
        return partial(annotated, run.say, root, depth, notes, total_note(run), ringed=ringed)

    def level(run: Run, depth: int) -> Shown | None:
        figure = diagram(run, depth)
        return Shown(figure, [level_caption(run, depth, level_note)]) if figure else None

    def step_figure(run: Run, step: Step) -> Drawn | None:
        if not run.root.children:
            return lists.problem(run)
        return partial(merges(run).after, step, len(merges(run).taken(step)), marked(run, step))

    return Figures(
        answer=answer,
        key=key,
        text=Written(
            working=lambda run: working(run, merges(run), level_note) if run.is_small else []
        ),
        whole=diagram,
        split=lambda run: Shown(split_rows(run.say, merges(run).of[run.root]), argument(run)),
        level=level,
        highlight=lambda run, call, depth: diagram(run, depth, call),
        step=step_figure,
        tell=lambda run, step: _tell(run, step, fields(run, step)),
        tag=_tag,
        depths=upwards,
        room=room,
    )


def _merging(calls: Sequence[Call]) -> list[Call]:
    return [call for call in calls if call.children]


def key(run: Run) -> Mapping[Tone, str]:
    say = run.say
    return {"left": say("merging.figure.from-left"), "right": say("merging.figure.from-right")}


def room(run: Run) -> Room:
    width, height = lists.room(run)
    rows = 2 * (run.size - 1).bit_length() + 1
    return width, max(height, 96 * rows) if run.is_small else height


def level_caption(run: Run, depth: int, note: LevelNote) -> str:
    if not (calls := _merging(run.by_depth[depth])):
        return run.say("merging.levels.deepest")
    how_many = run.say("merging.levels.merges", depth=depth, n=len(calls))
    return run.say("common.comma").join([how_many, note(run, calls)])


def working(run: Run, found: Merges, note: LevelNote) -> list[str]:
    """The sorted parts at each depth, from the bottom up."""
    told = []
    for calls in map(_merging, run.by_depth[-2::-1]):
        parts = " ".join(f"[{items_text(found.of[call].merged, 16)}]" for call in calls)
        told.append(run.say("common.named", name=parts, subject=note(run, calls)))
    return told


def step_fields(found: Merges, step: Step, fronts: Sequence[Item]) -> dict[str, str]:
    """The call's `items`, the front items `left` and `right`, or the `rest` of a half."""
    call = step.call
    merge = found.of[call]
    if step.kind == "base":
        return {"item": items_text(merge.given)}
    if step.kind == "call":
        return {"items": items_text(merge.given)}
    if step.kind in ("combine", "solve"):
        return {"items": items_text(merge.merged), "rest": items_text(found.rest(call))}
    return dict(zip(("left", "right"), map(item_text, fronts), strict=False))


def step_title(run: Run, step: Step, span: range) -> str:
    if not span:
        return ""
    if step.kind in ("line", "combine"):
        return run.say("merging.heading.merge", places=run.places(span))
    return run.say("merging.heading.sort", places=run.places(span))


def _tag(run: Run, step: Step) -> str | None:
    """Name the end of a merge by the half that was not used up, and an empty base case as such."""
    if not run.is_small:
        return None
    merge = merges(run).of[step.call]
    if step.kind == "combine":
        return f"combine.{merge.tone(merge.merged[-1])}"
    return "base.empty" if step.kind == "base" and not merge.given else None


def _tell(run: Run, step: Step, more: Mapping[str, Any]) -> Told | None:
    """Word a step: by the plugin's entry if it has one, and otherwise by the host's."""
    found, call = merges(run), step.call
    if (step.moment and step.tag not in TAKES) or step.begins_base_case:
        return None
    name = "combine" if step.kind == "combine" else _tag(run, step) or step.tag or step.kind
    entry = f"steps.{name}" if run.say.has(f"steps.{name}") else f"merging.steps.{name}"
    fields = {**step_fields(found, step, found.fronts(step)), **more}
    merge = found.of[call]
    headline = _headline(run, name.partition(".")[0], merge, fields)
    return Told(fields, step_title(run, step, merge.span), entry, headline=headline)


def _headline(run: Run, name: str, merge: Merge, fields: Mapping[str, Any]) -> str:
    def written(items: Sequence[Item]) -> str:
        return items_text(items, between=", ")

    halves = [written(half.merged) for half in merge.halves]
    lists = {"given": written(merge.given), **dict(zip(("first", "second"), halves, strict=False))}
    return run.say(f"merging.titles.{name}", **{**fields, **lists})


def merge_program(run: Run, source: Path, name: str) -> Program:
    """The Program for C++ that has `name(a, lo, hi)` and `merge(a, lo, mid, hi)`.

    The lines that copy the rest of a half have the tags `combine.left` and `combine.right`.
    """

    def call(visit: Visit, path: Sequence[int]) -> str:
        span = half_at(run.size, path)
        return f"{name}(a, {span.start}, {span.stop - 1})"

    def helpers(step: Step) -> list[str]:
        span, left = half_at(run.size, step.path), half_at(run.size, [*step.path, 0])
        is_merging = step.moment or (step.kind == "combine" and run.is_small)
        return [f"merge(a, {span.start}, {left.stop - 1}, {span.stop - 1})"] if is_merging else []

    return Program(source, call, helpers=helpers, choices={"item": cpp_type(run.details)})
