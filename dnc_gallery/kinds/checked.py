"""Hold what a plugin's `Figures` return to what they should, so that a slip is named."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from dnc_gallery.errors import RunFailed
from dnc_gallery.kinds.drawn import Card, Name, Shown, Told
from dnc_gallery.kinds.figures import Figures
from dnc_gallery.parts.cells import FILLS
from dnc_gallery.parts.strips import Strip
from dnc_gallery.scene.picture import Picture
from dnc_gallery.scene.view import Parts
from dnc_gallery.words.phrases import phrase

DRAWING = "problem", "answer", "whole", "level", "step"
RECORDS: dict[str, type] = {
    "split": Shown,
    "large_split": Shown,
    "tell": Told,
    "name": Name,
    "card": Card,
    "tag": str,
    "count": str,
}


def checked(figures: Figures) -> Figures:
    functions = {field: getattr(figures, field) for field in (*DRAWING, *RECORDS)}
    wrapped: dict[str, Any] = {
        field: partial(_called, field, function)
        for field, function in functions.items()
        if function
    }
    return replace(figures, **wrapped)


def _called(field: str, function: Callable[..., Any], *arguments: Any) -> Any:
    given = function(*arguments)
    if given is None:
        return RECORDS[field]() if field in ("name", "card") else None
    if isinstance(given, Shown) and field in ("split", "large_split", "level"):
        if isinstance(given.sentences, str) or not given.sentences:
            raise RunFailed(phrase("plugins.figures.no-sentences", field=field))
        _check_figure(field, given.figure)
    elif field in DRAWING:
        _check_figure(field, given)
    elif not isinstance(given, RECORDS[field]) and not (field == "split" and type(given) is Parts):
        names = {"given": type(given).__name__, "wanted": RECORDS[field].__name__}
        raise RunFailed(phrase("plugins.figures.wrong-record", field=field, **names))
    return given


def _check_figure(field: str, drawn: Any) -> None:
    if isinstance(drawn, Picture) or callable(drawn):
        return
    for strip in drawn if type(drawn) in (list, tuple) else [drawn]:
        if not isinstance(strip, Strip):
            given = type(strip).__name__
            raise RunFailed(phrase("plugins.figures.not-a-figure", field=field, given=given))
        for span, tone, _ in strip.parts:
            places = range(len(strip.items))
            if type(span) is not range or (span and not (span[0] in places and span[-1] in places)):
                fields = {"field": field, "span": repr(span), "n": len(places)}
                raise RunFailed(phrase("plugins.figures.bad-span", **fields))
            if tone not in FILLS:
                fields = {"field": field, "tone": repr(tone), "tones": ", ".join(FILLS)}
                raise RunFailed(phrase("plugins.figures.bad-tone", **fields))
