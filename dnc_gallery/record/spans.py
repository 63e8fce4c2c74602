"""Which places of one list each call works on, where the calls themselves show that."""

from collections.abc import Sequence
from typing import Any

from dnc_gallery.record.calls import Call
from dnc_gallery.record.digest import Digest
from dnc_gallery.record.snapshots import same


class Spans:
    """A call is given the list and two ends, or else a slice of its caller's list.

    `name` is the rule's name for the list. `of` is empty if any call's span is in doubt.
    """

    def __init__(self, digest: Digest) -> None:
        self._has_ends = digest.bounds is not None
        self.name = digest.bounds.items if digest.bounds else digest.shrinking or ""
        if self._has_ends:
            spans = {call: digest.span(call) for call in digest.calls}
            self.of = {call: span for call, span in spans.items() if span is not None}
        else:
            self.of = self._of_slices(digest.calls)
        if len(self.of) < len(digest.calls):
            self.of = {}

    def items(self, call: Call, variables: Any) -> Sequence[Any]:
        """The call's own items, as some state of its variables has them."""
        items: Sequence[Any] = variables[self.name]
        span = self.of[call]
        return items[span.start : span.start + len(span)] if self._has_ends else items

    def _of_slices(self, calls: Sequence[Call]) -> dict[Call, range]:
        if not all(isinstance(call.given.get(self.name), list | tuple | str) for call in calls):
            return {}
        spans = {calls[0]: range(len(calls[0].given[self.name]))}
        for call in calls:
            slices = [child.given[self.name] for child in call.children]
            starts = _starts(slices, call.given[self.name])
            if starts is None or not spans.keys().isdisjoint(call.children):
                return {}
            for child, start, items in zip(call.children, starts, slices, strict=True):
                first = spans[call].start + start
                spans[child] = range(first, first + len(items))
        return spans


def _starts(slices: Sequence[Sequence[Any]], whole: Sequence[Any]) -> list[int] | None:
    """Where each slice begins: if they make up the whole in order, or each fits in one place."""
    if same([item for items in slices for item in items], list(whole)):
        return [sum(map(len, slices[:number])) for number in range(len(slices))]
    fits = [
        [at for at in range(len(whole) + 1) if same(whole[at : at + len(items)], items)]
        for items in slices
    ]
    return [places[0] for places in fits] if all(len(places) == 1 for places in fits) else None
