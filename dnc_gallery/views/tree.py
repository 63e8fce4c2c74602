"""The tree of calls: each with its arguments and its result, as many as can be read."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import chain
from typing import Annotated, Any

from dnc_gallery import limits
from dnc_gallery.errors import TooLarge
from dnc_gallery.kinds.plain.narration import printed_lines
from dnc_gallery.kinds.plain.nodes import Look, framed
from dnc_gallery.kinds.plain.variables import is_own_name
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.summary import counts_text
from dnc_gallery.parts.miniatures import is_table
from dnc_gallery.parts.tree import Layout
from dnc_gallery.parts.values import RESULT, SIZE, brief, is_drawn, items_of, value_picture
from dnc_gallery.record.counts import Tally
from dnc_gallery.record.snapshots import ATOMS, is_row, original, same, shape_of
from dnc_gallery.record.visits import Visit, preorder
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.marks import Blend, Colour
from dnc_gallery.scene.meanings import FoldedTree, Handle
from dnc_gallery.scene.picture import Picture, centred, column, row, wrapped_rows
from dnc_gallery.scene.view import Frame, Table, View
from dnc_gallery.views import tree_sample
from dnc_gallery.views.calls import (
    Depth,
    calls_table,
    indented,
    last_depth,
    listed_depth,
    with_output,
)
from dnc_gallery.views.folding import MOST_SHOWN, Folder
from dnc_gallery.views.highlight import Highlight, Highlighted, highlighted, line_of
from dnc_gallery.words.phrases import phrase

WIDTH, HEIGHT = 2200, 1075  # on a slide, text of 30 in this much room is 12 points
GAP = 26
TABLE_ABOVE = 900, 300
MINIATURES = 96, 56  # the sides of a table in a box that has been shrunk
_HUES = "depth3", "depth2", "between1", "depth1", "between2"
TINTS: list[Colour] = [Blend("background", hue, share) for share in (0.36, 0.17) for hue in _HUES]

Unfold = Annotated[bool, phrase("views.option.unfold")]


def looks(stage: Stage) -> list[Look]:
    """The ways to draw a call, from the roomiest. Only a lone rule can go without its name."""
    rules = stage.solved.digest.rules
    root = stage.solved.root.call
    is_chain = len(stage.solved.digest.calls) == root.height + 1
    has_lists = any(map(is_drawn, stage.solved.digest.varying(root).values()))
    titled = [Look(), Look(named=False)]
    untitled = [Look(titled=False), Look(titled=False, named=False)]
    if len(rules) > 1:
        found = titled
    elif has_lists or stage.solved.digest.bounds:
        found = untitled
    else:
        found = [*titled, *untitled[1:]]
    inline = [look._replace(inline=True) for look in found]
    return [*inline, *found] if is_chain else [*found, *inline]


def shrunken_looks(stage: Stage) -> list[list[Look]]:
    """The looks for a tree that is too large, in groups, each smaller than the one before."""
    digest, usual = stage.solved.digest, looks(stage)
    shown = digest.varying(digest.root) | digest.state(digest.root)
    drawn = [value for value in shown.values() if is_drawn(value)]
    sides: Sequence[int] = ()
    if any(map(stage.kind.in_thumbnail, digest.calls[:2])):
        sides = MINIATURES
    elif drawn and stage.solved.traced:  # a plugin draws its own boxes
        sides = MINIATURES if any(map(is_table, drawn)) else MINIATURES[:1]
    groups = [[look._replace(miniature=side) for look in usual] for side in sides]
    bare = Look(inline=True, titled=len(digest.rules) > 1, bare=True)
    groups.append([bare])
    if stage.solved.traced and len(digest.state(digest.root)) > 1:
        groups.append([bare._replace(inline=inline, terse=True) for inline in (False, True)])
    return groups


def drawer(stage: Stage, look: Look) -> Callable[[Visit], Picture]:
    """A function that draws a call in a box. Calls that solve the same problem share a colour."""
    digest = stage.solved.digest
    tints = dict(zip(digest.repeated, TINTS, strict=False))

    @cache
    def draw(visit: Visit) -> Picture:
        picture = stage.kind.picture(visit, look)
        if visit.call is digest.failed:
            picture = framed(picture, "background", "highlight", 6)
        elif visit.call.is_cached:
            picture = framed(picture, "background", "accent-a", 3)
        else:
            picture = framed(picture, tints.get(digest.problems[visit.call], "panel"))
        return picture.with_handle(Handle("call", visit.path, stage.kind.short_text(visit.call)))

    return draw


def givens(
    stage: Stage, with_signature: bool, with_endings: bool = True, is_bare: bool = False
) -> Picture:
    """What stands once above the tree: the values that never change, and what is collected.

    The table of the boxes' thumbnails stands there only if the boxes are bare.
    """
    say, digest = stage.say, stage.solved.digest
    parts = []
    if with_signature:
        root = digest.root
        parts.append(centred(f"{root.rule.name}({', '.join(root.given)})", SIZE + 4))
    named = dict(digest.constants)
    if stage.solved.traced:
        named.pop("self", None)  # what the calls use of it is shown as their state
        named |= {n: value for n, value in digest.fixed_state.items() if not is_own_name(n, value)}
    else:  # a plugin's functions are its own affair
        named = {n: value for n, value in named.items() if not callable(original(value))}
    endings = dict(digest.collectors)
    if not digest.bounds and not stage.kind.returns_nothing(digest.root):  # no box shows these
        endings |= {n: value for n, value in digest.root.changed.items() if n in digest.root.given}
    if stage.solved.traced:  # the root's box has what it returns
        result = digest.root.returned
        endings = {n: v for n, v in endings.items() if type(v) in ATOMS or not same(v, result)}
    in_boxes = stage.kind.in_thumbnail(digest.root)
    if is_bare:  # it is drawn as it ends, whether or not that is as it began
        endings = dict.fromkeys(in_boxes) | endings
    shown = [(f"{name} =", name, value) for name, value in named.items() if name not in in_boxes]
    if with_endings:
        shown += [(say("tree.at-the-end", name=n), n, value) for n, value in endings.items()]
    for heading, name, value in shown:
        if is_bare or name not in in_boxes:
            picture = stage.kind.table_above(name, *TABLE_ABOVE) or _value_above(value)
            parts.append(row([centred(heading, SIZE, "muted"), picture], 10))
    return wrapped_rows(parts, WIDTH - 200, 50, 10)


def _value_above(value: Any) -> Picture:
    is_ragged = len(shape_of(value)) == 1 and any(map(is_row, items_of(value) or ()))
    if not is_drawn(value) or is_ragged:
        return centred(brief(value, 90), SIZE)
    return value_picture(value, RESULT)


def figure(
    stage: Stage, *, depth: Depth = None, unfold: Unfold = False, highlight: Highlight = None
) -> Frame:
    deepest = last_depth(stage, depth)
    wanted = highlighted(stage, highlight, deepest)
    frame = _tree(stage, deepest, unfold, wanted.visit if wanted else None)
    return frame._replace(picture=wanted.ringed(frame.picture)) if wanted else frame


def _tree(stage: Stage, deepest: int, unfold: bool, wanted: Visit | None) -> Frame:
    """The tree. If it must be folded, it is opened towards the call that is `wanted`."""
    finished: Frame | None = stage.kind.tree_figure(deepest)
    if finished:
        return finished
    if thumbnails := stage.kind.tree_thumbnails():
        return tree_sample.figure(stage, thumbnails, deepest, wanted)

    @cache
    def room(is_bare: bool) -> tuple[float, float]:
        return WIDTH, HEIGHT - givens(stage, True, is_bare=is_bare).height - 2 * GAP - 1.4 * SIZE

    tally = Tally(deepest)
    groups = [
        [
            Folder(stage, look, drawer(stage, look), deepest, room(look.bare), tally, wanted)
            for look in group
        ]
        for group in (looks(stage), *shrunken_looks(stage))
    ]
    folder, layout = _unfolded(groups[0][0]) if unfold else _fitted(groups)
    counts = all_counts = counts_text(stage.say, stage.solved)
    shown = _calls_in(layout)
    if shown < stage.solved.digest.total:
        counts = stage.say("common.semicolon").join([counts, stage.say("tree.shown", n=shown)])
    above = givens(stage, not folder.look.titled, is_bare=folder.look.bare)
    parts = [above, layout.picture(), centred(counts, SIZE, "muted")]
    picture = column([part for part in parts if part.height], GAP, 0.5)
    if shown < folder.total and not wanted:  # a player would unfold it without its ring
        below = centred(all_counts, SIZE, "muted")
        picture = picture.meant(FoldedTree(partial(folder.unfolded, layout.root, above, below)))
    first = stage.kind.short_text(stage.solved.root.call)
    return Frame(picture, stage.say("common.semicolon").join([first, counts]))


def _calls_in(layout: Layout[Visit]) -> int:
    return sum(branch.key is not None for branch in layout.boxes)


def _fitted(groups: list[list[Folder]]) -> tuple[Folder, Layout[Visit]]:
    """The whole tree in the roomiest look that fits and is not bare, or else a folded tree.

    That takes the roomiest group of looks which has room for a whole path, and of those the look
    that shows most calls. If nothing fits, the narrowest is drawn wider than a slide.
    """
    for folder in (folder for folder in chain(*groups) if not folder.look.bare):
        if folder.total <= MOST_SHOWN and folder.fits(layout := folder.whole()):
            return folder, layout

    def merit(folder: Folder) -> tuple[bool, bool]:
        return folder.fits(folder.skeleton), folder.has_whole_path

    has_best = any(all(merit(folder)) for folder in chain(*groups))  # without drawing the rest
    best = (True, True) if has_best else max(map(merit, chain(*groups)))
    if not best[0]:
        narrowest = min(chain(*groups), key=lambda folder: folder.skeleton.width)
        return narrowest, narrowest.skeleton
    group = next(group for group in groups if best in map(merit, group))
    folded = [(folder, folder.folded()) for folder in group if merit(folder) == best]
    return max(folded, key=lambda pair: _calls_in(pair[1]))


def _unfolded(folder: Folder) -> tuple[Folder, Layout[Visit]]:
    if folder.total > limits.TREE_CALLS:
        raise TooLarge(
            phrase("views.errors.too-many-to-unfold", calls=folder.total, limit=limits.TREE_CALLS)
        )
    return folder, folder.whole()


def text(stage: Stage, *, depth: Depth = None, highlight: Highlight = None) -> Iterator[str]:
    deepest = listed_depth(stage, depth)
    return with_output(stage, _lines(stage, deepest, highlighted(stage, highlight, deepest)))


def _lines(stage: Stage, deepest: int, wanted: Highlighted | None) -> Iterator[str]:
    """Each call, with what it printed standing in order among its own calls."""
    pending: list[Visit | list[str]] = [stage.solved.root]
    while pending:
        if isinstance(visit := pending.pop(), list):
            yield from visit
            continue
        line = line_of(stage, visit, wanted)
        if (fault := stage.solved.fault) and visit.call is fault.attempt.call:
            line = stage.say("faults.mark", line=line)
        yield "  " * visit.depth + printable(line)
        call, children = visit.call, visit.children if visit.depth < deepest else ()
        if not call.printed:
            pending += reversed(children)
            continue
        for place in range(len(children), -1, -1):
            pending += children[place : place + 1]
            printed = call.printed_before(place) if children else call.printed
            pending.append(indented(printed_lines(printed), visit.depth + 1))


def table(stage: Stage, *, depth: Depth = None) -> Table:
    return calls_table(stage, preorder(stage.solved.root, listed_depth(stage, depth)))


VIEW = View("tree", phrase("views.help.tree"), figure, text, table, teaches_recursion=True)
