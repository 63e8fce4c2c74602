"""What can be told from all the calls together: what never changes, what shrinks, what repeats."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from dnc_gallery.record.calls import Call, Extent, distinct_calls
from dnc_gallery.record.snapshots import ATOMS, Excerpt, Shown, is_row, same, shape_of
from dnc_gallery.record.states import bound_names
from dnc_gallery.record.text import text_of


class Bounds(NamedTuple):
    """The names of a list and of its ends, in calls such as sort(items, lo, hi)."""

    items: str
    low: str
    high: str
    includes_high: bool


class Digest:
    """Facts about the calls under a root, each worked out when it is first asked for."""

    def __init__(self, root: Call) -> None:
        self.root = root
        self.calls = distinct_calls(root)
        self.rules = list(dict.fromkeys(call.rule for call in self.calls))
        # A root that only starts the recursion has arguments of its own.
        others = self.calls[1:]
        self.has_starter = bool(others) and all(call.rule is not root.rule for call in others)
        self._inner = others if self.has_starter else self.calls

    @cached_property
    def total(self) -> int:
        """How many calls the rule makes as it is written, however many of them were shared."""
        totals: dict[Call, int] = {}
        for call in sorted(self.calls, key=lambda call: call.height):
            totals[call] = 1 + sum([totals[child] for child in call.children])
        return totals[self.root]

    @cached_property
    def cached(self) -> int:
        """How many calls a cache answered."""
        return sum(call.is_cached for call in self.calls)

    @cached_property
    def constants(self) -> dict[str, Any]:
        """The arguments that every call is given, and that none changes."""
        first, *others = self._inner
        return {
            name: value
            for name, value in first.given.items()
            if others
            and name not in (self.bounds or ())
            and all(
                name in call.given and same(call.given[name], value) and name not in call.changed
                for call in self._inner
            )
        }

    @cached_property
    def collectors(self) -> dict[str, Any]:
        """What the calls fill in between them, as it stands at the end.

        That is a memo or a list of results that each is handed, or a list outside the function.
        """
        first = self._inner[0]
        # A memo that defaults to None is made by the first call, and handed to the others.
        holder = next((call for call in self._inner[:2] if call.identities), first)
        found = (
            {}
            if self.bounds
            else {n: v for n, v in self.root.changed.items() if n in self.root.outer}
        )
        for name, after in holder.changed.items():
            if name in holder.given and name not in (self.bounds or ()):
                grows = not is_row(after) or shape_of(after)[0] > shape_of(holder.given[name])[0]
                handed = {call.identities.get(name) for call in self._inner if call is not first}
                if grows and handed == {holder.identities[name]}:
                    outermost = [self.root] if holder is self.root else self.root.children
                    found[name] = [c.changed[name] for c in outermost if name in c.changed][-1]
        return found

    def varying(self, call: Call) -> dict[str, Any]:
        """The arguments that tell this call from the others."""
        if call is self.root and call is not self._inner[0]:
            return dict(call.given)
        return {
            name: value
            for name, value in call.given.items()
            if name not in self.constants and name not in self.collectors
        }

    @cached_property
    def bounds(self) -> Bounds | None:
        """The list and its ends, if the calls bear them out: each range within its caller's."""
        first = self._inner[0]
        if not (names := bound_names(tuple(first.given))):
            return None
        lists = [
            name
            for name, value in {**first.given, **first.outer}.items()
            if name not in names and (is_row(value) or isinstance(value, str))
        ]
        calls = [call for call in self._inner if call.rule is first.rule]
        if not lists or not all(type(call.given[name]) is int for call in calls for name in names):
            return None
        value = {**first.given, **first.outer}[lists[0]]
        ranges = {call: (call.given[names[0]], call.given[names[1]]) for call in calls}
        (low, high), length = ranges[first], shape_of(value)[0]
        if names[0] in "ip" and names[1] in "jq" and (low or len(lists) > 1 or high < length - 1):
            return None
        for call, (start, stop) in ranges.items():
            own = {**call.given, **call.outer}.get(lists[0])
            is_same = call.identities.get(lists[0]) == first.identities.get(lists[0])
            parts = [ranges[child] for child in call.children if child in ranges]
            if (
                not is_same
                or shape_of(own)[:1] != (length,)
                or any(a < start or b > stop for a, b in parts)
            ):
                return None
        gaps = {
            ranges[right][0] - ranges[left][1]
            for call in calls
            for left, right in pairwise(child for child in call.children if child in ranges)
        }
        if high == length and gaps != {0} and (low or 2 in gaps or self.root.outcome == "raised"):
            return None  # it may include its end, and count from 1 or have been given one too many
        if low < 0 or high > length or (high < length - 1 and gaps not in ({0}, {2})):
            return None  # nothing shows whether `high` is the last item, or the one after it
        return Bounds(lists[0], *names, high == length - 1 or (high < length and gaps == {2}))

    def span(self, call: Call) -> range | None:
        """The positions of the list that a call works on."""
        if self.bounds is None or call.rule is not self._inner[0].rule:
            return None
        _, low, high, includes_high = self.bounds
        return range(call.given[low], call.given[high] + includes_high)

    @cached_property
    def shrinking(self) -> str | None:
        """The first list or text that is never longer in a call than in its caller, and shrinks."""
        for name in self._inner[0].given:
            pairs = [
                (shape_of(call.given.get(name)), shape_of(child.given.get(name)))
                for call in self._inner
                for child in call.children
            ]
            is_smaller = [b < a for a, b in pairs if a and b and b <= a]
            if len(is_smaller) == len(pairs) and any(is_smaller):
                return name
        return None

    def size(self, call: Call) -> Extent:
        """A call's size, as stated or else from its arguments. It is () where nothing shows it."""
        if call.stated:
            return call.stated[0]
        if (span := self.span(call)) is not None:
            return (len(span),)
        return shape_of(call.given.get(self.shrinking)) if self.shrinking else ()

    @cached_property
    def problems(self) -> dict[Call, object]:
        """For each call, a key that is the same for those with the same arguments and result."""
        return {call: self._problem(call) for call in self.calls}

    def _problem(self, call: Call) -> object:
        if call.is_cached:  # it did no work again
            return call
        values = [*self.varying(call).values(), call.returned]
        if not call.outer and ATOMS.issuperset(map(type, values)):
            return call.rule, call.outcome, *values, *map(type, values)
        values += [value for name, value in call.outer.items() if not self._only_grows(name)]
        keys = list(map(_key, values))
        return call if None in keys else (call.rule, call.outcome, *keys)

    def _only_grows(self, name: str) -> bool:
        """Whether a list grows like a log of moves, and so is no part of a call's problem."""
        first = self._inner[0]
        return shape_of(first.changed.get(name))[:1] > shape_of(first.outer.get(name))[:1]

    @cached_property
    def repeated(self) -> list[object]:
        """The problems that are solved more than once, the tallest first."""
        uses: dict[object, list[Call]] = defaultdict(list)
        for call in self.calls:
            for child in call.children:
                uses[self.problems[child]].append(child)
        again = [key for key, calls in uses.items() if len(calls) > 1]
        return sorted(again, key=lambda key: -uses[key][0].height)

    @cached_property
    def failed(self) -> Call | None:
        """The call in which the exception that ended the run began."""
        call = self.root
        if call.outcome != "raised":
            return None
        while call.children and call.children[-1].error == call.error:
            call = call.children[-1]
        return call


def _key(value: Any) -> object:
    """A key by which to compare a snapshot, or None if too little of the value was kept."""
    if isinstance(value, Excerpt):
        return None
    if isinstance(value, Shown):
        return value
    if isinstance(value, list | tuple):
        keys = tuple(map(_key, value))
        return None if None in keys else (type(value), keys)
    text = text_of(value)
    return None if "…" in text else text
