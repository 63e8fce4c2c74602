"""Any view as the parts of its frames, for a browser to lay out."""

from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene import loose
from dnc_gallery.scene.marks import Text
from dnc_gallery.scene.meanings import Handle
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture
from dnc_gallery.scene.view import Figure, Frames, Parts, Series, View
from dnc_gallery.views import result

KEPT_LABELS = 0.8  # the share of them that a figure must keep, if it is to be fitted to its room


def on_screens(
    view: View, stage: Stage, call: Callable[..., Any], slides: Callable[[], Frames]
) -> Series:
    """`call` calls one of the view's functions with its options, and `slides` gives its frames."""
    kind = stage.kind
    if view in (result.RESULT, result.BLANK):
        figure = kind.answer_figure if view is result.RESULT else kind.problem_figure
        whole = loose.parts_of(slides().draw(0))
        figure = partial(_legible, figure, whole)
        if view is result.RESULT and stage.windowed:
            figure = partial(_window, stage, figure)
        return Series(1, lambda _: whole._replace(figure=figure))
    if (
        view.name == "tree" and slides().total == 1
    ):  # whose caption only repeats what its figure says
        whole = loose.parts_of(slides().draw(0))
        return Series(1, lambda _: whole._replace(sentences=()))
    if view.parts is None or view.name == "lesson":  # a lesson's frames are numbered as its slides
        frames = slides()
        return Series(frames.total, cache(lambda at: loose.parts_of(frames.draw(at))), frames.fewer)
    given = call(view.parts, stage)
    series = given if isinstance(given, Series) else Series(len(given), given.__getitem__)
    return series._replace(at=lambda index: loose.opened(series.at(index)))


def _legible(figure: Figure, whole: Parts, width: float, height: float) -> Picture:
    """A figure that fits its room; or one that must scroll, if its labels need more."""
    fitted, grown = figure(width, height), whole.drawn(width, height)
    wanted = _labels(grown, 0)
    kept = wanted & _labels(fitted, SMALLEST_SIZE)
    return fitted if kept.total() >= KEPT_LABELS * wanted.total() else grown


def _window(stage: Stage, figure: Figure, width: float, height: float) -> Picture:
    """A part of a board, which is seen whole. Far into a huge one, its numbers may have no room."""
    headed = figure(width, height)
    if headed.width <= width or not stage.drawing.square_cells:
        return headed
    picture, patch = stage.board(None, None, width, height, headings=False)
    return picture.with_handle(Handle("cells", stage.window), patch.box)


def _labels(picture: Picture, least: float) -> Counter[str]:
    """The texts that have at least this size."""
    texts = (mark for mark in picture.marks() if isinstance(mark, Text))
    return Counter(mark.text for mark in texts if mark.size >= least - 1e-6)
