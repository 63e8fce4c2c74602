"""One frame for each depth of the recursion."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice

from dnc_gallery.errors import notify
from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.kinds.plain.narration import printed_lines
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene import slides
from dnc_gallery.scene.picture import Picture, fit, wrapped_rows
from dnc_gallery.scene.view import Parts, Series, Table
from dnc_gallery.views import tree
from dnc_gallery.views.calls import (
    Caption,
    Depth,
    as_many_as_fit,
    calls_table,
    indented,
    last_depth,
    listed_depth,
)
from dnc_gallery.views.highlight import Highlight, Highlighted, highlighted, line_of
from dnc_gallery.views.on_slides import on_slides
from dnc_gallery.words.phrases import phrase

WIDTH, HEIGHT = 1700, 720
MOST_SHOWN = 48


def parts(
    stage: Stage, *, depth: Depth = None, caption: Caption = True, highlight: Highlight = None
) -> Series:
    deepest = last_depth(stage, depth)
    wanted = highlighted(stage, highlight, deepest)
    series = _with_highlight(stage, deepest, wanted) if wanted else _series(stage, deepest)
    if caption:
        return series
    return series._replace(at=lambda index: slides.without_words(series.at(index), stage.say))


def _series(stage: Stage, deepest: int) -> Series:
    kind = stage.kind
    if frames := kind.levels_figure(deepest):
        return Series(frames.total, lambda at: Parts.of_finished(frames.draw(at)), frames.fewer)
    if kind.level_parts(0) is None:
        fewer = phrase("views.fewer.less-depth", depth=9)
        return Series(deepest + 1, partial(_general, stage), fewer)
    depths = kind.level_order(deepest)
    return Series(len(depths), lambda at: kind.level_parts(depths[at]) or Parts())


def _with_highlight(stage: Stage, deepest: int, wanted: Highlighted) -> Series:
    """The levels with a call marked in the frame of its depth, or else in the nearest frame."""
    kind, series = stage.kind, _series(stage, deepest)
    depths = list(kind.level_order(deepest))
    depth = min(depths, key=lambda own: abs(own - wanted.visit.depth))
    is_whole_view = kind.levels_figure(deepest) is not None
    if not is_whole_view and (own := kind.highlighted_level(wanted.visit, depth)):
        level = stage.say.sentences(own.sentences)
        own = own._replace(sentences=[_with_number(stage, level, wanted)])
        return series._replace(at=lambda at: own if depths[at] == depth else series.at(at))
    if is_whole_view or kind.level_parts(0):
        notify(phrase("views.highlight.as-boxes"))
    return Series(deepest + 1, partial(_general, stage, wanted=wanted), series.fewer)


def _with_number(stage: Stage, level: str, wanted: Highlighted) -> str:
    return stage.say("views.highlight.in-level", level=level.rstrip(".。"), n=wanted.number)


def _general(stage: Stage, depth: int, wanted: Highlighted | None = None) -> Parts:
    """The calls at one depth, in the order in which they were made."""
    level = stage.kind.levels[depth]
    wanted = wanted if wanted and wanted.visit.depth == depth else None

    def figure(width: float, height: float) -> Picture:
        visits = list(islice(_visits_at(stage.solved.root, depth), MOST_SHOWN))
        for look, *_ in [tree.looks(stage), *tree.shrunken_looks(stage)[:-1][:1]]:
            pictures = list(map(tree.drawer(stage, look), visits))
            if wrapped_rows(pictures, width, 24, 24).height <= height:
                break
        calls = as_many_as_fit(stage, pictures, level.calls, (width, height), (24, 24))
        return fit(wanted.ringed(calls) if wanted else calls, width, height, most=1.8)

    title = level_sentence(stage.say, level)
    return Parts(title, figure, caption=title, size=(WIDTH, HEIGHT))


def _visits_at(root: Visit, depth: int) -> Iterator[Visit]:
    pending = [root]
    while pending:
        if (visit := pending.pop()).depth == depth:
            yield visit
        else:
            pending += (v for v in reversed(visit.children) if v.depth + v.call.height >= depth)


def _by_depth(stage: Stage, deepest: int) -> Iterator[list[Visit]]:
    visits = [stage.solved.root]
    yield visits
    for _ in range(deepest):
        if visits := [child for visit in visits for child in visit.children]:
            yield visits


def text(stage: Stage, *, depth: Depth = None, highlight: Highlight = None) -> Iterator[str]:
    deepest = listed_depth(stage, depth)
    levels, wanted = _by_depth(stage, deepest), highlighted(stage, highlight, deepest)
    for level, visits in zip(stage.kind.levels, levels, strict=False):
        yield level_sentence(stage.say, level)
        for visit in visits:
            yield from indented([line_of(stage, visit, wanted)], 1)
            yield from indented(printed_lines(visit.call.printed), 2)


def table(stage: Stage, *, depth: Depth = None) -> Table:
    return calls_table(stage, chain.from_iterable(_by_depth(stage, listed_depth(stage, depth))))


VIEW = on_slides(
    "levels",
    phrase("views.help.levels"),
    parts,
    slides.level,
    text=text,
    table=table,
    windowed=True,
)
