"""Follow a partition through its tagged lines, and keep what each step shows."""

from collections.abc import Mapping
from typing import NamedTuple

from dnc_gallery.toolkit import Call, Item, Moment, Run, Tone, item_text, remembered

OUTSIDE_PARTITION = "random-pivot", "partitioned"  # the tags of the lines just before and after it
OPPOSITE = {"≤": ">", "<": "≥", ">": "≤", "≥": "<"}


class Event(NamedTuple):
    """What one line did: the name of its sentence, the fields for that, and what to draw."""

    name: str
    fields: Mapping[str, str]
    marked: tuple[int, ...] = ()
    move: tuple[int, int] | None = None
    is_swap: bool = False


class State(NamedTuple):
    """The list after an event. A gap is None, and `tones` has the places whose side is known."""

    event: Event
    items: list[Item | None]
    pivot: Item | None
    tones: Mapping[int, Tone]
    pointers: Mapping[str, int]


@remembered
def states_of(run: Run, call: Call) -> dict[int, State]:
    """The state after each line that is worth a frame, by the id of its moment."""
    partition = _Partition(run, call)
    moments = (entry for entry in call.timeline or () if isinstance(entry, Moment))
    return {id(moment): state for moment in moments if (state := partition.after(moment))}


def _pointers(moment: Moment) -> dict[str, int]:
    if moment.place.tag in OUTSIDE_PARTITION:
        return {}
    names = ["i"] if moment.place.tag == "pivot-last" else ["i", "j"]
    return {name: moment.after[name] for name in names}


class _Partition:
    def __init__(self, run: Run, call: Call) -> None:
        self.method, self.span, self.place = run.options["partition"], run.span(call), run.place
        self.sides: dict[Item | None, Tone] = {}
        self.pivot: Item | None = None
        self.gap: int | None = None

    def after(self, moment: Moment) -> State | None:
        if not (event := self._event(moment)):
            return None
        shown = [None if at == self.gap else item for at, item in enumerate(moment.after["a"])]
        known: dict[Item | None, Tone] = {**self.sides, self.pivot: "key"} if self.pivot else {}
        tones = {place: known[shown[place]] for place in self.span if shown[place] in known}
        return State(event, shown, self.pivot, tones, _pointers(moment))

    def _event(self, moment: Moment) -> Event | None:
        """What a line did. None if it did nothing, as when it swapped an item with itself."""
        tag, before, items = moment.place.tag, moment.before["a"], moment.after["a"]
        changed = [place for place in self.span if before[place] != items[place]]
        match tag:
            case "pivot-last" | "pivot-first" | "lift-pivot":
                return self._chosen(tag, items, moment.after["pivot"])
            case "compare" | "scan-from-left" | "scan-from-right" if moment.compared:
                return self._compared(tag, items, moment)
            case "random-pivot" | "swap" | "swap-pivot" if changed:
                one, other = changed
                fields = {"one": self.place(one), "other": self.place(other)}
                return Event(tag, fields, move=(one, other), is_swap=True)
            case "fill-left" | "fill-right" if changed:
                return self._filled(tag, items, changed[0])
            case "drop-pivot" if changed:
                self.gap = None
                return Event(tag, {})
            case "partitioned":
                return self._ended(tag, items, moment.after["p"])
        return None

    def _chosen(self, tag: str, items: list[Item], pivot: Item) -> Event:
        self.pivot, place = pivot, items.index(pivot)
        if tag == "lift-pivot":
            self.gap = place
        return Event(tag, {"pivot": item_text(pivot), "place": self.place(place)})

    def _compared(self, tag: str, items: list[Item], moment: Moment) -> Event:
        item, sign, pivot, holds = moment.compared[0]
        place = next(p for p in self.span if p != self.gap and items[p] == item)
        true_sign = sign if holds else OPPOSITE[sign]
        self.sides[item] = "left" if true_sign in "≤<" else "right"
        if tag == "compare":
            case = "joins" if holds else "stays"
        elif not holds:
            case = "stops"
        elif self.method == "scans" and tag == "scan-from-left" and place == self.span[-1]:
            case = "at-end"
        else:
            case = "moves"
        test = f"{self.place(place)} = {item_text(item)} {true_sign} {item_text(pivot)}"
        return Event(f"{tag}.{case}", {"test": test}, marked=(place,))

    def _filled(self, tag: str, items: list[Item], place: int) -> Event:
        self.gap = next(p for p in self.span if p != place and items[p] == items[place])
        fields = {"item": item_text(items[place]), "place": self.place(place)}
        return Event(tag, fields, move=(self.gap, place))

    def _ended(self, tag: str, items: list[Item], place: int) -> Event:
        self.gap = None
        self.sides = {items[p]: "left" if p < place else "right" for p in self.span}
        return Event(tag, {"pivot": item_text(items[place]), "place": self.place(place)})
