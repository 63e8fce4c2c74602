"""One call as a picture: what it was given, what it printed, and what came of it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from dnc_gallery.loading import on_first_use
from dnc_gallery.parts.values import (
    CELL,
    GIVEN,
    RESULT,
    SIZE,
    brief,
    cell_text,
    is_drawn,
    items_of,
    value_picture,
)
from dnc_gallery.record.calls import NOTHING, Call
from dnc_gallery.record.snapshots import linked, shape_of, unspelt
from dnc_gallery.record.text import shortened
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.lettering import packed, text_width
from dnc_gallery.scene.marks import Box, Colour
from dnc_gallery.scene.picture import (
    Picture,
    arrow,
    centred,
    column,
    line,
    rectangle,
    row,
    wrapped_rows,
)
from dnc_gallery.scene.words import Words

with on_first_use(globals()):
    from dnc_gallery.parts.miniatures import is_table, sized_picture

PADDING, LONGEST_BARE = 9, 14
MOST_PRINTED, LONGEST_PRINTED, WIDEST_HEAD, WIDEST_TERSE = 3, 34, 900, 440


class Look(NamedTuple):
    """How roomy a call's picture is. A tree takes the roomiest with which it fits.

    It may be `inline`, with the result beside the call and not under it; `titled` with the rule's
    name; and have its arguments `named`. One that has not `ended` leaves the result out.

    A shrunken look has a `miniature`: it draws only the start of one list, or one table within a
    square of that side. A `bare` one has only the call's label, with its outside state. A `terse`
    one sets that state in short lines, and only as the call found it.
    """

    inline: bool = False
    titled: bool = True
    named: bool = True
    ended: bool = True
    miniature: int = 0
    bare: bool = False
    terse: bool = False


def call_text(name: str, arguments: Mapping[str, Any], by_name: Collection[str] = ()) -> str:
    """A call in brief. Arguments that are given `by_name` are shown elsewhere, so only named."""
    texts = (key if key in by_name else brief(value, 30) for key, value in arguments.items())
    return f"{name}({', '.join(texts)})"


def arguments_label(arguments: Mapping[str, Any]) -> str:
    def text(value: Any) -> str:
        items = items_of(value)
        if not items or len(items) > 8:
            return brief(value, 14)
        return ("[{}]" if len(arguments) > 1 else "{}").format(" ".join(map(cell_text, items)))

    return shortened(", ".join(map(text, arguments.values())), 24) or "( )"


def arguments_picture(
    arguments: Mapping[str, Any], rule: str, look: Look, state: Mapping[str, Any] = NOTHING
) -> Picture:
    """A line of text for the plain arguments, and under it the lists and the tables.

    Names tell them from the outside `state` in the same box: for a lone value, and among lists.
    """
    drawn = {name: value for name, value in arguments.items() if is_drawn(value)}
    plain = {name: value for name, value in arguments.items() if name not in drawn}
    is_named = look.named and len(arguments) > 1
    has_names = is_named or (bool(state) and len(arguments) == 1 and not look.titled)
    texts = [
        f"{name}={brief(value)}" if has_names else brief(value) for name, value in plain.items()
    ]
    if look.titled:
        head = f"{rule}({', '.join(texts)})" if texts or not drawn else rule
    else:
        head = ", ".join(texts) if texts or drawn else "( )"
    parts = [centred(text, SIZE) for text in _broken(head)]
    if look.miniature and drawn:
        shrunken = _shrunken(drawn, {}, GIVEN, look.miniature)
        return row([*parts, shrunken], 10) if look.inline else column([*parts, shrunken], 4, 0.5)
    is_named = is_named or any(map(is_drawn, state.values()))
    pictures = [
        row([centred(name, SIZE), value_picture(value)] if is_named else [value_picture(value)], 10)
        for name, value in drawn.items()
    ]
    if all(len(shape_of(value)) == 2 for value in drawn.values()) and pictures:
        pictures = [row(pictures, 16)]
    return column([*parts, *pictures], 4, 0.5)


def state_picture(
    values: Mapping[str, Any], look: Look, fill: Colour = GIVEN, before: Mapping[str, Any] = NOTHING
) -> Picture:
    """Variables from outside a call, each with its name, since its place does not tell it."""
    parts = []
    for name, value in values.items():
        if is_drawn(value) and not look.bare:
            drawn = sized_picture(value, fill, before.get(name), look.miniature)
            parts.append(row([centred(name, SIZE, "muted"), drawn], 10))
        else:
            text = _bare_text(value) if look.bare else brief(value, 36)
            parts.append(centred(f"{name}={text}", SIZE, "muted"))
    return wrapped_rows(parts, WIDEST_TERSE, 16, 0) if look.terse else stacked(parts, look)


def _bare_text(value: Any) -> str:
    """A value in a few characters. A list of numbers drops its commas if it then fits whole."""
    text = brief(value, LONGEST_BARE)
    if "…" in text and type(value) is list and all(type(item) is int for item in value):
        whole = f"[{' '.join(map(brief, value))}]"
        return whole if len(whole) <= LONGEST_BARE else text
    return text


def shrunken_state(
    found: Mapping[str, Any], left: Mapping[str, Any], look: Look
) -> tuple[dict[str, Any], dict[str, Any], list[str]]:
    """What a shrunken box shows of the state that its call found and left, and what it only names.

    It has room for one list, and draws that once: as it was left, if the call changed it.
    """
    lists = [name for name, value in found.items() if is_drawn(value) and not linked(value)]
    lists.sort(key=lambda name: _are_flags(found[name]))
    redrawn = [name for name in lists[:1] if name in left and look.miniature]
    return (
        {name: value for name, value in found.items() if name not in (*lists[1:], *redrawn)},
        {name: value for name, value in left.items() if name not in lists[1:]},
        lists[1:],
    )


def _are_flags(value: Any) -> bool:
    """Whether a list holds only truth values, which say least about a call."""
    return all(type(unspelt(item)) is bool for item in items_of(value) or ())


def names_picture(names: Sequence[str]) -> Picture:
    """The names of the lists for which a shrunken box has no room."""
    return centred(shortened(f"+{', '.join(names)}", 8), SIZE, "muted")


def stacked(parts: Sequence[Picture], look: Look) -> Picture:
    """Parts of a box, side by side if its look is inline."""
    return row(parts, 16) if look.inline else column(parts, 2, 0.5)


def _shrunken(
    values: Mapping[str, Any], before: Mapping[str, Any], fill: Colour, side: int
) -> Picture:
    """The first table or else the first list, made small, and the names of any others.

    Chains and trees are all kept, since a call on two of them makes no sense with one.
    """
    first = next((n for n, value in values.items() if is_table(value)), next(iter(values)))
    kept = [name for name, value in values.items() if name == first or linked(value)]
    pictures = [sized_picture(values[name], fill, before.get(name), side) for name in kept]
    if others := [name for name in values if name not in kept]:
        pictures.append(names_picture(others))
    return row(pictures, 30 if len(kept) > 1 else 6)


def _broken(head: str) -> list[str]:
    """A call as lines, broken between its arguments where it is long."""
    groups = packed(
        head.split(", "), lambda line: text_width(", ".join(line)) * SIZE <= WIDEST_HEAD
    )
    *others, last = map(", ".join, groups)
    return [*(f"{text},".strip() for text in others), last] if head else []


def changes_picture(call: Call, names: Sequence[str], miniature: int = 0) -> Picture | None:
    if miniature and names:
        return _shrunken({n: call.changed[n] for n in names}, call.given, RESULT, miniature)
    pictures = [value_picture(call.changed[name], RESULT, call.given[name]) for name in names]
    return column(pictures, 4, 0.5) if pictures else None


def call_picture(
    say: Words, visit: Visit, given: Picture, result: Picture | None, look: Look, failed: bool
) -> Picture:
    call = visit.call
    parts = [given]
    has_tables = any(len(shape_of(value)) == 2 for value in call.given.values())
    if has_tables and not (look.titled or look.bare):
        name, is_assigned, _ = (visit.site.text if visit.site else "").partition(" = ")
        if is_assigned:  # tables look much alike
            parts = [centred(name, SIZE), given]
    if look.ended:
        parts += _printed(call.printed)
        if call.is_cached:
            mark = centred(say("narration.outcome.cached"), SIZE, "accent-a")
            parts = [row([*parts, mark], 10)] if look.inline else [*parts, mark]
        if call.outcome == "raised":
            began_here = not (call.children and call.children[-1].error == call.error)
            text = call.error if began_here else say("narration.outcome.raised")
            result = centred(text, SIZE, "highlight" if failed else "muted")
        elif call.outcome == "yielded" and result:
            result = row([centred(say("narration.outcome.yields"), SIZE), result], 10)
    top = column(parts, 2, 0.5)
    if result is None:
        return top
    structure = linked(call.returned)
    if look.inline and not (structure and structure.is_chain):  # an arrow would look like a link
        return row([top, _arrow(), result], 10)
    if result.height < CELL and call.outcome == "returned":  # a text, which needs its arrow
        return column([top, row([_arrow(), result], 6)], 0, 0.5)
    rule = Picture(max(top.width, result.width), 0)
    return column([top, rule.add([line([(0, 0), (rule.width, 0)], "outline", 1)]), result], 7, 0.5)


def _arrow() -> Picture:
    return Picture(26, 20, arrow((0, 10), (26, 10), "ink", 2.5))


def _printed(text: str) -> list[Picture]:
    lines = [printed_line for printed_line in text.splitlines() if printed_line.strip()]
    shown = [shortened(" ".join(part.split()), LONGEST_PRINTED) for part in lines[:MOST_PRINTED]]
    if len(lines) > MOST_PRINTED:
        shown[-1] = f"… ({len(lines):,})"
    return [centred(f"» {part}", SIZE) for part in shown]


def framed(
    picture: Picture, fill: Colour | None = "panel", stroke: Colour = "outline", weight: float = 1.5
) -> Picture:
    width, height = picture.width + 2 * PADDING + 4, picture.height + 2 * PADDING
    box = rectangle(Box(0, 0, width, height), fill, stroke, weight)
    return Picture(width, height, [box]).put(picture, PADDING + 2, PADDING)
