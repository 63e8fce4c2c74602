"""One frame for each depth of the recursion."""

from collections.abc import Iterator
from itertools import islice

from dnc_gallery.kinds.level_words import level_sentence
from dnc_gallery.kinds.plain.narration import printed_lines
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.values import SIZE
from dnc_gallery.record.counts import Level
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, boxed, centred, column, fit, wrapped_rows
from dnc_gallery.scene.slides import captioned, without_words
from dnc_gallery.scene.view import Frame, Frames, Table, View
from dnc_gallery.views import tree
from dnc_gallery.views.calls import Caption, Depth, calls_table, check_trace, indented, last_depth
from dnc_gallery.words.phrases import phrase

WIDTH, HEIGHT = 1700, 720
MOST_SHOWN = 48


def figure(stage: Stage, *, depth: Depth = None, caption: Caption = True) -> Frames:
    deepest = last_depth(stage, depth)
    frames = stage.kind.levels_figure(deepest) or _general(stage, deepest)
    return frames if caption else frames._replace(draw=lambda at: without_words(frames.draw(at)))


def _general(stage: Stage, deepest: int) -> Frames:
    def draw(index: int) -> Frame:
        level = stage.kind.levels[index]
        sentence = level_sentence(stage.say, level)
        calls = fit(_calls_at(stage, level), WIDTH, HEIGHT, most=1.8)
        caption = centred(sentence, 36)
        frame = captioned(boxed(calls, WIDTH, HEIGHT), caption, sentence)
        return frame._replace(panel=column([caption, calls], 16, 0.5))

    return Frames(deepest + 1, draw, phrase("views.fewer.less-depth", depth=9))


def _calls_at(stage: Stage, level: Level) -> Picture:
    """As many as fit, in the order in which they were made."""
    draw = tree.drawer(stage, tree.looks(stage)[0])
    pictures = list(map(draw, islice(_visits_at(stage.solved.root, level.depth), MOST_SHOWN)))
    while True:
        more = level.calls - len(pictures)
        note = [centred(stage.say("common.and-more", n=more), SIZE, "muted")] if more else []
        whole = wrapped_rows([*pictures, *note], WIDTH, 24, 24)
        if whole.height <= HEIGHT or len(pictures) == 1:
            return whole
        pictures.pop()


def _visits_at(root: Visit, depth: int) -> Iterator[Visit]:
    pending = [root]
    while pending:
        if (visit := pending.pop()).depth == depth:
            yield visit
        else:
            pending += (v for v in reversed(visit.children) if v.depth + v.call.height >= depth)


def _by_depth(stage: Stage, depth: int | None) -> Iterator[list[Visit]]:
    visits = [stage.solved.root]
    yield visits
    for _ in range(last_depth(stage, depth)):
        if visits := [child for visit in visits for child in visit.children]:
            yield visits


def text(stage: Stage, *, depth: Depth = None) -> Iterator[str]:
    check_trace(stage, last_depth(stage, depth))
    for level, visits in zip(stage.kind.levels, _by_depth(stage, depth), strict=False):
        yield level_sentence(stage.say, level)
        for visit in visits:
            yield from indented([stage.kind.line(visit)], 1)
            yield from indented(printed_lines(visit.call.printed), 2)


def table(stage: Stage, *, depth: Depth = None) -> Table:
    check_trace(stage, last_depth(stage, depth))
    return calls_table(stage, (visit for level in _by_depth(stage, depth) for visit in level))


VIEW = View(
    "levels",
    phrase("views.help.levels"),
    figure,
    text,
    table,
    teaches_recursion=True,
    windowed=True,
)
