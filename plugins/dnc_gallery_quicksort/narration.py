"""What each line of a partition did, read from the record of its variables."""

from collections.abc import Mapping
from typing import NamedTuple

from dnc_gallery import Words
from dnc_gallery.toolkit import Call, Item, Moment, Tone, item_text


class State(NamedTuple):
    """`tones` has the places whose side is known. A gap is None among the `items`."""

    sentence: str
    items: list[Item | None]
    pivot: Item | None
    tones: Mapping[int, Tone]
    pointers: Mapping[str, int]
    marked: list[int]
    move: tuple[int, int] | None
    is_swap: bool


def states_of(say: Words, call: Call, method: str) -> dict[int, State]:
    """By the id of each line that is worth a frame."""
    partition = _Partition(say, call, method)
    moments = (entry for entry in call.timeline or () if isinstance(entry, Moment))
    return {id(moment): state for moment in moments if (state := partition.after(moment))}


class _Partition:
    def __init__(self, say: Words, call: Call, method: str) -> None:
        self.say, self.method = say, method
        self.span = range(call.given["lo"], call.given["hi"] + 1)
        self.sides: dict[Item | None, Tone] = {}
        self.pivot: Item | None = None
        self.gap: int | None = None

    def place(self, index: int) -> str:
        return f"a[{index + self.say.base}]"

    def after(self, moment: Moment) -> State | None:
        before, items = moment.before["a"], moment.after["a"]
        changed = [place for place in self.span if before[place] != items[place]]
        marked, move, is_swap = list[int](), None, len(changed) == 2
        if "pivot" in moment.rebound:
            sentence = self._chosen(moment.after["pivot"], items)
        elif moment.compared:
            marked = [
                next(p for p in self.span if p != self.gap and items[p] == moment.compared[0].left)
            ]
            sentence = self._compared(moment, marked[0])
        elif is_swap:
            move, sentence = (changed[0], changed[1]), self._swapped(before, *changed)
        elif self.gap is not None and changed:
            move, sentence = self._filled(items, changed[0])
        elif "p" in moment.rebound:
            sentence = self._ended(items, moment.after["p"])
        else:
            return None
        shown = [None if place == self.gap else item for place, item in enumerate(items)]
        known: dict[Item | None, Tone] = {**self.sides, self.pivot: "key"} if self.pivot else {}
        tones = {place: known[shown[place]] for place in self.span if shown[place] in known}
        pointers = {name: moment.after[name] for name in "ij" if name in moment.after}
        return State(sentence, shown, self.pivot, tones, pointers, marked, move, is_swap)

    def _chosen(self, pivot: Item, items: list[Item]) -> str:
        self.pivot, fields = (
            pivot,
            {"pivot": item_text(pivot), "place": self.place(items.index(pivot))},
        )
        if self.method != "gap":
            return self.say("The pivot is {place} = {pivot}.", **fields)
        self.gap = self.span.start
        return self.say("Lift out the pivot, {place} = {pivot}, and leave a gap.", **fields)

    def _compared(self, moment: Moment, place: int) -> str:
        say, (item, sign, pivot, holds) = self.say, moment.compared[0]
        opposite = {"≤": ">", "<": "≥", ">": "≤", "≥": "<"}
        is_left = (sign in "≤<") == holds
        self.sides[item] = "left" if is_left else "right"
        test = (
            f"{self.place(place)} = {item_text(item)} {sign if holds else opposite[sign]} "
            f"{item_text(pivot)}"
        )
        if self.method == "lomuto":
            if holds:
                return say("{test}, so it joins the left part.", test=test)
            return say("{test}, so it stays where it is.", test=test)
        pointer = "i" if sign in "≤<" else "j"
        if holds and not (self.method == "scans" and pointer == "i" and place == self.span[-1]):
            return say("{test}, so {pointer} moves on.", test=test, pointer=pointer)
        if holds:
            return say("{test}, but i has reached the end.", test=test)
        return say("{test}, so {pointer} stops.", test=test, pointer=pointer)

    def _swapped(self, before: list[Item], one: int, other: int) -> str:
        say, fields = self.say, {"one": self.place(one), "other": self.place(other)}
        if self.pivot is None:
            return say(
                "Swap {one} and {other}, to bring a random item to the pivot's place.", **fields
            )
        if self.pivot in (before[one], before[other]):
            return say("Swap {one} and {other}, to put the pivot between the parts.", **fields)
        return say("Swap {one} and {other}.", **fields)

    def _filled(self, items: list[Item], place: int) -> tuple[tuple[int, int] | None, str]:
        if items[place] == self.pivot:
            self.gap = None
            return None, self.say("The pointers have met, so the pivot fills the gap.")
        self.gap = next(p for p in self.span if p != place and items[p] == items[place])
        sentence = self.say(
            "Move {item} into the gap at {place}.",
            item=item_text(items[place]),
            place=self.place(place),
        )
        return (self.gap, place), sentence

    def _ended(self, items: list[Item], place: int) -> str:
        self.gap = None
        self.sides = {items[p]: "left" if p < place else "right" for p in self.span}
        fields = {"pivot": item_text(items[place]), "place": self.place(place)}
        return self.say("The pivot {pivot} is in its final place, {place}.", **fields)
