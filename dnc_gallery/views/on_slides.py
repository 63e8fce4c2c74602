"""Make a view from a function that gives parts, and the layout that makes slides of them."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.scene.slides import Layout, laid_out
from dnc_gallery.scene.view import Frame, Frames, Parts, Series, View


def on_slides(
    name: str,
    help: str,
    parts: Callable[..., Series | Sequence[Parts]],
    layout: Layout,
    **more: Any,
) -> View:
    """A view of the recursion, whose figure takes the options of `parts`. `more` are its fields."""

    @wraps(parts)
    def figure(stage: Stage, **options: Any) -> Frame | Frames | Sequence[Frame]:
        def frames_of(one: Parts) -> list[Frame]:
            return laid_out(one, layout, stage.say, stage.room)

        given = parts(stage, **options)
        if isinstance(given, Series):
            return Frames(given.total, lambda index: frames_of(given.at(index))[0], given.fewer)
        frames = [frame for one in given for frame in frames_of(one)]
        return frames if len(frames) > 1 else frames[0]

    return View(name, help, figure, teaches_recursion=True, parts=parts, **more)
